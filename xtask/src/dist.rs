//! `cargo xtask dist`: a release archive for this system, and the wheel.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::project::Project;
use crate::python;

const PAPERS: [&str; 4] = ["README.md", "ARCHITECTURE.md", "LICENSE-MIT", "LICENSE-APACHE"];

pub(crate) fn run() -> Result<()> {
    let project = Project::locate()?;
    for file in [archive(&project)?, wheel(&project)?] {
        println!("{}", file.display());
    }
    Ok(())
}

/// It unpacks into one folder, which is named as it is.
pub(crate) fn archive(project: &Project) -> Result<PathBuf> {
    let (sh, dist) = (&project.sh, project.target.join("dist"));
    cmd!(sh, "cargo build --release --locked --package tablenaut").run()?;
    let name =
        format!("tablenaut-{}-{}", env!("CARGO_PKG_VERSION"), cmd!(sh, "rustc --print host-tuple").read()?);
    let folder = dist.join(&name);
    sh.remove_path(&folder)?;
    let docs = sh.create_dir(folder.join("docs"))?;
    sh.read_dir("docs")?.iter().try_for_each(|page| sh.copy_file(page, &docs))?;
    PAPERS.iter().try_for_each(|paper| sh.copy_file(paper, &folder))?;
    sh.copy_file(project.binary("release"), &folder)?;
    // Linux, macOS and Windows all come with a tar that packs by the file's ending.
    let archive = dist.join(format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" }));
    cmd!(sh, "tar -a -c -f {archive} -C {dist} {name}").run()?;
    sh.remove_path(&folder)?;
    Ok(archive)
}

pub(crate) fn wheel(project: &Project) -> Result<PathBuf> {
    let tools = python::venv(project, &python::find(project).context(python::MISSING)?, "test")?;
    let (built, dist) = (
        python::build_wheel(project, &tools, "release")?,
        project.sh.create_dir(project.target.join("dist"))?,
    );
    project.sh.copy_file(&built, &dist)?;
    Ok(dist.join(built.file_name().context("a wheel has a name")?))
}
