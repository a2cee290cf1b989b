"""Checks of arguments, so that a wrong one is named before it reaches the engine."""

import math
import numbers
import operator
import secrets
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

MOST_U32 = 2**32 - 1
MOST_U64 = 2**64 - 1


def whole(name: str, value: Any, least: int = 0, most: int = MOST_U32) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise ValueError(f"{name} must be one whole number, not {value!r:.80}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def index(name: str, value: Any) -> int:
    """A number whose range the engine knows, and names if it is outside."""
    return whole(name, value, -(2**63), 2**63 - 1)


def finite(name: str, value: Any) -> float:
    if not isinstance(value, numbers.Real) or not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value!r:.80}")
    return float(value)


def seed_or_fresh(seed: SupportsIndex | None) -> int:
    return secrets.randbits(53) if seed is None else whole("seed", seed, most=MOST_U64)


def threads_or_all(threads: int | None) -> int | None:
    return None if threads is None else whole("threads", threads)


def whole_numbers(name: str, values: ArrayLike, count: int) -> NDArray[np.int64]:
    array = np.asarray(values)
    if array.shape != (count,):
        raise ValueError(f"{name} must have the shape ({count},), not {array.shape}")
    if array.dtype.kind not in "iu":
        raise ValueError(f"{name} must be whole numbers, not {array.dtype}")
    return np.require(array, np.int64, ["A", "C"])


def float_type(dtype: DTypeLike) -> np.dtype[Any]:
    found: np.dtype[Any] = np.dtype(dtype)
    if found not in (np.float32, np.float16):
        raise ValueError(f"dtype must be float32 or float16, not {found}")
    return found
