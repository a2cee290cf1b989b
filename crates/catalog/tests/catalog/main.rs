//! What holds for every game of the catalog.

mod changed_packs;
mod laws;
mod observations;
mod packs;
mod search;
