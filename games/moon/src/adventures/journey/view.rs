//! The Journey in a player's words.

use super::{DOCKS, ENERGIES, FACTS, HIGH, Journey, PLANTS, ROBOTS, TANKS, WALLS};
use crate::rules::{Desk, Run, Sheet, Symbol, bits, count};
use crate::view::{ASTRONAUT_MARK, Legend, Wording};

const WORDING: Wording = Wording {
    robot: "A Robot circles the next robot of any station.",
    energy: "Energy circles the next Energy symbol; each pair gives a wall.",
    plant: "A Plant circles the next plant of a station in the number's zone.",
    astra: "ASTRA takes a high multiplier that is still available.",
    other: |_| "Two Energies draw a wall between any two spaces that have none.",
    sides: |_| ["nearer the Earth", "nearer the Moon"],
    ..Wording::STANDARD
};

impl Legend for Journey {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn place(&self, sheet: &Sheet, space: usize) -> String {
        let neighbour = |space: Option<usize>| unique_number(sheet, space?);
        if let (Some(before), Some(after)) = (neighbour(space.checked_sub(1)), neighbour(Some(space + 1))) {
            return format!("between the {before} and the {after}");
        }
        match nearest_landmark(sheet, 2 * space as i32) {
            (0, landmark) => format!("at {landmark}"),
            (half_steps, landmark) => beyond(half_steps, &landmark),
        }
    }

    fn marking(&self, desk: &Desk, symbol: Symbol) -> String {
        match symbol {
            _ if let Some(space) = WALLS.place(symbol) => {
                let (half_steps, landmark) = nearest_landmark(&desk.sheet, 2 * space as i32 + 1);
                format!("Draw a wall {}", beyond(half_steps, &landmark))
            }
            _ if let Some(n) = Run::among(&ROBOTS, symbol) => format!("Circle a robot at Station {}", n + 1),
            _ if let Some(n) = Run::among(&PLANTS, symbol) => format!("Circle a plant at Station {}", n + 1),
            _ if let Some(n) = HIGH.place(symbol) => format!("Cross off Station {}'s high multiplier", n + 1),
            _ if TANKS.place(symbol).is_some() => "Circle the water tank".into(),
            _ if ENERGIES.place(symbol).is_some() => "Circle an Energy".into(),
            _ => ASTRONAUT_MARK.into(),
        }
    }
}

/// The number in a space, unless it also stands in another zone.
fn unique_number(sheet: &Sheet, space: usize) -> Option<String> {
    let number = sheet.number(space)?;
    let copies = bits(sheet.filled).filter(|&other| sheet.number(other) == Some(number));
    (copies.count() == 1).then(|| number.printed())
}

/// How far a point of the trajectory lies past the nearest thing that has a name, and that name. Both count half
/// steps, so that spaces are even and walls are odd.
fn nearest_landmark(sheet: &Sheet, point: i32) -> (i32, String) {
    let numbers = bits(sheet.filled)
        .filter(|&space| 2 * space as i32 != point)
        .filter_map(|space| Some((space as i32, format!("the {}", unique_number(sheet, space)?))));
    let stations = bits(DOCKS).zip(1..).map(|(dock, n)| (dock as i32, format!("Station {n}")));
    let ends = [(-1, "the Earth".into()), (count(FACTS.spaces) as i32, "the Moon".into())];
    let landmarks = numbers.chain(stations).chain(ends).map(|(space, name)| (point - 2 * space, name));
    landmarks.min_by_key(|(half_steps, _)| half_steps.abs()).expect("the Earth is always there")
}

/// A space counts itself, and a wall the spaces between it and the landmark.
fn beyond(half_steps: i32, landmark: &str) -> String {
    // No point is more than five spaces from a station or an end.
    const SPACES: [&str; 5] = ["one space", "two spaces", "three spaces", "four spaces", "five spaces"];
    let side = if half_steps < 0 { "before" } else { "after" };
    let distance = match half_steps.unsigned_abs() as usize {
        1 | 2 => "just",
        more => SPACES[more / 2 - 1],
    };
    format!("{distance} {side} {landmark}")
}
