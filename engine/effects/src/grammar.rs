//! The phrases that a game brings.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use crate::Who;

/// The types that a game's phrases stand for.
pub trait Language: Clone + Debug + Default + 'static {
    /// What a step does.
    type Deed: Copy + Debug + PartialEq;
    /// Something that can be counted. A fact counts 1 if it is true.
    type Count: Copy + Debug + PartialEq;
    /// Something that holds for as long as a card is in play.
    type Rule: Copy + Debug + PartialEq;
    type Trigger: Copy + Debug + PartialEq;

    /// The step that a condition looks back on, if it does.
    fn earlier_step(_: Self::Count) -> Option<Self::Deed> {
        None
    }
}

/// What a sentence has in the blanks of a phrase.
#[derive(Clone, Debug, Default)]
pub struct Blanks {
    pub number: u8,
    /// For each `{name}` in turn, its place in that list of [`Grammar::names`].
    pub names: Vec<usize>,
}

/// Some words, and what they stand for. In a pattern:
///
/// | | |
/// | --- | --- |
/// | `#` | a number. That of a step can be followed by "for each …" |
/// | `card*` | a noun that agrees with the number |
/// | `^draw` | at the start, a verb that can have a selector as its subject |
/// | `{whom}` | a selector as its object |
/// | `{trait}` | one of a list of [`Grammar::names`] |
/// | `[of the deck]` | words that a designer may leave out |
#[derive(Clone)]
pub struct Phrase<T> {
    pub(crate) pattern: &'static str,
    pub(crate) help: &'static str,
    pub(crate) make: fn(&Blanks) -> T,
    pub(crate) range: RangeInclusive<u8>,
    pub(crate) is_targeted: bool,
    pub(crate) is_aimed: bool,
    pub(crate) stands_alone: bool,
}

impl<T> Phrase<T> {
    /// Its number is 1 to 9.
    pub fn new(pattern: &'static str, help: &'static str, make: fn(&Blanks) -> T) -> Phrase<T> {
        Phrase { pattern, help, make, range: 1..=9, is_targeted: false, is_aimed: false, stands_alone: false }
    }

    pub fn within(self, range: RangeInclusive<u8>) -> Phrase<T> {
        Phrase { range, ..self }
    }

    /// The move that plays the card names a thing for this step. A card has one such step at most.
    pub fn targeted(self) -> Phrase<T> {
        Phrase { is_targeted: true, ..self }
    }

    /// Its own words speak of [`Who::Rival`].
    pub fn aimed(self) -> Phrase<T> {
        Phrase { is_aimed: true, ..self }
    }

    /// A card with this rule can say nothing else.
    pub fn alone(self) -> Phrase<T> {
        Phrase { stands_alone: true, ..self }
    }
}

/// All that one column of a pack can say.
#[derive(Clone)]
pub struct Grammar<L: Language> {
    /// Besides "you". Of two for [`Who::Rival`], the second is for when that rival has been named before.
    pub selectors: Vec<(&'static str, Who)>,
    pub steps: Vec<Phrase<L::Deed>>,
    /// Steps that can stand before a colon, and must then be paid in full.
    pub costs: Vec<Phrase<L::Deed>>,
    pub rules: Vec<Phrase<L::Rule>>,
    pub triggers: Vec<Phrase<L::Trigger>>,
    /// What a player has some number of.
    pub holdings: Vec<Phrase<L::Count>>,
    /// What the table has some number of.
    pub totals: Vec<Phrase<L::Count>>,
    /// What can be true, and so follow "if".
    pub facts: Vec<Phrase<L::Count>>,
    pub names: Vec<(&'static str, Vec<String>)>,
    /// For the workbook and the manual.
    pub examples: &'static [&'static str],
}

impl<L: Language> Default for Grammar<L> {
    fn default() -> Self {
        Grammar {
            selectors: Vec::new(),
            steps: Vec::new(),
            costs: Vec::new(),
            rules: Vec::new(),
            triggers: Vec::new(),
            holdings: Vec::new(),
            totals: Vec::new(),
            facts: Vec::new(),
            names: Vec::new(),
            examples: &[],
        }
    }
}

impl<L: Language> Grammar<L> {
    /// The selectors of a game among rivals, for cards that no move aims.
    pub const UNAIMED: [(&'static str, Who); 3] =
        [("each rival", Who::Others), ("the leader", Who::Leaders), ("each player", Who::Everyone)];
    pub const AIMED: [(&'static str, Who); 2] = [("a rival", Who::Rival), ("that rival", Who::Rival)];
}
