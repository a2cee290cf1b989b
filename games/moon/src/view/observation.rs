//! What a seat may know, as numbers. `docs/observations.md` describes the parts.

use tablenaut_core::{Bag, Observation, Seat, up_to};

use super::bounds::{union, widest};
use crate::pack::{Action, Back, Combination, Letter, MISSIONS, Number};
use crate::rules::{Cards, Desk, Page, Public, Rules, Sheet, State, Step, Symbol, Task, bits};

/// The numbers from 0 to 17, and then one place for all others.
const NUMBERS: usize = Number::HIGHEST as usize + 2;
const TASKS: usize = 13;
/// How many tasks a desk has room for.
const MOST_WAITING: usize = 12;

/// How many spaces and symbols a sheet has places for. In a campaign, as many as the largest needs.
#[derive(Clone, Copy)]
struct Size {
    spaces: usize,
    symbols: usize,
    has_two_pages: bool,
}

/// `adventures` are all that the game can come to, so that the layout never changes.
pub(crate) fn write(adventures: &[Rules], rules: &Rules, state: &State, seat: Seat, out: &mut Observation) {
    let public = &state.public;
    let players = rules.players;
    let most = |of: fn(&Rules) -> usize| adventures.iter().map(of).max().unwrap_or(0);
    let size = Size {
        spaces: most(|rules| (u64::BITS - rules.facts.spaces.leading_zeros()) as usize),
        symbols: most(|rules| rules.symbols),
        has_two_pages: most(|rules| rules.facts.sheets()) == 2,
    };
    out.seat("seat", players, seat);
    out.number("turn", public.turn, || widest(adventures, Rules::most_turns));
    out.flags("stage", 5, [public.stage as usize]);
    out.seats("waiting", players, public.waiting);
    out.flags("missions", MISSIONS.len(), Letter::ALL.map(|letter| public.mission(letter)));
    out.numbers("flipped", public.flipped.map(u8::from), || [1; 3].map(up_to));
    let place = |it: &Combination| place_of(it.number) * Action::ALL.len() + it.action as usize;
    // Three cards show six numbers at most, and those that are not ordinary share a place.
    let most_offered = |place: usize| if place / Action::ALL.len() == NUMBERS - 1 { 6 } else { 1 };
    out.tally("offered", NUMBERS * Action::ALL.len(), public.offered.iter().map(place), most_offered);
    write_cards(adventures, rules, public, out);
    write_desk(adventures, &state.desks[seat.index()], size, out);
    for holder in rules.seats() {
        let sheet = state.sheet(holder, Some(seat));
        write_sheet(adventures, sheet, size, out);
        out.number("score", rules.total(public, holder, sheet), || widest(adventures, Rules::score_bounds));
    }
}

fn place_of(number: Number) -> usize {
    number.ordinary().map_or(NUMBERS - 1, usize::from)
}

fn write_cards(adventures: &[Rules], rules: &Rules, public: &Public, out: &mut Observation) {
    let deck = &rules.deck;
    let kinds = &rules.deck.kinds;
    // The places of the actions that a back shows, or after those, of its Effect letter.
    let shown = |back: Option<Back>| {
        let letter = if let Some(Back::Effect(letter)) = back { Some(6 + letter as usize) } else { None };
        back.into_iter().flat_map(|back| back.actions().iter()).map(|action| action as usize).chain(letter)
    };
    match &public.cards {
        Cards::Piles(piles) => {
            out.cards("to_come", kinds, piles.upcoming(deck));
            for pile in (0..3).map(|n| piles.piles.get(n)) {
                let showing = pile.into_iter().flat_map(|pile| [Some(pile.number), pile.action]).flatten();
                out.row("pile", 2, kinds, showing);
                out.flags("next_action", 6, shown(pile.map(|pile| deck.back(pile.number))));
                out.cards("pile_cards", kinds, pile.map_or(Bag::EMPTY, |pile| pile.seen(deck)));
            }
        }
        Cards::Solo(solo) => {
            out.cards("to_come", kinds, solo.pile);
            out.cards("hand", kinds, solo.hand.iter().copied().collect());
            out.row("hand_order", 3, kinds, solo.hand.iter().copied());
            out.flags("top", 9, shown(solo.top));
            out.flag("second_pass", solo.second_pass);
            // One from the bottom of the first pass, and the same from the top of the second.
            out.tally("effects", 3, solo.effects.iter().map(|effect| effect.letter as usize), |_| 2);
            out.numbers("astra_cards", solo.tally.map(|cards| cards as u32), || {
                Action::ALL.map(|_| widest(adventures, Rules::most_turns))
            });
            out.number("astra_score", rules.astra_score(solo), || widest(adventures, Rules::astra_bounds));
            out.cards("given", kinds, solo.given);
            out.cards("refused", kinds, solo.refused);
        }
    }
}

