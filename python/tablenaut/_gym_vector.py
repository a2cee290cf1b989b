"""Gymnasium's vector interface, on the engine's own batch."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tablenaut import _engine, _learning
from tablenaut._bots import built_in
from tablenaut._game import Pack, State
from tablenaut._input import finite, threads_or_all, whole, whole_numbers
from tablenaut._learning import MOST_REFUSALS, Observation
from tablenaut._step import Form, Step, bits

Infos = dict[str, Any]


class GymVectorEnv(gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """Plays the very games of a `SyncVectorEnv` of `GymEnv`s, on all cores and without the GIL."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        players: int | None = None,
        pack: Pack | None = None,
        *,
        seat: int = 0,
        bots: str | Sequence[str] = "novice",
        score_reward: float = 0.0,
        strict: bool = False,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int | None = None,
        **options: Any,
    ) -> None:
        self.game, seated = _learning.table_for_one(game, players, pack, seat, bots, options)
        if any(map(callable, seated)):
            raise ValueError(
                "only built-in bots play here: for a function, ask for vectorization_mode='sync'"
            )
        self.num_envs, self.seat, self.strict = whole("num_envs", num_envs), seated.index(None), strict
        self.render_mode = _learning.checked_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_learning.METADATA, "autoreset_mode": self.autoreset_mode}
        point, threads = finite("score_reward", score_reward), threads_or_all(threads)
        self._batch = _engine.Batch(
            self.game._rules, num_envs, built_in(seated), point, threads, deals_anew=False
        )
        self.single_observation_space = _learning.observation_space(self.game)
        self.single_action_space = gymnasium.spaces.Discrete(self.game.num_actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._form = Form(self.game, num_envs)
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]
        self._refusals = np.zeros(num_envs, np.int64)
        self._ended = np.zeros(num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Infos]:
        """Game `n` takes `seed + n`. `options["reset_mask"]` picks some of the games."""
        seeds = self._seeds(seed)
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be booleans with the shape ({self.num_envs},)")
        step = self._form.blank() if mask.all() else self._look()
        super().reset(seed=seeds[0])
        for row in np.flatnonzero(mask).tolist():
            if seeds[row] is not None:
                self._generators[row] = seeding.np_random(seeds[row])[0]
        self._deal(mask, step)
        return _observations(step), {}

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if not isinstance(seed, Sequence):
            return [None if seed is None else int(seed) + row for row in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"seed must be one number or {self.num_envs}, not {len(seed)}")
        return seed

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Infos]:
        chosen, ended_before = whole_numbers("actions", actions, self.num_envs), self._ended.copy()
        if self.autoreset_mode == AutoresetMode.DISABLED and ended_before.any():
            raise RuntimeError(f"call reset first: game {ended_before.argmax()} is over")
        refusals = {} if self.strict else dict(self._batch.refusals(chosen, ended_before))
        refused = np.zeros_like(ended_before)
        for row, rule in refusals.items():
            # As in a `GymEnv`, a number that is no action at all is the caller's mistake.
            if not 0 <= chosen[row] < self.game.num_actions:
                raise ValueError(f"game {row}: {rule}")
            refused[row] = True
        step = self._form.blank()
        self._batch.step(chosen, ended_before | refused, bits(step))
        self._refusals = (self._refusals + 1) * refused
        forfeited = self._refusals == MOST_REFUSALS
        terminated = step.done | forfeited
        rewards = step.rewards[:, self.seat].astype(np.float64) - forfeited
        self._ended = terminated.copy()

        # These are views, so they also show the games that are dealt below.
        seen = _observations(step)
        infos: Infos = {}
        for row in np.flatnonzero(refused | terminated).tolist():
            info: dict[str, Any] = {"refusal": refusals[row]} if refused[row] else {}
            if terminated[row]:
                info |= {"forfeited": True} if forfeited[row] else {}
                info |= _learning.final_info(self._position(row), self.seat)
                if self.autoreset_mode == AutoresetMode.SAME_STEP:
                    last = {key: rows[row].copy() for key, rows in seen.items()}
                    info = {"final_obs": last, "final_info": info}
            infos = self._add_info(infos, info, row)
        self._deal(terminated if self.autoreset_mode == AutoresetMode.SAME_STEP else ended_before, step)
        if self.render_mode == "human":
            self.render()
        return seen, rewards, terminated, np.zeros_like(terminated), infos

    def _deal(self, mask: NDArray[np.bool_], step: Step) -> None:
        rows: list[int] = np.flatnonzero(mask).tolist()
        self._refusals[mask], self._ended[mask] = 0, False
        for _ in range(_engine.MOST_SKIPPED):
            if not rows:
                return
            deals = [(row, _learning.fresh_seed(self._generators[row]), 0) for row in rows]
            rows = self._batch.deal(deals, bits(step))
        raise ValueError(f"with this pack, games end before seat {self.seat} is asked")

    def _look(self) -> Step:
        step = self._form.blank()
        self._batch.step(np.zeros(self.num_envs, np.int64), np.ones(self.num_envs, np.bool_), bits(step))
        return step

    def _position(self, row: int) -> State:
        return State(self.game, self._batch.state(row))

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name by which masked learners ask for them."""
        return _learning.never_empty(self._look().action_masks)

    def render(self) -> tuple[Any, ...]:
        rows = range(self.num_envs)
        return tuple(_learning.render(self._position(row), self.seat, self.render_mode) for row in rows)


def _observations(step: Step) -> Observation:
    masks = _learning.never_empty(step.action_masks)
    return {"observation": step.observations, "action_mask": masks.view(np.int8)}
