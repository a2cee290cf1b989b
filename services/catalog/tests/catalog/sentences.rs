//! Cards that are composed at random, and packs that list more than the built-in ones.
//! `PACKS=N` composes more of them, and `LAWS_SEED=N` others.

use astrojam::AstroJam;
use astronauts::Astronauts;
use colonizers::Colonizers;
use exoplanet::Exoplanet;
use serde_json::{Value, json};
use tablenaut_catalog::{Entry, GAMES, Luck, Setup, Visitor, check, deal, visit};
use tablenaut_core::{Dice, Pack, setting};
use tablenaut_laws::{released_pack, with_row};
use tablenaut_packs::{EFFECT, FromPack, Terms};

use crate::changed_packs::{number, try_out};

fn with_effect(pack: &Pack, table: &str, row: usize, effect: &str) -> Pack {
    let mut pack = pack.clone();
    let rows = pack.0.get_mut(table).unwrap();
    let column = rows[0].iter().position(|name| name == EFFECT).unwrap();
    rows[row][column] = effect.into();
    pack
}

/// Many cards get a new effect, and some of them more copies.
fn composed<G: Entry>(dice: &mut Dice) -> (Pack, usize) {
    let books: Vec<_> = G::tables().iter().filter_map(|spec| Some((spec.name, spec.phrasebook()?))).collect();
    let mut pack = G::default_pack();
    let mut accepted = 0;
    for _ in 0..60 {
        let (table, book) = &books[dice.below(books.len())];
        let row = 1 + dice.below(pack.0[*table].len() - 1);
        let mut next = with_effect(&pack, table, row, &book.compose(dice));
        let rows = next.0.get_mut(*table).unwrap();
        if let Some(copies) = rows[0].iter().position(|name| name == "copies").filter(|_| dice.below(2) == 0)
        {
            rows[row][copies] = "4".into();
        }
        if G::from_pack(&next, &Terms::of::<G>(G::INFO.min_players, "")).is_ok() {
            (pack, accepted) = (next, accepted + 1);
        }
    }
    (pack, accepted)
}

fn keeps_the_laws<G: Entry>() {
    for seed in (number("LAWS_SEED", 0)..).take(number("PACKS", 12) as usize) {
        println!("{}, seed {seed}", G::INFO.id);
        let mut dice = Dice::seeded(seed);
        let (pack, accepted) = composed::<G>(&mut dice);
        assert!(accepted >= 10 && try_out::<G>(&pack, seed, &mut dice), "{accepted} cards were accepted");
    }
}

#[test]
fn composed_cards_of_colonizers_keep_the_laws() {
    keeps_the_laws::<Colonizers>();
}

#[test]
fn composed_cards_of_100_astronauts_keep_the_laws() {
    keeps_the_laws::<Astronauts>();
}

#[test]
fn composed_cards_of_exoplanet_colony_keep_the_laws() {
    keeps_the_laws::<Exoplanet>();
}

#[test]
fn a_released_pack_says_what_the_present_one_does_and_each_example_is_in_its_normal_spelling() {
    struct Try;

    impl Visitor for Try {
        type Output = ();

        fn visit<G: Entry>(self) {
            let own = G::default_pack();
            let released = check(&released_pack::<G>()).unwrap().pack;
            for (table, book) in G::tables().iter().filter_map(|spec| Some((spec.name, spec.phrasebook()?))) {
                // Our own cards have been redesigned since.
                let is_printed = |row: &&Vec<String>| row.last().is_some_and(|source| source == "printed");
                let [before, now] =
                    [&released, &own].map(|pack| pack.0[table].iter().filter(is_printed).collect::<Vec<_>>());
                assert_eq!(before, now, "{}", G::INFO.id);
                for example in book.examples {
                    let pack =
                        check(&with_effect(&own, table, own.0[table].len() - 1, example)).unwrap().pack;
                    assert!(pack.0[table].last().unwrap().contains(&example.to_string()), "{example}");
                }
            }
            for listed in G::choices_of(&own) {
                let spec = G::INFO.options.iter().find(|spec| spec.key == listed.key).unwrap();
                assert_eq!(json!(listed.choices), json!(spec.choices));
            }
        }
    }
    GAMES.iter().for_each(|game| visit(game.id, Try).unwrap());
}

