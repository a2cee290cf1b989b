"""A run of games between bots. Each game has luck of its own, so splitting a run changes nothing."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tablenaut import _engine
from tablenaut._bots import Batched, Bot, built_in, name_of
from tablenaut._game import Action, Game, State
from tablenaut._step import Form, Step, bits

Results = NDArray[np.int32]
"""By game, seat and field."""

FIELDS = ("won", "score", "margin", "moves", "unfinished")
# A batched policy gets up to so many rows.
GAMES_AT_ONCE = 512


@dataclass(frozen=True)
class Run:
    game: Game
    bots: tuple[Bot, ...]
    seed: int
    numbers: range

    def split(self, size: int) -> Iterator["Run"]:
        return (replace(self, numbers=self.numbers[n : n + size]) for n in range(0, len(self.numbers), size))

    def play(self, threads: int | None) -> Results:
        shape = len(self.numbers), self.game.players, len(FIELDS)
        if not any(map(callable, self.bots)):
            deals = self.seed, self.numbers[0], len(self.numbers)
            return self.game._rules.simulate(built_in(self.bots), deals, threads).reshape(shape)
        results = np.empty(shape, np.int32)
        for number, end in self.ends(threads):
            results[number - self.numbers[0]] = end.results()
        return results

    def ends(self, threads: int | None) -> Iterator[tuple[int, _engine.State]]:
        """Each game's number and last state, as it ends."""
        functions = {id(bot): bot for bot in self.bots if callable(bot)}.values()
        # A function may remember the game that it is playing, so without a policy they come one at a time.
        is_serial = functions and not any(isinstance(bot, Batched) for bot in functions)
        games = _Games(self, 1 if is_serial else min(GAMES_AT_ONCE, len(self.numbers)), threads)
        seats_of = [(bot, np.array([seated is bot for seated in self.bots])) for bot in functions]
        yield from games.deal(range(len(games.numbers)))
        while not games.is_idle.all():
            for bot, seats in seats_of:
                games.ask(bot, np.flatnonzero(seats[games.step.seats] & ~games.is_idle))
            yield from games.advance()


class _Games:
    """Those of a run that are under way."""

    def __init__(self, run: Run, size: int, threads: int | None) -> None:
        self.run, self.waiting = run, iter(run.numbers)
        self.batch = _engine.Batch(run.game._rules, size, built_in(run.bots), 0.0, threads, deals_anew=False)
        self.step: Step = Form(run.game, size).blank()
        self.bits = bits(self.step)
        self.numbers = [0] * size
        self.actions = np.zeros(size, np.int64)
        # How often Python has been asked in each game.
        self.asked = np.zeros(size, np.int64)
        self.is_idle = np.ones(size, np.bool_)

    def deal(self, rows: Sequence[int]) -> Iterator[tuple[int, _engine.State]]:
        """Gives these rows the next games, and yields those that end before Python is asked."""
        while rows:
            self.is_idle[list(rows)] = True
            deals = [(row, self.run.seed, number) for row, number in zip(rows, self.waiting, strict=False)]
            for row, _, number in deals:
                self.numbers[row], self.asked[row], self.is_idle[row] = number, 0, False
            rows = self.batch.deal(deals, self.bits)
            yield from self._ends(rows)

    def ask(self, bot: Callable[[State], Action], rows: NDArray[np.intp]) -> None:
        if not isinstance(bot, Batched):
            self.actions[rows] = [self._ask_one(bot, row) for row in rows.tolist()]
        elif len(rows):
            self.actions[rows] = bot.choose(self.step.observations[rows], self.step.action_masks[rows])

    def _ask_one(self, bot: Callable[[State], Action], row: int) -> int:
        state = State(self.run.game, self.batch.state(row))
        key = f"{self.run.seed} {self.numbers[row]} {self.asked[row]}"
        digest = hashlib.blake2b(key.encode(), digest_size=8).digest()
        action = bot(state.resample(seed=int.from_bytes(digest)))
        try:
            return state._number(action)
        except ValueError as refusal:
            raise self._blame(row, refusal) from None

    def advance(self) -> Iterator[tuple[int, _engine.State]]:
        for row, rule in self.batch.refusals(self.actions, self.is_idle):
            raise self._blame(row, rule)
        self.batch.step(self.actions, self.is_idle, self.bits)
        self.asked += 1
        rows = np.flatnonzero(self.step.done).tolist()
        yield from self._ends(rows)
        yield from self.deal(rows)

    def _ends(self, rows: Sequence[int]) -> Iterator[tuple[int, _engine.State]]:
        return ((self.numbers[row], self.batch.state(row)) for row in rows)

    def _blame(self, row: int, rule: object) -> ValueError:
        bot = self.run.bots[self.step.seats[row]]
        return ValueError(f"{name_of(bot)}, in game {self.numbers[row]}: {rule}")


Player = Callable[[Sequence[Run]], list[Results]]
"""Plays runs, here or on a cluster."""
