//! What a seat may know, as numbers: everything. `docs/observations.md` describes the parts.

use tablenaut_core::{Bag, Bounds, Observation, Seat, up_to};

use crate::pack::{
    DEFEAT, Deed, Effect, MAX_COST, MAX_FORESEEN, MOST, PRODUCTION, Script, Spot, Stock, Token,
};
use crate::rules::{
    Exoplanet, MAX_ACTIONS, MAX_CARDS_USED, Member, Origin, Pending, Purpose, Run, Site, State, Step, Turn,
};

pub(crate) fn observe(game: &Exoplanet, state: &State, seat: Seat, out: &mut Observation) {
    let cards = &game.cards;
    let crew = game.variants.crew;
    let player = &cards.player.kinds;
    let events = &cards.events.kinds;
    let sites = cards.modules.cards().len() + 1;
    let Turn { number, actions, discount, relays, abilities_used, cards_used, declined, harmed } = state.turn;
    let (step, progress) = match state.step {
        Step::Actions => (0, [0; 2]),
        Step::Update => (1, [0; 2]),
        Step::Event(_) => (2, [0; 2]),
        Step::Resolving(_) => (3, state.run.map_or([0; 2], progress_of)),
        Step::Aftermath { level } => (4, [level, 0]),
        Step::Over(ending) => (5 + ending as usize, [0; 2]),
    };
    out.seat("seat", game.players, seat);
    out.flags("current", crew, [state.current.index()]);
    out.flags("step", 8, [step]);
    let turn = [number, actions, discount, relays, abilities_used, cards_used, harmed.into()];
    out.numbers("turn", turn, || turn_bounds(game));
    out.flags("declined", crew, (0..crew).filter(|&member| declined[member]));
    out.seats("waiting", game.players, state.waiting);
    out.seats("passed", game.players, state.passed);
    out.numbers("supply", state.supply.0, || [game.numbers.full_supply; 4].map(up_to));
    out.numbers("production", state.production.0, || {
        [PRODUCTION; 4].map(|it| i32::from(*it.start())..=i32::from(*it.end()))
    });
    out.numbers("rationed", state.rationed.0, || [1; 4].map(up_to));
    out.number("level", state.level(), || up_to(DEFEAT));
    for colonist in &state.crew[..crew] {
        out.card("character", &cards.characters.kinds, Some(colonist.character));
        out.flags("pawn", sites, [colonist.at.index()]);
        out.cards("hand", player, colonist.hand.cards());
        out.cards("issues", events, colonist.issues);
    }
    out.cards("deck", player, state.deck);
    out.cards("discard", player, state.discard);
    out.cards("deployed", player, state.base.sites().filter_map(|site| state.base[site].card).collect());
    for site in (0..sites as u8).map(Site) {
        let module = state.base.has(site).then(|| &state.base[site]);
        let place = module.map(|module| {
            let card = module.card.map_or(0, |card| player.index(card) as i16 + 1);
            [card, module.cell.x.into(), module.cell.y.into(), module.off.into()]
        });
        out.numbers_if("module", place, || {
            let designs = player.distinct(cards.modules.cards()).count();
            [up_to(designs), -reach(game)..=reach(game), -reach(game)..=reach(game), 0..=1]
        });
        let most = |token| up_to(if token == Token::Emergency { DEFEAT } else { game.numbers.loss_tokens });
        let tokens = module.map(|module| Token::ALL.map(|token| module.count(token)));
        out.numbers_if("tokens", tokens, || Token::ALL.map(most));
    }

    let (pile, criticals) = state.events.odds(&game.numbers);
    out.card("event", events, state.step.event());
    out.numbers("event_progress", progress, || [up_to(DEFEAT), 0..=2]);
    out.numbers("events_left", [state.events.left(&game.numbers), pile, criticals], || {
        let pile = game.numbers.pile;
        [game.numbers.events, pile.iter().sum(), pile[Stock::Critical as usize]].map(up_to)
    });
    out.cards("events_unseen", events, state.events.stocks.into_iter().fold(Bag::EMPTY, Bag::either));
    out.row("foreseen", MAX_FORESEEN, events, state.events.foreseen.iter().copied());
    out.cards("events_discarded", events, state.events.discard);
    out.row("last_event", 1, events, state.events.last);
    write_choice(game, state, out);
    if cards.has_choices || cards.has_triggers {
        write_run(game, state, out);
    }
}

/// An Event's next line and that line's tokens so far, up to 3 and 2.
fn progress_of(run: Run) -> [u8; 2] {
    let line = run.cursor.line();
    let [line, tried] = run.tokens.map_or([line, 0], |(_, _, tried, _)| [line - 1, tried]);
    [line.min(DEFEAT), tried.min(2)]
}

