use serde_json::{Value, json};

use crate::run::tablenaut;

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn each_bot_plays_each_seat_and_the_better_one_is_rated_higher() {
    let arena = tablenaut("arena astronauts --bots random,novice --games 39 --seed 1").json();
    assert_eq!(each(&arena["tables"], "bots"), json!([["random", "novice"], ["novice", "random"]]));
    assert_eq!((&arena["games"], each(&arena["bots"], "games")), (&json!(40), json!([40, 40])));
    let end = |bot: usize, end: usize| arena["bots"][bot]["rating_interval"][end].as_f64().unwrap();
    assert!(end(0, 1) < 1500.0 && 1500.0 < end(1, 0));
    assert!((end(0, 0) + end(1, 1) - 3000.0).abs() < 1e-6);
}

#[test]
fn in_a_cooperative_game_each_bot_is_a_whole_team() {
    let arena = tablenaut("arena exoplanet --bots random,novice --games 20 --seed 1").json();
    assert_eq!(each(&arena["tables"], "bots"), json!([["random", "random"], ["novice", "novice"]]));
    assert_eq!(each(&arena["bots"], "games"), json!([10, 10]));
}

#[test]
fn the_readable_form_puts_the_best_first() {
    let text = tablenaut("arena astronauts --bots random,novice --games 20 --seed 1").text();
    assert!(text.find("novice").unwrap() < text.find("random").unwrap() && text.contains("rating"), "{text}");
}

#[test]
fn a_search_that_counts_decisions_repeats_on_any_number_of_threads() {
    let run = |threads| {
        let words = format!("sim astronauts --bots skilled:2,novice --games 6 --seed 3 --threads {threads}");
        let summary = tablenaut(&words).json();
        (summary["moves"].clone(), summary["wins"].clone(), summary["bots"].clone())
    };
    assert_eq!(run(1), run(3));
}

#[test]
fn bad_entrants_are_refused() {
    for bots in ["novice", "novice,novice"] {
        tablenaut(&format!("arena moon --bots {bots}")).refuses("two or more different bots");
    }
    tablenaut("arena moon --bots novice,expert:0").refuses("after the colon");
    tablenaut("arena astrojam --players 0").refuses("2 to 4 players");
}

#[test]
fn a_sequential_test_stops_early_and_alike_on_any_number_of_threads() {
    let run = |bots: &str, threads| {
        let words = format!("arena astronauts --bots {bots} --sprt 50,55 --seed 1 --threads {threads}");
        let arena = tablenaut(&words).json();
        assert_eq!(arena["games"], 2 * arena["sprt"]["deals"].as_u64().unwrap());
        assert!(arena["games"].as_u64().unwrap() < 200);
        assert!(
            (arena["sprt"]["score"].as_f64().unwrap() - arena["bots"][0]["win_rate"].as_f64().unwrap()).abs()
                < 0.02
        );
        arena["sprt"].clone()
    };
    let better = run("novice,random", 1);
    assert_eq!(better["accepted"], "higher");
    assert_eq!(better, run("novice,random", 3));
    assert_eq!(run("random,novice", 2)["accepted"], "lower");
}

#[test]
fn a_sequential_test_says_when_its_games_run_out_and_refuses_what_it_cannot_test() {
    let text = tablenaut("arena exoplanet --bots novice,random --sprt 50,51 --games 20 --seed 1").text();
    assert!(text.contains("in 10 deals") && text.contains("more --games"), "{text}");
    tablenaut("arena astronauts --sprt 50,55").refuses("between two bots");
    for bounds in ["55,50", "50", "0,100", "0.5,0.6", "NaN,50"] {
        let output = tablenaut(&format!("arena astronauts --bots novice,random --sprt {bounds}")).output();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains("the lower first")
        );
    }
}

#[test]
fn a_sequential_test_says_when_a_score_lies_outside_both_of_its_figures_or_between_them() {
    let verdict = |bots, more| tablenaut(&format!("arena astronauts --bots {bots} --seed 1 {more}")).text();
    assert!(verdict("random,novice", "--sprt 50,60").contains("less than 60.0%, and even 50.0%"));
    assert!(verdict("novice,random", "--sprt 50,60").contains("more than 50.0%, and even 60.0%"));
    // With more budget than they can spend, these play alike, and so score a half in every deal.
    assert!(verdict("skilled:900,skilled:901", "--sprt 30,70 --games 32").contains("neither fits"));
}
