//! Checking a pack by itself, without a table in mind.

use serde::Serialize;
use tablenaut_core::words::{count, excerpt, list};
use tablenaut_core::{Info, Pack};
use tablenaut_packs::{Component, Fault, Faults, Reader, Terms};
use ts_rs::TS;

use crate::{BadSetup, Entry, GAMES, Visitor, visit};

/// A pack with which its game can be played.
#[derive(Clone, Debug)]
pub struct Checked {
    pub game: Info,
    /// In its normal form.
    pub pack: Pack,
    pub limits: Vec<Limit>,
}

/// Some tables that cannot play with a pack, such as those with too many players for its deck.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Limit {
    /// Each a number of players or an option.
    pub tables: Vec<String>,
    pub faults: Vec<Fault>,
}

pub fn default_pack(game: &str) -> Result<Pack, BadSetup> {
    struct Own;

    impl Visitor for Own {
        type Output = Pack;

        fn visit<G: Entry>(self) -> Pack {
            G::default_pack()
        }
    }
    visit(game, Own)
}

/// The game is the one whose tables the pack has.
pub fn check(pack: &Pack) -> Result<Checked, Faults> {
    visit(recognise(pack)?.id, Check(pack)).expect("the game is listed")
}

pub(crate) fn recognise(pack: &Pack) -> Result<Info, Fault> {
    let shared = |game: &Info| {
        let own = default_pack(game.id).expect("the game is listed");
        (own.0.keys().filter(|table| pack.0.contains_key(*table)).count(), *game)
    };
    let mut games: Vec<(usize, Info)> = GAMES.iter().map(shared).collect();
    games.sort_by_key(|&(shared, _)| usize::MAX - shared);
    match games[..] {
        [(most, game), (next, _), ..] if most > next => Ok(game),
        _ => {
            let found = list(pack.0.keys().take(12).map(|table| excerpt(table)), "and");
            let advice = "name the files or sheets as `tablenaut pack export` does";
            Err(Fault::of_table(
                Fault::WHOLE_PACK,
                format!("its tables ({found}) are not those of any one game: {advice}"),
            ))
        }
    }
}

struct Check<'a>(&'a Pack);

impl Visitor for Check<'_> {
    type Output = Result<Checked, Faults>;

    /// Tries each number of players, and each choice of each option.
    fn visit<G: Entry>(self) -> Self::Output {
        let Info { min_players: fewest, max_players: most, options, .. } = G::INFO;
        let sizes = (fewest..=most).map(|players| (count(players, "player"), Terms::of::<G>(players, "")));
        let choices = options.iter().flat_map(|spec| {
            let others = spec.choices.iter().filter(|choice| choice.value != spec.default);
            others.map(|choice| format!("{}={}", spec.key, choice.value))
        });
        let (mut normal, mut limits) = (None, Vec::<Limit>::new());
        for (table, terms) in
            sizes.chain(choices.map(|choice| (choice.clone(), Terms::of::<G>(fewest, &choice))))
        {
            let reader = Reader::new(self.0);
            match G::read(&reader, &terms) {
                Ok(_) => normal = normal.or_else(|| Some(reader.normal_form(&G::default_pack()))),
                // No other table would read a cell in another way.
                Err(faults) if normal.is_none() && faults.0.iter().any(|fault| fault.row.is_some()) => {
                    return Err(faults);
                }
                Err(Faults(faults)) => match limits.iter_mut().find(|limit| limit.faults == faults) {
                    Some(limit) => limit.tables.push(table),
                    None => limits.push(Limit { tables: vec![table], faults }),
                },
            }
        }
        match normal {
            Some(pack) => Ok(Checked { game: G::INFO, pack, limits }),
            None => Err(Faults(limits.swap_remove(0).faults)),
        }
    }
}

impl Checked {
    /// All that the game's box would hold.
    pub fn components(&self) -> Result<Vec<Component>, Faults> {
        struct Gather<'a>(&'a Pack);

        impl Visitor for Gather<'_> {
            type Output = Result<Vec<Component>, Faults>;

            fn visit<G: Entry>(self) -> Self::Output {
                let mut all = Vec::new();
                for (players, options) in G::whole_box() {
                    let mut more = G::from_pack(self.0, &Terms::of::<G>(players, &options))?.components();
                    more.retain(|component| !all.contains(component));
                    all.extend(more);
                }
                Ok(all)
            }
        }
        visit(self.game.id, Gather(&self.pack)).expect("the game is listed")
    }
}
