//! One declaration of a game's moves, which gives their text, their parsing and their indices.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{Card, Kinds, Seat};

const LONG_LIST: usize = 32;

type Parser<T> = Arc<dyn Fn(&[&str]) -> Option<T> + Send + Sync>;

/// What can stand in a blank of a move's text, such as any card or any seat.
///
/// It parses more than it lists. Only what it lists can be legal and gets an index; the rest is still understood,
/// so that a move that makes no sense is refused with a rule.
#[derive(Clone)]
pub struct Vocabulary<T> {
    listed: Vec<(String, T)>,
    parse: Parser<T>,
    /// How many words each value takes.
    width: usize,
}

impl<T: Copy + Send + Sync + 'static> Vocabulary<T> {
    /// These values under these names, which all have the same number of words.
    pub fn of<N: Display>(values: impl IntoIterator<Item = T>, name: impl Fn(T) -> N) -> Self {
        let listed: Vec<_> = values.into_iter().map(|value| (name(value).to_string(), value)).collect();
        let by_name: HashMap<String, T> = listed.iter().rev().cloned().collect();
        let width = listed.first().map_or(1, |(name, _)| name.split_whitespace().count());
        Vocabulary { listed, width, parse: Arc::new(move |words| by_name.get(&words.join(" ")).copied()) }
    }

    /// Lists these numbers, and parses any.
    pub fn numbers(numbers: impl IntoIterator<Item = T>) -> Self
    where
        T: Display + FromStr,
    {
        let listed = numbers.into_iter().map(|number| (number.to_string(), number)).collect();
        Vocabulary { listed, width: 1, parse: Arc::new(|words| words[0].parse().ok()) }
    }

    /// Lists only the values that pass a test, and parses as before.
    pub fn listing(&self, test: impl Fn(T) -> bool) -> Self {
        let listed = self.listed.iter().filter(|&&(_, value)| test(value)).cloned().collect();
        Vocabulary { listed, parse: self.parse.clone(), width: self.width }
    }

    pub fn map<U>(&self, make: impl Fn(T) -> U + Send + Sync + 'static) -> Vocabulary<U> {
        let listed = self.listed.iter().map(|(name, value)| (name.clone(), make(*value))).collect();
        let parse = self.parse.clone();
        Vocabulary { listed, width: self.width, parse: Arc::new(move |words| parse(words).map(&make)) }
    }

    /// Each of these values followed by each of `next`.
    pub fn and<U: Copy + 'static>(&self, next: &Vocabulary<U>) -> Vocabulary<(T, U)> {
        let mut listed = Vec::new();
        for (first, a) in &self.listed {
            listed.extend(next.listed.iter().map(|(second, b)| (format!("{first} {second}"), (*a, *b))));
        }
        let first = self.parse.clone();
        let second = next.parse.clone();
        let split = self.width;
        let parse = Arc::new(move |words: &[&str]| first(&words[..split]).zip(second(&words[split..])));
        Vocabulary { listed, parse, width: split + next.width }
    }
}

impl Vocabulary<Card> {
    pub fn cards(kinds: &Kinds) -> Self {
        Vocabulary::of(kinds.cards().iter().copied(), |card| kinds.id(card))
    }
}

impl Vocabulary<Seat> {
    pub fn seats(players: usize) -> Self {
        Vocabulary::numbers(0..players as u8).map(Seat)
    }
}

/// A game's moves: their stable texts, as in records, and their indices, as in action masks.
///
/// ```
/// use tablenaut_core::{Notation, Seat, Vocabulary};
///
/// #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
/// enum Move { End, Rob(Seat) }
///
/// let notation = Notation::declare(|moves| {
///     moves.add("rob seat SEAT", &Vocabulary::seats(2), Move::Rob);
///     moves.plain("end", Move::End);
/// });
/// assert_eq!(notation.moves(), [Move::End, Move::Rob(Seat(0)), Move::Rob(Seat(1))]);
/// assert_eq!(notation.text(Move::Rob(Seat(1))), "rob seat 1");
/// // Understood, so that the rules can say what is wrong with it, but never legal.
/// assert_eq!(notation.parse("rob seat 7"), Some(Move::Rob(Seat(7))));
/// assert_eq!(notation.index(Move::Rob(Seat(7))), None);
/// ```
#[derive(Clone)]
pub struct Notation<M> {
    forms: Vec<Form<M>>,
    moves: Vec<M>,
    texts: Vec<String>,
    fingerprints: Vec<u64>,
    /// By fingerprint. An action mask asks for the index of every legal move, and comparing moves would be its main cost.
    indices: FxHashMap<u64, u32>,
}

/// The forms of move that are being declared.
pub struct Forms<M> {
    forms: Vec<Form<M>>,
    listed: Vec<(M, String)>,
}

#[derive(Clone)]
struct Form<M> {
    pattern: String,
    /// Takes the words that stand in the blanks.
    parse: Parser<M>,
}

