//! A game in progress.

use arrayvec::ArrayVec;
use tablenaut_core::{Chance, Seat, Seats, Viewer};

use crate::astra::Solo;
use crate::cards::{Combination, Letter};
use crate::desk::{Desk, Step, Task};
use crate::moves::Move;
use crate::piles::Piles;
use crate::sheet::{Rank, Sheet};
use crate::symbols::{Symbols, bits};
use crate::{MAX_PLAYERS, Moon};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) table: Table,
    /// The only secrets of the game: what each player has done since sheets were last shown.
    pub(crate) desks: ArrayVec<Desk, MAX_PLAYERS>,
}

/// What everyone can see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) turn: u32,
    pub(crate) stage: Stage,
    pub(crate) cards: Cards,
    /// Each combination on offer, once.
    pub(crate) offered: ArrayVec<Combination, 6>,
    /// For each letter, one of the adventure's mission cards.
    pub(crate) missions: [u8; 3],
    pub(crate) flipped: [bool; 3],
    /// The sheets as they were when everyone had last confirmed.
    pub(crate) shown: ArrayVec<Sheet, MAX_PLAYERS>,
    /// What the set-up or the incidents left each seat to do, as this stage began.
    pub(crate) assigned: [Option<Task>; MAX_PLAYERS],
    /// Who has yet to confirm.
    pub(crate) waiting: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// A choice before the first cards.
    SetUp,
    /// Phase 1 of a solo turn, while the draw waits for a choice.
    Draw,
    /// Phases 2 to 4, and phase 6 too unless claims must wait for the incidents.
    Write,
    /// What phase 5 leaves to choose, and phase 6. It repeats while claims cause new incidents.
    Claim,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cards {
    Piles(Piles),
    Solo(Solo),
}

impl Table {
    pub(crate) fn offer(&mut self, combinations: impl IntoIterator<Item = Combination>) {
        for combination in combinations {
            if !self.offered.contains(&combination) {
                self.offered.push(combination);
            }
        }
    }

    pub(crate) fn solo(&self) -> Option<&Solo> {
        if let Cards::Solo(solo) = &self.cards { Some(solo) } else { None }
    }

    pub(crate) fn mission(&self, letter: Letter) -> usize {
        usize::from(self.missions[letter as usize])
    }

    /// What a claim would earn now. Cards flip after the turn, so all who claim together are first.
    pub(crate) fn rank(&self, letter: Letter) -> Rank {
        if self.flipped[letter as usize] { Rank::Later } else { Rank::First }
    }
}

impl State {
    /// A seat's sheet as a viewer knows it.
    pub(crate) fn sheet(&self, seat: Seat, viewer: Viewer) -> &Sheet {
        if viewer == Some(seat) { &self.desks[seat.index()].sheet } else { &self.table.shown[seat.index()] }
    }

    /// Rivals who are still thinking start afresh, and those who have confirmed get a random turn.
    pub(crate) fn resampled(&self, game: &Moon, seat: Seat, chance: &mut impl Chance) -> State {
        let (table, mut world, mut moves) = (&self.table, self.clone(), Vec::new());
        for rival in game.seats().filter(|&rival| rival != seat && table.stage != Stage::Over) {
            let desk = &mut world.desks[rival.index()];
            let first_step = if table.stage == Stage::Write { Step::Pick } else { Step::Review };
            *desk = Desk::new(table.shown[rival.index()], first_step);
            desk.assign(game.adventure(), table.assigned[rival.index()]);
            while !table.waiting.has(rival) {
                moves.clear();
                game.list(table, desk, &mut moves);
                match moves[chance.pick(moves.len(), |n| game.text(moves[n]))] {
                    Move::Confirm => break,
                    mv => desk.play(game, table, mv),
                }
            }
        }
        world
    }

    pub(crate) fn audit(&self, game: &Moon) -> Result<(), String> {
        match &self.table.cards {
            Cards::Piles(piles) => piles.audit(&game.deck)?,
            Cards::Solo(solo) => solo.audit(&game.deck)?,
        }
        let printed: Symbols = game.names.symbols().map(|(symbol, _)| symbol).collect();
        for (seat, Desk { sheet, .. }) in self.desks.iter().enumerate() {
            let ascends =
                |zone| bits(zone).filter_map(|space| sheet.number(space)).is_sorted_by(|a, b| a < b);
            if !game.adventure().zones(sheet).into_iter().all(ascends) {
                return Err(format!("a zone of seat {seat} is out of order"));
            }
            let mut afresh = *sheet;
            afresh.rezone(&game.adventure().zones(sheet));
            if afresh != *sheet {
                return Err(format!("seat {seat} has a stale note of where numbers fit"));
            }
            let mut marked = sheet.circled.iter().chain(sheet.crossed.iter());
            if sheet.filled & !game.facts.spaces != 0 || marked.any(|symbol| !printed.has(symbol)) {
                return Err(format!("seat {seat} has marked something that is not on the sheet"));
            }
            if self.table.solo().is_some_and(|solo| solo.refused.len() > game.solo_bonuses(sheet)) {
                return Err("more Solo bonuses are spent than earned".into());
            }
        }
        Ok(())
    }
}
