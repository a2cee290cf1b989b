//! The game as one table has set it up.

use tablenaut_core::{Bag, Game, Notation, Outcome, Seat, Seats};
use tablenaut_packs::Terms;

use super::gate::Gate;
use super::moves::{self, Move};
use super::options::Variants;
use super::state::{Colony, Stage, State};
use crate::pack::Numbers;
use crate::pack::cards::Cards;

pub struct Astronauts {
    pub(crate) players: usize,
    pub(crate) cards: Cards,
    pub(crate) numbers: Numbers,
    pub(crate) variants: Variants,
    pub(crate) moves: Notation<Move>,
    /// One for each kind of card.
    pub(super) gates: Vec<Gate>,
}

impl Astronauts {
    pub(crate) fn new(cards: Cards, numbers: Numbers, terms: &Terms) -> Astronauts {
        let moves = moves::notation(&cards, terms.players);
        let variants = Variants::new(terms);
        let gates = cards.map(|card| Gate::of(&cards[card], &variants));
        Astronauts { players: terms.players, cards, numbers, variants, moves, gates }
    }

    #[inline]
    pub(crate) fn at<'a>(&'a self, state: &'a State) -> Position<'a> {
        Position { game: self, cards: &self.cards, state }
    }

    /// How many Populates win.
    pub(crate) fn crews_to_win(&self) -> usize {
        self.numbers.goal.div_ceil(self.cards.crew_size()).into()
    }
}

/// A state together with its game, which is what most questions about the rules need. A method that takes no
/// seat is about the current player.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) game: &'a Astronauts,
    pub(crate) cards: &'a Cards,
    pub(crate) state: &'a State,
}

impl<'a> Position<'a> {
    #[inline]
    pub(crate) fn colony(self) -> &'a Colony {
        &self.state[self.state.current]
    }

    #[inline]
    pub(crate) fn hand(self) -> Bag {
        self.state.hands.of(self.state.current)
    }

    /// The hand and the supplies: all that can be sold or given up (rulings 28 and 29).
    #[inline]
    pub(crate) fn loose_cards(self) -> Bag {
        self.hand().either(self.colony().supplies)
    }

    #[inline]
    pub(crate) fn rivals(self) -> Seats {
        self.game.seats().without(self.state.current)
    }

    /// Counted from 1.
    pub(crate) fn round(self) -> u32 {
        self.state.turn / self.game.players as u32 + 1
    }

    pub(crate) fn population(self, seat: Seat) -> u16 {
        u16::from(self.state[seat].crews) * self.cards.crew_size()
    }

    pub(super) fn leaders(self) -> Seats {
        self.game.seats().except(self.state.resigned).best_by(|seat| self.state[seat].crews)
    }

    pub(crate) fn outcome(self) -> Option<Outcome> {
        let Stage::Over { unfinished } = self.state.stage else { return None };
        Some(Outcome { winners: self.leaders(), unfinished })
    }
}
