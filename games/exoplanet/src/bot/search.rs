//! What the search needs to know: its settings, which moves to try, and how its net is trained.

use tablenaut_bots::{SearchSettings, TrainingSetup, Value};

use crate::pack::MAX_CREW;
use crate::rules::{Ending, Exoplanet, Move, Side, State, Step, Turn, is_last_call, power_of, score};

pub(crate) const SEARCH: SearchSettings = SearchSettings {
    has_true_points: false,
    win: 12.0,
    unit: 3.0,
    slack: 1.5,
    width: 2,
    worlds: 2,
    trust: 20.0,
    alertness: 0.5,
    share: 0.4,
    presses_on_from: None,
};

/// Events to spare count for little, or a crew would gamble a safe win for a quick one.
pub(crate) fn result(game: &Exoplanet, state: &State) -> Option<Value> {
    let Step::Over(ending) = state.step else { return None };
    let won = ending == Ending::Sustained;
    let points = score(game, state) as f32;
    Some(Value { points: if won { points / 4.0 } else { points }, chance: won.into() })
}

pub(crate) fn rewind_luck(before: &State, mv: Move, after: &mut State) -> bool {
    if mv == Move::End {
        let turn = Turn { number: before.turn.number, ..Turn::default() };
        *after = State { step: Step::Update, turn, ..before.clone() };
    }
    mv == Move::End
}

/// A defeat is never accepted with a card in hand that draws. A module goes where it has most neighbours,
/// and else nearest to the Hub.
pub(crate) fn shortlist(game: &Exoplanet, state: &State, moves: &mut Vec<Move>) {
    let draws = |&mv: &Move| power_of(game, state, mv).is_some_and(|(power, _)| power.draws());
    if is_last_call(game, state) && moves.iter().any(draws) {
        moves.retain(|&mv| mv != Move::Pass);
    }
    if matches!(moves[..], [_]) || state.step != Step::Actions {
        return;
    }
    let base = &state.base;
    let here = &state.base[state.actor().at];
    let compactness = |&side: &Side| {
        let cell = here.cell.towards(side);
        let touches = |site| Side::ALL.iter().any(|&way| cell.towards(way) == base[site].cell);
        (base.sites().filter(|&site| touches(site)).count(), -cell.x.abs() - cell.y.abs())
    };
    let can_deploy = moves.iter().any(|mv| matches!(mv, Move::Deploy(..)));
    let side = here.free_sides().filter(|_| can_deploy).max_by_key(compactness);
    let can_draw = moves.contains(&Move::Draw);
    moves.retain(|&mv| match mv {
        Move::Deploy(_, towards) => Some(towards) == side,
        Move::Generate(resource, _) => state.supply[resource] <= 4 - 2 * state.production[resource].min(0),
        Move::End => !can_draw,
        _ => true,
    });
}

pub(crate) fn training_setups() -> Vec<TrainingSetup> {
    let crews = |planet| (1..=MAX_CREW).map(move |crew| (1, format!("planet={planet} crew={crew}")));
    let others =
        ["easy", "hard"].map(|level| [2, 5].map(|n| (1, format!("planet={n} crew=2 difficulty={level}"))));
    let tables = (1..=6).flat_map(crews).chain(others.into_iter().flatten()).collect();
    vec![TrainingSetup {
        name: "colony".into(),
        warm_up: 10_000,
        games: 100_000,
        uses: 1,
        lambda: 0.7,
        tables,
    }]
}
