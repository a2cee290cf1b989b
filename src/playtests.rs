//! `tablenaut report --from`

use std::path::Path;

use anyhow::Result;
use serde_json::json;
use tablenaut_core::spell_out;
use tablenaut_core::words::count;
use tablenaut_lab::{Comparison, Playtests, Report, Sim, page, read_record, record_files};

use crate::output::{pairs, warn};
use crate::results::Outcome;
use crate::watch::watch;
use crate::{compare, report};

const MOST_WARNINGS: usize = 10;

/// `bots` plays each kind of table that the records have.
pub(crate) fn report(folder: &Path, bots: &Sim, players: &[usize]) -> Result<Outcome> {
    let mut playtests = Playtests::new(&bots.setup, players);
    for path in record_files(folder)? {
        let name = path.strip_prefix(folder).unwrap_or(&path).display().to_string();
        playtests.add(name, read_record(&path).map_err(|bad| bad.to_string()));
    }
    let all = watch(|progress| playtests.beside(bots, progress))?;
    let skipped = &playtests.skipped;
    skipped.iter().take(MOST_WARNINGS).for_each(|it| warn(&format!("left out {}: {}", it.name, it.cause)));
    if skipped.len() > MOST_WARNINGS {
        warn(&format!("left out {} more", skipped.len() - MOST_WARNINGS));
    }
    let to_json = |Comparison { before, after, differences }: &Comparison| {
        let mut people = json!(after);
        (people["beside"], people["differences"]) = (json!(before), json!(differences));
        people
    };
    let mut json = to_json(&all[0]);
    (json["others"], json["skipped"]) = (all[1..].iter().map(to_json).collect(), json!(skipped));
    Ok(Outcome {
        page: page::of_playtests(&all, skipped),
        figures: Report::to_csv(&all.iter().map(|it| it.after.clone()).collect::<Vec<_>>()),
        json,
        text: all.iter().map(describe).collect::<Vec<_>>().join("\n\n"),
    })
}

fn describe(comparison @ Comparison { before: bots, after: people, .. }: &Comparison) -> String {
    let own = people.topics.iter().filter(|it| bots.topics.iter().all(|its| its.id != it.id));
    let figures = own.flat_map(|topic| &topic.figures).map(|it| (&*it.name, it.estimate.to_string()));
    format!(
        "{}, beside {} with {}\nOptions: {}\nPack: {}\n\n{}\n\n{}\n\n{}",
        report::heading(bots),
        count(people.games as usize, "recorded game"),
        count(people.players, "player"),
        spell_out(&people.options),
        people.pack,
        pairs(figures),
        compare::differences(comparison, ["bots", "playtests"]),
        report::findings(people)
    )
}
