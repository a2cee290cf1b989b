//! The page of a search for numbers.

use maud::html;
use tablenaut_core::words::count;

use super::{document, figure, tag};
use crate::Tuned;

pub fn of_tuned(game: &str, tuned: &Tuned) -> String {
    let head = |first| html! { thead { tr { @for column in [first, "Before", "After"] { th scope="col" { (column) } } } } };
    let body = html! {
        p { (tuned.advice()) }
        section {
            table {
                (head("Number"))
                tbody { @for it in &tuned.dials { tr { th scope="row" { (it.title) small { (it.cell) } } td { (it.before) } td { b { (it.after) } } } } }
            }
            table {
                (head("Goal"))
                tbody {
                    @for (goal, verdict, readings) in tuned.goals() {
                        tr { th scope="row" { (readings[1].title) " " (tag(verdict)) small { (goal) } } @for it in readings { td { (figure(it.estimate)) } } }
                    }
                }
            }
        }
        p.quiet { (count(tuned.trials, "trial")) ", with seed " (tuned.seed) "." }
    };
    document(game, "tuned numbers", &body)
}
