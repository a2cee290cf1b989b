//! The engine that every Tablenaut game stands on. It does no I/O.
//!
//! A game's rules implement [`Game`]. Its cards live in [`Bag`]s, [`Pile`]s and [`Hands`], its luck comes from a
//! [`Chance`], and what happens is told to a [`Log`]. [`Describe`] adds what people are shown, and [`Observe`] what
//! learning programs are. A [`Match`] adds checked moves, undo and [`Record`]s.
//!
//! ```
//! use tablenaut_core::{Bag, Kinds, Pile, Script, Source};
//!
//! let mut kinds = Kinds::default();
//! let brick = kinds.push("brick", 9).unwrap();
//! let wire = kinds.push("wire", 9).unwrap();
//!
//! // A pile has no order to leak: chance picks a card at the moment it is drawn.
//! let mut deck = Pile::shuffled(kinds.all());
//! let drawn = deck.draw(Source::DECK, &kinds, &mut Script::new(["wire"])).unwrap();
//! assert_eq!(drawn.card, wire);
//! assert_eq!((deck.cards().count(brick), deck.cards().count(wire)), (9, 8));
//! ```

mod bag;
mod card;
mod chance;
pub mod compass;
mod describe;
mod game;
mod half;
mod hands;
mod keyed;
mod ledger;
mod log;
mod matches;
mod notation;
mod observation;
mod options;
mod pile;
mod presence;
mod record;
mod seat;
mod unreadable;
pub mod words;

pub use bag::{Bag, CardSet};
pub use card::{Card, Kinds, Name, TooManyCards};
pub use chance::{Chance, Dice, Script, Secure, Source};
pub use describe::{Check, Describe, Refusal, require};
pub use game::{Due, Game, Info, Outcome, Reach, Timer};
pub use hands::Hands;
pub use keyed::Keyed;
pub use ledger::{Activity, Ledger, Subject};
pub use log::{Log, Silent, Told};
pub use matches::{Match, REDEAL, StepError, TIME_UP};
pub use notation::{Forms, Notation, Vocabulary};
pub use observation::{Bounds, Observable, Observation, Observe, up_to};
pub use options::{BadOption, Choice, Listed, OptionSpec, OptionValue, Options, Setting, setting, spell_out};
pub use pile::{Drawn, Pile};
pub use presence::{Presence, SeatChange};
pub use record::{BadRecord, Pack, Player, Record, Step, Verdict};
pub use seat::{Audience, Seat, Seats, Viewer};
