//! The searching bots, in every game.

use serde_json::json;
use tablenaut_bots::{
    Agent, Bot, Budget, Checkpoint, Net, Playout, Situation, Training, TrainingSetup, Work, advise, sections,
};
use tablenaut_catalog::{Entry, GAMES, Visitor, visit};
use tablenaut_core::{Dice, Game, Seat, Silent};
use tablenaut_packs::{FromPack, Terms};

use crate::changed_packs::changed;

/// Enough for a race.
const EFFORT: &str = "expert:6";
const EVERY: usize = 23;

fn for_each(check: impl Visitor<Output = ()> + Copy) {
    GAMES.iter().for_each(|game| visit(game.id, check).unwrap());
}

fn build<G: Entry>(players: usize, options: &str) -> G {
    G::from_pack(&G::default_pack(), &Terms::of::<G>(players, options)).unwrap()
}

/// The first table of each lesson uses its net, which is checked against its features as it runs.
#[test]
fn a_search_plays_legal_moves_and_chooses_alike_in_every_world_that_its_seat_cannot_tell_apart() {
    #[derive(Clone, Copy)]
    struct Check;

    impl Visitor for Check {
        type Output = ();

        fn visit<G: Entry>(self) {
            let (quick, thorough): (Bot, Bot) = ("skilled:1".parse().unwrap(), EFFORT.parse().unwrap());
            for (lesson, seed) in G::training_setups().iter().zip(0..) {
                let (players, options) = &lesson.tables[0];
                let game = build::<G>(*players, options);
                let mut dice = Dice::seeded(seed);
                let bots = vec![quick; *players];
                let mut state = game.start(&mut dice, &mut Silent);
                let mut playout = Playout::new(&game, &bots);
                for made in 0.. {
                    let Some((seat, mv)) = playout.next_move(&state, &mut dice) else { break };
                    let legal = game.legal(&state, seat);
                    assert!(legal.contains(&mv), "{}: {mv:?}", lesson.name);
                    if made % EVERY == 0 {
                        let [here, there] = [&state, &game.resample(&state, seat, &mut dice)].map(|world| {
                            let situation = Situation::new(&game, world, seat, &legal, false);
                            thorough.choose(&situation, &mut Dice::seeded(seed))
                        });
                        assert_eq!(here, there, "{}, {}", G::INFO.id, lesson.name);
                    }
                    game.play(&mut state, seat, mv, &mut dice, &mut Silent);
                }
            }
        }
    }
    for_each(Check);
}

#[test]
fn a_search_finishes_games_under_every_option_and_at_a_full_table() {
    #[derive(Clone, Copy)]
    struct Check;

    impl Visitor for Check {
        type Output = ();

        fn visit<G: Entry>(self) {
            let unusual = G::INFO
                .options
                .iter()
                .map(|spec| format!("{}={}", spec.key, json!(spec.choices.last().unwrap().value)));
            let unusual = unusual.collect::<Vec<_>>().join(" ").replace('"', "");
            for (players, options) in [(G::INFO.min_players, unusual.as_str()), (G::INFO.max_players, "")] {
                let game = build::<G>(players, options);
                let mut dice = Dice::seeded(1);
                let bots = vec!["skilled:1".parse().unwrap(); players];
                let mut state = game.start(&mut dice, &mut Silent);
                Playout::new(&game, &bots).finish(&mut state, &mut dice.fork(), &mut dice);
                assert!(
                    game.outcome(&state).is_some() && game.audit(&state).is_ok(),
                    "{} {options}",
                    G::INFO.id
                );
            }
        }
    }
    for_each(Check);
}

