//! Searching some numbers of a pack for a goal.
//!
//! From the present numbers, one dial at a time is turned up and down, in steps that halve once none helps.
//! All trials meet the same deals. The best of many is partly lucky, and so may the present numbers be. So whatever
//! leads plays again on a second seed, and the search goes on from the new leader. The winner is then measured on
//! seeds that had no part in choosing it.

mod dial;
mod goal;

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU64;

use serde::Serialize;
use tablenaut_catalog::{BadSetup, Setup};
use tablenaut_core::Pack;
use tablenaut_core::words::count;
use tablenaut_packs::without_looks;

use crate::{Progress, Sim, SimError};
use dial::Cell;
pub use dial::{Dial, with_number};
pub use goal::{Goal, Reading, Verdict};

/// The search ends once so many of the best have played again, or the second number of packs in all.
const FINALISTS: usize = 3;
const MOST_FINALISTS: usize = 8;
/// What turning a dial through its whole range costs, as a miss. It only breaks ties, for the smaller change.
const CHANGE: f64 = 0.002;

/// Each has a seed of its own, and plays so many times a trial's games.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Trial,
    Final,
    Confirmation,
    /// Where the confirmation is unsure.
    Decider,
}

impl Stage {
    fn times(self) -> u64 {
        match self {
            Stage::Trial => 1,
            Stage::Final => 2,
            Stage::Confirmation => 4,
            Stage::Decider => 16,
        }
    }
}

pub struct Tune {
    /// One for each number of players at which the goals must hold. Their games are those of one trial.
    pub sims: Vec<Sim>,
    pub dials: Vec<Dial>,
    pub goals: Vec<Goal>,
    /// How many packs may be tried.
    pub trials: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Tuned {
    pub seed: u64,
    pub trials: usize,
    /// The search was stopped early. Its best pack is then not confirmed, and `after` may be that of its trial.
    pub interrupted: bool,
    /// The worst of the goals'.
    pub verdict: Verdict,
    pub met: bool,
    pub dials: Vec<Turned>,
    /// By number of players, and then by goal.
    pub before: Vec<Reading>,
    pub after: Vec<Reading>,
    #[serde(skip)]
    pub pack: Pack,
}

#[derive(Clone, Debug, Serialize)]
pub struct Turned {
    pub cell: String,
    /// The same, in a designer's words.
    #[serde(skip)]
    pub title: String,
    pub before: i32,
    pub after: i32,
}

struct Search<'a> {
    tune: &'a Tune,
    progress: &'a Progress,
    pack: Pack,
    cells: Vec<Cell>,
    present: Vec<i32>,
    /// Each set of numbers that could be played, with its latest readings.
    tried: BTreeMap<Vec<i32>, Vec<Reading>>,
    /// Those that have played again.
    finalists: BTreeSet<Vec<i32>>,
    /// Why the first that could not be played was refused.
    refusal: Option<SimError>,
}

impl Tune {
    pub fn run(&self, progress: &Progress) -> Result<Tuned, SimError> {
        let first = &self.sims[0];
        let pack = first.setup.normal_pack()?;
        let found: Result<(Vec<Cell>, Vec<i32>), String> =
            self.dials.iter().map(|dial| dial.find(&pack)).collect();
        let (cells, present) = found.map_err(SimError::Tune)?;
        if let Some(n) = (0..cells.len()).find(|&n| cells[..n].contains(&cells[n])) {
            return Err(SimError::Tune(format!("{} is freed twice", self.dials[n].name())));
        }
        let later = MOST_FINALISTS as u64 * Stage::Final.times()
            + Stage::Confirmation.times()
            + Stage::Decider.times();
        let runs = (self.trials as u64).saturating_add(later);
        progress.plan(first.games.get().saturating_mul(runs).saturating_mul(self.sims.len() as u64));

        let mut search = Search {
            tune: self,
            progress,
            pack,
            cells,
            present: present.clone(),
            tried: BTreeMap::new(),
            finalists: BTreeSet::new(),
            refusal: None,
        };
        let baseline = search.measure(&present, Stage::Trial)?;
        search.tried.insert(present.clone(), baseline);
        let best = search.find_best()?;
        let after = search.confirm(&best)?;
        let before = if best == present { after.clone() } else { search.tried[&present].clone() };
        let interrupted = progress.is_stopped();
        let verdict = if interrupted { Verdict::Unsure } else { verdict_of(&after) };
        let turned = |n: usize| Turned {
            cell: self.dials[n].name(),
            title: search.cells[n].title(&search.pack),
            before: present[n],
            after: best[n],
        };
        Ok(Tuned {
            seed: first.seed,
            trials: search.tried.len(),
            interrupted,
            verdict,
            met: verdict == Verdict::Met,
            dials: (0..self.dials.len()).map(turned).collect(),
            before,
            after,
            pack: search.pack_with(&best),
        })
    }
}

