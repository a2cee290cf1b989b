//! Trains the bots' nets, and writes those that play better into the games' crates. `cargo xtask train` runs it.
//!
//! An argument is a game, or one of its nets: `moon`, `moon/adventure-3`. A number is a percentage of the usual
//! number of games. `fresh` starts from nothing, and not from the stored net.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tablenaut_bots::{Checkpoint, Net, Training, TrainingSetup, trial};
use tablenaut_catalog::{Entry, GAMES, Visitor, visit};
use tablenaut_files::{Existing, save};
use tablenaut_packs::Terms;

/// No benchmark plays these.
const SEED: u64 = 0x7ea1_2025;
const TRIAL_SEED: u64 = 0x7ea1_2026;
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(30);
/// A trial plays at most one deal for so many games of training.
const GAMES_A_DEAL: u64 = 20;

type Job = Box<dyn FnOnce() -> Result<(), Box<dyn Error>>>;

#[derive(Clone, Copy)]
struct Jobs<'a> {
    wanted: &'a [String],
    percent: u64,
    is_fresh: bool,
}

impl Visitor for Jobs<'_> {
    type Output = Vec<Job>;

    fn visit<G: Entry>(self) -> Vec<Job> {
        let Jobs { wanted, percent, is_fresh } = self;
        let is_wanted = |setup: &TrainingSetup| {
            let names = [G::INFO.id.to_owned(), format!("{}/{}", G::INFO.id, setup.name)];
            wanted.is_empty() || names.iter().any(|name| wanted.contains(name))
        };
        let job = |setup: TrainingSetup| {
            let setup = TrainingSetup { games: setup.games * percent / 100, ..setup };
            Box::new(move || teach::<G>(&setup, is_fresh)) as Job
        };
        G::training_setups().into_iter().filter(is_wanted).map(job).collect()
    }
}

fn teach<G: Entry>(setup: &TrainingSetup, is_fresh: bool) -> Result<(), Box<dyn Error>> {
    let build = |(players, options): &(usize, String)| {
        G::from_pack(&G::default_pack(), &Terms::of::<G>(*players, options))
            .expect("a game takes its own pack")
    };
    let tables: Vec<G> = setup.tables.iter().map(build).collect();
    let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let name = format!("{}/{}", G::INFO.id, setup.name);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let weights = root.join(format!("games/{}/weights/{}.bin", G::INFO.id, setup.name));
    let folder = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from).join("training");
    let checkpoint = folder.join(name.replace('/', "-"));
    fs::create_dir_all(&folder)?;

    let stored = fs::read(&weights).ok().and_then(|bytes| Net::from_bytes(&bytes));
    let start =
        || Checkpoint { net: stored.as_ref().filter(|_| !is_fresh).unwrap_or(Net::BLANK).clone(), played: 0 };
    let from =
        fs::read(&checkpoint).ok().and_then(|bytes| Checkpoint::from_bytes(&bytes)).unwrap_or_else(start);
    eprintln!("{name}: {} of {} games are played", from.played, setup.games);
    let mut training = Training::new(&tables, setup, &from, SEED, threads);
    let mut saved = Instant::now();
    while !training.is_done() {
        training.play_generation();
        if let Some(reached) =
            (saved.elapsed() > BETWEEN_CHECKPOINTS).then(|| training.checkpoint()).flatten()
        {
            save(&checkpoint, &reached.to_bytes(), Existing::Replace)?;
            let means = training.take_means().into_iter().take(6);
            let shown: Vec<_> =
                means.map(|mean| format!("{:6.1} {:3.0}%", mean.points, 100.0 * mean.chance)).collect();
            eprintln!("{name} {:8} games | {}", reached.played, shown.join(" |"));
            saved = Instant::now();
        }
    }
    let net = training.finish();

    // A net for other features cannot play any more.
    let rival = stored.filter(|stored| stored.sections() == net.sections());
    let is_kept = rival.is_none_or(|rival| {
        let test = trial(&tables, [&net, &rival], TRIAL_SEED, setup.games / GAMES_A_DEAL, threads);
        let [low, high] = test.interval().map(|score| 200.0 * score - 100.0);
        eprintln!(
            "{name} wins {low:+.1} to {high:+.1} points more than the stored net, in {} deals",
            test.deals
        );
        test.score() > 0.5
    });
    if is_kept {
        save(&weights, &net.to_bytes(), Existing::Replace)?;
    }
    eprintln!("{name}: the {} net is kept", if is_kept { "new" } else { "stored" });
    if checkpoint.exists() {
        fs::remove_file(checkpoint)?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (numbers, mut wanted): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|arg| arg.parse::<u64>().is_ok());
    let is_fresh = wanted.extract_if(.., |word| word == "fresh").count() > 0;
    let percent = numbers.first().and_then(|number| number.parse().ok()).unwrap_or(100);
    let jobs = |wanted| {
        GAMES
            .iter()
            .flat_map(move |game| visit(game.id, Jobs { wanted, percent, is_fresh }).expect("it is listed"))
    };
    if let Some([unknown]) = wanted.chunks(1).find(|&name| jobs(name).next().is_none()) {
        return Err(format!("{unknown:?} is no game, nor one of its nets").into());
    }
    jobs(&wanted).try_for_each(|job| job())
}