fn write_desk(adventures: &[Rules], desk: &Desk, size: Size, out: &mut Observation) {
    let step = match desk.step {
        Step::Pick => 0,
        Step::Write(_) => 1,
        Step::Act => 2,
        Step::Review => 3,
    };
    let taken = desk.played.map(|played| played.combination);
    out.flags("step", 4, [step]);
    out.flags("taken_number", NUMBERS, taken.map(|it| place_of(it.number)));
    out.flags("taken_action", Action::ALL.len(), taken.map(|it| it.action as usize));
    let value = taken.map_or(0.0, |it| it.number.value());
    let is_wild = desk.played.is_some_and(|it| it.wild);
    let values = || super::bounds::of_taken_number(adventures);
    out.numbers("taken", [value, is_wild.into()], || [values(), 0..=1]);
    out.flags("written_at", size.spaces, taken.filter(|_| step > 1).map(|_| desk.space()));
    out.flag("erred", desk.erred);
    out.flags("task", TASKS, desk.task().map(|task| describe(task).0));
    let action = desk.task().and_then(Task::action);
    out.flags("task_action", Action::ALL.len(), action.map(|action| action as usize));
    out.numbers("task_details", desk.task().map_or([0.0; 2], |task| describe(task).1), || {
        [union(up_to(size.symbols), values()), up_to(size.symbols)]
    });
    out.tally("tasks", TASKS, desk.tasks().iter().map(|&task| describe(task).0), |_| MOST_WAITING);
}

/// A task's sort, and two numbers about it.
fn describe(task: Task) -> (usize, [f32; 2]) {
    let place = |symbol: Symbol| symbol.index() as f32 + 1.0;
    match task {
        Task::Use(_) => (0, [0.0; 2]),
        Task::Bonus(_, symbol) => (1, [symbol.map_or(0.0, place), 0.0]),
        Task::Astra => (2, [0.0; 2]),
        Task::Quarter(quarter) => (3, [quarter.into(), 0.0]),
        Task::Wall => (4, [0.0; 2]),
        Task::Reward => (5, [0.0; 2]),
        Task::Cut => (6, [0.0; 2]),
        Task::Outbreak => (7, [0.0; 2]),
        Task::Propagate { times, from } => (8, [times.into(), from.into()]),
        Task::Infect { quarter, virus } => (9, [quarter.into(), place(virus)]),
        Task::Control => (10, [0.0; 2]),
        Task::AstraMove(it) => (11, [it.number.value(), (it.action as u8).into()]),
        Task::AstraAgain => (12, [0.0; 2]),
    }
}

fn write_sheet(adventures: &[Rules], sheet: &Sheet, size: Size, out: &mut Observation) {
    let written = bits(sheet.filled).filter_map(|space| Some((space, sheet.number(space)?.value() + 1.0)));
    out.list("numbers", size.spaces, written, |_| widest(adventures, |rules| 0..=rules.highest_number() + 1));
    let claimed = sheet.missions.iter().enumerate().filter_map(|(n, rank)| Some(2 * n + (*rank)? as usize));
    out.flags("claimed", 6, claimed);
    let pages = [sheet.page()].into_iter().chain(size.has_two_pages.then_some(sheet.resting));
    for Page { filled, lost, circled, crossed, left } in pages {
        out.bits("filled", size.spaces, &[filled]);
        out.bits("lost", size.spaces, &[lost]);
        out.bits("circled", size.symbols, circled.words());
        out.bits("crossed", size.symbols, crossed.words());
        out.flag("is_left", left);
    }
}
