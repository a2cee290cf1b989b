//! Welcome to the Moon, by Blue Cocker Games: an unofficial edition.
//!
//! Each turn every player picks a number with an action, and writes it on a sheet whose zones must ascend.
//! The standard rules are in `desk` (a player's private turn) and `turn` (the table), and each sheet is a
//! module of `adventures`. `docs/moon.md` has the names, the moves and the rulings.

mod adventure;
mod adventures;
mod astra;
mod cards;
mod content;
mod desk;
mod explain;
mod fronts;
mod labels;
mod legal;
mod marks;
mod moves;
mod names;
mod novice;
mod options;
mod pack;
mod piles;
mod scoring;
mod sheet;
mod state;
mod story;
mod symbols;
#[cfg(test)]
mod tests;
mod turn;
mod view;

use tablenaut_core::{Chance, Due, Game, Info, Log, Outcome, Reach, Seat, Viewer};
use tablenaut_packs::{Faults, FromPack, Pack, Terms};

use adventure::{Adventure, Facts};
use adventures::Battle;
use astra::Opponent;
use cards::Deck;
use moves::Move;
use names::Names;
use pack::Edition;
use state::{Stage, State};
use turn::Play;

const MAX_PLAYERS: usize = 6;

pub struct Moon {
    players: usize,
    /// The adventure's.
    number: usize,
    edition: Edition,
    facts: &'static Facts,
    names: Names,
    deck: Deck,
    opponent: Opponent,
    chosen_missions: [Option<usize>; 3],
    /// Sorted. A move's place here is its index.
    moves: Vec<Move>,
}

impl Moon {
    fn adventure(&self) -> &dyn Adventure {
        &*self.edition.adventure
    }

    fn battle(&self) -> Option<&Battle> {
        self.adventure().battle()
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players as u8).map(Seat)
    }
}

impl FromPack for Moon {
    fn default_pack() -> Pack {
        pack::printed()
    }

    fn from_pack(pack: &Pack, terms: &Terms) -> Result<Moon, Faults> {
        let [number, level] = ["adventure", "astra"].map(|key| terms.options.number(key) as usize);
        let (deck, opponent, edition) = pack::read(pack, number, level, terms.players == 1)?;
        let mut names = Names::default();
        edition.adventure.name(&mut names);
        let game = Moon {
            players: terms.players,
            number,
            facts: edition.adventure.facts(),
            edition,
            names,
            deck,
            opponent,
            chosen_missions: options::chosen_missions(&terms.options),
            moves: Vec::new(),
        };
        Ok(Moon { moves: game.every_move(), ..game })
    }
}

impl Game for Moon {
    const INFO: Info = Info {
        id: "moon",
        name: "Welcome to the Moon",
        min_players: 1,
        max_players: MAX_PLAYERS,
        rules: 1,
        options: options::SPECS,
    };

    type State = State;
    type Move = Move;
    type View = view::View;
    type Event = story::Event;
    type Action = labels::Action;
    type Content = content::Content;

    fn players(&self) -> usize {
        self.players
    }

    fn content(&self) -> Self::Content {
        content::of(self)
    }

    fn start(&self, chance: &mut impl Chance, log: &mut impl Log<Self::Event>) -> State {
        let mut state = turn::set_up(self, chance);
        Play { game: self, state: &mut state, chance, log }.start();
        state
    }

    #[inline]
    fn due(&self, state: &State) -> Due {
        Due { must: state.table.waiting, ..Due::default() }
    }

    #[inline]
    fn list_moves(&self, state: &State, seat: Seat, out: &mut Vec<Move>) {
        self.list(&state.table, &state.desks[seat.index()], out);
    }

    #[inline]
    fn play(
        &self,
        state: &mut State,
        seat: Seat,
        mv: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Self::Event>,
    ) -> Reach {
        Play { game: self, state, chance, log }.make(seat, mv)
    }

    fn explain(&self, state: &State, seat: Seat, mv: Move) -> Option<String> {
        explain::refusal(self, state, seat, mv)
    }

    /// As last shown, since everyone may read it.
    fn score(&self, state: &State, seat: Seat) -> i32 {
        self.total(&state.table, seat, state.sheet(seat, None))
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let over = state.table.stage == Stage::Over;
        over.then(|| Outcome { winners: self.winners(&state.table).0, unfinished: false })
    }

    fn view(&self, state: &State, viewer: Viewer) -> Self::View {
        view::of(self, state, viewer)
    }

    fn resample(&self, state: &State, seat: Seat, chance: &mut impl Chance) -> State {
        state.resampled(self, seat, chance)
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        state.audit(self)
    }

    fn move_text(&self, mv: Move) -> String {
        self.text(mv)
    }

    fn parse_move(&self, text: &str) -> Option<Move> {
        self.parse(text)
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn move_index(&self, mv: Move) -> Option<usize> {
        self.moves.binary_search(&mv).ok()
    }

    fn move_at(&self, index: usize) -> Move {
        self.moves[index]
    }

    fn label(&self, state: &State, seat: Seat, mv: Move, _: &[String]) -> String {
        labels::label(self.action(state, seat, mv))
    }

    fn action(&self, state: &State, seat: Seat, mv: Move) -> Self::Action {
        labels::action(self, seat, &state.desks[seat.index()], mv)
    }
}
