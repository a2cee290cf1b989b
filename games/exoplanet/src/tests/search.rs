//! The searching bots as team-mates.

use tablenaut_core::Dice;

use super::scene::{Arranging, Scene, scene};

fn chooses(scene: &Scene, seat: u8) -> Option<String> {
    scene.answer("skilled:10".parse().unwrap(), seat, &mut Dice::seeded(0))
}

#[test]
fn it_plays_a_plan_in_a_team_mates_turn_when_that_helps_and_keeps_it_otherwise() {
    let broken = scene(2).character(1, "pilot").built("isotope-cell algae-vats").token(2, "emergency");
    let helps = chooses(&broken.hand(1, "damage-control"), 1).unwrap_or_default();
    assert!(helps.starts_with("use damage-control"), "{helps}");
    assert_eq!(chooses(&scene(2).stocked([20; 4]).hand(1, "supply-drop"), 1), None);
}

#[test]
fn it_wins_as_soon_as_it_can() {
    let nearly =
        super::scene::producing([0, 0, 0, -1]).hand(0, "isotope-cell isotope-cell solar-array wind-turbine");
    let choice = chooses(&nearly, 0).unwrap();
    assert!(choice.starts_with("deploy"), "{choice}");
}
