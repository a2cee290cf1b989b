//! What a sheet of The Battle still holds for one of its players.

use super::asteroids;
use super::layout::{
    ASTEROID_BONUSES, ASTEROIDS, CLOSED, COLOURS, FLAGS, MOONS, PLANETS, PLANTS, WATERS, forces, side,
};
use crate::pack::Action;
use crate::rules::{Page, bits, count};

/// The part of a planet's free spaces that a player can hope for.
const SHARE: f32 = 0.5;

/// The struggle for one planet.
#[derive(Clone, Copy)]
pub(super) struct Contest {
    pub(super) lead: i32,
    /// Its empty spaces, and those of its moon. A closed planet has none.
    pub(super) room: usize,
    pub(super) spots: usize,
    /// Its plants and waters that are not crossed off.
    pub(super) symbols: [usize; 2],
    /// A guess at the chance of controlling it.
    pub(super) chance: f32,
}

pub(super) struct Outlook {
    pub(super) page: Page,
    pub(super) contests: [Contest; PLANETS.len()],
    pub(super) free_asteroids: usize,
    /// A guess at the plants, the waters and the energies that symbols and bonuses will yet bring.
    pub(super) to_come: [f32; 3],
}

impl Contest {
    fn of(page: &Page, planet: usize) -> Contest {
        let (own, theirs) = forces(page, planet);
        let lead = own as i32 - theirs as i32;
        let symbols = [PLANTS[planet], WATERS[planet]].map(|run| run.len() - page.crossed.count(run));
        if page.circled.has(CLOSED.at(planet)) {
            return Contest {
                lead,
                room: 0,
                spots: 0,
                symbols,
                chance: page.circled.has(FLAGS.at(planet)).into(),
            };
        }
        let room = count(PLANETS[planet].spaces & !page.filled);
        let spots = 2 - page.circled.count(MOONS[planet]) - page.crossed.count(MOONS[planet]);
        // A tie is enough, and the moon's spots mostly go to ASTRA.
        let edge = lead as f32 + 0.6 - 0.3 * spots as f32;
        let chance = 0.5 + 0.55 * edge / (edge * edge + 0.8 * (room + spots) as f32).sqrt();
        Contest { lead, room, spots, symbols, chance: chance.clamp(0.0, 1.0) }
    }
}

impl Outlook {
    pub(super) fn of(page: Page) -> Outlook {
        let contests: [Contest; PLANETS.len()] = std::array::from_fn(|planet| Contest::of(&page, planet));
        let mut to_come = [0.0; 3];
        let mut expect = |action, amount: f32| match action {
            Action::Plant => to_come[0] += amount,
            Action::Water => to_come[1] += amount,
            Action::Energy => to_come[2] += amount,
            _ => {}
        };
        for (planet, Contest { room, symbols, .. }) in contests.into_iter().enumerate() {
            let visits = room as f32 / (room as f32 + 2.0);
            expect(Action::Plant, visits * symbols[0].min(room) as f32);
            expect(Action::Water, visits * symbols[1].min(room) as f32);
            let filled = count(PLANETS[planet].spaces) - room;
            for &(space, bonus) in PLANETS[planet].bonuses {
                expect(bonus, SHARE * f32::from(space > filled));
            }
        }
        let held = asteroids(&page);
        let free_asteroids = ASTEROIDS.len() - held - page.crossed.count(ASTEROIDS);
        // The field is the same from both edges.
        for (nearer, bonuses) in ASTEROID_BONUSES[held..][..free_asteroids].iter().enumerate() {
            let chance = 1.0 - (nearer + 1) as f32 / (free_asteroids + 1) as f32;
            bonuses.iter().for_each(|&bonus| expect(bonus, chance));
        }
        Outlook { page, contests, free_asteroids, to_come }
    }

    /// How many planets of a colour it is likely to control.
    pub(super) fn flags(&self, colour: usize) -> f32 {
        bits(COLOURS[colour].1).map(|planet| self.contests[planet].chance).sum()
    }

    /// The boxes that are crossed off for plants and for water.
    pub(super) fn tracks(&self) -> [usize; 2] {
        let side = side(self.page.left);
        [side.plants, side.waters].map(|track| self.page.crossed.count(track))
    }

    pub(super) fn column(&self, colour: usize) -> usize {
        self.page.crossed.count(side(self.page.left).values[colour])
    }

    /// How near a mission card is, from 0 to 1. Those of the campaign are left to their progress.
    pub(super) fn nearness(&self, card: usize) -> f32 {
        let colours = || 0..COLOURS.len();
        let ramp = |at: f32, from: f32, to: f32| ((at - from) / (to - from)).clamp(0.0, 1.0);
        let held = asteroids(&self.page);
        match card {
            0 => ramp(colours().map(|colour| self.flags(colour)).sum(), 1.5, 6.0),
            1 => {
                let misses = |planet: usize| 1.0 - self.contests[planet].chance;
                COLOURS.iter().map(|&(_, planets)| 1.0 - bits(planets).map(misses).product::<f32>()).product()
            }
            3 if held + self.free_asteroids < 7 => 0.0,
            3 => ramp(held as f32 / 7.0 + (held + self.free_asteroids - 7) as f32 / 12.0, 0.0, 1.3),
            4 => {
                let boxes: usize = colours().map(|colour| self.column(colour).min(2)).sum();
                ramp(boxes as f32 + 0.6 * self.to_come[2], 0.0, 8.0)
            }
            6 => {
                let [plants, waters] = self.tracks().map(|boxes| boxes as f32);
                ramp(plants + 0.6 * self.to_come[0], 3.0, 8.0)
                    * ramp(waters + 0.6 * self.to_come[1], 1.5, 5.5)
            }
            7 => {
                let moon = |(planet, contest): (usize, &Contest)| match self.page.circled.of(MOONS[planet]) {
                    0 => 0.15 * contest.spots as f32,
                    _ => 1.0,
                };
                ramp(self.contests.iter().enumerate().map(moon).sum(), 0.5, 5.0)
            }
            _ => 0.0,
        }
    }
}
