//! The searching bots, in every game.

use serde_json::json;
use tablenaut_bots::{Bot, Lesson, Playout, Situation, train};
use tablenaut_catalog::{Entry, GAMES, Visitor, visit};
use tablenaut_core::{Dice, Silent};
use tablenaut_packs::Terms;

/// Enough for a race.
const EFFORT: &str = "skilled:6";
const EVERY: usize = 23;

fn for_each(check: impl Visitor<Output = ()> + Copy) {
    GAMES.iter().for_each(|game| visit(game.id, check).unwrap());
}

fn build<G: Entry>(players: usize, options: &str) -> G {
    G::from_pack(&G::default_pack(), &Terms::of::<G>(players, options)).unwrap()
}

/// The first table of each lesson uses its net, which is checked against its features as it runs.
#[test]
fn a_search_plays_legal_moves_and_chooses_alike_in_every_world_that_its_seat_cannot_tell_apart() {
    #[derive(Clone, Copy)]
    struct Check;

    impl Visitor for Check {
        type Output = ();

        fn visit<G: Entry>(self) {
            let (quick, thorough): (Bot, Bot) = ("skilled:1".parse().unwrap(), EFFORT.parse().unwrap());
            for (lesson, seed) in G::lessons().iter().zip(0..) {
                let (players, options) = &lesson.tables[0];
                let (game, mut dice, bots) =
                    (build::<G>(*players, options), Dice::seeded(seed), vec![quick; *players]);
                let (mut state, mut playout) =
                    (game.start(&mut dice, &mut Silent), Playout::new(&game, &bots));
                for made in 0.. {
                    let Some((seat, mv)) = playout.next_move(&state, &mut dice) else { break };
                    let legal = game.legal(&state, seat);
                    assert!(legal.contains(&mv), "{}: {mv:?}", lesson.name);
                    if made % EVERY == 0 {
                        let [here, there] = [&state, &game.resample(&state, seat, &mut dice)].map(|world| {
                            let situation = Situation::new(&game, world, seat, &legal, false);
                            thorough.choose(&situation, &mut Dice::seeded(seed))
                        });
                        assert_eq!(here, there, "{}, {}", G::INFO.id, lesson.name);
                    }
                    game.play(&mut state, seat, mv, &mut dice, &mut Silent);
                }
            }
        }
    }
    for_each(Check);
}

#[test]
fn a_search_finishes_games_under_every_option_and_at_a_full_table() {
    #[derive(Clone, Copy)]
    struct Check;

    impl Visitor for Check {
        type Output = ();

        fn visit<G: Entry>(self) {
            let unusual = G::INFO
                .options
                .iter()
                .map(|spec| format!("{}={}", spec.key, json!(spec.choices.last().unwrap().value)));
            let unusual = unusual.collect::<Vec<_>>().join(" ").replace('"', "");
            for (players, options) in [(G::INFO.min_players, unusual.as_str()), (G::INFO.max_players, "")] {
                let (game, mut dice, bots) = (
                    build::<G>(players, options),
                    Dice::seeded(1),
                    vec!["skilled:1".parse().unwrap(); players],
                );
                let mut state = game.start(&mut dice, &mut Silent);
                Playout::new(&game, &bots).finish(&mut state, &mut dice.fork(), &mut dice);
                assert!(
                    game.outcome(&state).is_some() && game.audit(&state).is_ok(),
                    "{} {options}",
                    G::INFO.id
                );
            }
        }
    }
    for_each(Check);
}

#[test]
fn training_repeats_with_its_seed() {
    let tables = [build::<exoplanet::Exoplanet>(1, "")];
    let lesson = Lesson { name: String::new(), warm_up: 20, games: 5, uses: 2, tables: Vec::new() };
    let [a, b, other] = [1, 1, 2].map(|seed| train(&tables, &lesson, seed, |_| {}));
    assert!(a == b && a != other);
}
