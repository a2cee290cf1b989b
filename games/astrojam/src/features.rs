//! The station as the net sees it: how near each delivery is, in cards. No feature names a space, so any
//! boards read alike.

use tablenaut_bots::Features;
use tablenaut_core::{Game, Seat};

use crate::AstroJam;
use crate::cards::Power;
use crate::space::{Direction, Space, Spaces};
use crate::state::{Stage, State};

/// Walks are counted up to this many cards. One more stands for any longer one, or none.
const LONGEST: usize = 2;
const WALKS: usize = LONGEST + 2;
/// The sums of a walk to an item and of its way on.
const COSTS: usize = 2 * WALKS - 1;

/// For each number of straight moves, the spaces from which they lead to a goal. A piece ends a line.
struct Approach([Spaces; LONGEST + 1]);

impl Approach {
    fn to(goal: Space, state: &State) -> Approach {
        let (mut rings, mut reached) = ([Spaces::only(goal); LONGEST + 1], Spaces::only(goal));
        for moves in 1..=LONGEST {
            let (before, mut ring) = (reached, Spaces::NONE);
            let stops = if moves == 1 { rings[0] } else { rings[moves - 1] - state.floor.blocked };
            for (stop, way) in stops.iter().flat_map(|stop| Direction::ALL.map(|way| (stop, way))) {
                for space in state.station.ray(stop, way).take_while(|&space| !before.has(space)) {
                    ring |= Spaces::only(space);
                    if state.floor.blocked.has(space) {
                        break;
                    }
                }
            }
            (rings[moves], reached) = (ring, reached | ring);
        }
        Approach(rings)
    }

    fn from(&self, spaces: Spaces) -> usize {
        self.0.iter().position(|ring| ring.meets(spaces)).unwrap_or(LONGEST + 1)
    }
}

impl AstroJam {
    pub(crate) fn place_in_round(&self, state: &State, seat: Seat) -> usize {
        (seat.index() + self.players - state.first.index()) % self.players
    }

    /// The best rival, of equals the next to play, and the lead over it.
    fn lead(&self, state: &State, seat: Seat) -> (Seat, f32) {
        let rivals = seat.clockwise(self.players).skip(1);
        let best =
            rivals.min_by_key(|&rival| -self.score(state, rival)).expect("there are two players at least");
        (best, (self.score(state, seat) - self.score(state, best)) as f32)
    }

    /// Returns the lead so far.
    pub(crate) fn describe(&self, state: &State, seat: Seat, out: &mut Features) -> f32 {
        let (rival, lead) = self.lead(state, seat);
        let is_last_round = self.is_last_round(state);
        let to_play = |each| {
            let [place, now] = [each, state.current].map(|seat| self.place_in_round(state, seat));
            place > now || place == now && state.stage == Stage::Act
        };
        let turns = usize::from(to_play(seat)) + 2 * usize::from(to_play(rival));
        out.case(self.players - 2, 3);
        out.case(turns + 4 * usize::from(is_last_round), 8);
        out.case(if state.current == seat { 1 + usize::from(state.stage == Stage::Act) } else { 0 }, 3);
        out.scale(lead + 4.0, 9);
        for each in [seat, rival] {
            out.case((i32::from(self.numbers.goal) - self.score(state, each)).max(0) as usize, 6);
            out.scale(state.hands.size(each) as f32, 11);
        }
        out.scale((state.hands.size(seat) as f32 - state.hands.size(rival) as f32) + 3.0, 7);
        let hand = state.hands.of(seat);
        Power::ALL.into_iter().for_each(|power| out.case(hand.only(self.cards.with_power(power)).len(), 5));
        let strongest = self.cards.kinds.distinct(hand).map(|card| self.cards.face(card).strength).max();
        out.case(strongest.unwrap_or(0).into(), 5);
        self.describe_objectives(state, [seat, rival], out);
        lead
    }

    /// For the seat and its rival: what each objective would cost, and what the cheapest would.
    fn describe_objectives(&self, state: &State, seats: [Seat; 2], out: &mut Features) {
        let floor = &state.floor;
        // Whoever delivers first takes an objective away from the other.
        let moves_first = usize::from(state.current == seats[0] && state.stage == Stage::Act);
        let [costs, cheapest] = [(); 2].map(|()| out.block(2 * 2 * COSTS * 3));
        let [hauls, covers] = [2 * WALKS, 2 * 4].map(|places| out.block(places));
        let mut least = [(COSTS - 1, 2); 2];
        for (board, objective) in state.objectives.iter() {
            let Some(destination) = self.boards[board].destination else { continue };
            let Some(place) = floor.place_of(objective.task) else {
                out.add(covers + 4 * moves_first, 1.0);
                continue;
            };
            let (to_item, onwards) = (Approach::to(place, state), Approach::to(destination, state));
            // An item that is there already must leave and come back.
            let haul = if place == destination { 2 } else { onwards.from(Spaces::only(place)) };
            out.add(hauls + WALKS * moves_first + haul, 1.0);
            let named = objective.condition.and_then(|board| self.boards[board].destination);
            for (side, seat) in seats.into_iter().enumerate() {
                let crew = floor.crew(seat);
                let in_the_way = (floor.blocked - crew) & (Spaces::only(place) | Spaces::only(destination));
                if !in_the_way.is_empty() {
                    out.add(covers + 4 * moves_first + 1 + side, in_the_way.len() as f32);
                }
                let cost = (to_item.from(crew) + haul + in_the_way.len()).min(COSTS - 1);
                let has_visited =
                    seat == state.current && state.stage == Stage::Act && state.visits.meet(self, objective);
                let visit = match named {
                    Some(space) if has_visited || floor.team(seat).has(space) => 0,
                    Some(space)
                        if state.station.ring(space).meets(floor.team(seat)) && !floor.blocked.has(space) =>
                    {
                        1
                    }
                    _ => 2,
                };
                out.add(costs + ((2 * side + moves_first) * COSTS + cost) * 3 + visit, 1.0);
                least[side] = [least[side], (cost, visit)]
                    .into_iter()
                    .min_by_key(|(cost, visit)| cost + visit)
                    .unwrap_or_default();
            }
        }
        for (side, (cost, visit)) in least.into_iter().enumerate() {
            out.add(cheapest + ((2 * side + moves_first) * COSTS + cost) * 3 + visit, 1.0);
        }
    }
}
