"""The Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
from numpy.typing import NDArray

from tablenaut import _engine, _learning
from tablenaut._bots import Bot, built_in, name_of
from tablenaut._game import Pack, State
from tablenaut._input import finite, whole
from tablenaut._learning import MOST_REFUSALS, Observation


class GymEnv(gymnasium.Env[Observation, Any]):
    """One seat against bots, or with them in the co-operative game. A bot is a name or a function.

    Gymnasium's tools try actions without a look at the mask. So an illegal action changes nothing and has its
    rule in `info["refusal"]`, unless `strict` asks for the `ValueError`. Twenty in a row lose the game.
    """

    metadata = _learning.METADATA

    def __init__(
        self,
        game: str,
        players: int | None = None,
        pack: Pack | None = None,
        *,
        seat: int = 0,
        bots: Bot | Sequence[Bot] = "novice",
        score_reward: float = 0.0,
        strict: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.game, self._bots = _learning.table_for_one(game, players, pack, seat, bots, options)
        self.seat = self._bots.index(None)
        self.score_reward, self.strict = finite("score_reward", score_reward), strict
        self.render_mode = _learning.checked_render_mode(render_mode)
        self.observation_space = _learning.observation_space(self.game)
        self.action_space = gymnasium.spaces.Discrete(self.game.num_actions)
        self._position: State | None = None
        self._refusals = 0

    @property
    def position(self) -> State:
        """The game in progress, secrets included."""
        if self._position is None:
            raise RuntimeError("call reset first: the game has not begun")
        return self._position

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._refusals = 0
        for _ in range(_engine.MOST_SKIPPED):
            dealt = self.game.start(_learning.fresh_seed(self.np_random))
            self._let_bots_play(dealt)
            if not dealt.over:
                self._position = dealt
                return self._observe(), {}
        raise ValueError(f"with this pack, games end before seat {self.seat} is asked")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self.position.over or self._refusals == MOST_REFUSALS:
            raise RuntimeError("call reset first: the game is over")
        # On a copy, so that Ctrl-C among the bots leaves the game as it was.
        after, number = self.position.clone(), whole("an action", action, most=self.game.num_actions - 1)
        try:
            after.play(number)
        except ValueError as refusal:
            if self.strict:
                raise
            return self._refuse(str(refusal))
        self._let_bots_play(after)
        reward = self.score_reward * (after.scores[self.seat] - self.position.scores[self.seat])
        self._position = after
        self._refusals = 0
        if self.render_mode == "human":
            self.render()
        if not after.over:
            return self._observe(), reward, False, False, {}
        reward += after._play.rewards()[self.seat]
        return self._observe(), reward, True, False, _learning.final_info(after, self.seat)

    def _let_bots_play(self, state: State) -> None:
        names = built_in(self._bots)
        state._play.let_bots_play(names)
        while (seat := state.seat) is not None and callable(bot := self._bots[seat]):
            action = bot(state.resample(seat, _learning.fresh_seed(self.np_random)))
            try:
                state.play(action)
            except ValueError as refusal:
                raise ValueError(f"{name_of(bot)}: {refusal}") from None
            state._play.let_bots_play(names)

    def _refuse(self, rule: str) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._refusals += 1
        if self._refusals < MOST_REFUSALS:
            return self._observe(), 0.0, False, False, {"refusal": rule}
        info = {"refusal": rule, "forfeited": True, **_learning.final_info(self.position, self.seat)}
        return self._observe(), -1.0, True, False, info

    def action_masks(self) -> NDArray[Any]:
        """Under the name by which masked learners ask for it."""
        return _learning.never_empty(self.position.action_mask(self.seat).astype(bool))

    def render(self) -> Any:
        return _learning.render(self.position, self.seat, self.render_mode)

    def _observe(self) -> Observation:
        observation = _learning.observe(self.position, self.seat)
        _learning.never_empty(observation["action_mask"])
        return observation


gymnasium.register(
    "Tablenaut-v0", entry_point="tablenaut:GymEnv", vector_entry_point="tablenaut:GymVectorEnv"
)
