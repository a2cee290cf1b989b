//! Finding the records in a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

const MOST_FILES: usize = 10_000;
const DEPTH: usize = 4;

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("cannot read the folder {}: {cause}", folder.display())]
    Unreadable { folder: PathBuf, cause: io::Error },
    #[error("there are over {MOST_FILES} files, which is the limit")]
    TooMany,
    #[error("{} holds no records", .0.display())]
    Empty(PathBuf),
}

/// In order, and with those of its folders, down to some depth. Hidden files are nobody's records.
pub fn record_files(folder: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let mut files = Vec::new();
    gather(folder, DEPTH, &mut files)?;
    files.sort();
    if files.is_empty() { Err(FolderError::Empty(folder.into())) } else { Ok(files) }
}

fn gather(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<(), FolderError> {
    let unreadable = |cause| FolderError::Unreadable { folder: folder.into(), cause };
    let entries: Vec<_> = fs::read_dir(folder).and_then(Iterator::collect).map_err(unreadable)?;
    for entry in entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        match entry.path() {
            path if path.is_dir() && depth > 0 => gather(&path, depth - 1, files)?,
            path => files.push(path),
        }
        if files.len() > MOST_FILES {
            return Err(FolderError::TooMany);
        }
    }
    Ok(())
}
