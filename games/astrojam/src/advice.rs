//! What the bots need to know about AstroJam.

use tablenaut_bots::{Advice, Features, Lesson, Manner, Net, Situation, stored_net};
use tablenaut_core::{Dice, Seat};

use crate::AstroJam;
use crate::moves::Move;
use crate::planner::{Budget, Plan, good_plans};
use crate::state::{Stage, State};

impl Advice for AstroJam {
    const MANNER: Manner = Manner {
        has_true_points: true,
        win: 6.0,
        unit: 1.5,
        slack: 0.3,
        width: 1,
        worlds: 2,
        horizon: 2,
        share: 0.8,
    };

    fn novice(&self, situation: &Situation<Self>, dice: &mut Dice) -> Option<Move> {
        self.by_rules_of_thumb(situation, dice)
    }

    fn turn(&self, state: &State) -> u32 {
        state.round * self.players as u32 + self.place_in_round(state, state.current) as u32
    }

    fn is_quiet(&self, state: &State, _: Seat) -> bool {
        matches!(state.stage, Stage::Act | Stage::Draw)
    }

    fn weigh(&self, state: &State, seat: Seat, out: &mut Features) -> f32 {
        self.describe(state, seat, out)
    }

    fn net(&self, _: &State) -> &Net {
        stored_net!("station")
    }

    /// Only the weakest card of a kind is played. The set-up is left to the novice.
    fn shortlist(&self, state: &State, seat: Seat, moves: &mut Vec<Move>) {
        let weakest = |card| self.weakest(state.hands.of(seat), self.cards.face(card).power);
        moves.retain(|&mv| match mv {
            Move::Board(..) | Move::Join(_) | Move::Place(_) => false,
            Move::Play(card) => weakest(card) == Some(card),
            _ => true,
        });
    }

    fn plans(&self, state: &State, seat: Seat, plans: &mut Vec<Vec<Move>>) -> u64 {
        if state.stage != Stage::Act {
            return 0;
        }
        let hand = state.hands.of(seat);
        let found = good_plans(self, state, Budget::of(&self.cards, hand, 0), hand.len() - 1);
        let moves_of = |plan: &Plan| {
            let (mut rest, mut moves) = (hand, Vec::new());
            for step in plan.steps() {
                let card = self.weakest(rest, step.power)?;
                rest.remove(card);
                moves.extend([Move::Play(card), Move::Pick(step.piece), Move::Do(step.deed)]);
            }
            Some(moves)
        };
        plans.extend(found.plans.iter().filter_map(moves_of));
        found.tried
    }

    fn lessons() -> Vec<Lesson> {
        let tables = [(2, "star"), (2, "star"), (3, "random"), (2, "star"), (2, "block"), (4, "star")];
        let table = |(players, boards)| (players, format!("boards={boards} rounds=12"));
        vec![Lesson { name: "station".into(), warm_up: 300, games: 14_000, tables: tables.map(table).into() }]
    }
}
