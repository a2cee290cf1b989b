//! One player's private turn: pick a combination, write its number, use its action, claim missions.

use arrayvec::ArrayVec;

use crate::Moon;
use crate::adventure::Adventure;
use crate::cards::{Action, Combination};
use crate::moves::Move;
use crate::sheet::Sheet;
use crate::state::Table;
use crate::symbols::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Pick,
    Write(Combination),
    /// Only while tasks are left.
    Act,
    /// Claim missions, and end the turn.
    Review,
}

/// A mark that the player has yet to choose. The adventure says where it may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// The combination's action: the only task that may be skipped.
    Use(Action),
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) combination: Combination,
    /// A Wild Action stood in for the card's.
    pub(crate) wild: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Desk {
    pub(crate) sheet: Sheet,
    pub(crate) step: Step,
    /// They come before the step, newest first. The longest chain is The Launch's ten Buildings.
    tasks: ArrayVec<Task, 12>,
    /// None before the pick, and after a System Error.
    pub(crate) played: Option<Played>,
    number: u8,
    space: u8,
}

impl Desk {
    pub(crate) fn new(sheet: Sheet, step: Step) -> Desk {
        Desk { sheet, step, tasks: ArrayVec::new(), played: None, number: 0, space: 0 }
    }

    /// Forgets the turn, but for its marks.
    pub(crate) fn clear(&mut self, step: Step) {
        (self.step, self.played, self.number, self.space) = (step, None, 0, 0);
        self.tasks.clear();
    }

    /// The number written this turn.
    pub(crate) fn number(&self) -> u8 {
        self.number
    }

    /// Where it was written.
    pub(crate) fn space(&self) -> usize {
        self.space.into()
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.tasks.last().copied()
    }

    pub(crate) fn owe(&mut self, task: Task) {
        self.tasks.push(task);
    }

    /// Plays a legal move, other than one that ends the turn.
    pub(crate) fn play(&mut self, game: &Moon, table: &Table, mv: Move) {
        let adventure = game.adventure();
        match (mv, self.tasks.pop(), self.step) {
            (Move::Take(combination), ..) => self.pick(combination, false),
            (Move::Wild(combination), ..) => {
                self.sheet.crossed.add(game.wild(&self.sheet).expect("a legal Wild Action is circled"));
                self.pick(combination, true);
            }
            (Move::Error, ..) => {
                self.step = Step::Act;
                adventure.system_error(self);
            }
            (Move::Write(number, space), _, Step::Write(combination)) => {
                self.write(adventure, combination, number, space);
            }
            (Move::X(space), Some(task), _) => {
                adventure.chose_x(self, task);
                self.sheet.write_x(space.into());
                adventure.filled(self, space.into());
            }
            (Move::Circle(symbol), Some(task), _) => {
                self.sheet.circled.add(symbol);
                adventure.marked(self, task, symbol);
            }
            (Move::Cross(symbol), Some(task), _) => self.cross(adventure, task, symbol),
            (Move::Skip, ..) => {}
            (Move::Claim(letter), ..) => {
                self.sheet.missions[letter as usize] = Some(table.rank(letter));
                adventure.claimed(&mut self.sheet, table.mission(letter), table.rank(letter));
            }
            _ => unreachable!("{mv:?} is not legal here"),
        }
        self.settle(adventure);
    }

    fn pick(&mut self, combination: Combination, wild: bool) {
        self.played = Some(Played { combination, wild });
        self.step = Step::Write(combination);
    }

    fn write(&mut self, adventure: &dyn Adventure, combination: Combination, number: u8, space: u8) {
        (self.number, self.space, self.step) = (number, space, Step::Act);
        self.sheet.write(number, space.into(), &adventure.zones(&self.sheet));
        let action = Task::Use(combination.action);
        if number == combination.number {
            self.owe(action);
        } else if let Some(symbol) = adventure.offer(self, action).cross.iter().next() {
            // Changing the number was using the Astronaut, so its mark can no longer be declined.
            self.cross(adventure, action, symbol);
        }
        adventure.filled(self, space.into());
    }

    fn cross(&mut self, adventure: &dyn Adventure, task: Task, symbol: Symbol) {
        self.sheet.crossed.add(symbol);
        adventure.marked(self, task, symbol);
    }

    /// Drops tasks that have no target, and moves on once none is left.
    pub(crate) fn settle(&mut self, adventure: &dyn Adventure) {
        while self.task().is_some_and(|task| adventure.offer(self, task).is_empty()) {
            self.tasks.pop();
        }
        if self.step == Step::Act && self.tasks.is_empty() {
            adventure.own_incidents(&mut self.sheet);
            self.step = Step::Review;
        }
    }
}
