//! Exoplanet Colony, by Juan Pablo Vargas Seguel: an unofficial edition, with cards of our own.
//!
//! A crew deploys modules round its Central Hub until the base makes all the oxygen, water, food and energy
//! that it uses. Comments cite the numbered rulings of `docs/exoplanet.md`.
//!
//! This file only connects the engine's traits to the four modules. Imports run one way:
//! `pack` ← `rules` ← `view`, `bot`.

mod bot;
mod pack;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use tablenaut_bots::{Features, Net, SearchSettings, Situation, Strategy, TrainingSetup, Value, stored_net};
use tablenaut_core::{
    Activity, Chance, Describe, Dice, Due, Game, Info, Ledger, Listed, Log, Notation, Observation, Observe,
    Outcome, Reach, Seat, Subject, Viewer,
};
use tablenaut_packs::{Component, Faults, FromPack, Printable, Reader, TableSpec, Terms};

use pack::MAX_CREW;
use rules::{Event, Move, Play, State};

pub use rules::Exoplanet;

impl FromPack for Exoplanet {
    fn tables() -> Vec<TableSpec> {
        pack::tables()
    }

    fn choices(reader: &Reader) -> Vec<Listed> {
        pack::choices(reader)
    }

    fn read(reader: &Reader, terms: &Terms) -> Result<Exoplanet, Faults> {
        Exoplanet::new(reader, terms)
    }
}

impl Printable for Exoplanet {
    fn whole_box(listed: &[Listed]) -> Vec<(usize, String)> {
        (1..=listed[0].choices.len())
            .flat_map(|planet| (1..=MAX_CREW).map(move |crew| (crew, format!("planet={planet}"))))
            .collect()
    }

    fn components(&self) -> Vec<Component> {
        let hands = &self.starting_hands[..self.variants.crew];
        pack::components(&self.cards, &self.numbers, &self.planet, self.variants.planet, hands)
    }
}

impl Game for Exoplanet {
    const INFO: Info = Info {
        id: "exoplanet",
        name: "Exoplanet Colony",
        min_players: 1,
        max_players: MAX_CREW,
        cooperative: true,
        rules: 2,
        options: rules::OPTIONS,
    };

    type State = State;
    type Move = Move;
    type Event = Event;

    fn players(&self) -> usize {
        self.players
    }

    fn notation(&self) -> &Notation<Move> {
        &self.moves
    }

    fn start(&self, chance: &mut impl Chance, log: &mut impl Log<Event>) -> State {
        rules::start(self, chance, log)
    }

    #[inline]
    fn due(&self, state: &State) -> Due {
        rules::due(self, state)
    }

    #[inline]
    fn list_moves(&self, state: &State, seat: Seat, out: &mut Vec<Move>) {
        rules::list_moves(self, state, seat, out);
    }

    fn list_moves_for_people(&self, state: &State, seat: Seat, out: &mut Vec<Move>) {
        rules::list_idle_moves(self, state, seat, out);
    }

    #[inline]
    fn play(
        &self,
        state: &mut State,
        seat: Seat,
        mv: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Event>,
    ) -> Reach {
        Play::new(self, state, chance, log).make(seat, mv)
    }

    fn turn(&self, state: &State) -> u32 {
        state.turn.number.into()
    }

    fn score(&self, state: &State, _: Seat) -> i32 {
        rules::score(self, state)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        rules::outcome(self, state)
    }

    fn resign(&self, state: &mut State, seat: Seat) {
        state.resigned.add(seat);
    }

    /// Hands are open and the decks have no order, so a state holds no secret.
    fn resample(&self, state: &State, _: Seat, _: &mut impl Chance) -> State {
        state.clone()
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        state.audit(self)
    }
}

impl Describe for Exoplanet {
    type View = view::View;
    type Action = view::Action;
    type Content = view::Content;

    fn content(&self) -> Self::Content {
        view::content(self)
    }

    fn view(&self, state: &State, _: Viewer) -> Self::View {
        view::view(self, state)
    }

    fn action(&self, state: &State, seat: Seat, mv: Move) -> Self::Action {
        view::action(self, state, seat, mv)
    }

    fn label(&self, state: &State, _: Seat, mv: Move, _: &[String]) -> String {
        view::label(self, state, mv)
    }

    fn explain(&self, state: &State, seat: Seat, mv: Move) -> Option<String> {
        view::check(self, state, seat, mv).err()
    }

    fn pass(&self, state: &State, seat: Seat) -> Option<Move> {
        (!state.is_asking() && state.waiting.has(seat)).then_some(Move::Pass)
    }
}

impl Observe for Exoplanet {
    fn observe(&self, state: &State, seat: Seat, out: &mut Observation) {
        view::observe(self, state, seat, out);
    }
}

impl Ledger for Exoplanet {
    fn subjects(&self) -> Vec<Subject> {
        view::subjects(&self.cards)
    }

    fn uses(&self, state: &State, _: Seat, mv: Move, used: impl FnMut(usize)) {
        view::subject_used(&self.cards, state, mv).into_iter().for_each(used);
    }

    fn activities(&self) -> Vec<Activity> {
        view::activities(self)
    }

    fn activity(&self, mv: Move) -> Option<usize> {
        view::activity(mv)
    }

    fn ending(&self, state: &State) -> &'static str {
        view::ending(state)
    }
}

impl Strategy for Exoplanet {
    const SEARCH: SearchSettings = bot::SEARCH;

    fn novice(&self, situation: &Situation<Self>, dice: &mut Dice) -> Option<Move> {
        bot::rules_of_thumb(self, situation, dice)
    }

    fn is_quiet(&self, state: &State, _: Seat) -> bool {
        !state.is_asking() && state.step.is_before_update()
    }

    fn result(&self, state: &State, _: Seat) -> Option<Value> {
        bot::result(self, state)
    }

    fn evaluate(&self, state: &State, _: Seat, out: &mut Features) -> f32 {
        bot::evaluate(self, state, out)
    }

    fn rewind_luck(&self, before: &State, _: Seat, mv: Move, after: &mut State) -> bool {
        bot::rewind_luck(before, mv, after)
    }

    fn net(&self, _: &State) -> &Net {
        stored_net!("colony")
    }

    fn shortlist(&self, state: &State, _: Seat, moves: &mut Vec<Move>) {
        bot::shortlist(self, state, moves);
    }

    fn training_setups() -> Vec<TrainingSetup> {
        bot::training_setups()
    }
}
