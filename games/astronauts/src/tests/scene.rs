//! Ways to arrange a table of 100 Astronauts, and to look at it.

use std::sync::Arc;
use tablenaut_laws::steady_pack;

use easy_ext::ext;
use tablenaut_core::{Audience, Bag, Card, Game, Pack, Seat};
use tablenaut_packs::{Faults, FromPack, Terms};

use crate::rules::{Astronauts, State};

/// Cards of which few tests need the last copy.
const DRAFT: &str = "aluminium bricks microchip wires exchange replicate";

pub(super) type Scene = tablenaut_laws::Scene<Astronauts>;

/// `options` reads like `"steal_reward=unblocked rounds=6"`.
pub(super) fn build(pack: &Pack, players: usize, options: &str) -> Result<Astronauts, Faults> {
    Astronauts::from_pack(pack, &Terms::of::<Astronauts>(players, options))
}

/// Seat 0's first turn, with a draft and every other card in the deck.
pub(super) fn scene(players: usize) -> Scene {
    scene_with(players, "")
}

pub(super) fn scene_with(players: usize, options: &str) -> Scene {
    Scene::of(build(&plain(steady_pack::<Astronauts>()), players, options).unwrap())
}

/// A pack with one card in every slot of a recipe, so that tuning a quantity upsets no test of a rule.
pub(super) fn plain(mut pack: Pack) -> Pack {
    let (header, recipes) = pack.0.get_mut("recipes").unwrap().split_first_mut().unwrap();
    let quantity = header.iter().position(|column| column == "quantity").unwrap();
    recipes.iter_mut().for_each(|slot| slot[quantity] = "1".into());
    pack
}

/// Cards are named by their ids, with spaces between. They come out of the deck, and are listed in pack order.
#[ext(Arrange)]
pub(super) impl Scene {
    fn of(game: Astronauts) -> Scene {
        let state = State::new(Seat(0), game.cards.all());
        Scene::new(game, state).draft(DRAFT)
    }

    /// The same table, as a game that was stored under revision 1.
    fn first_revision(&self) -> Scene {
        let terms = Terms { rules: 1, ..Terms::of::<Astronauts>(self.game.players, "") };
        Scene {
            game: Arc::new(Astronauts::from_pack(&plain(steady_pack::<Astronauts>()), &terms).unwrap()),
            ..self.clone()
        }
    }

    fn card(&self, id: &str) -> Card {
        self.game.cards.find(id).unwrap_or_else(|| panic!("there is no card {id}"))
    }

    fn place(&self, ids: &str, put: impl Fn(&mut State, Card)) -> Scene {
        let mut next = self.clone();
        for id in ids.split_whitespace() {
            assert!(next.state.deck.has(self.card(id)), "{id} has left the deck");
            next.state.deck.remove(self.card(id));
            put(&mut next.state, self.card(id));
        }
        next
    }

    /// Supplies go to the inventory, and other cards unseen to the hand.
    fn has(&self, seat: u8, ids: &str) -> Scene {
        self.place(ids, |state, card| {
            if self.game.cards.supplies.has(card) {
                state[Seat(seat)].gain(card);
            } else {
                state.hands.add(Seat(seat), card, Audience::NOBODY);
            }
        })
    }

    /// A `populate` goes on the Base that is named before it.
    fn built(&self, seat: u8, ids: &str) -> Scene {
        self.place(ids, |state, card| {
            let colony = &mut state[Seat(seat)];
            if card == self.game.cards.populate {
                colony.vacant = None;
                colony.crews += 1;
            } else {
                colony.built.add(card);
                colony.vacant = self.game.cards.bases.has(card).then_some(card).or(colony.vacant);
            }
        })
    }

    /// The last one lies on top.
    fn scrapped(&self, ids: &str) -> Scene {
        self.place(ids, State::scrap)
    }

    fn draft(&self, ids: &str) -> Scene {
        let mut next = self.clone();
        next.state.deck = self.game.cards.sum(self.state.deck, std::mem::take(&mut next.state.draft));
        next.place(ids, |state, card| state.draft.add(card))
    }

    fn all_but(&self, ids: &str) -> String {
        let kept: Bag = ids.split_whitespace().map(|id| self.card(id)).collect();
        self.names(self.game.cards.minus(self.state.deck, kept))
    }

    /// Leaves only these cards in the deck, and scraps the others.
    fn deck(&self, ids: &str) -> Scene {
        self.scrapped(&self.all_but(ids))
    }

    /// Leaves only these cards in the deck, and gives the others to a player.
    fn hoarded(&self, seat: u8, ids: &str) -> Scene {
        self.has(seat, &self.all_but(ids))
    }

    /// The current player's legal moves.
    fn offered(&self) -> Vec<String> {
        self.legal(self.state.current.0)
    }

    #[track_caller]
    fn can(&self, text: &str) {
        self.allows(self.state.current.0, text);
    }

    /// The current player's move is refused, with a rule that has these words.
    #[track_caller]
    fn cannot(&self, text: &str, words: &str) {
        self.refuses_for(self.state.current.0, text, words);
    }

    /// The move is legal, and the table warns that it does nothing, for a reason that has these words.
    /// Revision 1 refuses it for that reason.
    #[track_caller]
    fn is_idle(&self, text: &str, reason: &str) {
        let action = self.action(self.state.current.0, text);
        let caveat = action["caveat"].as_str().unwrap_or_else(|| panic!("{text} has no warning"));
        assert!(caveat.starts_with("This will do nothing.") && caveat.contains(reason), "{text}: {caveat}");
        self.first_revision().cannot(text, reason);
    }

    fn names(&self, cards: Bag) -> String {
        self.game.cards.ids(cards).join(" ")
    }

    fn hand(&self, seat: u8) -> String {
        self.names(self.state.hands.of(Seat(seat)))
    }

    fn supplies(&self, seat: u8) -> String {
        self.names(self.state[Seat(seat)].supplies)
    }

    fn standing(&self, seat: u8) -> String {
        self.names(self.state[Seat(seat)].built)
    }

    fn scrapyard(&self) -> String {
        self.names(self.state.scrapyard)
    }

    fn top(&self) -> String {
        self.names(self.state.top().into_iter().collect())
    }

    fn population(&self, seat: u8) -> i32 {
        self.game.score(&self.state, Seat(seat))
    }
}