impl Tuned {
    /// What the verdict means for a designer.
    pub fn advice(&self) -> &'static str {
        match (self.interrupted, self.verdict) {
            (true, _) => {
                "The search was stopped, so this is the best so far, and it is not confirmed on fresh seeds."
            }
            (false, Verdict::Met) => "Fresh seeds confirm it.",
            (false, Verdict::Unsure) => {
                "Fresh seeds neither confirm it nor rule it out. Play more games to narrow the interval."
            }
            (false, Verdict::Missed) => {
                "This is the nearest that was found within the ranges, and it misses. Free more numbers, or widen their ranges."
            }
        }
    }

    /// Each goal in words, its verdict, and its readings before and after.
    pub fn goals(&self) -> impl Iterator<Item = (String, &'static str, [&Reading; 2])> {
        let has_several = self.after.iter().any(|it| it.players != self.after[0].players);
        self.before.iter().zip(&self.after).map(move |(before, after)| {
            let at =
                if has_several { format!(", {}", count(after.players, "player")) } else { String::new() };
            (
                format!("{}{at}", after.goal),
                ["met", "unsure", "missed"][after.verdict as usize],
                [before, after],
            )
        })
    }
}

fn verdict_of(readings: &[Reading]) -> Verdict {
    readings.iter().map(|reading| reading.verdict).max().unwrap_or(Verdict::Met)
}

