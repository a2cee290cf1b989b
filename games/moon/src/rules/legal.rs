//! The legal moves.

use tablenaut_core::{Card, Seat};

use super::adventure::Astronauts;
use super::bitset::{bits, span, which};
use super::desk::{Desk, Played, Step, Task};
use super::game::Rules;
use super::moves::Move;
use super::sheet::{Sheet, Spaces};
use super::state::{Public, Stage, State};
use super::symbols::Symbol;
use crate::pack::{Action, Combination, Letter, Number};

/// Lists a move for each set bit. Counting them first lets the list grow once, rather than check its room for each.
#[inline]
fn list_bits(mut word: u64, out: &mut Vec<Move>, mv: impl Fn(u8) -> Move) {
    if word != 0 {
        out.extend((0..word.count_ones()).map(|_| {
            let lowest = word.trailing_zeros() as u8;
            word &= word - 1;
            mv(lowest)
        }));
    }
}

impl Rules {
    #[inline]
    pub(crate) fn list_moves(&self, state: &State, seat: Seat, out: &mut Vec<Move>) {
        self.list(&state.public, &state.desks[seat.index()], out);
    }

    pub(crate) fn list(&self, public: &Public, desk: &Desk, out: &mut Vec<Move>) {
        match (desk.task(), desk.step) {
            (Some(task), _) => self.list_marks(desk, task, out),
            (None, Step::Pick) => self.list_picks(public, &desk.sheet, out),
            (None, Step::Write(combination)) => {
                for (number, spaces) in self.placements(&desk.sheet, combination) {
                    list_bits(spaces, out, |space| Move::Write(number, space));
                }
            }
            (None, Step::Act | Step::Review) => self.list_endings(public, desk, out),
        }
    }

    /// The moves that decline something which nearly always helps. Bots are not offered them.
    pub(crate) fn list_for_people(&self, public: &Public, desk: &Desk, out: &mut Vec<Move>) {
        match (desk.task(), desk.step) {
            (Some(task), _) if task.has_optional_x() && self.revision.can_decline_a_building() => {
                out.extend((self.adventure().offer(desk, task).x != 0).then_some(Move::Skip));
            }
            (None, Step::Pick) => {
                let offered = || public.offered.iter().copied();
                let is_optional = offered().any(|offer| self.can_write(&desk.sheet, offer))
                    && !offered().any(|offer| self.rules_out_an_error(&desk.sheet, offer));
                out.extend(is_optional.then_some(Move::Error));
            }
            _ => {}
        }
    }

    /// Whether a combination on offer keeps a player from taking a System Error.
    pub(crate) fn rules_out_an_error(&self, sheet: &Sheet, combination: Combination) -> bool {
        let can_shift = self.facts.astronauts != Astronauts::KeepNumber;
        let can_decline = self.revision.can_decline_an_astronaut_for_an_error();
        if combination.action == Action::Astronaut && can_shift && can_decline {
            // On these sheets, all other actions leave a number the same spaces.
            return self.can_write(sheet, Combination { action: Action::Robot, ..combination });
        }
        self.can_write(sheet, combination)
    }

    /// The numbers that a combination may be written as.
    pub(crate) fn numbers(
        &self,
        Combination { number, action }: Combination,
    ) -> impl Iterator<Item = Number> + Clone + use<> {
        let can_change = action == Action::Astronaut && self.facts.astronauts == Astronauts::ChangeNumber;
        number.around(if can_change { 2 } else { 0 })
    }

    /// Each of those numbers, with the spaces where it fits.
    pub(crate) fn placements(
        &self,
        sheet: &Sheet,
        combination: Combination,
    ) -> impl Iterator<Item = (Number, Spaces)> {
        let reach = self.adventure().reach(sheet, combination);
        let zones = move || self.adventure().zones(sheet);
        self.numbers(combination).map(move |number| (number, reach & !sheet.blocked(number, zones)))
    }

    #[inline]
    pub(crate) fn can_write(&self, sheet: &Sheet, combination: Combination) -> bool {
        let reach = self.adventure().reach(sheet, combination);
        let fits = |number| reach & !sheet.blocked(number, || self.adventure().zones(sheet)) != 0;
        fits(combination.number)
            || combination.action == Action::Astronaut && self.numbers(combination).any(fits)
    }

    /// The Wild Action that would be spent next.
    pub(crate) fn wild(&self, sheet: &Sheet) -> Option<Symbol> {
        let wilds = self.facts.wilds?;
        wilds.select(sheet.circled.of(wilds) & !sheet.crossed.of(wilds)).next()
    }

