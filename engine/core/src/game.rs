//! The rules of a game, which are all that a simulation needs.

use std::fmt::Debug;
use std::hash::Hash;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;
use ts_rs::TS;

use crate::{Chance, Log, Notation, OptionSpec, Seat, Seats};

/// What is true of a game whatever its pack and options.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "GameInfo")]
pub struct Info {
    pub id: &'static str,
    pub name: &'static str,
    pub min_players: usize,
    pub max_players: usize,
    /// The players win or lose together.
    pub cooperative: bool,
    /// The newest rules revision. A fix that would change a stored game raises it, and keeps the old way too.
    pub rules: u32,
    pub options: &'static [OptionSpec],
}

/// Who can act. It is public, so it never depends on a secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Due {
    /// Play waits for these seats, and each has a legal move. Empty only when the game is over.
    pub must: Seats,
    /// These other seats can act, but play does not wait for them.
    pub may: Seats,
    /// Changes when a seat that passed on `may` should be asked again.
    pub window: u32,
}

impl Due {
    #[inline]
    pub fn only(seat: Seat) -> Due {
        Due { must: Seats::only(seat), ..Due::default() }
    }

    #[inline]
    pub fn can_act(self, seat: Seat) -> bool {
        self.must.has(seat) || self.may.has(seat)
    }
}

/// How far a move's consequences reach, which decides whether it can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Nobody else can tell that it was made. It commutes with other seats' private moves.
    Private,
    /// Others see that the seat is done, but not what it chose, and their own choices stay as they were.
    /// So it does not end their undo.
    Sealed,
    /// Others see it, but learn no secret from it except the mover's own. Private moves made since stay
    /// legal if it is undone.
    Public,
    /// A public answer that another seat's move asked for. Undoing that move takes the answer back too.
    Reply,
    /// Chance spoke, the mover was shown something hidden, or the turn ended.
    Final,
}

/// A time limit that runs at live tables. Simulations have no clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// The same for as long as one countdown runs.
    pub id: u32,
    pub seconds: u32,
    /// The seat under which a record lists the expiry.
    pub seat: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Several for a shared or co-operative win; none if the game beat the players.
    pub winners: Seats,
    /// A round cap stopped the game, not its rules.
    pub unfinished: bool,
}

/// The rules of a game, for one pack, set of options and player count. The value never changes.
pub trait Game: Send + Sync + Sized + 'static {
    const INFO: Info;

    /// Everything about a game in progress, secrets included: plain data, cheap to clone. As bytes, a resampled
    /// one goes to a program at a live table. They are never stored, so its fields can change freely.
    type State: Clone + PartialEq + Debug + Send + Sync + BorshSerialize + BorshDeserialize;
    /// One small decision.
    type Move: Copy + Ord + Hash + Debug + Send + Sync;
    /// Something that happened, for the log of a table.
    type Event: Serialize + TS + PartialEq + Debug + Send + Sync;

    fn players(&self) -> usize;

    #[inline]
    fn seats(&self) -> Seats {
        Seats::all(self.players())
    }

    /// The other seats, clockwise from this one's left.
    #[inline]
    fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<Self> {
        seat.clockwise(self.players()).skip(1)
    }

    fn notation(&self) -> &Notation<Self::Move>;

    /// Sets the game up and plays on to the first decision.
    fn start(&self, chance: &mut impl Chance, log: &mut impl Log<Self::Event>) -> Self::State;

    fn due(&self, state: &Self::State) -> Due;

    /// Appends the legal moves of a seat that can act, as far as they are open to bots and simulations too.
    /// They depend only on what that seat knows, and a seat that must act has one.
    fn list_moves(&self, state: &Self::State, seat: Seat, out: &mut Vec<Self::Move>);

    /// Appends that seat's other legal moves, which only people are offered: those that a bot could repeat
    /// for ever, or would only waste. A match and a record take them from any seat.
    fn list_moves_for_people(&self, _state: &Self::State, _seat: Seat, _out: &mut Vec<Self::Move>) {}

    /// Plays a listed move, and then every step that all can see to be forced.
    fn play(
        &self,
        state: &mut Self::State,
        seat: Seat,
        mv: Self::Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Self::Event>,
    ) -> Reach;

    /// Grows by one with each turn.
    fn turn(&self, state: &Self::State) -> u32;

    /// Scores as they stand, by seat.
    fn score(&self, state: &Self::State, seat: Seat) -> i32;

    /// A seat's lead over its best opponent. Without one, its score.
    fn margin(&self, state: &Self::State, seat: Seat) -> i32 {
        let rivals = self.rivals(seat).filter(|_| !Self::INFO.cooperative);
        self.score(state, seat) - rivals.map(|rival| self.score(state, rival)).max().unwrap_or(0)
    }

    /// Views and events that name the winners must take them from the same place as this does.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// Leaves a seat out when the winners are named. Its moves are still made, and nothing else changes.
    fn resign(&self, state: &mut Self::State, seat: Seat);

    /// Deals a world that agrees with what `seat` knows, and depends on nothing else.
    /// A record's `redeal` step replays its picks, so a change to them needs a new rules revision.
    fn resample(&self, state: &Self::State, seat: Seat, chance: &mut impl Chance) -> Self::State;

    /// Checks that a state is sound: cards and tokens are conserved, and so on.
    fn audit(&self, state: &Self::State) -> Result<(), String>;

    /// The time limit that is running, if any.
    fn timer(&self, _state: &Self::State) -> Option<Timer> {
        None
    }

    /// Ends the running time limit.
    fn expire(&self, _state: &mut Self::State, _chance: &mut impl Chance, _log: &mut impl Log<Self::Event>) {}

    /// The legal moves of any seat, with those for people last; none if it waits.
    fn legal(&self, state: &Self::State, seat: Seat) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        if self.due(state).can_act(seat) {
            self.list_moves(state, seat, &mut moves);
            self.list_moves_for_people(state, seat, &mut moves);
        }
        moves
    }

    /// Those of them among which a bot chooses, also where it stands in for a person.
    fn legal_for_bots(&self, state: &Self::State, seat: Seat) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        if self.due(state).can_act(seat) {
            self.list_moves(state, seat, &mut moves);
        }
        moves
    }
}
