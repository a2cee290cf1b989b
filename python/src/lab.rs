//! The catalog, packs, ratings and reports.

use std::ffi::CString;
use std::num::NonZeroU64;
use std::path::PathBuf;

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use serde_json::json;
use tablenaut_catalog::{GAMES, check_draft, info};
use tablenaut_lab::{Played, Progress, SeatResult, Sim, page};
use tablenaut_packs::Unread;

use crate::game::Game;
use crate::guard::{catch_panic, refuse};
use crate::play::{Path, Step};
use crate::state::State;

#[pyfunction]
pub(crate) fn games() -> String {
    json!(GAMES).to_string()
}

/// Warns of the columns, sheets and files that were not read.
#[pyfunction]
pub(crate) fn read_pack(py: Python, path: PathBuf) -> PyResult<String> {
    /// The stack level of a warning: past `_pack_text` and `Game.__init__`, at the user's call.
    const CALLER: i32 = 3;
    let read = || {
        tablenaut_spreadsheets::open(&path)
            .map_or_else(|faults| (Err(faults), Vec::new()), |it| check_draft(&it))
    };
    let (checked, unread) = py.detach(|| catch_panic(|| Ok(read())))?;
    if let Some(line) = Unread::line(&unread) {
        let warning = CString::new(format!("{}: {line}", path.display())).map_err(refuse)?;
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &warning, CALLER)?;
    }
    let checked = checked.map_err(|faults| refuse(format!("{} has faults:\n{faults}", path.display())))?;
    Ok(json!(checked.pack).to_string())
}

/// The game's pack, with some numbers changed.
#[pyfunction]
pub(crate) fn with_numbers(game: &Game, numbers: Vec<(String, i32)>) -> PyResult<String> {
    let change = |pack, (cell, number): &(String, i32)| tablenaut_lab::with_number(pack, cell, *number);
    Ok(json!(numbers.iter().try_fold(game.rules.blank().pack.clone(), change).map_err(refuse)?).to_string())
}

/// The JSON and the page of a balance report on the `ends` of a run. `deals` has its seed and its number of games.
#[pyfunction]
pub(crate) fn report(
    py: Python,
    game: &Game,
    bots: Vec<String>,
    deals: (u64, NonZeroU64),
    ends: Py<PyIterator>,
) -> PyResult<(String, String)> {
    let wait = game.rules.actions() - 1;
    let played = |end: Bound<PyAny>| {
        let Path { deal, steps, .. } = end.cast::<State>()?.borrow().play.path();
        let as_move = |step| match step {
            Step::Act(seat, action) if action != wait => Some((seat, action)),
            _ => None,
        };
        Ok(Played { number: deal[1], moves: steps.into_iter().filter_map(as_move).collect() })
    };
    let sim = Sim { seed: deals.0, games: deals.1, ..Sim::new(game.setup()) };
    let progress = Progress::default();
    let work = || {
        let mut fault = None;
        let next = || Python::attach(|py| ends.bind(py).clone().next().map(|end| end.and_then(played)));
        let mut games = std::iter::from_fn(next).map_while(|game| {
            game.map_err(|raised| {
                progress.stop();
                fault = Some(raised);
            })
            .ok()
        });
        let report = sim.report_on_played(bots, &mut games, &progress);
        fault.map_or_else(|| report.map_err(refuse), Err)
    };
    let report = py.detach(|| catch_panic(work))?;
    Ok((json!(report).to_string(), page::of_reports(&[report])))
}

#[pyclass(frozen)]
pub(crate) struct Schedule(tablenaut_lab::Schedule);

#[pymethods]
impl Schedule {
    #[new]
    fn new(game: &Game, entrants: Vec<String>) -> PyResult<Schedule> {
        let info = info(&game.rules.blank().game).map_err(refuse)?;
        tablenaut_lab::Schedule::new(info, game.players, entrants).map(Schedule).map_err(refuse)
    }

    fn line_ups(&self) -> Vec<Vec<usize>> {
        self.0.line_ups().into()
    }

    /// By line-up and seat, `results` has the wins, the mean score and the mean margin.
    fn standings(&self, games: u64, results: Vec<Vec<(u64, f64, f64)>>) -> PyResult<String> {
        let seat =
            |&(wins, mean_score, mean_margin): &(u64, f64, f64)| SeatResult { wins, mean_score, mean_margin };
        let results: Vec<Vec<_>> = results.iter().map(|seats| seats.iter().map(seat).collect()).collect();
        catch_panic(|| Ok(json!(self.0.standings(games, &results)).to_string()))
    }
}
