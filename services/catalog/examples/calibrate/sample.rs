//! Games among skilled bots, with what the nets expected on the way.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use tablenaut_bots::{Bot, Playout, Situation, advise};
use tablenaut_catalog::calibration::{self, FOR_A_HINT};
use tablenaut_catalog::{Entry, Visitor};
use tablenaut_core::{Dice, Seat, Silent};
use tablenaut_packs::Terms;

const BOT: &str = "skilled:10";
/// A hint costs as much as ten turns of a bot, so only one turn in this many has one.
const HINT_ONE_IN: usize = 12;

pub(crate) struct Played {
    pub(crate) group: String,
    pub(crate) rivals: usize,
    /// Each seat's estimate, as each turn began.
    pub(crate) chart: Vec<Vec<f32>>,
    pub(crate) hints: Vec<Hint>,
    /// By seat: 1 for a winner, and else 0.
    pub(crate) won: Vec<f32>,
}

/// A best line, which the seat then played.
pub(crate) struct Hint {
    pub(crate) seat: usize,
    pub(crate) estimate: f32,
    /// How many points of the chart came before it.
    pub(crate) after: usize,
}

impl Played {
    /// What the chart ends on: rivals who tie share the win.
    pub(crate) fn shares(&self) -> Vec<f32> {
        let winners = if self.rivals > 0 { self.won.iter().sum::<f32>().max(1.0) } else { 1.0 };
        self.won.iter().map(|won| won / winners).collect()
    }
}

pub(crate) struct Sampler {
    pub(crate) games: usize,
    pub(crate) seed: u64,
}

impl Visitor for Sampler {
    type Output = Vec<Played>;

    /// A game follows from the seed and its number, so the result does not depend on the number of threads.
    fn visit<G: Entry>(self) -> Vec<Played> {
        let tables = tables::<G>();
        let next = AtomicUsize::new(0);
        let work = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let played = |n: usize| {
                let mut dice = Dice::stream(self.seed, n as u64);
                (n, play(&tables[dice.below(tables.len())], dice))
            };
            numbers.take_while(|&n| n < self.games).map(played).collect::<Vec<_>>()
        };
        let mut all: Vec<_> = thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a game cannot panic")).collect()
        });
        all.sort_by_key(|&(n, _)| n);
        all.into_iter().map(|(_, played)| played).collect()
    }
}

/// Those of each net's training, and among rivals a full table too.
fn tables<G: Entry>() -> Vec<G> {
    let mut tables = Vec::new();
    for setup in G::training_setups() {
        let full = (G::INFO.max_players, setup.tables[0].1.clone());
        tables.extend(setup.tables.into_iter().chain((!G::INFO.cooperative).then_some(full)));
    }
    let build = |(players, options): &(usize, String)| {
        G::from_pack(&G::default_pack(), &Terms::of::<G>(*players, options))
            .expect("a game takes its own pack")
    };
    tables.iter().map(build).collect()
}

fn play<G: Entry>(game: &G, mut dice: Dice) -> Played {
    let bots = vec![BOT.parse::<Bot>().expect("it is a bot"); game.players()];
    let mut playout = Playout::new(game, &bots);
    let mut luck = dice.fork();
    let mut state = game.start(&mut luck, &mut Silent);
    let mut chart = Vec::new();
    let mut hints = Vec::new();
    let mut plotted = None;
    let mut wants_hint = false;
    while game.result(&state, Seat(0)).is_none() {
        let turn = Some(game.turn(&state));
        if let Some(estimates) = (plotted != turn).then(|| calibration::estimates(game, &state)).flatten() {
            chart.push(estimates);
            plotted = turn;
            wants_hint = dice.below(HINT_ONE_IN) == 0;
        }
        // People also ask in the middle of a turn.
        if wants_hint && dice.below(2) == 0 {
            wants_hint = false;
            hints.extend(follow_a_hint(game, &mut state, &mut luck, chart.len()));
            // The bots forget their plans.
            playout = Playout::new(game, &bots);
        } else if let Some((seat, mv)) = playout.next_move(&state, &mut dice) {
            game.play(&mut state, seat, mv, &mut luck, &mut Silent);
        }
    }
    let won = game.seats().iter().filter_map(|seat| game.result(&state, seat)).map(|it| it.chance).collect();
    Played { group: calibration::group(game), rivals: calibration::rivals(game), chart, hints, won }
}

/// Plays the best line, as far as nobody else must answer it.
fn follow_a_hint<G: Entry>(game: &G, state: &mut G::State, luck: &mut Dice, after: usize) -> Option<Hint> {
    let seat = game.due(state).must.first()?;
    let legal = game.legal_for_bots(state, seat);
    let situation = Situation::new(game, state, seat, &legal, false);
    let best = advise(&situation, None, FOR_A_HINT, &mut luck.fork()).lines.into_iter().next()?;
    for mv in best.moves {
        if !game.legal(state, seat).contains(&mv) {
            break;
        }
        game.play(state, seat, mv, luck, &mut Silent);
    }
    Some(Hint { seat: seat.index(), estimate: best.value.chance, after })
}
