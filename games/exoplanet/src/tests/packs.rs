//! Our cards, and packs that are refused.

use std::collections::HashSet;
use tablenaut_laws::steady_pack;

use serde_json::{Value, json};
use tablenaut_bots::{Bot, Playout};
use tablenaut_core::{Describe, Dice, Game, Pack, Silent};

use super::scene::{build, edited, scene};
use crate::rules::Exoplanet;

fn faults(pack: &Pack) -> String {
    build(pack, 2, "").err().map(|faults| faults.to_string()).unwrap_or_default()
}

#[track_caller]
fn refused(change: (&str, &str, &str), start: &str) {
    let faults = faults(&edited(&[change]));
    assert!(faults.starts_with(start) && faults.lines().count() == 1, "{faults}");
}

#[test]
fn our_pack_is_a_full_set_and_every_item_and_plan_is_unique() {
    let content = json!(scene(1).game.content());
    let count = |deck: &str, test: &dyn Fn(&Value) -> bool| {
        let cards = content[deck].as_object().unwrap().values().filter(|card| test(&card["face"]));
        cards.map(|card| card["text"].as_str()).collect::<HashSet<_>>().len()
    };
    assert_eq!(
        ["module", "item", "plan"].map(|sort| count("cards", &|face| face["is"] == sort)),
        [16, 12, 6]
    );
    assert_eq!(count("cards", &|face| face["is"] != "module"), 18);
    assert_eq!(
        [false, true]
            .map(|critical| count("events", &|face| face["local"] == false && face["critical"] == critical)),
        [24, 6]
    );
    assert_eq!((count("events", &|face| face["health"] == true), count("characters", &|_| true)), (6, 9));
}

#[test]
fn an_unknown_effect_is_refused_with_its_row() {
    refused(
        ("items", "rover", "effect=fery"),
        "items, row 12, column effect: \"fery\" is unknown: did you mean ferry?",
    );
    refused(
        ("plans", "rationing", "effect=teleport"),
        "plans, row 3, column effect: \"teleport\" is unknown",
    );
    refused(
        ("events", "stale-air", "effect_2=flood"),
        "events, row 3, column effect_2: \"flood\" is unknown",
    );
    refused(("health", "parasite", "effect=drain"), "health, row 7, column effect: \"drain\" is unknown");
    refused(("characters", "medic", "effect=heal"), "characters, row 2, column effect: \"heal\" is unknown");
}

#[test]
fn a_cell_that_makes_no_sense_is_refused_with_its_place() {
    refused(("items", "first-aid-kit", "amount=2"), "items, row 2, column amount: this row makes no use");
    refused(("modules", "algae-vats", "cost=2_blue"), "modules, row 2, column cost: \"2\" is unknown");
    refused(
        ("modules", "algae-vats", "oxygen=presure"),
        "modules, row 2, column oxygen: \"presure\" is neither",
    );
    refused(("modules", "algae-vats", "oxygen="), "modules, row 2, column oxygen: a Module changes");
    refused(("items", "rover", "id=medic"), "characters, row 2, column id: another card has the id medic");
    refused(("items", "rover", "id=water"), "items, row 12, column id: water names a resource");
    refused(("events", "airlock-jam", "target=any"), "events, row 2, column target: \"any\" is unknown");
    refused(
        ("characters", "medic", "effect=cancel"),
        "characters, row 2, column effect: an ability is an action",
    );
    refused(
        ("characters", "medic", "effect=actions amount=1"),
        "characters, row 2, column uses: an ability that",
    );
    refused(
        ("modules", "algae-vats", "copies=19"),
        "modules: there are 49 Module cards, and 48 is the limit",
    );
    refused(
        ("events", "salt-corrosion", "copies=0"),
        "planets, row 3, column number: the Event Deck needs 4",
    );
}

#[test]
fn a_missing_or_doubled_planet_is_refused() {
    let doubled = faults(&edited(&[("planets", "2", "number=1")]));
    assert_eq!(doubled, "planets, row 3, column number: planet 1 has a row already");
    let mut without = edited(&[]);
    without.0.get_mut("planets").unwrap().remove(2);
    assert_eq!(faults(&without), "planets: there is no row for planet 2");
}

