//! `cargo xtask bench`. `docs/benchmarks.md` describes the method. Results go to stdout, as Markdown.

mod bots;
mod endings;
mod measure;
mod memory;
mod planets;
mod python;
mod report;
mod server;
mod speed;
mod strength;

use anyhow::{Context, Result, bail, ensure};
use xshell::cmd;

use crate::project::Project;
use measure::Tablenaut;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Section {
    Speed,
    Bots,
    Strength,
    Endings,
    Planets,
    Memory,
    Report,
    Python,
    Server,
}

const SECTIONS: [(&str, Section); 9] = [
    ("speed", Section::Speed),
    ("bots", Section::Bots),
    ("strength", Section::Strength),
    ("endings", Section::Endings),
    ("planets", Section::Planets),
    ("memory", Section::Memory),
    ("report", Section::Report),
    ("python", Section::Python),
    ("server", Section::Server),
];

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
            match SECTIONS.iter().find(|(name, _)| *name == arg) {
                Some(&(_, section)) => plan.sections.push(section),
                None if arg == "--games" => {
                    let games = args.next().and_then(|games| games.parse().ok());
                    plan.long_run =
                        games.filter(|&games| games > 0).context("--games takes a number from 1")?;
                }
                None => bail!(
                    "there is no section {arg:?}: choose among {}",
                    SECTIONS.map(|(name, _)| name).join(", ")
                ),
            }
        }
        if plan.sections.is_empty() {
            plan.sections = SECTIONS.map(|(_, section)| section).into();
        }
        Ok(plan)
    }
}

pub(crate) fn run(args: &[&str]) -> Result<()> {
    let plan = Plan::parse(args)?;
    let project = Project::locate()?;
    cmd!(project.sh, "cargo build --release --locked --package tablenaut").run()?;
    let tablenaut = Tablenaut(project.binary("release"));
    let mut targets = Targets::default();
    plan.sections.iter().try_for_each(|section| match section {
        Section::Speed => speed::run(&project, &tablenaut, &mut targets),
        Section::Bots => bots::run(&tablenaut, &mut targets),
        Section::Strength => strength::run(&tablenaut, &mut targets),
        Section::Endings => endings::run(&tablenaut, &mut targets),
        Section::Planets => planets::run(&tablenaut, &mut targets),
        Section::Memory => memory::run(&tablenaut, plan.long_run, &mut targets),
        Section::Report => report::run(&tablenaut, plan.long_run, &mut targets),
        Section::Python => python::run(&project, &mut targets),
        Section::Server => server::run(&project, &tablenaut, &mut targets),
    })?;
    ensure!(targets.missed == 0, "targets missed: {}", targets.missed);
    Ok(())
}

fn heading(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

#[derive(Default)]
struct Targets {
    missed: usize,
}

impl Targets {
    fn verdict(&mut self, met: bool) -> &'static str {
        self.missed += usize::from(!met);
        if met { "met" } else { "MISSED" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_narrow_the_full_benchmark() {
        let full = Plan::parse(&[]).unwrap();
        assert_eq!((full.sections.len(), full.long_run), (9, 1_000_000));
        let short = Plan { sections: vec![Section::Memory], long_run: 50 };
        assert_eq!(Plan::parse(&["--games", "50", "memory"]).unwrap(), short);
        assert!(Plan::parse(&["sped"]).is_err() && Plan::parse(&["--games"]).is_err());
    }
}
