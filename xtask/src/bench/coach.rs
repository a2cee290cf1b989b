//! Whether the coach's chances come true, in games on which its curves were not fitted.

use std::process::Command;

use anyhow::{Result, ensure};

use super::measure::Bench;
use crate::calibrate;

/// The status with which the check says that it has missed its target.
const MISSED: i32 = 2;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let status = Command::from(calibrate::command(&bench.project, &["check"])).status()?;
    ensure!(status.success() || status.code() == Some(MISSED), "the check of the coach failed: {status}");
    let verdict = bench.verdict(status.success());
    println!("\nTarget: no band is off by more than 5 points beyond its margin of error: {verdict}.");
    Ok(())
}
