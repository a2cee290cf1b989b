//! `cargo xtask bench`. `docs/benchmarks.md` describes the method. Results go to stdout, as Markdown.

mod bots;
mod coach;
mod content;
mod contests;
mod curve;
mod endings;
mod lab;
mod measure;
mod memory;
mod planets;
mod plot;
mod python;
mod report;
mod server;
mod site;
mod speed;
mod strength;

use std::cell::Cell;

use anyhow::{Context, Result, bail, ensure};

use crate::project::Project;
use measure::Bench;

type Section = fn(&Bench) -> Result<()>;

const SECTIONS: [(&str, Section); 17] = [
    ("speed", speed::run),
    ("bots", bots::run),
    ("levels", strength::levels),
    ("strength", strength::run),
    ("curve", curve::run),
    ("coach", coach::run),
    ("endings", endings::run),
    ("planets", planets::run),
    ("content", content::run),
    ("memory", memory::run),
    ("report", report::run),
    ("paired", lab::paired),
    ("findings", lab::findings),
    ("python", python::run),
    ("ppo", python::ppo),
    ("server", server::run),
    ("site", site::run),
];

struct Plan {
    sections: Vec<(&'static str, Section)>,
    long_run: u64,
    kills: u32,
    effort: u64,
}

impl Plan {
    fn parse(args: &[&str]) -> Result<Plan> {
        let mut plan = Plan { sections: Vec::new(), long_run: 1_000_000, kills: 1_000, effort: 300 };
        let mut args = args.iter();
        while let Some(&arg) = args.next() {
            match SECTIONS.iter().find(|(name, _)| *name == arg) {
                Some(&section) => plan.sections.push(section),
                None if arg == "--games" => {
                    let games = args.next().and_then(|games| games.parse().ok());
                    plan.long_run =
                        games.filter(|&games| games > 0).context("--games takes a number from 1")?;
                }
                None if arg == "--kills" => {
                    let kills = args.next().and_then(|kills| kills.parse().ok());
                    plan.kills = kills.context("--kills takes a number")?;
                }
                None if arg == "--effort" => {
                    let effort = args.next().and_then(|effort| effort.parse().ok());
                    plan.effort = effort.context("--effort takes the N of expert:N")?;
                }
                None => bail!(
                    "there is no section {arg:?}: choose among {}",
                    SECTIONS.map(|(name, _)| name).join(", ")
                ),
            }
        }
        if plan.sections.is_empty() {
            plan.sections = SECTIONS.into();
        }
        Ok(plan)
    }
}

pub(crate) fn run(args: &[&str]) -> Result<()> {
    let plan = Plan::parse(args)?;
    let project = Project::locate()?;
    let binary = project.build_release()?;
    let Plan { sections, long_run, kills, effort } = plan;
    let bench = Bench { project, binary, long_run, kills, effort, missed: Cell::new(0) };
    sections.iter().try_for_each(|(_, section)| section(&bench))?;
    ensure!(bench.missed.get() == 0, "targets missed: {}", bench.missed.get());
    Ok(())
}

fn heading(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_narrow_the_full_benchmark() {
        let full = Plan::parse(&[]).unwrap();
        assert_eq!((full.sections.len(), full.long_run), (17, 1_000_000));
        let short = Plan::parse(&["--games", "50", "memory"]).unwrap();
        assert!(matches!(short.sections[..], [("memory", _)]) && short.long_run == 50);
        assert!(Plan::parse(&["sped"]).is_err() && Plan::parse(&["--games"]).is_err());
    }
}
