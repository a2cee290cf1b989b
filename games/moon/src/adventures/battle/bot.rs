//! How the bots judge The Battle.

use tablenaut_bots::Features;

use super::layout::{ASTEROIDS, CLOSED, COLOURS, PLANETS, SPACES, forces, side};
use super::{Battle, asteroids, stored_astronauts};
use crate::bot::{FillOdds, Heuristic};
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
}

impl Heuristic for Battle {
    fn potential(&self, sheet: &Sheet) -> f32 {
        self.side_potential(&sheet.page()) + self.side_potential(&sheet.resting)
    }

    fn counts_rivals(&self) -> bool {
        true
    }

    /// Tells the net who leads on each planet, which it would be slow to learn from the marks.
    fn describe(&self, desk: &Desk, _: &FillOdds, out: &mut Features) {
        // The sheet that is played on next comes first.
        let mut pages = [desk.sheet.page(), desk.sheet.resting];
        if desk.step != Step::Pick {
            pages.reverse();
        }
        for page in &pages {
            let [contests, stakes] = [(); 2].map(|()| out.block(LEADS * ROOMS));
            for (colour, (_, planets)) in COLOURS.into_iter().enumerate() {
                let value = self.planet_value(page, colour) as f32;
                let mut hoped = 0.0;
                for planet in bits(planets) {
                    let (own, theirs) = forces(page, planet);
                    let lead = (2 + own).saturating_sub(theirs).min(LEADS - 1);
                    hoped += lead as f32 / (LEADS - 1) as f32;
                    if !page.circled.has(CLOSED.at(planet)) {
                        let room = count(PLANETS[planet].spaces & !page.filled).clamp(1, ROOMS) - 1;
                        out.add(contests + room * LEADS + lead, 1.0);
                        out.add(stakes + room * LEADS + lead, value / 6.0);
                    }
                }
                let steps = out.block(5);
                out.add(steps + page.crossed.count(side(page.left).values[colour]), hoped / 2.0);
            }
            out.scale(count(SPACES & !page.filled) as f32 / 3.0, 12);
            out.scale((ASTEROIDS.len() - asteroids(page) - page.crossed.count(ASTEROIDS)) as f32 / 2.0, 8);
            out.case(stored_astronauts(page), 4);
        }
    }
}
