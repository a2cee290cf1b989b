//! A game with its table settled, and whole games between bots.

use std::sync::Arc;

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use rayon::prelude::*;
use serde_json::json;
use tablenaut_bots::Bot;
use tablenaut_catalog::{BadSetup, Entry, Setup, Visitor, visit};
use tablenaut_core::{Observation, Seat, Seats};

use crate::edition::Edition;
use crate::guard::{Stop, catch_panic, interruptibly, pool, refuse, thread_count};
use crate::play::{Origin, Path, Play, Rules, Step};
use crate::state::State;

#[pyclass(frozen)]
#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) rules: Arc<dyn Rules>,
    #[pyo3(get)]
    pub(crate) players: usize,
}

struct Build<'a>(&'a Setup);

impl Visitor for Build<'_> {
    type Output = Result<Arc<dyn Rules>, BadSetup>;

    fn visit<G: Entry>(self) -> Self::Output {
        let (game, blank) = self.0.build::<G>()?;
        Ok(Arc::new(Edition { game: Arc::new(game), blank }))
    }
}

#[pyfunction]
pub(crate) fn check_bots(names: Vec<Option<String>>, players: usize) -> PyResult<()> {
    bots(&names, players).map(drop)
}

fn bots(names: &[Option<String>], players: usize) -> PyResult<Vec<Option<Bot>>> {
    if names.len() != players {
        return Err(refuse(format!("{} bots for {players} players: name one for each seat", names.len())));
    }
    names.iter().map(|name| name.as_deref().map(str::parse::<Bot>).transpose().map_err(refuse)).collect()
}

/// Lets the bots play until a seat without one is asked, the game is over, or it is told to stop.
pub(crate) fn let_bots_play(play: &mut dyn Play, bots: &[Option<Bot>], stop: &Stop) {
    while let Some(bot) = play.seat().and_then(|seat| bots[seat.index()]).filter(|_| !stop.is_asked()) {
        play.let_play(bot);
    }
}

/// For each seat: whether it has won, its score, its margin, the game's moves and whether a cap has stopped it.
pub(crate) fn results(play: &dyn Play, players: usize) -> impl Iterator<Item = [i32; 5]> {
    let outcome = play.outcome();
    let (winners, unfinished) = outcome.map_or((Seats::NONE, false), |it| (it.winners, it.unfinished));
    Seats::all(players).iter().map(move |seat| {
        [
            winners.has(seat).into(),
            play.score(seat),
            play.margin(seat),
            play.moves() as i32,
            unfinished.into(),
        ]
    })
}

impl Game {
    pub(crate) fn of(setup: &Setup) -> PyResult<Game> {
        Ok(Game {
            rules: visit(&setup.game, Build(setup)).flatten().map_err(refuse)?,
            players: setup.players,
        })
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup { players: self.players, ..Setup::of(self.rules.blank()) }
    }

    /// The position at the end of a path.
    pub(crate) fn walk(&self, Path { origin, deal, steps, asked }: Path) -> PyResult<State> {
        catch_panic(|| {
            let mut play = self.rules.clone().begin(origin, deal).map_err(refuse)?;
            for step in steps {
                match step {
                    Step::Act(seat, action) => {
                        play.turn_to(self.seat(seat.0.into())?);
                        play.check(action).map(|()| play.act(action)).map_err(refuse)?;
                    }
                    Step::Resample(seat, seed) => play.resample(self.seat(seat.0.into())?, seed),
                }
            }
            asked.map(|seat| play.turn_to(seat));
            Ok(State::new(self.clone(), play))
        })
    }

    pub(crate) fn seat(&self, seat: i64) -> PyResult<Seat> {
        let found = u8::try_from(seat).ok().map(Seat).filter(|seat| seat.index() < self.players);
        found.ok_or_else(|| {
            refuse(format!("there is no seat {seat}: the seats are 0 to {}", self.players - 1))
        })
    }

    pub(crate) fn action(&self, action: i64) -> Result<usize, String> {
        let found = usize::try_from(action).ok().filter(|&action| action < self.rules.actions());
        found.ok_or_else(|| {
            format!("there is no action {action}: the actions are 0 to {}", self.rules.actions() - 1)
        })
    }

