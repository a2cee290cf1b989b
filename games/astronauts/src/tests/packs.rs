//! Edited packs: faults are named with their place, and whatever is accepted can be played.
//! They start from pack format 1, so that its upgrade is tried too.

use serde_json::json;
use tablenaut_bots::{Bot, Playout};
use tablenaut_core::{Describe, Dice, Game, Pack, Silent};
use tablenaut_laws::{Edit, released_pack, steady_pack, with_edits};

use super::BASE;
use super::scene::{Arrange, Scene, build, plain};
use crate::rules::Astronauts;

fn edited(edits: &[Edit]) -> Pack {
    with_edits(plain(released_pack::<Astronauts>()), edits)
}

fn with_rows(mut pack: Pack, rows: &[(&str, &str)]) -> Pack {
    rows.iter().for_each(|(table, row)| {
        pack.0.get_mut(*table).unwrap().push(row.split(',').map(String::from).collect());
    });
    pack
}

fn faults(pack: &Pack) -> String {
    build(pack, 4, "").err().map(|faults| faults.to_string()).unwrap_or_default()
}

fn table(pack: &Pack) -> Scene {
    Scene::of(build(pack, 2, "").unwrap())
}

#[test]
fn a_bad_cell_is_named_by_table_row_and_column() {
    let cases = [
        (("recipes", 2, "supply", "Aluminum"), "\"Aluminum\" is unknown: did you mean aluminium?"),
        (
            ("recipes", 3, "supply", "plastic"),
            "a wild supply stands in for others, so no slot can call for it",
        ),
        (("recipes", 3, "quantity", "8"), "the recipe calls for 8 energy, but the deck has 7"),
        (("recipes", 4, "slot", "2"), "space-base has a slot II already"),
        (("recipes", 4, "slot", "IX"), "\"IX\" is not a whole number from 1 to 8"),
        (
            ("recipes", 7, "blueprint", "wind turbin"),
            "\"wind turbin\" is unknown: did you mean wind-turbine?",
        ),
        (("rewards", 2, "effect", "raid"), "\"raid\" is unknown: choose draw, draft, keep, steal or nothing"),
        (("sales", 4, "card", "populate"), "populate has a row already"),
        (("supplies", 3, "id", "Aluminium"), "another card has the id aluminium"),
        (("supplies", 2, "copies", "61"), "\"61\" is not a whole number from 0 to 60"),
        (("blueprints", 5, "amount", "9"), "\"9\" is not a whole number from 1 to 8"),
        (("actions", 11, "cost", "1"), "this row makes no use of it; leave it empty"),
        (
            ("actions", 4, "effect", "populate"),
            "only one kind of card can have this effect, and Populate has it",
        ),
        (("numbers", 4, "value", "0"), "\"0\" is not a whole number from 1 to 12"),
        (("numbers", 2, "source", "box"), "\"box\" is unknown: choose printed, deduced or ours"),
    ];
    for (edit @ (table, row, column, _), message) in cases {
        assert_eq!(faults(&edited(&[edit])), format!("{table}, row {row}, column {column}: {message}"));
    }
}

#[test]
fn a_missing_row_is_named() {
    let without = |table: &str, row: usize| {
        let mut pack = edited(&[]);
        pack.0.get_mut(table).unwrap().remove(row - 1);
        faults(&pack)
    };
    assert_eq!(without("recipes", 3), "recipes: space-base has no row for slot II");
    assert_eq!(without("rewards", 4), "rewards: there is no row for solar-panel");
    assert_eq!(without("numbers", 2), "numbers: there is no row for goal");
}

#[test]
fn a_pack_that_cannot_be_dealt_or_won_is_refused() {
    let cases = [
        (
            ("actions", 2, "copies", "0"),
            "actions: no card is activated on a Base for astronauts, so nobody could win",
        ),
        (("blueprints", 2, "copies", "1"), "blueprints: a goal of 100 takes 2 Bases, but the deck has 1"),
        (("numbers", 12, "value", "1"), "numbers: a goal of 100 takes 2 Populates, but populate-limit is 1"),
        (
            ("numbers", 13, "value", "6"),
            "numbers: replicate-one, replicate-two and replicate-three must not go down",
        ),
    ];
    for (edit, fault) in cases {
        assert_eq!(faults(&edited(&[edit])), fault);
    }
    let few = edited(&[
        ("numbers", 3, "value", "20"),
        ("numbers", 4, "value", "12"),
        ("blueprints", 2, "copies", "2"),
    ]);
    assert!(faults(&few).ends_with("4 players take 92 cards, which leaves no deck of 92"));
    assert!(build(&few, 3, "").is_ok());
}

#[test]
fn a_card_with_no_copies_is_left_out_with_its_recipe() {
    assert_eq!(table(&edited(&[("blueprints", 7, "copies", "0")])).game.cards.all().len(), 99);
    assert!(
        faults(&edited(&[("supplies", 6, "copies", "0")]))
            .starts_with("recipes, row 3, column supply: this supply has 0")
    );
}

