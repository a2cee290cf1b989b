//! Arranging a table, playing on it, and looking.

use serde_json::{Value, json};
use tablenaut_core::{Dice, Game, Options, Pack, Reach, Seat, Silent};
use tablenaut_packs::{Faults, FromPack, Terms};

use crate::Moon;
use crate::astra::Solo;
use crate::cards::{Back, Letter};
use crate::moves::Move;
use crate::state::{Cards, Stage, State};

pub(super) fn build(pack: &Pack, players: usize, options: Value) -> Result<Moon, Faults> {
    let options = Options::resolve(Moon::INFO.options, options.as_object().unwrap()).unwrap();
    Moon::from_pack(pack, &Terms { players, options, rules: 1 })
}

/// `missions` is such as `"a1 b2 c1"`.
pub(super) fn scene(adventure: u32, players: usize, missions: &str) -> Scene {
    let [a, b, c] = missions.split(' ').collect::<Vec<_>>()[..] else { panic!("name three missions") };
    let options = json!({ "adventure": adventure, "mission_a": a, "mission_b": b, "mission_c": c });
    Scene::new(build(&Moon::default_pack(), players, options).unwrap(), 1)
}

/// Every method acts for one seat: the first, until [`Scene::seat`] names another.
pub(super) struct Scene {
    pub(super) game: Moon,
    pub(super) state: State,
    pub(super) reach: Reach,
    dice: Dice,
    seat: Seat,
}

/// `"tank.1-3 wall.7"` is four names.
fn expand(names: &str) -> Vec<String> {
    let one = |name: &str| match name.rsplit_once('.').and_then(|(stem, n)| Some((stem, n.split_once('-')?)))
    {
        Some((stem, (first, last))) => {
            (first.parse::<u8>().unwrap()..=last.parse().unwrap()).map(|n| format!("{stem}.{n}")).collect()
        }
        None => vec![name.to_owned()],
    };
    names.split_whitespace().flat_map(one).collect()
}

impl Scene {
    pub(super) fn new(game: Moon, seed: u64) -> Scene {
        let mut dice = Dice::seeded(seed);
        Scene { state: game.start(&mut dice, &mut Silent), game, reach: Reach::Final, dice, seat: Seat(0) }
    }

    pub(super) fn seat(&mut self, seat: u8) -> &mut Scene {
        self.seat = Seat(seat);
        self
    }

    fn arrange(&mut self, names: &str, mark: impl Fn(&Moon, &mut crate::sheet::Sheet, &str)) -> &mut Scene {
        let sheet = &mut self.state.desks[self.seat.index()].sheet;
        expand(names).iter().for_each(|name| mark(&self.game, sheet, name));
        sheet.rezone(&self.game.adventure().zones(sheet));
        self.state.table.shown[self.seat.index()] = *sheet;
        self
    }

    /// Fills spaces in earlier turns: `"space.1=4"` with a number, `"space.2-9"` with X.
    pub(super) fn filled(&mut self, spaces: &str) -> &mut Scene {
        self.arrange(spaces, |game, sheet, entry| {
            let (name, number) =
                entry.split_once('=').map_or((entry, None), |(name, n)| (name, n.parse().ok()));
            let (space, _) = game.names.spaces().find(|(_, known)| &***known == name).expect(name);
            match number {
                Some(number) => sheet.write(number, space, &[]),
                None => sheet.write_x(space),
            }
        })
    }

    pub(super) fn circled(&mut self, symbols: &str) -> &mut Scene {
        self.arrange(symbols, |game, sheet, name| {
            sheet.circled.add(game.names.symbols().find(|(_, at)| &*at.name == name).expect(name).0);
        })
    }

    pub(super) fn crossed(&mut self, symbols: &str) -> &mut Scene {
        self.arrange(symbols, |game, sheet, name| {
            sheet.crossed.add(game.names.symbols().find(|(_, at)| &*at.name == name).expect(name).0);
        })
    }

    /// Replaces this turn's combinations: `"7 robot, 8 water"`.
    pub(super) fn offer(&mut self, combinations: &str) -> &mut Scene {
        let read = |text| match self.game.parse(&format!("take {text}")) {
            Some(Move::Take(combination)) => combination,
            _ => panic!("{text} is no combination"),
        };
        self.state.table.offered = combinations.split(", ").map(read).collect();
        self
    }

    pub(super) fn solo(&mut self) -> &mut Solo {
        let Cards::Solo(solo) = &mut self.state.table.cards else { panic!("this is no solo game") };
        solo
    }

    /// Replaces the solo hand: `"7-robot 8-water 9-plant"`.
    pub(super) fn hand(&mut self, ids: &str) -> &mut Scene {
        let cards: Vec<_> = ids.split(' ').map(|id| self.game.deck.kinds.find(id).expect(id)).collect();
        let Cards::Solo(solo) = &mut self.state.table.cards else { panic!("this is no solo game") };
        let deck = &self.game.deck;
        let hand = std::mem::replace(&mut solo.hand, cards.iter().copied().collect());
        let stock = deck.kinds.sum(solo.upcoming(), hand.into_iter().collect());
        solo.stack(deck, deck.kinds.minus(stock, cards.iter().copied().collect()));
        let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
        self.state.table.offered = pairs.map(|(a, b)| self.game.deck.combine(cards[a], cards[b])).into();
        self
    }

