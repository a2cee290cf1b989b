//! Rules that recorded games never show, or that are easy to get wrong.

mod colony;
mod dome;
mod journey;
mod launch;
mod mine;
mod novice;
mod pack;
mod scene;
mod solo;
mod standard;
