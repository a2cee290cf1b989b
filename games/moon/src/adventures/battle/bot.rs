//! How the bots judge The Battle. Its net is told what it would be slow to learn from the marks.

use tablenaut_bots::Features;

use super::layout::{CLOSED, COLOURS, PLANETS, SPACES, forces, matching, side};
use super::outlook::{Contest, Outlook};
use super::{Battle, asteroids, flags, stored_astronauts};
use crate::bot::{Ahead, Heuristic, OpenMission};
use crate::pack::{MISSIONS, Number};
use crate::rules::{Desk, Page, Sheet, Step, bits, count};

/// From two insignias behind to two ahead.
const LEADS: usize = 5;
const ROOMS: usize = 4;

impl Battle {
    fn side_potential(&self, page: &Page) -> f32 {
        let to_come = count(SPACES & !page.filled) as f32 / 33.0;
        let planets = COLOURS.into_iter().enumerate().flat_map(|(colour, (_, planets))| {
            let now = self.planet_value(page, colour) as f32;
            let best = self.values[colour][4] as f32;
            bits(planets & !page.circled.of(CLOSED)).map(move |planet| {
                let (own, theirs) = forces(page, planet);
                let lead = own as f32 - theirs as f32;
                let empty = count(PLANETS[planet].spaces & !page.filled);
                (now + 0.3 * to_come * (best - now))
                    * (0.55 + 0.5 * lead / (1 + empty) as f32).clamp(0.0, 1.0)
            })
        });
        // Early boxes and asteroids score little, but lead to those that score much.
        let side = side(page.left);
        let steps = page.crossed.count(side.plants) + page.crossed.count(side.waters) + 2 * asteroids(page);
        planets.sum::<f32>() + (0.3 + 1.5 * to_come) * steps as f32 + 1.5 * stored_astronauts(page) as f32
    }

    /// Each open planet, with what it is worth now.
    fn stakes<'a>(&'a self, outlook: &'a Outlook) -> impl Iterator<Item = (usize, Contest, f32)> {
        COLOURS.into_iter().enumerate().flat_map(move |(colour, (_, planets))| {
            let value = self.planet_value(&outlook.page, colour) as f32;
            bits(planets & !outlook.page.circled.of(CLOSED))
                .map(move |planet| (planet, outlook.contests[planet], value))
        })
    }

    fn describe_page(&self, outlook: &Outlook, out: &mut Features) {
        let page = &outlook.page;
        let lead = |contest: Contest| (contest.lead.clamp(-2, 2) + 2) as usize;
        let [contests, stakes] = [(); 2].map(|()| out.block(LEADS * ROOMS));
        self.stakes(outlook).for_each(|(_, contest, value)| {
            let place = (contest.room.clamp(1, ROOMS) - 1) * LEADS + lead(contest);
            out.add(contests + place, 1.0);
            out.add(stakes + place, value / 6.0);
        });
        for (colour, (_, planets)) in COLOURS.into_iter().enumerate() {
            let leads: usize = bits(planets).map(|planet| lead(outlook.contests[planet])).sum();
            let steps = out.block(5);
            out.add(steps + outlook.column(colour), leads as f32 / 8.0);
        }
        out.scale(count(SPACES & !page.filled) as f32 / 3.0, 12);
        out.scale(outlook.free_asteroids as f32 / 2.0, 8);
        out.case(stored_astronauts(page), 4);
    }

    /// Both sheets add to the same places, so that what is learned on one serves the other.
    fn describe_contests(&self, outlooks: &[Outlook], out: &mut Features) {
        out.section("contests");
        let by_standing = out.block(5 * 7 * 3 * 2);
        let by_planet = out.block(PLANETS.len() * 8 * 3);
        for outlook in outlooks {
            self.stakes(outlook).for_each(
                |(planet, Contest { lead, room, spots, chance, symbols }, value)| {
                    let standing =
                        ((room.clamp(1, 5) - 1) * 7 + (lead.clamp(-3, 3) + 3) as usize) * 3 + spots;
                    out.add(by_standing + 2 * standing, 0.5);
                    out.add(by_standing + 2 * standing + 1, value / 8.0);
                    let place = by_planet + (planet * 8 + room) * 3;
                    out.add(place, chance);
                    out.add(place + 1, symbols[0] as f32 / 2.0);
                    out.add(place + 2, symbols[1] as f32);
                },
            );
        }
    }
}

