//! `cargo xtask`: the project's chores, with the same commands on every system.

mod bench;
mod browsers;
mod calibrate;
mod conform;
mod dist;
mod install;
mod node;
mod project;
mod python;
mod server;
mod site;
mod test;
mod train;

use std::env;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask TASK

  test                            Run formatters, linters, type checkers and all tests
  test-server [FILTER]...         Run the server's tests alone, on SQLite and PostgreSQL, and behind nginx
  test-install                    Try the archive, the wheel and `cargo install` outside the checkout
  site FOLDER                     Write the static site, which plays without a server
  dist                            Build a release archive for this system, the static site and the Python wheel
  bench [SECTION]... [FLAG]...    Measure speed, bots, levels, strength, curve, coach, endings, planets, content,
                                  memory, report, paired, findings, python, ppo, server and site, or some.
                                  --games N is the size of the long runs of memory and report, --kills N how
                                  often the server is killed, and --effort N the budget of expert:N
  train [NET]... [PERCENT]        Train the bots' nets further: all, or those named as GAME or GAME/NET.
                                  With the word `fresh`, they start from nothing
  calibrate [GAME]... [PERCENT]   Fit the coach's chances to the nets again, as is due after training
  conform DIR                     Replay the recorded games of Welcome to the Moon in DIR";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let done = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => test::run(),
        ["test-server", ref rest @ ..] => test::server(rest),
        ["test-install"] => install::run(),
        ["site", folder] => site::run(folder),
        ["dist"] => dist::run(),
        ["bench", ref rest @ ..] => bench::run(rest),
        ["train", ref rest @ ..] => train::run(rest),
        ["calibrate", ref rest @ ..] => calibrate::run(rest),
        ["conform", folder] => match conform::run(folder) {
            Ok(code) => return code,
            Err(error) => Err(error),
        },
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = done {
        eprintln!("\nerror: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
