//! Exoplanet Colony should be an hour in which the base grows, breaks and recovers, differently on each planet.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use super::{AT_TIMES, BOT, Bench, Report, heading, least, percent, verdict};
use crate::bench::planets::{GAME, PLANETS};

/// On each planet, by the size of the crew. A lone character's wins need more games to show.
const GAMES: [u64; 4] = [1800, 900, 600, 600];
const MOST_OF_ONE_CAUSE: f64 = 0.65;
const CHARACTERS_WITHIN: f64 = 0.08;
const NOVICE_GAMES: u64 = 1000;

#[derive(Deserialize)]
struct Record {
    setup: Vec<String>,
    steps: Vec<Step>,
    result: Outcome,
}

#[derive(Deserialize)]
struct Step {
    #[serde(rename = "move", default)]
    text: String,
}

#[derive(Deserialize)]
struct Outcome {
    winners: Vec<u8>,
}

/// Means by name, each over the cases that it rests on.
#[derive(Default)]
struct Means(BTreeMap<String, [f64; 2]>);

impl Means {
    fn add(&mut self, name: &str, value: f64, cases: u64) {
        let [sum, all] = self.0.entry(name.into()).or_default();
        *sum += value * cases as f64;
        *all += cases as f64;
    }

    fn each(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, [sum, all])| (&**name, sum / all))
    }
}

/// The games of one size of crew, on all planets.
#[derive(Default)]
struct Crew {
    turns: f64,
    lost: f64,
    lost_to_the_deck: f64,
    actions: Means,
    cards: Means,
    /// Their wins.
    characters: Means,
}

/// The games on one planet.
#[derive(Default)]
struct Planet {
    wins: Vec<String>,
    /// How many of each a winning base has.
    modules: Means,
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    let mut planets: [Planet; PLANETS] = Default::default();
    let columns = [
        "Crew",
        "Games",
        "Turns",
        "Losses to the Event Deck",
        "Rarest action",
        "Least used card",
        "Characters' wins",
        "Targets",
    ];
    heading("Exoplanet Colony, over all planets", &columns);
    for (players, games) in (1..).zip(GAMES) {
        let mut crew = Crew::default();
        for (number, planet) in (1..).zip(&mut planets) {
            let folder = bench.project.sh.create_temp_dir()?;
            let args = format!(
                "{GAME} --players {players} --option planet={number} --records {}",
                folder.path().display()
            );
            let report = Report::of(bench, &args, BOT, games)?;
            crew.add(&report)?;
            let deck = report.value("defeats", "Event Deck").unwrap_or(0.0);
            planet.wins.push(format!("{} ({})", percent(report.value("wins", "")?), percent(deck)));
            for file in bench.project.sh.read_dir(folder.path())? {
                note(&serde_json::from_slice(&std::fs::read(file)?)?, &report, &mut crew, planet);
            }
        }
        crew.print(bench, players, games * PLANETS as u64);
    }
    heading(
        "Wins by planet, with the Event Deck's part of the losses",
        &["Planet", "Alone", "Two", "Three", "Four", "Most built by winners"],
    );
    for (number, planet) in (1..).zip(&planets) {
        let mut modules: Vec<_> = planet.modules.each().collect();
        modules.sort_by(|a, b| b.1.total_cmp(&a.1));
        let most: Vec<_> = modules.iter().take(4).map(|(name, count)| format!("{name} {count:.1}")).collect();
        println!("| {number} | {} | {} |", planet.wins.join(" | "), most.join(", "));
    }
    let easy = |players| {
        Report::of(
            bench,
            &format!("{GAME} --players {players} --option difficulty=easy"),
            "novice",
            NOVICE_GAMES,
        )?
        .value("wins", "")
    };
    let wins = (1..=GAMES.len()).map(easy).collect::<Result<Vec<_>>>()?;
    let verdict = bench.verdict(wins.iter().all(|&share| share > 0.5));
    println!(
        "\nOne to four novices win {} on `easy`, on planet 1: {verdict}.",
        wins.into_iter().map(percent).collect::<Vec<_>>().join(", ")
    );
    Ok(())
}

fn note(record: &Record, report: &Report, crew: &mut Crew, planet: &mut Planet) {
    let is_won = !record.result.winners.is_empty();
    for card in &report.cards {
        if card.kind == "Character" && record.setup.contains(&card.id) {
            crew.characters.add(&card.name, is_won.into(), 1);
        } else if card.kind == "Module" && is_won {
            let deploys = format!("deploy {} ", card.id);
            planet.modules.add(
                &card.name,
                record.steps.iter().filter(|step| step.text.starts_with(&deploys)).count() as f64,
                1,
            );
        }
    }
}

impl Crew {
    fn add(&mut self, report: &Report) -> Result<()> {
        self.turns += report.value("length", "Turns")? / PLANETS as f64;
        self.lost += 1.0 - report.value("wins", "")?;
        self.lost_to_the_deck += report.value("endings", "Event Deck").unwrap_or(0.0);
        report.figures("actions").for_each(|it| self.actions.add(&it.name, it.value, it.n));
        for (name, used) in report.cards.iter().filter_map(|card| Some((&card.name, card.used.as_ref()?))) {
            self.cards.add(name, used.value, used.n);
        }
        Ok(())
    }

    fn print(&self, bench: &Bench, players: usize, games: u64) {
        let deck = self.lost_to_the_deck / self.lost;
        let (taken, rarest) = least(self.actions.each());
        let (used, least_used) = least(self.cards.each());
        let (lowest, weakest) = least(self.characters.each());
        let (strongest, highest) =
            self.characters.each().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        let targets = [
            ("turns", if players == 4 { (20.0..=32.0).contains(&self.turns) } else { self.turns >= 14.0 }),
            ("causes", deck.max(1.0 - deck) <= MOST_OF_ONE_CAUSE),
            ("actions", taken >= AT_TIMES),
            ("cards", used > 0.0),
            ("characters", highest - lowest <= CHARACTERS_WITHIN),
        ];
        println!(
            "| {players} | {games} | {:.1} | {} | {rarest} | {least_used} | {weakest} to {strongest}, {} | {} |",
            self.turns,
            percent(deck),
            percent(highest),
            verdict(bench, &targets)
        );
    }
}
