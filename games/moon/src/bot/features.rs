//! A player's position, as the nets see it. Points come from the pack, so a net only learns what is yet to come.

use arrayvec::ArrayVec;
use tablenaut_bots::Features;
use tablenaut_core::Seat;

use super::forecast::Forecast;
use super::gaps::Gap;
use super::heuristic::{Ahead, FillOdds, Heuristic, OpenMission, Project, Projects};
use crate::pack::{Action, Back, Combination, Letter, MISSIONS, Number};
use crate::rules::{
    Area, Cards, Desk, Page, Public, Rules, Sheet, Solo, Spaces, Stage, Step, Task, Zones, bits, count,
};

/// The names of the sections for a sheet, and for the second one of a player who has two.
const PAGES: [[&str; 4]; 2] = [
    ["filled", "lost", "circled", "crossed"],
    ["filled, left", "lost, left", "circled, left", "crossed, left"],
];
/// The steps before a goal that are told apart.
const LAST_STEPS: usize = 4;
/// An empty space is dead, in a gap that cannot be filled, or in one of four degrees of ease.
const EASES: usize = 6;
const LONGEST_GAP: usize = 8;
const SHARES: usize = 9;
/// A mission is at one of five stages, met, or claimed.
const STAGES: usize = 7;

impl Rules {
    /// Returns the points that the sheet has or promises, less ASTRA's, and where rivals count less the best rival's.
    pub(crate) fn evaluate(
        &self,
        heuristic: &dyn Heuristic,
        public: &Public,
        seat: Seat,
        desk: &Desk,
        out: &mut Features,
    ) -> f32 {
        let sheet = &desk.sheet;
        let zones = self.adventure().zones(&desk.sheet);
        let has_played = desk.step != Step::Pick;
        let turns = public.turn.saturating_sub((!has_played).into());
        let forecast = Forecast::new(self, public);
        out.section("turn");
        out.scale(turns as f32 / 2.0, 24);
        out.case(self.players - 1, 3);
        out.flag(sheet.left != has_played);
        describe_task(desk.task(), out);
        let pages = if sheet.left { [sheet.resting, sheet.page()] } else { [sheet.page(), sheet.resting] };
        // Where there are zones, the gaps tell which spaces hold numbers.
        let unnumbered = if zones.is_empty() { Spaces::MAX } else { sheet.xs() };
        for (page, names) in pages.iter().zip(PAGES).take(self.facts.sheets()) {
            self.describe_page(page, names, unnumbered, out);
        }
        let odds = self.describe_gaps(sheet, &zones, &forecast, out);
        self.describe_room(sheet, &zones, &forecast, out);
        self.describe_missions(public, sheet, out);

        let areas = self.areas_in_play(public, seat, sheet);
        let score = Area::sum(&areas) as f32;
        let astra = self.describe_astra(public, desk, out);
        let rival = self.describe_rivals(public, seat, desk, out);
        out.section("threats");
        let rivals = || self.seats().filter(|&rival| rival != seat).map(|rival| &public.shown[rival.index()]);
        self.describe_races(public, rivals(), out);
        heuristic.describe_threats(&mut rivals(), out);
        out.section("lead");
        out.scale((score - astra - rival) / 25.0 + 5.0, 11);
        out.section("adventure");
        heuristic.describe(
            desk,
            &Ahead { odds: &odds, below: &forecast.below, missions: open_missions(public, sheet) },
            out,
        );
        describe_projects(&heuristic.projects(sheet), sheet, &odds, out);
        self.describe_cards(public, &forecast, out);
        let guess = score + heuristic.potential(sheet) - astra;
        out.section("points");
        out.amount((guess - rival) / 50.0);
        areas.iter().for_each(|area| out.amount(area.points as f32 / 25.0));
        if heuristic.counts_rivals() { guess - rival } else { guess }
    }

