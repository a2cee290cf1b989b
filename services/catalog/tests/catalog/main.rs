//! What holds for every game of the catalog.

mod changed_packs;
mod labels;
mod laws;
mod observations;
mod pack_faults;
mod packs;
mod provenance;
mod search;
mod sentences;
mod worlds;
