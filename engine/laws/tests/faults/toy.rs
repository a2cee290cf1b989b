//! A game just big enough to break every law: draw in secret, then bid a card, and the higher bid wins.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use tablenaut_bots::{Situation, Strategy};
use tablenaut_core::{
    Audience, Bag, Card, Chance, Describe, Dice, Due, Game, Hands, Info, Kinds, Log, Notation, Observe,
    Outcome, Pile, Reach, Seat, Seats, Source, Viewer, Vocabulary,
};
use tablenaut_packs::{Faults, FromPack, TableSpec, Terms};
use ts_rs::TS;

#[derive(Clone, Copy)]
pub(crate) enum Fault {
    None,
    LeakyView,
    LeakyEvent,
    LeakyExplanation,
    CopyingResample,
    ResampleKeepsChoices,
    LostCard,
    MissingExplanation,
    MissingLabel,
    RepeatedMove,
    GarbledText,
    UndoableDraw,
    VisibleChoice,
    OrderedChoices,
    DependentChoice,
    AmbiguousChance,
    SharedSource,
    Stuck,
    Endless,
    Panic,
    ResignedWinner,
    LostCardInOldRules,
    OnlyPeopleConfirm,
    LeakyMoveForPeople,
    MoveForPeopleAndBots,
}

/// `FAULT` is a [`Fault`] as a number: the laws take a game as a type.
pub(crate) struct Toy<const FAULT: u8> {
    players: usize,
    rules: u32,
    kinds: Kinds,
    moves: Notation<Move>,
}

