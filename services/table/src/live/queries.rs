//! What each viewer is shown.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::value::RawValue;
use tablenaut_core::{Record, Seat, Viewer};

use super::lesson::LessonProgress;
use super::state::{Occupant, Table};
use crate::error::{ErrorCode, Result};
use crate::ids::{TableId, TokenHash};
use crate::journal::Time;
use crate::wire::{ChatPage, Edition, Explanation, Hint, LogPage, Position, Summary, TableBody, World};

/// How many events a body carries.
const LOG_TAIL: usize = 24;

impl Table {
    pub fn body(&self, viewer: Viewer, now: Time) -> TableBody {
        TableBody {
            id: self.id.to_string(),
            game: self.game_id.clone(),
            options: self.options.clone(),
            pace: self.pace,
            seats: self.occupants.iter().map(Occupant::info).collect(),
            clock: self.clock,
            hints: self.hints,
            cue: self.lesson.as_ref().zip(viewer).and_then(|(lesson, seat)| lesson.cue(seat)),
            taught: self.ended_at.map_or(0, |_| self.taught()),
            origin: self.origin(),
            opened_at: self.opened_at,
            ended_at: self.ended_at,
            own_pack: self.own_pack,
            host: self.host(),
            started: self.started(),
            invite: self.environment.invite.clone(),
            step: self.history.step(viewer),
            revision: self.history.revision(viewer),
            seat: viewer,
            position: Position::of(&*self.game, self.due(), viewer, || self.names()),
            can_undo: viewer.is_some_and(|seat| self.bot(seat).is_none() && self.game.can_undo(seat)),
            view: self.started().then(|| self.game.view(viewer)),
            log: self.log(viewer, self.history.log_length(viewer).saturating_sub(LOG_TAIL)),
            deadline: self.deadline(),
            auto_pass: viewer.is_some_and(|seat| self.auto_passers().has(seat)),
            auto_pass_at: viewer.and_then(|seat| self.auto_pass_at(seat)),
            waits: self.waits(viewer).collect(),
            holds: self.holds.list().collect(),
            claims: self.claims(),
            paused: self.is_paused(),
            chat: self.chat.len(),
            rematch: viewer.and(self.rematch.as_ref()).map(TableId::to_string),
            now,
        }
    }

    pub fn game_name(&self) -> &'static str {
        tablenaut_catalog::info(&self.game_id).map_or("Your game", |game| game.name)
    }

    /// What a list of games shows of this one. It holds nothing that a spectator may not know.
    pub fn summary(&self) -> Summary {
        let Position { away, resigned, due, over, unfinished, winners, scores, .. } =
            Position::of(&*self.game, self.due(), None, Vec::new);
        let [away, resigned, due] = [away, resigned, due].map(|seats| seats.iter().collect());
        Summary {
            id: self.id.to_string(),
            game: self.game_id.clone(),
            options: self.options.clone(),
            origin: self.origin(),
            own_pack: self.own_pack,
            seats: self.occupants.iter().map(Occupant::info).collect(),
            started: self.started(),
            due,
            away,
            resigned,
            over,
            unfinished,
            winners,
            scores,
            chat: self.chat.len(),
            opened_at: self.opened_at,
            ended_at: self.ended_at,
        }
    }

    pub fn log(&self, viewer: Viewer, from: usize) -> LogPage {
        self.history.page(viewer, from)
    }

    pub fn chat(&self, from: usize) -> ChatPage {
        let from = from.min(self.chat.len());
        ChatPage { from, lines: self.chat[from..].to_vec() }
    }

    /// The faces of the cards and boards.
    pub fn content(&self) -> Box<RawValue> {
        self.game.content()
    }

    pub fn explain(&self, seat: Seat, text: &str) -> Result<Explanation> {
        self.require_start()?;
        let message = self.game.check(seat, text).err().map(|refusal| refusal.0);
        let message = message.or_else(|| self.require_no_hold(seat, text).err().map(|held| held.message));
        Ok(Explanation { legal: message.is_none(), message })
    }

    /// The work of finding a hint, which takes long and can run on any thread.
    pub fn hint(&self, seat: Seat) -> Result<impl FnOnce() -> Hint + Send + use<>> {
        self.require_start()?;
        ErrorCode::Forbidden.unless(self.hints, "This table plays without hints.")?;
        ErrorCode::Stale.unless(self.due().must.has(seat), "A hint waits until you have to act.")?;
        let step = self.history.step(Some(seat));
        let suggest = self.game.hint(seat, self.names());
        Ok(move || Hint { step, suggestions: suggest() })
    }

    pub fn edition(&self) -> Edition {
        let Record { game, rules, options, pack, .. } = self.game.record(Vec::new());
        Edition { game, rules, players: self.occupants.len(), options, pack }
    }

    pub fn world(&self, seat: Seat) -> Result<World> {
        self.require_start()?;
        Ok(World {
            step: self.history.step(Some(seat)),
            state: BASE64_STANDARD.encode(self.game.world(seat)),
            view: self.game.view(Some(seat)),
        })
    }

    pub fn record(&self) -> Result<Record> {
        self.require_end("A record shows every hand, so it waits for the game's end.")?;
        Ok(self.game.record(self.players()))
    }

    /// The steps that a lesson or a record dictated.
    fn taught(&self) -> usize {
        let lesson = self.lesson.as_ref().map(LessonProgress::kept);
        lesson.or(self.start.as_ref().map(|start| start.steps)).unwrap_or(0)
    }

    pub(super) fn require_end(&self, refusal: &str) -> Result<()> {
        ErrorCode::NotOver.unless(self.game.verdict().is_some(), refusal)
    }
}

/// A viewer who follows a table, and the body that it was sent last.
pub struct Watcher {
    token: Option<TokenHash>,
    viewer: Viewer,
    revision: u64,
}

impl Watcher {
    /// For a token, or a spectator, who is about to be sent the present body.
    pub fn new(table: &Table, token: Option<TokenHash>) -> Result<Watcher> {
        let viewer = table.viewer(token.as_ref())?;
        Ok(Watcher { token, viewer, revision: table.history.revision(viewer) })
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub fn key(&self) -> Option<&TokenHash> {
        self.token.as_ref()
    }

    /// Whether the body that it was sent last is still the present one.
    pub fn is_current(&self, table: &Table) -> bool {
        self.revision == table.history.revision(self.viewer)
    }

    /// The body to send, if it has changed. After an error, drop the watcher: its token has lost its seat, and
    /// must not see the hand of whoever sits there next.
    pub fn update(&mut self, table: &Table, now: Time) -> Result<Option<TableBody>> {
        table.viewer(self.token.as_ref())?;
        let body = (!self.is_current(table)).then(|| table.body(self.viewer, now));
        self.revision = table.history.revision(self.viewer);
        Ok(body)
    }
}
