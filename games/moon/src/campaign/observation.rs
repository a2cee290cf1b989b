//! What a campaign adds to an observation.

use tablenaut_core::Observation;

use super::{Campaign, voyage};
use crate::adventures;
use crate::state::State;
use crate::symbols::bits;

impl Campaign {
    pub(crate) fn observe(&self, state: &State, out: &mut Observation) {
        let (book, voyage, table) = (&self.book, voyage(state), &state.table);
        let twisting = table.events.twisting(table.turn);
        out.tally("adventure", adventures::COUNT, [self.rules(state).number - 1]);
        out.tally(
            "chapter",
            book.chapters.len(),
            [voyage.chapter()].into_iter().chain(voyage.ending.map(usize::from)),
        );
        out.seat("captain", self.players(), voyage.captain);
        out.tally("legacies", book.legacies.len(), bits(voyage.held.legacies.into()));
        out.tally("events_held", book.events.len(), bits(voyage.held.events.into()));
        out.tally("events_buried", book.events.len(), bits(table.events.buried.into()));
        out.tally("event", book.events.len(), twisting.map(|it| it.event.into()));
        out.number("event_last_turn", twisting.map_or(0, |it| it.last_turn));
        out.cards("stock", &self.rules(state).deck.kinds, table.stock);
        for entry in (0..adventures::COUNT).map(|n| voyage.logbook.get(n)) {
            let place = |number: Option<u8>| number.map_or(0, |number| u16::from(number) + 1);
            let story = entry.map(|it| {
                [place(Some(it.chapter)), it.success.into(), it.captain.0.into(), place(it.choice)]
            });
            out.numbers("logbook", story.unwrap_or_default());
            for contender in 0..self.players().max(2) {
                out.numbers(
                    "result",
                    entry.map_or([0; 2], |it| [it.points[contender], it.stars[contender].into()]),
                );
            }
        }
    }
}
