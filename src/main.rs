//! The `tablenaut` command. It parses arguments and prints; the crates do the work.

mod arena;
mod backup;
mod games;
mod output;
mod replay;
mod run;
mod serve;
mod sim;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  tablenaut                     Play in the browser
  tablenaut games               List the games and their options
  tablenaut sim colonizers      Let bots play 1,000 games
  tablenaut arena astronauts    Rate the bots against each other
  tablenaut replay game.json    Check a record, and show how it ends

Exit codes: 0 success, 1 bad input, 2 wrong usage.";

/// Space tabletop games: play in the browser, simulate, replay.
#[derive(Parser)]
#[command(name = "tablenaut", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Games(games::Args),
    Sim(sim::Args),
    Arena(arena::Args),
    Replay(replay::Args),
    Backup(backup::Args),
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    match command {
        None => serve::run(serve::Args::default()),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Games(args)) => games::run(args),
        Some(Command::Sim(args)) => sim::run(args),
        Some(Command::Arena(args)) => arena::run(args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Backup(args)) => backup::run(args),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // If stderr is closed too, the exit code is all that is left to say.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
