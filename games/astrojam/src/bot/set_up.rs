//! Setting up by hand: each piece goes where it leaves the bot's astronauts nearer to things than its rivals'.

use arrayvec::ArrayVec;
use tablenaut_core::{Game, Seat};

use super::prices::{Crew, Route, Sight};
use crate::pack::{COUNTS, MAX_PLAYERS, Space, Spaces};
use crate::rules::{AstroJam, Floor, Piece, State};

/// What a visit to a Destination counts for, beside all deliveries to it.
const VISIT: f32 = 1.0;

pub(super) fn best_place(game: &AstroJam, state: &State, piece: Piece) -> Option<Space> {
    let seats: ArrayVec<Seat, MAX_PLAYERS> = state.current.clockwise(game.players).collect();
    let rated = game.good_room_for(state, piece).iter().map(|space| {
        let mut floor = state.floor;
        floor.toggle(piece, Spaces::only(space));
        let costs = costs(game, state, &floor, &seats);
        (costs[1..].iter().sum::<f32>() / game.rivals(state.current).count() as f32 - costs[0], space)
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, space)| space)
}

/// For each seat, the cards that it would take to fetch from each CARGO Site to each Destination, and to visit those.
fn costs(game: &AstroJam, state: &State, floor: &Floor, seats: &[Seat]) -> ArrayVec<f32, MAX_PLAYERS> {
    let sight = Sight::new(&state.station, game.boards.spaces(), floor);
    let crews = Crew::all(&sight, floor, seats);
    let mut costs: ArrayVec<f32, MAX_PLAYERS> = seats.iter().map(|_| 0.0).collect();
    for destination in game.boards.destinations.iter().map(|space| sight.rings(space)) {
        for (cost, crew) in costs.iter_mut().zip(&crews) {
            *cost += VISIT * crew.visit(&destination) as f32;
            for site in game.boards.cargo.iter() {
                let ways = Route::new(&sight, site, &destination).prices(crew)[0].ways();
                let cards =
                    (0..).zip(ways).map(|(astronauts, robots)| astronauts + robots).fold(COUNTS, usize::min);
                *cost += cards as f32 / game.boards.cargo.len() as f32;
            }
        }
    }
    costs
}
