//! The legal moves.

use std::ops::Range;

use tablenaut_core::Card;

use crate::Moon;
use crate::cards::{Action, Combination, Letter};
use crate::desk::{Desk, Played, Step, Task};
use crate::moves::Move;
use crate::sheet::{HIGHEST, Sheet, Spaces};
use crate::state::{Stage, Table};
use crate::symbols::{Symbol, bits};

impl Moon {
    pub(crate) fn list(&self, table: &Table, desk: &Desk, out: &mut Vec<Move>) {
        match (desk.task(), desk.step) {
            (Some(task), _) => self.list_marks(desk, task, out),
            (None, Step::Pick) => self.list_picks(table, &desk.sheet, out),
            (None, Step::Write(combination)) => {
                for (number, spaces) in self.placements(&desk.sheet, combination) {
                    out.extend(bits(spaces).map(|space| Move::Write(number, space as u8)));
                }
            }
            (None, Step::Act | Step::Review) => self.list_endings(table, desk, out),
        }
    }

    /// The numbers that a combination may be written as.
    pub(crate) fn numbers(&self, Combination { number, action }: Combination) -> Range<u8> {
        let shift = if action == Action::Astronaut && self.facts.astronauts_shift { 2 } else { 0 };
        number.saturating_sub(shift)..(number + shift).min(HIGHEST) + 1
    }

    /// Each of those numbers, with the spaces where it fits.
    pub(crate) fn placements(
        &self,
        sheet: &Sheet,
        combination: Combination,
    ) -> impl Iterator<Item = (u8, Spaces)> {
        let (reach, _) = self.adventure().reach(sheet, combination);
        self.numbers(combination).map(move |number| (number, reach & !sheet.blocked(number)))
    }

    pub(crate) fn can_write(&self, sheet: &Sheet, combination: Combination) -> bool {
        self.placements(sheet, combination).any(|(_, spaces)| spaces != 0)
    }

    /// The Wild Action that would be spent next.
    pub(crate) fn wild(&self, sheet: &Sheet) -> Option<Symbol> {
        let wilds = self.facts.wilds?;
        wilds.select(sheet.circled.of(wilds) & !sheet.crossed.of(wilds)).next()
    }

    fn list_picks(&self, table: &Table, sheet: &Sheet, out: &mut Vec<Move>) {
        let (before, writable) = (out.len(), |&combination: &Combination| self.can_write(sheet, combination));
        out.extend(table.offered.iter().copied().filter(writable).map(Move::Take));
        // A Wild Action never has to be spent, even where it would avoid the error.
        if out.len() == before {
            out.push(Move::Error);
        }
        if self.wild(sheet).is_some() {
            for number in bits(table.offered.iter().fold(0, |numbers, offer| numbers | 1 << offer.number)) {
                let wilds = Action::ALL.map(|action| Combination { number: number as u8, action });
                out.extend(wilds.into_iter().filter(writable).map(Move::Wild));
            }
        }
    }

    fn list_marks(&self, desk: &Desk, task: Task, out: &mut Vec<Move>) {
        let offer = self.adventure().offer(desk, task);
        out.extend(bits(offer.x).map(|space| Move::X(space as u8)));
        out.extend(bits(offer.lose).map(|space| Move::Lose(space as u8)));
        offer.circle.iter().for_each(|symbol| out.push(Move::Circle(symbol)));
        offer.cross.iter().for_each(|symbol| out.push(Move::Cross(symbol)));
        if task.action().is_some() {
            out.push(Move::Skip);
        }
    }

    fn list_endings(&self, table: &Table, desk: &Desk, out: &mut Vec<Move>) {
        if !self.claims_wait(table) {
            out.extend(self.claimable(table, &desk.sheet).map(Move::Claim));
        }
        let Some(solo) = table.solo().filter(|_| !self.has_own_incidents(&desk.sheet, desk.erred)) else {
            return out.push(Move::Confirm);
        };
        let hand = &solo.hand;
        let spare = (0..3).filter(|&n| !hand[..n].contains(&hand[n]) && self.is_spare(hand, desk, n));
        let can_refuse = solo.refused.len() < self.solo_bonuses(&desk.sheet);
        for card in spare.map(|n| hand[n]) {
            out.push(Move::Give(card));
            out.extend(can_refuse.then_some(Move::Refuse(card)));
        }
    }

    /// Whether missions must wait for the other players' incidents.
    pub(crate) fn claims_wait(&self, table: &Table) -> bool {
        self.facts.claims_wait && self.players > 1 && table.stage == Stage::Write
    }

    /// Whether a solo player has set off incidents that must come before the next claims.
    pub(crate) fn has_own_incidents(&self, sheet: &Sheet, erred: bool) -> bool {
        let prizes = self.facts.prizes;
        self.facts.claims_wait
            && self.players == 1
            && (erred || sheet.circled.of(prizes) & !sheet.crossed.of(prizes) != 0)
    }

    /// How far a sheet has come with a mission, and how far it must come.
    pub(crate) fn progress(&self, table: &Table, sheet: &Sheet, letter: Letter) -> (usize, usize) {
        let mission = &self.facts.missions[table.mission(letter)];
        ((mission.progress)(sheet).min(mission.goal), mission.goal)
    }

    pub(crate) fn claimable(&self, table: &Table, sheet: &Sheet) -> impl Iterator<Item = Letter> {
        let unclaimed = Letter::ALL.into_iter().filter(|&letter| sheet.missions[letter as usize].is_none());
        unclaimed.filter(
            move |&letter| matches!(self.progress(table, sheet, letter), (done, goal) if done == goal),
        )
    }

    /// Whether the other two cards of the solo hand make what was played.
    fn is_spare(&self, hand: &[Card], desk: &Desk, place: usize) -> bool {
        let Some(Played { combination, wild }) = desk.played else { return true };
        let (a, b) = (hand[(place + 1) % 3], hand[(place + 2) % 3]);
        let made = [self.deck.combine(a, b), self.deck.combine(b, a)];
        made.iter()
            .any(|made| made.number == combination.number && (wild || made.action == combination.action))
    }

    /// The Solo bonuses that a sheet has earned, spent or not.
    pub(crate) fn solo_bonuses(&self, sheet: &Sheet) -> usize {
        self.adventure().solo_bonuses(sheet).min(self.edition.solo_bonus_boxes)
    }
}
