//! What one viewer may know: the table, the own sheet as it stands, and the others as last shown.

use serde::Serialize;
use tablenaut_core::{Name, Seat, Seats, Viewer};
use ts_rs::TS;

use crate::Moon;
use crate::adventure::{Area, Mission};
use crate::astra::Solo;
use crate::cards::{Action, Back, Combination, Letter};
use crate::desk::{Desk, Step, Task};
use crate::names::Ink;
use crate::scoring::FinalResult;
use crate::sheet::{Rank, Sheet};
use crate::state::{Cards, Stage, State, Table};
use crate::symbols::bits;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    turn: u32,
    /// Empty in a solo game.
    piles: Vec<PileView>,
    /// The Starship cards that can still turn up before the next shuffle, by action and number.
    to_come: Vec<Combination>,
    missions: Vec<MissionView>,
    sheets: Vec<SheetView>,
    /// Who has yet to confirm.
    waiting: Seats,
    /// None for a spectator, and for a player who waits.
    prompt: Option<Prompt>,
    astra: Option<AstraView>,
    result: Option<FinalResult>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct PileView {
    offer: Combination,
    /// The action that this pile offers next turn.
    next: Action,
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
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct Progress {
    done: usize,
    claimed: Option<Rank>,
    /// What the mission pays this sheet, or would pay it now: rockets in The Launch, and points elsewhere.
    reward: i32,
}

/// One name can bear two marks, such as a circle and later a cross.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Mark {
    pub(crate) at: Name,
    pub(crate) what: Written,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub(crate) enum Written {
    Number(i32),
    Ink(Ink),
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "lowercase")]
enum Prompt {
    Pick,
    Write {
        combination: Combination,
    },
    /// The combination's action, which may be skipped.
    Use {
        action: Action,
        rule: &'static str,
    },
    /// What an Effect card takes away.
    Effect {
        rule: &'static str,
    },
    /// Any other mark that is compulsory.
    Mark {
        rule: &'static str,
    },
    Review,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct AstraView {
    name: Name,
    level: usize,
    hand: Vec<Combination>,
    /// The Effect cards drawn this turn.
    effects: Vec<Letter>,
    /// The action or Effect letter that shows on the pile.
    top: Option<Back>,
    second_pass: bool,
    tally: Vec<Tally>,
    /// Solo bonuses, and the track of The Launch.
    marks: Vec<Mark>,
    score: i32,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct Tally {
    action: Action,
    cards: usize,
    each: i32,
}

pub(crate) fn of(game: &Moon, state: &State, viewer: Viewer) -> View {
    let (table, deck) = (&state.table, &game.deck);
    let (piles, to_come) = match &table.cards {
        Cards::Piles(piles) => (&piles.piles[..], piles.upcoming(deck)),
        Cards::Solo(solo) => (&[][..], solo.upcoming()),
    };
    let piles = piles.iter().filter_map(|pile| {
        Some(PileView { offer: deck.combine(pile.number, pile.action?), next: deck.face(pile.number).action })
    });
    let missions = Letter::ALL.map(|letter| {
        let Mission { text, goal, .. } = game.facts.missions[table.mission(letter)];
        MissionView {
            letter,
            card: Mission::CARDS[table.mission(letter)],
            text,
            goal,
            rank: table.rank(letter),
        }
    });
    let acting = viewer.filter(|&seat| table.waiting.has(seat));
    View {
        turn: table.turn,
        piles: piles.collect(),
        to_come: deck.faces(to_come).collect(),
        missions: missions.into(),
        sheets: game.seats().map(|seat| sheet_view(game, table, seat, state.sheet(seat, viewer))).collect(),
        waiting: table.waiting,
        prompt: acting.map(|seat| prompt(game, &state.desks[seat.index()])),
        astra: table.solo().map(|solo| astra_view(game, solo, state.sheet(Seat(0), viewer))),
        result: (table.stage == Stage::Over).then(|| game.result(table)),
    }
}

fn sheet_view(game: &Moon, table: &Table, seat: Seat, sheet: &Sheet) -> SheetView {
    let missions = Letter::ALL.map(|letter| {
        let (claimed, (done, _)) = (sheet.missions[letter as usize], game.progress(table, sheet, letter));
        let reward =
            game.adventure().reward(sheet, table.mission(letter), claimed.unwrap_or(table.rank(letter)));
        Progress { done, claimed, reward }
    });
    SheetView {
        marks: marks(game, table, sheet),
        missions: missions.into(),
        areas: game.areas(table, seat, sheet).to_vec(),
        score: game.total(table, seat, sheet),
    }
}

pub(crate) fn marks(game: &Moon, table: &Table, sheet: &Sheet) -> Vec<Mark> {
    let spaces = bits(sheet.filled).map(|space| Mark {
        at: game.names.space(space).clone(),
        what: sheet.number(space).map_or(Written::Ink(Ink::X), |number| Written::Number(number.into())),
    });
    let inked = |at: &Name, ink| Mark { at: at.clone(), what: Written::Ink(ink) };
    let circles = sheet.circled.iter().map(|at| game.names.symbol(at)).map(|at| inked(&at.name, at.circle));
    let crosses = sheet.crossed.iter().map(|at| game.names.symbol(at)).map(|at| inked(&at.name, at.cross));
    let missions = Letter::ALL.into_iter().filter_map(|letter| {
        let reward = game.adventure().reward(sheet, table.mission(letter), sheet.missions[letter as usize]?);
        let what = if game.facts.missions_ticked { Written::Ink(Ink::Tick) } else { Written::Number(reward) };
        Some(Mark { at: format!("mission.{letter}").into(), what })
    });
    spaces.chain(circles).chain(crosses).chain(missions).collect()
}

fn prompt(game: &Moon, desk: &Desk) -> Prompt {
    let rule = |task| game.adventure().rule(task);
    match (desk.task(), desk.step) {
        (Some(task @ Task::Use(action)), _) => Prompt::Use { action, rule: rule(task) },
        (Some(Task::Astra), _) => Prompt::Effect { rule: rule(Task::Astra) },
        (Some(task), _) => Prompt::Mark { rule: rule(task) },
        (None, Step::Pick) => Prompt::Pick,
        (None, Step::Write(combination)) => Prompt::Write { combination },
        (None, Step::Act | Step::Review) => Prompt::Review,
    }
}

fn astra_view(game: &Moon, solo: &Solo, sheet: &Sheet) -> AstraView {
    let (deck, opponent) = (&game.deck, &game.opponent);
    let boxes = game.edition.astra_scoring.boxes(opponent.level, solo.points(opponent));
    let tracks = [
        ("bonus", game.solo_bonuses(sheet), Ink::Circle),
        ("bonus", solo.refused.len(), Ink::Cross),
        ("track", boxes.unwrap_or(0) as usize, Ink::Cross),
    ];
    let marks = tracks.into_iter().flat_map(|(track, marked, ink)| {
        (1..=marked).map(move |n| Mark { at: format!("astra.{track}.{n}").into(), what: Written::Ink(ink) })
    });
    let tally = Action::ALL.into_iter().zip(solo.tally).zip(opponent.points);
    AstraView {
        name: opponent.name.clone(),
        level: opponent.level,
        hand: solo.hand.iter().map(|&card| deck.face(card)).collect(),
        effects: solo.effects.iter().map(|effect| effect.letter).collect(),
        top: solo.top,
        second_pass: solo.second_pass,
        tally: tally.map(|((action, cards), each)| Tally { action, cards, each }).collect(),
        marks: marks.collect(),
        score: game.astra_score(solo),
    }
}
