//! A pack as files: a folder of CSV tables, or one workbook.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::{Fault, Faults, Pack, csv, to_csv, to_workbook, workbook};

/// Of a workbook, and of all CSV files together.
pub const MAX_FILE_BYTES: usize = 4 << 20;
const MAX_CSV_BYTES: usize = 1 << 20;
pub(crate) const MAX_TABLES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Folder,
    Workbook,
}

impl Form {
    /// The form that a path's name calls for.
    pub fn of(path: &Path) -> Form {
        let is_workbook = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"));
        if is_workbook { Form::Workbook } else { Form::Folder }
    }

    /// Names the file or the sheet of each fault, in place of its table.
    pub fn locate(self, Faults(faults): Faults) -> Faults {
        let place = |table: String| match self {
            _ if table == Fault::WHOLE_PACK => table,
            Form::Folder => format!("{table}.csv"),
            Form::Workbook => format!("sheet {table}"),
        };
        Faults(faults.into_iter().map(|fault| Fault { table: place(fault.table), ..fault }).collect())
    }
}

/// The table that a file holds. Lock files and resource forks lie beside one that is open, or was zipped on a Mac.
fn table_of(file: &str) -> Option<String> {
    let name = file.to_lowercase().strip_suffix(".csv")?.trim().to_owned();
    Some(name).filter(|name| !name.starts_with(['.', '~']))
}

/// Reads a workbook, or each `NAME.csv` of a folder as the table `name`.
pub fn read(path: &Path) -> Result<(Pack, Form), Faults> {
    let unreadable =
        |path: &Path, cause: io::Error| Fault::of_table(path.display(), format!("cannot read this: {cause}"));
    let load = |path: &Path, most: usize| {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(|cause| unreadable(path, cause))
    };
    if !path.is_dir() {
        let (name, bytes) = (path.display().to_string(), load(path, MAX_FILE_BYTES)?);
        if table_of(&name).is_some() {
            return Err(
                Fault::of_table(name, "a pack has several tables: name their folder, not one file").into()
            );
        }
        return read_files(&[(name, bytes)]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path).map_err(|cause| unreadable(path, cause))? {
        let entry = entry.map_err(|cause| unreadable(path, cause))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if table_of(&name).is_some() && files.len() <= MAX_TABLES {
            files.push((name, load(&entry.path(), MAX_CSV_BYTES)?));
        }
    }
    if files.is_empty() {
        return Err(Fault::of_table(path.display(), "this folder holds no CSV files").into());
    }
    files.sort();
    read_files(&files)
}

/// Reads one workbook or some CSV files, from their names and bytes.
pub fn read_files(files: &[(String, Vec<u8>)]) -> Result<(Pack, Form), Faults> {
    let whole = |cause: String| Err(Fault::of_table(Fault::WHOLE_PACK, cause).into());
    if files.is_empty() || files.len() > MAX_TABLES {
        return whole(format!("it takes one workbook, or 1 to {MAX_TABLES} CSV files"));
    }
    if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MAX_FILE_BYTES {
        return whole(format!("it may be {} MiB at most", MAX_FILE_BYTES >> 20));
    }
    if let [(name, bytes)] = files
        && table_of(name).is_none()
    {
        let pack = workbook::read(bytes).map_err(|cause| Fault::of_table(name, cause))?;
        return Ok((pack, Form::Workbook));
    }
    let (mut pack, mut faults) = (Pack::default(), Vec::new());
    for (name, bytes) in files {
        let added = read_table(name, bytes).and_then(|(table, rows)| match pack.0.insert(table, rows) {
            Some(_) => Err("another file has this name in other letter case".into()),
            None => Ok(()),
        });
        faults.extend(added.err().map(|cause| Fault::of_table(name, cause)));
    }
    if faults.is_empty() { Ok((pack, Form::Folder)) } else { Err(Faults(faults)) }
}

fn read_table(name: &str, bytes: &[u8]) -> Result<(String, Vec<Vec<String>>), String> {
    let table = table_of(name).ok_or("among several files, each must be a CSV table")?;
    if bytes.len() > MAX_CSV_BYTES {
        return Err(format!("a table may be {} MiB at most", MAX_CSV_BYTES >> 20));
    }
    if bytes.starts_with(workbook::SIGNATURE) {
        return Err("this is a workbook or archive with a .csv name; save it as CSV".into());
    }
    Ok((table, csv::read(bytes)?))
}

/// Writes a workbook or a folder, as [`Form::of`] the path says. Unless it may `replace` them, a file that is
/// there already is an error, and nothing is written.
pub fn write(pack: &Pack, path: &Path, replace: bool) -> io::Result<()> {
    let files: Vec<_> = match Form::of(path) {
        Form::Workbook => vec![(path.to_owned(), to_workbook(pack))],
        Form::Folder => {
            pack.0.iter().map(|(table, rows)| (path.join(format!("{table}.csv")), to_csv(rows))).collect()
        }
    };
    if let Some((file, _)) = files.iter().find(|(file, _)| !replace && file.exists()) {
        return Err(io::Error::new(
            io::ErrorKind::AlreadyExists,
            format!("{} exists already", file.display()),
        ));
    }
    files.iter().try_for_each(|(file, bytes)| {
        file.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(file, bytes))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::from_csv;

    fn cards() -> Pack {
        from_csv(&[("cards", "name,copies\n\"Café, bar\",3\n=1+1,-2\n007,\n")])
    }

    #[test]
    fn a_folder_gives_its_csv_files_only() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["Cards.CSV", "._cards.csv", "notes.txt"] {
            fs::write(folder.path().join(name), to_csv(&cards().0["cards"])).unwrap();
        }
        assert_eq!(read(folder.path()), Ok((cards(), Form::Folder)));
        assert!(read(&folder.path().join("gone")).unwrap_err().to_string().contains("gone: cannot read"));
        assert!(
            read(&folder.path().join("Cards.CSV")).unwrap_err().to_string().contains("name their folder")
        );
    }

    #[test]
    fn both_forms_read_back_and_neither_is_overwritten_unasked() {
        let folder = tempfile::tempdir().unwrap();
        for (name, form) in [("new/cards", Form::Folder), ("new/cards.XLSX", Form::Workbook)] {
            let path = folder.path().join(name);
            write(&cards(), &path, false).unwrap();
            let other = from_csv(&[("cards", "a,b\n")]);
            assert_eq!(write(&other, &path, false).unwrap_err().kind(), io::ErrorKind::AlreadyExists);
            assert_eq!(read(&path), Ok((cards(), form)));
            write(&other, &path, true).unwrap();
            assert_eq!(read(&path), Ok((other, form)));
        }
    }

    #[test]
    fn every_file_that_cannot_be_read_is_named() {
        let files =
            [("a.csv", vec![b'x'; MAX_CSV_BYTES + 1]), ("b.csv", b"\"open".into()), ("c.txt", vec![])];
        let faults = read_files(&files.map(|(name, bytes)| (name.to_owned(), bytes))).unwrap_err();
        assert_eq!(
            faults.to_string(),
            "a.csv: a table may be 1 MiB at most\n\
             b.csv: row 1 opens a quote that is never closed\n\
             c.txt: among several files, each must be a CSV table"
        );
    }
}
