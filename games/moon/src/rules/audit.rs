//! Checking a state, and imagining the rivals' secret turns.

use tablenaut_core::{Chance, Seat, Source};

use super::bitset::bits;
use super::desk::{Desk, Step};
use super::game::Rules;
use super::moves::Move;
use super::state::{Cards, Public, Stage, State};
use super::symbols::Symbols;

impl Rules {
    /// A seat's desk as this stage began.
    pub(crate) fn fresh_desk(&self, public: &Public, seat: Seat) -> Desk {
        let first_step = if public.stage == Stage::Write { Step::Pick } else { Step::Review };
        let mut desk = Desk::new(public.shown[seat.index()], first_step);
        desk.assign(self.adventure(), public.assigned[seat.index()]);
        desk
    }
}

impl State {
    /// Rivals who are still thinking start afresh, and those who have confirmed get a random turn.
    pub(crate) fn resample(&mut self, rules: &Rules, seat: Seat, chance: &mut impl Chance) {
        let State { public, desks } = self;
        let mut moves = Vec::new();
        for rival in rules.seats().filter(|&rival| rival != seat && public.stage != Stage::Over) {
            let desk = &mut desks[rival.index()];
            *desk = rules.fresh_desk(public, rival);
            while !public.waiting.has(rival) {
                moves.clear();
                rules.list(public, desk, &mut moves);
                match moves[chance.pick(Source::IMAGINED, moves.len(), |n| rules.moves.text(moves[n]))] {
                    Move::Confirm => break,
                    mv => desk.play(rules, public, mv),
                }
            }
        }
    }

    pub(crate) fn audit(&self, rules: &Rules) -> Result<(), String> {
        match &self.public.cards {
            Cards::Piles(piles) => piles.audit(&rules.deck, self.public.stock)?,
            Cards::Solo(solo) => solo.audit(&rules.deck, self.public.stock)?,
        }
        let printed: Symbols = rules.names.symbols().map(|(symbol, _)| symbol).collect();
        for (seat, Desk { sheet, .. }) in self.desks.iter().enumerate() {
            let ascends =
                |zone| bits(zone).filter_map(|space| sheet.number(space)).is_sorted_by(|a, b| a < b);
            if !rules.adventure().zones(sheet).into_iter().all(ascends) {
                return Err(format!("a zone of seat {seat} is out of order"));
            }
            let mut afresh = *sheet;
            afresh.rezone(&rules.adventure().zones(sheet));
            if afresh != *sheet {
                return Err(format!("seat {seat} has a stale note of where numbers fit"));
            }
            let mut marked = sheet.circled.iter().chain(sheet.crossed.iter());
            if sheet.filled & !rules.facts.spaces != 0 || marked.any(|symbol| !printed.has(symbol)) {
                return Err(format!("seat {seat} has marked something that is not on the sheet"));
            }
            if self.public.solo().is_some_and(|solo| solo.refused.len() > rules.solo_bonuses(sheet)) {
                return Err("more Solo bonuses are spent than earned".into());
            }
        }
        Ok(())
    }
}
