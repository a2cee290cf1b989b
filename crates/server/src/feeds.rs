//! Pushing a table's bodies, and its players' gestures, to its sockets.

use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tablenaut_core::{Seat, Viewer};
use tokio::sync::{broadcast, watch};

use crate::error::Result;
use crate::journal::now;
use crate::table::Table;
use crate::wire::{ErrorCode, Gesture};

const GESTURE_CHARS: usize = 80;
/// The least time between two gestures of one seat.
const GESTURE_GAP: Duration = Duration::from_millis(500);

/// Holds only the newest body and the last few gestures, so a slow socket skips ahead and costs nothing.
pub(crate) struct Subscription {
    pub(crate) bodies: watch::Receiver<Utf8Bytes>,
    pub(crate) gestures: broadcast::Receiver<Utf8Bytes>,
}

/// Shared by all the sockets of one viewer, so that a body is written once.
struct Feed {
    viewer: Viewer,
    revision: u64,
    sender: watch::Sender<Utf8Bytes>,
}

pub(crate) struct Feeds {
    viewers: Vec<Feed>,
    gestures: broadcast::Sender<Utf8Bytes>,
    last_gesture: [Option<Instant>; Seat::LIMIT],
}

impl Default for Feeds {
    fn default() -> Feeds {
        Feeds {
            viewers: Vec::new(),
            gestures: broadcast::Sender::new(Seat::LIMIT),
            last_gesture: Default::default(),
        }
    }
}

impl Feeds {
    /// The viewer's body now, and those to come.
    pub(crate) fn subscribe(&mut self, table: &Table, viewer: Viewer) -> (Utf8Bytes, Subscription) {
        let (body, gestures) = (render(table, viewer), self.gestures.subscribe());
        if let Some(feed) = self.viewers.iter().find(|feed| feed.viewer == viewer) {
            return (body, Subscription { bodies: feed.sender.subscribe(), gestures });
        }
        let (sender, bodies) = watch::channel(body.clone());
        self.viewers.push(Feed { viewer, revision: table.revision(viewer), sender });
        (body, Subscription { bodies, gestures })
    }

    /// Pushes the bodies that have changed.
    pub(crate) fn publish(&mut self, table: &Table) {
        self.viewers.retain(|feed| !feed.sender.is_closed());
        for feed in self.viewers.iter_mut().filter(|feed| feed.revision != table.revision(feed.viewer)) {
            feed.revision = table.revision(feed.viewer);
            feed.sender.send_replace(render(table, feed.viewer));
        }
    }

    pub(crate) fn relay(&mut self, gesture: Gesture) -> Result<Gesture> {
        if !(1..=GESTURE_CHARS).contains(&gesture.at.chars().count()) || gesture.at.contains(char::is_control)
        {
            let rule = format!("\"at\" must be 1 to {GESTURE_CHARS} characters, on one line.");
            return Err(ErrorCode::Malformed.because(rule));
        }
        let last = &mut self.last_gesture[gesture.by.index()];
        if last.is_some_and(|last| last.elapsed() < GESTURE_GAP) {
            return Err(ErrorCode::TooFast.because("You can point twice a second at most."));
        }
        *last = Some(Instant::now());
        // It is no fault that nobody is looking.
        let _ = self.gestures.send(serde_json::json!(gesture).to_string().into());
        Ok(gesture)
    }

    pub(crate) fn are_watched(&self) -> bool {
        self.viewers.iter().any(|feed| !feed.sender.is_closed())
    }
}

fn render(table: &Table, viewer: Viewer) -> Utf8Bytes {
    serde_json::to_string(&table.body(viewer, now())).expect("a body is plain JSON").into()
}
