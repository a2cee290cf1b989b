//! The many ways in which people and spreadsheets write one thing.

use unicode_normalization::UnicodeNormalization;

/// A cell on one line, with single spaces, and with accents joined to their letters as keyboards type them.
pub(crate) fn tidy(cell: &str) -> String {
    let spaced = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    if spaced.is_ascii() { spaced } else { spaced.replace(['\u{200b}', '\u{feff}'], "").nfc().collect() }
}

/// Stands for a cell that a spreadsheet has turned into a date or a time.
pub(crate) const DATE: &str = "#DATE!";
/// Stands for a formula that no spreadsheet has worked out, as in a workbook that a script has saved.
pub(crate) const UNSOLVED: &str = "#FORMULA!";
/// Stands for a cell that shows its neighbour's value, and has none of its own.
pub(crate) const MERGED: &str = "#MERGED!";

/// Why a cell's real content is lost, if it is.
pub(crate) fn loss(cell: &str) -> Option<String> {
    const ERRORS: [&str; 8] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!"];
    Some(match cell {
        DATE => "the spreadsheet has made a date of this cell: format it as text, and type it again".into(),
        UNSOLVED => "this formula has no saved value: open the workbook in a spreadsheet, and save it".into(),
        MERGED => "this cell is merged with another: unmerge them, and fill in each".into(),
        _ if cell.contains(char::REPLACEMENT_CHARACTER) => {
            format!("{cell:?} has lost a letter to a wrong encoding: type it again, and save as UTF-8")
        }
        _ if ERRORS.contains(&cell) || cell.starts_with("Err:5") => {
            format!("a formula has failed here, and left {cell}")
        }
        _ => return None,
    })
}

fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A spreadsheet takes what follows an apostrophe for text.
pub(crate) fn disarm(cell: &str) -> String {
    let is_number = cell.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula(cell) && !is_number { format!("'{cell}") } else { cell.to_owned() }
}

/// Undoes [`disarm`].
pub(crate) fn rearm(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell)
}

/// ASCII for its full-width forms, which East Asian keyboards type, and for a typeset minus or dash.
fn to_ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '−' | '–' => '-',
        _ => c,
    }
}

/// Names match whatever their letter case, and with spaces, hyphens and underscores alike.
pub fn same_word(a: &str, b: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = char> {
        let joined = |c: char| if c.is_whitespace() || c == '_' { '-' } else { c };
        word.trim().chars().map(to_ascii).map(joined).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}

pub(crate) fn could_be_thousands(cell: &str) -> bool {
    let is_group = |rest: &str| rest.len() == 3 && rest.bytes().all(|byte| byte.is_ascii_digit());
    cell.split_once(['.', ',']).is_some_and(|(_, rest)| is_group(rest))
}

/// Reads 30 from `30`, `30.0`, `30,00` or `3.0E+01`, but not from `30.000`, which could be thirty thousand.
pub(crate) fn whole_number(cell: &str) -> Option<i32> {
    let text = cell.chars().map(to_ascii).collect::<String>().replace(',', ".");
    let number: f64 = text.parse().ok().filter(|_| !could_be_thousands(&text))?;
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_breaks_odd_spaces_and_loose_accents_are_tidied() {
        assert_eq!(tidy(" Cafe\u{301}\u{a0} au\n\tlait "), "Café au lait");
    }

    #[test]
    fn a_name_matches_in_any_case_width_and_spacing() {
        assert!(same_word("Ram Scoop", "ｒａｍ_SCOOP "));
        assert!(!same_word("Ram Scoop", "Ram Scoops"));
    }

    #[test]
    fn a_whole_number_may_come_in_any_spreadsheet_format() {
        for text in ["30", "+30", "30.0", "30,00", "3.0E+01", "3,00E+01", "3.0e1", "３０"] {
            assert_eq!(whole_number(text), Some(30), "{text}");
        }
        assert_eq!(whole_number("−2"), Some(-2));
    }

    #[test]
    fn what_may_be_another_number_is_not_guessed() {
        for text in ["30.000", "1,000", "1,000.0", "2.5", "3E-01", "1²", "NaN", "inf", "3000000000", "$3", ""]
        {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }
}
