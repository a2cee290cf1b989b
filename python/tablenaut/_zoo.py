"""What PettingZoo's two interfaces share: agents, spaces and the run of deals."""

from typing import Any

from gymnasium import spaces
from numpy.typing import NDArray

from tablenaut import _learning
from tablenaut._game import Game, State
from tablenaut._input import finite, seed_or_fresh


class Table:
    """Its agents are `seat_0`, `seat_1` and so on. `position` is the game in progress, secrets included."""

    def __init__(self, game: Game, score_reward: float = 0.0, render_mode: str | None = None) -> None:
        self.game = game
        self.score_reward = finite("score_reward", score_reward)
        self.render_mode = _learning.checked_render_mode(render_mode)
        name = f"tablenaut_{game.version.replace('-', '_')}"
        self.metadata: dict[str, Any] = {"name": name, "is_parallelizable": False, **_learning.METADATA}
        self.possible_agents = [f"seat_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []
        self.observation_spaces = {agent: _learning.observation_space(game) for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(game.num_actions) for agent in self.possible_agents
        }
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seed, self._number = seed_or_fresh(None), -1
        self._position: State | None = None

    @property
    def position(self) -> State:
        if self._position is None:
            raise RuntimeError("call reset first: the game has not begun")
        return self._position

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def render(self) -> str | NDArray[Any] | None:
        """What the seat that is asked sees, and its legal actions."""
        return _learning.render(self.position, self.position.seat, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int | None) -> None:
        self._seed, self._number = (
            (self._seed, self._number + 1) if seed is None else (seed_or_fresh(seed), 0)
        )
        self._position = self.game.start(self._seed, self._number)
        self.agents = self.possible_agents[:]

    def _seat(self, agent: str) -> int:
        if agent not in self._seats:
            raise ValueError(f"there is no agent {agent!r}: choose among {', '.join(self._seats)}")
        return self._seats[agent]

    def _in_progress(self) -> State:
        position = self.position
        if not self.agents:
            raise RuntimeError("call reset first: the game is over")
        return position
