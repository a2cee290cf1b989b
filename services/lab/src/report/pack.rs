//! Which pack a report is on. A file's name alone would not tell, since a designer edits one file many times.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;
use tablenaut_core::Pack;
use tablenaut_core::words::list;

#[derive(Clone, Debug, Serialize)]
pub struct PackUsed {
    /// Where it was read from, if that is known.
    pub file: Option<String>,
    /// The tables that are not those of the built-in pack.
    pub changes: Vec<TableChange>,
}

/// An edited row is in both lists. Both are empty if only the order of the rows has changed.
#[derive(Clone, Debug, Serialize)]
pub struct TableChange {
    pub table: String,
    pub columns: Vec<String>,
    pub added: Vec<Vec<String>>,
    pub removed: Vec<Vec<String>>,
}

impl PackUsed {
    pub(super) fn new(file: Option<String>, pack: &Pack, built_in: &Pack) -> PackUsed {
        let change = |(table, own): (&String, &Vec<Vec<String>>)| {
            let rows = pack.0.get(table).filter(|&rows| rows != own)?;
            Some(TableChange {
                table: table.clone(),
                columns: rows[0].clone(),
                added: except(rows, own),
                removed: except(own, rows),
            })
        };
        PackUsed { file, changes: built_in.0.iter().filter_map(change).collect() }
    }

    /// The rows in which it differs from another pack of the same game.
    pub(crate) fn changes_from(&self, earlier: &PackUsed) -> Vec<TableChange> {
        let tables: BTreeSet<_> =
            earlier.changes.iter().chain(&self.changes).map(|change| &change.table).collect();
        let change = |table: &String| {
            let [now, then] =
                [self, earlier].map(|pack| pack.changes.iter().find(|change| change.table == *table));
            let [(added, removed), (had_added, had_removed)] =
                [now, then].map(|it| it.map_or((&[][..], &[][..]), |it| (&it.added[..], &it.removed[..])));
            TableChange {
                table: table.clone(),
                columns: now.or(then).map(|it| it.columns.clone()).unwrap_or_default(),
                added: [except(added, had_added), except(had_removed, removed)].concat(),
                removed: [except(removed, had_removed), except(had_added, added)].concat(),
            }
        };
        tables.into_iter().map(change).filter(|it| !it.added.is_empty() || !it.removed.is_empty()).collect()
    }
}

impl TableChange {
    /// What each row is called, and what has become of it. A row with the same first cell is taken to be the edited one.
    pub fn in_words(&self) -> Vec<(String, String)> {
        let mut gone: Vec<&Vec<String>> = self.removed.iter().collect();
        let mut lines = Vec::new();
        for row in &self.added {
            let likeness =
                |old: &Vec<String>| old.iter().zip(row).take_while(|(old, new)| old == new).count();
            let earlier =
                (0..gone.len()).filter(|&n| likeness(gone[n]) > 0).max_by_key(|&n| likeness(gone[n]));
            lines.push(match earlier.map(|n| gone.remove(n)) {
                Some(old) => {
                    let changed = self.cells(row).filter(|&(place, ..)| old.get(place) != row.get(place));
                    let edits = changed
                        .map(|(place, column, new)| format!("{column} from “{}” to “{new}”", old[place]));
                    (
                        self.title(row, likeness(old)),
                        format!("has changed: {}", edits.collect::<Vec<_>>().join("; ")),
                    )
                }
                None => {
                    let filled = self
                        .cells(row)
                        .skip(1)
                        .filter(|&(_, column, cell)| column != "name" && !cell.is_empty());
                    let cells = filled.map(|(_, column, cell)| format!("{column} “{cell}”"));
                    (self.title(row, 1), format!("is new: {}", cells.collect::<Vec<_>>().join("; ")))
                }
            });
        }
        lines.extend(gone.into_iter().map(|row| (self.title(row, row.len() - 1), "is gone".into())));
        lines.into_iter().map(|(title, words)| (title, words.trim_end_matches([':', ' ']).into())).collect()
    }

    /// With their places and columns. Any edit changes the `source`, which is left out.
    fn cells<'a>(&'a self, row: &'a [String]) -> impl Iterator<Item = (usize, &'a str, &'a str)> {
        let cells = self.columns.iter().zip(row).enumerate();
        cells
            .map(|(place, (column, cell))| (place, &**column, &**cell))
            .filter(|&(_, column, _)| column != "source")
    }

    /// Its name, or else its first cells.
    fn title(&self, row: &[String], cells: usize) -> String {
        let name = self.cells(row).find(|&(_, column, _)| column == "name" && self.columns[0] == "id");
        name.map_or_else(|| row[..cells].join(" "), |(.., name)| name.into())
    }
}

fn except(rows: &[Vec<String>], others: &[Vec<String>]) -> Vec<Vec<String>> {
    rows.iter().filter(|row| !others.contains(row)).cloned().collect()
}

impl fmt::Display for PackUsed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tables = list(self.changes.iter().map(|change| &change.table), "and");
        match (&self.file, self.changes.is_empty()) {
            (None, true) => write!(f, "the built-in one"),
            (None, false) => write!(f, "the built-in one, with changes to {tables}"),
            (Some(file), true) => write!(f, "{file}, which equals the built-in one"),
            (Some(file), false) => write!(f, "{file}, with changes to {tables}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use tablenaut_packs::from_csv;

    use super::*;

    #[test]
    fn a_change_is_told_by_the_name_of_its_card() {
        let pack = |rows| from_csv(&[("actions", &format!("id,name,copies,source\n{rows}"))]);
        let before = pack("raid,Raid,2,printed\nspy,Spy,1,printed\n");
        let after = pack("raid,Raid,3,ours\nlevy,Levy,4,ours\n");
        let lines = PackUsed::new(None, &after, &before).changes[0].in_words();
        let lines: Vec<_> = lines.iter().map(|(title, words)| format!("{title} {words}")).collect();
        assert_eq!(
            lines,
            ["Raid has changed: copies from “2” to “3”", "Levy is new: copies “4”", "Spy is gone"]
        );
    }
}