fn first_view(game: &str, pack: &Pack, options: &str) -> Result<[Value; 2], String> {
    let setup = Setup {
        game: game.into(),
        players: 2,
        options: setting(options),
        pack: Some(pack.clone()),
        rules: None,
    };
    let dealt = deal(&setup, Luck::Seeded(1)).map_err(|bad| bad.to_string())?;
    Ok([dealt.view(None), dealt.content()].map(|json| serde_json::from_str(json.get()).unwrap()))
}

/// Copies the rows that have `from` in a column, with `to` in its place in every cell.
fn copied(mut pack: Pack, table: &str, column: usize, [from, to]: [&str; 2]) -> Pack {
    let rows = pack.0.get_mut(table).unwrap();
    let copy =
        |row: &Vec<String>| [&row[..column], &[row[column].replace(from, to)], &row[column + 1..]].concat();
    let copies: Vec<_> = rows.iter().filter(|row| row[column].starts_with(from)).map(copy).collect();
    rows.extend(copies);
    pack
}

#[test]
fn a_seventh_planet_a_fourth_difficulty_and_a_fourth_layout_become_choices() {
    let own = Exoplanet::default_pack();
    assert!(first_view("exoplanet", &own, "planet=7").unwrap_err().ends_with("choose 1, 2, 3, 4, 5 or 6"));
    let mut pack = copied(copied(own, "planets", 0, ["6", "7"]), "difficulties", 0, ["hard", "Very hard"]);
    pack.0.get_mut("planets").unwrap()[7][1] = "Thule".into();
    assert!(
        check(&pack).unwrap_err().to_string().starts_with("landings: there is no row for planet-7-crew-1")
    );
    let cells = [("id", "fog"), ("name", "Fog"), ("kind", "normal"), ("planet", "7"), ("copies", "7")];
    let gale = [("id", "gale"), ("name", "Gale"), ("kind", "critical"), ("planet", "7"), ("copies", "1")];
    let pack = with_row(pack, "events", &gale);
    let pack = with_row(copied(pack, "landings", 0, ["planet-6", "planet-7"]), "events", &cells);
    let [_, content] = first_view("exoplanet", &pack, "planet=7 difficulty=very-hard").unwrap();
    assert_eq!(
        (&content["planet"]["name"], &content["events"]["fog"]["copies"]),
        (&json!("Thule"), &json!(7))
    );
    let checked = check(&pack).unwrap();
    let labels = checked.choices.iter().map(|listed| &listed.choices.last().unwrap().label);
    assert_eq!(labels.collect::<Vec<_>>(), ["7. Thule, an airless world", "Very hard"]);
    assert!(format!("{:?}", checked.components()).contains("Planet 7, crew of 4"));

    let pack = copied(AstroJam::default_pack(), "layouts", 0, ["line", "ring"]);
    assert_eq!(first_view("astrojam", &pack, "boards=ring"), first_view("astrojam", &pack, "boards=line"));
}

#[test]
fn the_second_player_can_start_with_more_cards() {
    for game in ["colonizers", "astronauts", "astrojam", "exoplanet"] {
        let own = tablenaut_catalog::default_pack(game).unwrap();
        let more = with_row(own.clone(), "places", &[("place", "2"), ("cards", "1")]);
        let [[before, _], [after, _]] = [own, more].map(|pack| first_view(game, &pack, "").unwrap());
        let held = |view: &Value, place: usize| {
            let seat = (view["current"].as_u64().unwrap() as usize + place) % 2;
            let player = if game == "exoplanet" { &view["crew"][seat] } else { &view["players"][seat] };
            let listed = ["hand", "supplies"].iter().filter_map(|key| player[key].as_array()).map(Vec::len);
            listed.sum::<usize>() + player["hand_size"].as_u64().unwrap_or(0) as usize
        };
        assert_eq!([0, 1].map(|place| held(&after, place) - held(&before, place)), [0, 1], "{game}");
    }
}