impl Search<'_> {
    fn pack_with(&self, numbers: &[i32]) -> Pack {
        let mut pack = self.pack.clone();
        (0..numbers.len())
            .filter(|&n| numbers[n] != self.present[n])
            .for_each(|n| self.cells[n].set(&mut pack, numbers[n]));
        pack
    }

    fn measure(&self, numbers: &[i32], stage: Stage) -> Result<Vec<Reading>, SimError> {
        let mut readings = Vec::new();
        for sim in &self.tune.sims {
            let sim = Sim {
                setup: Setup { pack: Some(without_looks(self.pack_with(numbers))), ..sim.setup.clone() },
                seed: sim.seed.wrapping_add(stage as u64),
                games: sim.games.saturating_mul(NonZeroU64::new(stage.times()).unwrap_or(NonZeroU64::MIN)),
                records: sim.records.clone().filter(|_| stage == Stage::Confirmation),
                ..sim.clone()
            };
            let report = sim.census(1, self.progress)?;
            for goal in &self.tune.goals {
                readings.push(goal.read(&report)?);
            }
        }
        Ok(readings)
    }

    fn cost(&self, numbers: &[i32], readings: &[Reading]) -> f64 {
        let change = |(dial, (a, b)): (&Dial, (&i32, &i32))| {
            f64::from(a.abs_diff(*b)) / dial.range.clone().count() as f64
        };
        let change: f64 = self.tune.dials.iter().zip(numbers.iter().zip(&self.present)).map(change).sum();
        readings.iter().map(|reading| reading.miss).sum::<f64>() + CHANGE * change
    }

    /// What was tried within the ranges, as the present numbers need not be.
    fn field(&self) -> impl Iterator<Item = (&Vec<i32>, &Vec<Reading>)> {
        let dials = &self.tune.dials;
        self.tried
            .iter()
            .filter(move |(numbers, _)| dials.iter().zip(*numbers).all(|(dial, it)| dial.range.contains(it)))
    }

    /// Without end for numbers that cannot be played, or for which no trial is left.
    fn try_out(&mut self, numbers: &[i32]) -> Result<f64, SimError> {
        if !self.tried.contains_key(numbers)
            && self.field().count() < self.tune.trials
            && !self.progress.is_stopped()
        {
            match self.measure(numbers, Stage::Trial) {
                // A trial that was cut short could win by luck alone.
                _ if self.progress.is_stopped() => {}
                Ok(readings) => drop(self.tried.insert(numbers.to_vec(), readings)),
                Err(refusal @ (SimError::Setup(BadSetup::Pack(_)) | SimError::Tune(_))) => {
                    self.refusal.get_or_insert(refusal);
                }
                Err(other) => return Err(other),
            }
        }
        Ok(self.tried.get(numbers).map_or(f64::INFINITY, |readings| self.cost(numbers, readings)))
    }

    fn descend(&mut self, from: &[i32]) -> Result<(), SimError> {
        let dials = &self.tune.dials;
        let within = |n: usize, number: i32| number.clamp(*dials[n].range.start(), *dials[n].range.end());
        let mut best: Vec<i32> = (0..dials.len()).map(|n| within(n, from[n])).collect();
        // The first steps reach the ends of the ranges, since small ones may change nothing at all.
        let mut steps: Vec<i32> = dials.iter().map(|dial| dial.range.clone().count() as i32).collect();
        let mut least = self.try_out(&best)?;
        loop {
            let before = least;
            for (n, way) in (0..dials.len()).flat_map(|n| [(n, 1), (n, -1)]) {
                let mut numbers = best.clone();
                numbers[n] = within(n, best[n] + way * steps[n]);
                let cost = self.try_out(&numbers)?;
                if cost < least {
                    best = numbers;
                    least = cost;
                }
            }
            if least == before && steps.iter().all(|&step| step == 1) {
                return Ok(());
            }
            steps.iter_mut().filter(|_| least == before).for_each(|step| *step = (*step / 2).max(1));
        }
    }

    /// The field, best first.
    fn ranking(&self) -> Vec<Vec<i32>> {
        let mut field: Vec<_> = self.field().collect();
        field.sort_by(|a, b| self.cost(a.0, a.1).total_cmp(&self.cost(b.0, b.1)));
        field.into_iter().map(|(numbers, _)| numbers.clone()).collect()
    }

    fn find_best(&mut self) -> Result<Vec<i32>, SimError> {
        self.descend(&self.present.clone())?;
        if let Some(refusal) =
            self.refusal.as_ref().filter(|_| self.tried.len() == 1 && !self.progress.is_stopped())
        {
            return Err(SimError::Tune(format!("no other numbers that were tried can be played: {refusal}")));
        }
        while self.finalists.len() < MOST_FINALISTS
            && self.field().count() > 1
            && let Some(next) =
                self.ranking().into_iter().take(FINALISTS).find(|it| !self.finalists.contains(it))
            && let Some(readings) = self.again(&next, Stage::Final)?
        {
            self.tried.insert(next.clone(), readings);
            self.finalists.insert(next);
            self.descend(&self.ranking()[0])?;
        }
        let ranking = self.ranking();
        let best = ranking.iter().find(|it| self.finalists.contains(*it)).or(ranking.first());
        // Only a search that was stopped at once has no field.
        Ok(best.unwrap_or(&self.present).clone())
    }

    /// Each of the two looks wrongly confirms a bound in 2.5% of the searches at most.
    fn confirm(&self, numbers: &[i32]) -> Result<Vec<Reading>, SimError> {
        let Some(first) = self.again(numbers, Stage::Confirmation)? else {
            return Ok(self.tried[numbers].clone());
        };
        let is_unsure = verdict_of(&first) == Verdict::Unsure;
        Ok(if is_unsure { self.again(numbers, Stage::Decider)?.unwrap_or(first) } else { first })
    }

    /// `None` once the search is stopped.
    fn again(&self, numbers: &[i32], stage: Stage) -> Result<Option<Vec<Reading>>, SimError> {
        let readings = (!self.progress.is_stopped()).then(|| self.measure(numbers, stage));
        readings.filter(|_| !self.progress.is_stopped()).transpose()
    }
}
