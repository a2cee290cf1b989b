//! The way to every table. It starts a dealer for one that is not open.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{Semaphore, mpsc, oneshot};

use crate::dealer::{self, Request};
use crate::error::Result;
use crate::feeds::{Feeds, Subscription};
use crate::invite::Base;
use crate::metrics::Metrics;
use crate::secrets::{TableId, TokenHash};
use crate::store::Store;
use crate::table::{Table, draw_up};
use crate::wire::{ApiError, ErrorCode, Gesture, NewTable};

/// How many requests may wait at one table.
const MAILBOX: usize = 256;

pub(crate) struct Lobby {
    pub(crate) store: Store,
    pub(crate) base: Base,
    pub(crate) metrics: Metrics,
    /// How long a table stays open with nothing to do and nobody watching.
    pub(crate) idle_limit: Duration,
    /// A permit for each core.
    cores: Arc<Semaphore>,
    /// Requests are posted under this lock, so none can slip into the mailbox of a dealer that is leaving.
    mailboxes: Mutex<HashMap<TableId, mpsc::Sender<Request>>>,
}

impl Lobby {
    pub(crate) fn new(store: Store, base: Base, idle_limit: Duration) -> Arc<Lobby> {
        let cores = Arc::new(Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get)));
        Arc::new(Lobby {
            store,
            base,
            metrics: Metrics::new(),
            idle_limit,
            cores,
            mailboxes: Mutex::default(),
        })
    }

    pub(crate) async fn create(&self, asked: NewTable) -> Result<TableId> {
        let (charter, pack) = self.compute(|| draw_up(asked)).await??;
        let id = TableId::random();
        self.store.create(&id, &charter, &pack).await?;
        Ok(id)
    }

    /// Works on a table. The answer comes once whatever the work changed is stored.
    pub(crate) async fn at<T: Send + 'static>(
        self: &Arc<Self>,
        id: &TableId,
        work: impl FnOnce(&mut Table) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.ask(id, |table, _| work(table)).await
    }

    /// A viewer's body, and those to come for as long as the table stays open.
    pub(crate) async fn watch(
        self: &Arc<Self>,
        id: &TableId,
        token: Option<TokenHash>,
    ) -> Result<(Utf8Bytes, Subscription)> {
        self.ask(id, move |table, feeds| Ok(feeds.subscribe(table, table.viewer(token.as_ref())?))).await
    }

    /// Shows the table's sockets that the holder of a token points at something.
    pub(crate) async fn point(
        self: &Arc<Self>,
        id: &TableId,
        token: Option<TokenHash>,
        at: String,
    ) -> Result<Gesture> {
        self.ask(id, move |table, feeds| feeds.relay(Gesture { by: table.seat(token.as_ref())?, at })).await
    }

    async fn ask<T: Send + 'static>(
        self: &Arc<Self>,
        id: &TableId,
        work: impl FnOnce(&mut Table, &mut Feeds) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let ((answer, answered), (stored, is_stored)) = (oneshot::channel(), oneshot::channel());
        let work = Box::new(|table: &mut Table, feeds: &mut Feeds| {
            // A client that has hung up needs no answer.
            let _ = answer.send(work(table, feeds));
        });
        self.post(id, Request { work, stored })?;
        is_stored.await.map_err(|_| ApiError::interrupted())??;
        answered.await.map_err(|_| ApiError::interrupted())?
    }

    fn post(self: &Arc<Self>, id: &TableId, request: Request) -> Result<()> {
        let mut mailboxes = self.mailboxes();
        // A closed mailbox is what a dealer's panic leaves behind.
        if mailboxes.get(id).is_none_or(mpsc::Sender::is_closed) {
            let (sender, mailbox) = mpsc::channel(MAILBOX);
            tokio::spawn(dealer::run(self.clone(), id.clone(), mailbox));
            mailboxes.insert(id.clone(), sender);
        }
        mailboxes[id].try_send(request).map_err(|error| match error {
            TrySendError::Full(_) => ErrorCode::TooFast.because("This table is swamped. Try again."),
            TrySendError::Closed(_) => ApiError::interrupted(),
        })
    }

    /// Stops posting to a table's dealer, if it is `ready` to leave. The next request starts a new one.
    pub(crate) fn release(&self, id: &TableId, ready: impl FnOnce() -> bool) -> bool {
        let mut mailboxes = self.mailboxes();
        ready() && mailboxes.remove(id).is_some()
    }

    pub(crate) fn open_tables(&self) -> usize {
        self.mailboxes().len()
    }

    fn mailboxes(&self) -> MutexGuard<'_, HashMap<TableId, mpsc::Sender<Request>>> {
        self.mailboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs long work off the async threads, as soon as a core is free.
    pub(crate) fn compute<T: Send + 'static, W: FnOnce() -> T + Send + 'static>(
        &self,
        work: W,
    ) -> impl Future<Output = Result<T>> + Send + use<T, W> {
        let cores = self.cores.clone();
        async move {
            let permit = cores.acquire_owned().await;
            let work = move || {
                // The core stays taken even if nobody waits for the result any more.
                let _permit = permit;
                work()
            };
            tokio::task::spawn_blocking(work).await.map_err(|_| ApiError::interrupted())
        }
    }
}
