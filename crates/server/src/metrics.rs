//! What `/metrics` reports.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub(crate) struct Metrics {
    registry: Registry,
    responses: Family<[(&'static str, u16); 1], Counter>,
    entries: Counter,
    commits: Histogram,
    tables: Gauge,
    sockets: Gauge,
}

/// Counts a socket for as long as it lives.
pub(crate) struct OpenSocket(Gauge);

impl Drop for OpenSocket {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Metrics {
    pub(crate) fn new() -> Metrics {
        let mut metrics = Metrics {
            registry: Registry::with_prefix("tablenaut"),
            responses: Family::default(),
            entries: Counter::default(),
            commits: Histogram::new(exponential_buckets(0.000_25, 2.0, 14)),
            tables: Gauge::default(),
            sockets: Gauge::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("responses", "HTTP responses, by status", metrics.responses.clone());
        registry.register("entries", "Moves, undos, seatings and settings stored", metrics.entries.clone());
        registry.register("commit_seconds", "Time to store a table's new entries", metrics.commits.clone());
        registry.register("open_tables", "Tables in memory", metrics.tables.clone());
        registry.register("open_sockets", "WebSocket connections", metrics.sockets.clone());
        metrics
    }

    pub(crate) fn note_response(&self, status: u16) {
        self.responses.get_or_create(&[("status", status)]).inc();
    }

    pub(crate) fn note_commit(&self, entries: usize, took: Duration) {
        self.entries.inc_by(entries as u64);
        self.commits.observe(took.as_secs_f64());
    }

    pub(crate) fn open_socket(&self) -> OpenSocket {
        self.sockets.inc();
        OpenSocket(self.sockets.clone())
    }

    pub(crate) fn render(&self, open_tables: usize) -> String {
        self.tables.set(open_tables as i64);
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to a string cannot fail");
        text
    }
}