const DRAWS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct State {
    hands: Hands<4>,
    deck: Pile,
    draws: usize,
    /// Secret until the end.
    chosen: [Option<Card>; 4],
    confirmed: Seats,
    resigned: Seats,
    /// A secret that only faults write to.
    favourite: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Move {
    Draw,
    Confirm,
    Choose(Card),
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub(crate) struct View {
    hands: Vec<Vec<String>>,
    chosen: Vec<Option<String>>,
}

impl<const FAULT: u8> Toy<FAULT> {
    fn has(&self, fault: Fault) -> bool {
        FAULT == fault as u8
    }

    fn is_drawing(&self, state: &State) -> bool {
        state.draws < DRAWS * self.players
    }

    fn id(&self, card: Card) -> String {
        self.kinds.id(card).to_string()
    }

    fn draw(
        &self,
        state: &mut State,
        seat: Seat,
        chance: &mut impl Chance,
        log: &mut impl Log<String>,
    ) -> Reach {
        if self.has(Fault::Endless) {
            return Reach::Final;
        }
        let card =
            state.deck.draw(Source::DECK, &self.kinds, chance).expect("the deck outlasts the game").card;
        if self.has(Fault::AmbiguousChance) && chance.pick(Source::named("coin"), 2, |_| "coin") == 1 {
            state.favourite = Some(seat);
        }
        if self.has(Fault::SharedSource) {
            chance.draw(Source::DECK, &mut state.hands.of(seat), &self.kinds);
        }
        let loses_one = self.has(Fault::LostCard) || self.has(Fault::LostCardInOldRules) && self.rules == 1;
        if !(loses_one && state.draws == 2) {
            state.hands.add(seat, card, Audience::NOBODY);
        }
        state.draws += 1;
        log.tell(if self.has(Fault::LeakyEvent) { Audience::EVERYONE } else { Audience::only(seat) }, || {
            self.id(card)
        });
        if self.has(Fault::UndoableDraw) { Reach::Public } else { Reach::Final }
    }
}

impl<const FAULT: u8> Game for Toy<FAULT> {
    const INFO: Info = Info {
        id: "toy",
        name: "Toy",
        min_players: 2,
        max_players: 4,
        cooperative: false,
        rules: 2,
        options: &[],
    };

    type State = State;
    type Move = Move;
    type Event = String;

    fn players(&self) -> usize {
        self.players
    }

    fn notation(&self) -> &Notation<Move> {
        &self.moves
    }

    fn start(&self, _: &mut impl Chance, _: &mut impl Log<String>) -> State {
        State { deck: Pile::shuffled(self.kinds.all()), ..State::default() }
    }

    fn due(&self, state: &State) -> Due {
        if self.is_drawing(state) {
            return Due::only(Seat((state.draws % self.players) as u8));
        }
        Due { must: self.seats().except(state.confirmed), ..Due::default() }
    }

    fn list_moves(&self, state: &State, seat: Seat, out: &mut Vec<Move>) {
        if self.is_drawing(state) {
            out.extend(vec![Move::Draw; 1 + usize::from(self.has(Fault::RepeatedMove))]);
        } else if state.chosen[seat.index()].is_none() {
            let open = if self.has(Fault::DependentChoice) && state.confirmed.is_empty() { 1 } else { DRAWS };
            out.extend(self.kinds.distinct(state.hands.of(seat)).take(open).map(Move::Choose));
        } else if !self.has(Fault::Stuck) && !self.has(Fault::OnlyPeopleConfirm) {
            out.push(Move::Confirm);
        }
    }

    /// A person may choose again, any number of times.
    fn list_moves_for_people(&self, state: &State, seat: Seat, out: &mut Vec<Move>) {
        let hidden = self.has(Fault::LeakyMoveForPeople) && state.deck.cards().has(self.kinds.cards()[0]);
        if state.chosen[seat.index()].is_none() || hidden || self.has(Fault::Stuck) {
            return;
        }
        out.extend(self.kinds.distinct(state.hands.of(seat)).map(Move::Choose));
        if self.has(Fault::OnlyPeopleConfirm) || self.has(Fault::MoveForPeopleAndBots) {
            out.push(Move::Confirm);
        }
    }

    fn play(
        &self,
        state: &mut State,
        seat: Seat,
        mv: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<String>,
    ) -> Reach {
        match mv {
            Move::Draw => self.draw(state, seat, chance, log),
            Move::Choose(card) => {
                state.chosen[seat.index()] = Some(card);
                if self.has(Fault::OrderedChoices) {
                    state.favourite = Some(seat);
                }
                Reach::Private
            }
            Move::Confirm => {
                assert!(!self.has(Fault::Panic), "a planted panic");
                state.confirmed = state.confirmed.with(seat);
                if state.confirmed == self.seats() { Reach::Final } else { Reach::Public }
            }
        }
    }

    fn turn(&self, state: &State) -> u32 {
        state.draws as u32
    }

    fn score(&self, state: &State, seat: Seat) -> i32 {
        let bid = state.chosen[seat.index()].filter(|_| state.confirmed == self.seats());
        bid.map_or(0, |card| self.kinds.index(card) as i32)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let winner =
            self.seats().except(state.resigned).iter().max_by_key(|&seat| self.score(state, seat))?;
        (state.confirmed == self.seats())
            .then_some(Outcome { winners: Seats::only(winner), unfinished: false })
    }

    fn resign(&self, state: &mut State, seat: Seat) {
        if !self.has(Fault::ResignedWinner) {
            state.resigned = state.resigned.with(seat);
        }
    }

    fn resample(&self, state: &State, seat: Seat, chance: &mut impl Chance) -> State {
        let mut world = State { favourite: None, ..state.clone() };
        if !self.has(Fault::CopyingResample) {
            world.hands.resample(seat, &mut world.deck, &self.kinds, chance);
        }
        for rival in self.seats().without(seat).iter().filter(|_| !self.has(Fault::ResampleKeepsChoices)) {
            let mut hand = if state.confirmed.has(rival) { world.hands.of(rival) } else { Bag::EMPTY };
            world.chosen[rival.index()] = chance.draw(Source::IMAGINED, &mut hand, &self.kinds);
        }
        world
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        let hands = self.seats().iter().map(|seat| state.hands.of(seat));
        self.kinds.account_for(&hands.chain([state.deck.cards()]).collect::<Vec<_>>())
    }
}

impl<const FAULT: u8> Describe for Toy<FAULT> {
    type View = View;
    type Action = ();
    type Content = ();

    fn content(&self) {}

    fn view(&self, state: &State, viewer: Viewer) -> View {
        let hand = |seat| {
            let known = state.hands.known(seat, if self.has(Fault::LeakyView) { Some(seat) } else { viewer });
            self.kinds.each(known).map(|card| self.id(card)).collect()
        };
        let chosen = |seat: Seat| {
            let shown = viewer == Some(seat) || self.has(Fault::VisibleChoice);
            state.chosen[seat.index()].filter(|_| shown).map(|card| self.id(card))
        };
        View {
            hands: self.seats().iter().map(hand).collect(),
            chosen: self.seats().iter().map(chosen).collect(),
        }
    }

    fn action(&self, _: &State, _: Seat, _: Move) {}

    fn label(&self, _: &State, _: Seat, mv: Move, _: &[String]) -> String {
        if self.has(Fault::MissingLabel) { String::new() } else { self.moves.text(mv).into() }
    }

    fn explain(&self, state: &State, seat: Seat, mv: Move) -> Option<String> {
        match mv {
            _ if self.legal(state, seat).contains(&mv) => None,
            Move::Confirm if self.has(Fault::MissingExplanation) => None,
            Move::Choose(card) if self.has(Fault::LeakyExplanation) && state.deck.cards().has(card) => {
                Some("That card is still in the deck.".into())
            }
            _ => Some("Not now.".into()),
        }
    }
}

impl<const FAULT: u8> Observe for Toy<FAULT> {}

impl<const FAULT: u8> FromPack for Toy<FAULT> {
    fn tables() -> Vec<TableSpec> {
        Vec::new()
    }

    fn read(_: &tablenaut_packs::Reader, terms: &Terms) -> Result<Self, Faults> {
        let mut kinds = Kinds::default();
        for number in 0..20 {
            kinds.push(&format!("card-{number}"), 1).expect("twenty cards fit a deck");
        }
        let moves = Notation::declare(|moves| {
            moves.plain("draw", Move::Draw);
            moves.plain(if FAULT == Fault::GarbledText as u8 { "draw" } else { "confirm" }, Move::Confirm);
            moves.add("choose CARD", &Vocabulary::cards(&kinds), Move::Choose);
        });
        Ok(Toy { players: terms.players, rules: terms.rules, kinds, moves })
    }
}

impl<const FAULT: u8> Strategy for Toy<FAULT> {
    fn novice(&self, situation: &Situation<Self>, _: &mut Dice) -> Option<Move> {
        situation.legal.last().copied()
    }
}
