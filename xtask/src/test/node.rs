//! npm, in the client's folder.

use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::{Cmd, Shell};

use crate::project::{Project, install_once};

pub(super) struct Node {
    sh: Shell,
    /// A full path, since Windows does not find `npm.cmd` by the name `npm`.
    npm: PathBuf,
}

impl Node {
    pub(super) fn find(project: &Project) -> Result<Node> {
        let Ok(npm) = which::which("node").and(which::which("npm")) else {
            bail!("Node.js and npm are not on PATH. Install Node.js 20.19 or later: https://nodejs.org");
        };
        let sh = project.sh.clone();
        sh.change_dir("web");
        Ok(Node { sh, npm })
    }

    pub(super) fn npm<const N: usize>(&self, args: [&str; N]) -> Cmd<'_> {
        let mut command = self.sh.cmd(&self.npm).args(args);
        command.set_quiet(false);
        command
    }

    pub(super) fn install(&self) -> Result<()> {
        let pins = self.sh.read_file("package.json")? + &self.sh.read_file("package-lock.json")?;
        install_once(&self.sh.current_dir().join("node_modules"), &pins, || {
            Ok(self.npm(["ci", "--include=dev", "--ignore-scripts"]).run()?)
        })
    }
}
