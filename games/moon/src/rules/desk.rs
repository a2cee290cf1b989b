//! A desk: one player's sheet, and how far they have come with this turn.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};

use super::sheet::Sheet;
use super::symbols::Symbol;
use crate::pack::{Action, Combination, Number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Step {
    Pick,
    Write(Combination),
    /// Only while tasks are left.
    Act,
    /// Claim missions, and end the turn.
    Review,
}

/// What the player has yet to do. The adventure says which marks it offers, or else carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Task {
    /// The combination's action.
    Use(Action),
    /// An extra action, and the symbol that using it crosses off.
    Bonus(Action, Option<Symbol>),
    /// An Effect card.
    Astra,
    /// The Launch: the Building and the Activation of a finished quarter.
    Quarter(u8),
    /// The Journey.
    Wall,
    /// The Mine: a robot from the secondary factory.
    Reward,
    /// The Dome.
    Cut,
    /// The Virus: the infected space of the set-up.
    Outbreak,
    /// The Virus: the first of these propagations has come as far as the virus of quarter `from`.
    Propagate {
        times: u8,
        from: u8,
    },
    Infect {
        quarter: u8,
        virus: Symbol,
    },
    /// The Battle: decide who controls the planet just drawn on, if it is full.
    Control,
    /// The Battle: ASTRA's own move.
    AstraMove(Combination),
    /// The Battle: an Effect card's second insignia, where the first has filled its moon.
    AstraAgain,
}

impl Task {
    /// An action may always be skipped.
    pub(crate) fn action(self) -> Option<Action> {
        if let Task::Use(action) | Task::Bonus(action, _) = self { Some(action) } else { None }
    }

    /// Whether the X that it offers may be declined, though it is no action.
    pub(crate) fn has_optional_x(self) -> bool {
        matches!(self, Task::Quarter(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Played {
    pub(crate) combination: Combination,
    /// A Wild Action stood in for the card's.
    pub(crate) wild: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Desk {
    pub(crate) sheet: Sheet,
    pub(crate) step: Step,
    /// They come before the step, newest first. The longest chain is The Launch's ten Buildings.
    pub(super) tasks: ArrayVec<Task, 12>,
    /// None before the pick, and after a System Error.
    pub(crate) played: Option<Played>,
    /// A System Error was taken, whose incidents are still to come.
    pub(crate) erred: bool,
    pub(super) number: Number,
    pub(super) space: u8,
}

impl Desk {
    pub(crate) fn new(sheet: Sheet, step: Step) -> Desk {
        Desk {
            sheet,
            step,
            tasks: ArrayVec::new(),
            played: None,
            erred: false,
            number: Number::default(),
            space: 0,
        }
    }

    /// Forgets the turn, and keeps the sheet.
    pub(crate) fn clear(&mut self, step: Step) {
        self.step = step;
        self.played = None;
        self.erred = false;
        self.number = Number::default();
        self.space = 0;
        self.tasks.clear();
    }

    /// The number written this turn.
    pub(crate) fn number(&self) -> Number {
        self.number
    }

    /// Where it was written.
    pub(crate) fn space(&self) -> usize {
        self.space.into()
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.tasks.last().copied()
    }

    pub(crate) fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    pub(crate) fn owe(&mut self, task: Task) {
        self.tasks.push(task);
    }
}