    /// ASTRA's score for its cards. On a track it rises evenly, since each box brings the launch nearer.
    pub(crate) fn astra_pace(&self, points: i32) -> f32 {
        let scoring = self.edition.astra_scoring;
        let level = self.opponent.level;
        scoring.boxes(level, points).map_or_else(|| scoring.score(level, points), |boxes| 2 * boxes - 12)
            as f32
    }

    /// How many places it takes to give each space one.
    fn space_count(&self) -> usize {
        (Spaces::BITS - self.facts.spaces.leading_zeros()) as usize
    }

    fn describe_page(&self, page: &Page, names: [&'static str; 4], unnumbered: Spaces, out: &mut Features) {
        for (spaces, name) in [page.filled & !page.lost & unnumbered, page.lost].into_iter().zip(names) {
            out.section(name);
            let first = out.block(self.space_count());
            bits(spaces).for_each(|space| out.add(first + space, 1.0));
        }
        for (symbols, name) in [page.circled, page.crossed].into_iter().zip(&names[2..]) {
            out.section(name);
            let first = out.block(self.symbols);
            symbols.iter().for_each(|symbol| out.add(first + symbol.index(), 1.0));
        }
    }

    /// The runs of empty spaces between numbers, by how many of the coming cards fit them.
    fn describe_gaps(
        &self,
        sheet: &Sheet,
        zones: &Zones,
        forecast: &Forecast,
        out: &mut Features,
    ) -> FillOdds {
        out.section("ease of spaces");
        let spaces = out.block(if zones.is_empty() { 0 } else { self.space_count() * EASES });
        out.section("gaps");
        let gaps = out.block(LONGEST_GAP * SHARES);
        let mut odds = FillOdds([1.0; _]);
        for &zone in zones {
            Gap::all(sheet, zone).filter(|gap| gap.spaces != 0).for_each(|gap| {
                let length = count(gap.spaces);
                let share = gap.fitting(&forecast.below);
                let ease = match gap.limit - gap.lowest {
                    0 => 0,
                    numbers if numbers < length => 1,
                    _ => 2 + [0.07, 0.11, 0.2].iter().filter(|&&each| share > each * length as f32).count(),
                };
                // An X or a changed number can fill a space that no card fits.
                let tries = (share + 0.02) * forecast.turns;
                let chance = tries / (tries + 0.6 * length as f32);
                for space in bits(gap.spaces) {
                    out.add(spaces + space * EASES + ease, 1.0);
                    odds.0[space] *= chance;
                }
                out.add_on_scale(gaps + (length.min(LONGEST_GAP) - 1) * SHARES, share.sqrt() * 8.0, SHARES);
            });
        }
        odds
    }

    /// The actions and numbers that are to come, and the Effect cards.
    fn describe_cards(&self, public: &Public, forecast: &Forecast, out: &mut Features) {
        out.section("cards to come");
        out.scale(forecast.turns.sqrt() * 2.0, 13);
        let all = forecast.counts(self.deck.starships);
        for &cards in &self.deck.with_action {
            // Against an even share, so that it tells something besides the turn.
            let counts = forecast.counts(cards);
            (0..2).for_each(|source| out.amount((counts[source] - all[source] / 6.0) / 4.0));
        }
        [4, 6, 8, 9, 11, 13]
            .into_iter()
            .for_each(|number| out.amount(4.0 * (forecast.below[number] - self.share_below[number])));
        let solo = public.solo();
        out.case(
            solo.and_then(|solo| solo.top)
                .map_or(0, |top| top.actions().iter().next().map_or(1, |action| 2 + action as usize)),
            8,
        );
        let effects = out.block(2 * Letter::ALL.len());
        for (solo, letter) in solo.into_iter().flat_map(|solo| Letter::ALL.map(|letter| (solo, letter))) {
            let is_to_come = solo.pile.has_any(self.deck.with_back(Back::Effect(letter)));
            out.add(effects + 2 * letter as usize + usize::from(solo.second_pass), is_to_come.into());
        }
    }

    /// The numbers that have few places left, or none.
    fn describe_room(&self, sheet: &Sheet, zones: &Zones, forecast: &Forecast, out: &mut Features) {
        out.section("room");
        let reach = |action| self.adventure().reach(sheet, Combination { number: Number::whole(8), action });
        let open = Some(reach(Action::Robot))
            .filter(|&open| open == reach(Action::Water))
            .unwrap_or(self.facts.spaces);
        let first = out.block(3 * 15);
        let mut stranded = 0.0;
        for number in (1..=15).filter(|_| !zones.is_empty()) {
            let places = count(open & !sheet.blocked(Number::whole(number as u8), Zones::new));
            if places < 3 {
                out.add(first + 3 * (number - 1) + places, 1.0);
            }
            if places == 0 {
                stranded += forecast.below[number + 1] - forecast.below[number];
            }
        }
        out.scale(stranded * 8.0, 9);
        out.scale(count(open & !sheet.filled) as f32 / 2.0, 12);
    }

    fn describe_missions(&self, public: &Public, sheet: &Sheet, out: &mut Features) {
        out.section("missions");
        let stages = out.block(MISSIONS.len() * STAGES);
        let late = out.block(MISSIONS.len());
        let nearness = out.block(MISSIONS.len());
        out.case(sheet.missions_claimed(), 4);
        out.section("missions' last steps");
        let last_steps = out.block(MISSIONS.len() * LAST_STEPS);
        for letter in Letter::ALL {
            let card = public.mission(letter);
            if sheet.has_claimed(letter) {
                out.add(stages + card * STAGES + 6, 1.0);
                continue;
            }
            let (done, goal) = self.progress(public, sheet, letter);
            out.add(stages + card * STAGES + 5 * done / goal, 1.0);
            out.add(nearness + card, done as f32 / goal as f32);
            out.add(late + card, public.flipped[letter as usize].into());
            if (1..=LAST_STEPS).contains(&(goal - done)) {
                out.add(last_steps + card * LAST_STEPS + goal - done - 1, 1.0);
            }
        }
    }

    /// The rivals who are near a mission's first reward.
    fn describe_races<'a>(
        &self,
        public: &Public,
        rivals: impl Iterator<Item = &'a Sheet>,
        out: &mut Features,
    ) {
        let first = out.block(Letter::ALL.len() * LAST_STEPS);
        for sheet in rivals {
            for letter in Letter::ALL.into_iter().filter(|&letter| !public.flipped[letter as usize]) {
                let (done, goal) = self.progress(public, sheet, letter);
                let lack = (goal - done).clamp(1, LAST_STEPS) - 1;
                out.add(first + letter as usize * LAST_STEPS + lack, 1.0);
            }
        }
    }

