"""A game's rules, and one position in it."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tablenaut import _engine
from tablenaut._input import MOST_U64, finite, index, seed_or_fresh, whole

Pack = str | os.PathLike[str] | Mapping[str, Sequence[Sequence[str]]]
"""The path of a workbook or of a folder of CSV files, or tables such as `Game.pack` gives."""

Action = SupportsIndex | str
"""An action's number, or its move's text."""

VERSIONS = {"astrojam": 1, "astronauts": 1, "colonizers": 1, "exoplanet": 1, "moon": 1}
"""A test asks for a higher one when a game's rules, built-in pack, actions or observations change."""


def games() -> list[dict[str, Any]]:
    """Every game, with its `id`, `name`, `min_players`, `max_players` and `options`."""
    catalog: list[dict[str, Any]] = json.loads(_engine.games())
    return catalog


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise ValueError(f"options and packs hold only numbers and text, not {value!r:.80}")


def _pack_text(pack: Pack | None) -> str | None:
    if isinstance(pack, str | os.PathLike):
        return _engine.read_pack(pack)
    return None if pack is None else json.dumps(dict(pack), default=_plain)


def _fewest_players(game: str) -> int:
    # The engine refuses an unknown game, with the names that it knows.
    return next((int(info["min_players"]) for info in games() if info["id"] == game), 1)


