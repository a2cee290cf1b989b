//! What an adventure adds to the standard rules: its [`Facts`], and the steps of a turn that it changes.

use arrayvec::ArrayVec;
use serde::Serialize;
use tablenaut_core::Seat;
use ts_rs::TS;

use super::bitset::which;
use super::desk::{Desk, Task};
use super::names::{Names, Owner};
use super::sheet::{Rank, Sheet, Spaces, Zones};
use super::solo::EffectCard;
use super::state::State;
use super::symbols::{Run, Symbol, Symbols};
use crate::pack::{Action, Combination, Letter, MISSIONS, Number, Scoring, Values};

/// What is printed on an adventure's sheet and cards, apart from the values that the pack holds.
pub(crate) struct Facts {
    pub(crate) title: &'static str,
    pub(crate) spaces: Spaces,
    /// Names the spaces and symbols.
    pub(crate) name: fn(&mut Names),
    /// The points that a player writes into boxes during play, by the names of the boxes.
    pub(crate) written_points: fn(&Sheet) -> Vec<(String, i32)>,
    /// The System Error boxes, for each sheet that a player plays on.
    pub(crate) errors: &'static [Run],
    /// Whether a System Error circles its box, rather than crossing it off.
    pub(crate) errors_circled: bool,
    /// The prizes that only the first players get.
    pub(crate) prizes: Run,
    /// The circled symbols of this run are Wild Actions.
    pub(crate) wilds: Option<Run>,
    pub(crate) astronauts: Astronauts,
    /// Whether incidents can change which missions are met, so that claims must wait for them.
    pub(crate) claims_wait: bool,
    /// In the order of [`crate::pack::MISSIONS`].
    pub(crate) missions: &'static [Mission],
    /// Whether a mission's box is ticked, rather than given its points.
    pub(crate) missions_ticked: bool,
    /// Each box crossed off here raises the rewards of all missions.
    pub(crate) mission_upgrades: Run,
    pub(crate) ranking: Option<Ranking>,
    /// Where a sheet can win outright: if it has, how strong it is in a tie.
    pub(crate) launch: Option<LaunchTest>,
    /// The Solo bonuses that a sheet has earned, were there boxes for them all.
    pub(crate) solo_bonuses: fn(&Sheet) -> usize,
    /// The Effect cards that give the player a [`Task::Astra`].
    pub(crate) effects: &'static [Letter],
    /// Whether ASTRA moves too, with the first card of each turn.
    pub(crate) astra_moves: bool,
}

type LaunchTest = fn(&Sheet) -> Option<usize>;

impl Facts {
    /// A blank sheet, under the standard rules. An adventure states only what differs.
    pub(crate) const STANDARD: Facts = Facts {
        title: "",
        spaces: 0,
        name: |_| {},
        written_points: |_| Vec::new(),
        errors: &[],
        errors_circled: false,
        prizes: Run::NONE,
        wilds: None,
        astronauts: Astronauts::ChangeNumber,
        claims_wait: false,
        missions: &[],
        missions_ticked: false,
        mission_upgrades: Run::NONE,
        ranking: None,
        launch: None,
        solo_bonuses: |_| 0,
        effects: &Letter::ALL,
        astra_moves: false,
    };

    pub(crate) fn launched(&self, sheet: &Sheet) -> Option<usize> {
        self.launch?(sheet)
    }

    /// How many sheets a player plays on.
    pub(crate) fn sheets(&self) -> usize {
        self.errors.len()
    }

    /// Those of the sheet that the player is on.
    pub(crate) fn error_boxes(&self, sheet: &Sheet) -> Run {
        self.errors[usize::from(sheet.left)]
    }

    /// The System Errors that count in a tie.
    pub(crate) fn errors_crossed(&self, sheet: &Sheet) -> usize {
        sheet.sum_over_pages(|page| page.crossed.count(self.errors[usize::from(page.left)]))
    }
}

/// What an Astronaut action does to its number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Astronauts {
    KeepNumber,
    /// The move names the changed number.
    ChangeNumber,
    /// The move names the card's number, and the space that it names decides the change.
    ChangeToFit,
}

/// Something that has just happened on a player's sheet, from which more may follow.
#[derive(Clone, Copy)]
pub(crate) enum Cause {
    /// A number or an X went into this space.
    Filled(usize),
    /// Its box is already marked.
    SystemError,
    /// This symbol was chosen for a task, and is already marked.
    Marked(Task, Symbol),
    /// An X was chosen for a task, or declined where the task is no action. It is not written yet.
    UsedX(Task),
    /// This space was given up for a task.
    Lost(Task, usize),
    /// A task came up that offers nothing to choose.
    NoChoice(Task),
    /// The action is over, with all that followed from it.
    ActionDone,
    Claimed {
        letter: Letter,
        rank: Rank,
        reward: i32,
    },
    Effect(EffectCard),
    /// See [`Facts::astra_moves`].
    AstraMoves(Combination),
}

pub(crate) struct Mission {
    pub(crate) text: &'static str,
    pub(crate) goal: usize,
    pub(crate) progress: fn(&Sheet) -> usize,
}

impl Mission {
    pub(crate) const fn new(text: &'static str, goal: usize, progress: fn(&Sheet) -> usize) -> Mission {
        Mission { text, goal, progress }
    }
}