    fn list_picks(&self, public: &Public, sheet: &Sheet, out: &mut Vec<Move>) {
        let writable = |&combination: &Combination| self.can_write(sheet, combination);
        let mut open = self.adventure().fitting(sheet, &public.offered);
        for place in bits(which(&public.offered, |offer| offer.action == Action::Astronaut) & !open) {
            open |= u64::from(writable(&public.offered[place])) << place;
        }
        list_bits(open, out, |place| Move::Take(public.offered[usize::from(place)]));
        // A Wild Action never has to be spent, even where it would avoid the error.
        if open == 0 {
            out.push(Move::Error);
        }
        if self.wild(sheet).is_some() {
            let numbers = || public.offered.iter().map(|offer| offer.number);
            let above = |last: &Number| numbers().filter(|number| number > last).min();
            for number in std::iter::successors(numbers().min(), above) {
                let wilds = Action::ALL.map(|action| Combination { number, action });
                out.extend(wilds.into_iter().filter(writable).map(Move::Wild));
            }
        }
    }

    fn list_marks(&self, desk: &Desk, task: Task, out: &mut Vec<Move>) {
        let offer = self.adventure().offer(desk, task);
        list_bits(offer.x, out, Move::X);
        out.extend(bits(offer.lose).map(|space| Move::Lose(space as u8)));
        offer.circle.iter().for_each(|symbol| out.push(Move::Circle(symbol)));
        offer.cross.iter().for_each(|symbol| out.push(Move::Cross(symbol)));
        if task.action().is_some() {
            out.push(Move::Skip);
        }
    }

    fn list_endings(&self, public: &Public, desk: &Desk, out: &mut Vec<Move>) {
        if !self.claims_wait(public) {
            out.extend(self.claimable(public, &desk.sheet).map(Move::Claim));
        }
        let Some(solo) = public.solo().filter(|_| !self.has_own_incidents(&desk.sheet, desk.erred)) else {
            return out.push(Move::Confirm);
        };
        let hand = &solo.hand;
        let spare = bits(self.spare(public, hand, desk)).filter(|&n| !hand[..n].contains(&hand[n]));
        let can_refuse = solo.refused.len() < self.solo_bonuses(&desk.sheet);
        for card in spare.map(|n| hand[n]) {
            out.push(Move::Give(card));
            out.extend(can_refuse.then_some(Move::Refuse(card)));
        }
    }

    /// Whether missions must wait for the other players' incidents.
    pub(crate) fn claims_wait(&self, public: &Public) -> bool {
        self.facts.claims_wait && self.players > 1 && public.stage == Stage::Write
    }

    /// Whether a solo player has set off incidents that must come before the next claims.
    pub(crate) fn has_own_incidents(&self, sheet: &Sheet, erred: bool) -> bool {
        let prizes = self.facts.prizes;
        self.facts.claims_wait
            && self.players == 1
            && (erred || sheet.circled.of(prizes) & !sheet.crossed.of(prizes) != 0)
    }

    /// How far a sheet has come with a mission, and how far it must come.
    pub(crate) fn progress(&self, public: &Public, sheet: &Sheet, letter: Letter) -> (usize, usize) {
        let mission = &self.facts.missions[public.mission(letter)];
        ((mission.progress)(sheet).min(mission.goal), mission.goal)
    }

    pub(crate) fn claimable(&self, public: &Public, sheet: &Sheet) -> impl Iterator<Item = Letter> {
        let is_met =
            move |letter| matches!(self.progress(public, sheet, letter), (done, goal) if done == goal);
        Letter::ALL.into_iter().filter(move |&letter| !sheet.has_claimed(letter) && is_met(letter))
    }

    /// The places in the solo hand of the cards that could be left over, as bits: the other two make what was played.
    pub(crate) fn spare(&self, public: &Public, hand: &[Card], desk: &Desk) -> u64 {
        let Some(Played { combination, wild }) = desk.played else { return span(0, 3) };
        let face = |place: usize| self.face(public, hand[place]);
        let a = face(0);
        let b = face(1);
        let c = face(2);
        which([(b, c), (a, c), (a, b)], |(one, other)| {
            one.beside(other).offers(combination, wild) | other.beside(one).offers(combination, wild)
        })
    }

    /// The Solo bonuses that a sheet has earned, spent or not.
    pub(crate) fn solo_bonuses(&self, sheet: &Sheet) -> usize {
        (self.facts.solo_bonuses)(sheet).min(self.edition.solo_bonus_boxes)
    }
}
