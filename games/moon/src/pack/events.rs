//! The Event cards that a campaign shuffles into the deck. They are our own.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::Name;
use tablenaut_core::words::count;

use super::cards::{Action, Actions, Face, Letter};
use super::number::Number;

#[derive(Clone, Debug)]
pub(crate) struct EventCard {
    pub(crate) id: Name,
    pub(crate) name: Name,
    pub(crate) story: Name,
    /// The third of the deck that it is shuffled into, counted from 0 at the top.
    pub(crate) third: u8,
    pub(crate) effect: Effect,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Twist { twist: Twist, turns: u8 },
    Flip(Letter),
}

/// A change to what the Starship cards show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Twist {
    AnyAction,
    AlsoAction(Action, Action),
    OtherAction(Action, Action),
    Shift(i8),
    Mirror,
    AlsoNumber(i8),
    AlsoX,
}

impl Twist {
    pub(crate) fn actions(self, actions: Actions) -> Actions {
        match self {
            Twist::AnyAction => Actions::ALL,
            Twist::AlsoAction(on, more) if actions.has(on) => actions.with(more),
            Twist::OtherAction(on, other) if actions.has(on) => actions.without(on).with(other),
            _ => actions,
        }
    }

    pub(crate) fn apply(self, face: Face) -> Face {
        let numbered = |change: &dyn Fn(Number) -> Number| {
            face.with_numbers(change(face.number), face.or_number.map(change))
        };
        // A card has room for two numbers, so one that is printed with two gains none.
        let also = |other| face.with_numbers(face.number, face.or_number.or(Some(other)));
        match self {
            Twist::Shift(by) => numbered(&|number| number.shifted(by)),
            Twist::Mirror => numbered(&|number| {
                number.ordinary().map_or(number, |n| Number::whole(16u8.saturating_sub(n)))
            }),
            Twist::AlsoNumber(by) => also(face.number.shifted(by)),
            Twist::AlsoX => also(Number::X),
            _ => face.with_actions(self.actions(face.actions())),
        }
    }
}

impl Effect {
    /// In a player's words.
    pub(crate) fn rule(self) -> String {
        let (twist, turns) = match self {
            Effect::Flip(letter) => return format!("Mission {letter} drops to its lower reward."),
            Effect::Twist { twist, turns } => (twist, count(turns.into(), "turn")),
        };
        let step = |by: i8| format!("{} {}", by.abs(), if by > 0 { "higher" } else { "lower" });
        let change = match twist {
            Twist::AnyAction => "every card offers any action".into(),
            Twist::AlsoAction(on, more) => format!("{on} cards also offer {more}"),
            Twist::OtherAction(on, other) => format!("{on} cards offer {other} instead"),
            Twist::Shift(by) => format!("numbers are {}", step(by)),
            Twist::Mirror => "numbers swap ends: 1 is 15, 2 is 14, and so on".into(),
            Twist::AlsoNumber(by) => format!("a number can also be taken {}", step(by)),
            Twist::AlsoX => "a number can also be taken as an X".into(),
        };
        format!("For {turns}, {change}.")
    }
}
