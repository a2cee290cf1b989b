//! Replays recorded games through the engine, and names the first difference in each.
//!
//! `cargo xtask conform DIR` runs it. It reaches the game as a client does: by move texts and views.

mod deal;
mod recording;
mod replay;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use recording::Recording;

fn main() -> ExitCode {
    let [folder] = &std::env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        eprintln!("usage: cargo xtask conform DIR");
        return ExitCode::from(2);
    };
    match check_folder(Path::new(folder)) {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Returns the number of mismatches.
fn check_folder(folder: &Path) -> Result<usize> {
    let (mut games, mut mismatches) = (0, 0);
    for (adventure, path) in recordings(folder)? {
        let name = path.file_name().unwrap_or_default().display();
        if !replay::is_playable(adventure) {
            println!("{name}: skipped, since this edition has no adventure {adventure}");
            continue;
        }
        let bytes = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        for (number, line) in (1..).zip(bytes.split(|&byte| byte == b'\n')) {
            if line.trim_ascii().is_empty() {
                continue;
            }
            games += 1;
            if let Err(difference) = check_game(line) {
                mismatches += 1;
                println!("{name}:{number}: {difference:#}");
            }
        }
    }
    ensure!(games > 0, "{} has no game of an adventure that this edition plays", folder.display());
    println!("{games} games, {mismatches} mismatches");
    Ok(mismatches)
}

fn recordings(folder: &Path) -> Result<Vec<(u32, PathBuf)>> {
    let entries = std::fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let adventure = |path: &Path| {
        path.file_name()?.to_str()?.strip_prefix("adventure-")?.strip_suffix(".jsonl")?.parse().ok()
    };
    let paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    let mut files: Vec<_> = paths.into_iter().filter_map(|path| Some((adventure(&path)?, path))).collect();
    if files.is_empty() {
        bail!("{} has no file called adventure-N.jsonl", folder.display());
    }
    files.sort();
    Ok(files)
}

fn check_game(line: &[u8]) -> Result<()> {
    let recording: Recording = serde_json::from_slice(line).context("this is not a recorded game")?;
    replay::check(&recording).with_context(|| format!("game {}", recording.id))
}
