//! What a table sends.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tablenaut_catalog::{AnyMatch, LegalMove, Suggestion};
use tablenaut_core::{Due, Pack, Seat, Seats, Setting, Viewer};
use ts_rs::TS;
use utoipa::ToSchema;

use super::lesson::Cue;
use super::requests::Pace;
use crate::daily::Day;

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Seated {
    #[schema(value_type = u8)]
    pub seat: Seat,
    /// Shown once: the server keeps only its hash.
    pub token: String,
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
    /// The turn clock, in seconds.
    pub clock: Option<u32>,
    pub hints: bool,
    /// For the person at a table that keeps to its lesson.
    pub cue: Option<Cue>,
    /// Once the game is over, how many of its steps a lesson or a record dictated.
    pub taught: usize,
    pub origin: Origin,
    /// When the first person sat down.
    pub opened_at: Option<u64>,
    pub ended_at: Option<u64>,
    /// Whoever made the table brought a changed pack.
    pub own_pack: bool,
    pub seats: Vec<SeatInfo>,
    /// Whoever came first, of the people who still play for themselves.
    #[schema(value_type = Option<u8>)]
    pub host: Option<Seat>,
    pub started: bool,
    pub invite: Invite,
    /// Grows on the viewer's own moves and undos, and on those of others that it can see.
    pub step: u64,
    /// Grows whenever anything in this viewer's body changes.
    pub revision: u64,
    /// Null for a spectator.
    #[schema(value_type = Option<u8>)]
    pub seat: Option<Seat>,
    #[serde(flatten)]
    #[schema(inline)]
    pub position: Position,
    pub can_undo: bool,
    /// The game's own view; null before the start.
    #[ts(type = "unknown")]
    #[schema(value_type = Option<Object>)]
    pub view: Option<Box<RawValue>>,
    /// The end of the viewer's log.
    pub log: LogPage,
    /// When the running time limit ends.
    pub deadline: Option<u64>,
    pub auto_pass: bool,
    /// When the server will pass for this seat.
    pub auto_pass_at: Option<u64>,
    /// The people whom play waits for.
    pub waits: Vec<Wait>,
    /// The people who have asked play to wait for them.
    pub holds: Vec<Hold>,
    /// The seats to which somebody has asked for a new link, until their holders answer.
    pub claims: Vec<Claim>,
    /// The turn clock has left nobody at the table, so bots and clocks wait until somebody is back.
    pub paused: bool,
    /// How many lines the chat has.
    pub chat: usize,
    /// The id of the table at which to play again. Spectators are not told.
    pub rematch: Option<String>,
    /// The server's clock, against which to read the other times.
    pub now: u64,
}

/// A table, for a list of games. What it shares with a `TableBody` means the same.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Summary {
    pub id: String,
    pub game: String,
    #[ts(type = "Record<string, number | string>")]
    #[schema(value_type = Object)]
    pub options: Setting,
    pub origin: Origin,
    pub own_pack: bool,
    pub seats: Vec<SeatInfo>,
    pub started: bool,
    #[schema(value_type = Vec<u32>)]
    pub due: Vec<Seat>,
    #[schema(value_type = Vec<u32>)]
    pub away: Vec<Seat>,
    #[schema(value_type = Vec<u32>)]
    pub resigned: Vec<Seat>,
    pub over: bool,
    pub unfinished: bool,
    #[schema(value_type = Vec<u32>)]
    pub winners: Vec<Seat>,
    pub scores: Vec<i32>,
    pub chat: usize,
    pub opened_at: Option<u64>,
    pub ended_at: Option<u64>,
}

/// Somebody has asked for a new link to another's seat.
#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
pub struct Claim {
    #[schema(value_type = u8)]
    pub seat: Seat,
    #[schema(value_type = u8)]
    pub by: Seat,
    /// From when they can fetch it.
    pub ready_at: u64,
    /// They have fetched it.
    pub granted: bool,
}

/// How a table came about.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Origin {
    Deal,
    Lesson,
    Daily {
        #[ts(type = "string")]
        #[schema(value_type = String)]
        day: Day,
    },
    /// It goes on from a position of a record.
    Replay,
    /// The same, as a second try. Once it is `answered`, the coach can judge it.
    Mistake {
        answered: bool,
    },
}

