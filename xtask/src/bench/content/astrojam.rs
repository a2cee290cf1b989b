//! AstroJam should be a game of blocking and throwing, on each layout.

use anyhow::Result;
use xshell::cmd;

use super::{BOT, Bench, Report, SEED, heading, least, percent, verdict};

const GAMES: u64 = 500;
/// How far a place may be from its share of the wins.
const FAIR: f64 = 0.03;
/// What a bot that never hinders may win.
const CLEAR_LOSS: f64 = 0.45;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let columns = [
        "Layout",
        "Players",
        "Turns",
        "Conditions met",
        "Tie-breaks",
        "Least played",
        "Wins by place",
        "Targets",
    ];
    heading(&format!("AstroJam: {GAMES} games each"), &columns);
    for layout in ["star", "line", "block"] {
        for players in 2..=4 {
            row(bench, layout, players)?;
        }
    }
    let sh = &bench.project.sh;
    let args = [BOT.into(), GAMES.to_string(), SEED.to_string()];
    let wins =
        cmd!(sh, "cargo run --quiet --release --locked --package astrojam --example hindering -- {args...}");
    let share = wins.quiet().read()?.parse::<f64>()? / GAMES as f64;
    println!(
        "\nA bot that never hinders wins {} against one that does: {}.",
        percent(share),
        bench.verdict(share < CLEAR_LOSS)
    );
    Ok(())
}

fn row(bench: &Bench, layout: &str, players: u8) -> Result<()> {
    let report =
        Report::of(bench, &format!("astrojam --players {players} --option boards={layout}"), BOT, GAMES)?;
    let turns = report.value("length", "Turns")?;
    let conditions = report.value("bonuses", "Condition")?;
    let ties = report.value("scores", "tie-break")?;
    let (plays, rarest) = least(report.figures("plays").map(|it| (&*it.name, it.value)));
    let places: Vec<f64> = report.figures("order").map(|it| it.value).collect();
    let fair = places.iter().sum::<f64>() / f64::from(players);
    let targets = [
        (
            "turns",
            if players == 2 { (12.0..=24.0).contains(&turns) } else { turns >= 5.0 * f64::from(players) },
        ),
        ("Conditions", (0.3..=0.6).contains(&conditions)),
        ("ties", ties <= 0.15),
        ("cards", plays >= 0.06),
        ("places", places.iter().all(|share| (share - fair).abs() <= FAIR)),
    ];
    println!(
        "| `{layout}` | {players} | {turns:.1} | {} | {} | {rarest} | {} | {} |",
        percent(conditions),
        percent(ties),
        places.into_iter().map(percent).collect::<Vec<_>>().join(", "),
        verdict(bench, &targets)
    );
    Ok(())
}
