//! A campaign: adventures in order, with stars, a captain, and a story that branches.

pub(crate) mod book;
mod holdings;
mod marks;
mod observation;
pub(crate) mod pack;
mod state;
mod tables;
pub(crate) mod view;
mod voyage;

use tablenaut_core::{Chance, Log, Notation, Reach, Seat, Seats, Vocabulary};

use crate::rules::{Area, Deal, Move, Public, Rules, Stage};
use book::{Book, Choice, Episode, Goal, Holdings};
use marks::Marks;
pub(crate) use state::{AdventureLog, GameEvent, GameState};
pub(crate) use tables::tables;
use voyage::Entry;
use voyage::Voyage;

/// The values of the `campaign` option, and of the pack's column.
pub(crate) const CAMPAIGNS: [&str; 2] = ["intro", "story"];

pub(crate) struct Campaign {
    pub(crate) book: Book,
    start: usize,
    /// By adventure. They share their deck.
    pub(crate) adventures: Vec<Rules>,
    pub(crate) marks: Marks,

    pub(crate) moves: Notation<Move>,
}

impl Campaign {
    pub(crate) fn new(book: Book, name: &str, adventures: Vec<Rules>) -> Campaign {
        let start = book.start(name).expect("the pack is checked");
        let marks = Marks::new(&adventures);
        let choices = Vocabulary::of(0..book.choices.len() as u8, |row| &book.choices[usize::from(row)].id);
        let moves = Notation::declare(|moves| {
            adventures.iter().for_each(|rules| rules.declare_moves_off_the_sheet(moves));
            moves.add("choose CHOICE", &choices, Move::Choose);
            moves.plain("ready", Move::Ready);
            marks.declare(moves);
        });
        Campaign { book, start, adventures, marks, moves }
    }

    fn players(&self) -> usize {
        self.adventures[0].players
    }

    fn episode(&self, voyage: &Voyage) -> &Episode {
        self.book.chapters[voyage.chapter()].episode.as_ref().expect("an ending is never played")
    }

    /// Of the chapter that is under way, or was played last.
    pub(crate) fn title(&self, state: &GameState) -> &str {
        &self.book.chapters[state.voyage().chapter()].title
    }

    /// Of the adventure that is under way, or was played last.
    pub(crate) fn rules(&self, state: &GameState) -> &Rules {
        &self.adventures[self.episode(state.voyage()).adventure - 1]
    }

    pub(crate) fn start(&self, chance: &mut impl Chance, log: &mut impl Log<GameEvent>) -> GameState {
        self.open_chapter(Voyage::new(self.start), chance, log)
    }

    fn open_chapter(
        &self,
        voyage: Voyage,
        chance: &mut impl Chance,
        log: &mut impl Log<GameEvent>,
    ) -> GameState {
        log.announce(|| GameEvent::Chapter { chapter: self.book.chapters[voyage.chapter()].id.clone() });
        let Episode { adventure, missions, .. } = *self.episode(&voyage);
        let rules = &self.adventures[adventure - 1];
        let stock = self.book.stock(&rules.deck, voyage.held, chance);
        let deal = Deal { missions, stock, events: voyage.held.events };
        GameState {
            adventure: rules.start(deal, chance, &mut AdventureLog(log)),
            voyage: Some(Box::new(voyage)),
        }
    }

