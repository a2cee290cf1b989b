//! New cards, of kinds that popular card games have. Each test names a game that has the kind.

use serde_json::json;
use tablenaut_core::Dice;
use tablenaut_laws::steady_pack;
use tablenaut_laws::with_row;

use super::BASE;
use super::scene::{Arrange, Scene, build, plain};
use crate::rules::Astronauts;

/// Three players, and the card `new` in the deck.
fn with_card(table: &str, effect: &str) -> Scene {
    let cells = [("id", "new"), ("name", "New"), ("effect", effect), ("copies", "2")];
    let mut pack = with_row(plain(steady_pack::<Astronauts>()), table, &cells);
    if table == "blueprints" {
        pack = with_row(
            pack,
            "recipes",
            &[("blueprint", "new"), ("slot", "1"), ("supply", "bricks"), ("quantity", "1")],
        );
        pack = with_row(pack, "rewards", &[("blueprint", "new")]);
    }
    Scene::of(build(&pack, 3, "").unwrap())
}

fn action(effect: &str) -> Scene {
    with_card("actions", effect).has(0, "new")
}

/// Dominion's Village.
#[test]
fn a_card_that_gives_more_actions() {
    let table = action("Draw a card. You may play 2 more actions.")
        .has(0, "reinforce reinforce reinforce")
        .luck("wires");
    let spent = table.play_on("play new, play reinforce, draw, play reinforce, draw");
    spent.cannot("play reinforce", "only 3 action cards a turn");
}

/// Catan's Monopoly.
#[test]
fn a_theft_from_every_rival_but_those_behind_a_wall() {
    let table = action("Steal a supply from each rival.").has(1, "wires bricks").has(2, "energy");
    let asked = table.play_on("play new");
    assert_eq!(asked.offered(), ["steal bricks 1", "steal wires 1"]);
    assert_eq!(asked.play_on("steal wires 1").supplies(0), "wires energy");
    assert_eq!(table.built(1, "defensive-wall").play_on("play new").supplies(0), "energy");
}

/// Dominion's Cellar.
#[test]
fn cards_are_swapped_one_for_one() {
    let table = action("Discard 2 cards, then draw 1 for each.").luck("wires bricks");
    assert_eq!(table.has(0, "refresh").play_on("play new").supplies(0), "wires");
    let swapped =
        table.has(0, "refresh demolish recycle").play_on("play new, discard demolish, discard refresh");
    assert_eq!((swapped.hand(0), swapped.supplies(0)), ("recycle".into(), "bricks wires".into()));
}

/// Wingspan's brown birds.
#[test]
fn an_engine_that_pays_for_each_later_building() {
    let table = with_card("blueprints", "When you build, take a card from the draft.")
        .draft("wires refresh demolish recycle prospect exchange");
    assert_eq!(table.has(0, "new bricks").play_on("build new").view(0)["stage"]["is"], "free");
    let built = table
        .built(0, "new")
        .has(0, "space-base")
        .has(0, BASE)
        .luck("populate populate")
        .play_on("build space-base, top wires");
    assert_eq!(built.view(1)["stage"]["card"], "new");
    assert_eq!(built.play_on("take refresh").view(0)["left"]["takes"], 1);
    table.built(0, "new").cannot("use new", "works by itself");
}

/// 7 Wonders' Vineyard.
#[test]
fn a_payout_that_counts_what_you_have_built() {
    let table = action("Draw 1 card for each construction you have.");
    assert_eq!(table.action(0, "play new")["caveat"], "This will do nothing. New finds nothing to count.");
    assert_eq!(
        table.built(0, "wind-turbine build-bot").luck("wires wires").play_on("play new").supplies(0),
        "wires wires"
    );
}

#[test]
fn a_rival_who_must_discard_shows_nothing_else_and_a_bot_answers() {
    let table = action("Each rival discards a card, then draw one for each.")
        .has(1, "solar-panel refresh")
        .has(2, "demolish");
    let asked = table.luck("wires wires").play_on("play new");
    assert_eq!((asked.must(), &asked.view(0)["players"][1]["known"]), (vec![1], &json!([])));
    assert!(!asked.view(0).to_string().contains("solar-panel"));
    asked.refuses(0, "end", "A rival must answer your card first.");
    let done = asked.play(1, &asked.novice(1, &mut Dice::seeded(1)).unwrap());
    assert_eq!((done.must(), done.supplies(0), done.hand(2)), (vec![0], "wires wires".into(), String::new()));
}
