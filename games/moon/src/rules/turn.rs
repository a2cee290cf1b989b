//! The steps around the players' private turns: the set-up, new cards, incidents and the end.

use arrayvec::ArrayVec;
use tablenaut_core::{Bag, Card, Chance, Log, Reach, Seat, Seats, Source};

use super::adventure::Cause;
use super::desk::{Desk, Step, Task};
use super::event_cards::Events;
use super::events::Event;
use super::game::Rules;
use super::moves::Move;
use super::piles::Piles;
use super::sheet::Sheet;
use super::solo::Solo;
use super::state::{Cards, Public, Stage, State};
use crate::pack::{Combination, Effect, Face, Letter, MISSIONS, missions};

/// What an adventure starts with.
#[derive(Clone, Copy)]
pub(crate) struct Deal {
    /// For each letter, a mission card, unless it is to be drawn.
    pub(crate) missions: [Option<usize>; 3],
    pub(crate) stock: Bag,
    /// The Event cards in the deck, as bits.
    pub(crate) events: u32,
}

impl Rules {
    pub(crate) fn start(&self, deal: Deal, chance: &mut impl Chance, log: &mut impl Log<Event>) -> State {
        let mut state = set_up(self, deal, chance);
        self.log_missions(&state.public, deal, log);
        if state.desks[0].task().is_none() {
            Play { rules: self, state: &mut state, chance, log }.begin_turn();
        }
        state
    }

    /// Gives a card of the solo hand to ASTRA, or refuses it. Returns what it showed.
    pub(crate) fn hand_over(&self, public: &mut Public, card: Card, to_astra: bool) -> Face {
        let face = self.face(public, card);
        if let Cards::Solo(solo) = &mut public.cards {
            solo.hand_over(card, to_astra.then(|| self.opponent.takes_as(face)));
        }
        face
    }

    /// Only a player alone gains or loses by which missions are drawn.
    #[inline]
    fn log_missions(&self, public: &Public, deal: Deal, log: &mut impl Log<Event>) {
        let to = if self.players == 1 { Seats::all(1) } else { Seats::NONE };
        for letter in Letter::ALL {
            let first = self.subject_of_mission(missions::first(letter));
            let among = (first..first + 2).filter(|_| deal.missions[letter as usize].is_none());
            log.dealt(self.subject_of_mission(public.mission(letter)), among, to);
        }
    }

    #[inline]
    pub(crate) fn play(
        &self,
        state: &mut State,
        seat: Seat,
        mv: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Event>,
    ) -> Reach {
        Play { rules: self, state, chance, log }.make(seat, mv)
    }
}

fn set_up(rules: &Rules, deal: Deal, chance: &mut impl Chance) -> State {
    let missions = Letter::ALL.map(|letter| {
        let first = missions::first(letter);
        let name = |n: usize| format!("mission-{}", MISSIONS[first + n]);
        let drawn = || first + chance.pick(Source::named("missions").numbered(first), 2, name);
        deal.missions[letter as usize].unwrap_or_else(drawn) as u8
    });
    let cards = match rules.players {
        1 => Cards::Solo(Solo::new(&rules.deck, deal.stock)),
        _ => Cards::Piles(Piles::new(deal.stock)),
    };
    let mut desk = Desk::new(Sheet::default(), Step::Review);
    let task = rules.adventure().set_up(&mut desk.sheet);
    desk.assign(rules.adventure(), task);
    let public = Public {
        turn: 0,
        stage: Stage::SetUp,
        cards,
        stock: deal.stock,
        events: Events::new(deal.events, deal.stock.len()),
        offered: ArrayVec::new(),
        missions,
        flipped: [false; 3],
        shown: rules.seats().map(|_| desk.sheet).collect(),
        assigned: [task; _],
        waiting: Seats::all(rules.players),
        resigned: Seats::NONE,
    };
    State { public, desks: rules.seats().map(|_| desk.clone()).collect() }
}

struct Play<'a, C, L> {
    rules: &'a Rules,
    state: &'a mut State,
    chance: &'a mut C,
    log: &'a mut L,
}

