//! The page that sets two runs side by side: two packs, or bots and people.

use maud::{Markup, html};
use tablenaut_core::spell_out;
use tablenaut_core::words::{count, list, thousands};

use super::charts::Scale;
use super::report::topic;
use super::{changes, document, figure, findings, part, tag};
use crate::{Comparison, Difference, Report, Skipped};

/// What the two sides are called.
type Sides = [&'static str; 2];

pub fn of_comparisons(all: &[Comparison]) -> String {
    let body = |comparison @ Comparison { before, after, .. }: &Comparison| {
        html! {
            (changes(&after.pack.changes_from(&before.pack)))
            @if after.interrupted { p { strong { "The run was stopped early." } } }
            (comparison.notable(["Before", "After"]))
            @for (side, other, when) in [(after, before, "after"), (before, after, "before")] {
                @let own: Vec<_> = comparison.new_findings(side, other).collect();
                @if !own.is_empty() { section.findings { h2 { "Looks wrong only " (when) } (findings(own)) } }
                @let cards: Vec<_> = side.cards_beyond(other).collect();
                @if !cards.is_empty() {
                    section { h2 { "Turned up only " (when) } (side.card_table(&cards, Scale::of(cards.iter().filter_map(|it| it.effect)))) }
                }
            }
            p.quiet {
                (thousands(after.games)) " games on each side among " (list(&after.bots, "and")) ", on equal deals, with seed " (after.seed) ". "
                @if before.options == after.options { "Options: " (spell_out(&after.options)) ". " }
            }
            @for (side, report) in [("Before", before), ("After", after)] {
                p.quiet { b { (side) ": " } (report.pack) ". " @if before.options != after.options { (spell_out(&report.options)) } }
            }
            (comparison.all_figures(["Before", "After"]))
        }
    };
    let parts = all
        .iter()
        .enumerate()
        .map(|(n, it)| part(&count(it.after.players, "player"), n, all.len(), &body(it)));
    document(all[0].after.name, "comparison", &html! { @for part in parts { (part) } })
}

/// In each comparison, the bots come before and the recorded games after.
pub fn of_playtests(all: &[Comparison], skipped: &[Skipped]) -> String {
    const SIDES: Sides = ["Bots", "Playtests"];
    const MOST_SKIPPED: usize = 50;
    let heading = |it: &Report| {
        format!("{} with {}", count(it.games as usize, "recorded game"), count(it.players, "player"))
    };
    let body = |comparison @ Comparison { before: bots, after: people, .. }: &Comparison| {
        html! {
            p.quiet {
                (heading(people)) ", beside " (thousands(bots.games)) " among " (list(&bots.bots, "and")) " with seed " (bots.seed) ". "
                "Options: " (spell_out(&people.options)) ". Pack: " (people.pack) "."
            }
            (changes(&people.pack.changes))
            div.topics { @for own in people.topics.iter().filter(|it| bots.topics.iter().all(|its| its.id != it.id)) { (topic(own)) } }
            @if !people.findings.is_empty() { section.findings { h2 { "What looks wrong in the playtests" } (findings(&people.findings)) } }
            (comparison.notable(SIDES))
            (comparison.all_figures(SIDES))
        }
    };
    let page = html! {
        @for (n, it) in all.iter().enumerate() { (part(&heading(&it.after), n, all.len(), &body(it))) }
        @if !skipped.is_empty() {
            details.changes {
                summary { "Left out: " (count(skipped.len(), "record")) }
                @for it in skipped.iter().take(MOST_SKIPPED) { div { (it.name) ": " (it.cause) } }
            }
        }
    };
    document(all[0].after.name, "balance report", &page)
}

impl Comparison {
    fn notable(&self, sides: Sides) -> Markup {
        let notable: Vec<_> = self.differences.iter().filter(|it| it.is_notable()).collect();
        html! {
            section {
                h2 { "What differs by more than luck" }
                @if notable.is_empty() { p { "Nothing, at this number of games." } } @else { (self.table(sides, &notable)) }
                p.quiet {
                    "The chance that luck alone put anything on this list is under 5%. Shares change in points, and each \
                     figure has its 95% interval and its number of games. How often a card is seen or usable is listed here only if \
                     it changes by " (100.0 * Difference::SLIGHT) " points or more."
                }
            }
        }
    }

    fn all_figures(&self, sides: Sides) -> Markup {
        let (of_play, of_cards): (Vec<_>, Vec<_>) =
            self.differences.iter().partition(|it| self.title(it).is_some());
        html! {
            section { h2 { "The whole game" } (self.table(sides, &of_play)) }
            @if !of_cards.is_empty() { section { details { summary { "Every card" } (self.table(sides, &of_cards)) } } }
        }
    }

    fn table(&self, sides: Sides, rows: &[&Difference]) -> Markup {
        let card =
            |id: &str| self.after.cards.iter().find(|card| card.id == id).map(|card| card.name.clone());
        html! {
            table.cards.sides {
                thead { tr { @for column in ["Figure", sides[0], sides[1], "Change"] { th scope="col" { (column) } } } }
                tbody {
                    @for it in rows {
                        tr {
                            th scope="row" {
                                @match self.title(it) {
                                    Some(title) => { (it.name) @if it.real { " " (tag("real")) } small { (title) } }
                                    None => { (card(&it.name).unwrap_or_default()) ": " (it.topic) @if it.real { " " (tag("real")) } small { (it.name) } }
                                }
                            }
                            td data-measure=(sides[0]) { (figure(it.before)) }
                            td data-measure=(sides[1]) { (figure(it.after)) }
                            @let change = it.change_in_words();
                            @let (value, _) = change.split_once(' ').unwrap_or_default();
                            td data-measure="Change" { b { (value) } small { (it.change.interval()) } }
                        }
                    }
                }
            }
        }
    }
}
