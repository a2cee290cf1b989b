//! A game in progress.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Bag, Card, Chance, Check, Game, Hands, Kinds, Pile, Seat, Seats, Viewer, require};

use super::action_cards::Position;
use super::floor::{Floor, Piece};
use super::game::AstroJam;
use super::objectives::{Objectives, Trophies, Visits};
use crate::pack::{BoardId, MAX_PLAYERS, Space, Station};

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct State {
    pub(crate) stage: Stage,
    pub(crate) first: Seat,
    pub(crate) current: Seat,
    /// From 1, and 0 during the set-up.
    pub(crate) round: u32,
    pub(crate) station: Station,
    pub(crate) floor: Floor,
    pub(crate) objectives: Objectives,
    pub(crate) visits: Visits,
    pub(crate) trophies: [Trophies; MAX_PLAYERS],
    pub(crate) hands: Hands<MAX_PLAYERS>,
    pub(crate) deck: Pile,
    pub(crate) discard: Bag,
    /// Stays known after the discards are reshuffled.
    pub(crate) last_discarded: Option<Card>,
    /// The card whose compensation is being drawn. It is discarded after that (ruling 14).
    pub(crate) in_play: Option<Card>,
    /// By seat, the cards that are still to be drawn.
    pub(crate) owed: [u8; MAX_PLAYERS],
    /// They play on, but cannot win.
    pub(crate) resigned: Seats,
}

/// Where play waits. What the current player has chosen but not yet played is a secret.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Stage {
    ChooseBoard,
    Join {
        board: BoardId,
        turns: u8,
    },
    Place(Piece),
    /// The Action Phase, between two cards.
    Act,
    Pick(Card),
    Aim(Card, Space),
    /// A delivery has ended the Action Phase.
    Draw,
    /// This seat holds one card more than the limit (ruling 13).
    Overflow(Seat, Then),
    Over {
        unfinished: bool,
    },
}

/// What follows once all cards that are owed have been drawn.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Then {
    Act,
    Draw,
    NextTurn,
}

impl State {
    pub(crate) fn new(game: &AstroJam, first: Seat) -> State {
        State {
            stage: Stage::ChooseBoard,
            first,
            current: first,
            round: 0,
            station: Station::EMPTY,
            floor: Floor::EMPTY,
            objectives: Objectives::new(game),
            visits: Visits::default(),
            trophies: Default::default(),
            hands: Hands::default(),
            deck: Pile::shuffled(game.cards.kinds.all()),
            discard: Bag::EMPTY,
            last_discarded: None,
            in_play: None,
            owed: [0; MAX_PLAYERS],
            resigned: Seats::NONE,
        }
    }

    /// The one seat that play waits for.
    #[inline]
    pub(crate) fn actor(&self) -> Option<Seat> {
        match self.stage {
            Stage::Over { .. } => None,
            Stage::Overflow(seat, _) => Some(seat),
            _ => Some(self.current),
        }
    }

    /// Only the current player sees a board, a card or a piece that is chosen but not yet played.
    pub(crate) fn stage_seen_by(&self, viewer: Viewer) -> Stage {
        match self.stage {
            stage if viewer == Some(self.current) => stage,
            Stage::Join { .. } => Stage::ChooseBoard,
            Stage::Pick(_) | Stage::Aim(..) => Stage::Act,
            stage => stage,
        }
    }

    /// How many seats play before this one in a round.
    pub(crate) fn place_in_round(&self, seat: Seat, players: usize) -> usize {
        (seat.index() + players - self.first.index()) % players
    }

    #[inline]
    pub(crate) fn position(&self, game: &AstroJam) -> Position<'_> {
        let idle_deeds = game.variants.idle_deeds;
        Position { station: &self.station, floor: &self.floor, seat: self.current, idle_deeds }
    }

    pub(crate) fn resampled(&self, seat: Seat, kinds: &Kinds, chance: &mut impl Chance) -> State {
        let mut world = self.clone();
        world.hands.resample(seat, &mut world.deck, kinds, chance);
        world.stage = self.stage_seen_by(Some(seat));
        world
    }

    pub(crate) fn audit(&self, game: &AstroJam) -> Check {
        let mut places = vec![self.deck.cards(), self.discard, self.in_play.into_iter().collect()];
        places.extend(game.seats().iter().map(|seat| self.hands.of(seat)));
        game.cards.kinds.account_for(&places)?;
        self.hands.audit()?;

        require(self.floor.is_consistent(), "two pieces share a space")?;

        let dealt = Objectives::new(game);
        let won =
            |count: fn(&Trophies) -> u8| self.trophies.iter().map(count).map(usize::from).sum::<usize>();
        let Objectives { tasks, conditions, forfeited, .. } = &self.objectives;
        let tasks = tasks.len() + self.objectives.iter().count() + won(|won| won.tasks);
        let open_conditions = self.objectives.iter().filter(|(_, open)| open.condition.is_some()).count();
        let conditions = conditions.len() + forfeited.len() + open_conditions + won(|won| won.conditions);
        require(tasks == dealt.tasks.len(), "a Task Card is lost or doubled")?;
        require(conditions == dealt.conditions.len(), "a Condition Card is lost or doubled")?;
        if self.round == 0 {
            return Ok(());
        }

        let State { floor, hands, .. } = self;
        for seat in game.seats().iter() {
            let outside = usize::from(floor.outside.is_some_and(|out| out.owner == seat));
            let team = floor.team(seat).len() + outside;
            require(team == usize::from(game.numbers.astronauts), "an astronaut is lost or doubled")?;
            let excess = usize::from(matches!(self.stage, Stage::Overflow(over, _) if over == seat));
            let sizes = 1..=usize::from(game.numbers.hand_limit) + excess;
            require(sizes.contains(&hands.size(seat)), "a hand is empty or over the limit")?;
        }
        let is_outside = |item| floor.outside.is_some_and(|out| out.item == Some(item));
        let is_in_one_place = |item| floor.place_of(item).is_some() != is_outside(item);
        require(floor.robots.len() == usize::from(game.numbers.robots), "a robot is lost or doubled")?;
        require(floor.crates.len() == game.boards.crates(), "a crate is lost or doubled")?;
        require(game.items.all().all(is_in_one_place), "an item is lost or doubled")
    }
}
