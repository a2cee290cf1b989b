//! Many games, stepped at once.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use tablenaut_core::Dice;

use crate::arrays::{Arrays, Widths};
use crate::game::Game;
use crate::group::{Group, Order, Table};
use crate::guard::{Stop, catch_panic, interruptibly, refuse, thread_count};
use crate::play::Play;
use crate::sampling;
use crate::state::State;
use crate::team::Team;

/// The size limit of one step's arrays.
const MOST_BYTES: usize = 4 << 30;
/// Fewer games are not worth handing to another thread, unless bots search in them.
const GAMES_A_GROUP: usize = 16;

#[pyclass]
pub(crate) struct Batch {
    table: Table,
    size: usize,
    bots_search: bool,
    /// Empty before the first deal, and after a step that was broken off.
    groups: Vec<Group>,
    team: Team,
    /// For sampling actions.
    dice: Dice,
}

fn not_dealt() -> PyErr {
    PyRuntimeError::new_err("call reset first: the games have not begun, or a step was broken off")
}

impl Batch {
    fn group_size(&self) -> usize {
        if self.bots_search { 1 } else { GAMES_A_GROUP }
    }

    fn play(&self, row: usize) -> PyResult<&dyn Play> {
        let group = self.groups.get(row / self.group_size());
        group.and_then(|group| group.play(row % self.group_size())).ok_or_else(not_dealt)
    }

    /// By row.
    fn legal(&self) -> PyResult<impl Iterator<Item = &[u32]>> {
        self.play(0).map(|_| self.groups.iter().flat_map(Group::legal))
    }

    fn advance(&mut self, py: Python, orders: &[Order], out: &Arrays) -> PyResult<()> {
        let each = self.group_size();
        let Batch { table, bots_search, groups: kept, team, .. } = self;
        let (table, team) = (&*table, team.muster()?);
        out.write(|mut rows| {
            let mut groups = std::mem::take(kept);
            groups.resize_with(orders.len().div_ceil(each), Group::default);
            let jobs = groups.iter_mut().zip(orders.chunks(each));
            let jobs = jobs.map(|(group, orders)| (group, orders, rows.take(orders.len(), table.widths)));
            let work = |stop: &Stop| {
                team.share(jobs, |(group, orders, rows), seen| {
                    group.carry_out(table, orders, rows, seen, stop);
                });
                Ok(())
            };
            if *bots_search {
                interruptibly(py, work)
            } else {
                py.detach(|| catch_panic(|| work(&Stop::default())))
            }?;
            // Ctrl-C would lose the arrays, and leave the caller a step behind the games.
            py.check_signals()?;
            *kept = groups;
            Ok(())
        })
    }

    /// An order for each game, and the rows whose actions break a rule, with that rule.
    fn judge(&self, actions: &[i64], resting: Option<&[bool]>) -> PyResult<(Vec<Order>, Vec<Refusal>)> {
        let (mut orders, mut refusals) = (vec![Order::Rest; self.size], Vec::new());
        for (row, (legal, &action)) in self.legal()?.zip(actions).enumerate() {
            if resting.is_some_and(|resting| resting[row]) {
                continue;
            }
            if legal.iter().fold(false, |found, &each| found | (i64::from(each) == action)) {
                orders[row] = Order::Play(action as usize);
            } else {
                let play = self.play(row)?;
                let checked =
                    catch_panic(|| Ok(self.table.game.action(action).and_then(|action| play.check(action))))?;
                refusals.extend(checked.err().map(|rule| (row, rule)));
            }
        }
        Ok((orders, refusals))
    }
}

type Refusal = (usize, String);

/// Python has checked that each array has a row for each game.
#[pymethods]
impl Batch {
    /// Unless it `deals_anew`, a finished game stays until its row is dealt again.
    #[new]
    fn new(
        game: &Game,
        size: usize,
        bots: Vec<Option<String>>,
        point: f32,
        threads: Option<usize>,
        deals_anew: bool,
    ) -> PyResult<Batch> {
        let bots = game.seated(&bots)?;
        let observation = catch_panic(|| Ok(game.sample().halves().len()))?;
        let widths = Widths { observation, actions: game.rules.actions(), players: game.players };
        let most = MOST_BYTES / (size_of::<f32>() * observation + widths.actions);
        if !(1..=most).contains(&size) {
            return Err(refuse(format!("num_envs must be from 1 to {most} for this game, not {size}")));
        }
        Ok(Batch {
            size,
            bots_search: bots.iter().flatten().any(|bot| bot.budget().is_some()),
            table: Table {
                game: game.clone(),
                bots,
                point,
                widths,
                stride: deals_anew.then_some(size as u64),
            },
            groups: Vec::new(),
            team: Team::new(thread_count(threads)?.min(size))?,
            dice: Dice::seeded(0),
        })
    }

    fn seed_sampling(&mut self, seed: u64) {
        self.dice = Dice::stream(seed, u64::MAX);
    }

    /// Each of `deals` has a row, a seed and a game's number. Returns the rows whose games the bots have finished.
    fn deal(&mut self, py: Python, deals: Vec<(usize, u64, u64)>, out: Arrays) -> PyResult<Vec<usize>> {
        let mut orders = vec![Order::Skip; self.size];
        deals.iter().for_each(|&(row, seed, number)| orders[row] = Order::Deal([seed, number]));
        self.advance(py, &orders, &out)?;
        let is_over = |&row: &usize| self.play(row).is_ok_and(|play| play.seat().is_none());
        Ok(deals.into_iter().map(|(row, ..)| row).filter(is_over).collect())
    }

    fn refusals(
        &self,
        actions: PyReadonlyArray1<i64>,
        resting: PyReadonlyArray1<bool>,
    ) -> PyResult<Vec<Refusal>> {
        Ok(self.judge(actions.as_slice()?, Some(resting.as_slice()?))?.1)
    }

    /// Every action is checked before any is played. Those of `resting` games are not read.
    fn step(
        &mut self,
        py: Python,
        actions: PyReadonlyArray1<i64>,
        resting: Option<PyReadonlyArray1<bool>>,
        out: Arrays,
    ) -> PyResult<()> {
        let (orders, refusals) =
            self.judge(actions.as_slice()?, resting.as_ref().map(|it| it.as_slice()).transpose()?)?;
        if let Some((row, rule)) = refusals.first() {
            return Err(refuse(format!("game {row}: {rule}")));
        }
        // They may lie in `out`.
        drop((actions, resting));
        self.advance(py, &orders, &out)
    }

    /// A legal action for each game: by its row of logits, or else each as likely as any other.
    fn sample<'py>(
        &mut self,
        py: Python<'py>,
        logits: Option<PyReadonlyArray2<f32>>,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let logits = logits.as_ref().map(|it| it.as_slice()).transpose()?;
        let mut dice = self.dice.fork();
        let mut actions = Vec::with_capacity(self.size);
        for (row, legal) in self.legal()?.enumerate() {
            let action = match logits {
                None => legal.get(dice.below(legal.len())).copied(),
                Some(logits) => {
                    sampling::by_logits(legal, &logits[row * self.table.widths.actions..], &mut dice)
                }
            };
            let fault = "its legal actions need logits, of which the highest is finite and none is NaN";
            actions.push(action.ok_or_else(|| refuse(format!("game {row}: {fault}")))?.into());
        }
        Ok(actions.into_pyarray(py))
    }

    /// A copy of one game.
    fn state(&self, row: usize) -> PyResult<State> {
        Ok(State::new(self.table.game.clone(), self.play(row)?.copy()))
    }
}
