//! What a table holds, and the facts that follow from it.

use tablenaut_bots::{Bot, Turn};
use tablenaut_catalog::{AnyMatch, Luck};
use tablenaut_core::words::{isolate, list};
use tablenaut_core::{Due, Player, Presence, Seat, Seats, Setting, Step, Viewer};

use super::clocks::Clocks;
use super::history::History;
use super::holds::Holds;
use super::keys::Keys;
use super::lesson::LessonProgress;
use super::origin::Start;
use super::summons::Summonses;
use crate::daily::Day;
use crate::error::{ErrorCode, Result};
use crate::ids::{TableId, TokenHash};
use crate::journal::{Entry, Time};
use crate::wire::{ChatLine, Invite, InviteReach, Pace, SeatInfo, Wait};

/// The host may be the one who is missing, so after this many times the host's wait, anybody can step in.
pub(super) const GUESTS_WAIT: Time = 10;

pub(super) enum Occupant {
    Nobody,
    Person { name: String, keys: Keys, auto_pass: bool },
    Bot { name: String, bot: Bot },
}

impl Occupant {
    /// A seat as the journal stores it: a bot, or free.
    pub(super) fn stored(seat: Option<Player>) -> Result<Occupant, String> {
        match seat {
            Some(Player { name, bot: Some(bot) }) => Ok(Occupant::Bot { name, bot: bot.parse()? }),
            _ => Ok(Occupant::Nobody),
        }
    }

    pub(super) fn info(&self) -> SeatInfo {
        match self {
            Occupant::Nobody => SeatInfo { name: None, bot: None },
            Occupant::Person { name, .. } => SeatInfo { name: Some(name.clone()), bot: None },
            Occupant::Bot { name, bot } => SeatInfo { name: Some(name.clone()), bot: Some(bot.to_string()) },
        }
    }
}

/// The settings that come from the program that runs a table, and are not in its journal.
pub struct Environment {
    pub invite: Invite,
    /// How long play must have waited for a seat before the host can hand it to a bot.
    pub patience: Time,
    pub luck: Luck,
}

impl Environment {
    /// For a table to which nobody is invited, so that nobody need wait long to hand over a seat.
    pub fn local(luck: Luck) -> Environment {
        Environment {
            invite: Invite { url: String::new(), reach: InviteReach::Computer },
            patience: 60_000,
            luck,
        }
    }
}

/// Who sits where, the game, and what each viewer has been told. The crate's front page says how to run one.
pub struct Table {
    pub(super) id: TableId,
    pub(super) environment: Environment,
    pub(super) game_id: String,
    pub(super) options: Setting,
    pub(super) pace: Pace,
    /// The turn clock, in seconds.
    pub(super) clock: Option<u32>,
    pub(super) hints: bool,
    pub(super) own_pack: bool,
    pub(super) lesson: Option<LessonProgress>,
    pub(super) daily: Option<Day>,
    pub(super) start: Option<Start>,
    pub(super) opened_at: Option<Time>,
    /// When the last seat was taken.
    pub(super) began_at: Time,
    pub(super) ended_at: Option<Time>,
    pub(super) occupants: Vec<Occupant>,
    /// The people's seats, in the order that they sat down.
    pub(super) arrivals: Vec<Seat>,
    /// Keys that have lost their seats.
    pub(super) withdrawn: Vec<TokenHash>,
    /// Those who are away because their turn clock ran out.
    pub(super) timed_out: Seats,
    /// Dealt when the table is made, and shown once every seat is taken.
    pub(super) game: Box<dyn AnyMatch>,
    pub(super) history: History,
    pub(super) clocks: Clocks,
    pub(super) holds: Holds,
    pub(super) summonses: Summonses,
    pub(super) paused_since: Option<Time>,
    /// The clocks have been compensated for every outage and pause up to this time.
    pub(super) excused: Time,
    pub(super) chat: Vec<ChatLine>,
    pub(super) rematch: Option<TableId>,
    pub(super) next_entry: u32,
    pub(super) unsaved: Vec<Entry>,
    pub(super) transient: Transient,
}

/// What is not in the journal, and starts afresh when a table is restored.
#[derive(Default)]
pub(super) struct Transient {
    pub(super) turn: Turn,
    /// The seat whose bot has been asked to move, and that seat's step at the time.
    pub(super) thinking: Option<(Seat, u64)>,
    pub(super) last_gesture: [Option<Time>; Seat::LIMIT],
}

