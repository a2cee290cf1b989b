//! A throwaway PostgreSQL for the server's tests.

use std::net::TcpListener;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, TempDir, cmd};

pub(super) const MISSING: &str =
    "there is no PostgreSQL server program (initdb), and none could be installed";

/// Runs on loopback until it is dropped, and leaves nothing behind.
pub(super) struct Postgres<'a> {
    sh: &'a Shell,
    programs: PathBuf,
    folder: TempDir,
    /// PostgreSQL refuses to run as root.
    is_root: bool,
    pub(super) url: String,
}

impl<'a> Postgres<'a> {
    /// `None` if there is none to be had.
    pub(super) fn start(sh: &'a Shell) -> Result<Option<Postgres<'a>>> {
        let is_root = cmd!(sh, "id -u").read().is_ok_and(|user| user == "0");
        let Some(programs) = find(sh).or_else(|| is_root.then(|| from_apt(sh)).flatten()) else {
            return Ok(None);
        };
        let (folder, port) = (sh.create_temp_dir()?, TcpListener::bind("127.0.0.1:0")?.local_addr()?.port());
        let (home, url) = (folder.path().to_owned(), format!("postgres://postgres@127.0.0.1:{port}"));
        if is_root {
            cmd!(sh, "chown nobody {home}").quiet().run()?;
        }
        let (server, log) = (Postgres { sh, programs, folder, is_root, url }, home.join("log"));
        let flags = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
        server.program("initdb").args(flags).run()?;
        // The tests kill servers, and never the machine.
        let settings = format!(
            "-c port={port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= \
             -c fsync=off -c max_connections=400"
        );
        let started =
            server.program("pg_ctl").args(["start", "--wait", "-o", &settings, "--log"]).arg(&log).run();
        started.with_context(|| sh.read_file(&log).unwrap_or_default())?;
        Ok(Some(server))
    }

    fn program(&self, name: &str) -> Cmd<'a> {
        let (sh, program, home) = (self.sh, self.programs.join(name), self.folder.path());
        let command = if self.is_root {
            // That user may not be able to enter the project's folder.
            cmd!(sh, "runuser -u nobody -- env -C {home} {program}")
        } else {
            cmd!(sh, "{program}")
        };
        command.arg("--pgdata").arg(home.join("data")).quiet().ignore_stdout()
    }
}

impl Drop for Postgres<'_> {
    fn drop(&mut self) {
        // It may never have started.
        let _ = self.program("pg_ctl").args(["stop", "--mode=immediate"]).ignore_stderr().run();
    }
}

/// The folder of the server's programs. Debian keeps them off the path.
fn find(sh: &Shell) -> Option<PathBuf> {
    let on_path = which::which("initdb").ok().and_then(|initdb| initdb.parent().map(Path::to_owned));
    on_path.or_else(|| {
        let versions = sh.read_dir("/usr/lib/postgresql").ok()?;
        versions.into_iter().map(|version| version.join("bin")).rfind(|folder| folder.join("initdb").exists())
    })
}

fn from_apt(sh: &Shell) -> Option<PathBuf> {
    let apt = which::which("apt-get").ok()?;
    let install = cmd!(sh, "{apt} install --yes --no-install-recommends postgresql");
    let installed =
        cmd!(sh, "{apt} update").run().and_then(|()| install.env("DEBIAN_FRONTEND", "noninteractive").run());
    installed.inspect_err(|error| eprintln!("{error}")).ok()?;
    find(sh)
}
