//! Welcome to the Moon, by Blue Cocker Games: an unofficial edition.
//!
//! Each turn every player picks a number with an action, and writes it on a sheet whose zones must ascend.
//! `docs/moon.md` has the names, the moves and the rulings.
//!
//! This file only connects the engine's traits to three layers:
//! - The standard game is the four rooms, `pack` ← `rules` ← `view`, `bot`. They import no adventure.
//! - Each of the eight `adventures` implements one trait of `rules`, one of `view` and one of `bot`.
//! - A `campaign` strings adventures together. It wraps their state, events and view, and they know nothing of it.

mod adventures;
mod bot;
mod campaign;
mod game;
mod pack;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use tablenaut_bots::{Features, Net, SearchSettings, Situation, Strategy, TrainingSetup, Value};
use tablenaut_core::{
    Chance, Describe, Dice, Due, Game, Info, Ledger, Listed, Log, Notation, Observation, Observe, Outcome,
    Reach, Seat, Subject, Viewer,
};
use tablenaut_packs::{Component, Faults, FromPack, Printable, Reader, TableSpec, Terms};

use campaign::view::{Content, GameView};
use campaign::{AdventureLog, Campaign, GameEvent, GameState};
use game::Mode;
pub use game::Moon;
use rules::{MAX_PLAYERS, Move, OPTIONS, Revision, Stage, State};
use view::MoveView;

impl Game for Moon {
    const INFO: Info = Info {
        id: "moon",
        name: "Welcome to the Moon",
        min_players: 1,
        max_players: MAX_PLAYERS,
        cooperative: false,
        rules: Revision::NEWEST,
        options: OPTIONS,
    };

    type State = GameState;
    type Move = Move;
    type Event = GameEvent;

    fn players(&self) -> usize {
        self.adventures()[0].players
    }

    fn notation(&self) -> &Notation<Move> {
        self.campaign().map_or(&self.adventures()[0].moves, |campaign| &campaign.moves)
    }

    fn start(&self, chance: &mut impl Chance, log: &mut impl Log<GameEvent>) -> GameState {
        match &self.mode {
            Mode::Adventure(rules, deal) => {
                GameState { adventure: rules.start(*deal, chance, &mut AdventureLog(log)), voyage: None }
            }
            Mode::Campaign(campaign) => campaign.start(chance, log),
        }
    }

    #[inline]
    fn due(&self, state: &GameState) -> Due {
        Due { must: state.adventure.public.waiting, ..Due::default() }
    }

    #[inline]
    fn list_moves(&self, state: &GameState, seat: Seat, out: &mut Vec<Move>) {
        match &self.mode {
            Mode::Adventure(rules, _) => rules.list_moves(&state.adventure, seat, out),
            Mode::Campaign(campaign) => campaign.list(state, seat, out),
        }
    }

    /// None of them marks a symbol, so a campaign names them as its adventure does.
    fn list_moves_for_people(&self, state: &GameState, seat: Seat, out: &mut Vec<Move>) {
        let State { public, desks } = &state.adventure;
        if public.stage != Stage::Over {
            self.rules(state).list_for_people(public, &desks[seat.index()], out);
        }
    }

    #[inline]
    fn play(
        &self,
        state: &mut GameState,
        seat: Seat,
        mv: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<GameEvent>,
    ) -> Reach {
        match &self.mode {
            Mode::Adventure(rules, _) => {
                rules.play(&mut state.adventure, seat, mv, chance, &mut AdventureLog(log))
            }
            Mode::Campaign(campaign) => campaign.play(state, seat, mv, chance, log),
        }
    }

    fn turn(&self, state: &GameState) -> u32 {
        state.adventure.public.turn
    }

    fn score(&self, state: &GameState, seat: Seat) -> i32 {
        self.standing(state, seat)
    }

    /// Alone, the opponent is ASTRA.
    fn margin(&self, state: &GameState, seat: Seat) -> i32 {
        let opponents = seat.clockwise(self.players().max(2)).skip(1);
        self.standing(state, seat) - opponents.map(|other| self.standing(state, other)).max().unwrap_or(0)
    }

    fn outcome(&self, state: &GameState) -> Option<Outcome> {
        Some(Outcome { winners: self.winners(state)?, unfinished: false })
    }

    fn resign(&self, state: &mut GameState, seat: Seat) {
        state.adventure.public.resigned.add(seat);
    }

    fn resample(&self, state: &GameState, seat: Seat, chance: &mut impl Chance) -> GameState {
        let mut world = state.clone();
        world.adventure.resample(self.rules(state), seat, chance);
        world
    }

    fn audit(&self, state: &GameState) -> Result<(), String> {
        state.adventure.audit(self.rules(state))
    }
}

impl FromPack for Moon {
    fn tables() -> Vec<TableSpec> {
        [pack::tables(), campaign::tables()].concat()
    }

    fn choices(reader: &Reader) -> Vec<Listed> {
        pack::choices(reader)
    }

    fn read(reader: &Reader, terms: &Terms) -> Result<Moon, Faults> {
        Moon::new(reader, terms)
    }
}

impl Printable for Moon {
    /// A campaign has every adventure.
    fn whole_box(listed: &[Listed]) -> Vec<(usize, String)> {
        (1..=listed[0].choices.len()).map(|level| (1, format!("campaign=story astra={level}"))).collect()
    }

    fn components(&self) -> Vec<Component> {
        view::components::all(self.adventures(), self.campaign().into_iter().flat_map(Campaign::components))
    }
}

impl Describe for Moon {
    type View = GameView;
    type Action = MoveView;
    type Content = Content;

