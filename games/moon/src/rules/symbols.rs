//! The printed symbols of a sheet, as bit sets.

use borsh::{BorshDeserialize, BorshSerialize};

use super::bitset::{bits, count, has_bit, span};

const WORDS: usize = 4;

/// Anything on a sheet that can be marked, other than a space: a tank, a wall, a System Error box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize)]
pub struct Symbol(u8);

impl Symbol {
    pub(crate) const LIMIT: usize = WORDS * 64;

    pub(crate) fn all() -> impl Iterator<Item = Symbol> {
        (0..=u8::MAX).map(Symbol)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Symbols that belong together, such as a track. An adventure lays its runs out one after another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    first: usize,
    len: usize,
}

impl Run {
    pub(crate) const NONE: Run = Run::first(0);

    pub(crate) const fn first(len: usize) -> Run {
        Run { first: 0, len }
    }

    /// The run after this one. None straddles two words, so reading one is a shift and a mask.
    pub(crate) const fn then(self, len: usize) -> Run {
        let end = self.first + self.len;
        let first = if end % 64 + len > 64 { end.next_multiple_of(64) } else { end };
        assert!(first + len <= Symbol::LIMIT, "the sheet has too many symbols");
        Run { first, len }
    }

    pub(crate) const fn split<const N: usize>(self, lengths: [usize; N]) -> [Run; N] {
        let mut parts = [self; N];
        let mut first = self.first;
        let mut n = 0;
        while n < N {
            parts[n] = Run { first, len: lengths[n] };
            first += lengths[n];
            n += 1;
        }
        assert!(first == self.first + self.len, "the parts must make up the run");
        parts
    }

    pub(crate) const fn len(self) -> usize {
        self.len
    }

    /// A bit for each symbol of the run.
    pub(crate) const fn all(self) -> u64 {
        span(0, self.len)
    }

    pub(crate) fn at(self, place: usize) -> Symbol {
        debug_assert!(place < self.len);
        Symbol((self.first + place) as u8)
    }

    pub(crate) fn place(self, symbol: Symbol) -> Option<usize> {
        symbol.index().checked_sub(self.first).filter(|&place| place < self.len)
    }

    /// Which of some runs a symbol is in.
    pub(crate) fn among(runs: &[Run], symbol: Symbol) -> Option<usize> {
        runs.iter().position(|run| run.place(symbol).is_some())
    }

    /// The symbols at the places that are set in `places`.
    pub(crate) fn select(self, places: u64) -> impl Iterator<Item = Symbol> {
        bits(places & self.all()).map(move |place| self.at(place))
    }
}

/// A set of symbols.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Symbols([u64; WORDS]);

impl Symbols {
    pub(crate) fn words(&self) -> &[u64] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }

    pub(crate) fn has(&self, symbol: Symbol) -> bool {
        has_bit(self.0[symbol.index() / 64], symbol.index() % 64)
    }

    pub(crate) fn add(&mut self, symbol: Symbol) {
        self.0[symbol.index() / 64] |= 1 << (symbol.index() % 64);
    }

    /// A bit for each place of the run that is in the set.
    pub(crate) fn of(&self, run: Run) -> u64 {
        self.0[run.first / 64] >> (run.first % 64) & run.all()
    }

    pub(crate) fn add_places(&mut self, run: Run, places: u64) {
        self.0[run.first / 64] |= (places & run.all()) << (run.first % 64);
    }

    /// Adds the given places of a run that are not in the set, and removes those that are.
    pub(crate) fn toggle_places(&mut self, run: Run, places: u64) {
        self.0[run.first / 64] ^= (places & run.all()) << (run.first % 64);
    }

    pub(crate) fn count(&self, run: Run) -> usize {
        count(self.of(run))
    }

    pub(crate) fn has_all(&self, run: Run) -> bool {
        self.of(run) == run.all()
    }

    /// The first symbol of a track that is not in the set.
    pub(crate) fn next(&self, track: Run) -> Option<Symbol> {
        track.select(!self.of(track)).next()
    }

    /// The next symbol of each of several tracks.
    pub(crate) fn next_of_each(&self, tracks: &[Run]) -> impl Iterator<Item = Symbol> {
        tracks.iter().filter_map(|&track| self.next(track))
    }

    /// Adds the next symbol of a track, and returns it unless the track was full.
    pub(crate) fn advance(&mut self, track: Run) -> Option<Symbol> {
        self.next(track).inspect(|&symbol| self.add(symbol))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Symbol> {
        (0..WORDS).flat_map(move |word| bits(self.0[word]).map(move |bit| Symbol((word * 64 + bit) as u8)))
    }
}

/// The set of each single symbol. Sets are joined from these, since changing one word of a set and then reading
/// the whole set stalls the processor.
static ONE_SYMBOL: [Symbols; Symbol::LIMIT] = {
    let mut sets = [Symbols([0; WORDS]); Symbol::LIMIT];
    let mut symbol = 0;
    while symbol < sets.len() {
        sets[symbol].0[symbol / 64] = 1 << (symbol % 64);
        symbol += 1;
    }
    sets
};

impl FromIterator<Symbol> for Symbols {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Symbols {
        let join = |set: Symbols, symbol: Symbol| {
            Symbols(std::array::from_fn(|n| set.0[n] | ONE_SYMBOL[symbol.index()].0[n]))
        };
        symbols.into_iter().fold(Symbols::default(), join)
    }
}
