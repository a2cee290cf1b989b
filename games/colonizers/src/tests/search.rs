//! How the searching bots deal with people.

use tablenaut_bots::{Bot, Playout};
use tablenaut_core::{Dice, Game, Seat, Silent};

use super::scene::{Arrange, Scene, scene, scene_with};
use super::{BEST, METALS, WORST};

/// What it chooses, whatever its luck.
fn chooses(table: &Scene, seat: u8) -> String {
    let bot = "skilled:10".parse().unwrap();
    let choices = [0, 1, 2, 3].map(|seed| table.choice(bot, seat, &mut Dice::seeded(seed)));
    assert!(choices.iter().all(|choice| *choice == choices[0]), "{choices:?}");
    choices[0].clone()
}

#[test]
fn it_is_not_fleeced() {
    let table = scene(2).hand(0, "gravity-well-30 solar-sails deep-space-29").colony(1, METALS);
    let table = table.hand(1, BEST).hand(1, "ram-scoop deep-space-9 inheritance");
    let junk = "offer 1, give gravity-well-30, give solar-sails, give deep-space-29";
    for want in ["stack metals-comets", "exotics-hostile"] {
        assert_eq!(chooses(&table.play(0, &format!("{junk}, ask {want}, send")), 1), "decline", "{want}");
    }
}

#[test]
fn it_pays_junk_for_the_card_that_completes_its_mission() {
    let equipment = BEST.split_once(' ').unwrap().1;
    let table = scene(2)
        .hand(0, "exotics-hostile")
        .hand(1, equipment)
        .hand(1, "ram-scoop deep-space-9 gravity-well-30");
    assert_eq!(
        chooses(&table.play(0, "offer 1, give exotics-hostile, ask gravity-well-30, send"), 1),
        "accept"
    );
}

/// Twelve cards could be handed over in 479 million orders.
#[test]
fn it_answers_an_offer_for_its_whole_hand() {
    let table = scene(2).hand(0, "gravity-well-30").hand(1, &format!("{BEST} {METALS} {WORST}"));
    let table = table.hand(1, "ram-scoop deep-space-9 inheritance");
    let terms = format!("offer 1, give gravity-well-30, {}send", "ask any card, ".repeat(12));
    assert_eq!(chooses(&table.play(0, &terms), 1), "decline");
}

#[test]
fn it_spends_no_backup_plans_on_an_event_that_does_nothing() {
    let table = scene(2).hand(0, "lost-colony").hand(1, "backup-plans").filler(1, 10);
    assert_eq!(chooses(&table.play(0, "play lost-colony"), 1), "pass");
}

#[test]
fn it_turns_on_whoever_leads() {
    for (leader, laggard) in [(1, 2), (2, 1)] {
        let mut table = scene_with(3, "trading=off colonies=5").hand(0, "lost-colony");
        table = table.colony(0, WORST).colony(leader, METALS).colony(laggard, BEST);
        table.state.points[0].settlements = 60;
        table.state.points[usize::from(leader)].settlements = 65;
        assert_eq!(chooses(&table, 0), "play lost-colony metals-comets");
    }
}

/// Colonies pay in every turn, so the widest margin would come from never settling the tenth.
#[test]
fn it_ends_a_game_that_it_has_won() {
    let game = scene(2).game;
    let mut dice = Dice::seeded(3);
    for bot in ["skilled:10", "expert:10"].repeat(3) {
        let mut state = game.start(&mut dice, &mut Silent);
        let bots = [bot.parse().unwrap(), Bot::Random];
        Playout::new(&*game, &bots).finish(&mut state, &mut dice.fork(), &mut dice);
        let outcome = game.outcome(&state).unwrap();
        assert!(outcome.winners.has(Seat(0)) && !outcome.unfinished, "{bot}");
    }
}
