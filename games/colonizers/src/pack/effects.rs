//! What Events and Growth cards can say.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_effects::{Blanks, Grammar, Language, Phrase, Phrasebook, Who};

use super::cards::TraitId;

pub(crate) type Effect = tablenaut_effects::Effect<Words>;
pub(crate) type Script = tablenaut_effects::Script<Words>;
pub(crate) type Task<'a> = tablenaut_effects::Task<'a, Words>;

/// The most Travel Markers that one step moves.
pub(crate) const MOST_MARKERS: u8 = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Words;

impl Language for Words {
    type Deed = Deed;
    type Count = Count;
    type Rule = Rule;
    type Trigger = Trigger;
}

/// A kind of Ship, by its place among the Ships of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShipId(pub(crate) u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Draw,
    DrawUpTo,
    Discard,
    DiscardDownTo,
    DiscardAll,
    DiscardAtRandom,
    Steal,
    Spy,
    Probe,
    Score,
    Lose,
    TakeOver(Option<TraitId>),
    Destroy(Option<TraitId>),
    Recall,
    Delay,
    Boost(Option<ShipId>),
}

impl Deed {
    /// Whether the seat that it acts on is the worse for it.
    pub(crate) fn harms(self) -> bool {
        use Deed::{Discard, DiscardAll, DiscardAtRandom, DiscardDownTo, Lose, Steal};
        matches!(self, Discard | DiscardDownTo | DiscardAll | DiscardAtRandom | Steal | Lose)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Colonies(Option<TraitId>),
    Missions,
    Cards,
    Points,
    ColoniesInPlay,
    Rivals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Negate,
    Income(TraitId, u8),
    ExtraDraws(u8),
    ExtraEvents(u8),
    HandLimit(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Trigger {
    /// The first time that each copy is played (ruling 26).
    Once,
    TurnStart,
    Launch,
    Settle,
}

fn named(blanks: &Blanks) -> Option<TraitId> {
    blanks.names.first().map(|&place| TraitId(place as u8))
}

fn steps() -> Vec<Phrase<Deed>> {
    vec![
        Phrase::new("^draw # [card*]", "from the deck", |_| Deed::Draw).within(0..=20),
        Phrase::new("^draw up to a hand of # card*", "until the hand is that large", |_| Deed::DrawUpTo)
            .within(1..=20),
        Phrase::new("^discard # card*", "of their own choice", |_| Deed::Discard).within(1..=20),
        Phrase::new("^discard # card* at random", "picked blindly", |_| Deed::DiscardAtRandom).within(1..=20),
        Phrase::new("^discard down to # card*", "of their own choice", |_| Deed::DiscardDownTo)
            .within(1..=20),
        Phrase::new("^discard every card", "the whole hand", |_| Deed::DiscardAll),
        Phrase::new("take # card* at random from {whom}", "into your hand", |_| Deed::Steal).within(1..=20),
        Phrase::new("see the hand of {whom}", "only you see it", |_| Deed::Spy),
        Phrase::new("see the top # card* [of the deck]", "only you see them", |_| Deed::Probe).within(1..=16),
        Phrase::new("^score # VP", "at once", |_| Deed::Score).within(0..=200),
        Phrase::new("^lose # VP", "never to below 0", |_| Deed::Lose).within(1..=200),
    ]
}

fn steps_on_stacks() -> [Phrase<Deed>; 8] {
    let boost = |it: &Blanks| Deed::Boost(it.names.first().map(|&place| ShipId(place as u8)));
    let markers = 1..=MOST_MARKERS;
    [
        Phrase::new("take over a rival's Colony", "with its Growth card", |_| Deed::TakeOver(None)),
        Phrase::new("take over a rival's {trait} Colony", "one that has that trait", |it| {
            Deed::TakeOver(named(it))
        }),
        Phrase::new("destroy any Colony", "its cards are discarded", |_| Deed::Destroy(None)),
        Phrase::new("destroy any {trait} Colony", "one that has that trait", |it| Deed::Destroy(named(it))),
        Phrase::new("send a Mission back [to its owner's hand]", "all five cards", |_| Deed::Recall),
        Phrase::new("a Mission falls back by #", "in Travel Markers", |_| Deed::Delay)
            .within(markers.clone()),
        Phrase::new("a Mission advances #", "in Travel Markers", boost).within(markers.clone()),
        Phrase::new("a Mission with {ship} advances #", "one that has that Ship", boost).within(markers),
    ]
    .map(Phrase::targeted)
}

/// The names that sentences can use, in the order of their ids.
pub(super) struct Names {
    pub(super) traits: Vec<String>,
    pub(super) ships: Vec<String>,
}

impl Names {
    /// Those of the built-in pack that the help shows.
    fn samples() -> Names {
        let own = |names: [&str; 2]| names.map(String::from).into();
        Names { traits: own(["Corporate", "Robots"]), ships: own(["Ram Scoop", "Solar Sails"]) }
    }

    fn common(&self) -> Grammar<Words> {
        Grammar {
            selectors: Grammar::<Words>::UNAIMED.into(),
            steps: steps(),
            costs: vec![
                Phrase::new("^discard # card*", "besides this one", |_| Deed::Discard),
                Phrase::new("^lose # VP", "which you must have", |_| Deed::Lose).within(1..=200),
            ],
            holdings: vec![
                Phrase::new("Colony*", "settled ones", |_| Count::Colonies(None)),
                Phrase::new("{trait} Colony*", "those with that trait", |it| Count::Colonies(named(it))),
                Phrase::new("Mission*", "those under way", |_| Count::Missions),
                Phrase::new("card*", "in the hand", |_| Count::Cards),
                Phrase::new("VP", "so far", |_| Count::Points),
            ],
            totals: vec![
                Phrase::new("Colony* in play", "of all players", |_| Count::ColoniesInPlay),
                Phrase::new("rival*", "at the table", |_| Count::Rivals),
            ],
            names: vec![("trait", self.traits.clone()), ("ship", self.ships.clone())],
            ..Grammar::default()
        }
    }

    pub(super) fn events(&self) -> Grammar<Words> {
        let mut grammar = self.common();
        grammar.selectors.extend(Grammar::<Words>::AIMED.into_iter().chain([("its owner", Who::Owner)]));
        grammar.steps.extend(steps_on_stacks());
        let help = "it is played only as an answer";
        grammar.rules =
            vec![Phrase::new("cancel the Event that a rival just played", help, |_| Rule::Negate).alone()];
        grammar.examples = &[
            "Each rival discards 1 card, then draw 1 card for each.",
            "Discard 2 cards: score 8 VP.",
            "Draw 2 cards, or the leader loses 3 VP.",
            "If you are not the leader, score 5 VP; otherwise, draw 1 card.",
            "Destroy any Colony. Its owner draws 3 cards.",
        ];
        grammar
    }

    pub(super) fn growth(&self) -> Grammar<Words> {
        let income = |it: &Blanks| Rule::Income(TraitId(it.names[0] as u8), it.number);
        Grammar {
            rules: vec![
                Phrase::new(
                    "earn # VP a turn for each {trait} Colony you have",
                    "in your Scoring Phase",
                    income,
                )
                .within(1..=20),
                Phrase::new("draw # more card* on your turn", "in your Draw Phase", |it| {
                    Rule::ExtraDraws(it.number)
                })
                .within(1..=5),
                Phrase::new("play # more Event* each turn", "in your Event Phase", |it| {
                    Rule::ExtraEvents(it.number)
                })
                .within(1..=5),
                Phrase::new("your hand limit is #", "unless it is higher already", |it| {
                    Rule::HandLimit(it.number)
                })
                .within(1..=40),
            ],
            triggers: vec![
                Phrase::new("once a game", "the first time that each copy is played", |_| Trigger::Once),
                Phrase::new("at the start of your turn", "after the Draw Phase", |_| Trigger::TurnStart),
                Phrase::new("when you launch [a Mission]", "once its cards are down", |_| Trigger::Launch),
                Phrase::new("when you settle [a Colony]", "once it has scored", |_| Trigger::Settle),
            ],
            examples: &[
                "At the start of your turn, draw 1 card and lose 1 VP.",
                "Score 3 VP. When you launch a Mission, draw 2 cards.",
            ],
            ..self.common()
        }
    }
}

pub(super) fn event_phrases() -> Phrasebook {
    Names::samples().events().phrasebook()
}

pub(super) fn growth_phrases() -> Phrasebook {
    Names::samples().growth().phrasebook()
}
