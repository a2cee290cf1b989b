//! A game in which one seat at a time is asked, and answers with a number. It hides the game's own types.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablenaut_bots::Bot;
use tablenaut_core::{Observation, Outcome, Record, Seat, Seats, Viewer};

/// The last action. With it a seat that may act, but need not, lets play go on. It is no move of any game.
pub(crate) const WAIT: &str = "wait";

/// The position from which play begins.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Origin {
    Deal,
    /// The end of a record that has been checked.
    Record(Arc<Record>),
    /// The bytes of a state that a live table has sent.
    World(Arc<[u8]>),
}

/// All that is needed to come to a position again.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Path {
    pub(crate) origin: Origin,
    /// A seed and a game's number, which give the luck from the origin on.
    pub(crate) deal: [u64; 2],
    pub(crate) steps: Vec<Step>,
    pub(crate) asked: Option<Seat>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Step {
    Act(Seat, usize),
    Resample(Seat, u64),
}

/// Is shown a position, the action that was taken in it, and whether a bot stood in for the seat.
pub(crate) type Onlooker<'a> = &'a mut dyn FnMut(&dyn Play, usize, bool);

/// A game with its pack, options and players.
pub(crate) trait Rules: Send + Sync {
    fn blank(&self) -> &Record;
    fn content(&self) -> Value;
    /// How many actions there are, [`WAIT`] included.
    fn actions(&self) -> usize;
    /// The text of an action, which must be below [`Rules::actions`].
    fn text(&self, action: usize) -> String;
    /// The deal of a simulation's game of this number.
    fn start(self: Arc<Self>, seed: u64, number: u64) -> Box<dyn Play>;
    fn begin(self: Arc<Self>, origin: Origin, deal: [u64; 2]) -> Result<Box<dyn Play>, String>;
    /// Goes through a checked record as an environment would have asked its seats, and returns its end.
    fn retrace(self: Arc<Self>, record: &Record, onlooker: Onlooker) -> Result<Box<dyn Play>, String>;
}

pub(crate) trait Play: Send + Sync {
    fn copy(&self) -> Box<dyn Play>;
    fn path(&self) -> Path;
    /// Who is asked. `None` once the game is over.
    fn seat(&self) -> Option<Seat>;
    /// That seat and those who must act at the same time.
    fn together(&self) -> Seats;
    /// Asks this seat instead, if it has anything to answer.
    fn turn_to(&mut self, seat: Seat) -> bool;
    /// Changes when a seat that has waited is asked again.
    fn window(&self) -> u32;
    /// Appends the actions of the seat that is asked, in no order.
    fn list_legal(&self, out: &mut Vec<u32>);
    /// The rule that an action breaks.
    fn check(&self, action: usize) -> Result<(), String>;
    /// A legal action, from its text.
    fn parse(&self, text: &str) -> Result<usize, String>;
    /// Plays a legal action.
    fn act(&mut self, action: usize);
    /// Lets a bot answer for the seat that is asked, and returns its action.
    fn let_play(&mut self, bot: Bot) -> usize;
    /// What the bot would answer, with luck of its own at each position.
    fn suggest(&self, bot: Bot) -> usize;
    fn label(&self, action: usize) -> String;
    fn resample(&mut self, seat: Seat, seed: u64);
    fn observe(&self, seat: Seat, out: &mut Observation);
    fn view(&self, viewer: Viewer) -> Value;
    fn score(&self, seat: Seat) -> i32;
    fn margin(&self, seat: Seat) -> i32;
    fn outcome(&self) -> Option<Outcome>;
    /// 1 for a win and -1 for a loss, but 0 before the end, and for a draw among all rivals.
    fn reward(&self, seat: Seat) -> f32;
    /// The moves so far, without waits.
    fn moves(&self) -> usize;
    fn record(&self) -> Result<Record, String>;
}
