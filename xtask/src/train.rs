//! `cargo xtask train`. The trainer is an example of the catalog, so that xtask does not have to build the engine.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;

pub(crate) fn run(args: &[&str]) -> Result<()> {
    let Project { sh, .. } = &Project::locate()?;
    Ok(cmd!(sh, "cargo run --release --locked --package tablenaut-catalog --example train -- {args...}")
        .run()?)
}