/// The marks among which a task lets the player choose. A task with none is lost.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Offer {
    pub(crate) x: Spaces,
    pub(crate) lose: Spaces,
    pub(crate) circle: Symbols,
    pub(crate) cross: Symbols,
}

impl Offer {
    pub(crate) fn x(spaces: Spaces) -> Offer {
        Offer { x: spaces, ..Offer::default() }
    }

    pub(crate) fn lose(spaces: Spaces) -> Offer {
        Offer { lose: spaces, ..Offer::default() }
    }

    pub(crate) fn circle(symbols: impl IntoIterator<Item = Symbol>) -> Offer {
        Offer { circle: symbols.into_iter().collect(), ..Offer::default() }
    }

    pub(crate) fn cross(symbols: impl IntoIterator<Item = Symbol>) -> Offer {
        Offer { cross: symbols.into_iter().collect(), ..Offer::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.x | self.lose == 0 && self.circle.is_empty() && self.cross.is_empty()
    }
}

/// One line of a score. Penalties are negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Area {
    pub(crate) name: &'static str,
    pub(crate) points: i32,
    /// A count and what each is worth, where the sheet multiplies the two.
    times: Option<(usize, i32)>,
}

impl Area {
    pub(crate) fn new(name: &'static str, points: i32) -> Area {
        Area { name, points, times: None }
    }

    pub(crate) fn times(name: &'static str, count: usize, each: i32) -> Area {
        Area { name, points: count as i32 * each, times: Some((count, each)) }
    }

    pub(crate) fn plus(self, bonus: i32) -> Area {
        Area { points: self.points + bonus, ..self }
    }

    pub(crate) fn sum(areas: &[Area]) -> i32 {
        areas.iter().map(|area| area.points).sum()
    }
}

pub(crate) type Areas = ArrayVec<Area, 8>;

/// The parts of a score that depend on more than the sheet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub(crate) missions: i32,
    /// The place in the adventure's ranking, from 0. A count of nothing takes no place.
    pub(crate) place: Option<usize>,
}

impl Standing {
    pub(crate) fn prize(self, prizes: &[i32]) -> i32 {
        self.place.and_then(|place| prizes.get(place)).copied().unwrap_or(0)
    }
}

/// What players are ranked by.
#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    pub(crate) count: fn(&Sheet) -> usize,
    /// ASTRA counts 1 for every so many cards of this action.
    pub(crate) astra: (usize, Action),
}

/// Where a player sits, if sheets are shared.
pub(crate) struct Seating {
    /// The number of the sheet.
    pub(crate) sheet: usize,
    pub(crate) opponent: Owner,
}

/// The methods are in the order of a game. The defaults are the standard rules.
pub(crate) trait Adventure: Send + Sync {
    /// Prepares a blank sheet, and returns the choice that comes before the first cards.
    fn set_up(&self, _: &mut Sheet) -> Option<Task> {
        None
    }

    /// Where a seat sits at its left or its right sheet. None if each player has one to themselves.
    fn seating(&self, _: Seat, _left: bool) -> Option<Seating> {
        None
    }

    /// Comes before the cards are flipped.
    fn begin_turn(&self, _: &mut State) {}

    fn zones(&self, sheet: &Sheet) -> Zones;

    /// The spaces that are open to a combination, whatever numbers stand around them.
    fn reach(&self, sheet: &Sheet, combination: Combination) -> Spaces;

    /// A bit for each of some combinations whose own number can be written.
    fn fitting(&self, sheet: &Sheet, combinations: &[Combination]) -> u64 {
        which(combinations, |&it| {
            self.reach(sheet, it) & !sheet.blocked(it.number, || self.zones(sheet)) != 0
        })
    }

    /// Fills the space that was chosen for a combination. Returns whether its number had to change.
    fn write(&self, sheet: &mut Sheet, combination: Combination, number: Number, space: usize) -> bool {
        sheet.write(number, space, &self.zones(sheet));
        number != combination.number
    }

    fn offer(&self, desk: &Desk, task: Task) -> Offer;

    /// Makes the marks that follow from a cause, and adds the tasks.
    fn react(&self, desk: &mut Desk, cause: Cause);

    /// Phase 5: somebody has just `won` these places of `prizes`, or the sheet's player has `erred`.
    /// Returns what is left for the player to do.
    fn incidents(&self, sheet: &mut Sheet, prizes: Run, won: u64, _erred: bool) -> Option<Task> {
        sheet.crossed.add_places(prizes, won & !sheet.circled.of(prizes));
        None
    }

    /// Comes when everyone has confirmed, and the sheets have been shown.
    fn sheets_shown(&self, _: &mut State) {}

    /// Makes the marks of final scoring.
    fn finish(&self, _: &mut Sheet) {}

    fn score(&self, sheet: &Sheet, standing: Standing) -> Areas;
}

/// An adventure, with what the pack says about it.
pub(crate) struct Edition {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) values: Values,
    pub(crate) adventure: Box<dyn Adventure>,
    pub(crate) facts: &'static Facts,
    /// By mission card, by rank, and by the boxes crossed off in [`Facts::mission_upgrades`].
    pub(crate) rewards: [[[i32; 5]; 2]; MISSIONS.len()],
    pub(crate) astra_scoring: Scoring,
    pub(crate) solo_bonus_boxes: usize,
}
