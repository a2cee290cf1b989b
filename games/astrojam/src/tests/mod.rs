//! The rules, tried with real moves. Numbers are those of the rulings in `docs/astrojam.md`.

mod crates;
mod ending;
mod hands;
mod novice;
mod packs;
mod pawns;
mod scene;
mod scoring;
mod setup;
mod shifts;
mod swaps;
