//! The daily deal: a solo game whose options and chance follow from the date, and so are the same for everybody.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use tablenaut_bots::Bot;
use tablenaut_catalog::{AnyMatch, Luck, Setup};
use tablenaut_core::words::{excerpt, list};
use tablenaut_core::{Player, Record};

use crate::error::{ApiError, ErrorCode, Result};
use crate::new_table::HUMAN;
use crate::wire::{DailyDeal, NewTable};

/// It counts decisions and not time, so that it plays the same game on a slow phone.
const EXPERT: &str = "expert:20";

/// A date from 1970 to 9999, written as `2026-12-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(NaiveDate);

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Day, String> {
        let date = text.parse().ok().filter(|date: &NaiveDate| date.to_epoch_days() >= 0 && text.len() == 10);
        date.map(Day).ok_or_else(|| format!("{:?} is not a date such as 2026-12-31", excerpt(&text)))
    }
}

impl From<Day> for String {
    fn from(Day(date): Day) -> String {
        date.to_string()
    }
}

impl Day {
    fn number(self) -> u32 {
        self.0.to_epoch_days().unsigned_abs()
    }

    pub(crate) fn luck(self) -> Luck {
        Luck::Keyed(self.number().into())
    }

    /// The games of this day.
    pub fn deals(self) -> Vec<DailyDeal> {
        let setups = tablenaut_catalog::daily_deals(self.number());
        setups.map(|Setup { game, options, .. }| DailyDeal { game, options }).into()
    }

    /// This day's deal of the game that is asked for. Whatever would make it another game, or an easier one, is refused.
    pub(crate) fn setup(self, asked: &NewTable) -> Result<Setup> {
        let refuse = |cause: &str| ErrorCode::Malformed.because(format!("daily: {cause}"));
        let NewTable { game, seats, options, pack, lesson, hints, clock, .. } = asked;
        if *seats != [HUMAN] {
            return Err(refuse("it is played alone, so seats must be [\"human\"]"));
        }
        if options.is_some() || pack.is_some() || lesson.is_some() || clock.is_some() || *hints == Some(true)
        {
            return Err(refuse(
                "it is the same for all, so it takes no options, pack, lesson, clock or hints",
            ));
        }
        let setups = tablenaut_catalog::daily_deals(self.number());
        let games = list(setups.iter().map(|setup| &setup.game), "and");
        let found = setups.into_iter().find(|setup| setup.game == *game);
        found.ok_or_else(|| refuse(&format!("only {games} have a daily deal, not {:?}", excerpt(game))))
    }

    /// Lets the expert play a game of this day, which has just been dealt. It sees no more than a person does.
    pub(crate) fn let_expert_play(self, mut game: Box<dyn AnyMatch>) -> Result<Record> {
        let expert: Bot = EXPERT.parse().map_err(ApiError::damaged)?;
        game.set_luck(self.luck());
        while let Some(seat) = game.due().must.first() {
            let choice = game.think(seat, expert)();
            game.play(seat, &choice.unwrap_or_default()).map_err(ApiError::damaged)?;
        }
        Ok(game.record(vec![Player { name: "Expert".into(), bot: Some(EXPERT.into()) }]))
    }
}
