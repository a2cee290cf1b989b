//! Bots for any game, and the loop that plays them against each other.
//!
//! A bot is handed a [`Situation`], which reaches the state only through resampling. So it cannot cheat.

mod playout;

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use tablenaut_core::words::{excerpt, suggest};
use tablenaut_core::{Dice, Game, Seat};

pub use playout::{Playout, Turn};

/// A decision, as the seat that faces it may know it.
pub struct Situation<'a, G: Game> {
    pub seat: Seat,
    /// Never empty.
    pub legal: &'a [G::Move],
    /// The seat may act but need not, so it can answer with no move.
    pub optional: bool,
    game: &'a G,
    state: &'a G::State,
}

impl<'a, G: Game> Situation<'a, G> {
    #[inline]
    pub fn new(game: &'a G, state: &'a G::State, seat: Seat, legal: &'a [G::Move], optional: bool) -> Self {
        Situation { seat, legal, optional, game, state }
    }

    /// How many answers there are, counting a pass.
    #[inline]
    pub fn choices(&self) -> usize {
        self.legal.len() + usize::from(self.optional)
    }

    /// One world that agrees with what the seat knows.
    pub fn imagine(&self, dice: &mut Dice) -> G::State {
        self.game.resample(self.state, self.seat, dice)
    }
}

/// What a game knows about playing itself well.
pub trait Advice: Game {
    /// A legal move chosen by rules of thumb, or `None` to pass where acting is optional.
    fn novice(&self, situation: &Situation<Self>, dice: &mut Dice) -> Option<Self::Move>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Every answer is as likely as any other.
    Random,
    Novice,
}

impl Bot {
    pub const ALL: [Bot; 2] = [Bot::Random, Bot::Novice];

    pub fn name(self) -> &'static str {
        match self {
            Bot::Random => "random",
            Bot::Novice => "novice",
        }
    }

    /// A legal move, or `None` to pass where acting is optional.
    #[inline]
    pub fn choose<G: Advice>(self, situation: &Situation<G>, dice: &mut Dice) -> Option<G::Move> {
        match self {
            _ if situation.choices() == 1 => Some(situation.legal[0]),
            Bot::Random => situation.legal.get(dice.below(situation.choices())).copied(),
            Bot::Novice => situation.game.novice(situation, dice),
        }
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Bot, String> {
        let unknown =
            || format!("there is no bot {:?}: {}", excerpt(name), suggest(name, Bot::ALL.map(Bot::name)));
        Bot::ALL.into_iter().find(|bot| bot.name() == name).ok_or_else(unknown)
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Bot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
