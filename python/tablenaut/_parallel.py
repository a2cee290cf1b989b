"""PettingZoo's interface for all agents at once."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import pettingzoo

from tablenaut import _learning
from tablenaut._game import Game, Pack
from tablenaut._input import whole
from tablenaut._learning import MOST_REFUSALS, Observation
from tablenaut._zoo import Table

Infos = dict[str, dict[str, Any]]


class ParallelEnv(Table, pettingzoo.ParallelEnv[str, Observation, Any]):
    """All who must act at the same time do so in one step. The others' masks have only `wait`.

    PettingZoo's own checks try actions without a look at the mask. So an illegal action changes nothing and
    has its rule in `info["refusal"]`, unless `strict` asks for the `ValueError`. Twenty in a row lose.
    """

    def __init__(
        self, game: Game, score_reward: float = 0.0, render_mode: str | None = None, strict: bool = False
    ) -> None:
        super().__init__(game, score_reward, render_mode)
        self.strict = strict
        self._refusals = [0] * game.players
        # The legal actions of each seat that is asked.
        self._asked: dict[int, list[int]] = {}

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """Without a seed, deals the last seed's next game. PettingZoo's `options` have no effect."""
        self._deal(seed)
        self._refusals = [0] * self.game.players
        return self._ask(), {agent: {"asked": seat in self._asked} for agent, seat in self._seats.items()}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """The actions of agents that are not asked are not read, and can be left out."""
        if not isinstance(actions, Mapping):
            raise ValueError(f"actions must be a dict from agents to actions, not {actions!r:.80}")
        position = self._in_progress()
        play, before = position._play, position.scores
        chosen, refusals = self._check({self._seat(agent): action for agent, action in actions.items()})
        for seat, action in chosen.items():
            self._refusals[seat] = self._refusals[seat] + 1 if seat in refusals else 0
            # A seat whose choices an earlier move has changed is asked again.
            if seat not in refusals and play.turn_to(seat) and play.legal() == self._asked[seat]:
                play.act(action)
        observations = self._ask()
        forfeits = [count == MOST_REFUSALS and not position.over for count in self._refusals]
        has_ended = position.over or any(forfeits)
        gains = zip(play.rewards(), position.scores, before, forfeits, strict=True)
        rewards = [result + self.score_reward * (score - old) - lost for result, score, old, lost in gains]
        infos: Infos = {}
        for agent, seat in self._seats.items():
            infos[agent] = {"asked": seat in self._asked and not has_ended}
            infos[agent] |= {"refusal": refusals[seat]} if seat in refusals else {}
            infos[agent] |= {"forfeited": True} if forfeits[seat] else {}
            infos[agent] |= _learning.final_info(position, seat) if has_ended else {}
        if has_ended:
            self.agents = []
        if self.render_mode == "human":
            self.render()
        ends, truncations = (dict.fromkeys(infos, flag) for flag in (has_ended, False))
        return observations, dict(zip(infos, rewards, strict=True)), ends, truncations, infos

    def _check(self, actions: dict[int, SupportsIndex]) -> tuple[dict[int, int], dict[int, str]]:
        """The actions of the seats that are asked, and the rules that some of them break."""
        chosen, refusals = {}, {}
        for seat, legal in self._asked.items():
            if seat not in actions:
                raise ValueError(f"seat_{seat} is asked, and needs an action")
            chosen[seat] = whole(f"the action of seat_{seat}", actions[seat], most=self.game.num_actions - 1)
            if chosen[seat] not in legal:
                trial = self.position._play.copy()
                trial.turn_to(seat)
                try:
                    trial.check(chosen[seat])
                except ValueError as refusal:
                    if self.strict:
                        raise
                    refusals[seat] = str(refusal)
        return chosen, refusals

    def _ask(self) -> dict[str, Observation]:
        play = self.position._play
        observations = {agent: _learning.observe(self.position, seat) for agent, seat in self._seats.items()}
        seats = play.together()
        self._asked = {}
        for seat in seats:
            play.turn_to(seat)
            self._asked[seat] = play.legal()
        if seats:
            play.turn_to(seats[0])
        for seat, observation in enumerate(observations.values()):
            observation["action_mask"][self._asked.get(seat, -1)] = 1
        return observations


def parallel_env(
    game: str,
    players: int | None = None,
    pack: Pack | None = None,
    *,
    score_reward: float = 0.0,
    strict: bool = False,
    render_mode: str | None = None,
    **options: Any,
) -> ParallelEnv:
    """A PettingZoo parallel environment, with the agents, spaces and rewards of `env`."""
    return ParallelEnv(Game(game, players, pack, **options), score_reward, render_mode, strict)
