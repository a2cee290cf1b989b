"""What the environments share: spaces, rewards, the seating of bots and what they render."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tablenaut import _engine
from tablenaut._bots import Bot, built_in, listed
from tablenaut._game import Game, Pack, State
from tablenaut._input import whole

METADATA = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 1}
# The side of a number's square in a picture, in pixels.
CELL = 8
# So many illegal actions in a row lose the game, or stalling would pay better than playing on.
MOST_REFUSALS = 20

Observation = dict[str, NDArray[Any]]


def observation_space(game: Game) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(*game.observation_bounds, dtype=np.float32),
        action_mask=spaces.Box(0, 1, (game.num_actions,), np.int8),
    )


def observe(state: State, seat: int) -> Observation:
    return {"observation": state._play.observe(seat), "action_mask": state._play.mask(seat)}


def never_empty(masks: NDArray[Any]) -> NDArray[Any]:
    """Leaves `wait` in a finished game's mask: Gymnasium's autoreset asks for an action that it ignores."""
    masks[..., -1] |= ~masks.any(axis=-1)
    return masks


def table_for_one(
    game: str,
    players: int | None,
    pack: Pack | None,
    seat: int,
    bots: Bot | Sequence[Bot],
    options: dict[str, Any],
) -> tuple[Game, list[Bot | None]]:
    """The game, and a bot for each seat but the learner's."""
    others: list[Bot | None] = [*listed(bots)]
    is_one_for_all = isinstance(bots, str) or callable(bots)
    rules = Game(
        game, len(others) + 1 if players is None and not is_one_for_all else players, pack, **options
    )
    others *= rules.players - 1 if is_one_for_all else 1
    if len(others) != rules.players - 1:
        raise ValueError(f"bots must be one bot, or a bot for each of the {rules.players - 1} other seats")
    others.insert(whole("seat", seat, most=rules.players - 1), None)
    _engine.check_bots(built_in(others), rules.players)
    return rules, others


def fresh_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**53))


def final_info(state: State, seat: int) -> dict[str, Any]:
    return {"score": state.scores[seat], "unfinished": state.unfinished}


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi", "human", "rgb_array"):
        raise ValueError(f"render_mode must be 'ansi', 'human', 'rgb_array' or None, not {mode!r}")
    return mode


def render(state: State, seat: int | None, mode: str | None) -> str | NDArray[np.uint8] | None:
    """Shows no more than the seat may know."""
    if mode == "rgb_array":
        # No seat is asked once the game is over.
        return _picture(state, seat or 0)
    if state.over:
        head = f"Game over. Winners: {', '.join(map(str, state.winners)) or 'none'}."
    else:
        head = f"Seat {state.seat} to act."
    lines = [f"{head} Scores: {', '.join(map(str, state.scores))}.", *_outline(state.view(seat), "")]
    if seat is not None and seat == state.seat:
        lines += ["legal actions:", *(f"  {n}: {state.label(n)}" for n in state.legal_actions())]
    if mode != "human":
        return "\n".join(lines)
    print(*lines, sep="\n")
    return None


def _picture(state: State, seat: int) -> NDArray[np.uint8]:
    """The observation, with a square for each number: black at its lowest and white at its highest."""
    low, high = state.game.observation_bounds
    side = math.ceil(math.sqrt(len(low)))
    shades = np.zeros(side * side, np.uint8)
    shades[: len(low)] = np.rint(255 * (state.observe(seat) - low) / (high - low))
    return shades.reshape(side, side, 1).repeat(CELL, axis=0).repeat(CELL, axis=1).repeat(3, axis=2)


def _outline(value: Any, indent: str) -> Iterator[str]:
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if part is None or part in ([], {}):
            continue
        cells = part if isinstance(part, list) else [part]
        if any(isinstance(cell, dict | list) for cell in cells):
            yield f"{indent}{key}:"
            yield from _outline(part, indent + "  ")
        else:
            yield f"{indent}{key}: {', '.join('-' if cell is None else str(cell) for cell in cells)}"
