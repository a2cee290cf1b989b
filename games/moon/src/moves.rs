//! Moves, and their text and index forms.

use std::collections::BTreeSet;

use tablenaut_core::{Card, MoveList};

use crate::cards::{Action, Combination, Face, Letter};
use crate::names::Ink;
use crate::number::Number;
use crate::rules::Rules;
use crate::symbols::{Symbol, bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Take(Combination),
    /// Spend a Wild Action, to take an offered number with any action.
    Wild(Combination),
    /// Take a System Error.
    Error,
    /// A number, and its space.
    Write(Number, u8),
    X(u8),
    /// Give a space up to a virus, or to ASTRA.
    Lose(u8),
    Circle(Symbol),
    Cross(Symbol),
    /// Decline the action.
    Skip,
    Claim(Letter),
    /// End the turn, in a game for two or more. In a solo game: claim no more until the viruses have spread.
    Confirm,
    /// End a solo turn, by giving the third card to ASTRA.
    Give(Card),
    /// End a solo turn, by putting the third card out of the game for a Solo bonus.
    Refuse(Card),
    /// A campaign's form of any move that names a place on a sheet.
    Mark(u16),
    /// The captain's choice, by its row.
    Choose(u8),
    /// Go on to the next chapter.
    Ready,
}

impl Move {
    pub(crate) fn is_on_a_sheet(self) -> bool {
        matches!(self, Move::Write(..) | Move::X(_) | Move::Lose(_) | Move::Circle(_) | Move::Cross(_))
    }
}

impl Rules {
    fn losing_verb(&self) -> Option<&'static str> {
        self.names.lost.map(Ink::crossing_verb)
    }

    pub(crate) fn text(&self, mv: Move) -> String {
        let names = &self.names;
        match mv {
            Move::Take(Combination { number, action }) => format!("take {number} {}", action.id()),
            Move::Wild(Combination { number, action }) => format!("wild {number} {}", action.id()),
            Move::Error => "error".into(),
            Move::Write(number, space) => format!("write {number} {}", names.space(space.into())),
            Move::X(space) => format!("x {}", names.space(space.into())),
            Move::Lose(space) => {
                format!("{} {}", self.losing_verb().unwrap_or_default(), names.space(space.into()))
            }
            Move::Circle(at) => format!("{} {}", names.symbol(at).circle.verb(), names.symbol(at).name),
            Move::Cross(at) => {
                format!("{} {}", names.symbol(at).cross.crossing_verb(), names.symbol(at).name)
            }
            Move::Skip => "skip".into(),
            Move::Claim(letter) => format!("claim {letter}"),
            Move::Confirm => "confirm".into(),
            Move::Give(card) => format!("give {}", self.deck.kinds.id(card)),
            Move::Refuse(card) => format!("refuse {}", self.deck.kinds.id(card)),
            Move::Mark(_) | Move::Choose(_) | Move::Ready => unreachable!("the campaign words its own moves"),
        }
    }

    /// Reads any number in any space, so that a move that makes no sense is refused with a rule.
    pub(crate) fn parse(&self, text: &str) -> Option<Move> {
        let space =
            |name| self.names.spaces().find(|(_, known)| &***known == name).map(|(space, _)| space as u8);
        let card = |id| self.deck.kinds.find(id).filter(|&card| self.deck.starships.has(card));
        let combination = |number: &str, action| {
            let action = Action::ALL.into_iter().find(|known| known.id() == action)?;
            Some(Combination { number: number.parse().ok()?, action })
        };
        Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["take", number, action] => Move::Take(combination(number, action)?),
            ["wild", number, action] => Move::Wild(combination(number, action)?),
            ["error"] => Move::Error,
            ["write", number, name] => Move::Write(number.parse().ok()?, space(name)?),
            ["x", name] => Move::X(space(name)?),
            ["skip"] => Move::Skip,
            ["claim", letter] => {
                Move::Claim(Letter::ALL.into_iter().find(|known| known.to_string() == letter)?)
            }
            ["confirm"] => Move::Confirm,
            ["give", id] => Move::Give(card(id)?),
            ["refuse", id] => Move::Refuse(card(id)?),
            [verb, name] if self.losing_verb() == Some(verb) && space(name).is_some() => {
                Move::Lose(space(name)?)
            }
            [verb, name] => match self.names.symbols().find(|(_, printed)| &*printed.name == name)? {
                (symbol, printed) if printed.cross.crossing_verb() == verb => Move::Cross(symbol),
                (symbol, printed) if printed.circle.verb() == verb => Move::Circle(symbol),
                _ => return None,
            },
            _ => return None,
        })
    }

    /// Sorted, with every move that can ever be legal among them.
    pub(crate) fn every_move(&self) -> MoveList<Move> {
        let mut moves = vec![Move::Error, Move::Skip, Move::Confirm];
        moves.extend(Letter::ALL.map(Move::Claim));
        let on_cards = self.deck.faces(self.deck.kinds.all()).flat_map(Face::numbers);
        let mut numbers: BTreeSet<Number> = Number::all().chain(on_cards).collect();
        numbers.extend((!self.events.is_empty()).then_some(Number::X));
        for combination in
            numbers.iter().flat_map(|&number| Action::ALL.map(|action| Combination { number, action }))
        {
            moves.push(Move::Take(combination));
            moves.extend(self.facts.wilds.map(|_| Move::Wild(combination)));
        }
        for space in bits(self.facts.spaces).map(|space| space as u8) {
            moves.push(Move::X(space));
            moves.extend(self.names.lost.map(|_| Move::Lose(space)));
            moves.extend(numbers.iter().map(|&number| Move::Write(number, space)));
        }
        for (symbol, printed) in self.names.symbols() {
            moves.push(Move::Cross(symbol));
            // A circle that is drawn as a cross is never chosen.
            moves.extend((printed.circle != Ink::Cross).then_some(Move::Circle(symbol)));
        }
        let starships = self.deck.kinds.distinct(self.deck.starships.cards());
        moves.extend(starships.flat_map(|card| [Move::Give(card), Move::Refuse(card)]));
        moves.into()
    }
}
