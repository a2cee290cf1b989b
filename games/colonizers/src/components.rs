//! The cards, for printing.

use tablenaut_core::Card;
use tablenaut_packs::{CardSide, Component, Printable};

use crate::Colonizers;
use crate::cards::Face;
use crate::content::describe;

/// By card type.
const COLOURS: [u32; 7] = [0x1f6f4a, 0x1a5fa8, 0x9a5200, 0x5b3fa8, 0x3c4257, 0xb02a3c, 0x55701a];

impl Printable for Colonizers {
    /// The shortest game asks least of the deck.
    fn whole_box() -> Vec<(usize, String)> {
        vec![(2, "colonies=1".into())]
    }

    fn components(&self) -> Vec<Component> {
        let cards = &self.cards;
        let print = |&card: &Card| {
            let (face, design) = (cards.face(card), &cards[card]);
            let (title, figure) = match face {
                Face::Ship { speed } => (design.name.to_string(), format!("Speed {speed}")),
                Face::Distance { length, .. } => (design.name.to_string(), length.to_string()),
                Face::Event(_) | Face::Growth(_) => (design.name.to_string(), String::new()),
                _ => (cards.full_name(card), format!("{} VP", cards.points(card))),
            };
            let side = CardSide::new(face.card_type().name(), COLOURS[face.card_type() as usize], title);
            side.showing(figure).saying([describe(cards, card).1]).card(card.copies(), design.source)
        };
        cards.kinds.cards().iter().map(print).collect()
    }
}
