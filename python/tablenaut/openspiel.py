"""The games for OpenSpiel. Chance is sampled inside a step, and a state can be resampled for a player."""

import hashlib
from collections.abc import Callable
from typing import Any

import numpy as np

try:
    import pyspiel
except ImportError as missing:
    raise ImportError("tablenaut.openspiel needs OpenSpiel: install tablenaut[openspiel]") from missing

from tablenaut import _game
from tablenaut._input import seed_or_fresh

__all__ = ["Game", "State", "load"]

# No rule limits the number of small decisions. The longest games, among random traders, have some 100,000.
_MOST_MOVES = 1_000_000


def load(
    game: str,
    players: int | None = None,
    pack: _game.Pack | None = None,
    *,
    seed: int | None = None,
    **options: Any,
) -> "Game":
    """Each `new_initial_state` is another deal of this seed."""
    return Game(_game.Game(game, players, pack, **options), seed_or_fresh(seed))


class Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, rules: _game.Game, seed: int) -> None:
        info = next(info for info in _game.games() if info["id"] == rules.id)
        is_duel = rules.players == 2 and not info["cooperative"]
        utility = "IDENTICAL" if info["cooperative"] else "ZERO_SUM" if is_duel else "GENERAL_SUM"
        kind = pyspiel.GameType(
            short_name=f"tablenaut_{rules.id}",
            long_name=info["name"],
            dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
            chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
            information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
            utility=getattr(pyspiel.GameType.Utility, utility),
            reward_model=pyspiel.GameType.RewardModel.TERMINAL,
            max_num_players=info["max_players"],
            min_num_players=info["min_players"],
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=True,
        )
        sizes = pyspiel.GameInfo(
            num_distinct_actions=rules.num_actions,
            max_chance_outcomes=0,
            num_players=rules.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if is_duel else None,
            max_game_length=_MOST_MOVES,
        )
        super().__init__(kind, sizes, {})
        self.rules, self._seed, self._dealt = rules, seed, 0

    def new_initial_state(self) -> "State":
        self._dealt += 1
        return self.state_of(self.rules.start(self._seed, self._dealt - 1))

    def state_of(self, position: _game.State) -> "State":
        """A copy of a Tablenaut state, in which OpenSpiel's bots can choose."""
        return State(self, position.clone())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        # OpenSpiel passes the parameters first where it has no type to pass.
        return _Observer(self.rules, getattr(iig_obs_type, "perfect_recall", False))

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.rules, self._seed)


class State(pyspiel.State):  # type: ignore[misc]
    """`position` is the Tablenaut state, secrets included."""

    def __init__(self, game: Game, position: _game.State) -> None:
        super().__init__(game)
        self.position = position
        # By player, a digest of all that it has observed and chosen at its own decisions.
        self._memories = [""] * position.game.players

    def current_player(self) -> Any:
        seat = self.position.seat
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.position.over

    def returns(self) -> list[float]:
        return self.position._play.rewards()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        world = State(self.get_game(), self.position.resample(player, int(sampler() * 2**53)))
        world._memories[player] = self._memories[player]
        return world

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.legal_actions()

    def _apply_action(self, action: int) -> None:
        player = self.position.seat or 0
        memory = f"{self._knowledge(player)} {action}"
        self.position.play(action)
        self._memories[player] = memory

    def _action_to_string(self, player: int, action: int) -> str:
        return self.position.game.move_text(action)

    def _knowledge(self, player: int) -> str:
        play = self.position._play
        known = self._memories[player].encode() + play.observe(player).tobytes() + play.mask(player).tobytes()
        return hashlib.sha256(known).hexdigest()

    def __str__(self) -> str:
        return repr(self.position)


class _Observer:
    def __init__(self, rules: _game.Game, recalls: bool) -> None:
        self._recalls = recalls
        self.tensor = np.zeros(0 if recalls else rules.observation_size, np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        if not self._recalls:
            self.tensor[:] = state.position.observe(player)

    def string_from(self, state: State, player: int) -> str:
        return state._knowledge(player) if self._recalls else state.position._play.view(player)
