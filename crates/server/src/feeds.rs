//! Pushing a table's bodies to its sockets.

use axum::extract::ws::Utf8Bytes;
use tablenaut_core::Viewer;
use tokio::sync::watch;

use crate::journal::now;
use crate::table::Table;

/// Holds only the newest body, so a slow socket skips ahead and costs nothing.
pub(crate) type Subscription = watch::Receiver<Utf8Bytes>;

/// Shared by all the sockets of one viewer, so that a body is written once.
struct Feed {
    viewer: Viewer,
    revision: u64,
    sender: watch::Sender<Utf8Bytes>,
}

#[derive(Default)]
pub(crate) struct Feeds(Vec<Feed>);

impl Feeds {
    /// The viewer's body now, and those to come.
    pub(crate) fn subscribe(&mut self, table: &Table, viewer: Viewer) -> (Utf8Bytes, Subscription) {
        let body = render(table, viewer);
        if let Some(feed) = self.0.iter().find(|feed| feed.viewer == viewer) {
            return (body, feed.sender.subscribe());
        }
        let (sender, subscription) = watch::channel(body.clone());
        self.0.push(Feed { viewer, revision: table.revision(viewer), sender });
        (body, subscription)
    }

    /// Pushes the bodies that have changed.
    pub(crate) fn publish(&mut self, table: &Table) {
        self.0.retain(|feed| !feed.sender.is_closed());
        for feed in self.0.iter_mut().filter(|feed| feed.revision != table.revision(feed.viewer)) {
            feed.revision = table.revision(feed.viewer);
            feed.sender.send_replace(render(table, feed.viewer));
        }
    }

    pub(crate) fn are_watched(&self) -> bool {
        self.0.iter().any(|feed| !feed.sender.is_closed())
    }
}

fn render(table: &Table, viewer: Viewer) -> Utf8Bytes {
    serde_json::to_string(&table.body(viewer, now())).expect("a body is plain JSON").into()
}
