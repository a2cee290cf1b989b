//! `cargo xtask test`: every check, the quick ones first.

mod browser;
mod node;
mod postgres;

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::project::Project;
use crate::{conform, python};
use node::Node;
use postgres::Postgres;

pub(crate) fn run() -> Result<()> {
    let started = Instant::now();
    let project = Project::locate()?;
    let (sh, node) = (&project.sh, Node::find(&project)?);

    step("Rust formatting", || cmd!(sh, "cargo fmt --all --check").run())?;
    step("npm packages", || node.install())?;
    step("client formatting and lints", || node.npm(["run", "lint"]).run())?;
    step("client types", || node.npm(["run", "check"]).run())?;
    step("client tests", || node.npm(["test"]).run())?;
    let note = step("Python lints and types", || check_python(&project))?;
    step("Rust lints", || {
        cmd!(sh, "cargo clippy --workspace --all-targets --features postgres-tests --locked -- -D warnings")
            .run()
    })?;
    let database_note = step("Rust tests", || test_rust(&project))?;
    step("reference games", || conform::check_reference_games(&project))?;
    step("browser tests", || browser::test(&project, &node))?;

    eprintln!("\nAll passed in {} s{note}{database_note}.", started.elapsed().as_secs());
    Ok(())
}

fn step<T, E: Into<anyhow::Error>>(name: &str, work: impl FnOnce() -> Result<T, E>) -> Result<T> {
    eprintln!("\n== {name}");
    work().map_err(Into::into).with_context(|| format!("stopped at {name}"))
}

/// The server's tests alone, on both databases. `args` go to the test program.
pub(crate) fn server(args: &[&str]) -> Result<()> {
    let Project { sh, .. } = &Project::locate()?;
    let postgres = Postgres::start(sh)?.context(postgres::MISSING)?;
    let tests = cmd!(sh, "cargo test --locked --features postgres-tests --test server -- {args...}");
    Ok(tests.env("TEST_POSTGRES", &postgres.url).run()?)
}

/// Returns what the last line should add.
fn test_rust(Project { sh, .. }: &Project) -> Result<&'static str> {
    let tests = cmd!(sh, "cargo test --workspace --locked");
    let Some(postgres) = Postgres::start(sh)? else {
        ensure!(!sh.var("CI").is_ok_and(|ci| ci == "true"), "{}, and CI may skip nothing", postgres::MISSING);
        eprintln!("The tests on PostgreSQL are skipped: {}.", postgres::MISSING);
        tests.run()?;
        return Ok(", but the tests on PostgreSQL were skipped");
    };
    tests.args(["--features", "postgres-tests"]).env("TEST_POSTGRES", &postgres.url).run()?;
    Ok("")
}

/// Returns what the last line should add, since a skip is easily missed further up.
fn check_python(project: &Project) -> Result<&'static str> {
    let Project { sh, target } = project;
    let Some(python) = python::find(project) else {
        ensure!(!sh.var("CI").is_ok_and(|ci| ci == "true"), "{}, and CI may skip nothing", python::MISSING);
        eprintln!("Skipped: {}.", python::MISSING);
        return Ok(", except that the Python checks were skipped");
    };
    let (python, cache) = (python::venv(project, &python, "lint")?, target.join("mypy"));
    cmd!(sh, "{python} -m ruff check --no-cache bench").run()?;
    cmd!(sh, "{python} -m ruff format --no-cache --check bench").run()?;
    cmd!(sh, "{python} -m mypy --strict --cache-dir {cache} bench").run()?;
    Ok("")
}
