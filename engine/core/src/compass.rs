//! Words for places on a grid that has no printed coordinates. `x` grows to the east, and `y` to the south.

/// A square of a grid, as `(x, y)`.
pub type Square = (i8, i8);

/// The way from one square to another.
///
/// ```
/// use tablenaut_core::compass::way;
/// assert_eq!([(0, -3), (1, 2)].map(|to| way((0, 0), to)), ["3 north", "2 south, 1 east"]);
/// ```
pub fn way(from: Square, to: Square) -> String {
    let leg = |from: i8, to: i8, [less, more]: [&str; 2]| {
        (from != to).then(|| format!("{} {}", from.abs_diff(to), if to < from { less } else { more }))
    };
    let legs = [leg(from.1, to.1, ["north", "south"]), leg(from.0, to.0, ["west", "east"])];
    legs.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The side on which a square lies beyond all `others`, if there is one. No two squares of a set get the same.
///
/// ```
/// use tablenaut_core::compass::outermost;
/// assert_eq!(outermost((0, 0), &[(3, 1)]), Some("west")); // the plainer of two true answers
/// assert_eq!(outermost((0, 0), &[(-1, 0), (1, 0)]), None);
/// ```
pub fn outermost(square: Square, others: &[Square]) -> Option<&'static str> {
    let lead = |(east, south): (i32, i32)| {
        let reach = |(x, y): Square| east * i32::from(x) + south * i32::from(y);
        others.iter().map(|&other| reach(square) - reach(other)).min().unwrap_or(0)
    };
    let sides = [("west", (-1, 0)), ("east", (1, 0)), ("south", (0, 1)), ("north", (0, -1))];
    let (side, lead) =
        sides.map(|(side, way)| (side, lead(way))).into_iter().max_by_key(|&(_, lead)| lead)?;
    (lead > 0).then_some(side)
}
