//! [`Rules`] for any game.

use std::sync::Arc;

use serde_json::{Value, json};
use tablenaut_catalog::Entry;
use tablenaut_core::{Match, Record, Silent, Step};

use crate::play::{Onlooker, Origin, Play, Rules, WAIT};
use crate::playing::Playing;

pub(crate) struct Edition<G> {
    pub(crate) game: Arc<G>,
    pub(crate) blank: Record,
}

impl<G: Entry> Rules for Edition<G> {
    fn blank(&self) -> &Record {
        &self.blank
    }

    fn content(&self) -> Value {
        json!(self.game.content())
    }

    fn actions(&self) -> usize {
        self.game.notation().moves().len() + 1
    }

    fn text(&self, action: usize) -> String {
        self.move_at(action).map_or(WAIT, |mv| self.game.notation().text(mv)).into()
    }

    fn start(self: Arc<Self>, seed: u64, number: u64) -> Box<dyn Play> {
        Box::new(Playing::dealt(self, [seed, number]))
    }

    fn begin(self: Arc<Self>, origin: Origin, deal: [u64; 2]) -> Result<Box<dyn Play>, String> {
        let state = match &origin {
            Origin::Deal => return Ok(self.start(deal[0], deal[1])),
            Origin::Record(record) => self.replay(record)?.state().clone(),
            Origin::World(bytes) => {
                let state = borsh::from_slice(bytes).map_err(|cause| cause.to_string())?;
                self.game.audit(&state).map(|()| state)?
            }
        };
        Ok(Box::new(Playing::at(self, origin, state, deal)))
    }

    fn retrace(self: Arc<Self>, record: &Record, onlooker: Onlooker) -> Result<Box<dyn Play>, String> {
        let mut played = self.restart(record)?;
        let mut playing = Playing::at(self.clone(), Origin::Deal, played.state().clone(), [0; 2]);
        let wait = self.action(None);
        for step @ Step { seat, text, .. } in &record.steps {
            if let Some(mv) = self.game.notation().parse(text) {
                let presence = played.presence();
                let mut show = |playing: &Playing<G>, seat, action| {
                    onlooker(playing, action, presence.away.has(seat) || presence.resigned.has(seat));
                };
                // A record has no waits, but whoever was asked before this seat has let play go on.
                while let Some(other) = playing.seat().filter(|other| other != seat && playing.may_wait()) {
                    show(&playing, other, wait);
                    playing.act(wait);
                }
                // No mask has the moves that are only for people.
                if playing.turn_to(*seat) && playing.allows(mv) {
                    show(&playing, *seat, self.action(Some(mv)));
                }
            }
            played.replay(step, &mut Silent).map_err(|bad| bad.to_string())?;
            playing.jump_to(played.state());
        }
        Ok(Box::new(playing))
    }
}

impl<G: Entry> Edition<G> {
    /// `None` for a wait.
    pub(crate) fn move_at(&self, action: usize) -> Option<G::Move> {
        self.game.notation().moves().get(action).copied()
    }

    pub(crate) fn action(&self, answer: Option<G::Move>) -> usize {
        let notation = self.game.notation();
        answer.map_or(notation.moves().len(), |mv| notation.index(mv).expect("a legal move has an index"))
    }

    fn restart(&self, record: &Record) -> Result<Match<G>, String> {
        Match::restart(self.game.clone(), &record.setup, &mut Silent).map_err(|bad| bad.to_string())
    }

    pub(crate) fn replay(&self, record: &Record) -> Result<Match<G>, String> {
        let mut played = self.restart(record)?;
        for step in &record.steps {
            played.replay(step, &mut Silent).map_err(|bad| bad.to_string())?;
        }
        Ok(played)
    }
}
