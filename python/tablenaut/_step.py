"""The arrays that hold a batch of games."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tablenaut._game import Game


class Step(NamedTuple):
    """Arrays with a row for each game. Where `done` is set, the first three are of the next game."""

    observations: NDArray[Any]
    """Of the seat that is asked."""
    action_masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    """With a column for each seat."""
    done: NDArray[np.bool_]
    unfinished: NDArray[np.bool_]
    """Where it was a round cap that ended the game."""


class Form:
    """The shapes and types of a `Step` for some games."""

    def __init__(self, game: Game, size: int, dtype: DTypeLike = np.float32) -> None:
        widths = [(game.observation_size,), (game.num_actions,), (), (game.players,), (), ()]
        types = [np.dtype(each) for each in (dtype, np.bool_, np.int64, np.float32, np.bool_, np.bool_)]
        self._arrays = [((size, *width), each) for width, each in zip(widths, types, strict=True)]

    def blank(self) -> Step:
        """The two large arrays are not cleared, since the engine writes all of them."""
        large, small = self._arrays[:2], self._arrays[2:]
        return Step._make([*(np.empty(*form) for form in large), *(np.zeros(*form) for form in small)])

    def checked(self, out: Step) -> Step:
        if not isinstance(out, Step):
            raise ValueError(f"out must be a Step, such as reset gives, not {out!r:.80}")
        for name, array, (shape, dtype) in zip(Step._fields, out, self._arrays, strict=True):
            if not isinstance(array, np.ndarray) or (array.shape, array.dtype) != (shape, dtype):
                raise ValueError(f"out.{name} must be a NumPy array of {dtype} with the shape {shape}")
            if not array.flags.carray:
                raise ValueError(f"out.{name} must be writable, aligned and contiguous")
        return out


def bits(step: Step) -> tuple[NDArray[Any], ...]:
    """The same memory, in the types that the engine writes."""
    observations, masks, seats, rewards, done, unfinished = step
    if observations.itemsize == 2:
        observations = observations.view(np.uint16)
    return observations, masks.view(np.uint8), seats, rewards, done.view(np.uint8), unfinished.view(np.uint8)
