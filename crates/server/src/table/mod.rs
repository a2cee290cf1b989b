//! One table: who sits there, the game, and what each viewer is shown.
//!
//! A table does no I/O and reads no clock. Each change leaves an entry for the dealer to store.

mod charter;
mod clocks;
mod history;
mod play;

use serde_json::value::RawValue;
use tablenaut_bots::Bot;
use tablenaut_catalog::{AnyMatch, Setup};
use tablenaut_core::{Due, Player, Record, Seat, Seats, Viewer};

use crate::error::Result;
use crate::journal::{Change, Entry, Journal, Time};
use crate::secrets::{TableId, TokenHash, new_token};
use crate::wire::{ApiError, ErrorCode, Invite, LogPage, Pace, SeatInfo, Seated, Settings, TableBody};
pub(crate) use charter::{Name, draw_up};
use clocks::Clocks;
use history::History;

/// How many events a body carries.
const LOG_TAIL: usize = 24;

enum Occupant {
    Nobody,
    Person { name: String, token_hash: TokenHash, auto_pass: bool },
    Bot { name: String, bot: Bot },
}

impl Occupant {
    fn info(&self) -> SeatInfo {
        match self {
            Occupant::Nobody => SeatInfo { name: None, bot: None },
            Occupant::Person { name, .. } => SeatInfo { name: Some(name.clone()), bot: None },
            Occupant::Bot { name, bot } => SeatInfo { name: Some(name.clone()), bot: Some(bot.to_string()) },
        }
    }
}

pub(crate) struct Table {
    id: TableId,
    invite: Invite,
    /// The game's id and options. Its pack has gone into `game`.
    setup: Setup,
    pace: Pace,
    occupants: Vec<Occupant>,
    /// Dealt when the table is made, and shown once every seat is taken.
    game: Box<dyn AnyMatch>,
    history: History,
    clocks: Clocks,
    next_entry: u32,
    unsaved: Vec<Entry>,
}

impl Table {
    pub(crate) fn replay(id: TableId, invite: Invite, journal: Journal) -> Result<Table> {
        let damaged = |cause: String| ApiError::damaged(format_args!("table {id}, {cause}"));
        let Journal { charter, pack, entries } = journal;
        let players = charter.seats.len();
        let setup = Setup {
            game: charter.game,
            players,
            options: charter.options,
            pack: Some(pack),
            rules: Some(charter.rules),
        };
        let occupant = |seat| match seat {
            Some(Player { name, bot: Some(bot) }) => Ok(Occupant::Bot { name, bot: bot.parse()? }),
            _ => Ok(Occupant::Nobody),
        };
        let mut table = Table {
            id: id.clone(),
            invite,
            game: tablenaut_catalog::restart(&setup, &charter.setup)
                .map_err(|bad| damaged(bad.to_string()))?,
            setup: Setup { pack: None, ..setup },
            pace: charter.pace,
            occupants: charter.seats.into_iter().map(occupant).collect::<Result<_, _>>().map_err(damaged)?,
            history: History::new(players),
            clocks: Clocks::default(),
            next_entry: 0,
            unsaved: Vec::new(),
        };
        for entry in entries {
            let number = entry.number;
            table.redo(entry).map_err(|cause| damaged(format!("entry {number}: {cause}")))?;
        }
        table.unsaved = Vec::new();
        Ok(table)
    }

    /// Makes a stored change again, by the same path as the first time.
    fn redo(&mut self, Entry { number, at, change }: Entry) -> Result<(), Box<dyn std::error::Error>> {
        if number != self.next_entry {
            return Err(format!("entry {} is missing before it", self.next_entry).into());
        }
        match change {
            Change::Sat { seat, .. } | Change::AutoPass { seat, .. }
                if seat.index() >= self.occupants.len() =>
            {
                return Err(format!("there is no seat {seat}").into());
            }
            Change::Sat { seat, name, token_hash } => self.seat_person(seat, name, token_hash, at),
            Change::Played { step, quoted } => {
                let reach = self.game.replay(&step)?;
                self.note_step(step, reach, quoted, at);
            }
            Change::Undid { seat, quoted } => self.take_back(seat, quoted, at)?,
            Change::Pace { pace } => self.set_pace(pace, at),
            Change::AutoPass { seat, on } => self.set_auto_pass(seat, on, at),
        }
        Ok(())
    }

    fn write(&mut self, change: Change, at: Time) {
        self.unsaved.push(Entry { number: self.next_entry, at, change });
        self.next_entry += 1;
    }

    /// How many entries the table has, stored or not.
    pub(crate) fn entries(&self) -> u32 {
        self.next_entry
    }

