//! Tables that go on from a position of a record, with what the person did not know dealt anew.

use serde::{Deserialize, Serialize};
use tablenaut_bots::Bot;
use tablenaut_catalog::{AnyMatch, Luck, Setup};
use tablenaut_core::{BadRecord, Due, Player, Reach, Record, Seat, SeatChange, Step, TIME_UP};

use crate::error::ErrorCode::Malformed;
use crate::error::Result;
use crate::journal::{Header, Journal};
use crate::new_table::{is_changed, parse_sitter};
use crate::replay;
use crate::wire::{NewPractice, Pace};

/// Plays the seats of the other people, unless another bot is asked for.
const RIVAL: Bot = Bot::Skilled(None);

/// What came before a table's first move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Practice {
    /// The last is the `redeal`, for the person's seat.
    pub steps: Vec<Step>,
    /// If the table is a second try: the moves of the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Vec<String>>,
}

/// A table for one person, at a step of a record. The journal has no entries yet.
pub fn practise(record: &Record, asked: &NewPractice, luck: Luck) -> Result<Journal> {
    let &NewPractice { seat, step, .. } = asked;
    let names = replay::check(record, Some(seat))?;
    let count = record.steps.len();
    Malformed.unless(step <= count, format_args!("This record has {count} steps, so no step {step}."))?;
    let chosen = asked.bot.as_deref().map(|word| parse_sitter("bot", word)).transpose()?;
    Malformed.unless(chosen != Some(None), "The other seats are played by bots.")?;
    let seats = record.seats.iter().zip(names).enumerate().map(|(n, (recorded, name))| {
        // A record may also name one of the lab's bots, which take no seat at a table.
        let named = recorded.bot.as_deref().and_then(|bot| bot.parse::<Bot>().ok());
        let own_bot = Bot::ALL.into_iter().find(|bot| Some(bot.name()) == named.map(Bot::name));
        let bot = chosen.flatten().or(own_bot).unwrap_or(RIVAL);
        (n != seat.index()).then(|| Player { name, bot: Some(bot.name().into()) })
    });

    let mut game = tablenaut_catalog::restart(&Setup::of(record), &record.setup)?;
    let (before, after) = record.steps.split_at(step);
    let is_retry = asked.retry == Some(true);
    let steps = lead_up(&mut *game, before, is_retry.then_some(seat))?;
    Malformed.unless(game.verdict().is_none(), "The game is over at that step. Choose an earlier one.")?;
    let mistake = is_retry.then(|| first_try(&mut *game, after, seat)).transpose()?;
    let start = Record { steps, result: None, ..record.clone() };
    open(start, seat, seats.collect(), mistake, asked.pace.unwrap_or_default(), luck)
}

/// Deals anew at the end of `start`.
pub(crate) fn open(
    start: Record,
    seat: Seat,
    seats: Vec<Option<Player>>,
    mistake: Option<Vec<String>>,
    pace: Pace,
    luck: Luck,
) -> Result<Journal> {
    let mut game = tablenaut_catalog::replay(&start, usize::MAX)?;
    game.set_luck(luck);
    game.redeal(seat)?;
    let Record { game, rules, options, pack, setup, steps, .. } = game.record(Vec::new());
    let header = Header {
        own_pack: is_changed(&game, &pack),
        game,
        rules,
        options,
        seats,
        setup,
        pace,
        clock: None,
        hints: true,
        lesson: None,
        daily: None,
        practice: Some(Practice { steps, mistake }),
    };
    Ok(Journal::new(header, &pack))
}

/// Plays some steps, and returns those that the new table keeps. Nobody is away or has resigned there, and what
/// has just been chosen in secret is chosen again, since a redeal would put it beyond undoing. A second try needs the very
/// position of the first, so the choices of the seat that is `retrying` stand.
fn lead_up(game: &mut dyn AnyMatch, steps: &[Step], retrying: Option<Seat>) -> Result<Vec<Step>> {
    let mut kept = Vec::new();
    let mut in_the_open = 0;
    for step in steps.iter().filter(|step| SeatChange::parse(&step.text).is_none()) {
        kept.push(step);
        if !matches!(play(game, step)?, Reach::Private | Reach::Sealed) {
            in_the_open = kept.len();
        }
    }
    let lately = kept.split_off(in_the_open).into_iter().filter(|step| Some(step.seat) == retrying);
    // The new table keeps its own time.
    Ok(kept.into_iter().chain(lately).map(|step| Step { ms: None, ..step.clone() }).collect())
}

/// The moves with which a seat answers the game's position, in the steps that follow it.
fn first_try(game: &mut dyn AnyMatch, steps: &[Step], seat: Seat) -> Result<Vec<String>> {
    Malformed.unless(game.due().must.has(seat), "That seat has nothing to decide at that step.")?;
    let mut answer = Answer::new(seat);
    for step in steps.iter().filter(|step| SeatChange::parse(&step.text).is_none()) {
        let reach = play(game, step)?;
        answer.follow(step, reach, game.due());
        if let Some(moves) = answer.whole() {
            return Ok(moves.into());
        }
    }
    Ok(answer.moves)
}

fn play(game: &mut dyn AnyMatch, step: &Step) -> Result<Reach, BadRecord> {
    let number = game.step_count() + 1;
    game.replay(step).map_err(|cause| BadRecord::Step { number, cause: cause.to_string() })
}

/// A seat's moves from a position on. Its answer is those up to where it learns something new, or must wait.
pub(crate) struct Answer {
    seat: Seat,
    moves: Vec<String>,
    length: Option<usize>,
}

impl Answer {
    pub(crate) fn new(seat: Seat) -> Answer {
        Answer { seat, moves: Vec::new(), length: None }
    }

    pub(crate) fn whole(&self) -> Option<&[String]> {
        self.length.map(|length| &self.moves[..length])
    }

    /// `due` is as it stands after the step.
    pub(crate) fn follow(&mut self, step: &Step, reach: Reach, due: Due) {
        if step.seat == self.seat && step.text != TIME_UP {
            self.moves.push(step.text.clone());
        }
        if !self.moves.is_empty() && (reach == Reach::Final || !due.must.has(self.seat)) {
            self.length.get_or_insert(self.moves.len());
        }
    }

    pub(crate) fn undo(&mut self) {
        self.moves.pop();
        self.length = self.length.filter(|&length| length <= self.moves.len());
    }
}