#[test]
fn typed_in_quantities_rewards_and_marks_are_the_ones_that_are_played() {
    let edits =
        [("recipes", 3, "quantity", "2"), ("rewards", 2, "effect", "Keep"), ("sales", 4, "card", "Wires")];
    let table = table(&edited(&edits)).has(0, "space-base").has(0, BASE);
    table.cannot("build space-base", "still needs 1 Energy");
    table.can("sell wires");
    let done = table.has(0, "plastic").play_on("build space-base, keep energy, keep plastic, top wires");
    assert_eq!(done.supplies(0), "energy plastic");
    // A Bot skips the whole slot.
    table.built(0, "build-bot").can("build space-base with build-bot");
}

#[test]
fn bases_that_differ_share_one_cap() {
    let rows = [
        ("blueprints", "outpost,Outpost,base,,,2,"),
        ("recipes", "Outpost,1,bricks,2,"),
        ("rewards", "outpost,nothing,,"),
    ];
    let table = table(&with_rows(edited(&[]), &rows)).built(0, "space-base populate").has(0, "outpost");
    assert_eq!(table.has(0, "bricks bricks populate").play_on("build outpost, activate").population(0), 100);
    let over = table.has(0, "space-base");
    over.cannot("end", "only 2");
    over.play_on("discard outpost").can("end");
    table
        .built(0, "build-bot")
        .has(0, "bricks bricks")
        .cannot("build outpost with build-bot", "does not have the slot");
}

#[test]
fn the_table_is_told_of_stand_ins_until_the_printed_values_are_typed_in() {
    let mut pack = edited(&[]);
    assert_eq!(json!(table(&pack).game.content())["has_stand_ins"], true);
    pack.0
        .values_mut()
        .flatten()
        .flatten()
        .filter(|cell| *cell == "ours")
        .for_each(|cell| *cell = "printed".into());
    assert_eq!(json!(table(&pack).game.content())["has_stand_ins"], false);
}

/// Changes a cell to an extreme or to another cell of its column, or drops a row.
fn mutate(pack: &mut Pack, dice: &mut Dice) {
    const EXTREMES: [&str; 10] = ["", "0", "1", "2", "3", "6", "9", "12", "40", "60"];
    let table = dice.below(pack.0.len());
    let rows = pack.0.values_mut().nth(table).unwrap();
    let [row, other] = [(); 2].map(|()| dice.below(rows.len()));
    let column = dice.below(rows[row].len());
    match dice.below(12) {
        0 if rows.len() > 1 => _ = rows.remove(row),
        1..=4 => rows[row][column] = rows[other][column].clone(),
        _ => rows[row][column] = EXTREMES[dice.below(EXTREMES.len())].into(),
    }
}

fn play_out(game: &Astronauts, bots: &[Bot], dice: &mut Dice) {
    let mut state = game.start(dice, &mut Silent);
    let mut playout = Playout::new(game, bots);
    while let Some((seat, mv)) = playout.next_move(&state, dice) {
        assert_eq!(game.explain(&state, seat, mv), None);
        game.play(&mut state, seat, mv, dice, &mut Vec::new());
        if dice.below(4) == 0 {
            game.audit(&state).unwrap();
            game.view(&state, Some(seat));
        }
    }
    game.audit(&state).unwrap();
}

/// Edits that are accepted pile up, so that the packs drift far from the built-in one.
#[test]
fn random_edits_are_refused_or_play_to_an_end() {
    let mut accepted = 0;
    for seed in 0..9 {
        let mut pack = edited(&[]);
        let mut dice = Dice::seeded(seed);
        let players = 2 + seed as usize % 3;
        let bots: Vec<Bot> = [Bot::Random, Bot::Novice].into_iter().cycle().take(players).collect();
        for _ in 0..400 {
            let mut changed = pack.clone();
            mutate(&mut changed, &mut dice);
            let Ok(game) = build(&changed, players, "rounds=20") else { continue };
            (pack, accepted) = (changed, accepted + 1);
            if accepted % 4 == 0 {
                game.content();
                play_out(&game, &bots, &mut dice);
            }
        }
    }
    assert!(accepted > 500, "only {accepted} edits were accepted, which tests too little");
}

#[test]
fn a_sentence_that_its_card_could_never_carry_out_says_why() {
    for (table, row, cause) in [
        ("actions", "new,New,If it is a supply draw 1 card.,1,ours", "no step before it draws"),
        ("actions", "new,New,When you build draw 1 card.,1,ours", "it has no triggers"),
        ("actions", "new,New,Pay 1 supply to draw 2 cards.,1,ours", "ends with a colon"),
        ("supplies", "new,New,Draw 1 card.,1,ours", "it has no steps"),
    ] {
        let found = faults(&with_rows(steady_pack::<Astronauts>(), &[(table, row)]));
        assert!(found.contains(cause), "{found}");
    }
}
