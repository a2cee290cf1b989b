//! Reports, comparisons and tuning, on packs whose truth is known.

use std::num::NonZeroUsize;

use serde_json::json;
use std::slice::from_ref;
use tablenaut_bots::Bot;
use tablenaut_catalog::{GAMES, Setup, default_pack};
use tablenaut_core::{Pack, setting};
use tablenaut_lab::{Progress, Report, Sim, Tune, Verdict, page, with_number};

fn sim(game: &str, players: usize, options: &str, games: u64) -> Sim {
    let setup = Setup { game: game.into(), players, options: setting(options), ..Setup::default() };
    Sim { games: games.try_into().unwrap(), seed: 1, ..Sim::new(setup) }
}

fn with_rows(mut sim: Sim, rows: &[(&str, &str)]) -> Sim {
    let mut pack: Pack = default_pack(&sim.setup.game).unwrap();
    for (table, row) in rows {
        pack.0.get_mut(*table).unwrap().push(row.split(',').map(String::from).collect());
    }
    sim.setup.pack = Some(pack);
    sim
}

fn report(sim: &Sim) -> Report {
    sim.report(&Progress::default()).unwrap()
}

fn findings_on(report: &Report, card: &str) -> Vec<&'static str> {
    report.findings.iter().filter(|it| it.card.as_deref() == Some(card)).map(|it| it.kind).collect()
}

#[test]
fn an_overpowered_card_and_a_useless_one_are_found() {
    let planted = [
        ("events", "jackpot,<b>Jackpot</b>,Score 99 VP for each Colony you have.,1,ours"),
        // No card has this trait, so there is never such a Colony to take.
        ("traits", "Pirates,control,0,,ours"),
        ("events", "mutiny,=Mutiny,Take over a rival's Pirates Colony.,1,ours"),
    ];
    let report = report(&with_rows(sim("colonizers", 2, "colonies=4 trading=off", 1500), &planted));
    assert_eq!(findings_on(&report, "jackpot"), ["strong"]);
    assert!(findings_on(&report, "mutiny").contains(&"unused"));
    assert_eq!(
        report.findings.iter().find(|it| it.kind == "strong").unwrap().card.as_deref(),
        Some("jackpot")
    );

    let page = page::of_reports(from_ref(&report));
    let table = String::from_utf8(Report::to_csv(from_ref(&report))).unwrap();
    assert!(page.contains("&lt;b&gt;Jackpot&lt;/b&gt; is strong") && !page.contains("<b>Jackpot"));
    assert!(
        page.contains("<svg") && ["<script", "src=", "href=", "url("].iter().all(|it| !page.contains(it))
    );
    let effect = report.cards.iter().find(|card| card.id == "jackpot").unwrap().effect.unwrap();
    assert!(table.contains(&format!(
        "\neffect,jackpot,{},{},{},{}\n",
        effect.value, effect.low, effect.high, effect.n
    )));
    assert!(table.contains("'=Mutiny is dead weight"));
}

#[test]
fn thirty_equal_cards_raise_no_alarm_although_winners_draw_more() {
    let twins: Vec<_> = (0..30)
        .map(|n| format!("twin-{n},Twin,Draw 2 cards or take 1 card from the draft.,1,ours"))
        .collect();
    let rows: Vec<_> = twins.iter().map(|row| ("actions", row.as_str())).collect();
    let report = report(&with_rows(sim("astronauts", 2, "", 3000), &rows));
    let effects: Vec<_> =
        report.cards.iter().filter(|card| card.name == "Twin").map(|card| card.effect.unwrap()).collect();
    let mean = effects.iter().map(|effect| effect.value).sum::<f64>() / 30.0;
    // One or two of thirty 95% intervals should miss the true effect.
    assert!(effects.iter().filter(|effect| !(effect.low..effect.high).contains(&mean)).count() <= 4);
    assert!((0..30).all(|n| findings_on(&report, &format!("twin-{n}")).is_empty()));
}

#[test]
fn every_game_has_a_whole_report_that_threads_do_not_change() {
    for game in GAMES {
        for players in [game.min_players, 3] {
            let [one, three] = [1, 3].map(|threads| {
                let sim =
                    Sim { threads: NonZeroUsize::new(threads).unwrap(), ..sim(game.id, players, "", 6) };
                let mut report = report(&sim);
                report.seconds = 0.0;
                report
            });
            assert_eq!(json!(one), json!(three), "{}", game.id);
            for topic in ["wins", "length", "scores", "endings", "stalls", "choices", "skill"] {
                assert!(one.topics.iter().any(|it| it.id == topic), "{} lacks {topic}", game.id);
            }
            assert!(
                one.cards.iter().any(|card| card.used.is_some_and(|used| used.value > 0.0)),
                "{}",
                game.id
            );
            assert!(
                !page::of_reports(from_ref(&one)).contains("NaN")
                    && !json!(one.topics).to_string().contains("\"value\":null")
            );
        }
    }
}