impl<C: Chance, L: Log<Event>> Play<'_, C, L> {
    fn make(&mut self, seat: Seat, mv: Move) -> Reach {
        let State { public, desks } = &mut *self.state;
        let solo = self.rules.players == 1;
        let ends_turn = matches!(mv, Move::Give(_) | Move::Refuse(_)) || mv == Move::Confirm && !solo;
        if !ends_turn {
            let desk = &mut desks[seat.index()];
            desk.play(self.rules, public, mv);
            // A solo player has nobody to wait for, so the last choice before a draw lets it go on.
            match (public.stage, solo && desk.task().is_none()) {
                (Stage::SetUp, true) => self.end_stage(None),
                (Stage::Draw, true) => self.draw(),
                _ => return Reach::Private,
            }
            return Reach::Final;
        }
        public.waiting.remove(seat);
        if !public.waiting.is_empty() {
            self.log.announce(|| Event::Ready { seat });
            return Reach::Sealed;
        }
        self.end_stage(Some(mv));
        Reach::Final
    }

    fn end_stage(&mut self, last_move: Option<Move>) {
        let eventful = self.incidents();
        self.show_sheets();
        if let Some(mv @ (Move::Give(card) | Move::Refuse(card))) = last_move {
            let to_astra = mv == Move::Give(card);
            let card = self.rules.hand_over(&mut self.state.public, card, to_astra);
            self.log.announce(|| if to_astra { Event::Gave { card } } else { Event::Refused { card } });
        }
        let Play { rules, state: State { public, desks }, .. } = self;
        if rules.claims_wait(public) || public.stage == Stage::Claim && eventful {
            for (seat, desk) in rules.seats().zip(desks) {
                desk.assign(rules.adventure(), public.assigned[seat.index()]);
                if desk.task().is_some() || rules.claimable(public, &desk.sheet).next().is_some() {
                    public.waiting.add(seat);
                }
            }
            if !public.waiting.is_empty() {
                public.stage = Stage::Claim;
                return;
            }
        }
        for (letter, flipped) in public.flipped.iter_mut().enumerate() {
            *flipped |= public.shown.iter().any(|sheet| sheet.missions[letter].is_some());
        }
        if rules.endings(public).next().is_none() {
            return self.begin_turn();
        }
        public.stage = Stage::Over;
        self.log.announce(|| Event::Over { result: rules.result(public) });
    }

    /// Phase 5. Nobody has seen the others' marks, so all who reached a prize this turn have won it.
    /// Returns whether anybody has.
    fn incidents(&mut self) -> bool {
        let State { public, desks } = &mut *self.state;
        let prizes = self.rules.facts.prizes;
        let new = desks
            .iter()
            .zip(&public.shown)
            .map(|(now, was)| now.sheet.circled.of(prizes) & !was.circled.of(prizes));
        let won = new.fold(0, |all, won| all | won);
        for (desk, assigned) in desks.iter_mut().zip(&mut public.assigned) {
            let concerned = won != 0 || desk.erred;
            *assigned = concerned
                .then(|| self.rules.adventure().incidents(&mut desk.sheet, prizes, won, desk.erred))
                .flatten();
        }
        won != 0
    }

    fn show_sheets(&mut self) {
        let Play { rules, state: State { public, desks }, .. } = self;
        for (seat, desk) in rules.seats().zip(desks) {
            let shown = &public.shown[seat.index()];
            if *shown != desk.sheet {
                self.log.announce(|| Event::marked(rules, public, seat, desk, shown));
            }
            public.shown[seat.index()] = desk.sheet;
            desk.clear(Step::Review);
        }
        rules.adventure().sheets_shown(self.state);
    }

    /// Phase 1.
    fn begin_turn(&mut self) {
        self.rules.adventure().begin_turn(self.state);
        let Play { rules, state: State { public, desks }, .. } = self;
        let deck = &rules.deck;
        public.turn += 1;
        public.stage = Stage::Write;
        public.waiting = Seats::all(rules.players);
        desks.iter_mut().for_each(|desk| desk.step = Step::Pick);
        public.offered.clear();
        public.assigned = [None; _];

        let reshuffled = match &mut public.cards {
            Cards::Piles(piles) => {
                let reshuffled = piles.flip(deck, self.chance);
                for pile in &piles.piles {
                    self.log.dealt(deck.kinds.index(pile.number), std::iter::empty(), Seats::NONE);
                }
                reshuffled
            }
            Cards::Solo(solo) => {
                solo.effects.clear();
                solo.must_reshuffle(deck)
            }
        };

        let event = public.events.turn_up(&rules.events, public.turn, self.chance).map(|n| &rules.events[n]);
        let offered = rules.pile_offers(public);
        offered.iter().for_each(|&face| public.offer(face));
        self.log.announce(|| Event::Turn { turn: public.turn, reshuffled, offered: offered.to_vec() });
        if let Some(event) = event {
            self.log.announce(|| Event::TurnedUp { event: event.id.clone() });
            if let Effect::Flip(letter) = event.effect {
                public.flipped[letter as usize] = true;
            }
        }
        self.draw();
    }

    /// Fills the solo hand. An Effect card is resolved before it is replaced, so its choice stops the draw.
    fn draw(&mut self) {
        let Play { rules, state: State { public, desks }, .. } = self;
        let deck = &rules.deck;
        let Cards::Solo(solo) = &mut public.cards else { return };
        let desk = &mut desks[0];
        while !solo.hand.is_full() {
            let effect = solo.draw(deck, self.chance);
            if let (None, Some(&card)) = (effect, solo.hand.last()) {
                self.log.dealt(deck.kinds.index(card), solo.alike(deck, card), Seats::only(Seat(0)));
            }
            match (effect, &solo.hand[..]) {
                (Some(effect), _) => {
                    self.log.announce(|| Event::Effect { letter: effect.letter, flips: effect.flips });
                    public.flipped[effect.letter as usize] |= effect.flips;
                    if rules.facts.effects.contains(&effect.letter) {
                        desk.owe(Task::Astra);
                    }
                    rules.adventure().react(desk, Cause::Effect(effect));
                }
                (None, &[first]) if rules.facts.astra_moves => {
                    let face = public.events.shown(deck.face(first), public.turn);
                    let action = rules.opponent.takes_as(face);
                    rules
                        .adventure()
                        .react(desk, Cause::AstraMoves(Combination { number: face.number, action }));
                }
                (None, _) => continue,
            }
            desk.settle(rules.adventure());
            if desk.task().is_some() {
                public.stage = Stage::Draw;
                return;
            }
        }
        let face = |place: usize| public.events.shown(deck.face(solo.hand[place]), public.turn);
        let hand = [face(0), face(1), face(2)];
        public.offer_hand(hand);
        public.stage = Stage::Write;
    }
}