class Game:
    """A game with its players, pack and options settled. It never changes, so states share it."""

    def __init__(
        self, game: str, players: int | None = None, pack: Pack | None = None, **options: Any
    ) -> None:
        players = _fewest_players(game) if players is None else whole("players", players)
        for key, value in options.items():
            if isinstance(value, float):
                finite(key, value)
        self._adopt(_engine.Game(game, players, json.dumps(options, default=_plain), _pack_text(pack), None))

    def _adopt(self, rules: _engine.Game) -> None:
        self._rules, self.id, self.players = rules, rules.id, rules.players

    @cached_property
    def version(self) -> str:
        """Such as `astronauts-v1`. With another pack or older rules, a `+` and their digest follow."""
        name, built_in = f"{self.id}-v{VERSIONS.get(self.id, 0)}", Game(self.id)
        own, usual = (f"{game._rules.revision} {game._rules.pack()}" for game in (self, built_in))
        return name if own == usual else f"{name}+{hashlib.sha256(own.encode()).hexdigest()[:8]}"

    @property
    def num_actions(self) -> int:
        """The last action is `wait`, with which a seat that may act, but need not, lets play go on."""
        return self._rules.actions

    @cached_property
    def observation_size(self) -> int:
        return max(part.stop for part in self._parts.values())  # type: ignore[no-any-return]

    @property
    def layout(self) -> dict[str, slice]:
        """Where each part of an observation is."""
        return dict(self._parts)

    @property
    def observation_bounds(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The lowest and the highest value of each number of an observation. The two always differ."""
        return self._bounds[0].copy(), self._bounds[1].copy()

    @cached_property
    def _bounds(self) -> NDArray[np.float32]:
        return np.array(self._rules.bounds(), np.float32).T

    @cached_property
    def _parts(self) -> dict[str, slice]:
        spans = self._rules.layout()
        total, seen = Counter(name for name, _, _ in spans), Counter[str]()
        parts = {}
        for name, start, stop in spans:
            parts[f"{name}[{seen[name]}]" if total[name] > 1 else name] = slice(start, stop)
            seen[name] += 1
        return parts

    @property
    def options(self) -> dict[str, Any]:
        """All of them, defaults too."""
        return dict(json.loads(self._rules.options()))

    @property
    def pack(self) -> dict[str, list[list[str]]]:
        """A copy of the tables, each with its header row."""
        return dict(json.loads(self._rules.pack()))

    @property
    def content(self) -> Any:
        """The faces of the cards and boards that views refer to."""
        return json.loads(self._rules.content())

    def move_text(self, action: SupportsIndex) -> str:
        """The action as records and the HTTP API write it."""
        return self._rules.text(index("an action", action))

    def start(self, seed: SupportsIndex | None = None, number: int = 0) -> "State":
        """Deals the game that has this number in a simulation with this seed."""
        return State(self, self._rules.start(seed_or_fresh(seed), whole("number", number, most=MOST_U64)))

    def with_numbers(self, numbers: Mapping[str, int]) -> "Game":
        """This game with cells of its pack changed. A cell is named as `TABLE/ROW/COLUMN`."""
        cells = [(cell, whole(cell, number, -(2**31), 2**31 - 1)) for cell, number in numbers.items()]
        pack = json.loads(_engine.with_numbers(self._rules, cells))
        return Game(self.id, self.players, pack, **self.options)

    def __reduce__(self) -> tuple[Any, ...]:
        return rebuild, (self.id, self.players, self.pack, self.options, self._rules.revision)

    def __deepcopy__(self, memo: object) -> "Game":
        return self

    def __repr__(self) -> str:
        options = "".join(f", {key}={value!r}" for key, value in self.options.items())
        return f"Game({self.id!r}, players={self.players}{options})"


def around(rules: _engine.Game) -> Game:
    game = Game.__new__(Game)
    game._adopt(rules)
    return game


def rebuild(game: str, players: int, pack: Mapping[str, Any], options: Mapping[str, Any], rules: int) -> Game:
    """A game that was played before, with its pack and rules revision as they were."""
    return around(_engine.Game(game, players, json.dumps(options), json.dumps(pack), rules))


class State:
    """A position. It knows every secret: a fair search plays on what `resample` gives."""

    __slots__ = ("_play", "game")

    def __init__(self, game: Game, play: _engine.State) -> None:
        self.game = game
        self._play = play

    @property
    def seat(self) -> int | None:
        """The seat that is asked, or `None` once the game is over."""
        return self._play.seat

    @property
    def over(self) -> bool:
        return self._play.seat is None

    @property
    def scores(self) -> list[int]:
        return self._play.scores()

    @property
    def winners(self) -> list[int]:
        return [seat for seat, (won, *_) in enumerate(self._play.results()) if won]

    @property
    def unfinished(self) -> bool:
        """Whether a round cap has ended the game."""
        return bool(self._play.results()[0][-1])

    def legal_actions(self) -> list[int]:
        return self._play.legal()

    def legal_moves(self) -> list[str]:
        """The same as text."""
        return [self.game._rules.text(action) for action in self._play.legal()]

    def play(self, action: Action) -> None:
        """Acts for the seat that is asked. An illegal action raises `ValueError` and changes nothing."""
        self._play.act(self._number(action))

    def label(self, action: Action) -> str:
        """A legal action in a player's words."""
        return self._play.label(self._number(action))

    def suggest(self, bot: str = "novice") -> int:
        """What a built-in bot would do."""
        return self._play.suggest(bot)

    def clone(self) -> "State":
        """A copy with the same luck to come."""
        return State(self.game, self._play.copy())

    def resample(self, seat: int | None = None, seed: SupportsIndex | None = None) -> "State":
        """A world that agrees with all that a seat knows, by default the one that is asked.

        The rest, and the luck to come, is dealt anew.
        """
        seat = self.seat if seat is None else seat
        return State(self.game, self._play.resample(index("seat", seat), seed_or_fresh(seed)))

    def observe(self, seat: int) -> NDArray[np.float32]:
        return self._play.observe(index("seat", seat))

    def action_mask(self, seat: int) -> NDArray[np.int8]:
        """All zeros for a seat that is not asked."""
        return self._play.mask(index("seat", seat))

    def view(self, seat: int | None = None) -> Any:
        """What a seat or a spectator sees, as the HTTP API gives it."""
        return json.loads(self._play.view(None if seat is None else index("seat", seat)))

    def record(self) -> dict[str, Any]:
        """The game so far. Saved as JSON, it opens in `tablenaut replay` and in the browser."""
        return dict(json.loads(self._play.record()))

    def _number(self, action: Action) -> int:
        return self._play.parse(action) if isinstance(action, str) else index("an action", action)

    def __reduce__(self) -> tuple[Any, ...]:
        return _follow, (self.game, self._play.path())

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __repr__(self) -> str:
        asked = "over" if self.over else f"seat {self.seat} to act"
        return f"<State of {self.game.id}: {asked}, scores {self.scores}>"


def _follow(game: Game, path: str) -> State:
    return State(game, game._rules.follow(path))
