//! The table options.

use tablenaut_core::{Choice, OptionSpec, Options};

pub(crate) const SPECS: &[OptionSpec] = &[
    OptionSpec::new(
        "steal_reward",
        "The reward that steals a supply",
        &[Choice::word("blocked", "Is blocked by a Wall"), Choice::word("unblocked", "Gets past a Wall")],
    ),
    OptionSpec::new(
        "rounds",
        "Stop unfinished after",
        &[Choice::number(200, "200 rounds"), Choice::number(30, "30 rounds")],
    )
    .or_between(1, 1000),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Variants {
    pub(crate) wall_blocks_reward: bool,
    pub(crate) rounds: u32,
}

impl Variants {
    pub(crate) fn new(options: &Options) -> Variants {
        Variants {
            wall_blocks_reward: options.is("steal_reward", "blocked"),
            rounds: options.number("rounds"),
        }
    }
}