/// Playouts are nearly free there, so the budget pays for very many heats, and no heat may cost more than the last.
#[test]
fn a_large_budget_comes_to_an_end_at_the_last_choice_of_a_game() {
    const BUDGET: u64 = 1_000_000;

    #[derive(Clone, Copy)]
    struct Check;

    impl Visitor for Check {
        type Output = ();

        fn visit<G: Entry>(self) {
            let game = build::<G>(2, "");
            let mut dice = Dice::seeded(1);
            let mut state = game.start(&mut dice, &mut Silent);
            let mut playout = Playout::new(&game, &[Bot::Novice; 2]);
            let mut last = None;
            while let Some((seat, mv)) = playout.next_move(&state, &mut dice) {
                if playout.legal().len() > 1 {
                    last = Some((state.clone(), seat, mv));
                }
                game.play(&mut state, seat, mv, &mut dice, &mut Silent);
            }
            let (state, seat, mv) = last.unwrap();
            let legal = game.legal(&state, seat);
            let situation = Situation::new(&game, &state, seat, &legal, false);
            let work = advise(&situation, Some(&[mv]), Budget::Decisions(BUDGET), &mut dice).work;
            assert!(work.decisions - work.last_planning <= BUDGET, "{}", G::INFO.id);
        }
    }
    for_each(Check);
}

/// Returns the most decisions that a bot simulated in one turn, or a coach for one answer.
/// A run of a planner that was begun within the budget is taken off.
fn most_spent<G: Entry>(game: &G, thousands: u64, moves: usize) -> u64 {
    let bot: Bot = format!("expert:{thousands}").parse().unwrap();
    let mut dice = Dice::seeded(1);
    let mut state = game.start(&mut dice, &mut Silent);
    let mut agents = vec![(Agent::default(), 0); game.players()];
    let mut most = 0;
    let counted = |work: Work| work.decisions - work.last_planning;
    for step in 0..moves {
        let Some(seat) = game.due(&state).must.first() else { break };
        let legal = game.legal(&state, seat);
        let situation = Situation::new(game, &state, seat, &legal, false);
        let (agent, made) = &mut agents[seat.index()];
        let mv = agent.choose(bot, &situation, *made, &mut dice).unwrap();
        *made += 1;
        most = most.max(counted(agent.work()));
        if step % 5 == 0 {
            let budget = Budget::Decisions(1000 * thousands);
            most = most.max(counted(advise(&situation, Some(&[mv]), budget, &mut dice).work));
        }
        game.play(&mut state, seat, mv, &mut dice, &mut Silent);
    }
    most
}

/// Hands grow far beyond their limit, and the orders in which to discard multiply.
#[test]
fn a_search_keeps_to_its_allowance_where_every_card_draws_two_more() {
    type G = exoplanet::Exoplanet;
    let mut pack = G::default_pack();
    for table in ["items", "plans"] {
        let (header, rows) = pack.0.get_mut(table).unwrap().split_first_mut().unwrap();
        let [effect, copies] =
            ["effect", "copies"].map(|it| header.iter().position(|name| name == it).unwrap());
        for row in rows {
            row[effect] = format!("{} Draw 2 cards.", row[effect].trim_end_matches(" Draw 1 card."));
            row[copies] = "4".into();
        }
    }
    let game = G::from_pack(&pack, &Terms::of::<G>(4, "")).unwrap();
    for thousands in [1, 10] {
        let most = most_spent(&game, thousands, 200);
        assert!((500 * thousands..=1000 * thousands).contains(&most), "{most}");
    }
}

#[test]
fn a_search_keeps_to_its_allowance_in_every_game_and_with_changed_packs() {
    #[derive(Clone, Copy)]
    struct Check;

    impl Visitor for Check {
        type Output = ();

        fn visit<G: Entry>(self) {
            let changed = (0..3).map(|seed| changed::<G>(&mut Dice::seeded(seed)));
            for pack in changed.chain([G::default_pack()]) {
                let game = G::from_pack(&pack, &Terms::of::<G>(G::INFO.min_players, "")).unwrap();
                let most = most_spent(&game, 1, 100);
                assert!((1..=1000).contains(&most), "{}: {most}", G::INFO.id);
            }
        }
    }
    for_each(Check);
}

