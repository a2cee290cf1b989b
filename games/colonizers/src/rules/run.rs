//! Going through a card's sentences, and stopping where they ask for a choice.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Card, Chance, Log, Reach, Seat, Seats};
use tablenaut_effects::{Cursor, Facts, Next};

use super::events::{Event, Income};
use super::game::Position;
use super::moves::Target;
use super::play::{Phase, Play};
use super::state::{Stage, Status};
use crate::pack::cards::Cards;
use crate::pack::effects::{Count, Deed, Script, Trigger, Words};

/// A card that is being carried out.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Run {
    pub(crate) card: Card,
    pub(crate) user: Seat,
    pub(crate) cue: Cue,
    pub(crate) cursor: Cursor,
    /// Who must discard, and how many more cards. Without that, a run that waits does so for its user's choice.
    pub(crate) discard: Option<(Seat, u8)>,
}

/// What set a card off.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Cue {
    /// The Event and its Backup Plans lie nowhere until it is over. `aimed` is the seat that it was played on.
    Event {
        negations: Bag,
        target: Target,
        aimed: Option<Seat>,
    },
    Grown,
    /// With the user's other Growth cards that have the trigger, and are yet to come.
    Trigger(Trigger, Bag),
}

impl Run {
    pub(super) fn new(card: Card, user: Seat, cue: Cue) -> Run {
        Run { card, user, cue, cursor: Cursor::default(), discard: None }
    }

    pub(crate) fn trigger(self) -> Option<Trigger> {
        if let Cue::Trigger(trigger, _) = self.cue { Some(trigger) } else { None }
    }

    pub(crate) fn script(self, cards: &Cards) -> &Script {
        cards[self.card].effect.script(self.trigger())
    }

    pub(crate) fn chooser(self) -> Seat {
        self.discard.map_or(self.user, |(seat, _)| seat)
    }

    pub(crate) fn target(self) -> Target {
        if let Cue::Event { target, .. } = self.cue { target } else { Target::Nothing }
    }

    pub(crate) fn outlook(self, position: Position<'_>) -> Outlook<'_> {
        let aimed = if let Cue::Event { aimed, .. } = self.cue { aimed } else { None };
        Outlook { position, user: self.user, aimed, unplayed: 0 }
    }

    /// What its points are counted as.
    pub(super) fn source(self) -> Income {
        match self.cue {
            Cue::Event { .. } => Income::Events,
            Cue::Grown | Cue::Trigger(Trigger::Once, _) => Income::Discoveries,
            Cue::Trigger(..) => Income::Colonies,
        }
    }

    pub(super) fn next_phase(self) -> Phase {
        match self.trigger() {
            None | Some(Trigger::Once) => Phase::Event,
            Some(Trigger::TurnStart) => Phase::Trade,
            Some(Trigger::Launch | Trigger::Settle) => Phase::Settlement,
        }
    }
}

/// The table, as a card sees it.
#[derive(Clone, Copy)]
pub(crate) struct Outlook<'a> {
    position: Position<'a>,
    user: Seat,
    aimed: Option<Seat>,
    /// 1 while the card is still in its user's hand.
    unplayed: usize,
}

impl Facts<Words> for Outlook<'_> {
    fn user(&self) -> Seat {
        self.user
    }

    fn players(&self) -> usize {
        self.position.game.players
    }

    fn count(&self, count: Count, seat: Seat) -> u16 {
        let state = self.position.state;
        let number = match count {
            Count::Colonies(None) => state.colonies_of(seat).count(),
            Count::Colonies(Some(id)) => self.position.colonies_with(seat, id),
            Count::Missions => state.stacks_of(seat).filter(|stack| !stack.is_colony()).count(),
            Count::Cards => state.hands.size(seat) - if seat == self.user { self.unplayed } else { 0 },
            Count::Points => state.points[seat].total().clamp(0, u16::MAX.into()) as usize,
            Count::ColoniesInPlay => state.colonies(),
            Count::Rivals => self.players() - 1,
        };
        number as u16
    }

    fn aimed(&self) -> Option<Seat> {
        self.aimed
    }

    fn leaders(&self) -> Seats {
        Seats::all(self.players()).best_by(|seat| self.position.state.points[seat].total())
    }
}