    /// Goes on to a turn that starts with this Effect card.
    pub(super) fn draws(&mut self, letter: Letter, second_pass: bool) -> &mut Scene {
        (self.solo().top, self.solo().second_pass) = (Some(Back::Effect(letter)), second_pass);
        self.pass();
        assert_eq!(self.view()["astra"]["effects"], json!([letter]));
        self
    }

    /// Ends the seat's turn with nothing written, which no player could.
    pub(super) fn pass(&mut self) -> &mut Scene {
        let last = self.state.table.solo().map_or(Move::Confirm, |solo| Move::Refuse(solo.hand[0]));
        self.reach = self.game.play(&mut self.state, self.seat, last, &mut self.dice, &mut Silent);
        if self.game.players == 1 {
            self.solo().refused = Default::default();
        }
        self
    }

    /// Makes the first choice for as long as the solo draw waits for one.
    pub(super) fn finish_draw(&mut self) -> &mut Scene {
        while self.state.table.stage == Stage::Draw {
            let first = self.legal().remove(0);
            self.play(&first);
        }
        self
    }

    /// Plays moves that are separated by commas.
    #[track_caller]
    pub(super) fn play(&mut self, moves: &str) -> &mut Scene {
        for text in moves.split(", ") {
            let mv = self.game.parse(text).expect(text);
            assert_eq!(self.game.explain(&self.state, self.seat, mv), None, "{text}");
            self.reach = self.game.play(&mut self.state, self.seat, mv, &mut self.dice, &mut Silent);
        }
        self
    }

    /// Offers a combination, takes it and writes its number: `"7 robot space.3"`.
    #[track_caller]
    pub(super) fn writes(&mut self, text: &str) -> &mut Scene {
        let [number, action, space] = text.split(' ').collect::<Vec<_>>()[..] else { panic!("{text}") };
        self.offer(&format!("{number} {action}"))
            .play(&format!("take {number} {action}, write {number} {space}"))
    }

    pub(super) fn legal(&self) -> Vec<String> {
        self.game.legal(&self.state, self.seat).into_iter().map(|mv| self.game.text(mv)).collect()
    }

    #[track_caller]
    pub(super) fn allows_only(&mut self, moves: &str) -> &mut Scene {
        assert_eq!(self.legal().join(", "), moves);
        self
    }

    #[track_caller]
    pub(super) fn refuses(&mut self, text: &str, because: &str) -> &mut Scene {
        let rule = self.game.explain(&self.state, self.seat, self.game.parse(text).expect(text));
        assert!(rule.as_ref().is_some_and(|rule| rule.contains(because)), "{text}: {rule:?}");
        self
    }

    pub(super) fn view(&self) -> Value {
        json!(self.game.view(&self.state, Some(self.seat)))
    }

    fn sheet(&self) -> Value {
        self.view()["sheets"][self.seat.index()].take()
    }

    fn marks(&self) -> Vec<String> {
        let lists = [self.sheet()["marks"].take(), self.view()["astra"]["marks"].take()];
        let marks = lists.iter().filter_map(Value::as_array).flatten();
        marks.map(|mark| format!("{}:{}", mark["at"], mark["what"]).replace('"', "")).collect()
    }

    /// `"tank.1:circle space.2:7"`, on the seat's sheet or on ASTRA's card.
    #[track_caller]
    pub(super) fn shows(&mut self, marks: &str) -> &mut Scene {
        let all = self.marks();
        marks.split(' ').for_each(|mark| assert!(all.contains(&mark.into()), "no {mark} in {all:?}"));
        self
    }

    #[track_caller]
    pub(super) fn lacks(&mut self, marks: &str) -> &mut Scene {
        let all = self.marks();
        marks.split(' ').for_each(|mark| assert!(!all.contains(&mark.into()), "{mark} is there"));
        self
    }

    #[track_caller]
    pub(super) fn scores(&mut self, area: &str, points: i32) -> &mut Scene {
        let sheet = self.sheet();
        let found = sheet["areas"].as_array().unwrap().iter().find(|line| line["name"] == area);
        assert_eq!(found.expect(area)["points"], points, "{area}");
        self
    }

    #[track_caller]
    pub(super) fn ended(&mut self, ending: &str, winners: &[u8]) -> &mut Scene {
        let result = &self.view()["result"];
        assert_eq!((&result["endings"], &result["winners"]), (&json!([ending]), &json!(winners)));
        self
    }

    #[track_caller]
    pub(super) fn goes_on(&mut self) -> &mut Scene {
        assert_eq!(self.game.outcome(&self.state), None);
        self
    }
}
