//! Observations hold all that a view does. The laws see to it that they hold no secret.

use std::collections::HashMap;

use tablenaut_bots::{Bot, Playout};
use tablenaut_catalog::{Entry, GAMES, Visitor, visit};
use tablenaut_core::{Dice, Observation, Seats, Silent};
use tablenaut_packs::Terms;

const DOCS: &str = include_str!("../../../../docs/observations.md");
const MOVES: usize = 700;

fn check<G: Entry>(players: usize, options: &str) {
    let game = G::from_pack(&G::default_pack(), &Terms::of::<G>(players, options)).unwrap();
    let (bots, mut dice) = ([Bot::Random, Bot::Novice, Bot::Random][..players].to_vec(), Dice::seeded(1));
    let (mut state, mut playout) = (game.start(&mut dice, &mut Silent), Playout::new(&game, &bots));
    let (mut views, mut layouts) = (HashMap::new(), Vec::new());
    for _ in 0..MOVES {
        for seat in Seats::all(players).iter() {
            let (mut observation, view) = (Observation::with_layout(), game.view(&state, Some(seat)));
            game.observe(&state, seat, &mut observation);
            let bits: Vec<u32> = observation.values().iter().map(|value| value.to_bits()).collect();
            if let Some(earlier) = views.get(&bits) {
                assert_eq!(*earlier, view, "{} {options}: two views have one observation", G::INFO.id);
            }
            views.insert(bits, view);
            layouts.push(observation.layout().to_vec());
            layouts.dedup();
        }
        let Some((seat, mv)) = playout.next_move(&state, &mut dice) else { break };
        game.play(&mut state, seat, mv, &mut dice, &mut Silent);
    }
    assert_eq!(layouts.len(), 1, "{} {options}", G::INFO.id);
    let section = DOCS.split("\n## ").find(|section| section.starts_with(G::INFO.name)).unwrap();
    for (name, _) in &layouts[0] {
        assert!(section.contains(&format!("`{name}`")), "{}: `{name}` is not documented", G::INFO.id);
    }
}

#[test]
fn an_observation_has_one_documented_layout_and_tells_apart_what_a_view_does() {
    struct Check;

    impl Visitor for Check {
        type Output = ();

        fn visit<G: Entry>(self) {
            for spec in G::INFO.options {
                for (choice, n) in spec.choices.iter().zip(0..) {
                    check::<G>([3, G::INFO.min_players][n % 2], &format!("{}={}", spec.key, choice.value));
                }
            }
        }
    }
    GAMES.iter().for_each(|game| visit(game.id, Check).unwrap());
}
