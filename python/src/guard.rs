//! Errors, panics, threads and Ctrl-C, at the border to Python.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

const LOOK_FOR_SIGNALS: Duration = Duration::from_millis(50);
const MOST_THREADS: usize = 1024;

pub(crate) fn refuse(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// PyO3 would raise a panic as a `BaseException`, which an ordinary handler does not catch.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(PyRuntimeError::new_err(format!(
            "a fault in Tablenaut's engine: {}",
            message.unwrap_or("no more is known")
        )))
    })
}

/// Tells long work that Python wants it to end.
#[derive(Default)]
pub(crate) struct Stop(AtomicBool);

impl Stop {
    pub(crate) fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Runs work on another thread, while this one looks for Ctrl-C. The work must end soon after it is asked to.
pub(crate) fn interruptibly<T: Send>(
    py: Python,
    work: impl FnOnce(&Stop) -> PyResult<T> + Send,
) -> PyResult<T> {
    let stop = Stop::default();
    let (done, result) = std::sync::mpsc::channel();
    py.detach(move || {
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, || done.send(catch_panic(|| work(&stop))).is_ok())?;
            loop {
                if let Ok(result) = result.recv_timeout(LOOK_FOR_SIGNALS) {
                    return result;
                }
                Python::attach(|py| py.check_signals())
                    .inspect_err(|_| stop.0.store(true, Ordering::Relaxed))?;
            }
        })
    })
}

/// As many as were asked for, or one for each core.
pub(crate) fn thread_count(asked: Option<usize>) -> PyResult<usize> {
    let threads = asked
        .unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MOST_THREADS));
    if !(1..=MOST_THREADS).contains(&threads) {
        return Err(refuse(format!("threads must be from 1 to {MOST_THREADS}, not {threads}")));
    }
    Ok(threads)
}

/// Rayon's global pool would not survive a fork of the process.
pub(crate) fn pool(threads: usize) -> PyResult<ThreadPool> {
    ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .map_err(|cause| PyRuntimeError::new_err(cause.to_string()))
}
