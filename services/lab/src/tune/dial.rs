//! A number of a pack that a search may change.

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use tablenaut_core::Pack;
use tablenaut_core::words::{excerpt, suggest};
use tablenaut_packs::{EFFECT, same_word};

/// Such as `planets/3/oxygen=-5..-1`: a table, the first cells of one of its rows, a column, and a range.
/// The second number of a sentence is the column `effect.2`.
#[derive(Clone, Debug)]
pub struct Dial {
    path: Vec<String>,
    pub(super) range: RangeInclusive<i32>,
}

/// Where a dial lies in a pack that has its normal form.
#[derive(PartialEq)]
pub(super) struct Cell {
    table: String,
    row: usize,
    column: usize,
    /// In a sentence: which of its numbers, from 0.
    number: Option<usize>,
}

impl FromStr for Dial {
    type Err = String;

    fn from_str(text: &str) -> Result<Dial, String> {
        let read = || {
            let (path, (lowest, highest)) =
                text.split_once('=').and_then(|(path, range)| Some((path, range.split_once("..")?)))?;
            let path: Vec<String> = path.split('/').map(|part| part.trim().to_lowercase()).collect();
            let range =
                lowest.trim().parse::<i16>().ok()?.into()..=highest.trim().parse::<i16>().ok()?.into();
            (path.len() >= 3 && !range.is_empty()).then_some(Dial { path, range })
        };
        read().ok_or_else(|| format!("{:?} must read TABLE/ROW/COLUMN=LOWEST..HIGHEST", excerpt(text)))
    }
}

impl Dial {
    pub(super) fn name(&self) -> String {
        self.path.join("/")
    }

    /// Its cell, and the number there. An empty cell counts as 0.
    pub(super) fn find(&self, pack: &Pack) -> Result<(Cell, i32), String> {
        let [table, key @ .., column] = &self.path[..] else {
            unreachable!("a path has three parts at least")
        };
        let rows = pack
            .0
            .get(table)
            .ok_or_else(|| format!("there is no table {table}: {}", suggest(table, pack.0.keys())))?;
        let numbered =
            column.split_once('.').and_then(|(column, place)| Some((column, place.parse::<usize>().ok()?)));
        let column = numbered.map_or(&**column, |(column, _)| column);
        let place = rows[0].iter().position(|name| same_word(name, column));
        let column =
            place.ok_or_else(|| format!("{table} has no column {column}: {}", suggest(column, &rows[0])))?;
        let key_of = |row: &Vec<String>| row[..key.len().min(row.len())].join("/").to_lowercase();
        let wanted = key.join("/");
        let all = 1..rows.len();
        let row = match all.filter(|&row| same_word(&key_of(&rows[row]), &wanted)).collect::<Vec<_>>()[..] {
            [row] => row,
            [] => {
                return Err(format!(
                    "{table} has no row {wanted}: {}",
                    suggest(&wanted, rows[1..].iter().map(key_of))
                ));
            }
            _ => {
                return Err(format!(
                    "several rows of {table} begin with {wanted}: add their next cell, after a slash"
                ));
            }
        };
        if rows[0][column] == EFFECT && rows[row][column].contains(' ') {
            let sentence = &rows[row][column];
            let numbers = numbers_in(sentence);
            let place = match (numbered, numbers.len()) {
                (None, 1) => 0,
                (Some((_, place @ 1..)), found) if place <= found => place - 1,
                (_, 0) => return Err(format!("{} holds {sentence:?}, which has no number", self.name())),
                (_, found) => {
                    return Err(format!(
                        "{} holds {sentence:?}: name one of its numbers as {EFFECT}.1 to {EFFECT}.{found}",
                        self.name()
                    ));
                }
            };
            return Ok((Cell { table: table.clone(), row, column, number: Some(place) }, numbers[place].1));
        }
        let number = Some(&*rows[row][column]).filter(|text| !text.is_empty()).unwrap_or("0");
        let number =
            number.parse().map_err(|_| format!("{} holds {number:?}, which is not a number", self.name()))?;
        Ok((Cell { table: table.clone(), row, column, number: None }, number))
    }
}

