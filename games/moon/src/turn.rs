//! What the table does around the players' private turns: cards, incidents and the end.

use arrayvec::ArrayVec;
use tablenaut_core::{Card, Chance, Log, Reach, Seat, Seats};

use crate::Moon;
use crate::adventure::Mission;
use crate::astra::Solo;
use crate::cards::Letter;
use crate::desk::{Desk, Step, Task};
use crate::moves::Move;
use crate::piles::Piles;
use crate::sheet::Sheet;
use crate::state::{Cards, Stage, State, Table};
use crate::story::Event;

pub(crate) fn set_up(game: &Moon, chance: &mut impl Chance) -> State {
    let missions = Letter::ALL.map(|letter| {
        let first = 2 * letter as usize;
        let drawn = || first + chance.pick(2, |n| format!("mission-{}", Mission::CARDS[first + n]));
        game.chosen_missions[letter as usize].unwrap_or_else(drawn) as u8
    });
    let cards = match game.players {
        1 => Cards::Solo(Solo::new(&game.deck)),
        _ => Cards::Piles(Piles::deal(&game.deck, chance)),
    };
    let table = Table {
        turn: 0,
        stage: Stage::Write,
        cards,
        offered: ArrayVec::new(),
        missions,
        flipped: [false; 3],
        shown: game.seats().map(|_| Sheet::default()).collect(),
        waiting: Seats::NONE,
    };
    State { table, desks: game.seats().map(|_| Desk::new(Sheet::default(), Step::Pick)).collect() }
}

pub(crate) struct Play<'a, C, L> {
    pub(crate) game: &'a Moon,
    pub(crate) state: &'a mut State,
    pub(crate) chance: &'a mut C,
    pub(crate) log: &'a mut L,
}

impl<C: Chance, L: Log<Event>> Play<'_, C, L> {
    pub(crate) fn make(&mut self, seat: Seat, mv: Move) -> Reach {
        if !matches!(mv, Move::Confirm | Move::Give(_) | Move::Refuse(_)) {
            let desk = &mut self.state.desks[seat.index()];
            desk.play(self.game, &self.state.table, mv);
            if self.state.table.stage != Stage::Draw || desk.task().is_some() {
                return Reach::Private;
            }
            self.draw();
            return Reach::Final;
        }
        let table = &mut self.state.table;
        table.waiting = table.waiting.without(seat);
        if !table.waiting.is_empty() {
            self.log.announce(|| Event::Ready { seat });
            return Reach::Sealed;
        }
        self.incidents();
        self.show_sheets();
        if let Move::Give(card) | Move::Refuse(card) = mv {
            self.part_with(card, mv == Move::Give(card));
        }
        self.end_stage();
        Reach::Final
    }

    fn part_with(&mut self, card: Card, to_astra: bool) {
        if let Cards::Solo(solo) = &mut self.state.table.cards {
            solo.part_with(&self.game.deck, card, to_astra);
        }
        let card = self.game.deck.face(card);
        self.log.announce(|| if to_astra { Event::Gave { card } } else { Event::Refused { card } });
    }

    fn end_stage(&mut self) {
        let (game, table) = (self.game, &mut self.state.table);
        if game.claims_wait(table) {
            let can_claim = |seat: &Seat| game.claimable(table, &table.shown[seat.index()]).next().is_some();
            table.waiting = game.seats().filter(can_claim).collect();
            if !table.waiting.is_empty() {
                table.stage = Stage::Claim;
                return;
            }
        }
        for (letter, flipped) in table.flipped.iter_mut().enumerate() {
            *flipped |= table.shown.iter().any(|sheet| sheet.missions[letter].is_some());
        }
        if game.endings(table).next().is_none() {
            return self.begin_turn();
        }
        table.stage = Stage::Over;
        self.log.announce(|| Event::Over { result: game.result(table) });
    }

    /// Phase 5. Nobody has seen the others' marks, so all who reached a prize this turn have won it.
    fn incidents(&mut self) {
        let (State { table, desks }, prizes) = (&mut *self.state, self.game.facts.prizes);
        let new = desks
            .iter()
            .zip(&table.shown)
            .map(|(now, was)| now.sheet.circled.of(prizes) & !was.circled.of(prizes));
        let won = new.fold(0, |all, won| all | won);
        if won != 0 {
            desks.iter_mut().for_each(|desk| self.game.adventure().prizes_won(&mut desk.sheet, won));
        }
    }

    fn show_sheets(&mut self) {
        let (game, State { table, desks }) = (self.game, &mut *self.state);
        for (seat, desk) in game.seats().zip(desks) {
            let shown = &table.shown[seat.index()];
            if *shown != desk.sheet {
                self.log.announce(|| Event::marked(game, table, seat, desk, shown));
                table.shown[seat.index()] = desk.sheet;
            }
            desk.clear(Step::Review);
        }
    }

    /// Phase 1.
    pub(crate) fn begin_turn(&mut self) {
        let (game, deck, State { table, desks }) = (self.game, &self.game.deck, &mut *self.state);
        (table.turn, table.stage, table.waiting) = (table.turn + 1, Stage::Write, Seats::all(game.players));
        desks.iter_mut().for_each(|desk| desk.step = Step::Pick);
        table.offered.clear();
        let reshuffled = match &mut table.cards {
            Cards::Piles(piles) => {
                let reshuffled = piles.flip(deck, self.chance);
                let piles = piles.piles;
                table.offer(piles.iter().filter_map(|pile| Some(deck.combine(pile.number, pile.action?))));
                reshuffled
            }
            Cards::Solo(solo) => {
                solo.effects.clear();
                solo.must_reshuffle()
            }
        };
        self.log.announce(|| Event::Turn { turn: table.turn, reshuffled, offered: table.offered.to_vec() });
        self.draw();
    }

    /// Fills the solo hand. An Effect card is resolved before it is replaced, so its choice stops the draw.
    fn draw(&mut self) {
        let (game, deck, State { table, desks }) = (self.game, &self.game.deck, &mut *self.state);
        let (Cards::Solo(solo), desk) = (&mut table.cards, &mut desks[0]) else { return };
        while !solo.hand.is_full() {
            let Some(effect) = solo.draw(deck, self.chance) else { continue };
            self.log.announce(|| Event::Effect { letter: effect.letter, flips: effect.flips });
            table.flipped[effect.letter as usize] |= effect.flips;
            if game.facts.effects.contains(&effect.letter) {
                desk.owe(Task::Astra);
            }
            desk.settle(game.adventure());
            if desk.task().is_some() {
                table.stage = Stage::Draw;
                return;
            }
        }
        let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
        let combinations = pairs.map(|(number, action)| deck.combine(solo.hand[number], solo.hand[action]));
        table.offer(combinations);
        table.stage = Stage::Write;
    }
}
