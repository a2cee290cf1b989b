//! The browser client, built by this crate's build script and embedded in the binary.

use include_dir::{Dir, File, include_dir};

static CLIENT: Dir = include_dir!("$OUT_DIR/client/dist");

/// A file of the built client, by its path without a leading slash.
///
/// ```
/// assert!(tablenaut_web::asset("index.html").is_some());
/// assert!(tablenaut_web::asset("../package.json").is_none());
/// ```
pub fn asset(path: &str) -> Option<&'static [u8]> {
    CLIENT.get_file(path).map(File::contents)
}
