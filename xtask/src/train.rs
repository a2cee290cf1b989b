//! `cargo xtask train`. The trainer is an example of the catalog, so that xtask does not have to build the engine.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;

pub(crate) fn run(args: &[&str]) -> Result<()> {
    let Project { sh, .. } = &Project::locate()?;
    cmd!(sh, "cargo run --release --locked --package tablenaut-catalog --example train -- {args...}")
        .run()?;
    eprintln!(
        "Now run `cargo xtask calibrate` for these games, so that the coach's chances fit the new nets."
    );
    Ok(())
}
