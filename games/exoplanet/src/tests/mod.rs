//! The rules, played out in arranged scenes. Expected values come from the rulebook and the rulings.

mod actions;
mod effects;
mod events;
mod examples;
mod novice;
mod packs;
mod revisions;
mod scene;
mod search;
mod sentences;
mod table;
mod turn;
