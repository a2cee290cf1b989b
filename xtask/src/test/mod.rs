//! `cargo xtask test`: every check, the quick ones first.

mod browser;
mod postgres;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::node::Node;
use crate::project::Project;
use crate::{conform, python};
use postgres::Postgres;

const NO_NGINX: &str = "nginx is not installed; Debian's package is nginx";

pub(crate) fn run() -> Result<()> {
    let started = Instant::now();
    let project = Project::locate()?;
    let sh = &project.sh;
    let node = Node::find(&project)?;
    let mut skipped = Skipped::default();

    step("Rust formatting", || cmd!(sh, "cargo fmt --all --check").run())?;
    step("npm packages", || node.install())?;
    step("client formatting and lints", || node.npm(["run", "lint"]).run())?;
    step("client types", || node.npm(["run", "check"]).run())?;
    step("client tests", || node.npm(["test"]).run())?;
    let python = step("Python packages", || python_tools(&project, &mut skipped))?;
    step("Python lints and types", || python.iter().try_for_each(|python| lint_python(&project, python)))?;
    step("Rust lints", || {
        cmd!(sh, "cargo clippy --workspace --all-targets --features postgres-tests,nginx-tests --locked -- -D warnings")
            .run()
    })?;
    step("Rust tests", || test_rust(&project, &mut skipped, &[]))?;
    if let Some(missing) = step("reference games", || conform::check_reference_games(&project))? {
        // No package has the recordings, so even CI may lack them.
        skipped.note("conform, the replay of Moon's reference games", &missing);
    }
    step("Python tests", || python.iter().try_for_each(|python| test_python(&project, python)))?;
    step("browser tests", || browser::test(&project, &node, &mut skipped))?;

    let but = if skipped.0.is_empty() { "." } else { ", but not all was run:" };
    eprintln!("\nAll passed in {} s{but}", started.elapsed().as_secs());
    skipped.repeat();
    Ok(())
}

fn step<T, E: Into<anyhow::Error>>(name: &str, work: impl FnOnce() -> Result<T, E>) -> Result<T> {
    eprintln!("\n== {name}");
    work().map_err(Into::into).with_context(|| format!("stopped at {name}"))
}

/// The server's tests alone, on both databases and behind nginx. `args` go to the test program.
pub(crate) fn server(args: &[&str]) -> Result<()> {
    server_with(&[], args)
}

pub(crate) fn server_with(environment: &[(&str, &str)], args: &[&str]) -> Result<()> {
    let project = Project::locate()?;
    environment.iter().for_each(|(name, value)| project.sh.set_var(name, value));
    let mut skipped = Skipped::default();
    test_rust(&project, &mut skipped, &[&["--test", "server", "--"], args].concat())?;
    skipped.repeat();
    Ok(())
}

/// The checks that this machine lacks a program for. No system package is installed unasked.
#[derive(Default)]
struct Skipped(Vec<String>);

impl Skipped {
    fn add(&mut self, project: &Project, checks: &str, missing: &str) -> Result<()> {
        ensure!(!project.is_ci(), "CI may skip nothing, and {missing}");
        self.note(checks, missing);
        Ok(())
    }

    fn note(&mut self, checks: &str, missing: &str) {
        let line = format!("Skipped {checks}: {missing}.");
        eprintln!("{line}");
        self.0.push(line);
    }

    /// A skip is easily missed further up.
    fn repeat(&self) {
        self.0.iter().for_each(|line| eprintln!("{line}"));
    }
}

/// `args` go to `cargo test`.
fn test_rust(project: &Project, skipped: &mut Skipped, args: &[&str]) -> Result<()> {
    let mut tests = cmd!(project.sh, "cargo test --workspace --locked");
    let postgres = Postgres::start(&project.sh)?;
    match &postgres {
        Some(postgres) => tests = postgres.add_to(tests),
        None => skipped.add(project, "the tests on PostgreSQL", postgres::MISSING)?,
    }
    // Debian keeps nginx off the path of all but root.
    match which::which("nginx").or_else(|_| which::which("/usr/sbin/nginx")).ok() {
        Some(nginx) => tests = tests.args(["--features", "nginx-tests"]).env("TEST_NGINX", nginx),
        None => skipped.add(project, "the tests behind nginx", NO_NGINX)?,
    }
    Ok(tests.args(args).run()?)
}

/// The interpreter that has the pinned tools, or `None` if the Python checks must be skipped.
fn python_tools(project: &Project, skipped: &mut Skipped) -> Result<Option<PathBuf>> {
    if python::find(project).is_none() {
        return skipped.add(project, "the Python checks", python::MISSING).map(|()| None);
    }
    let python = python::venv(project, "test")?;
    if !python::has_torch(project, &python) {
        skipped.add(project, "the checks of the PPO baseline", python::NO_TORCH)?;
    }
    Ok(Some(python))
}

fn lint_python(project @ Project { sh, target }: &Project, python: &Path) -> Result<()> {
    let cache = target.join("mypy");
    cmd!(sh, "{python} -m ruff check --no-cache bench python").run()?;
    cmd!(sh, "{python} -m ruff format --no-cache --check bench python").run()?;
    let unchecked = (!python::has_torch(project, python)).then_some("--exclude=ppo.py");
    Ok(cmd!(sh, "{python} -m mypy --config-file python/pyproject.toml --cache-dir {cache} {unchecked...} python/tablenaut bench")
        .run()?)
}

/// Some tests need the debug binary, which the Rust tests have built.
fn test_python(project: &Project, python: &Path) -> Result<()> {
    python::install_wheel(project, python, "dev")?;
    let tests = cmd!(project.sh, "{python} -m pytest --quiet python/tests");
    Ok(tests.env("TABLENAUT_BIN", project.binary("debug")).run()?)
}
