//! What a game tells the bots about itself.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use tablenaut_core::{Dice, Game, Seat};

use crate::{Features, Net, Situation};

/// What a game knows about playing itself well. With the defaults, a novice plays at random and the search goes
/// by the margin.
pub trait Strategy: Game {
    const SEARCH: SearchSettings = SearchSettings::PLAIN;

    /// A legal move chosen by rules of thumb, or `None` to pass where acting is optional.
    fn novice(&self, situation: &Situation<Self>, dice: &mut Dice) -> Option<Self::Move> {
        situation.legal.get(dice.below(situation.choices())).copied()
    }

    /// False in the middle of something, such as a payment or an offer, where a state is not worth evaluating.
    fn is_quiet(&self, _: &Self::State, _: Seat) -> bool {
        true
    }

    /// What a seat has come away with, once there is nothing more to search for. Its points are the margin, so
    /// that a bot turns on whoever stands in its way.
    fn result(&self, state: &Self::State, seat: Seat) -> Option<Value> {
        let won = self.outcome(state)?.winners.has(seat);
        Some(Value { points: self.margin(state, seat) as f32, chance: won.into() })
    }

    /// Describes a quiet state from what the seat knows, and guesses at the points of its result. The net
    /// learns to correct the guess. The features must be laid out alike in every state.
    fn evaluate(&self, state: &Self::State, seat: Seat, _: &mut Features) -> f32 {
        self.margin(state, seat) as f32
    }

    /// Turns the state `after` a final move into its afterstate, without the chance that followed, if the game can.
    /// It can then only be evaluated, which is better than averaging many worlds.
    fn rewind_luck(&self, _before: &Self::State, _: Seat, _: Self::Move, _after: &mut Self::State) -> bool {
        false
    }

    /// Takes back the secret choices that a world has dealt to a seat's rivals at random, so that a search makes them.
    fn reopen_choices(&self, _world: &mut Self::State, _: Seat) {}

    /// Whether a rival stands just as the seat does, and faces the same choice. Equal bots would then never part.
    fn is_mirrored(&self, _: &Self::State, _: Seat) -> bool {
        false
    }

    /// The net that has learned the features of this state.
    fn net(&self, _: &Self::State) -> &Net {
        Net::BLANK
    }

    /// Drops the legal moves that are not worth trying.
    fn shortlist(&self, _: &Self::State, _: Seat, _moves: &mut Vec<Self::Move>) {}

    /// Drops more of them in a playout, where many quick turns tell more than a few good ones.
    fn hasten(&self, _: &Self::State, _moves: &mut Vec<Self::Move>) {}

    /// Adds runs of moves that are only good as a whole. Returns how many decisions it tried to find them.
    fn plans(&self, _: &Self::State, _: Seat, _plans: &mut Vec<Vec<Self::Move>>) -> u64 {
        0
    }

    /// How each of its nets is trained.
    fn training_setups() -> Vec<TrainingSetup> {
        Vec::new()
    }
}

/// How a game is best searched.
#[derive(Clone, Copy, Debug)]
pub struct SearchSettings {
    /// Whether the points of a [`Value`] are those of the game, and so can be shown to a player.
    pub has_true_points: bool,
    /// What a win is worth, in points.
    pub win: f32,
    /// The points by which a guess is commonly wrong. The net counts in this unit.
    pub unit: f32,
    /// A line that looks this many points worse than another is given up.
    pub slack: f32,
    /// How many unfinished lines the quickest search keeps.
    pub width: usize,
    /// Over how many worlds it averages a move that hangs on luck.
    pub worlds: u64,
    /// How many playouts it takes for what they show of one turn to count as much as the net's opinion.
    pub trust: f32,
    /// The part of its turns in which an apprentice searches, which puts it halfway from the novice to `skilled`.
    pub alertness: f32,
    /// The part of what is left of a turn's budget that one search may take.
    pub share: f32,
    /// Where a lead grows for as long as the game lasts, the search would never end it. So from this chance to win,
    /// it leaves play to the novice, who presses on.
    pub presses_on_from: Option<f32>,
}

impl SearchSettings {
    pub const PLAIN: SearchSettings = SearchSettings {
        has_true_points: true,
        win: 10.0,
        unit: 10.0,
        slack: 5.0,
        width: 1,
        worlds: 2,
        trust: 20.0,
        alertness: 0.5,
        share: 0.5,
        presses_on_from: None,
    };
}

/// A seat's prospects.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    pub points: f32,
    /// The chance of winning.
    pub chance: f32,
}

impl Value {
    /// The one figure that a search makes as high as it can.
    #[inline]
    pub fn worth<G: Strategy>(self) -> f32 {
        self.points + G::SEARCH.win * self.chance
    }
}

impl Add for Value {
    type Output = Value;

    fn add(self, other: Value) -> Value {
        Value { points: self.points + other.points, chance: self.chance + other.chance }
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Value>>(values: I) -> Value {
        values.fold(Value::default(), Add::add)
    }
}

impl Sub for Value {
    type Output = Value;

    fn sub(self, other: Value) -> Value {
        self + other * -1.0
    }
}

impl Mul<f32> for Value {
    type Output = Value;

    fn mul(self, factor: f32) -> Value {
        Value { points: self.points * factor, chance: self.chance * factor }
    }
}

/// The self-play from which one net learns.
pub struct TrainingSetup {
    /// The net's file is `weights/NAME.bin` in the game's crate.
    pub name: String,
    /// Novices play these first for an untrained net, which may never end a game.
    pub warm_up: u64,
    pub games: u64,
    /// How often an example is learned from, on average. More pays where games are slow to play.
    pub uses: usize,
    /// The λ of TD(λ). The more luck there is in a result, the lower it should be.
    pub lambda: f32,
    /// A number of players and options, such as `planet=2 crew=3`. They take turns.
    pub tables: Vec<(usize, String)>,
}
