//! The task that owns an open table. It serves requests in order, asks the bots and watches the clock.

use std::pin::Pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tablenaut_bots::Turn;
use tablenaut_core::{Dice, Reach, Seat};
use tokio::sync::{mpsc, oneshot};

use crate::error::Result;
use crate::feeds::Feeds;
use crate::journal::{Time, now};
use crate::lobby::Lobby;
use crate::secrets::TableId;
use crate::table::Table;

type Work = Box<dyn FnOnce(&mut Table, &mut Feeds) + Send>;

pub(crate) struct Request {
    pub(crate) work: Work,
    /// Told when the work is done and stored, or why it is not.
    pub(crate) stored: oneshot::Sender<Result<()>>,
}

/// Keeps a table until it is idle, or until memory and database may disagree.
pub(crate) async fn run(lobby: Arc<Lobby>, id: TableId, mut mailbox: mpsc::Receiver<Request>) {
    let served = async { Dealer::open(lobby.clone(), id.clone()).await?.serve(&mut mailbox).await };
    if let Err(error) = served.await {
        lobby.release(&id, || true);
        while let Ok(request) = mailbox.try_recv() {
            let _ = request.stored.send(Err(error.clone()));
        }
    }
}

/// A bot at work on a decision.
struct Thinking {
    seat: Seat,
    /// The seat's step when it was asked.
    step: u64,
    choice: Pin<Box<dyn Future<Output = Result<Option<String>>> + Send>>,
}

struct Dealer {
    lobby: Arc<Lobby>,
    id: TableId,
    table: Table,
    feeds: Feeds,
    turn: Turn,
    thinking: Option<Thinking>,
}

impl Dealer {
    async fn open(lobby: Arc<Lobby>, id: TableId) -> Result<Dealer> {
        let (journal, invite, table_id) = (lobby.store.load(&id).await?, lobby.base.invite(&id), id.clone());
        let table = lobby.compute(|| Table::replay(table_id, invite, journal)).await??;
        Ok(Dealer { lobby, id, table, feeds: Feeds::default(), turn: Turn::default(), thinking: None })
    }

    async fn serve(mut self, mailbox: &mut mpsc::Receiver<Request>) -> Result<()> {
        loop {
            // What fell due comes before any request, also if it did so while the table was closed.
            while self.table.alarm().is_some_and(|alarm| alarm <= now()) {
                self.table.ring(now())?;
                self.save().await?;
            }
            let pause_ends = self.ask_a_bot();
            if self.thinking.is_none() {
                // A bot's private moves wait for its next visible one, but it may have made none.
                self.save().await?;
            }
            let wake = pause_ends.into_iter().chain(self.table.alarm()).min();
            let is_idle = wake.is_none() && self.thinking.is_none();
            let nap =
                wake.map_or(self.lobby.idle_limit, |at| Duration::from_millis(at.saturating_sub(now())));
            tokio::select! {
                Some(request) = mailbox.recv() => self.answer(request).await?,
                (seat, choice) = choice_of(&mut self.thinking) => self.play_bot(seat, choice).await?,
                () = tokio::time::sleep(nap) => {
                    let is_unused = is_idle && !self.feeds.are_watched();
                    if is_unused && self.lobby.release(&self.id, || mailbox.is_empty()) {
                        return Ok(());
                    }
                }
            }
        }
    }

    async fn answer(&mut self, request: Request) -> Result<()> {
        let before = self.table.entries();
        (request.work)(&mut self.table, &mut self.feeds);
        let stored = if self.table.entries() == before { Ok(()) } else { self.save().await };
        let _ = request.stored.send(stored.clone());
        stored
    }

    /// Sets the next bot thinking, or returns the end of the pause that it must wait out first.
    fn ask_a_bot(&mut self) -> Option<Time> {
        // Only what the bot can see outdates its thought, so no rival can stall it with private moves.
        self.thinking.take_if(|thinking| thinking.step != self.table.step(thinking.seat));
        if self.thinking.is_some() {
            return None;
        }
        let (seat, pause_ends) = self.table.next_bot(&mut self.turn)?;
        if pause_ends > now() {
            return Some(pause_ends);
        }
        let thought = self.table.think(seat)?;
        let choice = Box::pin(self.lobby.compute(|| thought(&mut Dice::unseeded())));
        self.thinking = Some(Thinking { seat, step: self.table.step(seat), choice });
        None
    }

    async fn play_bot(&mut self, seat: Seat, choice: Option<String>) -> Result<()> {
        self.thinking = None;
        match self.table.play_bot(seat, choice, now())? {
            None => self.turn.pass(seat),
            // Nobody can tell that it was made, so it can share the next commit.
            Some(Reach::Private) => {}
            Some(Reach::Sealed | Reach::Public | Reach::Final) => self.save().await?,
        }
        Ok(())
    }

    /// Stores the new entries, and only then tells the sockets.
    async fn save(&mut self) -> Result<()> {
        let entries = self.table.take_unsaved();
        if !entries.is_empty() {
            let start = Instant::now();
            self.lobby.store.append(&self.id, &entries).await?;
            self.lobby.metrics.note_commit(entries.len(), start.elapsed());
            self.feeds.publish(&self.table);
        }
        Ok(())
    }
}

/// Never ready while no bot thinks. One that panics has chosen nothing.
async fn choice_of(thinking: &mut Option<Thinking>) -> (Seat, Option<String>) {
    match thinking {
        Some(Thinking { seat, choice, .. }) => (*seat, choice.await.unwrap_or_default()),
        None => std::future::pending().await,
    }
}
