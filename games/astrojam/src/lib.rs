//! AstroJam, by Michał Kołos and Wojciech Rządek (Trefl): an unofficial edition.
//!
//! Players carry, throw and steal items through a crowded space station, to the Destinations that want
//! them. Comments cite the numbered rulings of `docs/astrojam.md`.
//!
//! This file only connects the engine's traits to the four modules. Imports run one way:
//! `pack` ← `rules` ← `view`, `bot`.

mod bot;
mod pack;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use tablenaut_bots::{Features, Net, SearchSettings, Situation, Strategy, TrainingSetup, stored_net};
use tablenaut_core::{
    Activity, Chance, Describe, Dice, Due, Game, Info, Ledger, Listed, Log, Notation, Observation, Observe,
    Outcome, Reach, Seat, Subject, Viewer,
};
use tablenaut_packs::{Component, Faults, FromPack, Printable, Reader, TableSpec, Terms};

use pack::MAX_PLAYERS;
use rules::{Event, Move, Play, Stage, State};

pub use rules::AstroJam;

impl FromPack for AstroJam {
    fn tables() -> Vec<TableSpec> {
        pack::tables()
    }

    fn choices(reader: &Reader) -> Vec<Listed> {
        vec![pack::choices(reader)]
    }

    fn read(reader: &Reader, terms: &Terms) -> Result<AstroJam, Faults> {
        AstroJam::new(reader, terms)
    }
}

impl Printable for AstroJam {
    /// A pack need not have any one layout.
    fn whole_box(_: &[Listed]) -> Vec<(usize, String)> {
        vec![(2, "boards=random".into())]
    }

    fn components(&self) -> Vec<Component> {
        pack::components(&self.boards, &self.cards, &self.items, &self.numbers)
    }
}

impl Game for AstroJam {
    const INFO: Info = Info {
        id: "astrojam",
        name: "AstroJam",
        min_players: 2,
        max_players: MAX_PLAYERS,
        cooperative: false,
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
        state.actor().map_or_else(Due::default, Due::only)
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
        Play { game: self, state, chance, log }.make(seat, mv)
    }

    fn turn(&self, state: &State) -> u32 {
        state.round * self.players as u32 + state.place_in_round(state.current, self.players) as u32
    }

    fn score(&self, state: &State, seat: Seat) -> i32 {
        state.trophies[seat].points(&self.numbers)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        rules::outcome(self, state)
    }

    fn resign(&self, state: &mut State, seat: Seat) {
        state.resigned.add(seat);
    }

    fn resample(&self, state: &State, seat: Seat, chance: &mut impl Chance) -> State {
        state.resampled(seat, &self.cards.kinds, chance)
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        state.audit(self)
    }
}

impl Describe for AstroJam {
    type View = view::View;
    type Action = view::Action;
    type Content = view::Content;

    fn content(&self) -> Self::Content {
        view::content(self)
    }

    fn view(&self, state: &State, viewer: Viewer) -> Self::View {
        view::view(self, state, viewer)
    }

    fn action(&self, state: &State, _: Seat, mv: Move) -> Self::Action {
        view::action(self, state, mv)
    }

    fn label(&self, state: &State, seat: Seat, mv: Move, names: &[String]) -> String {
        view::label(self, state, seat, mv, names)
    }

    fn explain(&self, state: &State, seat: Seat, mv: Move) -> Option<String> {
        view::check(self, state, seat, mv).err()
    }
}

impl Observe for AstroJam {
    fn observe(&self, state: &State, seat: Seat, out: &mut Observation) {
        view::observe(self, state, seat, out);
    }
}

impl Ledger for AstroJam {
    fn subjects(&self) -> Vec<Subject> {
        self.cards.kinds.subjects(|card| (self.cards.full_name(card), "Action"))
    }

    fn uses(&self, _: &State, _: Seat, mv: Move, mut used: impl FnMut(usize)) {
        if let Move::Play(card) = mv {
            used(self.cards.kinds.index(card));
        }
    }

    fn activities(&self) -> Vec<Activity> {
        view::powers(self).map(|power| Activity { name: power.name(), takes_a_card: true }).collect()
    }

    fn activity(&self, mv: Move) -> Option<usize> {
        let Move::Play(card) = mv else { return None };
        view::powers(self).position(|power| power == self.cards.face(card).power)
    }

    fn bonuses(&self, state: &State) -> Vec<(&'static str, u32, u32)> {
        view::bonuses(self, state)
    }

    fn sources(&self, state: &State, seat: Seat) -> Vec<(&'static str, i32)> {
        view::sources(self, state, seat)
    }

    fn ending(&self, state: &State) -> &'static str {
        view::ending(self, state)
    }
}

impl Strategy for AstroJam {
    const SEARCH: SearchSettings = bot::SEARCH;

    fn novice(&self, situation: &Situation<Self>, dice: &mut Dice) -> Option<Move> {
        bot::novice(self, situation, dice)
    }

    fn is_quiet(&self, state: &State, _: Seat) -> bool {
        matches!(state.stage, Stage::Act | Stage::Draw)
    }

    fn evaluate(&self, state: &State, seat: Seat, out: &mut Features) -> f32 {
        bot::evaluate(self, state, seat, out)
    }

    fn rewind_luck(&self, before: &State, _: Seat, mv: Move, after: &mut State) -> bool {
        bot::rewind_luck(self, before, mv, after)
    }

    fn net(&self, _: &State) -> &Net {
        stored_net!("station")
    }

    fn shortlist(&self, state: &State, seat: Seat, moves: &mut Vec<Move>) {
        bot::shortlist(self, state, seat, moves);
    }

    fn hasten(&self, state: &State, moves: &mut Vec<Move>) {
        bot::hasten(state, moves);
    }

    fn plans(&self, state: &State, seat: Seat, plans: &mut Vec<Vec<Move>>) -> u64 {
        bot::plans(self, state, seat, plans)
    }

    fn training_setups() -> Vec<TrainingSetup> {
        bot::training_setups()
    }
}
