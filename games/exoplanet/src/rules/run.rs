//! Going through a card's sentences, one step at a time.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Card, Chance, Log, Seat};
use tablenaut_effects::{Cursor, Facts, Next};

use super::crew::Member;
use super::events::Event;
use super::game::Exoplanet;
use super::moves::Target;
use super::play::Play;
use super::state::{Pending, State, Step};
use crate::pack::{Count, Effect, MOST, Resource, Script, Spot, Task, Token, Trigger, Words};

/// A card that is being carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Run {
    pub(crate) origin: Origin,
    pub(crate) trigger: Option<Trigger>,
    pub(crate) user: Member,
    pub(crate) target: Target,
    pub(crate) cursor: Cursor,
    /// The Loss tokens of a step: which and where, how many have had their turn, and how many there are.
    pub(crate) tokens: Option<(Resource, Spot, u8, u8)>,
    /// How many Events its user is to put in order once it is over.
    pub(crate) foreseen: u8,
}

/// A card, by its deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Origin {
    Player(Card),
    Character(Card),
    Event(Card),
}

impl Origin {
    #[inline]
    pub(crate) fn effect(self, game: &Exoplanet) -> &Effect {
        match self {
            Origin::Player(card) => game.cards.player.effect(card),
            Origin::Character(card) => game.cards.characters.effect(card),
            Origin::Event(card) => game.cards.events.effect(card),
        }
    }

    pub(crate) fn name(self, game: &Exoplanet) -> &str {
        match self {
            Origin::Player(card) => game.cards.player.name(card),
            Origin::Character(card) => game.cards.characters.name(card),
            Origin::Event(card) => game.cards.events.name(card),
        }
    }
}

impl Run {
    #[inline]
    pub(super) fn new(origin: Origin, user: Member, target: Target) -> Run {
        Run { origin, trigger: None, user, target, cursor: Cursor::default(), tokens: None, foreseen: 0 }
    }

    #[inline]
    pub(crate) fn script(self, game: &Exoplanet) -> &Script {
        self.origin.effect(game).script(self.trigger)
    }

    /// Whether it is the Event that has just been revealed.
    #[inline]
    pub(crate) fn is_event(self) -> bool {
        matches!(self.origin, Origin::Event(_)) && self.trigger.is_none()
    }
}

/// The colony, as a member's card sees it. To a sentence, each member is a seat.
#[derive(Clone, Copy)]
pub(crate) struct Outlook<'a> {
    pub(crate) game: &'a Exoplanet,
    pub(crate) state: &'a State,
    pub(crate) user: Member,
}

impl Facts<Words> for Outlook<'_> {
    #[inline]
    fn user(&self) -> Seat {
        Seat(self.user.0)
    }

    #[inline]
    fn players(&self) -> usize {
        self.game.variants.crew
    }

    fn count(&self, count: Count, seat: Seat) -> u16 {
        let Outlook { game, state, .. } = *self;
        let colours =
            state.base.sites().filter_map(|site| game.cards.player[state.base[site].card?].colour());
        match count {
            Count::Cards => state[Member(seat.0)].hand.size().into(),
            Count::Issues => state[Member(seat.0)].issues.len() as u16,
            Count::Modules(wanted) => {
                colours.filter(|&colour| wanted.is_none_or(|it| it == colour)).count() as u16
            }
            Count::Malfunctions => Token::ALL.iter().map(|&token| u16::from(state.base.count(token))).sum(),
            Count::Members => game.variants.crew as u16,
            Count::Condition(condition) => game.planet.conditions[condition as usize] as u16,
            Count::LevelFrom(level) => (state.level() >= level).into(),
            Count::SupplyUpTo(resource, most) => (state.supply[resource] as u8 <= most).into(),
        }
    }
}

/// A task's amount, as far as any step goes.
#[inline]
pub(crate) fn amount_of(task: &Task) -> u8 {
    task.amount.min(MOST.into()) as u8
}

/// The steps of an Event that the current player would meet now, by one option of its choice.
#[inline]
pub(crate) fn incidents<'a>(
    game: &'a Exoplanet,
    state: &'a State,
    event: Card,
    option: u8,
) -> impl Iterator<Item = Task<'a>> {
    game.cards.events.effect(event).main.preview(Outlook { game, state, user: state.current }, option)
}

impl<C: Chance, L: Log<Event>> Play<'_, C, L> {
    /// Carries out a card until it is over or asks for a choice. The state gets it back only then, which is faster.
    #[inline(always)]
    pub(super) fn advance(&mut self, mut run: Run) {
        let game = self.game;
        let script = run.script(game);
        while !self.state.is_asking() {
            // A used card lies in the discard pile until its steps are done, where one of them may look.
            if run.is_event() {
                self.reshuffle();
            }
            if let Some((resource, spot, tried, count)) = run.tokens {
                run.tokens = (tried + 1 < count).then_some((resource, spot, tried + 1, count));
                self.lose(resource, spot);
            } else {
                match run.cursor.next(script, &Outlook { game, state: self.state, user: run.user }) {
                    Next::Do(task) => {
                        let done = self.perform(&mut run, &task);
                        run.cursor.did(done.into());
                    }
                    Next::Choose => self.state.pending = Pending::Choose(run.user),
                    Next::End => return self.conclude(run),
                }
            }
            if matches!(self.state.step, Step::Over(_)) {
                return;
            }
        }
        self.state.run = Some(run);
    }

    #[inline]
    fn conclude(&mut self, run: Run) {
        self.state.run = None;
        match (run.origin, run.trigger) {
            (_, Some(trigger)) => self.next_in_line(trigger),
            (Origin::Event(card), None) => self.put_away(card),
            _ => {}
        }
        if run.foreseen > 0 {
            self.ask_order(run.user, 0, run.foreseen);
        }
    }

    pub(super) fn choose(&mut self, option: u8) {
        let Some(run) = &mut self.state.run else { return };
        let script = run.script(self.game);
        run.cursor.choose(script, option);
        let Run { user: member, origin, .. } = *run;
        self.state.pending = Pending::Nothing;
        self.log.announce(|| Event::Chose {
            member,
            name: origin.name(self.game).into(),
            option: script.option(option).into(),
        });
    }

    /// Sets off the current player's character, and then their Health Issues in the order of the pack.
    #[inline]
    pub(super) fn trigger(&mut self, trigger: Trigger) {
        let cards = &self.game.cards;
        if !cards.has_triggers {
            return;
        }
        let actor = *self.state.actor();
        let listening = cards
            .events
            .kinds
            .each(actor.issues)
            .filter(|&issue| cards.events.effect(issue).on(trigger).is_some());
        self.state.queue = listening.collect::<Bag>();
        if !actor.health.no_ability && cards.characters.effect(actor.character).on(trigger).is_some() {
            self.set_off(Origin::Character(actor.character), trigger);
        } else {
            self.next_in_line(trigger);
        }
    }

    fn next_in_line(&mut self, trigger: Trigger) {
        if let Some(issue) = self.game.cards.events.kinds.first(self.state.queue) {
            self.state.queue.remove(issue);
            self.set_off(Origin::Event(issue), trigger);
        }
    }

    fn set_off(&mut self, origin: Origin, trigger: Trigger) {
        let member = self.state.current;
        self.log.announce(|| Event::Triggered { member, name: origin.name(self.game).into() });
        self.state.run = Some(Run { trigger: Some(trigger), ..Run::new(origin, member, Target::Nothing) });
    }
}