fn write_run(game: &Exoplanet, state: &State, out: &mut Observation) {
    let cards = &game.cards;
    let (card, character, event) = match state.run.map(|run| run.origin) {
        Some(Origin::Player(card)) => (Some(card), None, None),
        Some(Origin::Character(card)) => (None, Some(card), None),
        Some(Origin::Event(card)) => (None, None, Some(card)),
        None => (None, None, None),
    };
    out.card("effect_card", &cards.player.kinds, card);
    out.card("effect_character", &cards.characters.kinds, character);
    out.card("effect_event", &cards.events.kinds, event);
    out.flags("effect_trigger", 2, state.run.and_then(|run| run.trigger).map(|trigger| trigger as usize));
    out.numbers("effect_progress", state.run.map_or([0; 3], |run| run.cursor.numbers()), || {
        [u8::MAX; 3].map(up_to)
    });
    out.cards("queue", &cards.events.kinds, state.queue);
}

/// The most that the steps of a script with one deed can add up to.
fn most_of(script: &Script, deed: Deed) -> u8 {
    let amounts = script
        .steps()
        .filter(|step| step.deed == deed)
        .map(|step| step.most(|_| MOST.into()).min(MOST.into()) as u8);
    amounts.fold(0, u8::saturating_add)
}

/// How far from the Hub a line of all modules would reach.
fn reach(game: &Exoplanet) -> i32 {
    game.cards.modules.cards().len() as i32
}

fn turn_bounds(game: &Exoplanet) -> [Bounds; 7] {
    let cards = &game.cards;
    let abilities = || cards.characters.faces();
    // What the cards of a turn and one character can add up to, where an ability without a limit works so often.
    let gain = |deed: Deed, unlimited: u8| {
        let card = cards.player.effects().map(|effect| most_of(&effect.main, deed)).max().unwrap_or(0);
        let ability = cards.characters.designs.iter().map(|it| {
            let is_triggered = it.effect.triggered.iter().any(|(_, script)| most_of(script, deed) > 0);
            if is_triggered {
                u8::MAX
            } else {
                most_of(&it.effect.main, deed).saturating_mul(it.face.uses.unwrap_or(unlimited))
            }
        });
        card.saturating_mul(MAX_CARDS_USED).saturating_add(ability.max().unwrap_or(0))
    };
    let given = game.numbers.actions.into_iter().max().unwrap_or(0);
    let actions = given.saturating_add(gain(Deed::Actions, 0)).min(MAX_ACTIONS);
    [
        1..=i32::from(game.numbers.events) + 1,
        up_to(actions),
        up_to(gain(Deed::Discount, actions)),
        up_to(gain(Deed::Relay, actions)),
        up_to(
            abilities()
                .map(|it| it.uses.unwrap_or(if actions == MAX_ACTIONS { u8::MAX } else { actions }))
                .max()
                .unwrap_or(0),
        ),
        up_to(MAX_CARDS_USED),
        0..=1,
    ]
}

/// For a Module, a recovery or a step of a card.
fn largest_bill(game: &Exoplanet) -> Bounds {
    let forfeits =
        game.cards.effects().flat_map(Effect::scripts).map(|script| most_of(script, Deed::Discard));
    up_to(forfeits.fold(game.numbers.recover_cost.max(MAX_COST as u8), u8::max))
}

fn write_choice(game: &Exoplanet, state: &State, out: &mut Observation) {
    let player = &game.cards.player.kinds;
    let events = &game.cards.events.kinds;
    let (choice, card, issue, details) = match state.pending {
        Pending::Nothing => (None, None, None, [0; 2]),
        Pending::Pay(_, Purpose::Deploy(card, cell)) => (Some(0), Some(card), None, [cell.x, cell.y]),
        Pending::Pay(_, Purpose::Recover(issue)) => (Some(1), None, Some(issue), [0; 2]),
        Pending::Pay(_, Purpose::Forfeit(_)) => (Some(2), None, None, [0; 2]),
        Pending::Character(_) => (Some(8), None, None, [0; 2]),
        Pending::Choose(_) => (Some(7), None, None, [0; 2]),
        Pending::Discard(_) => (Some(3), None, None, [0; 2]),
        Pending::Consent(it) => (Some(4), Some(it.card), None, [it.from.0 as i8, it.to.0 as i8]),
        Pending::Place(token, spot) => {
            let colour = if let Spot::Colour(colour) = spot { colour as i8 + 1 } else { 0 };
            (Some(5), None, None, [token as i8, colour])
        }
        Pending::Order { placed, count, .. } => (Some(6), None, None, [placed as i8, count as i8]),
    };
    let bill = if let Pending::Pay(bill, _) = state.pending { Some(bill) } else { None };
    out.flags("choice", if game.cards.has_choices || game.variants.picks_characters { 9 } else { 7 }, choice);
    out.flags("chooser", game.variants.crew, state.chooser().map(Member::index));
    out.card("choice_card", player, card);
    out.row("choice_issue", 1, events, issue);
    out.numbers("choice_details", details, || {
        [(); 2].map(|()| -reach(game)..=reach(game).max(MAX_FORESEEN as i32))
    });
    out.number("cards_to_pay", bill.map_or(0, |bill| bill.left), || largest_bill(game));
    out.numbers("colours_to_pay", bill.map(|bill| bill.open).unwrap_or_default().0, || {
        [(); 4].map(|()| largest_bill(game))
    });
}
