//! Plays a bot that never hinders against one that does, and prints how many games it wins. `cargo xtask bench content`
//! runs it, with a bot, a number of games and a seed.

use astrojam::AstroJam;
use tablenaut_bots::{Bot, Playout};
use tablenaut_core::{Dice, Game, Seat, Seats, Silent};
use tablenaut_packs::{FromPack, Terms};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [bot, games, seed] = &args[..] else { return Err("usage: hindering BOT GAMES SEED".into()) };
    let bots = [bot.parse::<Bot>()?; 2];
    let seed: u64 = seed.parse()?;
    // The first player is chosen at random, so one seat is as good as the other.
    let gentle = Seat(0);
    let game = AstroJam::from_pack(&AstroJam::default_pack(), &Terms::of::<AstroJam>(2, ""))?;
    let game = game.with_gentle_bots(Seats::only(gentle));
    let mut playout = Playout::new(&game, &bots);
    let is_won = |&number: &u64| {
        let mut dice = Dice::stream(seed, number);
        let mut chance = dice.fork();
        let mut state = game.start(&mut chance, &mut Silent);
        playout.finish(&mut state, &mut chance, &mut dice);
        game.outcome(&state).is_some_and(|outcome| outcome.winners.has(gentle))
    };
    println!("{}", (0..games.parse()?).filter(is_won).count());
    Ok(())
}
