"""PettingZoo's interface for one agent at a time."""

from typing import Any, SupportsIndex

from pettingzoo import AECEnv

from tablenaut import _learning
from tablenaut._game import Game, Pack
from tablenaut._learning import Observation
from tablenaut._zoo import Table


class Env(Table, AECEnv[str, Observation, Any]):
    """One agent at a time is asked."""

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        """Before a reset it names that as the cause, which PettingZoo's own does not."""
        _ = self.position
        return super().last(observe)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, deals the last seed's next game. PettingZoo's `options` have no effect."""
        self._deal(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.position.seat or 0]

    def observe(self, agent: str) -> Observation:
        return _learning.observe(self.position, self._seat(agent))

    def step(self, action: SupportsIndex | None) -> None:
        position = self._in_progress()
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} must act: None is only for an agent whose game is over")
        before = position.scores if self.score_reward else None
        position.play(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if before is not None:
            changes = (after - score for after, score in zip(position.scores, before, strict=True))
            self._reward([self.score_reward * change for change in changes])
        seat = position.seat
        if seat is None:
            self._finish()
        self.agent_selection = self.agents[seat or 0]
        if self.render_mode == "human":
            self.render()

    def _reward(self, rewards: list[float]) -> None:
        for agent, reward in zip(self.agents, rewards, strict=True):
            self.rewards[agent] += reward
            self._cumulative_rewards[agent] += reward

    def _finish(self) -> None:
        self._reward(self.position._play.rewards())
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: _learning.final_info(self.position, seat) for agent, seat in self._seats.items()}


def env(
    game: str,
    players: int | None = None,
    pack: Pack | None = None,
    *,
    score_reward: float = 0.0,
    render_mode: str | None = None,
    **options: Any,
) -> Env:
    """A PettingZoo AEC environment. A win pays 1, a loss -1, and each point gained `score_reward`."""
    return Env(Game(game, players, pack, **options), score_reward, render_mode)
