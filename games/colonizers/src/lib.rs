//! Colonizers, by Warpspawn Games: an unofficial edition.
//!
//! Players gather the five cards of a Mission, fly it to its Planet and score the Colony, until ten
//! Colonies are in play. Comments cite the numbered rulings of `docs/colonizers.md`.

mod bot;
mod pack;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use tablenaut_bots::{Features, Net, SearchSettings, Situation, Strategy, TrainingSetup, stored_net};
use tablenaut_core::{
    Chance, Check, Describe, Dice, Due, Game, Info, Ledger, Listed, Log, Notation, Observation, Observe,
    Outcome, Reach, Seat, Subject, Timer, Viewer,
};
use tablenaut_packs::{Component, Faults, FromPack, Printable, Reader, TableSpec, Terms};

use bot::{novice, search};
pub use rules::Colonizers;
use rules::{Event, Move, Play, Stage, State, Variants};
use view::{content, explain, labels, ledger, observation};

impl FromPack for Colonizers {
    fn tables() -> Vec<TableSpec> {
        pack::tables()
    }

    fn read(reader: &Reader, terms: &Terms) -> Result<Colonizers, Faults> {
        let variants = Variants::new(terms);
        let (cards, numbers) = pack::read(reader, variants.colonies_to_end)?;
        Ok(Colonizers::new(cards, numbers, variants, terms.players))
    }
}

impl Game for Colonizers {
    const INFO: Info = Info {
        id: "colonizers",
        name: "Colonizers",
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
    fn list_moves(&self, state: &State, seat: Seat, out: &mut Vec<Move>) {
        self.at(state).list_moves(seat, out);
    }

    fn list_moves_for_people(&self, state: &State, seat: Seat, out: &mut Vec<Move>) {
        self.at(state).list_moves_for_people(seat, out);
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
        state.turn
    }

    fn score(&self, state: &State, seat: Seat) -> i32 {
        state.points[seat].total()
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
        state.audit(&self.cards)
    }

    fn timer(&self, state: &State) -> Option<Timer> {
        self.at(state).timer()
    }

    fn expire(&self, state: &mut State, chance: &mut impl Chance, log: &mut impl Log<Event>) {
        Play::new(self, state, chance, log).run_out_of_time();
    }
}

impl Printable for Colonizers {
    /// The shortest game asks least of the deck.
    fn whole_box(_: &[Listed]) -> Vec<(usize, String)> {
        vec![(2, "colonies=1".into())]
    }

    fn components(&self) -> Vec<Component> {
        pack::print::components(&self.cards)
    }
}

impl Describe for Colonizers {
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

    fn label(&self, state: &State, seat: Seat, mv: Move, names: &[String]) -> String {
        labels::label(self.at(state), seat, mv, names)
    }

    fn explain(&self, state: &State, seat: Seat, mv: Move) -> Option<String> {
        explain::check(self.at(state), seat, mv).err()
    }

    fn pass(&self, state: &State, seat: Seat) -> Option<Move> {
        matches!(state.stage, Stage::Respond(pending) if pending.waiting.has(seat)).then_some(Move::Pass)
    }

    fn advances_play(&self, mv: Move) -> bool {
        !matches!(mv, Move::Trade(_))
    }
}

impl Observe for Colonizers {
    fn observe(&self, state: &State, seat: Seat, out: &mut Observation) {
        observation::write(self.at(state), seat, out);
    }
}

impl Ledger for Colonizers {
    fn subjects(&self) -> Vec<Subject> {
        ledger::subjects(&self.cards)
    }

    #[inline]
    fn uses(&self, _: &State, _: Seat, mv: Move, used: impl FnMut(usize)) {
        ledger::card_used(mv).into_iter().map(|card| self.cards.kinds.index(card)).for_each(used);
    }

    #[inline]
    fn is_sideline(&self, mv: Move) -> bool {
        matches!(mv, Move::Trade(_) | Move::Discard(_))
    }

    fn sources(&self, state: &State, seat: Seat) -> Vec<(&'static str, i32)> {
        ledger::sources(state.points[seat])
    }

    fn ending(&self, _: &State) -> &'static str {
        "The last Colony is founded"
    }
}

impl Strategy for Colonizers {
    const SEARCH: SearchSettings = search::SETTINGS;

    fn novice(&self, situation: &Situation<Self>, dice: &mut Dice) -> Option<Move> {
        novice::choose(self, situation, dice)
    }

    fn is_quiet(&self, state: &State, seat: Seat) -> bool {
        search::is_quiet(state, seat)
    }

    fn evaluate(&self, state: &State, seat: Seat, out: &mut Features) -> f32 {
        self.at(state).evaluate(seat, out)
    }

    fn rewind_luck(&self, before: &State, _: Seat, mv: Move, after: &mut State) -> bool {
        search::rewind_luck(&self.cards, before, mv, after)
    }

    fn net(&self, _: &State) -> &Net {
        stored_net!("empire")
    }

    fn shortlist(&self, state: &State, seat: Seat, moves: &mut Vec<Move>) {
        search::shortlist(self.at(state), seat, moves);
    }

    fn plans(&self, state: &State, seat: Seat, plans: &mut Vec<Vec<Move>>) -> u64 {
        search::plan_offers(self.at(state), seat, plans);
        0
    }

    fn training_setups() -> Vec<TrainingSetup> {
        search::training_setups()
    }
}