impl Heuristic for Battle {
    fn potential(&self, sheet: &Sheet) -> f32 {
        self.side_potential(&sheet.page()) + self.side_potential(&sheet.resting)
    }

    fn counts_rivals(&self) -> bool {
        true
    }

    fn describe(&self, Desk { sheet, step, .. }: &Desk, ahead: &Ahead, out: &mut Features) {
        // The sheet that is played on next comes first.
        let pages =
            if *step == Step::Pick { [sheet.page(), sheet.resting] } else { [sheet.resting, sheet.page()] };
        let outlooks = pages.map(Outlook::of);
        outlooks.iter().for_each(|outlook| self.describe_page(outlook, out));
        self.describe_contests(&outlooks, out);
        describe_tracks(&outlooks, out);
        out.section("flags");
        out.case(sheet.sum_over_pages(flags), 13);
        describe_missions(&outlooks, &ahead.missions, out);
        out.section("endings");
        pages.iter().for_each(|page| describe_ending(page, ahead, out));
    }
}

/// A track pays more with each box, so what is to come counts by what is crossed off.
fn describe_tracks(outlooks: &[Outlook], out: &mut Features) {
    out.section("tracks");
    let [plants, waters, columns, field, closed] =
        [12 * 7, 10 * 7, COLOURS.len() * 5 * 4, 14 * 14, 1 << PLANETS.len()].map(|places| out.block(places));
    for outlook in outlooks {
        let tracks = outlook.tracks();
        out.add_on_scale(plants + 7 * tracks[0], outlook.to_come[0] / 2.0, 7);
        out.add_on_scale(waters + 7 * tracks[1], outlook.to_come[1] / 1.2, 7);
        for colour in 0..COLOURS.len() {
            out.add_on_scale(columns + 4 * (5 * colour + outlook.column(colour)), outlook.flags(colour), 4);
        }
        out.add(field + 14 * asteroids(&outlook.page) + outlook.free_asteroids, 1.0);
        out.add(closed + outlook.page.circled.of(CLOSED) as usize, 1.0);
    }
}

/// How near each is on the better sheet, and on the other.
fn describe_missions(outlooks: &[Outlook; 2], missions: &[OpenMission], out: &mut Features) {
    const MARKS: usize = 6;
    out.section("missions' odds");
    let first = out.block(MISSIONS.len() * 4 * MARKS);
    for &OpenMission { card, is_flipped } in missions {
        let [one, other] = outlooks.each_ref().map(|outlook| (MARKS - 1) as f32 * outlook.nearness(card));
        let place = first + (2 * card + usize::from(is_flipped)) * 2 * MARKS;
        out.add_on_scale(place, one.max(other), MARKS);
        out.add_on_scale(place + MARKS, one.min(other), MARKS);
    }
}

/// The last spaces of a sheet, and how much of the deck reaches none of them.
fn describe_ending(page: &Page, ahead: &Ahead, out: &mut Features) {
    let open = !page.circled.of(CLOSED);
    let astronauts = stored_astronauts(page);
    let is_stranded = |&number: &u8| matching(Number::whole(number), astronauts) & open == 0;
    let share = |number: u8| ahead.below[usize::from(number) + 1] - ahead.below[usize::from(number)];
    let stranded: f32 = (1..=15).filter(is_stranded).map(share).sum();
    let errors = page.crossed.count(side(page.left).errors).min(1);
    let [risks, spaces] = [2 * 6, 2 * 12].map(|places| out.block(places));
    out.add_on_scale(risks + 6 * errors, 5.0 * stranded, 6);
    out.add(spaces + 12 * errors + count(SPACES & !page.filled).min(11), 1.0);
}