    /// Returns its score, with the cheapest card that this turn still leaves it.
    fn describe_astra(&self, public: &Public, desk: &Desk, out: &mut Features) -> f32 {
        out.section("astra");
        let opponent = &self.opponent;
        let solo = public.solo();
        let worth = |solo: &Solo, place: usize| opponent.worth(self.face(public, solo.hand[place]));
        let owing = solo
            .filter(|solo| solo.hand.is_full() && public.stage == Stage::Write && desk.step != Step::Pick);
        let gift = owing.and_then(|solo| {
            bits(self.spare(public, &solo.hand, desk)).map(|place| worth(solo, place)).min()
        });
        let points = solo.map(|solo| solo.points(opponent) + gift.unwrap_or(0));
        let bonuses =
            solo.map_or(0, |solo| self.solo_bonuses(&desk.sheet).saturating_sub(solo.refused.len()));
        opponent.points.iter().for_each(|&each| out.amount(solo.map_or(0.0, |_| (each - 3) as f32 / 3.0)));
        out.case(bonuses, 5);
        out.case(gift.map_or(0, |gift| 1 + usize::from(bonuses > 0 && gift > 4)), 3);
        let boxes = points.and_then(|points| self.edition.astra_scoring.boxes(opponent.level, points));
        out.scale(boxes.unwrap_or(0) as f32 / 5.0, 17);
        let ranked = self.facts.ranking.zip(solo).map(|(ranking, solo)| {
            let (cards_each, action) = ranking.astra;
            (ranking.count)(&desk.sheet) as f32 - solo.tally[action as usize] as f32 / cards_each as f32
        });
        out.scale(ranked.unwrap_or(0.0) + 3.0, 7);
        points.map_or(0.0, |points| self.astra_pace(points))
    }

