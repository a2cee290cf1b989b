//! What the bots need to know about Welcome to the Moon. Each adventure has a net of its own.

mod features;
mod forecast;
mod gaps;
mod heuristic;
pub(crate) mod novice;

use tablenaut_bots::{Net, SearchSettings, TrainingSetup, Value, stored_net};
use tablenaut_core::Seat;

use crate::pack::{ADVENTURES, Action};
use crate::rules::{Desk, Move, Public, Rules, Sheet, Stage, State, Step, Task, Zones, has_bit};
use gaps::Gap;
pub(crate) use heuristic::{Ahead, Heuristic, OpenMission, Project, Projects};

/// How many places are tried for a number.
const PLACES: usize = 10;
/// With this part of the deck for each of its spaces, half of a gap gets filled.
const TIGHT: f32 = 0.05;

pub(crate) const SEARCH: SearchSettings = SearchSettings {
    has_true_points: true,
    win: 20.0,
    unit: 25.0,
    slack: 3.0,
    width: 4,
    worlds: 1,
    trust: 8.0,
    alertness: 0.6,
    share: 0.95,
    presses_on_from: None,
};

/// Where a number goes is judged together with an action that depends on it, or that leaves no choice.
pub(crate) fn is_quiet(desk: &Desk) -> bool {
    match desk.task() {
        Some(task) => !matches!(task, Task::Use(Action::Water | Action::Astronaut)),
        None => !matches!(desk.step, Step::Write(_)),
    }
}

/// The points are the lead over ASTRA, and over the best rival where rivals count.
pub(crate) fn result(rules: &Rules, heuristic: &dyn Heuristic, public: &Public, seat: Seat) -> Value {
    let astra = public.solo().map_or(0.0, |solo| rules.astra_pace(solo.points(&rules.opponent)));
    let rivals = rules.seats().filter(|&rival| rival != seat && heuristic.counts_rivals());
    let rival = rivals.map(|rival| rules.shown_total(public, rival)).max().unwrap_or(0);
    let points = (rules.shown_total(public, seat) - rival) as f32 - astra;
    Value { points, chance: rules.winners(public).0.has(seat).into() }
}

/// Plays a move that would bring new cards, and stops short of them.
pub(crate) fn play_without_luck(rules: &Rules, State { public, desks }: &mut State, seat: Seat, mv: Move) {
    match mv {
        Move::Give(card) | Move::Refuse(card) => _ = rules.hand_over(public, card, mv == Move::Give(card)),
        Move::Confirm if rules.players > 1 => public.waiting.remove(seat),
        _ => desks[seat.index()].play(rules, public, mv),
    }
}

/// Rivals who have confirmed get their turns back.
pub(crate) fn reopen_turns(rules: &Rules, State { public, desks }: &mut State, seat: Seat) {
    for rival in rules.seats().filter(|&rival| rival != seat) {
        if public.stage != Stage::Over && !public.waiting.has(rival) {
            desks[rival.index()] = rules.fresh_desk(public, rival);
            public.waiting.add(rival);
        }
    }
}

pub(crate) fn net(adventure: usize) -> &'static Net {
    match adventure {
        1 => stored_net!("adventure-1"),
        2 => stored_net!("adventure-2"),
        3 => stored_net!("adventure-3"),
        4 => stored_net!("adventure-4"),
        5 => stored_net!("adventure-5"),
        6 => stored_net!("adventure-6"),
        7 => stored_net!("adventure-7"),
        _ => stored_net!("adventure-8"),
    }
}

/// Drops the moves that are not worth searching. `on_sheet` turns a move into the adventure's own.
pub(crate) fn shortlist(
    rules: &Rules,
    public: &Public,
    desk: &Desk,
    moves: &mut Vec<Move>,
    on_sheet: impl Fn(Move) -> Move,
) {
    // Only where a good score sets off incidents is there a reason to turn one down.
    let is_safe = !rules.facts.claims_wait;
    match desk.task() {
        Some(Task::Use(Action::Water | Action::Plant | Action::Energy | Action::Robot)) if is_safe => {
            moves.retain(|&mv| mv != Move::Skip);
        }
        None if desk.step == Step::Pick => {
            moves.retain(|mv| !matches!(mv, Move::Wild(combination) if public.offered.contains(combination)));
        }
        // Water goes where a tank is, whatever room that costs.
        None if matches!(desk.step, Step::Write(taken) if taken.action != Action::Water)
            && moves.len() > PLACES =>
        {
            let zones = rules.adventure().zones(&desk.sheet);
            moves.sort_by_cached_key(|&mv| room_lost(rules, &desk.sheet, &zones, on_sheet(mv)));
            moves.truncate(PLACES);
        }
        _ => {}
    }
}

/// In thousandths of a space.
fn room_lost(rules: &Rules, sheet: &Sheet, zones: &Zones, mv: Move) -> i32 {
    let Move::Write(number, space) = mv else { return 0 };
    let space = usize::from(space);
    let gaps =
        zones.iter().filter(|&&zone| has_bit(zone, space)).map(|&zone| Gap::around(sheet, zone, space));
    (1000.0 * gaps.map(|gap| gap.room_lost(number, space, &rules.share_below, TIGHT)).sum::<f32>()) as i32
}

/// Mostly alone, against the hardest opponent. In The Launch that one leaves a beginner too few turns to learn from.
pub(crate) fn training_setups() -> Vec<TrainingSetup> {
    let setup = |adventure| {
        let levels =
            if adventure == 1 { [8, 1, 8, 4, 1, 3, 8, 8, 6, 2] } else { [8, 1, 8, 4, 8, 6, 8, 8, 7, 2] };
        let alone = levels.map(|level| (1, format!("adventure={adventure} astra={level}")));
        // Where players harm each other, it is another game against people.
        let seats: &[_] = if matches!(adventure, 6 | 8) { &[2, 3, 2, 2] } else { &[2, 3] };
        let tables = seats.iter().map(|&players| (players, format!("adventure={adventure}"))).chain(alone);
        let name = format!("adventure-{adventure}");
        TrainingSetup { name, warm_up: 300, games: 100_000, uses: 1, lambda: 0.82, tables: tables.collect() }
    };
    (1..=ADVENTURES).map(setup).collect()
}
