//! `cargo xtask bench`. `docs/benchmarks.md` describes the method. Results go to stdout, as Markdown.

mod bots;
mod measure;
mod memory;
mod speed;

use anyhow::{Context, Result, bail};
use xshell::cmd;

use crate::project::Project;
use measure::Tablenaut;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Section {
    Speed,
    Bots,
    Memory,
}

#[derive(Debug, PartialEq)]
struct Plan {
    sections: Vec<Section>,
    long_run: u64,
}

impl Plan {
    fn parse(args: &[&str]) -> Result<Plan> {
        let mut plan = Plan { sections: Vec::new(), long_run: 1_000_000 };
        let mut args = args.iter();
        while let Some(&arg) = args.next() {
            match arg {
                "speed" => plan.sections.push(Section::Speed),
                "bots" => plan.sections.push(Section::Bots),
                "memory" => plan.sections.push(Section::Memory),
                "--games" => {
                    let games = args.next().and_then(|games| games.parse().ok());
                    plan.long_run =
                        games.filter(|&games| games > 0).context("--games takes a number from 1")?;
                }
                _ => bail!("there is no section {arg:?}: choose speed, bots or memory"),
            }
        }
        if plan.sections.is_empty() {
            plan.sections = vec![Section::Speed, Section::Bots, Section::Memory];
        }
        Ok(plan)
    }
}

pub(crate) fn run(args: &[&str]) -> Result<()> {
    let plan = Plan::parse(args)?;
    let project = Project::locate()?;
    cmd!(project.sh, "cargo build --release --locked --package tablenaut").run()?;
    let tablenaut = Tablenaut(project.binary("release"));
    plan.sections.iter().try_for_each(|section| match section {
        Section::Speed => speed::run(&project, &tablenaut),
        Section::Bots => bots::run(&tablenaut),
        Section::Memory => memory::run(&tablenaut, plan.long_run),
    })
}

fn heading(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_narrow_the_full_benchmark() {
        let full =
            Plan { sections: vec![Section::Speed, Section::Bots, Section::Memory], long_run: 1_000_000 };
        assert_eq!(Plan::parse(&[]).unwrap(), full);
        let short = Plan { sections: vec![Section::Memory], long_run: 50 };
        assert_eq!(Plan::parse(&["--games", "50", "memory"]).unwrap(), short);
        assert!(Plan::parse(&["sped"]).is_err() && Plan::parse(&["--games"]).is_err());
    }
}
