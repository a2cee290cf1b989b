//! `cargo xtask calibrate`. Like the trainer, the program is an example of the catalog.

use anyhow::Result;
use xshell::{Cmd, cmd};

use crate::project::Project;

pub(crate) fn command<'a>(Project { sh, .. }: &'a Project, args: &[&str]) -> Cmd<'a> {
    cmd!(sh, "cargo run --release --locked --package tablenaut-catalog --example calibrate -- {args...}")
}

pub(crate) fn run(args: &[&str]) -> Result<()> {
    Ok(command(&Project::locate()?, args).run()?)
}
