//! Fonts, and fitting text into a box.

use std::collections::BTreeSet;
use std::sync::Arc;

use maud::{Markup, html};
use ttf_parser::Face;
use usvg::fontdb::Database;

const LEADING: f32 = 1.25;

pub(crate) struct Fonts {
    database: Arc<Database>,
    /// Regular and bold.
    faces: [Face<'static>; 2],
    pub(crate) missing: String,
}

/// Some paragraphs, and how they are to be set.
pub(crate) struct Text<'a> {
    pub(crate) paragraphs: &'a [String],
    /// It is made smaller until it fits.
    pub(crate) size: f32,
    pub(crate) is_bold: bool,
    /// In the middle of its box both ways, or else from the top left.
    pub(crate) is_centred: bool,
}

impl<'a> Text<'a> {
    pub(crate) fn heading(text: &'a String, size: f32) -> Text<'a> {
        Text { paragraphs: std::slice::from_ref(text), size, is_bold: true, is_centred: true }
    }
}

impl Fonts {
    /// The built-in font has the alphabets of Europe and some more. For others, the computer's fonts are searched.
    pub(crate) fn for_text(text: impl Iterator<Item = char>) -> Fonts {
        let files = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        let faces = files.map(|file| Face::parse(file, 0).expect("the built-in font is sound"));
        let mut database = Database::new();
        files.into_iter().for_each(|file| database.load_font_data(file.into()));
        let mut missing: BTreeSet<char> =
            text.filter(|&letter| faces[1].glyph_index(letter).is_none()).collect();
        if !missing.is_empty() {
            database.load_system_fonts();
            for font in database.faces() {
                database.with_face_data(font.id, |file, index| {
                    let Ok(face) = Face::parse(file, index) else { return };
                    missing.retain(|&letter| face.glyph_index(letter).is_none());
                });
            }
        }
        Fonts { database: Arc::new(database), faces, missing: missing.into_iter().collect() }
    }

    pub(crate) fn options(&self) -> usvg::Options<'static> {
        let mut options = usvg::Options { fontdb: self.database.clone(), ..usvg::Options::default() };
        let built_in: Vec<_> = self.database.faces().take(2).map(|face| face.id).collect();
        options.font_resolver.select_font =
            Box::new(move |font, _| Some(built_in[usize::from(font.weight() > 500)]));
        options
    }

    /// In units of the font's size. A letter from another font is taken to be square.
    fn width(&self, text: &str, is_bold: bool) -> f32 {
        let face = &self.faces[usize::from(is_bold)];
        let advance = |letter| face.glyph_index(letter).and_then(|glyph| face.glyph_hor_advance(glyph));
        text.chars()
            .map(|letter| {
                advance(letter).map_or(1.0, |units| f32::from(units) / f32::from(face.units_per_em()))
            })
            .sum()
    }

    /// Breaks at spaces, and within a word only if it `may_split` one that is too long for a line.
    fn wrap(&self, paragraph: &str, is_bold: bool, room: f32, may_split: bool) -> Option<Vec<String>> {
        let (mut lines, fits) = (vec![String::new()], |line: &str| self.width(line, is_bold) <= room);
        for word in paragraph.split_whitespace() {
            let last = lines.last_mut()?;
            let longer = format!("{last} {word}").trim_start().to_owned();
            if fits(&longer) {
                *last = longer;
                continue;
            }
            (may_split || fits(word)).then_some(())?;
            lines.extend((!lines.last()?.is_empty()).then(String::new));
            for letter in word.chars() {
                lines.extend((!fits(&format!("{}{letter}", lines.last()?))).then(String::new));
                lines.last_mut()?.push(letter);
            }
        }
        Some(lines)
    }

    /// The size at which a text fits, and each line with its distance from the top.
    fn fit(&self, text: &Text, [width, height]: [f32; 2]) -> (f32, Vec<(f32, String)>) {
        let at = |size: f32| {
            let (mut lines, mut depth) = (Vec::new(), 0.0);
            for paragraph in text.paragraphs {
                for line in
                    self.wrap(paragraph, text.is_bold, width / size, size < 0.45 * text.size.min(8.0))?
                {
                    depth += LEADING * size;
                    lines.push((depth, line));
                }
                depth += 0.4 * size;
            }
            lines.last().is_none_or(|&(depth, _)| depth <= height).then_some((size, lines))
        };
        let mut sizes = std::iter::successors(Some(text.size), |size| Some(0.94 * size));
        sizes.find_map(at).expect("any text fits once it is small enough")
    }

    pub(crate) fn set(&self, text: &Text, [x, y]: [f32; 2], room: [f32; 2]) -> Markup {
        let (size, lines) = self.fit(text, room);
        let spare = room[1] - lines.last().map_or(0.0, |&(depth, _)| depth);
        let [x, y] = if text.is_centred { [x + room[0] / 2.0, y + spare / 2.0] } else { [x, y] };
        html! {
            g font-size=(size) font-weight=[text.is_bold.then_some(700)] text-anchor=[text.is_centred.then_some("middle")] {
                @for (depth, line) in lines { text x=(x) y=(y + depth - 0.27 * size) { (line) } }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_stays_in_its_box_and_loses_no_letter() {
        let fonts = Fonts::for_text("Žluťoučký Ωμέγα Луна".chars());
        assert_eq!(fonts.missing, "");
        for paragraph in ["Short".into(), "Žluťoučký kůň ".repeat(70), "W".repeat(60), "月".repeat(60)]
        {
            let (size, lines) = fonts.fit(&Text::heading(&paragraph, 5.0), [55.0, 14.0]);
            assert!(
                lines.iter().all(|(depth, line)| *depth <= 14.0 && size * fonts.width(line, true) <= 55.001)
            );
            assert_eq!(
                lines.iter().map(|(_, line)| line.replace(' ', "")).collect::<String>(),
                paragraph.replace(' ', "")
            );
        }
    }
}
