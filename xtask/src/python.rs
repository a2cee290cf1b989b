//! Python tools at pinned versions, kept under the target folder.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::cmd;

use crate::project::{Project, install_once};

pub(crate) const MISSING: &str = "there is no Python 3.11 or later, with its venv module, on PATH";

pub(crate) fn find(Project { sh, .. }: &Project) -> Option<PathBuf> {
    // Debian ships Python without `ensurepip`, and Windows has a `python` that only advertises one.
    let probe = "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))";
    let works = |python: &PathBuf| cmd!(sh, "{python} -c {probe}").quiet().ignore_stderr().run().is_ok();
    ["python3", "python", "py"].into_iter().filter_map(|name| which::which(name).ok()).find(works)
}

/// The interpreter of a virtual environment that holds the packages of `bench/requirements-NAME.txt`.
pub(crate) fn venv(Project { sh, target }: &Project, python: &Path, name: &str) -> Result<PathBuf> {
    let requirements = format!("bench/requirements-{name}.txt");
    let folder = target.join("venv").join(name);
    let inner = folder.join(if cfg!(windows) { r"Scripts\python.exe" } else { "bin/python" });
    // An environment only links to the Python that made it, which may since have gone.
    if !inner.exists() {
        sh.remove_path(&folder)?;
    }
    install_once(&folder, &sh.read_file(&requirements)?, || {
        cmd!(sh, "{python} -m venv --clear {folder}").run()?;
        Ok(cmd!(sh, "{inner} -m pip install --quiet --disable-pip-version-check -r {requirements}").run()?)
    })?;
    Ok(inner)
}
