//! Going through a script. The place in it is plain data, so a state can stop in the middle of a card.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Seat, Seats};

use crate::Language;
use crate::script::{Line, Measure, Script, Step, Test, Who};

/// What a script may ask of the table. Every answer must be public.
pub trait Facts<L: Language> {
    /// Whose card it is.
    fn user(&self) -> Seat;
    fn players(&self) -> usize;
    fn count(&self, count: L::Count, seat: Seat) -> u16;

    /// The seat that the move was aimed at.
    fn aimed(&self) -> Option<Seat> {
        None
    }

    fn leaders(&self) -> Seats {
        Seats::NONE
    }
}

/// One step, for one seat.
pub struct Task<'a, L: Language> {
    pub step: &'a Step<L>,
    pub seat: Seat,
    pub amount: u16,
}

pub enum Next<'a, L: Language> {
    /// Carry it out, and tell [`Cursor::did`] how much came of it.
    Do(Task<'a, L>),
    /// The card's user must answer with [`Cursor::choose`].
    Choose,
    End,
}

/// A place in a script. The default is its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Cursor {
    /// The next line to begin.
    line: u8,
    /// Whom the line before it has yet to act on.
    waiting: Seats,
    /// How much the newest step has done, and how much the one before it did.
    done: u8,
    last: u8,
}

#[inline]
fn select<L: Language>(who: Who, facts: &impl Facts<L>) -> Seats {
    match who {
        Who::You => Seats::only(facts.user()),
        Who::Rival | Who::Owner => facts.aimed().map_or(Seats::NONE, Seats::only),
        Who::Others => Seats::all(facts.players()).without(facts.user()),
        Who::Leaders => facts.leaders(),
        Who::Everyone => Seats::all(facts.players()),
    }
}

#[inline]
fn measure<L: Language>(measure: Measure<L::Count>, seat: Seat, last: u8, facts: &impl Facts<L>) -> u16 {
    match measure {
        Measure::Last => last.into(),
        Measure::Leads => facts.leaders().has(seat).into(),
        Measure::Of(count) => facts.count(count, seat),
    }
}

impl Cursor {
    /// Several seats take a step in turn, clockwise from the user.
    #[inline(always)]
    pub fn next<'a, L: Language>(&mut self, script: &'a Script<L>, facts: &impl Facts<L>) -> Next<'a, L> {
        while self.waiting.is_empty() {
            self.line = match script.lines.get(usize::from(self.line)) {
                None => return Next::End,
                Some(Line::Choose(_)) => return Next::Choose,
                Some(&Line::Skip(to)) => to,
                Some(&Line::Unless(test, to)) if !self.holds(test, facts) => to,
                Some(Line::Unless(..)) => self.line + 1,
                Some(Line::Do(step)) => {
                    self.last = std::mem::take(&mut self.done);
                    // Nearly every step is the user's own.
                    if step.who == Who::You {
                        self.line += 1;
                        return Next::Do(self.task(step, facts.user(), facts));
                    }
                    let chosen = select(step.who, facts);
                    self.waiting = if step.spares_user { chosen.without(facts.user()) } else { chosen };
                    self.line + 1
                }
            };
        }
        let seat = facts.user().clockwise(facts.players()).find(|&seat| self.waiting.has(seat));
        let (Some(seat), Line::Do(step)) = (seat, &script.lines[usize::from(self.line) - 1]) else {
            unreachable!("only a step waits, and only for seats at the table")
        };
        self.waiting.remove(seat);
        Next::Do(self.task(step, seat, facts))
    }

    #[inline]
    fn task<'a, L: Language>(&self, step: &'a Step<L>, seat: Seat, facts: &impl Facts<L>) -> Task<'a, L> {
        let whose = if step.counts_theirs { seat } else { facts.user() };
        let amount =
            step.per.map_or(step.each.into(), |per| step.times(measure(per, whose, self.last, facts)));
        Task { step, seat, amount }
    }

    fn holds<L: Language>(&self, test: Test<L::Count>, facts: &impl Facts<L>) -> bool {
        let seats = select(test.who, facts);
        let fits = |seat| (test.least..=test.most).contains(&measure(test.measure, seat, self.done, facts));
        !seats.is_empty() && seats.iter().all(fits)
    }

    /// Counts towards "for each" and "if you did".
    #[inline]
    pub fn did(&mut self, amount: usize) {
        self.done = self.done.saturating_add(amount.min(u8::MAX.into()) as u8);
    }

    /// Answers [`Next::Choose`] with option 0 or 1.
    #[inline]
    pub fn choose<L: Language>(&mut self, script: &Script<L>, option: u8) {
        if let Some(&Line::Choose(second)) = script.lines.get(usize::from(self.line)) {
            self.line = if option == 0 { self.line + 1 } else { second };
        }
    }

    /// The tasks from here on, if the table stayed as it is, each did its whole amount, and the choice fell on `option`.
    #[inline]
    pub fn preview<'a, L: Language, F: Facts<L>>(
        mut self,
        script: &'a Script<L>,
        facts: F,
        option: u8,
    ) -> impl Iterator<Item = Task<'a, L>> + use<'a, L, F> {
        std::iter::from_fn(move || {
            loop {
                match self.next(script, &facts) {
                    Next::End => return None,
                    Next::Choose => self.choose(script, option),
                    Next::Do(task) => {
                        self.did(task.amount.into());
                        return Some(task);
                    }
                }
            }
        })
    }

    /// How many lines have begun.
    #[inline]
    pub fn line(self) -> u8 {
        self.line
    }

    /// For an observation: the line, and how much the newest step and the one before it did.
    pub fn numbers(self) -> [u8; 3] {
        [self.line, self.done, self.last]
    }
}

impl<L: Language> Script<L> {
    /// [`Cursor::preview`], from the start.
    #[inline]
    pub fn preview<F: Facts<L>>(&self, facts: F, option: u8) -> impl Iterator<Item = Task<'_, L>> {
        Cursor::default().preview(self, facts, option)
    }
}
