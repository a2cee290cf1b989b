//! How much skill matters: a few games between bots of different strength.

use std::num::NonZeroU64;

use tablenaut_bots::{Bot, Budget};

use super::Topic;
use crate::{Estimate, Progress, Sim, SimError};

/// The lightest search, so that these games take no longer than the rest of a report.
const SEARCHER: Bot = Bot::Skilled(Some(Budget::Decisions(1000)));
/// Each figure rests on one game for so many of the report's, within bounds.
const ONE_IN: u64 = 20;
const FEWEST: u64 = 12;
const MOST: u64 = 400;

pub(super) const NOVICE_OVER_RANDOM: &str = "A novice among random players";

/// The name of each figure, and its line-ups. In each, the seat that counts is the line-up's own number.
fn trials(sim: &Sim) -> Vec<(&'static str, Vec<Vec<Bot>>)> {
    let players = sim.setup.players;
    if players == 1 || sim.setup.info().is_ok_and(|game| game.cooperative) {
        let teams =
            [("Random play", Bot::Random), ("Rules of thumb", Bot::Novice), ("A light search", SEARCHER)];
        return teams.map(|(name, bot)| (name, vec![vec![bot; players]])).into();
    }
    let among = |one, others| {
        (0..players)
            .map(|seat| (0..players).map(|each| if each == seat { one } else { others }).collect())
            .collect()
    };
    vec![
        (NOVICE_OVER_RANDOM, among(Bot::Novice, Bot::Random)),
        ("A light search among novices", among(SEARCHER, Bot::Novice)),
    ]
}

fn games_each(sim: &Sim, line_ups: usize) -> u64 {
    (sim.games.get() / ONE_IN).clamp(FEWEST, MOST).div_ceil(line_ups as u64)
}

pub(super) fn games(sim: &Sim) -> u64 {
    let trials = sim.setup.info().map(|_| trials(sim)).unwrap_or_default();
    trials.iter().map(|(_, line_ups)| games_each(sim, line_ups.len()) * line_ups.len() as u64).sum()
}

/// `None` if the run was stopped before it.
pub(super) fn topic(sim: &Sim, progress: &Progress) -> Result<Option<Topic>, SimError> {
    let mut figures = Vec::new();
    let mut fair = None;
    for (name, line_ups) in trials(sim).into_iter().take_while(|_| !progress.is_stopped()) {
        let games = NonZeroU64::new(games_each(sim, line_ups.len())).expect("there are some games");
        let tables = Sim { games, records: None, ..sim.clone() }.run_line_ups(&line_ups, progress)?;
        let wins = tables.iter().enumerate().map(|(seat, table)| table.wins[seat]).sum();
        figures.push((name, Estimate::share(wins, tables.iter().map(|table| table.games).sum())));
        fair = (line_ups.len() > 1).then(|| 1.0 / line_ups.len() as f64);
    }
    let about = "Wins in games of their own. The light search is skilled:1.";
    Ok((!figures.is_empty())
        .then(|| Topic { fair, ..Topic::new(["skill", "How much skill matters", about], figures) }))
}
