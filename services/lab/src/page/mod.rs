//! Results as HTML pages, which need no other file and run no script.

mod charts;
mod comparison;
mod report;
mod tuned;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tablenaut_core::words::thousands;

use crate::{Estimate, Finding, TableChange};
pub use comparison::{of_comparisons, of_playtests};
pub use report::of_reports;
pub use tuned::of_tuned;

fn document(game: &str, subject: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (game) ": " (subject) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main { h1 { (game) ": " (subject) } (body) } }
        }
    };
    page.into_string()
}

/// One of several parts of a page, of which the first is open. A part that is alone needs no heading.
fn part(heading: &str, place: usize, among: usize, body: &Markup) -> Markup {
    html! { @if among == 1 { (body) } @else { details.part open[place == 0] { summary { (heading) } div { (body) } } } }
}

/// A few rows are shown, and many folded away.
fn changes(changes: &[TableChange]) -> Markup {
    const FEW: usize = 6;
    let lines: Vec<_> = changes.iter().map(|change| (&change.table, change.in_words())).collect();
    let rows: usize = lines.iter().map(|(_, lines)| lines.len()).sum();
    html! {
        @if rows > 0 {
            details.changes open[rows <= FEW] {
                summary { "What has changed" }
                @for (table, lines) in &lines {
                    @for (title, words) in lines { div { b { (title) } " (" (table) ") " (words) "." } }
                }
            }
        }
    }
}

fn tag(kind: &str) -> Markup {
    html! { span class=(format!("tag {kind}")) { (kind) } }
}

fn findings<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Markup {
    html! { ul { @for finding in findings { li { (tag(finding.kind)) span { (finding.text) } } } } }
}

fn figure(estimate: Estimate) -> Markup {
    html! { b { (estimate.unit.show(estimate.value)) } small { @if estimate.n > 1 { (estimate.interval()) ", " } span { "n = " (thousands(estimate.n)) } } }
}