#[test]
fn the_figures_agree_with_the_rules() {
    let report = report(&Sim { bots: vec![Bot::Random], ..sim("colonizers", 3, "rounds=2", 40) });
    let figure = |topic: &str, n: usize| {
        report.topics.iter().find(|it| it.id == topic).unwrap().figures[n].estimate.value
    };
    // Two rounds of three turns leave no time for ten Colonies.
    assert_eq!([figure("length", 0), figure("stalls", 0), figure("endings", 0)], [6.0, 1.0, 1.0]);
    assert!(report.findings.iter().any(|finding| finding.kind == "stalls"));
}

#[test]
fn a_comparison_tells_a_real_change_from_luck() {
    let before = sim("colonizers", 2, "colonies=2 trading=off", 200);
    let real = |after: &Sim| -> Vec<String> {
        let differences = before.compare(after, &Progress::default()).unwrap().differences;
        differences.into_iter().filter(|it| it.real).map(|it| it.name).collect()
    };
    assert_eq!(real(&Sim { seed: 2, ..before.clone() }), [""; 0]);
    let longer = real(&sim("colonizers", 2, "colonies=4 trading=off", 200));
    assert!(longer.contains(&"Turns".into()) && !longer.contains(&"Seat 0".into()), "{longer:?}");
}

#[test]
fn a_change_of_one_card_is_measured_on_paired_games() {
    let before = sim("astronauts", 2, "", 1_000);
    let pack = with_number(default_pack("astronauts").unwrap(), "actions/exchange/effect.2", 4).unwrap();
    let after = Sim { setup: Setup { pack: Some(pack), ..before.setup.clone() }, ..before.clone() };
    let width = |after: &Sim| {
        let differences = before.compare(after, &Progress::default()).unwrap().differences;
        let change = differences.iter().find(|it| it.name == "Seat 0").unwrap().change;
        change.high - change.low
    };
    // Two independent shares of about a half in 1,000 games differ by 1.96 √(2 × 0.25 / 1,000) = 4.4 points either way.
    let independent = width(&Sim { seed: 2, ..after.clone() });
    assert!((0.07..0.11).contains(&independent), "{independent}");
    assert!(width(&after) < 0.8 * 0.088, "{}", width(&after));
    assert!((0.001..0.01).contains(&width(&before)), "equal games leave a little doubt: {}", width(&before));
}

#[test]
fn tuning_finds_the_number_that_meets_a_goal_and_changes_no_other() {
    // ASTRA's fixed points do nothing to play, so the share of wins falls steadily with them.
    let sim = sim("moon", 1, "adventure=2 astra=1", 60);
    let dial = "points/2/astra.fixed/value=0..300".parse().unwrap();
    let tune = Tune {
        sims: vec![sim.clone()],
        dials: vec![dial],
        goals: vec!["wins=50%".parse().unwrap()],
        trials: 14,
    };
    let tuned = tune.run(&Progress::default()).unwrap();
    assert!(tuned.before[0].estimate.low > 0.6 && tuned.after[0].estimate.n == 16 * 60, "{tuned:?}");

    let own = default_pack("moon").unwrap();
    let changed: Vec<_> =
        tuned.pack.0["points"].iter().zip(&own.0["points"]).filter(|(new, old)| new != old).collect();
    assert_eq!(
        (changed.len(), &changed[0].0[1], &changed[0].0[3]),
        (1, &"astra.fixed".into(), &"ours".into())
    );
    let again = Sim {
        setup: Setup { pack: Some(tuned.pack), ..sim.setup },
        seed: 99,
        games: 300.try_into().unwrap(),
        ..sim
    };
    assert!((105..=195).contains(&again.run(&Progress::default()).unwrap().wins[0]));
}