#[test]
fn a_planet_that_lacks_a_resource_for_good_is_refused_with_its_row() {
    let dry = ["water-recycler", "ice-drill", "hydrogen-burner"]
        .map(|id| ("modules", id, "water=humidity oxygen=1"));
    let faults = faults(&edited(&dry));
    let desert = "planets, row 4, column name: no set of modules makes Ember self-sustaining at the easy difficulty: \
                  water production cannot rise above";
    assert!(faults.starts_with(desert) && faults.lines().count() == 1, "{faults}");
}

/// A pack whose only modules are these, with every planet at -1 throughout.
fn with_modules(rows: &[&str]) -> Pack {
    let mut pack = steady_pack::<Exoplanet>();
    pack.0.get_mut("planets").unwrap()[1..].iter_mut().for_each(|row| row[6..10].fill("-1".into()));
    pack.0.get_mut("difficulties").unwrap()[1..].iter_mut().for_each(|row| row[1..5].fill("0".into()));
    let modules = pack.0.get_mut("modules").unwrap();
    modules.truncate(1);
    modules.extend(rows.iter().map(|row| row.split(',').map(String::from).collect()));
    pack
}

#[test]
fn modules_that_only_trade_one_lack_for_another_sustain_no_planet() {
    let trading = |gain| [format!("a,A,red,,{gain},-2,1,1,9"), "b,B,red,,-2,2,,,9".into()];
    let faults_with = |gain| faults(&with_modules(&trading(gain).each_ref().map(String::as_str)));
    assert_eq!(faults_with(2).lines().filter(|line| line.contains("no order of deploying")).count(), 6);
    assert_eq!(faults_with(4), "", "a, b, a, b, b leaves 1, 1, 1, 1");
}

#[test]
fn a_set_of_modules_counts_only_if_it_can_be_paid_for_and_stays_on_the_tracks() {
    assert!(faults(&with_modules(&["a,A,red,,5,1,1,1,2"])).contains("no order of deploying"));
    let mut dear = with_modules(&["a,A,red,blue blue blue blue,1,1,1,1,2"]);
    assert_eq!(faults(&dear), "");
    dear.0.get_mut("plans").unwrap().truncate(1);
    assert!(faults(&dear).contains("oxygen production cannot rise above -1"));
}

#[test]
fn a_planet_that_is_won_on_landing_is_refused() {
    let rich = ("planets", "1", "oxygen=0 water=0 food=0 energy=0");
    refused(rich, "planets, row 2, column name: Haven is self-sustaining before any module is deployed");
}

#[test]
fn any_pack_that_is_accepted_plays_soundly_to_an_end() {
    let words =
        "0 1 2 3 4 5 9 20 -5 any all hub red radiation draw actions supply repair relay forecast loss"
            .split(' ');
    let words: Vec<_> = words.chain([""]).collect();
    let mut dice = Dice::seeded(1);
    let mut pack = edited(&[]);
    let mut accepted = 0;
    for _ in 0..500 {
        let mut next = pack.clone();
        let rows = next.0.values_mut().nth(dice.below(9)).unwrap();
        let row = 1 + dice.below(rows.len() - 1);
        let column = 1 + dice.below(rows[0].len() - 2);
        rows[row][column] = words[dice.below(words.len())].into();
        let players = 1 + dice.below(4);
        let Ok(game) = build(&next, players, &format!("planet={}", 1 + dice.below(6))) else { continue };
        for bot in [Bot::Random, Bot::Novice] {
            let bots = vec![bot; players];
            let mut state = game.start(&mut dice, &mut Silent);
            Playout::new(&game, &bots).finish(&mut state, &mut dice.fork(), &mut dice);
            game.audit(&state).unwrap();
            game.view(&state, None);
        }
        pack = next;
        accepted += 1;
    }
    assert!(accepted > 80, "only {accepted} changes were accepted");
}
