//! What the lab finds in our own packs, and how much pairing narrows a comparison.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::cmd;

use super::heading;
use super::measure::Bench;

/// Flags of `tablenaut report`.
const REPORTS: [&str; 5] = ["colonizers", "moon", "astronauts", "astrojam", "exoplanet --players 2"];

/// A change to one card: its game and table, what it does, and a part of its row before and after.
const EDITS: [[&str; 5]; 4] = [
    ["astronauts", "actions", "Exchange draws 4, not 3", "supplies: draw 3", "supplies: draw 4"],
    ["astronauts", "actions", "A fourth Sabotage", "supplies of a rival.,3", "supplies of a rival.,4"],
    ["colonizers", "extractors", "A second Mining Platforms with Robots", "Robots,1", "Robots,2"],
    ["exoplanet", "modules", "Algae Vats make 2 oxygen, not 1", "green blue blue,1", "green blue blue,2"],
];
/// The first figure of each is compared.
const TOPICS: [&str; 3] = ["wins", "length", "scores"];
/// The width of one run's interval is itself uncertain by about a tenth.
const SEEDS: u32 = 5;

#[derive(Deserialize)]
struct Report {
    name: String,
    findings: Vec<Finding>,
}

#[derive(Deserialize)]
struct Finding {
    kind: String,
    text: String,
}

pub(super) fn findings(bench: &Bench) -> Result<()> {
    heading("Findings in our own packs", &["Game", "`kind`", "Finding"]);
    for args in REPORTS {
        let (Report { name, findings }, _) = bench.run(&format!("report {args} --seed 1"))?;
        if findings.is_empty() {
            println!("| {name} | | None |");
        }
        findings.iter().for_each(|Finding { kind, text }| println!("| {name} | `{kind}` | {text} |"));
    }
    Ok(())
}

#[derive(Deserialize)]
struct Comparison {
    differences: Vec<Difference>,
}

#[derive(Deserialize)]
struct Difference {
    topic: String,
    before: Interval,
    after: Interval,
    change: Interval,
}

#[derive(Deserialize)]
struct Interval {
    low: f64,
    high: f64,
}

impl Difference {
    /// The width of the change's interval, as a part of what independent runs would give.
    fn narrowing(&self) -> f64 {
        let width = |interval: &Interval| interval.high - interval.low;
        width(&self.change) / width(&self.before).hypot(width(&self.after))
    }
}

pub(super) fn paired(Bench { project, binary, .. }: &Bench) -> Result<()> {
    heading("Paired comparisons", &["Game", "Change", "Wins", "Turns", "Mean score"]);
    let sh = &project.sh;
    for [game, table, change, before, after] in EDITS {
        let folder = sh.create_temp_dir()?;
        let pack = folder.path().join("pack");
        cmd!(sh, "{binary} pack export {game} {pack}").quiet().ignore_stdout().run()?;
        let file = pack.join(format!("{table}.csv"));
        let rows = sh.read_file(&file)?;
        ensure!(rows.contains(before), "the table {table} of {game} has no row with {before:?}");
        sh.write_file(&file, rows.replacen(before, after, 1))?;

        let mut means = [0.0; TOPICS.len()];
        for seed in (1..=SEEDS).map(|seed| seed.to_string()) {
            let compare = cmd!(sh, "{binary} compare {game} --with {pack} --players 2 --seed {seed} --json");
            let Comparison { differences } = serde_json::from_str(&compare.read()?)?;
            for (mean, topic) in means.iter_mut().zip(TOPICS) {
                let figure = differences.iter().find(|it| it.topic == topic).context("a topic is missing")?;
                *mean += figure.narrowing() / f64::from(SEEDS);
            }
        }
        let cells = means.map(|mean| format!("{:.0}%", 100.0 * mean));
        println!("| `{game}` | {change} | {} |", cells.join(" | "));
    }
    Ok(())
}
