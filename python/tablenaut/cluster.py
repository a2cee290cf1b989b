"""`simulate` and `sweep` on a Ray cluster. The results equal those of one machine.

Call `ray.init` first. Every node needs this package. Ray plays a dead worker's games again elsewhere.
"""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

try:
    import ray
except ImportError as missing:
    raise ImportError("tablenaut.cluster needs Ray: install tablenaut[ray]") from missing

from tablenaut import _lab
from tablenaut._game import Pack
from tablenaut._runs import Results, Run

__all__ = ["simulate", "sweep"]

# Enough tasks that no core idles for long at the end, and that a dead worker loses little.
_TASKS_A_CORE = 8
_MOST_GAMES_A_TASK = 20_000
_RETRIES = 10


def simulate(
    game: str,
    bots: _lab.Bots = "novice",
    games: int = 1000,
    *,
    players: int | None = None,
    pack: Pack | None = None,
    seed: int | None = None,
    **options: Any,
) -> _lab.Columns:
    """As `tablenaut.simulate`. The pack is read here and sent along."""
    return _lab.simulate_with(_spread, _lab.plan(game, bots, games, players, pack, seed, options))


def sweep(
    game: str,
    numbers: _lab.Numbers,
    bots: _lab.Bots = "novice",
    games: int = 1000,
    *,
    players: int | None = None,
    pack: Pack | None = None,
    seed: int | None = None,
    **options: Any,
) -> _lab.Columns:
    """As `tablenaut.sweep`."""
    return _lab.sweep_with(_spread, _lab.plan(game, bots, games, players, pack, seed, options), numbers)


def _play(run: Run) -> Results:
    return run.play(threads=1)


def _spread(runs: Sequence[Run]) -> list[Results]:
    # Ray would otherwise start a cluster of its own, which nobody has asked for.
    if not ray.is_initialized():
        raise RuntimeError("call ray.init first, with the address of your cluster")
    cores = max(1, int(ray.cluster_resources().get("CPU", 1)))
    games = sum(len(run.numbers) for run in runs)
    size = min(_MOST_GAMES_A_TASK, max(1, games // (cores * _TASKS_A_CORE)))
    task = ray.remote(num_cpus=1, max_retries=_RETRIES)(_play)
    parts = [[task.remote(part) for part in run.split(size)] for run in runs]
    try:
        return [np.concatenate(ray.get(tasks)) for tasks in parts]
    except BaseException:
        for pending in itertools.chain(*parts):
            ray.cancel(pending)
        raise
