//! Moon's ways to arrange a scene, and to read a sheet.

use easy_ext::ext;
use serde_json::{Value, json};
use tablenaut_core::{Bag, Card, Chance, Dice, Game, Options, Pack, Seat, Silent};
use tablenaut_packs::{Faults, FromPack, Terms};

use crate::Moon;
use crate::pack::{Back, Deck, Letter};
use crate::rules::{Cards, Move, Rules, Sheet, Solo, Stage, State, Symbol};

pub(super) type Scene = tablenaut_laws::Scene<Moon>;

pub(super) fn build(pack: &Pack, players: usize, options: Value) -> Result<Moon, Faults> {
    let options = Options::resolve(Moon::INFO.options, &[], options.as_object().unwrap()).unwrap();
    Moon::from_pack(pack, &Terms { players, options, rules: Moon::INFO.rules })
}

pub(super) fn seeded(game: Moon, seed: u64) -> Scene {
    let state = game.start(&mut Dice::seeded(seed), &mut Silent);
    Scene::new(game, state)
}

/// `missions` is such as `"a1 b2 c1"`.
pub(super) fn scene(adventure: u32, players: usize, missions: &str) -> Scene {
    let missions: String =
        missions.split(' ').map(|card| format!(" mission_{}={card}", &card[..1])).collect();
    seeded(tablenaut_laws::game(players, &format!("adventure={adventure}{missions}")), 1)
}

