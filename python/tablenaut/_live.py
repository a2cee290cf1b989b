"""A seat at a live table, where people play in their browsers."""

import base64
import re
import sys
import time
from typing import Any
from urllib.parse import parse_qs, urlsplit

from tablenaut import _engine
from tablenaut._bots import Bot, built_in, listed
from tablenaut._game import Action, Game, Pack, State, rebuild
from tablenaut._http import RefusalError, call, origin
from tablenaut._input import seed_or_fresh

DEFAULT_SERVER = "http://127.0.0.1:4747"
POLL_SECONDS = 0.2


class LiveSeat:
    """Takes the first free seat by a table's invitation, or goes on in a seat by its private `link`.

    Its states are worlds that the server has resampled for this seat, so it knows what a person there would.
    """

    def __init__(self, link: str, name: str = "Python") -> None:
        server, parts = origin(link), urlsplit(link)
        found = re.fullmatch(r"/t/([\w-]+)/?", parts.path, re.ASCII)
        if not found:
            raise ValueError(f"a table's link is like {server}/t/ID, unlike {server}{parts.path}")
        self._url = f"{server}/api/tables/{found[1]}"
        edition = call(f"{self._url}/edition")
        self.game = rebuild(*(edition[key] for key in ("game", "players", "pack", "options", "rules")))
        given = parse_qs(parts.fragment).get("seat")
        self._token: str = given[0] if given else call(f"{self._url}/seats", body={"name": name})["token"]
        self.link = f"{server}/t/{found[1]}#seat={self._token}"
        self.seat: int = call(self._url, self._token)["seat"]
        # The step and the world of the last question.
        self._question: tuple[int, State] | None = None
        self._waited_in: int | None = None

    def state(self) -> State:
        """The game as it stands, with all that this seat cannot know dealt anew."""
        return self._look()[1]

    def wait(self) -> State | None:
        """Blocks until this seat is asked, and gives its `state`. `None` once the game is over."""
        seen = None
        while not (body := call(self._url, self._token))["over"]:
            if self.seat in body["away"] and self.seat not in body["resigned"]:
                call(f"{self._url}/away", self._token, {"seat": self.seat, "away": False})
            elif body["started"] and body["revision"] != seen and self.seat in body["due"] + body["may"]:
                seen, (step, world) = body["revision"], self._look()
                has_waited = self._wait in world.legal_actions() and world._play.window == self._waited_in
                if world.seat == self.seat and not has_waited and self.seat not in body["resigned"]:
                    self._question = step, world
                    return world.clone()
            time.sleep(POLL_SECONDS)
        return None

    def play(self, action: Action) -> bool:
        """Answers the last `wait`. False if the table has moved on or is held, so that nothing was played."""
        if self._question is None:
            raise RuntimeError("call wait first: this seat has not been asked")
        step, world = self._question
        number = world._number(action)
        world._play.check(number)
        self._question = None
        if number == self._wait:
            self._waited_in = world._play.window
            return True
        try:
            call(f"{self._url}/moves", self._token, {"move": self.game.move_text(number), "step": step})
        except RefusalError as refusal:
            if refusal.code not in ("stale", "held", "away"):
                raise
            time.sleep(POLL_SECONDS)
            return False
        return True

    @property
    def _wait(self) -> int:
        return self.game.num_actions - 1

    def _look(self) -> tuple[int, State]:
        sent = call(f"{self._url}/world", self._token)
        other_version = "the server runs another version of Tablenaut than this package"
        try:
            play = self.game._rules.world(base64.b64decode(sent["state"]), self.seat, seed_or_fresh(None))
        except (ValueError, RuntimeError) as fault:
            raise ValueError(other_version) from fault
        world = State(self.game, play)
        if world.view(self.seat) != sent["view"]:
            raise ValueError(other_version)
        return sent["step"], world


def join(link: str, bot: Bot, name: str = "Python") -> State:
    """Seats a bot at a live table by its link, and plays until the game is over. Returns that last state."""
    _check(bot)
    return _play_out(LiveSeat(link, name), bot)


def invite(
    game: str,
    bot: Bot,
    players: int = 2,
    pack: Pack | None = None,
    *,
    name: str = "Python",
    server: str = DEFAULT_SERVER,
    **options: Any,
) -> State:
    """Opens a table with a bot in seat 0, prints the link for people to join it, and plays to the end."""
    _check(bot)
    rules = Game(game, players, pack, **options)
    asked = {"game": game, "seats": ["human"] * rules.players, "options": rules.options}
    table = call(f"{origin(server)}/api/tables", body=asked | ({} if pack is None else {"pack": rules.pack}))
    seat = LiveSeat(f"{origin(server)}/t/{table['id']}", name)
    print(f"Open {table['invite']['url']} to play.", flush=True)
    return _play_out(seat, bot)


def _check(bot: Bot) -> None:
    """Before a seat is taken, which would then stay empty."""
    _engine.check_bots(built_in(listed([bot])), 1)


def _play_out(seat: LiveSeat, bot: Bot) -> State:
    print(f"Keep this to yourself. If the bot stops, `join` goes on with {seat.link}", file=sys.stderr)
    while (world := seat.wait()) is not None:
        seat.play(world.suggest(bot) if isinstance(bot, str) else bot(world))
    return seat.state()