    pub(crate) fn seated(&self, names: &[Option<String>]) -> PyResult<Vec<Option<Bot>>> {
        bots(names, self.players)
    }

    pub(crate) fn sample(&self) -> Observation {
        let mut observation = Observation::with_layout();
        self.rules.clone().start(0, 0).observe(Seat(0), &mut observation);
        observation
    }
}

#[pymethods]
impl Game {
    /// With a rules revision, the pack is one that was accepted before, and is taken as it is.
    #[new]
    fn new(
        py: Python,
        game: String,
        players: usize,
        options: &str,
        pack: Option<&str>,
        revision: Option<u32>,
    ) -> PyResult<Game> {
        let pack = pack.map(serde_json::from_str).transpose();
        let pack =
            pack.map_err(|cause| refuse(format!("a pack maps each table's name to rows of text: {cause}")))?;
        let mut setup = Setup {
            game,
            players,
            options: serde_json::from_str(options).map_err(refuse)?,
            pack,
            rules: revision,
        };
        py.detach(|| {
            catch_panic(|| {
                if revision.is_none() {
                    setup.pack = Some(setup.normal_pack().map_err(refuse)?);
                }
                Game::of(&setup)
            })
        })
    }

    #[getter]
    fn id(&self) -> &str {
        &self.rules.blank().game
    }

    #[getter]
    fn revision(&self) -> u32 {
        self.rules.blank().rules
    }

    #[getter]
    fn actions(&self) -> usize {
        self.rules.actions()
    }

    fn text(&self, action: i64) -> PyResult<String> {
        Ok(self.rules.text(self.action(action).map_err(refuse)?))
    }

    fn options(&self) -> String {
        json!(self.rules.blank().options).to_string()
    }

    fn pack(&self) -> String {
        json!(self.rules.blank().pack).to_string()
    }

    fn content(&self) -> PyResult<String> {
        catch_panic(|| Ok(self.rules.content().to_string()))
    }

    fn layout(&self) -> PyResult<Vec<(&'static str, usize, usize)>> {
        catch_panic(|| {
            Ok(self.sample().layout().iter().map(|(name, span)| (*name, span.start, span.end)).collect())
        })
    }

    /// The lowest and the highest value of each number of an observation.
    fn bounds(&self) -> PyResult<Vec<(i32, i32)>> {
        catch_panic(|| Ok(self.sample().bounds().iter().map(|it| (*it.start(), *it.end())).collect()))
    }

    fn start(&self, seed: u64, number: u64) -> PyResult<State> {
        catch_panic(|| Ok(State::new(self.clone(), self.rules.clone().start(seed, number))))
    }

    fn follow(&self, path: &str) -> PyResult<State> {
        self.walk(serde_json::from_str(path).map_err(refuse)?)
    }

    /// The state that a live table has sent to a seat.
    fn world(&self, bytes: &[u8], seat: i64, seed: u64) -> PyResult<State> {
        let origin = Origin::World(bytes.into());
        self.walk(Path { origin, deal: [seed, 0], steps: Vec::new(), asked: Some(self.seat(seat)?) })
    }

    /// The [`results`] of games, one after the other. `deals` has a seed, the first game's number and a count.
    fn simulate<'py>(
        &self,
        py: Python<'py>,
        bots: Vec<Option<String>>,
        deals: (u64, u64, u32),
        threads: Option<usize>,
    ) -> PyResult<Bound<'py, PyArray1<i32>>> {
        let bots = self.seated(&bots)?;
        let pool = pool(thread_count(threads)?)?;
        let (seed, first, games) = deals;
        let rows = interruptibly(py, |stop| {
            let play = |number: u32| {
                let mut play = (!stop.is_asked())
                    .then(|| self.rules.clone().start(seed, first.wrapping_add(number.into())))?;
                let_bots_play(&mut *play, &bots, stop);
                Some(results(&*play, self.players).flatten().collect::<Vec<_>>())
            };
            Ok(pool.install(|| {
                (0..games).into_par_iter().map(play).while_some().flatten_iter().collect::<Vec<_>>()
            }))
        })?;
        Ok(rows.into_pyarray(py))
    }
}
