//! What Items, Plans, characters and Events can say.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_effects::{Blanks, Grammar, Language, Phrase, Who};

use super::cards::{Condition, MAX_FORESEEN, Spot, Which};
use super::resources::{Resource, Token};

pub(crate) type Effect = tablenaut_effects::Effect<Words>;
pub(crate) type Script = tablenaut_effects::Script<Words>;
pub(crate) type Task<'a> = tablenaut_effects::Task<'a, Words>;

/// No step does more, however much it counts. It keeps sums of supplies within a signed byte.
pub(crate) const MOST: u8 = 30;

#[derive(Clone, Debug, Default)]
pub(crate) struct Words;

impl Language for Words {
    type Deed = Deed;
    type Count = Count;
    type Rule = Ailment;
    type Trigger = Trigger;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Gain(Which),
    Drain(Which),
    Loss(Resource, Spot),
    Emergency(Spot),
    Shutdown,
    Draw,
    Discard,
    Ration(Which),
    Cure,
    Repair,
    Ferry,
    Actions,
    Discount,
    Relay,
    Salvage,
    Cancel,
    Forecast,
}

impl Deed {
    /// Whether it can avert or mend the harm of a resource update or an Event.
    pub(crate) fn is_answer(self) -> bool {
        matches!(self, Self::Gain(_) | Self::Ration(_) | Self::Repair | Self::Cancel | Self::Cure)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Cards,
    Issues,
    Modules(Option<Resource>),
    Malfunctions,
    Members,
    Condition(Condition),
    LevelFrom(u8),
    SupplyUpTo(Resource, u8),
}

/// What a Health Issue does until it is cured. Amounts stay small, so that a whole Event Deck of them adds up within a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ailment {
    FewerActions(u8),
    SmallerHand(u8),
    Slow(u8),
    NoAbility,
    NoTransfers,
    Consume(Resource, i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Trigger {
    TurnStart,
    Deploy,
}

pub(super) fn spots() -> impl Iterator<Item = Spot> + Clone {
    Resource::ALL.map(Spot::Colour).into_iter().chain([Spot::Any, Spot::Hub, Spot::Newest])
}

fn resource(blanks: &Blanks) -> Resource {
    Resource::ALL[blanks.names[0]]
}

fn spot(blanks: &Blanks) -> Spot {
    blanks.names.last().and_then(|&place| spots().nth(place)).expect("the phrase names a spot")
}

/// What any card can say.
fn common() -> Grammar<Words> {
    let supplies = [
        Phrase::new("gain # {resource}", "up to a full supply", |it| Deed::Gain(Which::One(resource(it)))),
        Phrase::new("gain # of every supply", "up to a full supply", |_| Deed::Gain(Which::All)),
        Phrase::new("lose # {resource}", "down to 0", |it| Deed::Drain(Which::One(resource(it)))),
        Phrase::new("lose # of every supply", "down to 0", |_| Deed::Drain(Which::All)),
    ];
    let others = [
        Phrase::new("put # {loss} token* on {spot}", "the current player chooses where", |it| {
            Deed::Loss(resource(it), spot(it))
        })
        .within(1..=3),
        Phrase::new("put an Emergency on {spot}", "or on the Hub, if there is no such module", |it| {
            Deed::Emergency(spot(it))
        }),
        Phrase::new("the newest module shuts down", "it is switched off, if production allows", |_| {
            Deed::Shutdown
        }),
        Phrase::new("^draw # [card*]", "from the Player Deck", |_| Deed::Draw).within(1..=4),
        Phrase::new("^discard # card*", "of their own choice", |_| Deed::Discard).within(1..=4),
    ];
    let names = |name: fn(Resource) -> &'static str| Resource::ALL.map(|each| name(each).into()).into();
    Grammar {
        selectors: vec![("the crew", Who::Everyone), ("each team-mate", Who::Others)],
        steps: supplies.map(|phrase| phrase.within(1..=20)).into_iter().chain(others).collect(),
        holdings: vec![
            Phrase::new("card*", "in the hand", |_| Count::Cards),
            Phrase::new("Health Issue*", "until they are cured", |_| Count::Issues),
        ],
        totals: vec![
            Phrase::new("module*", "deployed ones, without the Hub", |_| Count::Modules(None)),
            Phrase::new("{colour} module*", "those of that colour", |it| Count::Modules(Some(resource(it)))),
            Phrase::new("malfunction*", "Loss and Emergency tokens", |_| Count::Malfunctions),
            Phrase::new("crew member*", "you among them", |_| Count::Members),
            Phrase::new("point* of {condition}", "on this planet", |it| {
                Count::Condition(Condition::ALL[it.names[0]])
            }),
        ],
        facts: vec![
            Phrase::new("the Emergency Level is at least #", "0 is no Emergency", |it| {
                Count::LevelFrom(it.number)
            })
            .within(1..=2),
            Phrase::new("the {resource} is at most #", "its supply", |it| {
                Count::SupplyUpTo(resource(it), it.number)
            })
            .within(0..=30),
        ],
        names: vec![
            ("resource", names(Resource::name)),
            ("colour", names(Resource::colour)),
            ("loss", names(|each| Token::loss(each).name())),
            ("spot", spots().map(Spot::words).collect()),
            ("condition", Condition::ALL.map(|each| each.name().into()).into()),
        ],
        ..Grammar::default()
    }
}

fn triggers() -> Vec<Phrase<Trigger>> {
    vec![
        Phrase::new("at the start of your turn", "before your actions", |_| Trigger::TurnStart),
        Phrase::new("when you deploy [a module]", "once it is paid for", |_| Trigger::Deploy),
    ]
}

/// Of Items and Plans.
pub(super) fn cards() -> Grammar<Words> {
    let mut grammar = common();
    let targeted = [
        Phrase::new("gain # of any one supply", "the move names it", |_| Deed::Gain(Which::Any))
            .within(1..=20),
        Phrase::new(
            "a supply of your choice does not fall [in the next update]",
            "the move names it",
            |_| Deed::Ration(Which::Any),
        ),
        Phrase::new("cure anyone [of a Health Issue]", "the move names both", |_| Deed::Cure),
        Phrase::new("repair a malfunction [anywhere]", "the move names it", |_| Deed::Repair),
        Phrase::new("move any pawn [to any module]", "the move names both", |_| Deed::Ferry),
        Phrase::new("take a Module from the discard pile", "the move names it", |_| Deed::Salvage),
    ];
    let help = "only during the actions of a turn";
    grammar.steps.extend(targeted.map(Phrase::targeted));
    grammar.steps.extend([
        Phrase::new("the {resource} does not fall [in the next update]", "it can still rise", |it| {
            Deed::Ration(Which::One(resource(it)))
        }),
        Phrase::new("no supply falls [in the next update]", "they can still rise", |_| {
            Deed::Ration(Which::All)
        }),
        Phrase::new("this turn has # more action*", help, |_| Deed::Actions).within(1..=4),
        Phrase::new("the next module this turn costs # card* less", help, |_| Deed::Discount).within(1..=4),
        Phrase::new("make # free transfer* [this turn, at any distance]", help, |_| Deed::Relay)
            .within(1..=4),
        Phrase::new("cancel a Normal Event [as it is revealed]", "never for a character", |_| Deed::Cancel),
        Phrase::new(
            "see the next # Event* [and reorder them]",
            "they are reordered after the card's last step",
            |_| Deed::Forecast,
        )
        .within(2..=MAX_FORESEEN as u8),
    ]);
    Grammar {
        costs: vec![
            Phrase::new("^discard # card*", "besides this one", |_| Deed::Discard).within(1..=4),
            Phrase::new("lose # {resource}", "which the supply must hold", |it| {
                Deed::Drain(Which::One(resource(it)))
            })
            .within(1..=20),
        ],
        examples: &[
            "Move any pawn to any module. The crew draws 1 card.",
            "Lose 3 energy: this turn has 2 more actions.",
            "If the Emergency Level is at least 1, draw 3 cards; otherwise, draw 1 card.",
        ],
        ..grammar
    }
}

pub(super) fn characters() -> Grammar<Words> {
    Grammar { triggers: triggers(), examples: &["When you deploy a module, gain 2 energy."], ..cards() }
}

pub(super) fn events() -> Grammar<Words> {
    Grammar { examples: &["Lose 4 water, or discard 2 cards.", "Lose 1 energy for each module."], ..common() }
}

pub(super) fn health() -> Grammar<Words> {
    let consume = |it: &Blanks| Ailment::Consume(resource(it), it.number as i8);
    Grammar {
        rules: vec![
            Phrase::new("your turns have # action* fewer", "but always one", |it| {
                Ailment::FewerActions(it.number)
            })
            .within(1..=2),
            Phrase::new("your hand limit is # lower", "but always one", |it| Ailment::SmallerHand(it.number))
                .within(1..=3),
            Phrase::new("moving costs you # more action*", "for each move", |it| Ailment::Slow(it.number))
                .within(1..=2),
            Phrase::new("you cannot use your special ability", "its triggers stop too", |_| {
                Ailment::NoAbility
            }),
            Phrase::new("you cannot give or receive cards", "by a transfer", |_| Ailment::NoTransfers),
            Phrase::new("your turns use up # more {resource}", "in the update", consume).within(1..=2),
        ],
        triggers: triggers(),
        examples: &["At the start of your turn, lose 1 oxygen."],
        ..common()
    }
}
