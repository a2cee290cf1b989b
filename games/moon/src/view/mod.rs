//! What one viewer may know: the table, the own sheet as it stands, and the others as last shown.

mod bounds;
pub(crate) mod components;
pub(crate) mod content;
pub(crate) mod explain;
pub(crate) mod labels;
pub(crate) mod ledger;
mod legend;
pub(crate) mod observation;

use serde::Serialize;
use tablenaut_core::{Name, Seat, Seats, Viewer};
use ts_rs::TS;

use crate::pack::{Action, Back, Combination, Face, Letter, MISSIONS};
use crate::rules::{
    Area, Cards, Desk, FinalResult, Ink, Mark, Mission, Owner, Rank, Rules, Solo, Stage, State, Step, Task,
    marks,
};
pub(crate) use bounds::{union, widest};
pub(crate) use content::AdventureContent;
pub(crate) use labels::MoveView;
pub(crate) use legend::{ASTRONAUT_MARK, Front, Legend, Shift, Side, Wording};

#[derive(Debug, PartialEq, Serialize, TS)]
pub(crate) struct View {
    adventure: usize,
    /// 0 during a set-up.
    turn: u32,
    /// Empty in a solo game, and during a set-up.
    piles: Vec<PileView>,
    /// The Starship cards that can still turn up before the next shuffle, by action and number.
    to_come: Vec<Face>,
    missions: Vec<MissionView>,
    sheets: Vec<SheetView>,
    /// The Battle: who sits at each sheet. In a solo game the second is ASTRA's.
    fronts: Vec<Front>,
    /// Who has yet to confirm, or between the adventures of a campaign, to go on.
    waiting: Seats,
    /// None for a spectator, and for a player who waits.
    prompt: Option<Prompt>,
    /// What the viewer has taken this turn.
    took: Option<Took>,
    astra: Option<AstraView>,
    /// Of this adventure.
    result: Option<FinalResult>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct Took {
    combination: Combination,
    /// A Wild Action gave the action.
    wild: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct PileView {
    offer: Face,
    /// The action that this pile offers next turn.
    next: Back,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct MissionView {
    letter: Letter,
    card: &'static str,
    text: &'static str,
    goal: usize,
    /// What a claim would earn now.
    rank: Rank,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct SheetView {
    marks: Vec<Mark>,
    missions: Vec<Progress>,
    /// Rankings count as they stand.
    areas: Vec<Area>,
    score: i32,
    /// The part of the score that open quarters or planets added when the game ended.
    final_scoring: i32,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct Progress {
    done: usize,
    claimed: Option<Rank>,
    /// What the mission pays this sheet, or would pay it now: rockets in The Launch, and points elsewhere.
    reward: i32,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "lowercase")]
enum Prompt {
    Pick,
    Write {
        combination: Combination,
    },
    /// The combination's action or a bonus one, which may be skipped.
    Use {
        action: Action,
        rule: &'static str,
    },
    /// What an Effect card takes away.
    Effect {
        rule: &'static str,
    },
    /// Any other mark. It is compulsory, but for the X of a Building.
    Mark {
        rule: &'static str,
        /// The virus that is spreading.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        virus: Option<Name>,
    },
    Review,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct AstraView {
    name: Name,
    level: usize,
    hand: Vec<Face>,
    /// The Effect cards drawn this turn.
    effects: Vec<Letter>,
    /// The action or Effect letter that shows on the pile.
    top: Option<Back>,
    second_pass: bool,
    tally: Vec<Tally>,
    /// Solo bonuses, the track of The Launch, and the whole of ASTRA's sheet in The Battle.
    marks: Vec<Mark>,
    score: i32,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct Tally {
    action: Action,
    cards: usize,
    each: i32,
}

pub(crate) fn of(rules: &Rules, legend: &dyn Legend, state: &State, viewer: Viewer) -> View {
    let public = &state.public;
    let deck = &rules.deck;
    let (piles, to_come) = match &public.cards {
        Cards::Piles(piles) => (&piles.piles[..], piles.upcoming(deck)),
        Cards::Solo(solo) => (&[][..], solo.pile),
    };
    let offers = piles.iter().zip(rules.pile_offers(public));
    let piles = offers.map(|(pile, offer)| PileView {
        offer,
        next: public.events.upcoming_back(deck.back(pile.number), public.turn + 1),
    });
    let missions = Letter::ALL.map(|letter| {
        let card = public.mission(letter);
        let Mission { text, goal, .. } = rules.facts.missions[card];
        MissionView { letter, card: MISSIONS[card], text, goal, rank: public.rank(letter) }
    });
    let acting = viewer.filter(|&seat| public.waiting.has(seat) && public.stage != Stage::Over);
    View {
        adventure: rules.edition.number,
        turn: public.turn,
        piles: piles.collect(),
        to_come: deck.faces(to_come).collect(),
        missions: missions.into(),
        sheets: rules.seats().map(|seat| sheet_view(rules, legend, state, viewer, seat)).collect(),
        fronts: legend.fronts(rules, state, viewer),
        waiting: public.waiting,
        prompt: acting.map(|seat| prompt(rules, legend, &state.desks[seat.index()])),
        took: viewer
            .and_then(|seat| state.desks[seat.index()].played)
            .map(|played| Took { combination: played.combination, wild: played.wild }),
        astra: public.solo().map(|solo| astra_view(rules, legend, state, viewer, solo)),
        result: (public.stage == Stage::Over).then(|| rules.result(public)),
    }
}

fn sheet_view(rules: &Rules, legend: &dyn Legend, state: &State, viewer: Viewer, seat: Seat) -> SheetView {
    let public = &state.public;
    let sheet = state.sheet(seat, viewer);
    let missions = Letter::ALL.map(|letter| Progress {
        done: rules.progress(public, sheet, letter).0,
        claimed: sheet.missions[letter as usize],
        reward: rules.reward(public, sheet, letter),
    });
    let mut marks = legend.marks(rules, state, viewer, seat.index());
    marks.extend(marks::of_missions(rules, public, seat, sheet));
    let in_play = Area::sum(&rules.areas_in_play(public, seat, sheet));
    let areas = rules.areas(public, seat, sheet).to_vec();
    let score = Area::sum(&areas);
    SheetView { marks, missions: missions.into(), areas, score, final_scoring: score - in_play }
}

fn prompt(rules: &Rules, legend: &dyn Legend, desk: &Desk) -> Prompt {
    let rule = |task| legend.wording().rule(task);
    match (desk.task(), desk.step) {
        (Some(task @ (Task::Use(action) | Task::Bonus(action, _))), _) => {
            Prompt::Use { action, rule: rule(task) }
        }
        (Some(task @ (Task::Astra | Task::AstraAgain)), _) => Prompt::Effect { rule: rule(task) },
        (Some(task @ Task::Infect { virus, .. }), _) => {
            Prompt::Mark { rule: rule(task), virus: Some(rules.names.symbol(virus).name.clone()) }
        }
        (Some(task), _) => Prompt::Mark { rule: rule(task), virus: None },
        (None, Step::Pick) => Prompt::Pick,
        (None, Step::Write(combination)) => Prompt::Write { combination },
        (None, Step::Act | Step::Review) => Prompt::Review,
    }
}

fn astra_view(rules: &Rules, legend: &dyn Legend, state: &State, viewer: Viewer, solo: &Solo) -> AstraView {
    let opponent = &rules.opponent;
    let sheet = state.sheet(Seat(0), viewer);
    let boxes = rules.edition.astra_scoring.boxes(opponent.level, solo.points(opponent));
    let tracks = [
        ("bonus", rules.solo_bonuses(sheet), Ink::Circle),
        ("bonus", solo.refused.len(), Ink::Cross),
        ("track", boxes.unwrap_or(0) as usize, Ink::Cross),
    ];
    let marks = tracks.into_iter().flat_map(|(track, marked, ink)| {
        (1..=marked).map(move |n| Mark::inked(format!("astra.{track}.{n}").into(), ink, Owner::Astra))
    });
    let tally = Action::ALL.into_iter().zip(solo.tally).zip(opponent.points);
    AstraView {
        name: opponent.name.clone(),
        level: opponent.level,
        hand: solo.hand.iter().map(|&card| rules.face(&state.public, card)).collect(),
        effects: solo.effects.iter().map(|effect| effect.letter).collect(),
        top: solo.top.map(|back| state.public.events.upcoming_back(back, state.public.turn + 1)),
        second_pass: solo.second_pass,
        tally: tally.map(|((action, cards), each)| Tally { action, cards, each }).collect(),
        marks: marks.chain(legend.marks(rules, state, viewer, 1)).collect(),
        score: rules.astra_score(solo),
    }
}
