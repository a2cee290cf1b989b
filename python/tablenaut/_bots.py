"""What can take a seat: a built-in bot, a function of one state, or a policy for many games at once."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablenaut._game import Action, State
from tablenaut._input import whole_numbers

Bot = str | Callable[[State], Action]
"""A built-in bot's name, or a function. That gets a world resampled for its seat, without rivals' secrets."""

Policy = Callable[[NDArray[np.float32], NDArray[np.bool_]], ArrayLike]
"""From rows of observations and of action masks to an action for each row."""


class Batched:
    """A policy as a bot. Simulations call it once for many games, and everything else with one row."""

    def __init__(self, policy: Policy, name: str | None = None) -> None:
        self.policy = policy
        self.__name__ = name or name_of(policy)

    def choose(self, observations: NDArray[np.float32], masks: NDArray[np.bool_]) -> NDArray[np.int64]:
        return whole_numbers(f"the actions of {self.__name__}", self.policy(observations, masks), len(masks))

    def __call__(self, state: State) -> int:
        seat = state.seat
        if seat is None:
            raise ValueError("The game is over.")
        return int(self.choose(state.observe(seat)[None], state.action_mask(seat)[None].view(np.bool_))[0])


def batched(policy: Policy, name: str | None = None) -> Batched:
    """Makes a bot of a function from rows of observations and action masks to an action for each."""
    return Batched(policy, name)


def name_of(bot: object) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def listed(bots: Bot | Sequence[Bot]) -> list[Bot]:
    seated = [bots] if isinstance(bots, str) or callable(bots) else list(bots)
    for bot in seated:
        if not isinstance(bot, str) and not callable(bot):
            raise ValueError(f"a bot is a name or a function, not {bot!r:.80}")
    return seated


def built_in(bots: Sequence[Bot | None]) -> list[str | None]:
    """The names of those that the engine plays, and `None` for the other seats."""
    return [bot if isinstance(bot, str) else None for bot in bots]
