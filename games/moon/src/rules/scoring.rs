//! Scores, rankings, and the end of the game.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use serde::Serialize;
use tablenaut_core::{Seat, Seats};
use ts_rs::TS;

use super::adventure::{Area, Areas, Standing};
use super::bitset::{count, span};
use super::game::Rules;
use super::options::MAX_PLAYERS;
use super::sheet::Sheet;
use super::solo::Solo;
use super::state::{Public, Stage};
use crate::pack::Letter;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    Errors,
    Missions,
    Full,
    Launch,
    AstraLaunch,
    Deck,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct FinalResult {
    /// Every one that holds.
    endings: Vec<Ending>,
    winners: Seats,
    /// Alone, or tied with the player.
    astra_wins: bool,
}

/// Any launch beats any score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Score(i32),
    Launch { tiebreaks: usize },
}

impl Merit {
    fn of(launch: Option<usize>, score: i32) -> Merit {
        launch.map_or(Merit::Score(score), |tiebreaks| Merit::Launch { tiebreaks })
    }
}

impl Rules {
    /// A sheet with the marks of final scoring, once the game is over. They stay out of the state, since
    /// they come too late for missions and Solo bonuses.
    pub(crate) fn scored(&self, public: &Public, sheet: &Sheet) -> Sheet {
        let mut sheet = *sheet;
        if public.stage == Stage::Over {
            self.adventure().finish(&mut sheet);
        }
        sheet
    }

    /// The score of `sheet`, if `seat` played it against the rivals' sheets as last shown.
    pub(crate) fn areas(&self, public: &Public, seat: Seat, sheet: &Sheet) -> Areas {
        self.areas_in_play(public, seat, &self.scored(public, sheet))
    }

    /// The same without final scoring.
    pub(crate) fn areas_in_play(&self, public: &Public, seat: Seat, sheet: &Sheet) -> Areas {
        let claimed = Letter::ALL.into_iter().filter(|&letter| sheet.has_claimed(letter));
        let missions = claimed.map(|letter| self.reward(public, sheet, letter)).sum();
        self.adventure().score(sheet, Standing { missions, place: self.place(public, seat, sheet) })
    }

    pub(crate) fn total(&self, public: &Public, seat: Seat, sheet: &Sheet) -> i32 {
        Area::sum(&self.areas(public, seat, sheet))
    }

    /// As last shown, since everyone may read it.
    pub(crate) fn shown_total(&self, public: &Public, seat: Seat) -> i32 {
        self.total(public, seat, &public.shown[seat.index()])
    }

    /// What a mission has paid a sheet, or would pay it now.
    pub(crate) fn reward(&self, public: &Public, sheet: &Sheet, letter: Letter) -> i32 {
        let rank = sheet.missions[letter as usize].unwrap_or(public.rank(letter));
        let upgrades = sheet.crossed.count(self.facts.mission_upgrades);
        self.edition.rewards[public.mission(letter)][rank as usize][upgrades]
    }

    /// Ties share a place and use up only one: counts of 5, 5 and 3 are first, first and second.
    fn place(&self, public: &Public, seat: Seat, sheet: &Sheet) -> Option<usize> {
        let ranking = self.facts.ranking?;
        let own = Some((ranking.count)(sheet)).filter(|&own| own > 0)?;
        if let Some(solo) = public.solo() {
            let (cards_each, action) = ranking.astra;
            return Some(usize::from(solo.tally[action as usize] / cards_each > own));
        }
        let rivals = self.seats().filter(|&rival| rival != seat);
        let counts =
            rivals.fold(0, |counts, rival| counts | 1 << (ranking.count)(&public.shown[rival.index()]));
        Some(count(counts & !span(0, own + 1)))
    }

    pub(crate) fn astra_score(&self, solo: &Solo) -> i32 {
        self.edition.astra_scoring.score(self.opponent.level, solo.points(&self.opponent))
    }

    fn astra_has_launched(&self, solo: &Solo) -> bool {
        self.edition.astra_scoring.has_launched(self.opponent.level, solo.points(&self.opponent))
    }

    /// The end conditions that hold, to be tested once a turn is finished.
    pub(crate) fn endings(&self, public: &Public) -> impl Iterator<Item = Ending> + use<> {
        let anyone = |test: &dyn Fn(&Sheet) -> bool| public.shown.iter().any(test);
        [
            (Ending::Errors, anyone(&|sheet| sheet.unmarked(self.facts.error_boxes(sheet)) == 0)),
            (Ending::Missions, anyone(&|sheet| sheet.missions.iter().all(Option::is_some))),
            (Ending::Full, anyone(&|sheet| sheet.is_full(self.facts.spaces))),
            (Ending::Launch, anyone(&|sheet| self.facts.launched(sheet).is_some())),
            (Ending::AstraLaunch, public.solo().is_some_and(|solo| self.astra_has_launched(solo))),
            (Ending::Deck, public.solo().is_some_and(|solo| solo.is_exhausted(&self.deck))),
        ]
        .into_iter()
        .filter_map(|(ending, holds)| holds.then_some(ending))
    }

    /// The final places, from 0: by seat, and in a solo game then ASTRA's. A tie shares a place and skips none.
    pub(crate) fn places(&self, public: &Public) -> ArrayVec<usize, MAX_PLAYERS> {
        let rank = |seat: Seat| {
            let sheet = &public.shown[seat.index()];
            let errors = if self.players > 1 { self.facts.errors_crossed(sheet) } else { 0 };
            (Merit::of(self.facts.launched(sheet), self.total(public, seat, sheet)), Reverse(errors))
        };
        let astra = public.solo().map(|solo| {
            (Merit::of(self.astra_has_launched(solo).then_some(0), self.astra_score(solo)), Reverse(0))
        });
        let ranks: ArrayVec<_, MAX_PLAYERS> = self.seats().map(rank).chain(astra).collect();
        let distinct = || ranks.iter().enumerate().filter(|&(n, rank)| !ranks[..n].contains(rank));
        ranks.iter().map(|own| distinct().filter(|&(_, rank)| rank > own).count()).collect()
    }

    /// The winning seats, and whether ASTRA wins.
    pub(crate) fn winners(&self, public: &Public) -> (Seats, bool) {
        let places = self.places(public);
        self.winners_by(public, |contender| Reverse(places[contender.index()]))
    }

    /// The same by any ranking. In a solo game, ASTRA is ranked as the second seat.
    pub(crate) fn winners_by<R: Ord>(&self, public: &Public, rank: impl Fn(Seat) -> R) -> (Seats, bool) {
        let astra = Seat(self.players as u8);
        let contenders = Seats::all(self.players + usize::from(public.solo().is_some()));
        let best = contenders.except(public.resigned).best_by(rank);
        (best.without(astra), best.has(astra))
    }

    pub(crate) fn result(&self, public: &Public) -> FinalResult {
        let (winners, astra_wins) = self.winners(public);
        FinalResult { endings: self.endings(public).collect(), winners, astra_wins }
    }
}
