//! What deliveries would cost, worked out from lines of sight. It is some thirty times quicker than the planner,
//! and errs a little: it knows one throw at most, and takes every piece to stand still while another moves.

use arrayvec::ArrayVec;
use tablenaut_core::Seat;

use crate::pack::{COUNTS, Direction, MAX_PLAYERS, MAX_SPACES, Space, Spaces, Station};
use crate::rules::Floor;

/// Stands for a walk that is longer than can be seen.
const FAR: usize = 5;
/// The most astronauts and robots that a pack can give one player.
const MOST_CREW: usize = 14;

/// The hands that can pay for something: a bit for each number of Astronaut and of Robot Actions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Price(u64);

impl Price {
    fn of([astronauts, robots]: [usize; 2]) -> Price {
        const EVERY_ROW: u64 = u64::from_le_bytes([1; COUNTS]);
        let row = 0xff_u8.unbounded_shl(robots as u32);
        Price((EVERY_ROW * u64::from(row)).unbounded_shl((astronauts * COUNTS) as u32))
    }

    pub(crate) fn or(self, other: Price) -> Price {
        Price(self.0 | other.0)
    }

    fn with_more_astronaut_actions(self, more: usize) -> Price {
        Price(self.0.unbounded_shl((more * COUNTS) as u32))
    }

    /// For each number of Astronaut Actions, the fewest Robot Actions, or [`COUNTS`] if none would do.
    pub(crate) fn ways(self) -> [usize; COUNTS] {
        self.0.to_le_bytes().map(|row| row.trailing_zeros() as usize)
    }
}

/// Every straight stretch of floor between pieces, with the pieces that end it; and every whole row and column.
pub(crate) struct Sight {
    /// The first is empty.
    stretches: ArrayVec<Spaces, { 4 * MAX_SPACES + 1 }>,
    /// For each space, the stretch that ends on it and the one that goes on from it, across and then down.
    stretches_of: [[u16; 4]; MAX_SPACES],
    lines: ArrayVec<Spaces, { 2 * MAX_SPACES }>,
    free: Spaces,
}

fn touching(parts: &[Spaces], spaces: Spaces) -> Spaces {
    parts.iter().fold(spaces, |all, &part| all | if part.meets(spaces) { part } else { Spaces::NONE })
}

impl Sight {
    pub(crate) fn new(station: &Station, spaces: impl Iterator<Item = Space>, floor: &Floor) -> Sight {
        let mut sight = Sight {
            stretches: ArrayVec::new(),
            stretches_of: [[0; 4]; _],
            lines: ArrayVec::new(),
            free: Spaces::NONE,
        };
        sight.stretches.push(Spaces::NONE);
        for start in spaces {
            for (axis, [back, way]) in [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]]
                .into_iter()
                .enumerate()
            {
                if station.step(start, back).is_none() && station.step(start, way).is_some() {
                    sight.follow(start, station.ray(start, way), axis, floor.blocked);
                }
            }
        }
        sight
    }

    fn follow(&mut self, start: Space, ray: impl Iterator<Item = Space>, axis: usize, blocked: Spaces) {
        let mut line = Spaces::only(start);
        let mut stretch = Spaces::only(start);
        self.stretches_of[start.index()][2 * axis + 1] = self.stretches.len() as u16;
        for space in ray {
            line |= Spaces::only(space);
            stretch |= Spaces::only(space);
            let ending = self.stretches.len() as u16;
            if blocked.has(space) {
                self.stretches.push(std::mem::replace(&mut stretch, Spaces::only(space)));
            }
            self.stretches_of[space.index()][2 * axis..][..2]
                .copy_from_slice(&[ending, self.stretches.len() as u16]);
        }
        self.stretches.push(stretch);
        self.lines.push(line);
        self.free |= line - blocked;
    }

    /// What lies within no, one and two moves of a space, pieces that end a move included.
    pub(crate) fn rings(&self, centre: Space) -> Rings {
        let stretch = |number: u16| self.stretches[usize::from(number)];
        let near =
            Spaces::only(centre) | self.stretches_of[centre.index()].into_iter().map(stretch).collect();
        let onwards = |space: Space| {
            let [_, across, _, down] = self.stretches_of[space.index()];
            stretch(across) | stretch(down)
        };
        let far = near | (near & self.free).iter().map(onwards).collect();
        let stops = [Spaces::NONE, near, far].map(|ring| ring & self.free | Spaces::only(centre));
        Rings { centre, seen: [Spaces::only(centre), near, far], stops }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Rings {
    pub(crate) centre: Space,
    seen: [Spaces; 3],
    /// Those on which a pawn could stand.
    pub(crate) stops: [Spaces; 3],
}

impl Rings {
    /// The moves from one centre to the other.
    fn distance(&self, other: &Rings) -> usize {
        let by_way_of = || (1..3).find(|&n| self.stops[2].meets(other.stops[n])).map_or(FAR, |n| 2 + n);
        self.seen.iter().position(|ring| ring.has(other.centre)).unwrap_or_else(by_way_of)
    }
}

/// A player's astronauts and the robots. Each comes with the place of its card in a [`Price`].
pub(crate) struct Crew(ArrayVec<(usize, Rings), MOST_CREW>);

impl Crew {
    /// The crews of some players, which share the robots.
    pub(crate) fn all(sight: &Sight, floor: &Floor, seats: &[Seat]) -> ArrayVec<Crew, MAX_PLAYERS> {
        let pawns = |card, spaces: Spaces| spaces.iter().map(move |space| (card, sight.rings(space)));
        let robots: ArrayVec<_, MOST_CREW> = pawns(1, floor.robots).collect();
        seats
            .iter()
            .map(|&seat| Crew(pawns(0, floor.team(seat)).chain(robots.iter().copied()).collect()))
            .collect()
    }

    pub(crate) fn astronauts(&self) -> impl Iterator<Item = &Rings> {
        self.0.iter().filter(|(card, _)| *card == 0).map(|(_, rings)| rings)
    }

    /// The Astronaut Actions that a visit takes, once the space is free.
    pub(crate) fn visit(&self, space: &Rings) -> usize {
        self.astronauts().map(|astronaut| space.distance(astronaut)).min().unwrap_or(FAR)
    }
}

/// The way of an item to its Destination.
pub(crate) struct Route<'a> {
    item: Rings,
    destination: &'a Rings,
    /// Where it can be thrown after no, one and two moves.
    throws: [Spaces; 3],
}

