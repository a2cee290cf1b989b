import json
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.request import Request, urlopen

import numpy as np
import pytest
import tablenaut
from tablenaut import _live


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(_live, "POLL_SECONDS", 0.002)


def call(url, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(url, body and json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def open_table(server, game, seats, **options):
    table = call(f"{server}/api/tables", {"game": game, "seats": seats, "options": options})
    return table["invite"]["url"], f"{server}/api/tables/{table['id']}"


def test_a_live_seat_observes_what_the_record_shows_a_local_one(server, game_id, tmp_path):
    options = {"rounds": 6} if game_id in ("colonizers", "astronauts") else {}
    link, api = open_table(server, game_id, ["human", "human"], **options)
    seats, seen = [tablenaut.LiveSeat(link, name) for name in ("Ada", "Bo")], []
    # Each seat is asked only when it must act, so that the order of the moves is known.
    while not (body := call(api))["over"]:
        seat = seats[body["due"][0]]
        world = seat.wait()
        action = world.suggest("novice")
        seen.append((seat.seat, world.observe(seat.seat), world.legal_actions(), action))
        assert seat.play(action)
    assert seats[0].wait() is None and seats[0].state().scores == body["scores"]

    (tmp_path / "game.json").write_text(json.dumps(call(f"{api}/record")))
    for step in range(0, len(seen), 9):
        seat, observation, legal, _ = seen[step]
        local = tablenaut.load(tmp_path / "game.json", step)
        assert (local.seat, local.legal_actions()) == (seat, legal)
        assert np.array_equal(local.observe(seat), observation)


def test_a_live_seat_is_not_sent_a_rivals_hand(server):
    link, _ = open_table(server, "colonizers", ["human", "human"])
    ada, bo = tablenaut.LiveSeat(link), tablenaut.LiveSeat(link)
    hand = ada.game.layout["hand[1]"]
    truth, guess = bo.state().observe(1)[hand], ada.state().observe(1)[hand]
    assert truth.sum() == guess.sum() > 0 and not np.array_equal(truth, guess)
    with pytest.raises(ValueError, match="no record"):
        ada.state().record()


def test_one_call_plays_a_table_to_its_end_and_waits_once_in_a_window(server):
    link, api = open_table(server, "colonizers", ["human", "novice"], rounds=5)
    end = tablenaut.join(
        link, tablenaut.batched(lambda _, masks: masks.shape[1] - 1 - masks[:, ::-1].argmax(1))
    )
    body = call(api)
    assert body["over"] and (end.winners, end.scores) == (body["winners"], body["scores"])


def test_an_invitation_seats_the_bot_first_and_a_guest_plays_it(server, monkeypatch):
    said, is_open = [], threading.Event()
    monkeypatch.setattr(_live, "print", lambda text, **_: (said.append(text), is_open.set()), raising=False)
    with ThreadPoolExecutor() as pool:
        host = pool.submit(tablenaut.invite, "moon", "novice", server=server, name="Net", adventure=2)
        assert is_open.wait(60)
        link = re.search(r"http\S+", said[0])[0]
        end = tablenaut.join(link, "random")
    body = call(link.replace("/t/", "/api/tables/"))
    assert [seat["name"] for seat in body["seats"]] == ["Net", "Python"] and body["options"]["adventure"] == 2
    assert host.result().winners == end.winners == [0]


def test_a_bot_that_has_crashed_goes_on_by_the_link_that_was_printed(server, capsys):
    with pytest.raises(ZeroDivisionError):
        tablenaut.invite("moon", lambda _: 1 / 0, players=1, server=server)
    said = capsys.readouterr()
    assert "#seat=" not in said.out
    assert tablenaut.join(re.search(r"http\S+", said.err)[0], "novice").over


def test_a_private_link_goes_on_in_its_seat_and_a_stale_answer_plays_nothing(server):
    link, _ = open_table(server, "moon", ["human"])
    first = tablenaut.LiveSeat(link)
    second = tablenaut.LiveSeat(first.link)
    actions = first.wait().legal_actions()
    assert second.wait().legal_actions() == actions
    with pytest.raises(ValueError, match="cannot play"):
        first.play("wait")
    assert first.play(actions[0]) and not second.play(actions[1])


def test_what_is_wrong_with_a_link_or_a_bot_is_named_and_takes_no_seat(server):
    link, api = open_table(server, "moon", ["human"])
    for wrong, bot, cause in [
        ("table", "novice", "begins with http"),
        (f"{server}/games", "novice", "/t/ID"),
        (f"{server}/t/nothing", "novice", "table"),
        (link, "novis", "no bot"),
        (link, 7, "a name or a function"),
    ]:
        with pytest.raises(ValueError, match=cause):
            tablenaut.join(wrong, bot)
    assert not call(api)["started"]
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ConnectionError, match="tablenaut serve"):
            tablenaut.invite("moon", "novice", server=f"http://127.0.0.1:{unheard.getsockname()[1]}")


@pytest.mark.parametrize("change", [{"state": "AAAA"}, {"view": {}}])
def test_a_state_of_another_version_is_refused(server, monkeypatch, change):
    seat = tablenaut.LiveSeat(open_table(server, "moon", ["human"])[0])
    monkeypatch.setattr(_live, "call", lambda url, token: call(url, token=token) | change)
    with pytest.raises(ValueError, match="another version"):
        seat.state()
