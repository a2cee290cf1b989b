//! The legal moves of the seat that play waits for.

use std::ops::ControlFlow::Continue;

use tablenaut_core::Seat;

use crate::AstroJam;
use crate::cards::Power;
use crate::moves::Move;
use crate::state::{Stage, State};

#[inline]
pub(crate) fn list(game: &AstroJam, state: &State, seat: Seat, out: &mut Vec<Move>) {
    let (cards, hand, position) = (&game.cards, state.hands.of(seat), state.position());
    match state.stage {
        Stage::ChooseBoard => {
            out.extend(game.joinable(&state.station).map(|(board, turns)| Move::Board(board, turns)));
        }
        Stage::Join { board, turns } => out.extend(game.berths(&state.station, board, turns).map(Move::Join)),
        Stage::Place(piece) => out.extend(game.room_for(state, piece).iter().map(Move::Place)),
        Stage::Act => {
            // Ruling 12: the last card is kept for the Drawing Phase.
            let may_play = state.hands.size(seat) > 1;
            let mut has_use = [None; Power::ALL.len()];
            for card in cards.kinds.distinct(hand) {
                let power = cards.face(card).power;
                let find_use = || position.usable(power).next().is_some();
                if may_play && *has_use[power as usize].get_or_insert_with(find_use) {
                    out.push(Move::Play(card));
                }
                out.push(Move::End(card));
            }
        }
        Stage::Pick(card) => out.extend(position.usable(cards.face(card).power).map(Move::Pick)),
        Stage::Aim(card, piece) => {
            let _ = position.deeds(cards.face(card).power, piece, |deed| {
                out.push(Move::Do(deed));
                Continue(())
            });
        }
        Stage::Draw => out.extend(cards.kinds.distinct(hand).map(Move::End)),
        Stage::Overflow(..) => out.extend(cards.kinds.distinct(hand).map(Move::Discard)),
        Stage::Over { .. } => {}
    }
}