#[test]
fn a_lucky_baseline_neither_ends_a_search_nor_is_confirmed() {
    let mut lucky = 0;
    for seed in (0..120).step_by(4) {
        let sim = Sim { seed, ..sim("astronauts", 2, "", 40) };
        let wins = sim.run(&Progress::default()).unwrap().wins;
        if wins[0] != wins[1] {
            continue;
        }
        lucky += 1;
        // These games meet both goals, which no interval can.
        let tune = Tune {
            sims: vec![sim],
            dials: vec!["numbers/starting-hand/value=5..7".parse().unwrap()],
            goals: vec!["wins<=50%".parse().unwrap(), "wins>=50%".parse().unwrap()],
            trials: 5,
        };
        let tuned = tune.run(&Progress::default()).unwrap();
        assert!(!tuned.met && tuned.trials == 3, "{tuned:?}");
    }
    assert!(lucky > 0);
}

#[test]
fn a_search_leaves_numbers_that_only_just_seem_to_keep_to_a_bound() {
    let sim = sim("moon", 1, "adventure=2 astra=4", 20);
    let wins = sim.run(&Progress::default()).unwrap().wins[0];
    assert!((1..19).contains(&wins));
    // The baseline's own games meet this goal. With fewer points for ASTRA, any games do.
    let goal = format!("wins>={}%", 100 * wins / 20).parse().unwrap();
    let dial = "points/2/astra.fixed/value=-100..100".parse().unwrap();
    let tuned = Tune { sims: vec![sim], dials: vec![dial], goals: vec![goal], trials: 3 }
        .run(&Progress::default())
        .unwrap();
    assert!(tuned.dials[0].after < tuned.dials[0].before && tuned.verdict == Verdict::Met, "{tuned:?}");
}

#[test]
fn a_report_names_its_pack_and_the_rows_that_are_new() {
    let own = sim("astronauts", 2, "", 2);
    assert_eq!(report(&own).pack.to_string(), "the built-in one");
    let changed =
        with_rows(own, &[("actions", "twin,Twin,Draw 2 cards or take 1 card from the draft.,1,ours")]);
    let report = report(&Sim { pack_file: Some("cards.xlsx".into()), ..changed });
    for text in
        [page::of_reports(from_ref(&report)), String::from_utf8(Report::to_csv(from_ref(&report))).unwrap()]
    {
        assert!(text.contains("cards.xlsx, with changes to actions"));
    }
    assert!(
        page::of_reports(from_ref(&report)).contains("<b>Twin</b> (actions) is new: effect “Draw 2 cards")
    );
    assert_eq!(json!(report.pack.changes[0].added[0][0]), "twin");
}

#[test]
fn a_health_issue_that_does_much_harm_is_harsh_and_never_weak() {
    let planted = [("health", "plague,Plague,,At the start of your turn lose 3 of every supply.,6,ours")];
    let report = report(&with_rows(sim("exoplanet", 1, "difficulty=easy", 3000), &planted));
    assert_eq!(findings_on(&report, "plague"), ["harsh"]);
    for card in report.cards.iter().filter(|card| ["Health Issue", "Critical Event"].contains(&card.kind)) {
        assert!(!findings_on(&report, &card.id).contains(&"weak"), "{}", card.id);
    }
}

#[test]
fn a_turn_with_only_trades_and_discards_on_offer_has_no_choice() {
    // Without Events, nothing but a Mission can be played. That takes five cards, and no hand gets so many.
    let mut pack = default_pack("colonizers").unwrap();
    pack.0.get_mut("events").unwrap().truncate(1);
    for row in pack.0.get_mut("numbers").unwrap() {
        if ["starting-hand", "hand-limit"].contains(&&*row[0]) {
            row[1] = "1".into();
        }
    }
    let mut sim = sim("colonizers", 2, "rounds=3", 10);
    sim.setup.pack = Some(pack);
    let report = report(&sim);
    let mut figures = report.topics.iter().flat_map(|topic| &topic.figures);
    assert_eq!(figures.find(|it| it.name == "Turns without a choice").unwrap().estimate.value, 1.0);
}

#[test]
fn a_stopped_run_keeps_what_it_has() {
    let endless = sim("astronauts", 2, "", u64::MAX / 4);
    let progress = Progress::default();
    let stopped = std::thread::scope(|scope| {
        let run = scope.spawn(|| endless.report(&progress).unwrap());
        while progress.games().0 < 50 {
            std::thread::yield_now();
        }
        progress.stop();
        run.join().unwrap()
    });
    let same = report(&sim("astronauts", 2, "", stopped.games));
    assert!(stopped.interrupted && stopped.games >= 50 && json!(stopped.cards) == json!(same.cards));

    let arena = Sim { bots: vec![Bot::Random, Bot::Novice], ..endless }.arena(None, &progress).unwrap();
    assert_eq!((arena.interrupted, arena.games, arena.bots[0].games), (true, 2, 2));
}