fn is_blank(word: &str) -> bool {
    word.chars().all(|letter| letter.is_ascii_uppercase())
}

impl<M: Copy + Send + Sync + 'static> Forms<M> {
    /// A move that is always written alike.
    pub fn plain(&mut self, text: &str, mv: M) {
        self.add(text, &Vocabulary::of([mv], |_| ""), |mv| mv);
    }

    /// A form with blanks, which are the pattern's words in capitals. A text is read by the first form that fits it.
    pub fn add<T: Copy + 'static>(&mut self, pattern: &str, values: &Vocabulary<T>, make: fn(T) -> M) {
        for (name, value) in &values.listed {
            self.listed.push((make(*value), fill(pattern, name)));
        }
        let parse = values.parse.clone();
        let width = values.width;
        let parse = Arc::new(move |words: &[&str]| parse(words.get(..width)?).map(make));
        self.forms.push(Form { pattern: pattern.into(), parse });
    }
}

fn fill(pattern: &str, name: &str) -> String {
    let mut given = name.split_whitespace();
    let word = |word| if is_blank(word) { given.next().expect("each blank gets a word") } else { word };
    pattern.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

impl<M> Form<M> {
    fn read(&self, words: &[&str]) -> Option<M> {
        let pattern = self.pattern.split_whitespace();
        let pairs = || pattern.clone().zip(words.iter().copied());
        let fits = pattern.clone().count() == words.len()
            && pairs().all(|(expected, word)| expected == word || is_blank(expected));
        let in_blanks = pairs().filter(|(expected, _)| is_blank(expected)).map(|(_, word)| word);
        fits.then(|| (self.parse)(&in_blanks.collect::<Vec<_>>()))?
    }
}

/// 64 bits on every platform, so that no two moves of a game will ever share them.
#[inline(always)]
fn fingerprint(mv: impl Hash) -> u64 {
    struct Polynomial(u64);

    impl Hasher for Polynomial {
        #[inline]
        fn finish(&self) -> u64 {
            self.0
        }

        #[inline]
        fn write(&mut self, bytes: &[u8]) {
            bytes.iter().for_each(|&byte| self.write_usize(byte.into()));
        }

        #[inline]
        fn write_usize(&mut self, number: usize) {
            self.0 = self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number as u64);
        }
    }
    let mut hasher = Polynomial(1);
    mv.hash(&mut hasher);
    hasher.finish()
}

impl<M> Default for Notation<M> {
    fn default() -> Self {
        Notation {
            forms: Vec::new(),
            moves: Vec::new(),
            texts: Vec::new(),
            fingerprints: Vec::new(),
            indices: FxHashMap::default(),
        }
    }
}

impl<M: Copy + Ord + Hash> Notation<M> {
    /// Indices follow the order of `M`, whatever the order of the forms.
    pub fn declare(declare: impl FnOnce(&mut Forms<M>)) -> Self {
        Notation::default().then(declare)
    }

    /// Adds moves whose indices come after all earlier ones, so that a new rules revision changes no index.
    pub fn then(mut self, declare: impl FnOnce(&mut Forms<M>)) -> Self {
        let mut new = Forms { forms: Vec::new(), listed: Vec::new() };
        declare(&mut new);
        new.listed.sort_unstable_by_key(|&(mv, _)| mv);
        new.listed.dedup_by_key(|&mut (mv, _)| mv);
        for (mv, text) in new.listed {
            let twin = self.indices.insert(fingerprint(mv), self.moves.len() as u32);
            assert!(
                twin.is_none_or(|twin| self.moves[twin as usize] == mv),
                "{text:?} has another move's fingerprint"
            );
            self.moves.push(mv);
            self.texts.push(text);
            self.fingerprints.push(fingerprint(mv));
        }
        self.forms.extend(new.forms);
        self
    }

    /// Every move that can ever be legal, by index.
    #[inline]
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// `None` for a move that can never be legal.
    #[inline]
    pub fn index(&self, mv: M) -> Option<usize> {
        let index = *self.indices.get(&fingerprint(mv))? as usize;
        (self.moves[index] == mv).then_some(index)
    }

    /// Appends the indices of some legal moves.
    #[inline]
    pub fn index_all(&self, legal: &[M], out: &mut Vec<u32>) {
        let mut next = 0;
        out.extend(legal.iter().map(|mv| {
            let fingerprint = fingerprint(mv);
            // A long list has runs of moves that are neighbours here too.
            if legal.len() < LONG_LIST || self.fingerprints.get(next as usize) != Some(&fingerprint) {
                next = self.indices[&fingerprint];
            }
            next += 1;
            next - 1
        }));
    }

    /// # Panics
    ///
    /// If the move can never be legal.
    pub fn text(&self, mv: M) -> &str {
        &self.texts[self.index(mv).expect("the game's notation lists every move that can be legal")]
    }

    pub fn parse(&self, text: &str) -> Option<M> {
        let words: Vec<&str> = text.split_whitespace().collect();
        self.forms.iter().find_map(|form| form.read(&words))
    }
}