    /// What bears on races and on the game's end, and the actions that are known to come. Returns the best score.
    fn describe_rivals(&self, public: &Public, seat: Seat, desk: &Desk, out: &mut Features) -> f32 {
        out.section("rivals");
        let rivals = || self.seats().filter(|&rival| rival != seat);
        let most = |measure: &dyn Fn(&Sheet) -> usize| {
            rivals().map(|rival| measure(&public.shown[rival.index()])).max().unwrap_or(0)
        };
        out.case(most(&|theirs| self.facts.errors_crossed(theirs)), 8);
        out.case(most(&|theirs| theirs.missions_claimed()), 3);
        out.amount(most(&|theirs| count(theirs.filled)) as f32 / 40.0);
        let ranked = self.facts.ranking.filter(|_| self.players > 1);
        let ahead =
            ranked.map_or(0.0, |ranking| (ranking.count)(&desk.sheet) as f32 - most(&ranking.count) as f32);
        out.scale(ahead + 3.0, 7);

        let coming = out.block(Action::ALL.len());
        if let Cards::Piles(piles) = &public.cards {
            let is_next = desk.step == Step::Pick;
            for pile in &piles.piles {
                if let Back::Starship(action) =
                    self.deck.back(pile.action.filter(|_| is_next).unwrap_or(pile.number))
                {
                    out.add(coming + action as usize, 1.0);
                }
            }
        }
        rivals().map(|rival| self.shown_total(public, rival)).max().unwrap_or(0) as f32
    }
}

fn open_missions(public: &Public, sheet: &Sheet) -> ArrayVec<OpenMission, 3> {
    let open = Letter::ALL.into_iter().filter(|&letter| !sheet.has_claimed(letter));
    open.map(|letter| OpenMission {
        card: public.mission(letter),
        is_flipped: public.flipped[letter as usize],
    })
    .collect()
}

fn describe_task(task: Option<Task>, out: &mut Features) {
    let case = match task {
        None => 0,
        Some(Task::Use(action) | Task::Bonus(action, _)) => 1 + action as usize,
        Some(Task::Astra | Task::AstraMove(_) | Task::AstraAgain) => 7,
        Some(Task::Infect { .. } | Task::Outbreak | Task::Propagate { .. }) => 8,
        Some(Task::Quarter(_) | Task::Wall | Task::Reward | Task::Cut | Task::Control) => 9,
    };
    out.case(case, 10);
}

/// Each by its chance and its worth, and all of them by how many spaces they lack.
fn describe_projects(projects: &Projects, sheet: &Sheet, odds: &FillOdds, out: &mut Features) {
    out.section("projects");
    let each = out.block(3 * projects.capacity());
    let by_lack = out.block(2 * LAST_STEPS);
    let mut expected = 0.0;
    for (place, Project { spaces, points }) in (each..).step_by(3).zip(projects) {
        let empty = spaces & !sheet.filled;
        if empty != 0 {
            let chance = odds.of(empty);
            let lack = by_lack + 2 * (count(empty).min(LAST_STEPS) - 1);
            out.add(place, chance);
            out.add(place + 1, chance * points / 10.0);
            out.add(place + 2, 1.0 / count(empty) as f32);
            out.add(lack, chance / 2.0);
            out.add(lack + 1, chance * points / 20.0);
            expected += chance * points;
        }
    }
    out.amount(expected / 30.0);
}
