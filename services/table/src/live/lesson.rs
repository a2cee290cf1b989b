//! A table that keeps to a script, for a guided first game.

use tablenaut_core::{Seat, Step};

use crate::wire::{Cue, Lesson, LessonStep};

/// A lesson, and how far play has kept to it.
pub(super) struct LessonProgress {
    lesson: Lesson,
    /// The steps played and not undone, and how many of them, from the first on, follow the lesson.
    played: usize,
    kept: usize,
}

impl LessonProgress {
    pub(super) fn new(lesson: Lesson) -> LessonProgress {
        LessonProgress { lesson, played: 0, kept: 0 }
    }

    /// `None` after the end, or once play has gone its own way.
    pub(super) fn next(&self) -> Option<Step> {
        self.lesson.steps.get(self.played).filter(|_| self.kept == self.played).map(LessonStep::to_step)
    }

    pub(super) fn kept(&self) -> usize {
        self.kept
    }

    pub(super) fn is_at_its_end(&self) -> bool {
        self.kept == self.played && self.played == self.lesson.steps.len()
    }

    pub(super) fn follow(&mut self, step: &Step) {
        self.kept += usize::from(self.next().as_ref() == Some(step));
        self.played += 1;
    }

    /// Undoing a stray move leads back into the lesson.
    pub(super) fn step_back(&mut self, steps: usize) {
        self.played -= steps;
        self.kept = self.kept.min(self.played);
    }

    pub(super) fn cue(&self, seat: Seat) -> Option<Cue> {
        let Lesson { steps, farewell, .. } = Some(&self.lesson).filter(|_| self.kept == self.played)?;
        let notes = || steps.iter().map(|step| step.note.as_ref()).chain([Some(farewell)]);
        let so_far: Vec<&String> = notes().take(self.played + 1).flatten().collect();
        let ahead = steps[self.played..].iter().enumerate();
        let own = ahead.take_while(|&(n, step)| step.seat == seat && (n == 0 || step.note.is_none()));
        Some(Cue {
            note: so_far.last()?.to_string(),
            number: so_far.len(),
            of: notes().flatten().count(),
            moves: own.map(|(_, step)| step.text.clone()).collect(),
        })
    }
}
