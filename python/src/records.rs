//! Recorded games, as states and as decisions to imitate.

use std::path::PathBuf;
use std::sync::Arc;

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use tablenaut_catalog::{Setup, replay};
use tablenaut_core::{Observation, Pack, Seat, Seats};
use tablenaut_lab::{ReplayError, read_record};

use crate::game::Game;
use crate::guard::{catch_panic, refuse};
use crate::play::{Origin, Path, Play};
use crate::state::State;

/// Observations and masks, row after row; by row the action, the seat and whether a bot stood in; and by seat the reward.
type Decisions<'py> =
    (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>, Vec<(usize, u8, bool)>, Vec<f32>);

#[pyfunction]
pub(crate) fn record_files(folder: PathBuf) -> PyResult<Vec<PathBuf>> {
    tablenaut_lab::record_files(&folder).map_err(refuse)
}

/// A record whose steps have all been checked.
#[pyclass(frozen)]
pub(crate) struct Record {
    /// Without its pack, which the game has.
    record: tablenaut_core::Record,
    #[pyo3(get)]
    game: Game,
}

#[pymethods]
impl Record {
    #[new]
    fn new(py: Python, path: PathBuf) -> PyResult<Record> {
        let read = || {
            let record = read_record(&path).map_err(refuse)?;
            replay(&record, usize::MAX).map_err(refuse)?;
            let game = Game::of(&Setup::of(&record))?;
            Ok(Record { game, record: tablenaut_core::Record { pack: Pack::default(), ..record } })
        };
        py.detach(|| catch_panic(read))
    }

    /// By seat; `None` for a person.
    fn bots(&self) -> Vec<Option<String>> {
        self.record.seats.iter().map(|player| player.bot.clone()).collect()
    }

    /// Whoever makes the next step is the one to be asked.
    fn state(&self, step: Option<usize>, seed: u64) -> PyResult<State> {
        let mut record = self.record.clone();
        let steps = record.steps.len();
        let step = step.unwrap_or(steps);
        if step > steps {
            return Err(refuse(ReplayError::Step { asked: step, steps }));
        }
        let asked = record.steps.split_off(step).first().map(|next| next.seat);
        self.game.walk(Path {
            origin: Origin::Record(Arc::new(record)),
            deal: [seed, 0],
            steps: Vec::new(),
            asked,
        })
    }

    fn decisions<'py>(&self, py: Python<'py>) -> PyResult<Decisions<'py>> {
        let Game { rules, players } = &self.game;
        let (mut observations, mut masks, mut rows) = (Vec::new(), Vec::new(), Vec::new());
        let (mut seen, mut legal) = (Observation::default(), Vec::new());
        let mut note = |play: &dyn Play, action, has_stand_in| {
            let seat = play.seat().unwrap_or(Seat(0));
            seen.clear();
            play.observe(seat, &mut seen);
            observations.extend(seen.values());
            let start = masks.len();
            masks.resize(start + rules.actions(), false);
            play.list_legal(&mut legal);
            legal.drain(..).for_each(|action| masks[start + action as usize] = true);
            rows.push((action, seat.0, has_stand_in));
        };
        let end =
            py.detach(|| catch_panic(|| rules.clone().retrace(&self.record, &mut note).map_err(refuse)))?;
        let rewards = Seats::all(*players).iter().map(|seat| end.reward(seat)).collect();
        Ok((observations.into_pyarray(py), masks.into_pyarray(py), rows, rewards))
    }
}
