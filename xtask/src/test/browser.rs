//! The browser tests, and a Chromium to run them in.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::node::Node;
use crate::project::Project;

/// Tests the debug binary, which the Rust tests have built.
pub(super) fn test(project: &Project, node: &Node) -> Result<()> {
    let sh = &project.sh;
    let named = sh.var_os("CHROMIUM").filter(|path| !path.is_empty()).map(PathBuf::from);
    let tests = node.npm(["run", "e2e"]).env("TABLENAUT_BIN", project.binary("debug"));
    match named.or_else(|| on_path(sh)).or_else(|| from_apt(sh)) {
        Some(chromium) => tests.env("CHROMIUM", chromium).run()?,
        None => {
            node.npm(["exec", "--", "playwright", "install", "chromium"]).run()?;
            tests.env_remove("CHROMIUM").run()?;
        }
    }
    Ok(())
}

fn on_path(sh: &Shell) -> Option<PathBuf> {
    // Ubuntu's package is only a stub, which fails where there are no snaps.
    let starts = |path: &PathBuf| cmd!(sh, "{path} --version").ignore_stderr().read().is_ok();
    let names = ["chromium", "chromium-browser", "google-chrome"];
    names.into_iter().filter_map(|name| which::which(name).ok()).find(starts)
}

/// For containers: the system's package brings the libraries that Playwright's own download would lack.
fn from_apt(sh: &Shell) -> Option<PathBuf> {
    let apt = which::which("apt-get").ok()?;
    cmd!(sh, "id -u").read().ok().filter(|user| user == "0")?;
    let install = cmd!(sh, "{apt} install --yes --no-install-recommends chromium");
    let installed =
        cmd!(sh, "{apt} update").run().and_then(|()| install.env("DEBIAN_FRONTEND", "noninteractive").run());
    installed.inspect_err(|error| eprintln!("{error}; trying Playwright's own Chromium")).ok()?;
    on_path(sh)
}
