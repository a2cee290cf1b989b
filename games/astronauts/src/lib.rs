//! 100 Astronauts, by RRW Studios: an unofficial edition.
//!
//! Players draft supplies, build Space Bases and activate a Populate on each, until one colony houses a
//! hundred astronauts. Comments cite the numbered rulings of `docs/astronauts.md`.

mod bot;
mod pack;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use tablenaut_bots::{Features, Net, SearchSettings, Situation, Strategy, TrainingSetup, Value, stored_net};
use tablenaut_core::{
    Activity, Chance, Check, Describe, Dice, Due, Game, Info, Ledger, Log, Notation, Observation, Observe,
    Outcome, Reach, Seat, Subject, Viewer,
};
use tablenaut_packs::{Component, Faults, FromPack, Printable, Reader, TableSpec, Terms};

use bot::{novice, search};
pub use rules::Astronauts;
use rules::{Event, Move, Play, Stage, State};
use view::{content, explain, labels, ledger, observation};

impl FromPack for Astronauts {
    fn tables() -> Vec<TableSpec> {
        pack::tables()
    }

    fn read(reader: &Reader, terms: &Terms) -> Result<Astronauts, Faults> {
        let (cards, numbers) = pack::read(reader, terms.players)?;
        Ok(Astronauts::new(cards, numbers, terms))
    }
}

impl Game for Astronauts {
    const INFO: Info = Info {
        id: "astronauts",
        name: "100 Astronauts",
        min_players: 2,
        max_players: pack::MAX_PLAYERS,
        cooperative: false,
        rules: rules::NEWEST_REVISION,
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
        self.set_up(chance, log)
    }

    #[inline]
    fn due(&self, state: &State) -> Due {
        self.at(state).due()
    }

    #[inline]
    fn list_moves(&self, state: &State, _: Seat, out: &mut Vec<Move>) {
        self.at(state).each_move(|mv| out.push(mv));
    }

    fn list_moves_for_people(&self, state: &State, _: Seat, out: &mut Vec<Move>) {
        self.at(state).each_idle_move(|mv| out.push(mv));
    }

    #[inline]
    fn play(
        &self,
        state: &mut State,
        _: Seat,
        mv: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Event>,
    ) -> Reach {
        Play::new(self, state, chance, log).make(mv)
    }

    fn turn(&self, state: &State) -> u32 {
        state.turn
    }

    fn score(&self, state: &State, seat: Seat) -> i32 {
        self.at(state).population(seat).into()
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        self.at(state).outcome()
    }

    fn resign(&self, state: &mut State, seat: Seat) {
        state.resigned.add(seat);
    }

    fn resample(&self, state: &State, seat: Seat, chance: &mut impl Chance) -> State {
        state.resampled(seat, &self.cards, chance)
    }

    fn audit(&self, state: &State) -> Check {
        state.audit(&self.cards, &self.numbers)
    }
}

impl Printable for Astronauts {
    fn components(&self) -> Vec<Component> {
        pack::print::components(&self.cards, &self.numbers)
    }
}

impl Describe for Astronauts {
    type View = view::View;
    type Action = labels::Action;
    type Content = content::Content;

    fn content(&self) -> Self::Content {
        content::of(self)
    }

    fn view(&self, state: &State, viewer: Viewer) -> Self::View {
        view::of(self.at(state), viewer)
    }

    fn action(&self, state: &State, _: Seat, mv: Move) -> Self::Action {
        labels::action(self.at(state), mv)
    }

    fn label(&self, state: &State, _: Seat, mv: Move, names: &[String]) -> String {
        labels::label(self.at(state), mv, names)
    }

    fn explain(&self, state: &State, seat: Seat, mv: Move) -> Option<String> {
        explain::check(self.at(state), seat, mv).err()
    }
}

impl Observe for Astronauts {
    fn observe(&self, state: &State, seat: Seat, out: &mut Observation) {
        observation::write(self.at(state), seat, out);
    }
}

impl Ledger for Astronauts {
    fn subjects(&self) -> Vec<Subject> {
        ledger::subjects(&self.cards)
    }

    fn uses(&self, state: &State, _: Seat, mv: Move, mut used: impl FnMut(usize)) {
        ledger::cards_used(self.at(state), mv, |card| used(self.cards.kinds.index(card)));
    }

    fn activities(&self) -> Vec<Activity> {
        ledger::activities(&self.cards)
    }

    fn activity(&self, mv: Move) -> Option<usize> {
        ledger::activity(mv)
    }

    fn ending(&self, _: &State) -> &'static str {
        "A colony is full"
    }
}

impl Strategy for Astronauts {
    const SEARCH: SearchSettings = search::SETTINGS;

    fn novice(&self, situation: &Situation<Self>, dice: &mut Dice) -> Option<Move> {
        novice::choose(self, situation, dice)
    }

    fn is_quiet(&self, state: &State, _: Seat) -> bool {
        !matches!(state.stage, Stage::Busy(_) | Stage::Trim)
    }

    fn result(&self, state: &State, seat: Seat) -> Option<Value> {
        search::result(self.at(state), seat)
    }

    fn evaluate(&self, state: &State, seat: Seat, out: &mut Features) -> f32 {
        self.at(state).evaluate(seat, out)
    }

    fn net(&self, _: &State) -> &Net {
        stored_net!("colony")
    }

    fn shortlist(&self, state: &State, _: Seat, moves: &mut Vec<Move>) {
        search::shortlist(self.at(state), moves);
    }

    fn training_setups() -> Vec<TrainingSetup> {
        search::training_setups()
    }
}
