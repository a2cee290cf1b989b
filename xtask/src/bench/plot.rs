//! The manual's plots, which `bench/plot.py` draws.

use anyhow::Result;
use serde::Serialize;
use xshell::cmd;

use crate::project::Project;
use crate::python;

#[derive(Serialize)]
pub(super) struct Plot {
    pub(super) file: &'static str,
    pub(super) x_label: &'static str,
    pub(super) y_label: &'static str,
    /// Of the x axis.
    pub(super) is_logarithmic: bool,
    /// The last line is the one that stands out, with its intervals.
    pub(super) points: Vec<Point>,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Point {
    pub(super) line: &'static str,
    pub(super) x: f64,
    pub(super) y: f64,
    /// Half the 95% interval.
    pub(super) error: f64,
}

impl Plot {
    pub(super) fn draw(&self, project: &Project) -> Result<()> {
        let python = python::venv(project, "bench")?;
        Ok(cmd!(project.sh, "{python} bench/plot.py").stdin(serde_json::to_vec(self)?).run()?)
    }
}