#[test]
fn every_stored_net_was_made_for_its_games_features() {
    #[derive(Clone, Copy)]
    struct Check;

    impl Visitor for Check {
        type Output = ();

        fn visit<G: Entry>(self) {
            for setup in G::training_setups() {
                for (players, options) in &setup.tables {
                    let game = build::<G>(*players, options);
                    let state = game.start(&mut Dice::seeded(1), &mut Silent);
                    assert_eq!(game.net(&state).sections(), sections(&game), "{} {options}", G::INFO.id);
                }
            }
        }
    }
    for_each(Check);
}

#[test]
fn equal_bots_with_equal_cards_fill_their_sheets_differently() {
    let game = build::<moon::Moon>(3, "adventure=4");
    let bots = ["skilled:10".parse().unwrap(); 3];
    for seed in 0..3 {
        let mut dice = Dice::seeded(seed);
        let mut state = game.start(&mut dice, &mut Silent);
        let mut playout = Playout::new(&game, &bots);
        let mut moves = [(); 3].map(|()| Vec::new());
        while let Some((seat, mv)) = playout.next_move(&state, &mut dice).filter(|_| game.turn(&state) < 8) {
            moves[seat.index()].push(mv);
            game.play(&mut state, seat, mv, &mut dice, &mut Silent);
        }
        assert!((0..3).all(|seat| moves[seat] != moves[(seat + 1) % 3]), "seed {seed}");
    }
}

#[test]
fn the_tree_search_beats_random_play() {
    let game = build::<moon::Moon>(2, "adventure=2");
    let bots = ["ismcts:2".parse().unwrap(), Bot::Random];
    let mut dice = Dice::seeded(1);
    let mut wins = || {
        let mut state = game.start(&mut dice, &mut Silent);
        Playout::new(&game, &bots).finish(&mut state, &mut dice.fork(), &mut dice);
        game.outcome(&state).unwrap().winners.has(Seat(0))
    };
    assert!((0..10).filter(|_| wins()).count() >= 8);
}

#[test]
fn the_peeker_chooses_by_cards_that_its_seat_cannot_see() {
    let game = build::<astronauts::Astronauts>(2, "");
    let peeker: Bot = "peeker:20".parse().unwrap();
    let mut dice = Dice::seeded(1);
    let mut state = game.start(&mut dice, &mut Silent);
    let mut playout = Playout::new(&game, &[Bot::Novice; 2]);
    let mut has_peeked = false;
    while !has_peeked && let Some((seat, mv)) = playout.next_move(&state, &mut dice) {
        let [here, there] = [&state, &game.resample(&state, seat, &mut dice)].map(|world| {
            peeker.choose(&Situation::new(&game, world, seat, playout.legal(), false), &mut Dice::seeded(1))
        });
        has_peeked = here != there;
        game.play(&mut state, seat, mv, &mut dice, &mut Silent);
    }
    assert!(has_peeked);
}

/// Returns the net, and the run's last checkpoint but one.
fn train(from: &Checkpoint, seed: u64, threads: usize) -> (Net, Option<Checkpoint>) {
    let tables = [build::<colonizers::Colonizers>(2, "")];
    let setup = TrainingSetup {
        name: String::new(),
        warm_up: 128,
        games: 128,
        uses: 1,
        lambda: 0.8,
        tables: Vec::new(),
    };
    let mut training = Training::new(&tables, &setup, from, seed, threads.try_into().unwrap());
    let mut checkpoint = None;
    while !training.is_done() {
        checkpoint = training.checkpoint();
        training.play_generation();
    }
    (training.finish(), checkpoint)
}

#[test]
fn training_repeats_on_any_number_of_threads_and_resumes_from_a_checkpoint() {
    let blank = Checkpoint { net: Net::BLANK.clone(), played: 0 };
    let (net, checkpoint) = train(&blank, 1, 1);
    assert!(net == train(&blank, 1, 3).0 && net != train(&blank, 2, 2).0);
    let checkpoint = Checkpoint::from_bytes(&checkpoint.unwrap().to_bytes()).unwrap();
    assert_eq!(checkpoint.played, 64);
    let (resumed, last) = train(&checkpoint, 1, 2);
    assert_eq!(last.unwrap().played, 64);
    assert!(resumed.to_bytes().starts_with(
        b"tablenaut net 128x32
games: 128
"
    ));
}
