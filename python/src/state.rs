//! One game in progress.

use numpy::PyArray1;
use pyo3::prelude::*;
use serde_json::json;
use tablenaut_bots::Bot;
use tablenaut_core::{Observation, Seat, Seats};

use crate::game::{Game, let_bots_play, results};
use crate::guard::{Stop, catch_panic, interruptibly, refuse};
use crate::play::Play;

#[pyclass]
pub(crate) struct State {
    game: Game,
    pub(crate) play: Box<dyn Play>,
}

impl State {
    pub(crate) fn new(game: Game, play: Box<dyn Play>) -> State {
        State { game, play }
    }

    fn allowed(&self, action: i64) -> PyResult<usize> {
        self.game.action(action).and_then(|action| self.play.check(action).map(|()| action)).map_err(refuse)
    }
}

#[pymethods]
impl State {
    #[getter]
    fn seat(&self) -> Option<u8> {
        self.play.seat().map(|seat| seat.0)
    }

    #[getter]
    fn window(&self) -> u32 {
        self.play.window()
    }

    fn together(&self) -> Vec<usize> {
        self.play.together().iter().map(Seat::index).collect()
    }

    fn turn_to(&mut self, seat: i64) -> PyResult<bool> {
        catch_panic(|| Ok(self.play.turn_to(self.game.seat(seat)?)))
    }

    fn legal(&self) -> Vec<u32> {
        let mut actions = Vec::new();
        self.play.list_legal(&mut actions);
        actions.sort_unstable();
        actions
    }

    fn mask<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let mut mask = vec![0; self.game.rules.actions()];
        if self.play.seat() == Some(self.game.seat(seat)?) {
            self.legal().into_iter().for_each(|action| mask[action as usize] = 1);
        }
        Ok(PyArray1::from_vec(py, mask))
    }

    fn observe<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<f32>>> {
        catch_panic(|| {
            let mut observation = Observation::default();
            self.play.observe(self.game.seat(seat)?, &mut observation);
            Ok(PyArray1::from_vec(py, observation.values()))
        })
    }

    fn check(&self, action: i64) -> PyResult<()> {
        catch_panic(|| self.allowed(action).map(drop))
    }

    fn act(&mut self, action: i64) -> PyResult<()> {
        catch_panic(|| self.allowed(action).map(|action| self.play.act(action)))
    }

    fn parse(&self, text: &str) -> PyResult<usize> {
        catch_panic(|| self.play.parse(text).map_err(refuse))
    }

    fn label(&self, action: i64) -> PyResult<String> {
        catch_panic(|| Ok(self.play.label(self.allowed(action)?)))
    }

    fn suggest(&self, py: Python, bot: &str) -> PyResult<usize> {
        let bot: Bot = bot.parse().map_err(refuse)?;
        self.play.seat().ok_or_else(|| refuse("The game is over."))?;
        py.detach(|| catch_panic(|| Ok(self.play.suggest(bot))))
    }

    fn let_bots_play(&mut self, py: Python, bots: Vec<Option<String>>) -> PyResult<()> {
        let bots = self.game.seated(&bots)?;
        let play = &mut *self.play;
        let mut work = |stop: &Stop| {
            let_bots_play(play, &bots, stop);
            Ok(())
        };
        let searches = bots.iter().flatten().any(|bot| bot.budget().is_some());
        if searches { interruptibly(py, work) } else { catch_panic(|| work(&Stop::default())) }
    }

    fn copy(&self) -> State {
        State::new(self.game.clone(), self.play.copy())
    }

    fn resample(&self, seat: i64, seed: u64) -> PyResult<State> {
        let mut world = self.copy();
        let seat = self.game.seat(seat)?;
        catch_panic(|| {
            world.play.resample(seat, seed);
            Ok(world)
        })
    }

    fn view(&self, seat: Option<i64>) -> PyResult<String> {
        catch_panic(|| Ok(self.play.view(seat.map(|seat| self.game.seat(seat)).transpose()?).to_string()))
    }

    fn scores(&self) -> Vec<i32> {
        Seats::all(self.game.players).iter().map(|seat| self.play.score(seat)).collect()
    }

    fn rewards(&self) -> Vec<f32> {
        Seats::all(self.game.players).iter().map(|seat| self.play.reward(seat)).collect()
    }

    fn results(&self) -> Vec<[i32; 5]> {
        results(&*self.play, self.game.players).collect()
    }

    fn record(&self) -> PyResult<String> {
        catch_panic(|| Ok(self.play.record().map_err(refuse)?.to_json()))
    }

    fn path(&self) -> String {
        json!(self.play.path()).to_string()
    }
}
