//! Checking what people ask for: a new table, and a name to sit under.

use tablenaut_bots::Bot;
use tablenaut_catalog::Setup;
use tablenaut_core::words::{excerpt, suggest};
use tablenaut_core::{Pack, Player, Seat};

use crate::error::Result;
use crate::journal::Charter;
use crate::wire::{ErrorCode, NewTable};

const HUMAN: &str = "human";
const BOT_NAMES: [&str; Seat::LIMIT] = ["Kepler", "Vera", "Tycho", "Caroline", "Hubble", "Annie", "Halley"];

/// Checks a request for a table, and deals its game.
pub(crate) fn draw_up(asked: NewTable) -> Result<(Charter, Pack)> {
    let setup = Setup {
        game: asked.game,
        players: asked.seats.len(),
        options: asked.options.unwrap_or_default(),
        ..Setup::default()
    };
    let dealt = tablenaut_catalog::deal(&setup).map_err(|bad| ErrorCode::Malformed.because(bad))?;
    let record = dealt.record(Vec::new());
    let charter = Charter {
        game: record.game,
        rules: record.rules,
        options: record.options,
        seats: seat_bots(&asked.seats)?,
        setup: record.setup,
        pace: asked.pace.unwrap_or_default(),
    };
    Ok((charter, record.pack))
}

fn seat_bots(asked: &[String]) -> Result<Vec<Option<Player>>> {
    let mut names = BOT_NAMES.into_iter();
    let mut seats = Vec::new();
    for (seat, word) in asked.iter().enumerate() {
        seats.push(match word.parse::<Bot>() {
            Ok(bot) => names.next().map(|name| Player { name: name.into(), bot: Some(bot.to_string()) }),
            Err(_) if word == HUMAN => None,
            Err(_) => {
                let advice = suggest(word, [HUMAN].into_iter().chain(Bot::ALL.map(Bot::name)));
                let message = format!("seat {seat} cannot be {:?}: {advice}", excerpt(word));
                return Err(ErrorCode::Malformed.because(message));
            }
        });
    }
    if seats.iter().all(Option::is_some) {
        let message = "a table needs a \"human\" seat; bots play each other with `tablenaut sim`";
        return Err(ErrorCode::Malformed.because(message));
    }
    Ok(seats)
}

/// A person's name, fit to be shown to the others.
pub(crate) struct Name(String);

impl Name {
    const LONGEST: usize = 24;

    pub(crate) fn new(given: &str) -> Result<Name> {
        let name = given.trim();
        if !(1..=Name::LONGEST).contains(&name.chars().count()) {
            return Err(
                ErrorCode::Malformed.because(format!("A name has 1 to {} characters.", Name::LONGEST))
            );
        }
        if name.chars().any(is_control) {
            return Err(ErrorCode::Malformed.because("A name cannot hold control characters."));
        }
        Ok(Name(name.into()))
    }
}

/// Line separators and changes of direction count too: they would rearrange the text around a name.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl From<Name> for String {
    fn from(name: Name) -> String {
        name.0
    }
}