    fn content(&self) -> Content {
        let adventures = self.adventures().iter().map(view::content::of).collect();
        Content { adventures, book: self.campaign().map(Campaign::content) }
    }

    fn view(&self, state: &GameState, viewer: Viewer) -> GameView {
        let adventure = view::of(self.rules(state), self.module(state), &state.adventure, viewer);
        GameView { adventure, campaign: self.campaign().map(|campaign| campaign.view(state)) }
    }

    fn action(&self, state: &GameState, seat: Seat, mv: Move) -> MoveView {
        self.campaign().and_then(|campaign| campaign.action(mv)).unwrap_or_else(|| {
            let mv = self.on_sheet(state, mv);
            view::labels::action(self.rules(state), self.module(state), &state.adventure, seat, mv)
        })
    }

    fn label(&self, state: &GameState, seat: Seat, mv: Move, _: &[String]) -> String {
        let desk = &state.adventure.desks[seat.index()];
        view::labels::label(self.module(state), desk, self.on_sheet(state, mv), self.action(state, seat, mv))
    }

    fn chapter(&self, state: &GameState) -> Option<String> {
        Some(self.campaign()?.title(state).to_owned())
    }

    fn explain(&self, state: &GameState, seat: Seat, mv: Move) -> Option<String> {
        let in_adventure =
            |mv| view::explain::refusal(self.rules(state), self.module(state), &state.adventure, seat, mv);
        match self.campaign() {
            None => in_adventure(mv),
            Some(campaign) => campaign.explain(state, seat, mv, in_adventure),
        }
    }
}

impl Observe for Moon {
    fn observe(&self, state: &GameState, seat: Seat, out: &mut Observation) {
        view::observation::write(self.adventures(), self.rules(state), &state.adventure, seat, out);
        if let Some(campaign) = self.campaign() {
            campaign.observe(state, out);
        }
    }
}

impl Strategy for Moon {
    const SEARCH: SearchSettings = bot::SEARCH;

    fn novice(&self, situation: &Situation<Moon>, dice: &mut Dice) -> Option<Move> {
        let &Situation { seat, legal, .. } = situation;
        // Between a campaign's adventures no move is better than another.
        if let Move::Choose(_) | Move::Ready = legal[0] {
            return Some(legal[dice.below(legal.len())]);
        }
        let state = &situation.resample(dice);
        let on_sheet = |mv| self.on_sheet(state, mv);
        bot::novice::choose(
            self.rules(state),
            self.module(state),
            &state.adventure,
            seat,
            legal,
            on_sheet,
            dice,
        )
    }

    fn is_quiet(&self, state: &GameState, seat: Seat) -> bool {
        bot::is_quiet(&state.adventure.desks[seat.index()])
    }

    /// Of the adventure, in a campaign too.
    fn result(&self, state: &GameState, seat: Seat) -> Option<Value> {
        let public = &state.adventure.public;
        (public.stage == Stage::Over)
            .then(|| bot::result(self.rules(state), self.module(state), public, seat))
    }

    fn evaluate(&self, state: &GameState, seat: Seat, features: &mut Features) -> f32 {
        let State { public, desks } = &state.adventure;
        self.rules(state).evaluate(self.module(state), public, seat, &desks[seat.index()], features)
    }

    fn rewind_luck(&self, before: &GameState, seat: Seat, mv: Move, after: &mut GameState) -> bool {
        let is_under_way = |state: &GameState| state.adventure.public.stage != Stage::Over;
        let can_rewind = is_under_way(before) && is_under_way(after);
        if can_rewind {
            after.clone_from(before);
            bot::play_without_luck(self.rules(before), &mut after.adventure, seat, self.on_sheet(before, mv));
        }
        can_rewind
    }

    fn reopen_choices(&self, world: &mut GameState, seat: Seat) {
        bot::reopen_turns(self.rules(world), &mut world.adventure, seat);
    }

    fn is_mirrored(&self, state: &GameState, seat: Seat) -> bool {
        let shown = &state.adventure.public.shown;
        self.rivals(seat).any(|rival| shown[rival.index()] == shown[seat.index()])
    }

    fn net(&self, state: &GameState) -> &Net {
        bot::net(self.rules(state).edition.number)
    }

    fn shortlist(&self, state: &GameState, seat: Seat, moves: &mut Vec<Move>) {
        let State { public, desks } = &state.adventure;
        bot::shortlist(self.rules(state), public, &desks[seat.index()], moves, |mv| self.on_sheet(state, mv));
    }

    fn training_setups() -> Vec<TrainingSetup> {
        bot::training_setups()
    }
}

impl Ledger for Moon {
    fn subjects(&self) -> Vec<Subject> {
        view::ledger::subjects(self.adventures())
    }

    fn uses(&self, state: &GameState, _: Seat, mv: Move, used: impl FnMut(usize)) {
        view::ledger::uses(self.rules(state), &state.adventure.public, mv, used);
    }

    fn sources(&self, state: &GameState, seat: Seat) -> Vec<(&'static str, i32)> {
        if state.voyage.is_some() {
            return vec![("Stars", self.score(state, seat))];
        }
        let public = &state.adventure.public;
        let areas = self.rules(state).areas(public, seat, &public.shown[seat.index()]);
        areas.iter().map(|area| (area.name, area.points)).collect()
    }

    fn ending(&self, state: &GameState) -> &'static str {
        let ending = self.rules(state).endings(&state.adventure.public).last();
        ending.filter(|_| state.voyage.is_none()).map_or("The story ends", view::ledger::ending)
    }
}
