//! A table arranged by hand. Every step gives a new scene, so a test can try both sides of a rule.

use std::sync::Arc;
use tablenaut_laws::steady_pack;

use tablenaut_core::{Card, Pack};
use tablenaut_packs::{Faults, FromPack, Terms};

use crate::pack::{Levels, Token};
use crate::rules::{Cell, Ending, Exoplanet, Health, Member, Site, State, Step};

pub(super) type Scene = tablenaut_laws::Scene<Exoplanet>;

/// `options` reads like `"planet=2 crew=3"`.
pub(super) fn build(pack: &Pack, players: usize, options: &str) -> Result<Exoplanet, Faults> {
    Exoplanet::from_pack(pack, &Terms::of::<Exoplanet>(players, options))
}

/// Our pack in format 1, so that its upgrade is tried too, with cells changed. A row goes by its first cell, and `cells` reads like `"effect=draw amount="`.
pub(super) fn edited(changes: &[(&str, &str, &str)]) -> Pack {
    let mut pack = tablenaut_laws::released_pack::<Exoplanet>();
    for &(table, key, cells) in changes {
        let rows = pack.0.get_mut(table).unwrap();
        for (column, value) in cells.split(' ').map(|pair| pair.split_once('=').unwrap()) {
            let place = rows[0].iter().position(|name| name == column).unwrap();
            let row = rows.iter_mut().find(|row| row[0] == key).unwrap_or_else(|| panic!("no row {key}"));
            row[place] = value.replace('_', " ");
        }
    }
    pack
}

/// Member 0's first turn on Haven (all conditions 2), with empty hands and every production level at -3.
/// The crew are the Medic, the Engineer, the Pilot and the Scientist.
pub(super) fn scene(players: usize) -> Scene {
    scene_with(players, "")
}

pub(super) fn scene_with(players: usize, options: &str) -> Scene {
    Scene::of(&steady_pack::<Exoplanet>(), players, options, [-3; 4])
}

/// A scene whose production starts at these levels.
pub(super) fn producing(levels: [i8; 4]) -> Scene {
    Scene::of(&steady_pack::<Exoplanet>(), 2, "", levels)
}

/// Arranging. Cards are named by their ids, with spaces between, and come out of the decks.
#[easy_ext::ext(Arranging)]
pub(super) impl Scene {
    fn of(pack: &Pack, players: usize, options: &str, landing: [i8; 4]) -> Scene {
        let mut game = Exoplanet { landing: Levels(landing), ..build(pack, players, options).unwrap() };
        game.numbers.events = game.numbers.piled_events();
        let mut state = State::new(&game);
        state.turn.number = 1;
        state.turn.actions = 4;
        game.members()
            .for_each(|member| state[member].character = game.cards.characters.kinds.cards()[member.index()]);
        Scene::new(game, state)
    }

    /// The same table, as a game that was stored under revision 1.
    fn first_revision(&self) -> Scene {
        let terms = Terms { rules: 1, ..Terms::of::<Exoplanet>(self.game.players, "") };
        let read = Exoplanet::from_pack(&steady_pack::<Exoplanet>(), &terms).unwrap();
        let game = Exoplanet { landing: self.game.landing, numbers: self.game.numbers, ..read };
        Scene { game: Arc::new(game), ..self.clone() }
    }

    fn arrange(&self, change: impl FnOnce(&mut State, &Exoplanet)) -> Scene {
        self.advance(|game, state, _, _| change(state, game))
    }

    fn deal_out(&self, ids: &str, mut put: impl FnMut(&mut State, Card)) -> Scene {
        self.arrange(|state, game| {
            for id in ids.split_whitespace() {
                let card =
                    game.cards.player.kinds.find(id).unwrap_or_else(|| panic!("there is no card {id}"));
                state.deck.remove(card);
                put(state, card);
            }
        })
    }

    fn hand(&self, member: u8, ids: &str) -> Scene {
        self.deal_out(ids, |state, card| state[Member(member)].hand.add(card, &self.game.cards.player))
    }

    fn discard(&self, ids: &str) -> Scene {
        self.deal_out(ids, |state, card| state.discard.add(card))
    }

    /// Moves every card of the deck but these to the discard pile.
    fn deck(&self, ids: &str) -> Scene {
        let kinds = &self.game.cards.player.kinds;
        let kept = ids.split_whitespace().map(|id| kinds.find(id).unwrap()).collect();
        self.discard(&kinds.ids(kinds.minus(self.state.deck, kept)).join(" "))
    }

    /// Modules in a row to the east of the Hub.
    fn built(&self, ids: &str) -> Scene {
        self.deal_out(ids, |state, card| {
            state.base.deploy(card, Cell { x: state.base.newest().0 as i8 + 1, y: 0 });
            state.production = state.production + self.game.cards.player[card].production();
        })
    }

    fn at(&self, member: u8, site: u8) -> Scene {
        self.arrange(|state, _| state[Member(member)].at = Site(site))
    }

    fn token(&self, site: u8, id: &str) -> Scene {
        let token = Token::ALL.into_iter().find(|token| token.id() == id).unwrap();
        self.arrange(|state, _| {
            state.base.place(Site(site), token);
            state.production = state.production + -token.restores();
        })
    }

    fn stocked(&self, supply: [i8; 4]) -> Scene {
        self.arrange(|state, _| state.supply = Levels(supply))
    }

    fn character(&self, member: u8, id: &str) -> Scene {
        self.arrange(|state, game| {
            state[Member(member)].character = game.cards.characters.kinds.find(id).unwrap();
        })
    }

    fn ill(&self, member: u8, id: &str) -> Scene {
        self.arrange(|state, game| {
            let card = game.cards.events.kinds.find(id).unwrap();
            state.events.stocks.iter_mut().for_each(|stock| stock.remove(card));
            let colonist = &mut state[Member(member)];
            colonist.issues.add(card);
            colonist.health = Health::of(colonist.issues, &game.cards);
        })
    }

    /// Puts Events on top of their deck.
    fn events(&self, ids: &str) -> Scene {
        self.arrange(|state, game| {
            for card in ids.split_whitespace().map(|id| game.cards.events.kinds.find(id).unwrap()) {
                state.events.stocks.iter_mut().for_each(|stock| stock.remove(card));
                state.events.foreseen.push(card);
            }
        })
    }

    /// The last Event has been drawn.
    fn without_events(&self) -> Scene {
        let mut game = build(&steady_pack::<Exoplanet>(), self.game.players, "").unwrap();
        game.landing = self.game.landing;
        game.numbers.events = 0;
        Scene { game: Arc::new(game), ..self.clone() }
    }

    /// Ends the turn, with this Event on top of the deck.
    #[track_caller]
    fn end_with(&self, event: &str) -> Scene {
        self.events(event).play_on("end")
    }
}

#[easy_ext::ext(Looking)]
pub(super) impl Scene {
    fn supply(&self) -> [i8; 4] {
        self.state.supply.0
    }

    fn production(&self) -> [i8; 4] {
        self.state.production.0
    }

    /// Whose turn it is, and the actions left in it.
    fn turn(&self) -> (u8, u8) {
        (self.state.current.0, self.state.turn.actions)
    }

    fn holds(&self, member: u8) -> String {
        self.game.cards.player.kinds.ids(self.state[Member(member)].hand.cards()).join(" ")
    }

    fn ending(&self) -> Option<Ending> {
        if let Step::Over(ending) = self.state.step { Some(ending) } else { None }
    }
}
