"""Recorded games, as states and as arrays to imitate."""

import os
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from tablenaut import _engine
from tablenaut._game import Game, State, around
from tablenaut._input import float_type, seed_or_fresh, whole
from tablenaut._lab import Columns

MOST_GIB = 4


def load(
    path: str | os.PathLike[str],
    step: int | None = None,
    *,
    seed: int | None = None,
    dtype: DTypeLike = np.float32,
) -> Any:
    """For a record, the `State` after `step` steps or at its end. `seed` gives its luck to come.

    For a folder of records, a dict of arrays with a row for each decision, and observations of `dtype`.
    """
    if os.path.isdir(path):
        if step is not None:
            raise ValueError(f"{path} is a folder, and step is for one record")
        return _decisions(Path(path), float_type(dtype))
    step, seed = None if step is None else whole("step", step), seed_or_fresh(seed)
    try:
        record = _engine.Record(path)
        return State(around(record.game), record.state(step, seed))
    except ValueError as fault:
        raise ValueError(f"{path}: {fault}") from None


def _decisions(folder: Path, dtype: np.dtype[Any]) -> Columns:
    parts: list[Columns] = []
    first, size = None, 0
    for path in _engine.record_files(folder):
        name = path.relative_to(folder).as_posix()
        try:
            record = _engine.Record(path)
        except ValueError as fault:
            warnings.warn(f"left out {path}: {fault}", stacklevel=3)
            continue
        game = around(record.game)
        form = _form(game)
        first = first or (name, game, form)
        if form != first[2]:
            raise ValueError(
                f"{first[0]} and {name} differ in their observations or actions, so no arrays hold both: "
                f"they are {first[1]} in {first[1].version}, and {game} in {game.version}"
            )
        parts.append(_rows(record, game, name, dtype))
        size += sum(column.nbytes for column in parts[-1].values())
        if size > MOST_GIB << 30:
            raise ValueError(f"{folder} gives over {MOST_GIB} GiB of arrays by {name}: load it in parts")
    if not parts:
        raise ValueError(f"{folder} holds no records")
    return {key: np.concatenate([part.pop(key) for part in parts]) for key in list(parts[0])}


def _form(game: Game) -> object:
    return game.id, game.layout, [game._rules.text(action) for action in range(game.num_actions)]


def _rows(record: _engine.Record, game: Game, name: str, dtype: np.dtype[Any]) -> Columns:
    observations, masks, rows, rewards = record.decisions()
    actions, seats, stand_ins = np.array(rows, np.int64).reshape(-1, 3).T
    bots = np.array([bot or "" for bot in record.bots()], np.dtypes.StringDType())
    return {
        "observations": observations.reshape(-1, game.observation_size).astype(dtype, copy=False),
        "action_masks": masks.reshape(-1, game.num_actions),
        "actions": actions,
        "seats": seats,
        "rewards": np.array(rewards, np.float32)[seats],
        "bots": np.where(stand_ins, _engine.STAND_IN, bots[seats]),
        "files": np.full(len(rows), name, np.dtypes.StringDType()),
    }
