"""Many games, stepped at once."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from tablenaut import _engine
from tablenaut._game import Game, Pack
from tablenaut._input import MOST_U64, finite, float_type, seed_or_fresh, threads_or_all, whole, whole_numbers
from tablenaut._step import Form, Step, bits


class VectorEnv:
    """Steps `num_envs` games on all cores, without the GIL, and deals a finished one anew.

    `bots` has an entry for each seat: a built-in bot's name, or `None` for a seat that `step` plays.
    `dtype` is that of the observations: `float16` takes half the memory, and is exact up to 2,048.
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
        dtype: DTypeLike = np.float32,
        **options: Any,
    ) -> None:
        if isinstance(bots, str) or callable(bots):
            raise ValueError("bots must have an entry for each seat, such as [None, 'novice']")
        seated = [] if bots is None else list(bots)
        for bot in seated:
            if not isinstance(bot, str | None):
                raise ValueError(f"a VectorEnv seats only built-in bots, by name, not {bot!r:.80}")
        self.game = Game(game, len(seated) if seated and players is None else players, pack, **options)
        self.num_envs = whole("num_envs", num_envs)
        seated = seated or [None] * self.game.players
        point, threads = finite("score_reward", score_reward), threads_or_all(threads)
        self._batch = _engine.Batch(self.game._rules, self.num_envs, seated, point, threads, deals_anew=True)
        if None not in seated:
            raise ValueError("bots has no None, so no seat is left to play")
        self._form = Form(self.game, self.num_envs, float_type(dtype))
        self._seed = seed_or_fresh(seed)

    def reset(self, seed: int | None = None, *, out: Step | None = None) -> Step:
        """Deals all games anew. Without a seed it takes the first one, and after that the last one plus 1."""
        seed = self._seed if seed is None else seed_or_fresh(seed)
        out = self._form.blank() if out is None else self._form.checked(out)
        self._seed = (seed + 1) & MOST_U64
        self._batch.seed_sampling(seed)
        self._batch.deal([(row, seed, row) for row in range(self.num_envs)], bits(out))
        out.rewards[:] = out.done[:] = out.unfinished[:] = 0
        return out

    def step(self, actions: ArrayLike, *, out: Step | None = None) -> Step:
        """Takes an action for each game. If one is illegal, it raises `ValueError` and none is played.

        The result is written into the arrays of `out`, or else into fresh ones.
        """
        out = self._form.blank() if out is None else self._form.checked(out)
        self._batch.step(whole_numbers("actions", actions, self.num_envs), None, bits(out))
        return out

    def sample(self, logits: ArrayLike | None = None) -> NDArray[np.int64]:
        """A legal action for each game: by the softmax of its row of `logits`, or else uniformly."""
        if logits is None:
            return self._batch.sample(None)
        rows, shape = np.require(logits, np.float32, ["A", "C"]), (self.num_envs, self.game.num_actions)
        if rows.shape != shape:
            raise ValueError(f"logits must have the shape {shape}, not {rows.shape}")
        return self._batch.sample(rows)
