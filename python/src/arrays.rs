//! The caller's arrays, which a batch of games is written into.

use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use tablenaut_core::Observation;

use crate::guard::refuse;

/// The fields of Python's `Step`, which has checked their shapes. Booleans and `float16` come as plain bits.
#[derive(FromPyObject)]
pub(crate) struct Arrays<'py>(
    Observations<'py>,
    Array<'py, u8>,
    Array<'py, i64>,
    Array<'py, f32>,
    Array<'py, u8>,
    Array<'py, u8>,
);

type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

#[derive(FromPyObject)]
enum Observations<'py> {
    Single(Array<'py, f32>),
    Half(Array<'py, u16>),
}

enum Numbers<'a> {
    Single(&'a mut [f32]),
    Half(&'a mut [u16]),
}

/// The places of some games in each array.
pub(crate) struct Rows<'a> {
    observations: Numbers<'a>,
    pub(crate) masks: &'a mut [u8],
    pub(crate) seats: &'a mut [i64],
    pub(crate) rewards: &'a mut [f32],
    pub(crate) done: &'a mut [u8],
    pub(crate) unfinished: &'a mut [u8],
}

/// How many places a game has in the arrays that have several.
#[derive(Clone, Copy)]
pub(crate) struct Widths {
    pub(crate) observation: usize,
    pub(crate) actions: usize,
    pub(crate) players: usize,
}

fn open<'py, T: Element>(array: &Array<'py, T>) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
    array.try_readwrite().map_err(|_| refuse("the arrays of out must be writable, and must not overlap"))
}

impl Arrays<'_> {
    pub(crate) fn write<T>(&self, work: impl FnOnce(Rows) -> PyResult<T>) -> PyResult<T> {
        let (mut single, mut half);
        let observations = match &self.0 {
            Observations::Single(array) => {
                single = open(array)?;
                Numbers::Single(single.as_slice_mut()?)
            }
            Observations::Half(array) => {
                half = open(array)?;
                Numbers::Half(half.as_slice_mut()?)
            }
        };
        work(Rows {
            observations,
            masks: open(&self.1)?.as_slice_mut()?,
            seats: open(&self.2)?.as_slice_mut()?,
            rewards: open(&self.3)?.as_slice_mut()?,
            done: open(&self.4)?.as_slice_mut()?,
            unfinished: open(&self.5)?.as_slice_mut()?,
        })
    }
}

fn front<'a, T>(slice: &mut &'a mut [T], len: usize) -> &'a mut [T] {
    slice.split_off_mut(..len).expect("each array has a row for each game")
}

impl<'a> Rows<'a> {
    /// Splits off those of the first games.
    #[inline]
    pub(crate) fn take(&mut self, games: usize, widths: Widths) -> Rows<'a> {
        Rows {
            observations: match &mut self.observations {
                Numbers::Single(numbers) => Numbers::Single(front(numbers, games * widths.observation)),
                Numbers::Half(numbers) => Numbers::Half(front(numbers, games * widths.observation)),
            },
            masks: front(&mut self.masks, games * widths.actions),
            seats: front(&mut self.seats, games),
            rewards: front(&mut self.rewards, games * widths.players),
            done: front(&mut self.done, games),
            unfinished: front(&mut self.unfinished, games),
        }
    }

    pub(crate) fn set_observation(&mut self, seen: &Observation) {
        match &mut self.observations {
            Numbers::Single(numbers) => pulp::Arch::new().dispatch(
                #[inline(always)]
                || seen.write_values(numbers),
            ),
            Numbers::Half(numbers) => numbers.copy_from_slice(seen.halves()),
        }
    }
}
