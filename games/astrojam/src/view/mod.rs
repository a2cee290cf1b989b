//! What people and learning programs are shown. The client's types are generated from these.

mod content;
mod explain;
mod labels;
mod ledger;
mod observation;
mod places;
mod table;

pub(crate) use content::{Content, content};
pub(crate) use explain::check;
pub(crate) use labels::{Action, action, label};
pub(crate) use ledger::{bonuses, ending, powers, sources};
pub(crate) use observation::observe;
pub(crate) use table::{View, view};
