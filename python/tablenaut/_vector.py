"""Many games, stepped at once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablenaut import _engine
from tablenaut._game import Game, Pack
from tablenaut._input import MOST_U64, built_in, finite, seed_or_fresh, threads_or_all, whole


class Step(NamedTuple):
    """Fresh arrays, with a row for each game. Where `done` is set, the first three are of the next game."""

    observations: NDArray[np.float32]
    """Of the seat that is asked."""
    action_masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    """With a column for each seat."""
    done: NDArray[np.bool_]
    unfinished: NDArray[np.bool_]
    """Where it was a round cap that ended the game."""


def _as_step(observations: NDArray[np.float32], masks: NDArray[np.uint8], *rest: NDArray[Any]) -> Step:
    return Step(observations, masks.view(np.bool_), *rest)


class VectorEnv:
    """Steps `num_envs` games on all cores, without the GIL, and deals a finished one anew.

    `bots` has an entry for each seat: a built-in bot's name, or `None` for a seat that `step` plays.
    """

    def __init__(
        self,
        game: str,
        num_envs: int,
        players: int | None = None,
        pack: Pack | None = None,
        *,
        bots: Sequence[str | None] | None = None,
        seed: int | None = None,
        score_reward: float = 0.0,
        threads: int | None = None,
        **options: Any,
    ) -> None:
        if isinstance(bots, str):
            raise ValueError(f"bots must have an entry for each seat, such as [None, {bots!r}]")
        bots = None if bots is None else built_in(bots)
        self.game = Game(game, len(bots) if bots and players is None else players, pack, **options)
        self.num_envs = whole("num_envs", num_envs)
        seated = list(bots or [None] * self.game.players)
        point, threads = finite("score_reward", score_reward), threads_or_all(threads)
        self._batch = _engine.Batch(self.game._rules, self.num_envs, seated, point, threads)
        self._seed = seed_or_fresh(seed)

    def reset(self, seed: int | None = None) -> Step:
        """Deals all games anew. Without a seed it takes the first one, and after that the last one plus 1."""
        seed = self._seed if seed is None else seed_or_fresh(seed)
        self._seed = (seed + 1) & MOST_U64
        return _as_step(*self._batch.reset(seed))

    def step(self, actions: ArrayLike) -> Step:
        """Takes an action for each game. If one is illegal, it raises `ValueError` and none is played."""
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {chosen.shape}")
        if chosen.dtype.kind not in "iu":
            raise ValueError(f"actions must be whole numbers, not {chosen.dtype}")
        return _as_step(*self._batch.step(np.require(chosen, np.int64, ["A", "C"])))