    /// What the captain can choose from, once the adventure is over.
    fn open_choices<'a>(&'a self, voyage: &'a Voyage) -> impl Iterator<Item = (usize, &'a Choice)> {
        let choices = self.book.choices_of(voyage.chapter());
        choices.filter(|(_, choice)| {
            voyage.closed_entry().is_some_and(|it| choice.is_open(it.success, voyage.held))
        })
    }

    fn must_choose(voyage: &Voyage, seat: Seat) -> bool {
        seat == voyage.captain && voyage.closed_entry().is_some_and(|entry| entry.choice.is_none())
    }

    pub(crate) fn list(&self, state: &GameState, seat: Seat, out: &mut Vec<Move>) {
        let voyage = state.voyage();
        let rules = self.rules(state);
        let first = out.len();
        if state.adventure.public.stage != Stage::Over {
            rules.list_moves(&state.adventure, seat, out);
            out[first..].iter_mut().for_each(|mv| *mv = self.marks.shared(rules, *mv));
        } else if Campaign::must_choose(voyage, seat) {
            out.extend(self.open_choices(voyage).map(|(choice, _)| Move::Choose(choice as u8)));
        } else {
            out.push(Move::Ready);
        }
    }

    pub(crate) fn play(
        &self,
        state: &mut GameState,
        seat: Seat,
        mv: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<GameEvent>,
    ) -> Reach {
        if state.adventure.public.stage != Stage::Over {
            let rules = self.rules(state);
            let mv = self.marks.on_sheet(rules, mv).expect("a legal mark is on the sheet");
            let reach = rules.play(&mut state.adventure, seat, mv, chance, &mut AdventureLog(log));
            if state.adventure.public.stage == Stage::Over {
                self.close_chapter(state, log);
            }
            return reach;
        }
        let voyage = state.voyage.as_mut().expect("a campaign's state has a voyage");
        state.adventure.public.waiting.remove(seat);
        if let Move::Choose(choice) = mv {
            voyage.choose(choice.into());
            log.announce(|| GameEvent::Chose {
                seat,
                choice: self.book.choices[usize::from(choice)].id.clone(),
            });
        }
        if !state.adventure.public.waiting.is_empty() {
            return if mv == Move::Ready { Reach::Sealed } else { Reach::Public };
        }
        let choice = voyage.closed_entry().and_then(|entry| entry.choice).expect("the captain has chosen");
        let choice = &self.book.choices[usize::from(choice)];
        let next = choice.next;
        voyage.held = choice.apply(voyage.held);
        if self.book.chapters[next].episode.is_some() {
            voyage.turn_to(next);
            let resigned = state.adventure.public.resigned;
            *state = self.open_chapter(Voyage::clone(voyage), chance, log);
            state.adventure.public.resigned = resigned;
        } else {
            voyage.ending = Some(next as u8);
            log.announce(|| GameEvent::Chapter { chapter: self.book.chapters[next].id.clone() });
        }
        Reach::Final
    }

    /// Awards the stars, names the captain, and applies what follows from the goal.
    fn close_chapter(&self, state: &mut GameState, log: &mut impl Log<GameEvent>) {
        let rules = self.rules(state);
        let public = &state.adventure.public;
        let voyage = state.voyage.as_mut().expect("a campaign's state has a voyage");
        let episode = self.episode(voyage);
        let places = rules.places(public);
        let awards = self.book.stars[episode.adventure - 1];
        let success = is_met(episode.goal, rules, public);
        let astra = public.solo().map(|solo| rules.astra_score(solo));
        let points = rules.seats().map(|seat| rules.shown_total(public, seat)).chain(astra);
        // A tie leaves the captain in office, or else goes to the nearest seat on the left.
        let first = voyage.captain.clockwise(self.players()).min_by_key(|seat| places[seat.index()]);
        voyage.close(Entry {
            chapter: voyage.chapter() as u8,
            success,
            points: points.collect(),
            stars: places.iter().map(|&place| awards.get(place).copied().unwrap_or(0)).collect(),
            captain: first.expect("a game has a seat"),
            choice: None,
        });
        // An Event card that never turned up stays in the deck.
        let kept = Holdings { events: public.events.buried, ..voyage.held };
        voyage.held = kept.and(episode.after(success).gains);
        // Where there is only one way on, the captain is not asked.
        if let [(only, _)] = self.open_choices(voyage).collect::<Vec<_>>()[..] {
            voyage.choose(only);
        }
        log.announce(|| GameEvent::Closed {
            entry: voyage.closed_entry().expect("it is closed").named(&self.book),
        });
        state.adventure.public.waiting = Seats::all(self.players());
    }
}

/// Whether somebody would meet the goal if the adventure ended now, on the sheets as last shown.
fn is_met(goal: Goal, rules: &Rules, public: &Public) -> bool {
    rules.seats().any(|seat| {
        let sheet = &public.shown[seat.index()];

        match goal {
            Goal::Launch => rules.facts.launched(sheet).is_some(),
            Goal::Mission(letter) => sheet.has_claimed(letter),
            Goal::Missions(missions) => sheet.missions_claimed() >= missions,
            Goal::Score(points) => {
                let mut finished = *sheet;
                rules.adventure().finish(&mut finished);
                Area::sum(&rules.areas_in_play(public, seat, &finished)) >= points
            }
            // The Launch circles its errors, and crosses off only those that are repaired.
            Goal::Errors(errors) => {
                rules.facts.errors_crossed(sheet).max(sheet.circled.count(rules.facts.error_boxes(sheet)))
                    <= errors
            }
        }
    })
}
