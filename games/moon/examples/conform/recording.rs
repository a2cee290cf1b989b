//! One line of an `adventure-N.jsonl`. Its seats count from 1, and its cards and names from 0.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

/// A number and an action.
pub(crate) type Card = (u8, String);

/// For each number, a set of spaces.
pub(crate) type Placements = BTreeMap<String, String>;

#[derive(Deserialize)]
pub(crate) struct Recording {
    pub(crate) id: String,
    pub(crate) adventure: u32,
    pub(crate) players: usize,
    pub(crate) opponent: Option<Opponent>,
    pub(crate) missions: [String; 3],
    names: Vec<String>,
    pub(crate) setup: Outcome,
    pub(crate) turns: Vec<Turn>,
    pub(crate) end: End,
}

#[derive(Deserialize)]
pub(crate) struct Opponent {
    pub(crate) level: u32,
}

#[derive(Deserialize)]
pub(crate) struct Turn {
    pub(crate) cards: [Card; 3],
    #[serde(default)]
    pub(crate) effects: Vec<String>,
    /// The Battle: those drawn after the card that ASTRA moves with.
    #[serde(default)]
    pub(crate) effects_after_astra: Vec<String>,
    #[serde(flatten)]
    pub(crate) outcome: Outcome,
}

/// What the set-up, a turn or the final scoring did.
#[derive(Deserialize)]
pub(crate) struct Outcome {
    pub(crate) players: Vec<Player>,
    pub(crate) astra: Option<Player>,
}

/// A seat, or ASTRA.
#[derive(Deserialize)]
pub(crate) struct Player {
    /// The Battle: the sheet played on.
    pub(crate) sheet: Option<usize>,
    #[serde(default)]
    pub(crate) legal: Vec<Placements>,
    pub(crate) legal_wild: Option<Vec<Placements>>,
    #[serde(default)]
    pub(crate) choices: Vec<Vec<Value>>,
    pub(crate) marks: BTreeSet<String>,
    pub(crate) score: i64,
    pub(crate) areas: Option<BTreeMap<String, i64>>,
    pub(crate) tiebreak: Option<usize>,
    pub(crate) cards: Option<BTreeMap<String, i64>>,
}

#[derive(Deserialize)]
pub(crate) struct End {
    pub(crate) reasons: Vec<String>,
    #[serde(flatten)]
    pub(crate) outcome: Outcome,
    pub(crate) winners: Vec<Value>,
}

pub(crate) const LAUNCH: u32 = 1;
pub(crate) const VIRUS: u32 = 6;
pub(crate) const BATTLE: u32 = 8;

impl Recording {
    /// Refuses a recording that lacks something to compare, so that nothing matches by being left out.
    pub(crate) fn check_shape(&self) -> Result<()> {
        let solo = self.players == 1;
        ensure!(self.opponent.is_some() == solo, "there must be an opponent in a solo game, and in no other");
        let turns = (1..).zip(&self.turns).map(|(number, turn)| (format!("turn {number}"), &turn.outcome));
        for (when, outcome) in
            turns.chain([("set-up".into(), &self.setup), ("end".into(), &self.end.outcome)])
        {
            let seats = outcome.players.len();
            ensure!(seats == self.players, "{when}: it has {seats} players, not {}", self.players);
            ensure!(
                outcome.astra.is_some() == solo,
                "{when}: it must have astra in a solo game, and in no other"
            );
        }
        for (seat, player) in (1..).zip(&self.end.outcome.players) {
            ensure!(player.areas.is_some(), "end: seat {seat} has no areas");
            ensure!(
                player.tiebreak.is_some() || self.adventure != LAUNCH,
                "end: seat {seat} has no tiebreak"
            );
            ensure!(player.choices.is_empty(), "end: seat {seat} has choices");
        }
        ensure!(self.end.outcome.astra.iter().all(|astra| astra.cards.is_some()), "end: ASTRA has no cards");
        Ok(())
    }

    /// The names in a set such as `3,7-9`.
    pub(crate) fn set(&self, text: &str) -> Result<BTreeSet<String>> {
        let mut names = BTreeSet::new();
        for part in text.split(',').filter(|part| !part.is_empty()) {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let range = first.parse::<usize>().ok().zip(last.parse().ok());
            let named = range.and_then(|(first, last)| self.names.get(first..=last));
            names.extend(named.with_context(|| format!("{text:?} is not a set of names"))?.iter().cloned());
        }
        Ok(names)
    }
}
