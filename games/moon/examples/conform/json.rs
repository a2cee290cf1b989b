//! Reading views, and saying how two things differ.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::recording::Card;

pub(crate) fn same<T: PartialEq + Debug>(what: &str, recorded: T, engine: T) -> Result<()> {
    ensure!(recorded == engine, "{what}: the recording has {recorded:?}, the engine {engine:?}");
    Ok(())
}

pub(crate) fn same_set(what: &str, recorded: &BTreeSet<String>, engine: &BTreeSet<String>) -> Result<()> {
    let [recorded, engine] = [recorded - engine, engine - recorded].map(Vec::from_iter);
    ensure!(recorded == engine, "{what}: only the recording has {recorded:?}, only the engine {engine:?}");
    Ok(())
}

pub(crate) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub(crate) fn card(card: &Value) -> Card {
    (card["number"].as_u64().unwrap_or_default() as u8, text(&card["action"]))
}

/// A table of a view, such as the score's areas, as a map from one column to another.
pub(crate) fn keyed(rows: &Value, key: &str, value: &str) -> Option<BTreeMap<String, i64>> {
    items(rows).map(|row| Some((text(&row[key]), row[value].as_i64()?))).collect()
}