/// Each with where it stands.
fn numbers_in(sentence: &str) -> Vec<(Range<usize>, i32)> {
    let mut start = 0;
    let number = |word: &str| {
        let digits = word.trim_end_matches([' ', ',', ';', ':', '.']);
        let place = start..start + digits.len();
        start += word.len();
        Some((place, digits.parse().ok()?))
    };
    sentence.split_inclusive(' ').filter_map(number).collect()
}

/// A pack in its normal form, with one number changed. `cell` reads like `planets/3/oxygen`.
pub fn with_number(mut pack: Pack, cell: &str, number: i32) -> Result<Pack, String> {
    let dial = format!("{cell}=0..0").parse::<Dial>();
    let (found, present) =
        dial.map_err(|_| format!("{:?} must read TABLE/ROW/COLUMN", excerpt(cell)))?.find(&pack)?;
    if number != present {
        found.set(&mut pack, number);
    }
    Ok(pack)
}

impl Cell {
    /// The name of its row, and its sentence or its column.
    pub(super) fn title(&self, pack: &Pack) -> String {
        let rows = &pack.0[&self.table];
        let (header, row) = (&rows[0], &rows[self.row]);
        let name = header.iter().position(|column| column == "name").unwrap_or(0);
        format!("{}: {}", row[name], if self.number.is_some() { row } else { header }[self.column])
    }

    /// Its row is then no longer the publisher's.
    pub(super) fn set(&self, pack: &mut Pack, number: i32) {
        let rows = pack.0.get_mut(&self.table).expect("the cell was found in this pack");
        let cell = &mut rows[self.row][self.column];
        let place = self.number.map_or(0..cell.len(), |place| numbers_in(cell).swap_remove(place).0);
        cell.replace_range(place, &number.to_string());
        if let Some(source) = rows[0].iter().position(|column| column == "source") {
            rows[self.row][source] = "ours".into();
        }
    }
}

#[cfg(test)]
mod tests {
    use tablenaut_packs::from_csv;

    use super::*;

    #[test]
    fn a_dial_names_a_number_of_a_sentence() {
        let pack = from_csv(&[(
            "actions",
            "id,effect\nswap,Sacrifice 2 supplies: draw 3 cards.\nlook,A Mission advances 10.\n",
        )]);
        let effect = |cell, row: usize| {
            with_number(pack.clone(), cell, 12).map(|pack| pack.0["actions"][row][1].clone())
        };
        assert_eq!(effect("actions/swap/effect.2", 1).unwrap(), "Sacrifice 2 supplies: draw 12 cards.");
        assert_eq!(effect("actions/look/effect", 2).unwrap(), "A Mission advances 12.");
        assert!(effect("actions/swap/effect", 1).unwrap_err().ends_with("as effect.1 to effect.2"));
    }

    #[test]
    fn a_dial_names_one_number() {
        let mut pack =
            from_csv(&[("points", "sheet,name,value,source\n1,tank,4,printed\n1,wall,,printed\n")]);
        let find = |text: &str| text.parse::<Dial>().and_then(|dial| dial.find(&pack));
        for (text, cause) in [
            ("points/1/value=1..2", "several rows of points begin with 1"),
            ("points/1/tonk/value=1..2", "did you mean 1/tank?"),
            ("point/1/value=1..2", "did you mean points?"),
            ("points/1/tank/name=1..2", "holds \"tank\", which is not a number"),
            ("points/1/tank/value=2..1", "must read TABLE/ROW/COLUMN"),
        ] {
            assert!(find(text).err().unwrap().contains(cause), "{text}");
        }
        assert_eq!(find("points/1/wall/value=0..1").unwrap().1, 0);
        let (cell, number) = find("Points/1/Tank/value=-2..9").unwrap();
        cell.set(&mut pack, number + 3);
        assert_eq!(pack.0["points"][1], ["1", "tank", "7", "ours"]);
    }
}
