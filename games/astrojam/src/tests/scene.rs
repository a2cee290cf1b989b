//! A table arranged by hand. Every step gives a new scene, so a test can try both sides of a rule.
//!
//! The station is the Star of the released pack. Row 3 runs from the Computer through the Hub to the Engine, and the Hub's column
//! d runs on down the Lab's column c. Each Destination is its board's c3.
//!
//! ```text
//! computer   hub   engine
//!    #..C# ...... ##...
//!    ..S.. .C.... C.S..
//!    .SDS. ...... .SDS.
//!    ..S.. ....C. ..S..
//!    ....# ...... ...##
//!           #...#
//!           ..S..
//!           .SDS.  lab
//!           ..S..
//!           #...C
//! ```

use std::sync::Arc;

use tablenaut_core::{Audience, Bag, Card, Dice, Game, Pack, Pile, Seat};
use tablenaut_laws::steady_pack;
use tablenaut_packs::{Faults, FromPack, Terms};

use crate::pack::{Item, Space, Spaces};
use crate::rules::{AstroJam, Floor, Objective, Piece, Stage, State, Visits};

pub(super) type Scene = tablenaut_laws::Scene<AstroJam>;

/// `options` reads like `"setup=hand rounds=6"`.
pub(super) fn build(pack: &Pack, players: usize, options: &str) -> Result<AstroJam, Faults> {
    AstroJam::from_pack(pack, &Terms::of::<AstroJam>(players, options))
}

pub(super) fn game(players: usize, options: &str) -> AstroJam {
    build(&steady_pack::<AstroJam>(), players, options).unwrap()
}

/// Seat 0's first turn on an empty station. Each hand holds one `crate-4`, and the Lab wants the Sample.
pub(super) fn scene(players: usize) -> Scene {
    scene_with(players, "")
}

pub(super) fn scene_with(players: usize, options: &str) -> Scene {
    Scene::bare(game(players, options))
}

/// Arranging. Things are named by their ids, with spaces between, and cards come out of the deck.
#[easy_ext::ext(Arranging)]
pub(super) impl Scene {
    fn bare(game: AstroJam) -> Scene {
        let mut state = State::new(&game, Seat(0));
        state.station = game.preset.clone();
        state.round = 1;
        state.stage = Stage::Act;
        let seats = game.seats().iter();
        let empty = Scene { is_audited: false, ..Scene::new(game, state) };
        seats.fold(empty, |scene, seat| scene.hand(seat.0, "crate-4")).wants("lab sample")
    }

    fn seeded(game: AstroJam, seed: u64) -> Scene {
        let state = game.start(&mut Dice::seeded(seed), &mut Vec::new());
        Scene::new(game, state)
    }

    /// The same table, as a game that was stored under revision 1.
    fn first_revision(&self) -> Scene {
        let terms = Terms { rules: 1, ..Terms::of::<AstroJam>(self.game.players, "") };
        self.with(|next| {
            next.game = Arc::new(AstroJam::from_pack(&steady_pack::<AstroJam>(), &terms).unwrap());
        })
    }

    fn arrange(&self, change: impl FnOnce(&mut State)) -> Scene {
        self.with(|next| change(&mut next.state))
    }

    /// A piece or an item that is put down has stood there since the turn began.
    fn floor(&self, change: impl FnOnce(&mut Floor)) -> Scene {
        self.arrange(|state| {
            change(&mut state.floor);
            state.visits = Visits::at_start(&self.game, &state.floor, state.current);
        })
    }

    fn cards(&self, ids: &str) -> Vec<Card> {
        ids.split_whitespace().map(|id| self.game.cards.kinds.find(id).expect(id)).collect()
    }

    fn space(&self, id: &str) -> Space {
        *self.game.boards.by_id.get(id).expect(id)
    }

    fn find_item(&self, id: &str) -> Item {
        self.game.items.all().find(|&it| *self.game.items.id(it) == *id).expect(id)
    }

