//! One line of an `adventure-N.jsonl`. Its seats count from 1, and its cards and names from 0.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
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

impl Recording {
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
