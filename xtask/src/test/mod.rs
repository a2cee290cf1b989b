//! `cargo xtask test`: every check, the quick ones first.

mod browser;
mod node;
mod postgres;

use std::path::{Path, PathBuf};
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
    let python = step("Python packages", || python_tools(&project))?;
    step("Python lints and types", || python.iter().try_for_each(|python| lint_python(&project, python)))?;
    step("Rust lints", || {
        cmd!(sh, "cargo clippy --workspace --all-targets --features postgres-tests --locked -- -D warnings")
            .run()
    })?;
    let database_note = step("Rust tests", || test_rust(&project))?;
    step("reference games", || conform::check_reference_games(&project))?;
    step("Python tests", || python.iter().try_for_each(|python| test_python(&project, python)))?;
    step("browser tests", || browser::test(&project, &node))?;

    // A skip is easily missed further up.
    let note = if python.is_some() { "" } else { ", except that the Python checks were skipped" };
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
fn test_rust(project: &Project) -> Result<&'static str> {
    let sh = &project.sh;
    let tests = cmd!(sh, "cargo test --workspace --locked");
    let Some(postgres) = Postgres::start(sh)? else {
        ensure!(!project.is_ci(), "{}, and CI may skip nothing", postgres::MISSING);
        eprintln!("The tests on PostgreSQL are skipped: {}.", postgres::MISSING);
        tests.run()?;
        return Ok(", but the tests on PostgreSQL were skipped");
    };
    tests.args(["--features", "postgres-tests"]).env("TEST_POSTGRES", &postgres.url).run()?;
    Ok("")
}

/// The interpreter that has the pinned tools, or `None` if the Python checks must be skipped.
fn python_tools(project: &Project) -> Result<Option<PathBuf>> {
    let Some(python) = python::find(project) else {
        ensure!(!project.is_ci(), "{}, and CI may skip nothing", python::MISSING);
        eprintln!("The Python checks are skipped: {}.", python::MISSING);
        return Ok(None);
    };
    python::venv(project, &python, "test").map(Some)
}

fn lint_python(Project { sh, target }: &Project, python: &Path) -> Result<()> {
    let cache = target.join("mypy");
    cmd!(sh, "{python} -m ruff check --no-cache bench python").run()?;
    cmd!(sh, "{python} -m ruff format --no-cache --check bench python").run()?;
    Ok(cmd!(sh, "{python} -m mypy --config-file python/pyproject.toml --cache-dir {cache} python/tablenaut python/examples bench")
        .run()?)
}

/// Some tests need the debug binary, which the Rust tests have built.
fn test_python(project: &Project, python: &Path) -> Result<()> {
    python::install_wheel(project, python, "dev")?;
    let tests = cmd!(project.sh, "{python} -m pytest --quiet python/tests");
    Ok(tests.env("TABLENAUT_BIN", project.binary("debug")).run()?)
}