impl<'a> Position<'a> {
    /// For a card that the current player holds and would play on a target, or has just played on it.
    pub(crate) fn outlook_on(self, target: Target) -> Outlook<'a> {
        let unplayed = matches!(self.state.stage, Stage::Trade | Stage::Event).into();
        Outlook { position: self, user: self.state.current, aimed: self.state.victim(target), unplayed }
    }

    /// Whether the current player could pay a card's cost, with `spent` cards fewer in the hand.
    #[inline]
    pub(crate) fn can_pay(self, card: Card, spent: usize) -> bool {
        let seat = self.state.current;
        match self.cards[card].effect.cost {
            None => true,
            Some((Deed::Lose, points)) => self.state.points[seat].total() >= points.into(),
            Some((_, cards)) => self.state.hands.size(seat) >= spent + usize::from(cards),
        }
    }
}

impl<C: Chance, L: Log<Event>> Play<'_, C, L> {
    /// Carries a card on, and then the turn.
    pub(super) fn resume(&mut self, run: Run) {
        match self.carry_out(run) {
            Some(stage) => self.state.stage = stage,
            None => self.run_from(run.next_phase()),
        }
    }

    /// Sets off a seat's Growth cards, in the order of the pack. Returns where play waits, if it does.
    #[inline]
    pub(super) fn trigger(&mut self, seat: Seat, trigger: Trigger) -> Option<Stage> {
        let listening = self.cards.triggered[trigger as usize];
        if listening.cards().is_empty() {
            return None;
        }
        let growth = self.state.stacks_of(seat).filter_map(|stack| match stack.status {
            Status::Colony { growth } => growth.filter(|&card| listening.has(card)),
            Status::Mission { .. } => None,
        });
        let first = self.next_in_line(seat, trigger, growth.collect())?;
        self.carry_out(first)
    }

    fn next_in_line(&mut self, seat: Seat, trigger: Trigger, mut waiting: Bag) -> Option<Run> {
        let card = self.cards.first(waiting)?;
        waiting.remove(card);
        self.log.announce(|| Event::Triggered { seat, card: self.cards.id(card) });
        Some(Run::new(card, seat, Cue::Trigger(trigger, waiting)))
    }

    /// Returns where play waits, if it does.
    fn carry_out(&mut self, mut run: Run) -> Option<Stage> {
        self.has_run_a_card = true;
        loop {
            if let Some((seat, left)) = run.discard {
                let hand = self.state.hands.of(seat);
                if (1..hand.len()).contains(&left.into()) {
                    return Some(Stage::Run(run));
                }
                run.cursor.did(self.discard_openly(seat, if left > 0 { hand } else { Bag::EMPTY }));
                run.discard = None;
            }
            let outlook = run.outlook(self.game.at(self.state));
            match run.cursor.next(run.script(self.cards), &outlook) {
                Next::Do(task) => self.perform(&mut run, task),
                Next::Choose => return Some(Stage::Run(run)),
                Next::End => run = self.put_away(run)?,
            }
        }
    }

    /// Ends a run, and returns the one that follows it.
    pub(super) fn put_away(&mut self, Run { card, user, cue, .. }: Run) -> Option<Run> {
        match cue {
            // Only now, so that an Event is not part of a reshuffle that it causes.
            Cue::Event { negations, .. } => self.discard(self.cards.sum(negations, Bag::of(card))),
            Cue::Trigger(trigger, waiting) => return self.next_in_line(user, trigger, waiting),
            Cue::Grown if self.position().would_discover(card) => {
                self.state.discovered.add(card);
                return Some(Run::new(card, user, Cue::Trigger(Trigger::Once, Bag::EMPTY)));
            }
            Cue::Grown => {}
        }
        None
    }

    pub(super) fn choose(&mut self, mut run: Run, option: u8) -> Reach {
        let script = run.script(self.cards);
        self.log.announce(|| Event::Chose {
            seat: run.user,
            card: self.cards.id(run.card),
            option: script.option(option).into(),
        });
        run.cursor.choose(script, option);
        self.resume(run);
        Reach::Final
    }

    pub(super) fn discard_for(&mut self, mut run: Run, card: Card) -> Reach {
        run.cursor.did(self.discard_openly(run.chooser(), Bag::of(card)));
        run.discard = run.discard.map(|(seat, left)| (seat, left - 1));
        self.resume(run);
        Reach::Final
    }

    fn discard_openly(&mut self, seat: Seat, cards: Bag) -> usize {
        if !cards.is_empty() {
            self.discard_from_hand(seat, cards);
            self.log.announce(|| Event::Discarded { seat, cards: self.cards.ids(cards) });
        }
        cards.len()
    }
}
