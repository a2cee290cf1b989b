//! A position as the net sees it. Cards count by their effects and by what a Base calls for, never by name.

use tablenaut_bots::Features;
use tablenaut_core::{Bag, Card, Game, Seat};

use crate::pack::cards::Class;
use crate::pack::power::Gist;
use crate::rules::Position;

const EFFECTS: usize = Gist::Demolish as usize + 1;
/// The kinds of supply that have places of their own, in the pack's order.
const SUPPLIES: usize = 6;
/// What a Base or its Populate adds to a lead.
const STEP: f32 = 6.0;
/// What a round takes from it. Without this, a bot that is sure to win has no reason to finish.
const ROUND: f32 = 1.0;

/// How far a colony is from its Bases.
#[derive(Default)]
struct Progress {
    /// The supplies that the next Base lacks, before any Plastic.
    lacking: Bag,
    /// How many cards it is short of the next Base, and of all that it has yet to build.
    short: [usize; 2],
    bases_to_build: usize,
}

impl Position<'_> {
    fn steps(self, seat: Seat) -> u8 {
        self.state[seat].bases() + self.state[seat].crews
    }

    /// A seat's lead over the rival that has come furthest, less a price for the time that the game has taken.
    pub(crate) fn lead(self, seat: Seat) -> f32 {
        let best = self.game.rivals(seat).map(|rival| self.steps(rival)).max().unwrap_or(0);
        let rounds = self.state.turn as f32 / self.game.players as f32;
        STEP * (f32::from(self.steps(seat)) - f32::from(best)) - ROUND * rounds
    }

    fn progress(self, seat: Seat) -> Progress {
        let cards = self.cards;
        let Some(base) = cards.first(cards.bases.cards()) else { return Progress::default() };
        let with =
            |bot| Some(self.progress_by(seat, cards.needs(base, bot)?.supplies, cards.fee(bot).into()));
        self.builders(seat).filter_map(with).min_by_key(|progress| progress.short).unwrap_or_default()
    }

    /// The progress if each Base takes these supplies, and `fee` more of any kind.
    fn progress_by(self, seat: Seat, recipe: Bag, fee: usize) -> Progress {
        let cards = self.cards;
        let colony = &self.state[seat];
        let bases_to_build = self.bases_to_build(seat);
        let mut lacking = Bag::EMPTY;
        let mut short = [0; 2];
        for supply in cards.distinct(recipe).filter(|_| bases_to_build > 0) {
            let needed = recipe.count(supply);
            let held = colony.supplies.count(supply);
            (held..needed).for_each(|_| lacking.add(supply));
            short[0] += needed.saturating_sub(held);
            short[1] += (needed * bases_to_build).saturating_sub(held);
        }
        let short = [(short[0], bases_to_build.min(1)), (short[1], bases_to_build)].map(|(short, bases)| {
            let in_number = (bases * (recipe.len() + fee)).saturating_sub(colony.supply_count.into());
            short.saturating_sub(cards.wilds(colony.supplies)).max(in_number)
        });
        Progress { lacking, short, bases_to_build }
    }

    /// Writes the features, and returns the lead so far.
    pub(crate) fn evaluate(self, seat: Seat, out: &mut Features) -> f32 {
        let Position { game, cards, state } = self;
        let rivals = game.seats().without(seat).iter().map(|rival| (rival, self.progress(rival)));
        let nearness = |(rival, progress): &(Seat, Progress)| {
            (progress.short[1] as i32) - 2 * i32::from(self.steps(*rival))
        };
        let (rival, theirs) = rivals.min_by_key(nearness).expect("there are two players at least");
        let own = self.progress(seat);
        let on_turn = state.current == seat;

        out.section("turn");
        out.case(game.players - 2, 3);
        out.case(seat.clockwise(game.players).position(|each| each == state.current).unwrap_or(0), 4);
        out.flag(state.current == rival);
        let left = self.left();
        [left.takes, left.actions, left.builds].into_iter().for_each(|left| out.flag(on_turn && left > 0));
        out.amount(if on_turn { f32::from(left.sales) / 3.0 } else { 0.0 });
        let unused = cards.minus(state[seat].built.only(cards.usable), state.done.used);
        self.describe_effects(if on_turn { unused } else { Bag::EMPTY }, out);

        out.section("colonies");
        for (holder, progress) in [(seat, &own), (rival, &theirs)] {
            self.describe_colony(holder, progress, out);
            self.describe_hand(holder, state.hands.known(holder, Some(seat)), progress, out);
            self.describe_market(holder, progress, out);
        }
        out.section("draft");
        self.describe_effects(state.draft, out);
        out.scale(state.deck.len() as f32 / 20.0, 5);
        out.section("supplies to come");
        self.describe_supplies_to_come([&own, &theirs], out);
        out.section("blueprints");
        self.describe_blueprints(seat, out);
        out.section("race");
        let [own_gap, their_gap] = [(seat, &own), (rival, &theirs)].map(|(holder, progress)| {
            progress.short[1]
                + progress.bases_to_build
                + game.crews_to_win().saturating_sub(state[holder].crews.into())
        });
        out.scale((their_gap as f32 - own_gap as f32) / 2.0 + 5.0, 11);
        out.case(7 * own_gap.min(6) + their_gap.min(6), 7 * 7);
        let others = game.rivals(seat).filter(|&other| other != rival);
        out.case(others.map(|other| 1 + usize::from(self.steps(other))).max().unwrap_or(0), 5);
        self.lead(seat)
    }

    /// Supplies are never in a hand, so everybody can count those of the deck.
    fn describe_supplies_to_come(self, colonies: [&Progress; 2], out: &mut Features) {
        let Position { cards, state, .. } = self;
        let share = |supply| state.deck.count(supply) as f32 / state.deck.len().max(1) as f32;
        let mut supplies = cards.each_of(cards.supplies);
        for supply in [(); SUPPLIES].map(|()| supplies.next()) {
            out.amount(supply.map_or(0.0, |supply| 6.0 * share(supply)));
            out.case(supply.map_or(0, |supply| state.draft.count(supply)), 3);
        }
        for progress in colonies {
            let lacking = || cards.distinct(progress.lacking);
            out.scale(8.0 * lacking().map(share).sum::<f32>(), 5);
            out.case(
                lacking()
                    .map(|supply| state.deck.count(supply) + state.draft.count(supply))
                    .min()
                    .unwrap_or(4),
                5,
            );
            out.case(progress.lacking.common(state.draft).len(), 4);
        }
    }

    /// The blueprints of the hand and of the draft, by how many supplies each lacks.
    fn describe_blueprints(self, seat: Seat, out: &mut Features) {
        let Position { cards, state, .. } = self;
        let supplies = state[seat].supplies;
        for place in [state.hands.of(seat), state.draft] {
            let first = out.block(3 * EFFECTS);
            for card in cards.distinct(place.only(cards.blueprints).except(cards.bases)) {
                let needs = cards[card].recipe.whole.supplies;
                let lacks =
                    (needs.len() - needs.common(supplies).len()).saturating_sub(cards.wilds(supplies));
                out.add(first + 3 * cards[card].power.effect as usize + lacks.min(2), 1.0);
            }
        }
    }

    fn describe_effects(self, cards: Bag, out: &mut Features) {
        let first = out.block(EFFECTS);
        self.cards.each(cards).for_each(|card| out.add(first + self.cards[card].power.effect as usize, 1.0));
    }

    fn describe_colony(self, seat: Seat, progress: &Progress, out: &mut Features) {
        let cards = self.cards;
        let colony = &self.state[seat];
        let stage = usize::from(self.steps(seat)).min(3);
        out.case(6 * stage + progress.short[0].min(5), 4 * 6);
        out.scale(progress.short[1] as f32, 11);
        out.scale(f32::from(colony.supply_count) / 2.0, 7);
        let mut supplies = cards.each_of(cards.supplies);
        for _ in 0..SUPPLIES {
            let held = supplies.next().map_or(0, |supply| colony.supplies.count(supply));
            out.case(held.min(3) + 4 * usize::from(progress.bases_to_build < 2), 8);
        }
        self.describe_effects(colony.built.except(cards.bases), out);
    }

    /// `hand` is the part of the hand that is known.
    fn describe_hand(self, seat: Seat, hand: Bag, progress: &Progress, out: &mut Features) {
        let cards = self.cards;
        let colony = &self.state[seat];
        let stage = usize::from(self.steps(seat)).min(3);
        let bases = hand.only(cards.bases).len();
        out.case(3 * stage + bases.min(2), 4 * 3);
        out.case(3 * stage + hand.count(cards.populate).min(2), 4 * 3);
        out.flag(bases > 0 && progress.short[0] == 0);
        out.scale((self.state.hands.size(seat) - hand.len()) as f32 / 2.0, 5);
        out.case(hand.only(cards.playable).len(), 5);
        out.case(hand.only(cards.sellable).len(), 5);
        self.describe_effects(hand, out);
        let ready = out.block(EFFECTS);
        for card in cards.distinct(hand.only(cards.blueprints)) {
            let needs = cards[card].recipe.whole;
            if self.can_fill(needs.supplies, needs.count, colony.supplies) {
                out.add(ready + cards[card].power.effect as usize, 1.0);
            }
        }
    }

    /// What the draft and the scrapyard hold for a colony, and what a Demolish would cost it.
    fn describe_market(self, seat: Seat, progress: &Progress, out: &mut Features) {
        let Position { cards, state, .. } = self;
        let is_wanted = |&card: &Card| {
            progress.lacking.has(card) || cards[card].class == Class::Supply && Some(card) == cards.wild
        };
        for place in [state.draft, state.scrapyard] {
            out.case(cards.distinct(place.only(cards.supplies)).filter(is_wanted).count(), 4);
            out.flag(place.has_any(cards.bases));
            out.flag(place.has(cards.populate));
        }
        out.case(state.top().map_or(0, |top| state[seat].supplies.count(top)), 3);
    }
}
