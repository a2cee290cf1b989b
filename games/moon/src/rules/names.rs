//! What the things on a sheet are called in moves and views, and how marks on them are drawn.

use serde::Serialize;
use tablenaut_core::{Name, Seat};
use ts_rs::TS;

use super::bitset::{bits, count, span};
use super::sheet::Spaces;
use super::symbols::{Run, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ink {
    X,
    Circle,
    Cross,
    Line,
    Cut,
    Tick,
    Insignia,
}

impl Ink {
    /// The first word of a move that leaves this mark.
    pub(crate) fn verb(self) -> &'static str {
        match self {
            Ink::X => "x",
            Ink::Circle => "circle",
            Ink::Cross => "cross",
            Ink::Line => "draw",
            Ink::Cut => "cut",
            Ink::Tick => "tick",
            Ink::Insignia => "place",
        }
    }

    /// The same for a mark that counts as a cross. The only opponent that a player draws for is ASTRA.
    pub(crate) fn crossing_verb(self) -> &'static str {
        if self == Ink::Insignia { "astra" } else { self.verb() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Owner {
    Astra,
    #[serde(untagged)]
    Seat(Seat),
}

#[derive(Clone)]
pub(crate) struct PrintedSymbol {
    pub(crate) name: Name,
    pub(crate) circle: Ink,
    pub(crate) cross: Ink,
}

pub(crate) struct Names {
    spaces: Vec<Option<Name>>,
    symbols: Vec<Option<PrintedSymbol>>,
    /// How a space is drawn that the player has filled without a number.
    pub(crate) unnumbered: Ink,
    /// How a lost space is drawn, where one can be lost.
    pub(crate) lost: Option<Ink>,
}

impl Default for Names {
    fn default() -> Names {
        Names {
            spaces: vec![None; Spaces::BITS as usize],
            symbols: vec![None; Symbol::LIMIT],
            unnumbered: Ink::X,
            lost: None,
        }
    }
}

impl Names {
    pub(crate) fn name_spaces(&mut self, spaces: Spaces, name: impl Fn(usize) -> String) {
        bits(spaces).for_each(|space| self.spaces[space] = Some(name(space).into()));
    }

    /// Names some spaces `stem.1`, `stem.2` and so on.
    pub(crate) fn number_spaces(&mut self, spaces: Spaces, stem: &str) {
        self.name_spaces(spaces, |space| format!("{stem}.{}", count(spaces & span(0, space + 1))));
    }

    /// Names the given places of a run. The others are not printed on the sheet.
    pub(crate) fn name_some(&mut self, run: Run, places: u64, name: impl Fn(usize) -> String) {
        for place in bits(places) {
            let printed = PrintedSymbol { name: name(place).into(), circle: Ink::Circle, cross: Ink::Cross };
            self.symbols[run.at(place).index()] = Some(printed);
        }
    }

    pub(crate) fn name(&mut self, run: Run, name: impl Fn(usize) -> String) {
        self.name_some(run, run.all(), name);
    }

    /// Names a run `stem.1`, `stem.2` and so on.
    pub(crate) fn number(&mut self, run: Run, stem: &str) {
        self.name(run, |place| format!("{stem}.{}", place + 1));
    }

    /// Says how marks on a named run are drawn, where they are not circles and crosses.
    pub(crate) fn ink(&mut self, run: Run, circle: Ink, cross: Ink) {
        for symbol in run.select(run.all()) {
            if let Some(printed) = &mut self.symbols[symbol.index()] {
                printed.circle = circle;
                printed.cross = cross;
            }
        }
    }

    pub(crate) fn space(&self, space: usize) -> &Name {
        self.spaces[space].as_ref().expect("only printed spaces are played")
    }

    pub(crate) fn symbol(&self, symbol: Symbol) -> &PrintedSymbol {
        self.symbols[symbol.index()].as_ref().expect("only printed symbols are marked")
    }

    pub(crate) fn spaces(&self) -> impl Iterator<Item = (usize, &Name)> {
        self.spaces.iter().enumerate().filter_map(|(space, name)| Some((space, name.as_ref()?)))
    }

    pub(crate) fn symbols(&self) -> impl Iterator<Item = (Symbol, &PrintedSymbol)> {
        Symbol::all().zip(&self.symbols).filter_map(|(symbol, printed)| Some((symbol, printed.as_ref()?)))
    }
}
