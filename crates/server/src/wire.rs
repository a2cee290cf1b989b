//! The JSON that crosses the wire. The client's types and the OpenAPI schemas are generated from these.
//!
//! Times are Unix milliseconds.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tablenaut_catalog::LegalMove;
use tablenaut_core::{Seat, Seats, Setting};
use ts_rs::TS;
use utoipa::ToSchema;

/// How long a bot pauses after something has happened, so that people can follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    #[default]
    Instant,
    Fast,
    Normal,
    Slow,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTable {
    pub game: String,
    #[ts(optional, type = "Record<string, number | string>")]
    #[schema(value_type = Option<Object>)]
    pub options: Option<Setting>,
    /// For each seat, "human" or a bot's name.
    pub seats: Vec<String>,
    #[ts(optional)]
    pub pace: Option<Pace>,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
pub struct Join {
    pub name: String,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Seated {
    #[schema(value_type = u8)]
    pub seat: Seat,
    /// Shown once: the server keeps only its hash.
    pub token: String,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
pub struct Play {
    #[serde(rename = "move")]
    pub text: String,
    /// The step at which the move was chosen.
    pub step: u64,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
pub struct Undo {
    pub step: u64,
}

/// What is left out stays as it is.
#[derive(Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// For the whole table.
    #[ts(optional)]
    pub pace: Option<Pace>,
    /// For this seat alone.
    #[ts(optional)]
    pub auto_pass: Option<bool>,
}

/// The first message on a socket.
#[derive(Debug, Deserialize, TS)]
pub struct Hello {
    /// Null to watch.
    pub token: Option<String>,
    /// Whether to be sent each `Gesture` as well as the bodies.
    #[ts(optional)]
    pub gestures: Option<bool>,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
pub struct Point {
    /// A thing on the table, in words that its clients agree on.
    pub at: String,
}

/// A player points at something. It is passed on and forgotten.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Gesture {
    #[schema(value_type = u8)]
    pub by: Seat,
    pub at: String,
}

/// A table, as one viewer may know it.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct TableBody {
    pub id: String,
    pub game: String,
    #[ts(type = "Record<string, number | string>")]
    #[schema(value_type = Object)]
    pub options: Setting,
    pub pace: Pace,
    pub seats: Vec<SeatInfo>,
    pub started: bool,
    pub invite: Invite,
    /// Grows on the viewer's own moves and undos, and on those of others that it can see.
    pub step: u64,
    /// Null for a spectator.
    #[schema(value_type = Option<u8>)]
    pub seat: Option<Seat>,
    /// The seats that must act.
    #[ts(type = "number[]")]
    #[schema(value_type = Vec<u32>)]
    pub due: Seats,
    /// The other seats that can act.
    #[ts(type = "number[]")]
    #[schema(value_type = Vec<u32>)]
    pub may: Seats,
    pub over: bool,
    /// A round cap stopped the game.
    pub unfinished: bool,
    #[schema(value_type = Vec<u32>)]
    pub winners: Vec<Seat>,
    pub scores: Vec<i32>,
    pub can_undo: bool,
    /// The game's own view; null before the start.
    #[ts(type = "unknown")]
    #[schema(value_type = Option<Object>)]
    pub view: Option<Box<RawValue>>,
    /// Each is `{move, label, action}`.
    #[schema(value_type = Vec<Object>)]
    pub legal: Vec<LegalMove>,
    /// The end of the viewer's log.
    pub log: LogPage,
    /// When the running time limit ends.
    pub deadline: Option<u64>,
    pub auto_pass: bool,
    /// When the server will pass for this seat.
    pub auto_pass_at: Option<u64>,
    /// The server's clock, against which to read the other times.
    pub now: u64,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct SeatInfo {
    /// Null while the seat is free.
    pub name: Option<String>,
    pub bot: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Invite {
    pub url: String,
    pub reach: InviteReach,
}

/// From where an invitation can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum InviteReach {
    Computer,
    Network,
    Anywhere,
}

/// A stretch of one viewer's log, which only ever grows.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct LogPage {
    /// The index of the first of these events.
    pub from: usize,
    /// Each is the game's own event, or a `TableEvent`.
    #[ts(type = "unknown[]")]
    #[schema(value_type = Vec<Object>)]
    pub events: Vec<Box<RawValue>>,
}

/// What the table itself adds to a log.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum TableEvent {
    Undid { seat: Seat },
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Explanation {
    pub legal: bool,
    /// The rule that the move would break.
    pub message: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct ApiError {
    pub error: ErrorCode,
    /// The cause, for a person to read.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    Malformed,
    BadToken,
    Unknown,
    WrongMethod,
    Stale,
    TableFull,
    NotStarted,
    NotOver,
    TooLarge,
    Illegal,
    TooFast,
    Damaged,
    Unavailable,
}
