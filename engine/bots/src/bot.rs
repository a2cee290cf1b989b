//! The bots, by name.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Serialize, Serializer};
use tablenaut_core::Dice;
use tablenaut_core::words::{excerpt, suggest};

use crate::{Agent, Budget, Situation, Strategy};

/// In thousands of decisions a turn, or in milliseconds.
const MOST_EFFORT: u64 = 1_000_000;

/// Those that search can be given a budget for a turn, in place of their usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Every answer is as likely as any other.
    Random,
    Novice,
    /// Plays some turns as the novice does, and the others as a quick `Skilled`.
    Apprentice,
    /// Searches its own moves, up to the next thing that it learns.
    Skilled(Option<Budget>),
    /// Also plays the best of those lines out, the further the more budget it has.
    Expert(Option<Budget>),
    /// A baseline for measuring the others, which takes no seat at a table.
    Ismcts(Option<Budget>),
    /// An `Expert` that sees the hidden cards, to measure what they are worth. It takes no seat either.
    Peeker(Option<Budget>),
}

impl Bot {
    /// Those that play at tables, weakest first.
    pub const ALL: [Bot; 5] =
        [Bot::Random, Bot::Novice, Bot::Apprentice, Bot::Skilled(None), Bot::Expert(None)];

    /// Plays for a person who is away or has resigned.
    pub const STAND_IN: Bot = Bot::Novice;

    pub const fn name(self) -> &'static str {
        match self {
            Bot::Random => "random",
            Bot::Novice => "novice",
            Bot::Apprentice => "apprentice",
            Bot::Skilled(_) => "skilled",
            Bot::Expert(_) => "expert",
            Bot::Ismcts(_) => "ismcts",
            Bot::Peeker(_) => "peeker",
        }
    }

    /// One decision by itself, with a whole turn's budget.
    pub fn choose<G: Strategy>(self, situation: &Situation<G>, dice: &mut Dice) -> Option<G::Move> {
        Agent::default().choose(self, situation, 0, dice)
    }

    /// The budget for one turn. `None` for a bot that does not search.
    #[inline]
    pub fn budget(self) -> Option<Budget> {
        match self {
            Bot::Random | Bot::Novice => None,
            Bot::Apprentice => Some(Budget::Decisions(5_000)),
            Bot::Skilled(given) => given.or(Some(Budget::Time(Duration::from_millis(100)))),
            Bot::Expert(given) | Bot::Ismcts(given) | Bot::Peeker(given) => {
                given.or(Some(Budget::Time(Duration::from_secs(1))))
            }
        }
    }
}

fn read_budget(effort: &str) -> Option<Budget> {
    let number = |digits: &str| digits.parse().ok().filter(|number| (1..=MOST_EFFORT).contains(number));
    match effort.strip_suffix("ms") {
        Some(millis) => Some(Budget::Time(Duration::from_millis(number(millis)?))),
        None => Some(Budget::Decisions(1000 * number(effort)?)),
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> Result<Bot, String> {
        let (name, effort) = text.split_once(':').map_or((text, None), |(name, effort)| (name, Some(effort)));
        let bots = || Bot::ALL.into_iter().chain([Bot::Ismcts(None), Bot::Peeker(None)]);
        let unknown =
            || format!("there is no bot {:?}: {}", excerpt(name), suggest(name, bots().map(Bot::name)));
        let bot = bots().find(|bot| bot.name() == name).ok_or_else(unknown)?;
        let Some(effort) = effort else { return Ok(bot) };
        let text = excerpt(text);
        let with_budget = match bot {
            Bot::Random | Bot::Novice => {
                return Err(format!("{text:?}: {name} does not search, so takes no number"));
            }
            Bot::Apprentice => {
                return Err(format!("{text:?}: {name} has a fixed budget, so takes no number"));
            }
            Bot::Skilled(_) => Bot::Skilled,
            Bot::Expert(_) => Bot::Expert,
            Bot::Ismcts(_) => Bot::Ismcts,
            Bot::Peeker(_) => Bot::Peeker,
        };
        read_budget(effort).map(|budget| with_budget(Some(budget))).ok_or_else(|| {
            format!("{text:?}: after the colon come 1 to {MOST_EFFORT} thousand decisions a turn, or a time such as 50ms")
        })
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.name();
        let (Bot::Skilled(Some(budget))
        | Bot::Expert(Some(budget))
        | Bot::Ismcts(Some(budget))
        | Bot::Peeker(Some(budget))) = self
        else {
            return f.pad(name);
        };
        f.pad(&match budget {
            Budget::Decisions(decisions) => format!("{name}:{}", decisions / 1000),
            Budget::Time(time) => format!("{name}:{}ms", time.as_millis()),
        })
    }
}

impl Serialize for Bot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_after_the_colon_counts_thousands_of_decisions_or_milliseconds() {
        let millis = |millis| Budget::Time(Duration::from_millis(millis));
        for (text, budget) in [
            ("expert:100", Budget::Decisions(100_000)),
            ("skilled", millis(100)),
            ("ismcts:20ms", millis(20)),
        ] {
            let bot: Bot = text.parse().unwrap();
            assert_eq!((bot.budget(), bot.to_string()), (Some(budget), text.into()));
        }
    }

    #[test]
    fn a_bad_number_or_name_is_refused_with_its_cause() {
        let cause = |text: &str| text.parse::<Bot>().unwrap_err();
        for text in ["expert:0", "expert:", "skilled:1.5", "expert:1000001", "expert:ms", "expert:1s"] {
            assert!(cause(text).contains("1 to 1000000 thousand"), "{text}");
        }
        assert!(cause("novice:5").contains("does not search"));
        assert!(cause("apprentice:5").contains("fixed budget"));
        assert!(cause("exprt:5").contains("expert"));
    }
}
