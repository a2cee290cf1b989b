//! What never changes in a game.

use tablenaut_core::{Notation, Seats};
use tablenaut_packs::{Faults, Reader, Terms};

use super::moves;
use super::moves::Move;
use super::options::{Joining, Variants};
use crate::pack::{Boards, Cards, Contents, Items, Numbers, Odds, Station, read};

pub struct AstroJam {
    pub(crate) players: usize,
    pub(crate) boards: Boards,
    pub(crate) cards: Cards,
    pub(crate) items: Items,
    pub(crate) numbers: Numbers,
    pub(crate) odds: Odds,
    pub(crate) variants: Variants,
    /// The layout that the table chose, or else the pack's first.
    pub(crate) preset: Station,
    pub(crate) moves: Notation<Move>,
    /// See [`AstroJam::with_gentle_bots`].
    pub(crate) gentle: Seats,
}

impl AstroJam {
    pub(crate) fn new(reader: &Reader, terms: &Terms) -> Result<AstroJam, Faults> {
        let players = terms.players;
        let variants = Variants::new(terms);
        let layout = (variants.joining == Joining::Preset).then(|| terms.options.word("boards"));
        let Contents { boards, cards, items, numbers, preset } = read(reader, players, layout)?;
        let odds = Odds::new(&cards);
        let moves = moves::notation(&boards, &cards, &items, &variants);
        Ok(AstroJam {
            players,
            boards,
            cards,
            items,
            numbers,
            odds,
            variants,
            preset,
            moves,
            gentle: Seats::NONE,
        })
    }

    /// For measuring what hindering is worth. In these seats, a searching bot touches crates and rivals only on its
    /// way to a delivery.
    pub fn with_gentle_bots(self, gentle: Seats) -> AstroJam {
        AstroJam { gentle, ..self }
    }
}
