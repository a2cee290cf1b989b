"""A run of games between bots. Each game has luck of its own, so splitting a run changes nothing."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tablenaut._game import Action, Game, State

Bot = str | Callable[[State], Action]
"""A built-in bot's name, or a function. That gets a world resampled for its seat, without rivals' secrets."""

Results = NDArray[np.int32]
"""By game, seat and field."""

FIELDS = ("won", "score", "margin", "moves", "unfinished")


@dataclass(frozen=True)
class Run:
    game: Game
    bots: tuple[Bot, ...]
    seed: int
    numbers: range

    def split(self, size: int) -> Iterator["Run"]:
        return (replace(self, numbers=self.numbers[n : n + size]) for n in range(0, len(self.numbers), size))

    def play(self, threads: int | None) -> Results:
        names = [bot if isinstance(bot, str) else None for bot in self.bots]
        if None in names:
            results = np.array([self._play_one(number, names) for number in self.numbers], np.int32)
        else:
            results = self.game._rules.simulate(
                names, (self.seed, self.numbers[0], len(self.numbers)), threads
            )
        return results.reshape(len(self.numbers), self.game.players, len(FIELDS))

    def _play_one(self, number: int, names: list[str | None]) -> list[list[int]]:
        state, asked = self.game.start(self.seed, number), 0
        state._play.let_bots_play(names)
        while (seat := state.seat) is not None:
            bot = self.bots[seat]
            assert callable(bot), "the built-in bots have played"
            digest = hashlib.blake2b(f"{self.seed} {number} {asked}".encode(), digest_size=8).digest()
            action = bot(state.resample(seat, int.from_bytes(digest)))
            try:
                state.play(action)
            except ValueError as refusal:
                raise ValueError(f"{name_of(bot)}, in game {number}: {refusal}") from None
            state._play.let_bots_play(names)
            asked += 1
        return state._play.results()


Player = Callable[[Sequence[Run]], list[Results]]
"""Plays runs, here or on a cluster."""


def name_of(bot: Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
