//! Moves are worded by what a player sees.

use std::collections::{BTreeSet, HashSet};

use tablenaut_bots::{Bot, Playout};
use tablenaut_catalog::{Entry, GAMES, Visitor, visit};
use tablenaut_core::{Dice, Silent};
use tablenaut_packs::Terms;

/// In characters: what a phone's prompt shows on a line, and the most that the longest names of cards add up to.
const ONE_LINE: usize = 50;
const LONGEST: usize = 110;
/// Of each table. A game among random bots can run long.
const MOST_MOVES: usize = 600;

/// Every label that is offered in some games, once the labels of each decision are seen to differ.
struct Labels;

impl Visitor for Labels {
    type Output = BTreeSet<String>;

    fn visit<G: Entry>(self) -> BTreeSet<String> {
        let mut tables: BTreeSet<_> =
            G::training_setups().into_iter().flat_map(|setup| setup.tables).collect();
        for spec in G::INFO.options {
            let settings = spec.choices.iter().map(|choice| format!("{}={}", spec.key, choice.value));
            tables.extend(settings.map(|options| (G::INFO.min_players, options)));
        }
        let names = ["Ada", "Ben", "Cy", "Dee", "Eve", "Flo"].map(String::from);
        let mut all = BTreeSet::new();
        for ((players, options), seed) in tables.into_iter().zip(0..) {
            let game = G::from_pack(&G::default_pack(), &Terms::of::<G>(players, &options)).unwrap();
            let bots = vec![if seed % 3 == 0 { Bot::Random } else { Bot::Novice }; players];
            let mut dice = Dice::seeded(seed);
            let mut state = game.start(&mut dice, &mut Silent);
            let mut playout = Playout::new(&game, &bots);
            for _ in 0..MOST_MOVES {
                let Some((seat, mv)) = playout.next_move(&state, &mut dice) else { break };
                let mut offered = HashSet::new();
                for mv in game.legal(&state, seat) {
                    let label = game.label(&state, seat, mv, &names);
                    assert!(offered.insert(label.clone()), "{options}: two moves read {label:?}");
                }
                all.extend(offered);
                game.play(&mut state, seat, mv, &mut dice, &mut Silent);
            }
        }
        all
    }
}

/// Whether it has a name from a move's text, such as `11.4`, `c3` or `space 27`.
fn has_an_id(label: &str) -> bool {
    let words: Vec<&str> = label.split([' ', ',', '(', ')']).collect();
    let is_id = |word: &&str| {
        word.contains('.') || matches!(word.as_bytes(), [b'a'..=b'l' | b'A'..=b'L', b'0'..=b'9'])
    };
    let is_numbered = |pair: &[&str]| {
        ["space", "module", "column", "row", "wall", "floor"].contains(&pair[0])
            && pair[1].parse::<i32>().is_ok()
    };
    words.iter().any(is_id) || words.windows(2).any(is_numbered)
}

#[test]
fn labels_are_short_and_distinct_and_name_nothing_that_the_table_does_not_show() {
    for game in GAMES {
        let labels = visit(game.id, Labels).unwrap();
        labels.iter().for_each(|label| println!("{}: {label}", game.id));
        for label in &labels {
            assert!(!has_an_id(label) && label.chars().count() <= LONGEST, "{}: {label}", game.id);
        }
        let long = labels.iter().filter(|label| label.chars().count() > ONE_LINE).count();
        assert!(3 * long <= labels.len(), "{}: {long} of {} labels need two lines", game.id, labels.len());
    }
}
