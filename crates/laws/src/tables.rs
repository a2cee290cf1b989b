//! The tables at which a game is tried.

use std::sync::Arc;

use serde_json::json;
use tablenaut_bots::Bot;
use tablenaut_core::{Choice, Dice, OptionSpec, Options, Player, Record, Setting};
use tablenaut_packs::{FromPack, Terms};

pub(crate) struct Table<G> {
    pub(crate) game: Arc<G>,
    pub(crate) bots: Vec<Bot>,
    /// A record with all but the play filled in.
    pub(crate) blank: Record,
    pub(crate) dice: Dice,
}

/// Every player count with every setting, each with three line-ups.
pub(crate) fn all<G: FromPack>(seed: u64) -> Vec<Table<G>> {
    let (mut dice, mut tables) = (Dice::seeded(seed), Vec::new());
    for players in G::INFO.min_players..=G::INFO.max_players {
        for setting in settings(G::INFO.options, &mut dice) {
            let options = Options::resolve(G::INFO.options, &setting).expect("a game takes its own choices");
            let blank = Record {
                format: Record::FORMAT,
                game: G::INFO.id.into(),
                rules: G::INFO.rules,
                options: options.to_setting(),
                seats: Vec::new(),
                pack: G::default_pack(),
                setup: Vec::new(),
                steps: Vec::new(),
                result: None,
            };
            let terms = Terms { players, options, rules: blank.rules };
            let game = Arc::new(G::from_pack(&blank.pack, &terms).expect("a game takes its own pack"));
            for line_up in [&[Bot::Random][..], &[Bot::Novice], &[Bot::Novice, Bot::Random]] {
                let bots: Vec<Bot> = line_up.iter().copied().cycle().take(players).collect();
                let blank = Record { seats: bots.iter().zip(0..).map(player).collect(), ..blank.clone() };
                tables.push(Table { game: game.clone(), bots, blank, dice: dice.fork() });
            }
        }
    }
    tables
}

fn player((bot, seat): (&Bot, u8)) -> Player {
    Player { name: format!("Seat {seat}"), bot: Some(bot.name().into()) }
}

/// The defaults, each other choice by itself, and one random choice of every option at once.
fn settings(specs: &[OptionSpec], dice: &mut Dice) -> Vec<Setting> {
    let entry = |spec: &OptionSpec, choice: &Choice| (spec.key.to_owned(), json!(choice.value));
    let mut settings = vec![Setting::new()];
    for spec in specs {
        let others = spec.choices.iter().filter(|choice| choice.value != spec.default);
        settings.extend(others.map(|choice| Setting::from_iter([entry(spec, choice)])));
    }
    settings
        .push(specs.iter().map(|spec| entry(spec, &spec.choices[dice.below(spec.choices.len())])).collect());
    settings
}
