//! `cargo xtask test-install`: each way to install, tried outside the checkout.

use std::env::consts::EXE_SUFFIX;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::project::Project;
use crate::{dist, python};

const PYTHON_JOB: &str = "
import tablenaut
from pettingzoo.test import api_test
api_test(tablenaut.env('moon', players=2))
assert len(tablenaut.simulate('colonizers', games=10)['won']) == 20";

pub(crate) fn run() -> Result<()> {
    let (project, elsewhere) = (Project::locate()?, Shell::new()?);
    let home = elsewhere.create_temp_dir()?;
    elsewhere.change_dir(home.path());
    let binary = format!("tablenaut{EXE_SUFFIX}");

    let (archive, unpacked) = (dist::archive(&project)?, elsewhere.create_dir("archive")?);
    cmd!(elsewhere, "tar -x -f {archive} -C {unpacked}").run()?;
    let folder = elsewhere.read_dir(unpacked)?.pop().context("the archive is empty")?;
    use_command(&elsewhere, &folder.join(&binary)).context("the archive")?;

    let (wheel, system) = (dist::wheel(&project)?, python::find(&project).context(python::MISSING)?);
    let python = python::empty_venv(&project, &system, &home.path().join("venv"))?;
    cmd!(elsewhere, "{python} -m pip install --quiet --disable-pip-version-check {wheel}").run()?;
    cmd!(elsewhere, "{python} -W ignore -c {PYTHON_JOB}").quiet().run().context("the wheel")?;

    // This installs the last commit. In the checkout's own target folder, Cargo would take it as built already.
    let checkout = project.sh.current_dir().display().to_string().replace('\\', "/");
    let (url, target) =
        (format!("file:///{}", checkout.trim_start_matches('/')), project.target.join("install"));
    cmd!(elsewhere, "cargo install --locked --git {url} tablenaut --root cargo --target-dir {target}")
        .run()?;
    use_command(&elsewhere, &home.path().join("cargo/bin").join(&binary)).context("cargo install")?;

    println!("The archive, the wheel and `cargo install` all work.");
    Ok(())
}

fn use_command(sh: &Shell, binary: &Path) -> Result<()> {
    cmd!(sh, "{binary} pack export moon cards.xlsx --force").run()?;
    cmd!(sh, "{binary} pack print cards.xlsx -o cards.pdf").run()?;
    cmd!(sh, "{binary} report moon --pack cards.xlsx --games 50 -o report.html").ignore_stdout().run()?;

    let mut serve = Command::new(binary);
    serve.args(["serve", "--port", "0", "--db", "tables.db"]).current_dir(sh.current_dir());
    let mut server = serve.stdout(Stdio::piped()).spawn()?;
    let mut said = BufReader::new(server.stdout.take().expect("stdout is piped")).lines();
    let visited = said.next().context("the server did not start").and_then(|line| visit(&line?));
    server.kill()?;
    server.wait()?;
    visited
}

/// Fetches the page and its script, and opens a table.
fn visit(listening: &str) -> Result<()> {
    let address = listening.strip_prefix("listening on http://").context("the server named no address")?;
    let ask = |request: &str, body: &str| -> Result<String> {
        let (mut stream, mut answer) = (TcpStream::connect(address)?, String::new());
        write!(
            stream,
            "{request} HTTP/1.0\r\nhost: {address}\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        )?;
        stream.read_to_string(&mut answer)?;
        ensure!(answer.starts_with("HTTP/1.0 20"), "{request} gave {answer}");
        Ok(answer)
    };
    let page = ask("GET /", "")?;
    let script = page.split('"').find(|part| part.ends_with(".js")).context("the page has no script")?;
    ask(&format!("GET {script}"), "")?;
    ask("POST /api/tables", r#"{"game": "moon", "seats": ["human", "expert"]}"#).map(drop)
}
