//! A report on games that people have played, with the time that they took.

use std::sync::Arc;

use tablenaut_catalog::{Entry, Setup, Visitor, visit};
use tablenaut_core::{Match, Record, SeatChange};

use super::census::Census;
use super::{Report, Topic, findings};
use crate::estimate::Moments;
use crate::worker::Listener;
use crate::{Estimate, SimError};

/// A longer wait is a break, or a game by correspondence.
const LONGEST_PAUSE_MS: u64 = 5 * 60_000;

/// Of finished games with one setup, whose steps have been checked. Their own packs are not read.
pub(crate) fn report_on(setup: &Setup, records: &[Record]) -> Result<Report, SimError> {
    struct Count<'a>(&'a Setup, &'a [Record]);

    impl Visitor for Count<'_> {
        type Output = Result<Report, SimError>;

        fn visit<G: Entry>(self) -> Self::Output {
            let Count(setup, records) = self;
            let (game, blank) = setup.build::<G>()?;
            let game = Arc::new(game);
            let mut census = Census::new(&*game, 1);
            let turns: Vec<_> = records.iter().map(|record| replay(&game, record, &mut census)).collect();
            let own = [time(records, &turns), people(records)]
                .into_iter()
                .filter(|topic| !topic.figures.is_empty());
            let mut report = Report::of(&*game, &blank, None, &census.blocks[0]);
            report.topics.splice(..0, own);
            Ok(Report { findings: findings::of(&report), ..report })
        }
    }
    visit(&setup.game, Count(setup, records))?
}

/// Returns its number of turns.
fn replay<G: Entry>(game: &Arc<G>, record: &Record, census: &mut Census) -> usize {
    const CHECKED: &str = "the record has been replayed before";
    let mut played = Match::restart(game.clone(), &record.setup, census).expect(CHECKED);
    for step in &record.steps {
        if let Ok(mv) = played.parse(&step.text) {
            // The choices that a bot would have had, so that the two can be compared.
            let mut legal = game.legal_for_bots(played.state(), step.seat);
            legal.extend((!legal.contains(&mv)).then_some(mv));
            census.choose(&**game, played.state(), (step.seat, mv), &legal);
        }
        played.replay(step, census).expect(CHECKED);
    }
    let turns = census.turns();
    census.end(&**game, played.state(), 0, 0);
    turns
}

fn time(records: &[Record], turns: &[usize]) -> Topic {
    let [mut playing, mut each_turn, mut whole] = [Moments::default(); 3];
    for (record, &turns) in records.iter().zip(turns) {
        let Some(times) = record.steps.iter().map(|step| step.ms).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let pauses = [0].iter().chain(&times).zip(&times).map(|(before, at)| at.saturating_sub(*before));
        let seconds = pauses.map(|pause| pause.min(LONGEST_PAUSE_MS)).sum::<u64>() as f64 / 1000.0;
        playing.add(seconds / 60.0);
        each_turn.add(seconds / turns as f64);
        whole.add(times.last().map_or(0.0, |&ms| ms as f64 / 60_000.0));
    }
    Topic::new(
        [
            "time",
            "Time",
            "By the clock of a live table. In play, no pause counts for more than five minutes.",
        ],
        [
            ("Minutes of play", playing.mean()),
            ("Seconds a turn", each_turn.mean()),
            ("Minutes from start to end", whole.mean()),
        ],
    )
}

/// A seat whose stand-in made most of its moves counts as a bot's.
fn is_person(record: &Record, seat: usize) -> bool {
    let (mut has_stand_in, mut own_lead) = (false, 0);
    for step in record.steps.iter().filter(|step| step.seat.index() == seat) {
        match SeatChange::parse(&step.text) {
            Some(change) => has_stand_in = change != SeatChange::Back,
            None => own_lead += if has_stand_in { -1 } else { 1 },
        }
    }
    record.seats[seat].bot.is_none() && own_lead >= 0
}

fn people(records: &[Record]) -> Topic {
    let people = |record: &Record| (0..record.seats.len()).filter(|&seat| is_person(record, seat)).count();
    let games = |test: &dyn Fn(&Record) -> bool| records.iter().filter(|record| test(record)).count() as u64;
    let is_mixed = |record: &Record| (1..record.seats.len()).contains(&people(record));
    let person_won = |record: &Record| {
        record.result.iter().flat_map(|it| &it.winners).any(|seat| is_person(record, seat.index()))
    };
    Topic::new(
        ["people", "Who played", "A seat counts as a bot’s if a bot made most of its moves."],
        [
            (
                "Games among people alone",
                Estimate::share(games(&|it| people(it) == it.seats.len()), records.len() as u64),
            ),
            (
                "Games with bots that a person won",
                Estimate::share(games(&|it| is_mixed(it) && person_won(it)), games(&is_mixed)),
            ),
        ],
    )
}
