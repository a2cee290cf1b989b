//! A game for two with one move of each reach. Both seats can always act, until one has ten points.

use std::sync::LazyLock;

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{
    Chance, Describe, Due, Game, Info, Log, Notation, Outcome, Reach, Seat, Seats, Source, Timer, Viewer,
};

pub(crate) struct Tally;

#[derive(Clone, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct State {
    pub(crate) notes: [u8; 2],
    pub(crate) points: [i32; 2],
    pub(crate) time_is_up: bool,
    resigned: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Move {
    /// Private, and allowed twice.
    Note,
    /// Sealed, and without effect.
    Seal,
    /// Public: one point.
    Step,
    /// A reply: one point.
    Answer,
    /// Final: a die's points.
    Roll,
}

const MOVES: [(Move, &str); 5] = [
    (Move::Note, "note"),
    (Move::Seal, "seal"),
    (Move::Step, "step"),
    (Move::Answer, "answer"),
    (Move::Roll, "roll"),
];

static NOTATION: LazyLock<Notation<Move>> =
    LazyLock::new(|| Notation::declare(|moves| MOVES.iter().for_each(|&(mv, text)| moves.plain(text, mv))));

fn roll(chance: &mut impl Chance) -> i32 {
    chance.pick(Source::named("die"), 6, |face| face + 1) as i32 + 1
}

impl Game for Tally {
    const INFO: Info = Info {
        id: "tally",
        name: "Tally",
        min_players: 2,
        max_players: 2,
        cooperative: false,
        rules: 1,
        options: &[],
    };

    type State = State;
    type Move = Move;
    type Event = String;

    fn players(&self) -> usize {
        2
    }

    fn notation(&self) -> &Notation<Move> {
        &NOTATION
    }

    /// Seat 1 gets a head start.
    fn start(&self, chance: &mut impl Chance, _: &mut impl Log<String>) -> State {
        State { points: [0, roll(chance)], ..State::default() }
    }

    fn due(&self, state: &State) -> Due {
        Due {
            must: if self.outcome(state).is_some() { Seats::NONE } else { Seats::all(2) },
            ..Due::default()
        }
    }

    fn list_moves(&self, state: &State, seat: Seat, out: &mut Vec<Move>) {
        out.extend(MOVES.into_iter().map(|(mv, _)| mv).filter(|&mv| self.explain(state, seat, mv).is_none()));
    }

    fn play(
        &self,
        state: &mut State,
        seat: Seat,
        mv: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<String>,
    ) -> Reach {
        log.announce(|| NOTATION.text(mv).into());
        let (notes, points, reach) = match mv {
            Move::Note => (1, 0, Reach::Private),
            Move::Seal => (0, 0, Reach::Sealed),
            Move::Step => (0, 1, Reach::Public),
            Move::Answer => (0, 1, Reach::Reply),
            Move::Roll => (0, roll(chance), Reach::Final),
        };
        state.notes[seat.index()] += notes;
        state.points[seat.index()] += points;
        reach
    }

    fn turn(&self, _: &State) -> u32 {
        0
    }

    fn score(&self, state: &State, seat: Seat) -> i32 {
        state.points[seat.index()]
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let winner = Seats::all(2).iter().find(|&seat| self.score(state, seat) >= 10)?;
        Some(Outcome { winners: Seats::only(winner).except(state.resigned), unfinished: false })
    }

    fn resign(&self, state: &mut State, seat: Seat) {
        state.resigned = state.resigned.with(seat);
    }

    fn resample(&self, state: &State, _: Seat, _: &mut impl Chance) -> State {
        state.clone()
    }

    fn audit(&self, _: &State) -> Result<(), String> {
        Ok(())
    }

    fn timer(&self, state: &State) -> Option<Timer> {
        (!state.time_is_up).then_some(Timer { id: 0, seconds: 60, seat: Seat(1) })
    }

    fn expire(&self, state: &mut State, _: &mut impl Chance, _: &mut impl Log<String>) {
        state.time_is_up = true;
    }
}

impl Describe for Tally {
    type View = ();
    type Action = ();
    type Content = ();

    fn content(&self) {}

    fn view(&self, _: &State, _: Viewer) {}

    fn action(&self, _: &State, _: Seat, _: Move) {}

    fn explain(&self, state: &State, seat: Seat, mv: Move) -> Option<String> {
        (mv == Move::Note && state.notes[seat.index()] == 2).then(|| "Two notes are enough.".into())
    }
}