    pub(crate) fn take_unsaved(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.unsaved)
    }

    fn seats_where(&self, test: impl Fn(&Occupant) -> bool) -> Seats {
        self.occupants.iter().zip(0..).filter(|(occupant, _)| test(occupant)).map(|(_, n)| Seat(n)).collect()
    }

    fn free_seats(&self) -> Seats {
        self.seats_where(|occupant| matches!(occupant, Occupant::Nobody))
    }

    fn people(&self) -> Seats {
        self.seats_where(|occupant| matches!(occupant, Occupant::Person { .. }))
    }

    fn auto_passers(&self) -> Seats {
        self.seats_where(|occupant| matches!(occupant, Occupant::Person { auto_pass: true, .. }))
    }

    fn started(&self) -> bool {
        self.free_seats().is_empty()
    }

    fn due(&self) -> Due {
        if self.started() { self.game.due() } else { Due::default() }
    }

    fn players(&self) -> Vec<Player> {
        let infos = self.occupants.iter().map(Occupant::info);
        infos.map(|info| Player { name: info.name.unwrap_or_default(), bot: info.bot }).collect()
    }

    /// The seat that a token holds.
    pub(crate) fn seat(&self, token: Option<&TokenHash>) -> Result<Seat> {
        let missing =
            || ErrorCode::BadToken.because("This needs a seat: send \"Authorization: Bearer TOKEN\".");
        let token = token.ok_or_else(missing)?;
        self.seats_where(
            |occupant| matches!(occupant, Occupant::Person { token_hash, .. } if token_hash == token),
        )
        .first()
        .ok_or_else(|| ErrorCode::BadToken.because("That token holds no seat at this table."))
    }

    /// The seat that a token holds, or a spectator if there is no token.
    pub(crate) fn viewer(&self, token: Option<&TokenHash>) -> Result<Viewer> {
        token.map(|token| self.seat(Some(token))).transpose()
    }

    /// Gives a person the first free seat.
    pub(crate) fn sit(&mut self, name: Name, now: Time) -> Result<Seated> {
        let full = || ErrorCode::TableFull.because("Every seat at this table is taken. You can still watch.");
        let (seat, token) = (self.free_seats().first().ok_or_else(full)?, new_token());
        self.seat_person(seat, name.into(), TokenHash::of(&token), now);
        Ok(Seated { seat, token })
    }

    fn seat_person(&mut self, seat: Seat, name: String, token_hash: TokenHash, at: Time) {
        self.write(Change::Sat { seat, name: name.clone(), token_hash: token_hash.clone() }, at);
        self.occupants[seat.index()] = Occupant::Person { name, token_hash, auto_pass: false };
        self.history.revise_all();
        if self.started() {
            self.begin(at);
        }
    }

    pub(crate) fn configure(&mut self, seat: Seat, settings: &Settings, now: Time) {
        if let Some(pace) = settings.pace.filter(|&pace| pace != self.pace) {
            self.set_pace(pace, now);
        }
        if let Some(on) = settings.auto_pass.filter(|&on| on != self.auto_passers().has(seat)) {
            self.set_auto_pass(seat, on, now);
        }
    }

    fn set_pace(&mut self, pace: Pace, at: Time) {
        self.pace = pace;
        self.history.revise_all();
        self.write(Change::Pace { pace }, at);
    }

    fn set_auto_pass(&mut self, seat: Seat, on: bool, at: Time) {
        if let Occupant::Person { auto_pass, .. } = &mut self.occupants[seat.index()] {
            *auto_pass = on;
        }
        self.history.revise(seat);
        self.write(Change::AutoPass { seat, on }, at);
    }

    /// Changes whenever this viewer's body does, and only then.
    pub(crate) fn revision(&self, viewer: Viewer) -> u64 {
        self.history.revision(viewer)
    }

    pub(crate) fn body(&self, viewer: Viewer, now: Time) -> TableBody {
        let (due, verdict) = (self.due(), self.game.verdict());
        let names: Vec<_> = self.players().into_iter().map(|player| player.name).collect();
        let acting = viewer.filter(|&seat| due.can_act(seat));
        let auto_passer = viewer.filter(|&seat| self.auto_passers().has(seat));
        TableBody {
            id: self.id.to_string(),
            game: self.setup.game.clone(),
            options: self.setup.options.clone(),
            pace: self.pace,
            seats: self.occupants.iter().map(Occupant::info).collect(),
            started: self.started(),
            invite: self.invite.clone(),
            step: self.history.step(viewer),
            seat: viewer,
            due: due.must,
            may: due.may,
            over: verdict.is_some(),
            unfinished: verdict.as_ref().is_some_and(|verdict| verdict.unfinished),
            winners: verdict.map(|verdict| verdict.winners).unwrap_or_default(),
            scores: self.game.scores(),
            can_undo: viewer.is_some_and(|seat| self.game.can_undo(seat)),
            view: self.started().then(|| self.game.view(viewer)),
            legal: acting.map(|seat| self.game.legal(seat, &names)).unwrap_or_default(),
            log: self.log(viewer, self.history.heard(viewer).saturating_sub(LOG_TAIL)),
            deadline: self.clocks.deadline(),
            auto_pass: auto_passer.is_some(),
            auto_pass_at: auto_passer.and_then(|seat| self.clocks.auto_pass_at(seat)),
            now,
        }
    }

    pub(crate) fn log(&self, viewer: Viewer, from: usize) -> LogPage {
        self.history.page(viewer, from)
    }

    pub(crate) fn content(&self) -> Box<RawValue> {
        self.game.content()
    }

    pub(crate) fn record(&self) -> Result<Record> {
        let early =
            || ErrorCode::NotOver.because("A record shows every hand, so it waits for the game's end.");
        self.game.verdict().map(|_| self.game.record(self.players())).ok_or_else(early)
    }
}
