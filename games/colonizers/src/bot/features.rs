//! A position as the net sees it. Cards count by their type and effect, never by name.

use tablenaut_bots::Features;
use tablenaut_core::{Bag, Game, Seat};

use super::prospects::Prospects;
use crate::pack::cards::{CardType, Face, Growth};
use crate::pack::effects::Deed;
use crate::rules::{Appraisal, Position, Stack, Stage, held_plans};

/// About how many turns, of all players together, go by between two new Colonies.
const TURNS_A_COLONY: f32 = 13.0;
/// The part of a new Colony that a point of a hand's appraisal is worth.
const APPRAISED: f32 = 0.0008;
/// The same for a Mission that it promises.
const MISSION: f32 = 0.4;
/// The five parts of a Mission, then the Events, then the Growth cards.
const KINDS: usize = 5 + 9 + 3;

impl Position<'_> {
    /// Writes the features, and returns a guess at the final lead.
    pub(crate) fn evaluate(self, seat: Seat, out: &mut Features) -> f32 {
        let on_turn = self.state.current == seat;
        let hand = self.unpicked(seat);
        let rounds = self.rounds_left();
        let outlooks = self.game.rivals(seat).map(|rival| (rival, self.outlook(rival, rounds)));
        let (rival, theirs) =
            outlooks.max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are two players at least");
        let lead = self.outlook(seat, rounds) - theirs;

        out.section("turn");
        out.case(self.game.players - 2, 3);
        out.scale(rounds.sqrt(), 9);
        out.scale(lead / (2.0 * rounds + 10.0) + 4.0, 9);
        let stage = match self.state.stage {
            Stage::Trade => usize::from(self.state.market.begun[seat] > 0),
            Stage::Discard => 3,
            _ => 2,
        };
        out.case(stage + 4 * usize::from(on_turn), 8);
        out.case(hand.len().saturating_sub(self.hand_limit(seat)), 3);
        out.section("empires");
        for holder in [seat, rival] {
            self.describe_empire(holder, out);
        }
        out.section("hands");
        self.describe_cards(self.state.hands.known(rival, Some(seat)), out);
        self.describe_cards(hand, out);
        self.describe_plans(hand, out);

        out.section("promise");
        let appraised = APPRAISED * Appraisal::new(self.cards, hand).total() as f32;
        let missions = Prospects::new(self, seat).missions(hand);
        out.amount(appraised);
        out.amount(2.0 * missions);
        out.scale(4.0 * missions, 7);
        let guess = lead + (appraised + MISSION * missions - 0.4) * (rounds + 10.0);
        let doubt = 2.0 * rounds + 10.0;
        out.amount((guess / doubt).clamp(-4.0, 4.0));
        guess
    }

    /// A guess at how many rounds the game has left. Missions under way shorten it.
    fn rounds_left(self) -> f32 {
        let under_way = |turns: u16| 1.0 / (1.2 + f32::from(turns) / 12.0);
        let done: f32 =
            self.state.stacks.iter().map(|stack| stack.turns_left(self.cards).map_or(1.0, under_way)).sum();
        (self.game.variants.colonies_to_end as f32 - done).max(0.1) * TURNS_A_COLONY
            / self.game.players as f32
    }

    /// A seat's final score, if it built nothing new.
    fn outlook(self, seat: Seat, rounds: f32) -> f32 {
        let mission = |stack: &Stack| {
            let turns = f32::from(stack.turns_left(self.cards)?);
            let odds = (rounds + 1.0) / (rounds + 1.0 + turns / 2.0);
            Some(odds * (stack.settlement_points(self.cards) as f32 + (rounds - turns).max(0.0)))
        };
        let missions: f32 = self.state.stacks_of(seat).filter_map(mission).sum();
        self.state.points[seat].total() as f32 + 0.9 * (self.income(seat) as f32 * rounds + missions)
    }

    fn describe_empire(self, seat: Seat, out: &mut Features) {
        out.scale(self.state.colonies_of(seat).count() as f32 / 2.0, 5);
        out.amount(self.income(seat) as f32 / 6.0);
        out.amount(self.extra_draws(seat) as f32);
        out.flag(self.hand_limit(seat) > self.game.numbers.hand_limit.into());
        out.amount(self.state.hands.size(seat) as f32 / 8.0 - 1.0);
        let trips = out.block(4);
        for turns in self.state.stacks_of(seat).filter_map(|stack| stack.turns_left(self.cards)) {
            out.add(trips + (usize::from(turns) / 3).min(3), 1.0);
        }
    }

    fn describe_cards(self, cards: Bag, out: &mut Features) {
        let first = out.block(KINDS);
        for card in self.cards.each(cards) {
            let kind = match self.cards.face(card) {
                Face::Event(Deed::TakeOver(_), _) => 5,
                Face::Event(Deed::Destroy(_), _) => 6,
                Face::Negation => 7,
                Face::Event(Deed::Recall | Deed::Delay, _) => 8,
                Face::Event(Deed::Boost(_), _) => 9,
                Face::Event(Deed::Score | Deed::Lose, _) => 10,
                Face::Event(Deed::Draw | Deed::DrawUpTo, _) => 11,
                Face::Event(Deed::Spy | Deed::Probe, _) => 13,
                Face::Event(..) => 12,
                Face::Growth(Growth { is_discovery: true, .. }) => 14,
                Face::Growth(Growth { income: Some(_), .. }) => 15,
                Face::Growth(_) => 16,
                part => part.card_type() as usize,
            };
            out.add(first + kind, 1.0);
        }
    }

    /// The Planets by the equipment that they have, and the quickest flight.
    fn describe_plans(self, hand: Bag, out: &mut Features) {
        let planets = out.block(4);
        let mut best = None;
        for plan in held_plans(self.cards, hand) {
            let [_, protection, extractor, ..] = plan.parts.map(|part| usize::from(part.is_some()));
            out.add(planets + 2 * protection + extractor, 1.0);
            best = best.into_iter().chain([plan]).min_by_key(|plan| plan.rank(self.cards));
        }
        out.case(best.map_or(CardType::MISSION.len(), |plan| plan.missing()), 6);
        let turns = best.and_then(|plan| plan.turns(self.cards)).unwrap_or(0);
        out.amount(f32::from(turns.min(20)) / 10.0);
    }
}
