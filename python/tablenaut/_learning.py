"""What the environments share: spaces, rewards, the seating of bots and the text that they render."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from tablenaut._game import Game, State

# The largest whole number that a float32 holds exactly. Packs keep their numbers far below it.
BOUND = 2.0**24
METADATA = {"render_modes": ["ansi", "human"], "render_fps": 1}


def observation_space(game: Game) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(-BOUND, BOUND, (game.observation_size,), np.float32),
        action_mask=spaces.Box(0, 1, (game.num_actions,), np.int8),
    )


def rivals(game: Game, bots: str | Sequence[str], seat: int) -> list[str | None]:
    """A bot for each seat but one."""
    names: list[str | None] = [bots] * (game.players - 1) if isinstance(bots, str) else list(bots)
    if len(names) != game.players - 1 or None in names:
        raise ValueError(f"bots must be one name, or a name for each of the {game.players - 1} other seats")
    names.insert(seat, None)
    game._check_bots(names)
    return names


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi", "human"):
        raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {mode!r}")
    return mode


def render(state: State, seat: int | None, mode: str | None) -> str | None:
    """Shows no more than the seat may know."""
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
