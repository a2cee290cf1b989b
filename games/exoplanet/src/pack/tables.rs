//! The tables and columns of a pack.

use tablenaut_packs::TableSpec;

use super::cards::{Condition, MAX_CREW, MAX_PLANETS};
use super::decks::{EVENT_KINDS, colours};
use super::effects;
use super::format_1::{EVENT_COLUMNS, HEALTH_COLUMNS, POWER_COLUMNS};
use super::resources::{PRODUCTION, Resource};
use super::setup::CLIMATES;

pub(crate) fn tables() -> Vec<TableSpec> {
    [card_tables(), setup_tables()].concat()
}

fn card_tables() -> Vec<TableSpec> {
    const COPIES: &str = "how many the deck has";
    const PLANET: &str = "the planet whose Event it is; a common one has none";
    let modules = cards("modules", include_str!("../../pack/modules.csv"), "the Modules")
        .one_of("colour", colours(), "the card's colour")
        .custom("cost", "colours, or empty", "a colour for each card to pay, as in `blue blue`")
        .number("copies", 0..=20, COPIES);
    let production = |table: TableSpec, resource: Resource| {
        let holds = "-5 to 5, a condition such as `humidity` or `minus humidity`, or empty";
        table.custom(resource.name(), holds, "the change in production")
    };
    let items = cards("items", include_str!("../../pack/items.csv"), "the Items")
        .one_of("colour", colours(), "the card's colour")
        .number("copies", 0..=20, COPIES);
    let plans =
        cards("plans", include_str!("../../pack/plans.csv"), "the Plans").number("copies", 0..=20, COPIES);
    let characters = cards("characters", include_str!("../../pack/characters.csv"), "the characters")
        .number("uses", 1..=4, "how often in a turn; empty for no limit")
        .optional();
    let events = cards("events", include_str!("../../pack/events.csv"), "the Events")
        .one_of("kind", EVENT_KINDS, "the sort of Event")
        .number("planet", 1..=MAX_PLANETS as i32, PLANET)
        .optional()
        .number("copies", 0..=20, COPIES);
    let health =
        cards("health", include_str!("../../pack/health.csv"), "the Health Issues, which are Normal Events")
            .number("planet", 1..=MAX_PLANETS as i32, PLANET)
            .optional()
            .number("copies", 0..=20, COPIES)
            .effect(|| effects::health().phrasebook(), HEALTH_COLUMNS, "what it does to its bearer");
    vec![
        Resource::ALL.into_iter().fold(modules, production),
        items.effect(|| effects::cards().phrasebook(), POWER_COLUMNS, "what using it does"),
        plans.effect(|| effects::cards().phrasebook(), POWER_COLUMNS, "what using it does"),
        characters.effect(
            || effects::characters().phrasebook(),
            POWER_COLUMNS,
            "the special ability, which takes an action, and any triggers",
        ),
        events
            .effect(
                || effects::events().phrasebook(),
                EVENT_COLUMNS,
                "what happens; \"you\" is the current player",
            )
            .optional(),
        health,
    ]
}

fn cards(name: &'static str, built_in: &'static str, help: &'static str) -> TableSpec {
    TableSpec::new(name, built_in, help)
        .id("id", "names the card in moves, and is unique in the pack")
        .text("name", "the card's title")
}

fn setup_tables() -> Vec<TableSpec> {
    let resources = Resource::ALL.map(Resource::name);
    let track = i32::from(*PRODUCTION.start())..=i32::from(*PRODUCTION.end());
    let crews = |planet| (1..=MAX_CREW).map(move |crew| format!("planet-{planet}-crew-{crew}"));
    let difficulties = TableSpec::new(
        "difficulties",
        include_str!("../../pack/difficulties.csv"),
        "one row for each difficulty",
    )
    .id("name", "the value of the option `difficulty` that chooses it");
    let production = |table: TableSpec, resource| {
        table.number(resource, -3..=3, "the change in starting production").optional()
    };
    vec![
        TableSpec::new(
            "planets",
            include_str!("../../pack/planets.csv"),
            "one row for each planet, numbered without gaps",
        )
        .number("number", 1..=MAX_PLANETS as i32, "the value of the option `planet` that chooses it")
        .text("name", "the planet's name")
        .one_of("climate", CLIMATES, "chooses its picture")
        .number_each(Condition::ALL.map(Condition::name), 0..=5, "a condition, which cards can name")
        .number_each(resources, track, "the starting production"),
        TableSpec::new(
            "landings",
            include_str!("../../pack/landings.csv"),
            "one row for each planet and size of crew",
        )
        .word("id", (1..=MAX_PLANETS).flat_map(crews), "the planet and the crew")
        .number("cards", 0..=40, "the cards that are dealt round the crew")
        .number("events", 1..=50, "the Events in the Event Deck"),
        resources
            .into_iter()
            .fold(difficulties, production)
            .number("cards", -5..=5, "the change in each starting hand")
            .optional()
            .number("events", -20..=20, "the change in the number of Events")
            .optional(),
        TableSpec::places(MAX_CREW),
        TableSpec::looks(&["modules", "items", "plans", "events", "health", "characters"]),
        TableSpec::numbers(
            include_str!("../../pack/numbers.csv"),
            [
                ("full-supply", 5..=30, "the top of a supply track"),
                ("hand-limit", 5..=10, "the most cards in a hand"),
                ("generate", 1..=9, "what the Generate action adds to a supply"),
                ("recover-cost", 0..=4, "the cards that the Recover action costs"),
                ("loss-tokens", 1..=5, "the Loss tokens of each resource"),
                ("actions", 1..=9, "the actions in a turn"),
                ("actions-at-level-1", 1..=9, "the actions in a turn at Emergency Level 1"),
                ("actions-at-level-2", 1..=9, "the actions in a turn at Emergency Level 2"),
                ("event-piles", 1..=9, "the piles that make the Event Deck"),
                ("normals-per-pile", 1..=6, "the common Normal Events in each pile"),
                ("planet-events-per-pile", 0..=2, "the planet's own Normal Events in each pile"),
                ("criticals-per-pile", 0..=2, "the Critical Events in each pile"),
            ],
        ),
    ]
}