/// One game of a day.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct DailyDeal {
    pub game: String,
    /// Those that differ from day to day.
    #[ts(type = "Record<string, number | string>")]
    #[schema(value_type = Object)]
    pub options: Setting,
}

/// The part of a body that a replay has too.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Position {
    /// The people for whom a bot stands in until they return.
    #[ts(type = "number[]")]
    #[schema(value_type = Vec<u32>)]
    pub away: Seats,
    #[ts(type = "number[]")]
    #[schema(value_type = Vec<u32>)]
    pub resigned: Seats,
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
    /// Each is `{move, label, action}`.
    #[schema(value_type = Vec<Object>)]
    pub legal: Vec<LegalMove>,
}

impl Position {
    /// `due` is the game's own, or empty before the start. `names` gives a name for each seat.
    pub(crate) fn of(
        game: &dyn AnyMatch,
        due: Due,
        viewer: Viewer,
        names: impl Fn() -> Vec<String>,
    ) -> Position {
        let verdict = game.verdict();
        let acting = viewer.filter(|&seat| due.can_act(seat));
        Position {
            away: game.presence().away,
            resigned: game.presence().resigned,
            due: due.must,
            may: due.may,
            over: verdict.is_some(),
            unfinished: verdict.as_ref().is_some_and(|verdict| verdict.unfinished),
            winners: verdict.map(|verdict| verdict.winners).unwrap_or_default(),
            scores: game.scores(),
            legal: acting.map(|seat| game.legal(seat, &names())).unwrap_or_default(),
        }
    }
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Wait {
    #[schema(value_type = u8)]
    pub seat: Seat,
    pub since: u64,
    /// When its turn clock runs out.
    pub until: Option<u64>,
    /// From when the viewer can hand that seat to a bot.
    pub hand_over_at: Option<u64>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Hold {
    #[schema(value_type = u8)]
    pub seat: Seat,
    /// When it runs out. Null until the seat may act, and play is held.
    pub until: Option<u64>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct ChatPage {
    /// The index of the first of these lines.
    pub from: usize,
    pub lines: Vec<ChatLine>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct ChatLine {
    #[schema(value_type = u8)]
    pub seat: Seat,
    /// Who sat there at the time.
    pub name: String,
    pub at: u64,
    pub remark: Remark,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Remark {
    Said {
        text: String,
    },
    /// `by` is null if the turn clock ran out.
    Away {
        #[schema(value_type = Option<u8>)]
        by: Option<Seat>,
    },
    Back,
    Resigned,
    Rematch,
    /// Somebody has asked for a new link to this seat.
    Claimed {
        #[schema(value_type = u8)]
        by: Seat,
    },
    /// They have been given it.
    Relinked {
        #[schema(value_type = u8)]
        by: Seat,
    },
    /// The seat's holder has refused it, or taken it back.
    Objected,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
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
pub struct Hint {
    /// The viewer's step, at which it holds.
    pub step: u64,
    /// Best first. Each is `{moves: [{move, label}], chance, points_lost}`.
    #[schema(value_type = Vec<Object>)]
    pub suggestions: Vec<Suggestion>,
}

/// All that it takes to build a table's game elsewhere.
#[derive(Debug, Serialize, ToSchema)]
pub struct Edition {
    pub game: String,
    pub rules: u32,
    pub players: usize,
    #[schema(value_type = Object)]
    pub options: Setting,
    #[schema(value_type = Object)]
    pub pack: Pack,
}

/// A game that agrees with all that a seat knows, and has the rest dealt anew.
#[derive(Debug, Serialize, ToSchema)]
pub struct World {
    /// The viewer's step, at which it holds.
    pub step: u64,
    /// In base64, and for this version of Tablenaut alone.
    pub state: String,
    /// The seat's view, by which a reader can tell that it has understood the state.
    #[schema(value_type = Object)]
    pub view: Box<RawValue>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub struct Explanation {
    pub legal: bool,
    /// The rule that the move would break.
    pub message: Option<String>,
}
