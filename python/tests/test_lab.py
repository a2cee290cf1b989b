import json
import signal
import subprocess
import sys
import time

import numpy as np
import pandas as pd
import polars as pl
import pytest
import tablenaut


def first(state):
    return state.legal_actions()[0]


def careful(state):
    return state.suggest("novice")


def test_a_simulation_is_that_of_the_command(game_id, command):
    summary = json.loads(
        command("sim", game_id, "--bots", "novice,random", "--games", 20, "--seed", 5, "--json")
    )
    seats = pd.DataFrame(tablenaut.simulate(game_id, ["novice", "random"], 20, seed=5)).groupby("seat")
    assert seats["won"].sum().tolist() == summary["wins"]
    assert seats["score"].mean().tolist() == pytest.approx(summary["mean_score"])


def test_polars_takes_the_columns():
    frame = pl.DataFrame(tablenaut.simulate("moon", ["novice", "random"], 2, seed=1))
    rows = [(0, 0, "novice"), (0, 1, "random"), (1, 0, "novice"), (1, 1, "random")]
    assert frame.select("game", "seat", "bot").rows() == rows
    assert frame.schema["won"] == pl.Boolean


def test_a_function_plays_and_equal_seeds_repeat():
    once, again = (tablenaut.simulate("astronauts", [careful, "random"], 10, seed=2) for _ in range(2))
    assert all(np.array_equal(once[key], again[key]) for key in once)
    assert once["won"][once["bot"] == "careful"].sum() >= 9


def test_a_function_is_not_shown_a_rivals_hand():
    shown = []

    def peek(state):
        shown.append(state)
        return careful(state)

    tablenaut.simulate("colonizers", [peek, peek], 1, seed=2)
    true = tablenaut.Game("colonizers", 2).start(2)
    assert shown[0].view(true.seat) == true.view(true.seat)
    assert shown[0].view(1 - true.seat) != true.view(1 - true.seat)


def test_an_illegal_answer_names_the_bot_and_the_game():
    with pytest.raises(ValueError, match=r'<lambda>, in game 0: "fly" is not a move'):
        tablenaut.simulate("moon", lambda state: "fly", 1)


def test_the_arena_is_that_of_the_command(command):
    told = json.loads(
        command("arena", "astronauts", "--bots", "novice,random", "--games", 20, "--seed", 5, "--json")
    )
    standings = tablenaut.arena("astronauts", ["novice", "random"], 20, seed=5)
    for key in ("bot", "games", "wins", "rating"):
        assert standings[key].tolist() == [row[key] for row in told["bots"]]


def test_the_arena_rates_functions_under_their_names():
    standings = tablenaut.arena("astronauts", {"mine": careful, "lazy": first}, 20, seed=1)
    assert standings["bot"].tolist() == ["mine", "lazy"]
    assert standings["win_low"][0] > standings["win_high"][1]


def test_a_sweep_plays_every_combination():
    events, cards = "landings/planet-1-crew-1/events", "landings/planet-1-crew-1/cards"
    frame = pd.DataFrame(
        tablenaut.sweep("exoplanet", {events: [1, 20], cards: range(4, 7)}, games=40, seed=1)
    )
    assert frame.groupby([events, cards]).size().tolist() == [40] * 6
    short, long = frame.groupby(events)["won"].sum()
    assert short == 0 < long


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tablenaut.simulate("moon", "novis"), "novice"),
        (lambda: tablenaut.simulate("moon", ["novice", None]), "a name or a function"),
        (lambda: tablenaut.simulate("moon", ["novice"] * 2, players=3), "2 bots for 3 players"),
        (lambda: tablenaut.simulate("moon", games=0), "games"),
        (lambda: tablenaut.arena("moon", ["novice", "novice"]), "different"),
        (lambda: tablenaut.sweep("exoplanet", {}), "a cell"),
        (lambda: tablenaut.sweep("exoplanet", {"planets/1/food": [-9]}), r"-9\}.*"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_a_long_call():
    script = """
import signal, tablenaut
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print("begun", flush=True)
    tablenaut.simulate("colonizers", "expert:100", 1_000_000)
except KeyboardInterrupt:
    print("stopped")
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as process:
        try:
            process.stdout.readline()
            time.sleep(1)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == "stopped\n"
        finally:
            process.kill()


def test_a_pack_warns_of_what_was_not_read(tmp_path, command):
    command("pack", "export", "astronauts", tmp_path)
    sales = tmp_path / "sales.csv"
    sales.write_bytes(sales.read_bytes().replace(b"source", b"sorce"))
    with pytest.warns(UserWarning, match=r'column "sorce" in sales.csv \(nearest: source\)') as caught:
        tablenaut.Game("astronauts", pack=tmp_path)
    assert caught[0].filename == __file__


def by_observation(observations, masks):
    """Any legal action, but always the same for an observation."""
    return [
        mask.nonzero()[0][int(row.sum()) % mask.sum()] for row, mask in zip(observations, masks, strict=True)
    ]


def test_a_batched_policy_plays_the_same_games_in_far_fewer_calls():
    sizes = []

    @tablenaut.batched
    def policy(observations, masks):
        sizes.append(len(masks))
        return by_observation(observations, masks)

    def single(state):
        return policy(state)

    together = tablenaut.simulate("exoplanet", [policy, "novice", policy], 600, seed=1)
    calls, rows = len(sizes), sum(sizes)
    alone = tablenaut.simulate("exoplanet", [single, "novice", single], 600, seed=1)
    assert all(np.array_equal(together[key], alone[key]) for key in ("won", "score", "moves"))
    assert len(sizes) - calls == rows > 50 * calls and together["bot"][0] == "policy"
    standings = tablenaut.arena("astronauts", [policy, "novice", single], 12, seed=1, rounds=5)
    assert standings["bot"].tolist() == ["policy", "novice", "single"] and standings["games"].min() > 0


@pytest.mark.parametrize("run", [tablenaut.simulate, tablenaut.report])
@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        (lambda _, masks: masks.argmin(1), r"<lambda>, in game 0: seat 0 cannot play"),
        (lambda _, masks: [0], r"actions of <lambda> must have the shape \(4,\)"),
        (lambda _, masks: masks.sum(1) / 2, "whole numbers"),
    ],
)
def test_a_policys_wrong_answer_is_named(run, policy, cause):
    with pytest.raises(ValueError, match=cause):
        run("moon", tablenaut.batched(policy), 4, seed=1)


def test_a_report_has_the_figures_of_the_command(command):
    ours = tablenaut.report("colonizers", "novice", 40, players=2, seed=3)
    flags = ["--players", 2, "--games", 40, "--seed", 3, "--json"]
    theirs = json.loads(command("report", "colonizers", *flags))
    assert ours.figures | {"seconds": 0} == theirs | {"seconds": 0}
    assert ours.findings == [finding["text"] for finding in theirs["findings"]]


def test_a_report_is_on_the_games_of_a_policy_and_shows_its_name_as_text():
    policy = tablenaut.batched(by_observation)
    policy.__name__ = "<b>net</b>"
    report, rows = (run("exoplanet", policy, 50, seed=1) for run in (tablenaut.report, tablenaut.simulate))
    topics = {topic["id"]: topic["figures"] for topic in report.figures["topics"]}
    assert topics["scores"][0]["value"] == pytest.approx(rows["score"].mean())
    assert "50 games among &lt;b&gt;net&lt;/b&gt;" in report.html