impl Table {
    /// The seat that a token holds.
    pub fn seat(&self, token: Option<&TokenHash>) -> Result<Seat> {
        let token = token.ok_or_else(|| {
            ErrorCode::BadToken.because("This needs a seat: send \"Authorization: Bearer TOKEN\".")
        })?;
        self.seats_where(
            |it| matches!(it, Occupant::Person { keys, .. } if keys.generation_of(token).is_some()),
        )
        .first()
        .ok_or_else(|| ErrorCode::BadToken.because("That token holds no seat at this table."))
    }

    /// The seat that a token holds, or a spectator if there is no token.
    pub fn viewer(&self, token: Option<&TokenHash>) -> Result<Viewer> {
        token.map(|token| self.seat(Some(token))).transpose()
    }

    fn seats_where(&self, test: impl Fn(&Occupant) -> bool) -> Seats {
        self.occupants.iter().zip(0..).filter(|(occupant, _)| test(occupant)).map(|(_, n)| Seat(n)).collect()
    }

    pub(super) fn free_seats(&self) -> Seats {
        self.seats_where(|occupant| matches!(occupant, Occupant::Nobody))
    }

    pub(super) fn people(&self) -> Seats {
        self.seats_where(|occupant| matches!(occupant, Occupant::Person { .. }))
    }

    pub(super) fn auto_passers(&self) -> Seats {
        self.seats_where(|occupant| matches!(occupant, Occupant::Person { auto_pass: true, .. }))
    }

    pub(super) fn players_in_person(&self) -> Seats {
        let Presence { away, resigned } = self.game.presence();
        self.people().except(away).except(resigned)
    }

    /// Whoever came first, of the people who still play for themselves.
    pub(super) fn host(&self) -> Option<Seat> {
        self.arrivals.iter().copied().find(|&seat| self.players_in_person().has(seat))
    }

    /// The bot that plays a seat, as its own or for a person.
    pub(super) fn bot(&self, seat: Seat) -> Option<Bot> {
        match self.occupants[seat.index()] {
            Occupant::Bot { bot, .. } => Some(bot),
            _ => self.game.presence().has_stand_in(seat).then_some(Bot::STAND_IN),
        }
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.occupants.iter().map(|occupant| occupant.info().name.unwrap_or_default()).collect()
    }

    pub(super) fn started(&self) -> bool {
        self.free_seats().is_empty()
    }

    pub(super) fn require_start(&self) -> Result<()> {
        ErrorCode::NotStarted.unless(self.started(), "Play starts when every seat is taken.")
    }

    pub(super) fn due(&self) -> Due {
        if self.started() { self.game.due() } else { Due::default() }
    }

    /// The step of a lesson that comes next.
    pub(super) fn scripted(&self) -> Option<Step> {
        let step = self.lesson.as_ref()?.next()?;
        (self.started() && self.game.check(step.seat, &step.text).is_ok()).then_some(step)
    }

    /// Refuses a move that would carry play on while it is held.
    pub(super) fn require_no_hold(&self, seat: Seat, text: &str) -> Result<()> {
        if self.holds.are_in_force() && self.due().must.has(seat) && self.game.advances_play(text) {
            let names = self.names();
            let holders = list(self.holds.holding.iter().map(|seat| isolate(&names[seat.index()])), "and");
            return Err(ErrorCode::Held.because(format!("Play is held for {holders}, for a minute at most.")));
        }
        Ok(())
    }

    /// The turn clock has left nobody at the table. People who all chose to leave are not waited for.
    pub(super) fn is_paused(&self) -> bool {
        self.paused_since.is_some() && !self.due().must.is_empty()
    }

    pub(super) fn deadline(&self) -> Option<Time> {
        self.clocks.deadline().filter(|_| !self.is_paused())
    }

    pub(super) fn auto_pass_at(&self, seat: Seat) -> Option<Time> {
        let is_active = self.auto_passers().has(seat) && !self.holds.are_in_force();
        self.clocks.auto_pass_at(seat).filter(|_| is_active && !self.is_paused())
    }

    /// The people whom play waits for.
    pub(super) fn waits(&self, viewer: Viewer) -> impl Iterator<Item = Wait> {
        let patience = viewer
            .filter(|&seat| self.players_in_person().has(seat))
            .map(|seat| self.environment.patience * if self.host() == Some(seat) { 1 } else { GUESTS_WAIT });
        self.players_in_person().iter().filter_map(move |seat| {
            let since = self.clocks.waited_since(seat)?;
            Some(Wait {
                seat,
                since,
                until: self.clock.map(|seconds| since + Time::from(seconds) * 1000),
                hand_over_at: patience.filter(|_| viewer != Some(seat)).map(|patience| since + patience),
            })
        })
    }
}