/// Two players, in a game that was begun under an older rules revision.
pub(super) fn scene_by(rules: u32, adventure: u32) -> Scene {
    seeded(tablenaut_laws::game_of_revision(rules, 2, &format!("adventure={adventure}")), 1)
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

fn space(rules: &Rules, name: &str) -> usize {
    rules.names.spaces().find(|(_, known)| &***known == name).expect(name).0
}

fn symbol(rules: &Rules, name: &str) -> Symbol {
    rules.names.symbols().find(|(_, known)| &*known.name == name).expect(name).0
}

fn cards(deck: &Deck, ids: &str) -> Vec<Card> {
    ids.split(' ').map(|id| deck.kinds.find(id).expect(id)).collect()
}

/// Marks a seat's sheet as if in earlier turns.
fn arrange(scene: &Scene, seat: u8, names: &str, mark: impl Fn(&Rules, &mut Sheet, &str)) -> Scene {
    scene.with(|next| {
        let rules = next.game.rules(&next.state);
        let State { public, desks } = &mut next.state.adventure;
        let sheet = &mut desks[usize::from(seat)].sheet;
        expand(names).iter().for_each(|name| mark(rules, sheet, name));
        sheet.rezone(&rules.adventure().zones(sheet));
        public.shown[usize::from(seat)] = *sheet;
    })
}

fn with_solo(scene: &Scene, change: impl FnOnce(&mut Solo, &Deck)) -> Scene {
    scene.with(|next| change(next.solo(), &scene.game.rules(&scene.state).deck))
}

/// Leaves only these cards in the solo pile. ASTRA gets all that are not in the hand, and no points for them.
fn restack(solo: &mut Solo, deck: &Deck, pile: Bag) {
    let hand = solo.hand.clone();
    *solo = Solo::new(deck, deck.printed);
    solo.given = deck.kinds.minus(solo.pile, deck.kinds.sum(pile, hand.iter().copied().collect()));
    solo.hand = hand;
    solo.pile = pile;
}

/// Ends a seat's turn with nothing written, which no player could. ASTRA scores nothing for its card.
fn idle(game: &Moon, state: &mut <Moon as Game>::State, seat: u8, chance: &mut impl Chance) {
    let last = state.adventure.public.solo().map_or(Move::Confirm, |solo| Move::Refuse(solo.hand[0]));
    game.play(state, Seat(seat), last, chance, &mut Silent);
    if let (Cards::Solo(solo), Move::Refuse(card)) = (&mut state.adventure.public.cards, last) {
        solo.refused.remove(card);
        solo.given.add(card);
    }
}

/// As `"tank.1:circle"`, on the sheet that a seat is on and on ASTRA's card. An insignia is given by its owner.
fn marks_for(scene: &Scene, seat: u8) -> Vec<String> {
    let view = scene.view(seat);
    let own = usize::from(seat);
    let left = scene.state.adventure.desks[own].sheet.left;
    let on = scene.game.rules(&scene.state).adventure().seating(Seat(seat), left).map_or(own, |it| it.sheet);
    let sheets = view["sheets"].as_array().unwrap().iter().chain([&view["astra"]]).enumerate();
    let marks = sheets
        .flat_map(|(n, sheet)| sheet["marks"].as_array().into_iter().flatten().map(move |mark| (n, mark)));
    let concerns_seat = |(n, mark): &(usize, &Value)| match mark["at"].as_str().unwrap().split('.').next() {
        Some("astra") => true,
        Some("mission") => *n == own,
        _ => *n == on,
    };
    let text = |mark: &Value| format!("{}:{}", mark["at"], mark.get("by").unwrap_or(&mark["what"]));
    marks.filter(concerns_seat).map(|(_, mark)| text(mark).replace('"', "")).collect()
}

#[ext(MoonScene)]
pub(super) impl Scene {
    /// Fills spaces: `"space.1=4"` with a number, `"space.2-9"` with X.
    fn filled(&self, seat: u8, spaces: &str) -> Scene {
        arrange(self, seat, spaces, |rules, sheet, entry| match entry.split_once('=') {
            Some((name, number)) => sheet.write(number.parse().unwrap(), space(rules, name), &[]),
            None => sheet.write_x(space(rules, entry)),
        })
    }

    /// Gives spaces to a virus, or to the opponent in The Battle.
    fn lost(&self, seat: u8, spaces: &str) -> Scene {
        arrange(self, seat, spaces, |rules, sheet, name| sheet.lose(space(rules, name)))
    }

    fn circled(&self, seat: u8, symbols: &str) -> Scene {
        arrange(self, seat, symbols, |rules, sheet, name| sheet.circled.add(symbol(rules, name)))
    }

    fn crossed(&self, seat: u8, symbols: &str) -> Scene {
        arrange(self, seat, symbols, |rules, sheet, name| sheet.crossed.add(symbol(rules, name)))
    }

    /// The Battle: changes which of its sheets a seat is on.
    fn turned(&self, seat: u8) -> Scene {
        self.with(|next| {
            next.state.adventure.desks[usize::from(seat)].sheet.turn_over();
            next.state.adventure.public.shown[usize::from(seat)].turn_over();
        })
    }

    /// Replaces this turn's combinations: `"7 robot, 8 water"`.
    fn offer(&self, combinations: &str) -> Scene {
        let read = |text| match self.parse(&format!("take {text}")) {
            Move::Take(combination) => combination,
            _ => panic!("{text} is no combination"),
        };
        self.with(|next| next.state.adventure.public.offered = combinations.split(", ").map(read).collect())
    }

    fn solo(&mut self) -> &mut Solo {
        let Cards::Solo(solo) = &mut self.state.adventure.public.cards else {
            panic!("this is no solo game")
        };
        solo
    }

    /// Replaces the solo hand: `"7-robot 8-water 9-plant"`.
    fn hand(&self, ids: &str) -> Scene {
        let deck = &self.game.rules(&self.state).deck;
        let hand: [Card; 3] = cards(deck, ids).try_into().unwrap();
        self.with(|next| {
            let solo = next.solo();
            let old = std::mem::replace(&mut solo.hand, hand.into());
            let pile = deck.kinds.sum(solo.pile, old.into_iter().collect());
            solo.pile = deck.kinds.minus(pile, hand.into_iter().collect());
            next.state.adventure.public.offered.clear();
            next.state.adventure.public.offer_hand(hand.map(|card| deck.face(card)));
        })
    }

    /// Goes on to a solo turn that starts with this Effect card.
    fn draws(&self, letter: Letter, second_pass: bool) -> Scene {
        let stacked = with_solo(self, |solo, _| {
            solo.top = Some(Back::Effect(letter));
            solo.second_pass = second_pass;
        });
        let next = stacked.pass(0);
        assert_eq!(next.view(0)["astra"]["effects"], json!([letter]));
        next
    }

    /// Goes on to a solo turn that draws these cards, late in a pass: `"effect-A 7-robot 8-water 9-plant"`.
    fn deals(&self, ids: &str, second_pass: bool) -> Scene {
        let mut picks = Vec::new();
        let stacked = with_solo(self, |solo, deck| {
            let wanted = cards(deck, ids);
            let mut others = deck.kinds.each(deck.printed).filter(|card| !wanted.contains(card));
            let pile = others.by_ref().take(12).chain(wanted.iter().copied()).collect();
            solo.hand = others.take(3).collect();
            restack(solo, deck, pile);
            solo.second_pass = second_pass;
            picks.extend(wanted.iter().map(|&card| format!("{} {}", deck.back(card), deck.kinds.id(card))));
        });
        stacked.luck(&picks.join(" ")).pass(0)
    }

    /// The Battle: starts a solo turn again, on the same sheet, with these cards.
    fn begins(&self, ids: &str) -> Scene {
        self.turned(0).deals(ids, false)
    }

    /// Empties the solo pile for the second time.
    fn last_turn(&self) -> Scene {
        with_solo(self, |solo, deck| {
            restack(solo, deck, Bag::EMPTY);
            solo.second_pass = true;
        })
    }

    /// Ends a seat's turn with nothing written.
    fn pass(&self, seat: u8) -> Scene {
        self.advance(|game, state, luck, _| idle(game, state, seat, luck))
    }

    fn others_pass(&self, seat: u8) -> Scene {
        self.must()
            .into_iter()
            .filter(|&rival| rival != seat)
            .fold(self.clone(), |scene, rival| scene.pass(rival))
    }

    /// Has everyone pass until the next turn or the end, with `dice` for chance.
    fn idle_turn(&self, dice: &mut Dice) -> Scene {
        self.advance(|game, state, _, _| {
            let turn = game.turn(state);
            while game.turn(state) == turn && state.adventure.public.stage != Stage::Over {
                idle(game, state, game.due(state).must.first().unwrap().0, dice);
            }
        })
    }

    /// The same, where the next cards do not matter.
    fn next_turn(&self) -> Scene {
        self.idle_turn(&mut Dice::seeded(1))
    }

    /// Makes the first choice for as long as the solo draw waits for one.
    fn finish_draw(&self) -> Scene {
        let mut scene = self.clone();
        while scene.state.adventure.public.stage == Stage::Draw {
            scene = scene.play(0, &scene.legal(0)[0]);
        }
        scene
    }

    /// Offers a combination, takes it and writes its number: `"7 robot space.3"`.
    #[track_caller]
    fn writes(&self, seat: u8, text: &str) -> Scene {
        let [number, action, space] = text.split(' ').collect::<Vec<_>>()[..] else { panic!("{text}") };
        self.offer(&format!("{number} {action}"))
            .play(seat, &format!("take {number} {action}, write {number} {space}"))
    }

    /// The Virus: infects spaces for as long as the seat must, and checks which virus reached which quarter:
    /// `"grey 1, red 2"`.
    #[track_caller]
    fn spreads(&self, seat: u8, expected: &str) -> Scene {
        let mut scene = self.clone();
        let mut infections = Vec::new();
        while let Some(virus) = scene.view(seat)["prompt"]["virus"].as_str() {
            let first = scene.legal(seat).remove(0);
            infections.push([virus, &first].map(|name| name.split('.').nth(1).unwrap()).join(" "));
            scene = scene.play(seat, &first);
        }
        assert_eq!(infections.join(", "), expected);
        scene
    }

    /// Ends The Launch, with so many lines of rockets crossed off for each seat. With all 10 a seat has launched.
    fn ends_the_launch(&self, lines: &[usize]) -> Scene {
        let mut scene = self.clone();
        for (seat, &lines) in (0..).zip(lines) {
            let boxes: String = (0..lines).map(|line| format!("scorebox.{} ", 15 * line)).collect();
            scene = scene.circled(seat, "error.1-8").crossed(seat, "error.1-8").crossed(seat, &boxes);
            scene = scene.crossed(seat, if lines == 10 { "rocket.1-31" } else { "" });
        }
        scene.next_turn()
    }

    fn campaign(&self) -> Value {
        self.view(None)["campaign"].take()
    }

    #[track_caller]
    fn offers_bots_only(&self, seat: u8, moves: &str) -> Scene {
        assert_eq!(self.legal_for_bots(seat).join(", "), moves);
        self.clone()
    }

    #[track_caller]
    fn allows_only(&self, seat: u8, moves: &str) -> Scene {
        assert_eq!(self.legal(seat).join(", "), moves);
        self.clone()
    }

    /// The move is refused, by a rule that has these words in it.
    #[track_caller]
    fn refuses_with(&self, seat: u8, text: &str, words: &str) -> Scene {
        let rule = self.refusal(seat, text);
        assert!(rule.as_ref().is_some_and(|rule| rule.contains(words)), "{text}: {rule:?}");
        self.clone()
    }

    #[track_caller]
    fn prompts(&self, seat: u8, is: &str) -> Scene {
        assert_eq!(self.view(seat)["prompt"]["is"], is);
        self.clone()
    }

    /// `"tank.1:circle space.2:7"`, on the sheet that the seat is on, or on ASTRA's card.
    #[track_caller]
    fn shows(&self, seat: u8, marks: &str) -> Scene {
        let all = marks_for(self, seat);
        marks.split(' ').for_each(|mark| assert!(all.contains(&mark.into()), "no {mark} in {all:?}"));
        self.clone()
    }

    #[track_caller]
    fn lacks(&self, seat: u8, marks: &str) -> Scene {
        let all = marks_for(self, seat);
        marks.split(' ').for_each(|mark| assert!(!all.contains(&mark.into()), "{mark} is there"));
        self.clone()
    }

    #[track_caller]
    fn scores_in(&self, seat: u8, area: &str, points: i32) -> Scene {
        let areas = self.view(seat)["sheets"][usize::from(seat)]["areas"].take();
        let found = areas.as_array().unwrap().iter().find(|line| line["name"] == area);
        assert_eq!(found.expect(area)["points"], points, "{area}");
        self.clone()
    }

    #[track_caller]
    fn ended(&self, ending: &str, winners: &[u8]) -> Scene {
        let result = &self.view(None)["result"];
        assert_eq!((&result["endings"], &result["winners"]), (&json!([ending]), &json!(winners)));
        self.clone()
    }

    #[track_caller]
    fn goes_on(&self) -> Scene {
        assert_eq!(self.winners(), None);
        self.clone()
    }
}