impl<'a> Route<'a> {
    pub(crate) fn new(sight: &Sight, item: Space, destination: &'a Rings) -> Route<'a> {
        let item = sight.rings(item);
        Route { item, destination, throws: item.stops.map(|stops| touching(&sight.lines, stops)) }
    }

    /// The price of any delivery, and of one that ends in the hands of an astronaut.
    pub(crate) fn prices(&self, Crew(crew): &Crew) -> [Price; 2] {
        let mut by_last_holder = [Price::default(); 2];
        // An item that is there already must leave and come back.
        let is_there = self.item.centre == self.destination.centre;
        let haul = if is_there { 2 } else { self.item.distance(self.destination) };
        let catches: ArrayVec<_, MOST_CREW> = crew.iter().map(|(_, catcher)| self.catch(catcher)).collect();
        let standing_on = |space| crew.iter().position(|(_, pawn)| pawn.centre == space);
        let blockers = [self.item.centre, self.destination.centre].map(standing_on);
        for (fetcher, &(card, ref pawn)) in crew.iter().enumerate() {
            let fetch = self.item.distance(pawn);
            if fetch == FAR {
                continue;
            }
            let mut offer = |last: usize, of_fetcher: usize, of_last: usize| {
                let mut cards = [0; 2];
                cards[card] += fetch + of_fetcher;
                cards[crew[last].0] += of_last;
                for (blocker, arriving) in blockers.into_iter().zip([fetcher, last]) {
                    if let Some(blocker) = blocker.filter(|&pawn| pawn != arriving && pawn != fetcher) {
                        cards[crew[blocker].0] += 1;
                    }
                }
                by_last_holder[crew[last].0] = by_last_holder[crew[last].0].or(Price::of(cards));
            };
            offer(fetcher, haul, 0);
            for (catcher, catch) in catches.iter().enumerate().filter(|&(catcher, _)| catcher != fetcher) {
                for (carried, &onwards) in catch.iter().enumerate().filter(|&(_, &moves)| moves < FAR) {
                    offer(catcher, carried + 1, onwards.max(usize::from(is_there)));
                }
            }
        }
        [by_last_holder[0].or(by_last_holder[1]), by_last_holder[0]]
    }

    /// For each of the throws, the moves that a pawn needs to catch it and bring it home.
    fn catch(&self, catcher: &Rings) -> [usize; 3] {
        const SPLITS: [(usize, usize); 8] = [(0, 0), (0, 1), (1, 0), (0, 2), (1, 1), (2, 0), (1, 2), (2, 1)];
        let places = SPLITS.map(|(before, after)| {
            // Clearing a piece off the Destination is priced separately.
            let stops = catcher.stops[before] | catcher.seen[before] & self.destination.seen[0];
            stops & self.destination.seen[after]
        });
        self.throws.map(|throws| {
            places.iter().position(|places| places.meets(throws)).map_or(FAR, |n| SPLITS[n].0 + SPLITS[n].1)
        })
    }

    /// The price of a delivery that meets a Condition, where a visit takes so many Astronaut Actions.
    pub(crate) fn with_visit(&self, [any, by_astronaut]: [Price; 2], named: Space, visit: usize) -> Price {
        let on_the_way = if named == self.destination.centre { by_astronaut } else { Price::default() };
        any.with_more_astronaut_actions(visit).or(on_the_way)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_that_can_pay_one_way_can_pay() {
        let price = Price::of([1, 3]).or(Price::of([3, 0]));
        assert_eq!(price.ways(), [COUNTS, 3, 3, 0, 0, 0, 0, 0]);
        assert_eq!(price.with_more_astronaut_actions(2).ways()[2..6], [COUNTS, 3, 3, 0]);
        assert_eq!(Price::of([COUNTS, 0]).or(Price::of([0, COUNTS])), Price::default());
    }
}
