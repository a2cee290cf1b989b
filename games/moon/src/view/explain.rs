//! Why a move is refused.

use tablenaut_core::Seat;
use tablenaut_core::words::list;

use super::legend::Legend;
use crate::pack::{Combination, Letter, Number};
use crate::rules::{Desk, Move, Public, Rules, Sheet, Stage, State, Step, Task, has_bit};

pub(crate) fn refusal(
    rules: &Rules,
    legend: &dyn Legend,
    state: &State,
    seat: Seat,
    mv: Move,
) -> Option<String> {
    if !state.public.waiting.has(seat) {
        return Some("Your turn is over: wait for the other players.".into());
    }
    let public = &state.public;
    let desk = &state.desks[seat.index()];
    let mut legal = Vec::new();
    rules.list(public, desk, &mut legal);
    rules.list_for_people(public, desk, &mut legal);
    (!legal.contains(&mv)).then(|| match (desk.task(), desk.step) {
        (Some(task), _) => marking(rules, legend, desk, task, mv),
        (None, Step::Pick) => picking(rules, public, &desk.sheet, mv),
        (None, Step::Write(combination)) => writing(rules, legend, &desk.sheet, combination, mv),
        (None, Step::Act | Step::Review) => ending(rules, public, desk, mv),
    })
}

fn picking(rules: &Rules, public: &Public, sheet: &Sheet, mv: Move) -> String {
    match mv {
        Move::Take(taken) if !public.offered.contains(&taken) => {
            format!("{taken} is not on offer: this turn has {}.", list(&public.offered, "and"))
        }
        Move::Wild(_) if rules.wild(sheet).is_none() => "You have no Wild Action to spend.".into(),
        Move::Wild(Combination { number, .. })
            if public.offered.iter().all(|offer| offer.number != number) =>
        {
            format!("A Wild Action changes only the action, and no card offers a {number}.")
        }
        Move::Take(taken) | Move::Wild(taken) => format!("{taken} fits no space on your sheet."),
        Move::Error => {
            let writable = public.offered.iter().filter(|&&offer| rules.rules_out_an_error(sheet, offer));
            let writable = list(writable, "or");
            format!("A System Error is only for a turn when nothing fits: you can write {writable}.")
        }
        _ => "Pick a combination first, or take a System Error if none fits.".into(),
    }
}

fn writing(rules: &Rules, legend: &dyn Legend, sheet: &Sheet, combination: Combination, mv: Move) -> String {
    let Move::Write(number, space) = mv else {
        return format!("Write the number of {combination} first.");
    };
    let space = usize::from(space);
    let numbers = rules.numbers(combination);
    if let Some(rule) = legend.wording().own_number.filter(|_| number != combination.number) {
        return format!("Name the card's own {}: {rule}.", combination.number);
    }
    if numbers.clone().all(|allowed| allowed != number) {
        return format!("{combination} lets you write {}, not {number}.", list(numbers, "or"));
    }

    let reason = if has_bit(sheet.filled, space) {
        "that space is filled already".into()
    } else if !has_bit(rules.adventure().reach(sheet, combination), space) {
        legend.wording().reach.into()
    } else {
        blocker(rules, legend, sheet, number, space)
            .expect("a number that does not fit has a neighbour in its way")
    };
    format!("{number} cannot go {}: {reason}.", legend.place(sheet, space))
}

/// The neighbour that keeps a number out of an empty space.
fn blocker(
    rules: &Rules,
    legend: &dyn Legend,
    sheet: &Sheet,
    number: Number,
    space: usize,
) -> Option<String> {
    let zones = rules.adventure().zones(sheet);
    zones.into_iter().filter(|&zone| has_bit(zone, space)).find_map(|zone| {
        let mut neighbours = sheet.neighbours(space, zone).into_iter().zip((legend.wording().sides)(zone));
        neighbours.find_map(|(neighbour, side)| {
            let neighbour = neighbour?;
            let theirs = sheet.number(neighbour)?;
            let blocks = theirs.cmp(&number) != neighbour.cmp(&space);
            blocks.then(|| format!("{theirs} stands {side}"))
        })
    })
}

fn marking(rules: &Rules, legend: &dyn Legend, desk: &Desk, task: Task, mv: Move) -> String {
    let rule = legend.wording().rule(task);
    match (mv, task) {
        (Move::X(space), _) if has_bit(desk.sheet.filled, space.into()) => {
            let at = legend.place(&desk.sheet, space.into());
            format!("An X cannot go {at}: that space is filled already.")
        }
        (Move::X(_) | Move::Lose(_) | Move::Circle(_) | Move::Cross(_), _) => {
            format!("That cannot be marked now. {rule}")
        }
        (Move::Skip, _) if task.has_optional_x() && rules.revision.can_decline_a_building() => {
            format!("An Activation must be used. {rule}")
        }
        (Move::Skip, _) => format!("Only an action can be skipped. {rule}"),
        (_, Task::Use(action) | Task::Bonus(action, _)) => {
            format!("Use your {action} action first, or skip it.")
        }
        _ => format!("Another mark comes first. {rule}"),
    }
}

fn ending(rules: &Rules, public: &Public, desk: &Desk, mv: Move) -> String {
    match (mv, public.solo()) {
        _ if public.stage == Stage::SetUp => "What is left is to confirm your set-up.".into(),
        (Move::Claim(letter), _) => claiming(rules, public, &desk.sheet, letter),
        _ if rules.has_own_incidents(&desk.sheet, desk.erred) => {
            "Your mission has set off a virus: claim another, or confirm to let the viruses spread.".into()
        }
        (Move::Give(_) | Move::Refuse(_), None) => "ASTRA only plays in a solo game.".into(),
        (Move::Give(card) | Move::Refuse(card), Some(solo)) if !solo.hand.contains(&card) => {
            format!("{} is not among your three cards.", rules.face(public, card))
        }
        (Move::Refuse(_), Some(solo)) if solo.refused.len() == rules.solo_bonuses(&desk.sheet) => {
            "You have no Solo bonus to spend.".into()
        }
        (Move::Give(card) | Move::Refuse(card), Some(_)) => {
            format!("You used {} this turn: only the third card is left over.", rules.face(public, card))
        }
        (_, Some(_)) => "What is left is to claim missions, and to give ASTRA your third card.".into(),
        (_, None) => "What is left is to claim missions, and to confirm your turn.".into(),
    }
}

fn claiming(rules: &Rules, public: &Public, sheet: &Sheet, letter: Letter) -> String {
    let (done, goal) = rules.progress(public, sheet, letter);
    if sheet.has_claimed(letter) {
        format!("You have accomplished mission {letter} already.")
    } else if done < goal {
        let text = rules.facts.missions[public.mission(letter)].text;
        format!("Mission {letter} is not met. {text}: you are at {done} of {goal}.")
    } else {
        "Missions are claimed after this turn's incidents: confirm first.".into()
    }
}
