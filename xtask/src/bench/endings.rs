//! Whether novices finish their games by the rules, before a round cap stops them.

use anyhow::Result;

use super::measure::{Game, Tablenaut};
use super::{Targets, heading};

const GAMES: u64 = 1000;

pub(super) fn run(tablenaut: &Tablenaut, targets: &mut Targets) -> Result<()> {
    let title = format!("{GAMES} games among novices at each player count");
    heading(&title, &["game", "players", "stopped by a round cap", "target none"]);
    for game in tablenaut.games()?.into_iter().filter(Game::has_round_cap) {
        let mut unfinished = 0;
        for players in game.min_players..=game.max_players {
            let args = format!("{} --players {players} --bots novice", game.args);
            unfinished += tablenaut.sim(&args, GAMES, 1)?.summary.unfinished;
        }
        let (fewest, most, met) = (game.min_players, game.max_players, targets.verdict(unfinished == 0));
        println!("| `{}` | {fewest} to {most} | {unfinished} | {met} |", game.args);
    }
    Ok(())
}
