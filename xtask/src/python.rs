//! Python tools at pinned versions, kept under the target folder, and our wheel among them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::project::{Project, install_once};

pub(crate) const MISSING: &str = "there is no Python 3.11 or later, with its venv module, on PATH";
pub(crate) const NO_TORCH: &str = "TORCH_PYTHON does not name a Python that has PyTorch";

/// PyPI's PyTorch brings gigabytes for CUDA on Linux, so its CPU build is borrowed from another Python.
fn torch_python(Project { sh, .. }: &Project) -> Option<PathBuf> {
    sh.var_os("TORCH_PYTHON").map(PathBuf::from)
}

pub(crate) fn has_torch(Project { sh, .. }: &Project, python: &Path) -> bool {
    cmd!(sh, "{python} -c 'import torch'").quiet().ignore_stderr().run().is_ok()
}

pub(crate) fn find(Project { sh, .. }: &Project) -> Option<PathBuf> {
    // Debian ships Python without `ensurepip`, and Windows has a `python` that only advertises one.
    let probe = "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))";
    let works = |python: &PathBuf| cmd!(sh, "{python} -c {probe}").quiet().ignore_stderr().run().is_ok();
    ["python3", "python", "py"].into_iter().filter_map(|name| which::which(name).ok()).find(works)
}

/// The interpreter of a new and empty virtual environment.
pub(crate) fn empty_venv(project: &Project, folder: &Path) -> Result<PathBuf> {
    let python = find(project).context(MISSING)?;
    cmd!(project.sh, "{python} -m venv --clear {folder}").run()?;
    Ok(interpreter(folder))
}

pub(crate) fn pip_install<'a>(sh: &'a Shell, python: &Path) -> Cmd<'a> {
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check")
}

fn interpreter(venv: &Path) -> PathBuf {
    venv.join(if cfg!(windows) { r"Scripts\python.exe" } else { "bin/python" })
}

/// The interpreter of a virtual environment that holds the packages of `python/requirements-NAME.txt`.
pub(crate) fn venv(project: &Project, name: &str) -> Result<PathBuf> {
    let sh = &project.sh;
    let requirements = format!("python/requirements-{name}.txt");
    let folder = project.target.join("venv").join(name);
    // An environment only links to the Python that made it, which may since have gone.
    if !interpreter(&folder).exists() {
        sh.remove_path(&folder)?;
    }
    let lender = torch_python(project);
    install_once(&folder, &format!("{lender:?}\n{}", sh.read_file(&requirements)?), || {
        match &lender {
            Some(lender) => cmd!(sh, "{lender} -m venv --clear --system-site-packages {folder}").run()?,
            None => drop(empty_venv(project, &folder)?),
        }
        Ok(pip_install(sh, &interpreter(&folder)).args(["-r", &requirements]).run()?)
    })?;
    Ok(interpreter(&folder))
}

/// Builds the wheel in a Cargo profile. `python` has maturin.
pub(crate) fn build_wheel(Project { sh, target }: &Project, python: &Path, profile: &str) -> Result<PathBuf> {
    let folder = target.join("wheels").join(profile);
    sh.remove_path(&folder)?;
    let maturin = python.with_file_name("maturin");
    cmd!(sh, "{maturin} build --manifest-path python/Cargo.toml --profile {profile} --strip --out {folder}")
        .args(["--interpreter".as_ref(), python])
        .run()?;
    sh.read_dir(&folder)?.pop().context("maturin wrote no wheel")
}

/// Builds the wheel, and installs it beside the pinned packages.
pub(crate) fn install_wheel(project: &Project, python: &Path, profile: &str) -> Result<()> {
    let wheel = build_wheel(project, python, profile)?;
    Ok(pip_install(&project.sh, python).args(["--no-deps", "--force-reinstall"]).arg(wheel).run()?)
}
