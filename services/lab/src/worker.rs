//! One thread's share of a run.

use std::path::Path;

use tablenaut_bots::Playout;
use tablenaut_catalog::Entry;
use tablenaut_core::{Game, Log, Match, Player, Record, Seat, Silent};
use tablenaut_files::save;

use crate::run::Run;
use crate::summary::Tally;
use crate::{SimError, luck};

/// Watches the games of one thread.
pub(crate) trait Listener<G: Game>: Log<G::Event> + Send {
    /// Before a move is played.
    #[inline(always)]
    fn choose(&mut self, _: &G, _: &G::State, _: (Seat, G::Move), _legal: &[G::Move]) {}

    /// After the game of this number, which a line-up has played.
    #[inline(always)]
    fn end(&mut self, _: &G, _: &G::State, _number: u64, _line_up: usize) {}
}

impl<G: Game> Listener<G> for Silent {}

pub(crate) struct Worker<'a, G: Entry, O> {
    run: &'a Run<'a, G>,
    /// By line-up.
    tables: Vec<(Playout<'a, G>, Tally)>,
    listener: O,
}

impl<'a, G: Entry, O: Listener<G>> Worker<'a, G, O> {
    pub(crate) fn new(run: &'a Run<'a, G>, listener: O) -> Self {
        let tables = run.line_ups.iter().map(|bots| (Playout::new(&*run.game, bots), Tally::default()));
        Worker { run, tables: tables.collect(), listener }
    }

    /// Plays a line-up's game of this number, counted from 0.
    pub(crate) fn play(&mut self, line_up: usize, number: u64) -> Result<(), SimError> {
        let (mut chance, mut dice) = luck(self.run.sim.seed, number);
        let game = &*self.run.game;
        let (playout, tally) = &mut self.tables[line_up];
        let listener = &mut self.listener;
        let mut state = game.start(&mut chance, listener);
        let mut moves = 0;
        let mut kept = Vec::new();
        let folder = self.run.folder(line_up);
        while let Some((seat, mv)) = playout.next_move(&state, &mut dice) {
            if self.run.progress.is_cancelled() {
                return Err(SimError::Cancelled);
            }
            listener.choose(game, &state, (seat, mv), playout.legal());
            game.play(&mut state, seat, mv, &mut chance, listener);
            moves += 1;
            if folder.is_some() {
                kept.push((seat, mv));
            }
        }
        listener.end(game, &state, number, line_up);
        tally.count(game, &state, moves);
        folder.map_or(Ok(()), |folder| write_record(self.run, (&folder, line_up, number), &kept))
    }

    pub(crate) fn finish(self) -> (Vec<Tally>, O) {
        let tally = |(playout, tally): (Playout<G>, Tally)| Tally { decisions: playout.decisions, ..tally };
        (self.tables.into_iter().map(tally).collect(), self.listener)
    }
}

/// Plays the moves again with the same luck, through a [`Match`], which is slower but keeps the history.
#[inline(never)]
fn write_record<G: Entry>(
    run: &Run<G>,
    (folder, line_up, number): (&Path, usize, u64),
    moves: &[(Seat, G::Move)],
) -> Result<(), SimError> {
    let (mut chance, _) = luck(run.sim.seed, number);
    let mut played = Match::start(run.game.clone(), &mut chance, &mut Silent);
    for &(seat, mv) in moves {
        played.play(seat, mv, &mut chance, &mut Silent).expect("a bot chooses among the legal moves");
    }
    let player = |(seat, bot)| Player { name: format!("{bot} {seat}"), bot: Some(format!("{bot}")) };
    let seats = run.line_ups[line_up].iter().enumerate().map(player).collect();
    let record = played.record(Record { seats, ..run.blank.clone() });
    // Numbers of one width sort as they should.
    let width = run.sim.games.ilog10() as usize + 1;
    let path = folder.join(format!("{}-{}-{:0width$}.json", record.game, run.sim.seed, number + 1));
    Ok(save(&path, record.to_json().as_bytes(), run.sim.existing_records)?)
}
