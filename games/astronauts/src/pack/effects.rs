//! What the cards can say.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_effects::{Grammar, Language, Phrase};

use super::SLOTS;

pub(crate) type Effect = tablenaut_effects::Effect<Words>;
pub(crate) type Script = tablenaut_effects::Script<Words>;
pub(crate) type Task<'a> = tablenaut_effects::Task<'a, Words>;

/// The most cards that one step moves.
pub(crate) const MOST_CARDS: u8 = 40;
/// The most actions that cards add to a turn, and the most builds. Cards that draw each other could else go on for ever.
pub(crate) const MOST_EXTRA: u8 = 9;
/// The words of [`Count::Tiers`].
pub(super) const TIERS: &str = "that the colony to your right reaches";

#[derive(Clone, Debug, Default)]
pub(crate) struct Words;

impl Language for Words {
    type Deed = Deed;
    type Count = Count;
    type Rule = Rule;
    type Trigger = Trigger;

    fn earlier_step(count: Count) -> Option<Deed> {
        (count == Count::DrewSupply).then_some(Deed::Draw)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Draw,
    Take,
    Refresh,
    Recycle,
    Discard,
    Sacrifice,
    /// Cards of the hand or supplies.
    DestroyOwn,
    Steal,
    /// A reward's, where each move names its rival.
    StealFromAny,
    Raid,
    Sabotage,
    Infiltrate,
    Demolish,
    Wreck {
        itself: bool,
    },
    MoreActions,
    MoreBuilds,
}

impl Deed {
    /// Whether a Wall keeps it from a rival.
    #[inline]
    pub(crate) fn is_attack(self) -> bool {
        use Deed::{Demolish, Discard, Infiltrate, Raid, Sabotage, Sacrifice, Steal};
        matches!(self, Discard | Sacrifice | Steal | Raid | Sabotage | Infiltrate | Demolish)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Supplies,
    Cards,
    Constructions,
    Bases,
    DraftSupplies,
    Tiers,
    DrewSupply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Wild,
    Base,
    Wall,
    /// Counted from 1.
    SkipSlot(u8),
    Populate(u8),
    Keep(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Trigger {
    TurnStart,
    Build,
    Activate,
}

fn common() -> Grammar<Words> {
    Grammar {
        selectors: Grammar::<Words>::UNAIMED.into(),
        steps: vec![
            Phrase::new("^draw # [card*]", "from the deck", |_| Deed::Draw),
            Phrase::new("^draw # more card*", "the same, after another draw", |_| Deed::Draw),
            Phrase::new("^take # card* from the draft", "each is replaced at once", |_| Deed::Take),
            Phrase::new("replace the whole draft", "its cards are scrapped", |_| Deed::Refresh),
            Phrase::new(
                "take # card* from the scrapyard [: blueprint, supply or Populate]",
                "no other action",
                |_| Deed::Recycle,
            ),
            Phrase::new("^discard # card*", "from the hand, of their own choice", |_| Deed::Discard),
            Phrase::new("^sacrifice # supply*", "of their own choice", |_| Deed::Sacrifice),
            Phrase::new("destroy # card* of your own", "from your hand or your supplies", |_| {
                Deed::DestroyOwn
            }),
            Phrase::new("steal # supply* from {whom}", "of your choice", |_| Deed::Steal),
            Phrase::new("destroy # supply* of {whom}", "of your choice", |_| Deed::Sabotage),
            Phrase::new("look at the hand of {whom} and take # card* [from it]", "only you see it", |_| {
                Deed::Infiltrate
            }),
            Phrase::new(
                "^lose every copy of the supply on top of the scrapyard",
                "if a supply lies there",
                |_| Deed::Demolish,
            ),
            Phrase::new("destroy a construction of {whom}", "their Wall, if they have one", |_| {
                Deed::Wreck { itself: false }
            }),
            Phrase::new("you may play # more action* [this turn]", "9 more at most, from all cards", |_| {
                Deed::MoreActions
            }),
            Phrase::new("you may build # more time* [this turn]", "9 more at most, from all cards", |_| {
                Deed::MoreBuilds
            }),
        ],
        holdings: vec![
            Phrase::new("supply*", "in the colony", |_| Count::Supplies),
            Phrase::new("card*", "in the hand", |_| Count::Cards),
            Phrase::new("construction*", "Bases among them", |_| Count::Constructions),
            Phrase::new("Base*", "built ones", |_| Count::Bases),
        ],
        totals: vec![
            Phrase::new("supply* in the draft", "face up", |_| Count::DraftSupplies),
            Phrase::new(
                "tier* that the colony to your right reaches",
                "the numbers `replicate-…` set them",
                |_| Count::Tiers,
            ),
        ],
        facts: vec![Phrase::new("it is a supply", "the card that was drawn last, or there was none", |_| {
            Count::DrewSupply
        })],
        ..Grammar::default()
    }
}

fn aimed() -> Grammar<Words> {
    let mut grammar = common();
    grammar.selectors.extend(Grammar::<Words>::AIMED);
    let raid = Phrase::new(
        "steal # supply* from a rival whom you did not hit last turn",
        "with such a card",
        |_| Deed::Raid,
    );
    grammar.steps.push(raid.aimed());
    grammar.costs = vec![Phrase::new("^sacrifice # supply*", "for each use", |_| Deed::Sacrifice)];
    grammar
}

pub(super) fn supplies() -> Grammar<Words> {
    let wild =
        Phrase::new("stands in for any one supply [when you build]", "one kind of card at most", |_| {
            Rule::Wild
        });
    Grammar { rules: vec![wild.alone()], ..Grammar::default() }
}

pub(super) fn blueprints() -> Grammar<Words> {
    let mut grammar = aimed();
    let help = "their Wall, if they have one";
    grammar.steps.push(
        Phrase::new("destroy a rival's construction, and this one with it", help, |_| Deed::Wreck {
            itself: true,
        })
        .aimed(),
    );
    Grammar {
        rules: vec![
            Phrase::new(
                "houses one Populate, [and must be filled before you build another]",
                "it is a Base",
                |_| Rule::Base,
            )
            .alone(),
            Phrase::new("stops rivals' attacks on you [until it is shot down]", "it is a Wall", |_| {
                Rule::Wall
            }),
            Phrase::new(
                "skip slot {slot} [of a recipe when you build]",
                "its cost is paid each time",
                |it| Rule::SkipSlot(it.names[0] as u8 + 1),
            ),
        ],
        triggers: vec![
            Phrase::new("at the start of your turn", "before you act", |_| Trigger::TurnStart),
            Phrase::new("when you build [another construction]", "after its reward", |_| Trigger::Build),
            Phrase::new("when you activate [a Populate]", "unless that wins", |_| Trigger::Activate),
        ],
        names: vec![("slot", SLOTS.map(String::from).into())],
        examples: &[
            "When you build another construction, take 1 card from the draft.",
            "Sacrifice 1 supply: you may play 1 more action this turn.",
        ],
        ..grammar
    }
}

pub(super) fn actions() -> Grammar<Words> {
    let populate =
        Phrase::new("activate it on a vacant Base for # astronaut*", "exactly one kind of card", |it| {
            Rule::Populate(it.number)
        });
    Grammar {
        rules: vec![populate.within(1..=250).alone()],
        examples: &[
            "Each rival discards 1 card, then draw 1 card for each.",
            "Steal 1 supply from each rival.",
            "Draw 1 card for each construction you have.",
            "Sacrifice 1 supply: draw 2 cards, or a rival sacrifices 2 supplies.",
        ],
        ..aimed()
    }
}

pub(super) fn rewards() -> Grammar<Words> {
    let mut grammar = common();
    grammar
        .steps
        .push(Phrase::new("steal # supply* from a rival", "any rival, each time", |_| Deed::StealFromAny));
    grammar.rules =
        vec![Phrase::new("keep # of the supplies [that you paid]", "before any other step", |it| {
            Rule::Keep(it.number)
        })];
    grammar.examples = &["Keep 1 of the supplies that you paid. Draw 1 card."];
    grammar
}
