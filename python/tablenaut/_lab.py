"""Simulations, arenas and sweeps, as columns that a data frame takes; and the balance report."""

import itertools
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablenaut import _engine
from tablenaut._bots import Bot, built_in, listed, name_of
from tablenaut._game import Game, Pack
from tablenaut._input import seed_or_fresh, threads_or_all, whole
from tablenaut._runs import FIELDS, Player, Results, Run

Columns = dict[str, NDArray[Any]]
Bots = Bot | Sequence[Bot]
Numbers = Mapping[str, Iterable[int]]

MOST_GAMES = 100_000_000
MOST_PACKS = 10_000


def simulate(
    game: str,
    bots: Bots = "novice",
    games: int = 1000,
    *,
    players: int | None = None,
    pack: Pack | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **options: Any,
) -> Columns:
    """A row for each seat of each game, with its `bot`, whether it has `won`, its `score` and more.

    One bot fills all seats. Equal seeds give the games of `tablenaut sim`, on any number of threads.
    """
    return simulate_with(_here(threads), plan(game, bots, games, players, pack, seed, options))


def sweep(
    game: str,
    numbers: Numbers,
    bots: Bots = "novice",
    games: int = 1000,
    *,
    players: int | None = None,
    pack: Pack | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **options: Any,
) -> Columns:
    """Simulates every combination of `numbers`, such as `{"planets/3/oxygen": range(-5, -1)}`, on one seed.

    The columns are those of `simulate`, after one for each cell.
    """
    return sweep_with(_here(threads), plan(game, bots, games, players, pack, seed, options), numbers)


def arena(
    game: str,
    bots: Sequence[Bot] | Mapping[str, Bot],
    games: int = 1000,
    *,
    players: int = 2,
    pack: Pack | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **options: Any,
) -> Columns:
    """A row for each bot, with its win rate and rating and their 95% intervals. Seats rotate."""
    entrants = listed(list(bots.values()) if isinstance(bots, Mapping) else bots)
    names = list(bots) if isinstance(bots, Mapping) else [name_of(bot) for bot in entrants]
    if len(set(names)) < len(set(map(id, entrants))) and any(map(callable, entrants)):
        raise ValueError(f"some bots share a name, among {names}: give a dict from names to bots")
    rules, seed = Game(game, players, pack, **options), seed_or_fresh(seed)
    schedule = _engine.Schedule(rules._rules, names)
    line_ups = schedule.line_ups()
    each = -(-whole("games", games, 1, MOST_GAMES) // len(line_ups))
    runs = [Run(rules, tuple(entrants[n] for n in line_up), seed, range(each)) for line_up in line_ups]
    totals = [results.sum(axis=0, dtype=np.int64).tolist() for results in _here(threads)(runs)]
    seats = [[(won, score / each, margin / each) for won, score, margin, *_ in table] for table in totals]
    standings = json.loads(schedule.standings(each, seats))
    for row in standings:
        row["win_low"], row["win_high"] = row.pop("win_interval")
        row["rating_low"], row["rating_high"] = row.pop("rating_interval")
    return {key: np.array([row[key] for row in standings]) for key in standings[0]}


@dataclass(frozen=True)
class Report:
    findings: list[str]
    """What looks wrong, in words."""
    figures: dict[str, Any] = field(repr=False)
    """As `tablenaut report --json` prints them."""
    html: str = field(repr=False)
    """The whole report, as a page that needs no other file."""


def report(
    game: str,
    bots: Bots = "novice",
    games: int = 5000,
    *,
    players: int | None = None,
    pack: Pack | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **options: Any,
) -> Report:
    """The balance report of `tablenaut report`, on the games of any bots."""
    run = plan(game, bots, games, players, pack, seed, options)
    ends = (end for _, end in run.ends(threads_or_all(threads)))
    names = [name_of(bot) for bot in run.bots]
    text, html = _engine.report(run.game._rules, names, (run.seed, len(run.numbers)), ends)
    figures = json.loads(text)
    return Report([finding["text"] for finding in figures["findings"]], figures, html)


def plan(
    game: str,
    bots: Bots,
    games: int,
    players: int | None,
    pack: Pack | None,
    seed: int | None,
    options: Mapping[str, Any],
) -> Run:
    seated = listed(bots)
    rules = Game(game, len(seated) if players is None and len(seated) > 1 else players, pack, **options)
    seated *= rules.players if len(seated) == 1 else 1
    run = Run(rules, tuple(seated), seed_or_fresh(seed), range(whole("games", games, 1, MOST_GAMES)))
    # Here, and not on some worker.
    _engine.check_bots(built_in(seated), rules.players)
    return run


def simulate_with(player: Player, run: Run) -> Columns:
    return _columns(run, player([run])[0])


def sweep_with(player: Player, run: Run, numbers: Numbers) -> Columns:
    for cell, values in numbers.items():
        if not isinstance(values, Iterable):
            raise ValueError(f"{cell} needs several numbers, such as a range or a list, not {values!r:.80}")
    ranges = [list(itertools.islice(values, MOST_PACKS + 1)) for values in numbers.values()]
    points = list(itertools.islice(itertools.product(*ranges), MOST_PACKS + 1))
    if not numbers or not 1 <= len(points) <= MOST_PACKS:
        raise ValueError(f"numbers must name a cell or more, and make from 1 to {MOST_PACKS} combinations")
    changes = [dict(zip(numbers, point, strict=True)) for point in points]
    runs = [Run(_changed(run.game, change), run.bots, run.seed, run.numbers) for change in changes]
    rows = len(run.numbers) * run.game.players
    parts = [
        {cell: np.full(rows, number) for cell, number in change.items()} | _columns(run, results)
        for change, results in zip(changes, player(runs), strict=True)
    ]
    return {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}


def _changed(game: Game, change: dict[str, int]) -> Game:
    try:
        return game.with_numbers(change)
    except ValueError as fault:
        raise ValueError(f"with {change}: {fault}") from None


def _here(threads: int | None) -> Player:
    return lambda runs: [run.play(threads_or_all(threads)) for run in runs]


def _columns(run: Run, results: Results) -> Columns:
    games, players, _ = results.shape
    fields = {name: results[:, :, n].flatten() for n, name in enumerate(FIELDS)}
    return {
        "game": np.repeat(np.arange(games), players),
        "seat": np.tile(np.arange(players), games),
        "bot": np.tile([name_of(bot) for bot in run.bots], games),
        **fields,
        "won": fields["won"].astype(bool),
        "unfinished": fields["unfinished"].astype(bool),
    }