    fn pieces(&self, piece: Piece, ids: &str) -> Scene {
        let spaces: Spaces = ids.split_whitespace().map(|id| self.space(id)).collect();
        assert!((spaces & self.state.floor.blocked).is_empty(), "{ids} is not free");
        self.floor(|floor| floor.toggle(piece, spaces))
    }

    fn astronauts(&self, seat: u8, ids: &str) -> Scene {
        self.pieces(Piece::Astronaut(Seat(seat)), ids)
    }

    fn robots(&self, ids: &str) -> Scene {
        self.pieces(Piece::Robot, ids)
    }

    fn crates(&self, ids: &str) -> Scene {
        self.pieces(Piece::Crate, ids)
    }

    fn item(&self, id: &str, space: &str) -> Scene {
        self.floor(|floor| floor.put_item(self.find_item(id), Some(self.space(space))))
    }

    /// A Destination, its Task, and perhaps its Condition.
    fn wants(&self, ids: &str) -> Scene {
        let ids: Vec<_> = ids.split(' ').collect();
        let board = |id: &&str| self.game.boards.ids().find(|&it| *self.game.boards[it].id == **id).unwrap();
        let objective = Objective { task: self.find_item(ids[1]), condition: ids.get(2).map(board) };
        self.arrange(|state| state.objectives.open[board(&ids[0]).index()] = Some(objective))
    }

    fn hand(&self, seat: u8, ids: &str) -> Scene {
        let cards = self.cards(ids);
        self.arrange(|state| {
            let taken: Bag = cards.iter().copied().collect();
            assert!(state.deck.cards().covers(taken), "{ids} has left the deck");
            state.deck = Pile::shuffled(self.game.cards.kinds.minus(state.deck.cards(), taken));
            cards.iter().for_each(|&card| state.hands.add(Seat(seat), card, Audience::NOBODY));
        })
    }

    /// Fills a hand up to a size, where only that matters.
    fn holding(&self, seat: u8, size: usize) -> Scene {
        (self.hand_sizes()[usize::from(seat)]..size).fold(self.clone(), |scene, _| {
            let deck = scene.state.deck.cards();
            let cards = &scene.game.cards;
            let commonest = cards.kinds.distinct(deck).max_by_key(|&card| deck.count(card)).unwrap();
            scene.hand(seat, &cards.id(commonest))
        })
    }

    fn tasks_won(&self, seat: usize, tasks: u8) -> Scene {
        self.arrange(|state| state.trophies[seat].tasks = tasks)
    }

    /// Gives the current player a card, and plays it on a piece.
    #[track_caller]
    fn aim(&self, card: &str, piece: &str) -> Scene {
        self.hand(self.state.current.0, card).play_on(&format!("play {card}, pick {piece}"))
    }
}

#[easy_ext::ext(Looking)]
pub(super) impl Scene {
    fn actor(&self) -> u8 {
        self.state.actor().unwrap().0
    }

    /// What follows a verb in each legal move that has it, sorted.
    fn targets(&self, verb: &str) -> String {
        let legal = self.legal(self.actor());
        let mut found: Vec<_> =
            legal.iter().filter_map(|text| Some(text.strip_prefix(verb)?.trim().to_owned())).collect();
        found.sort();
        found.join(" ")
    }

    fn piece(&self, space: &str) -> Option<Piece> {
        self.state.floor.piece(self.space(space))
    }

    fn crate_spaces(&self) -> String {
        self.game.boards.space_ids(self.state.floor.crates.iter()).join(" ")
    }

    fn place_of(&self, item: &str) -> &str {
        let place = self.state.floor.place_of(self.find_item(item));
        place.map_or("outside", |space| &self.game.boards[space].id)
    }

    fn hand_sizes(&self) -> Vec<usize> {
        self.game.seats().iter().map(|seat| self.state.hands.size(seat)).collect()
    }
}

pub(super) fn astronaut(seat: u8) -> Option<Piece> {
    Some(Piece::Astronaut(Seat(seat)))
}
