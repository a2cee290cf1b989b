import json
import pickle
import random

import numpy as np
import pytest
import tablenaut


def play(game, seed):
    """Returns the end, and what each seat was asked and has answered, waits too."""
    state, rng, rows = game.start(seed), random.Random(seed), []
    while not state.over:
        action = rng.choice(state.legal_actions()) if rng.random() < 0.2 else state.suggest("novice")
        rows.append((state.observe(state.seat), state.action_mask(state.seat), action, state.seat))
        state.play(action)
    return state, rows


def save(path, record):
    path.write_text(json.dumps(record), encoding="utf-8")
    return path


def test_a_folder_gives_the_decisions_that_an_environment_asked_for(table, tmp_path):
    game, rows, rewards = tablenaut.Game(**table), [], []
    for seed in range(2):
        end, asked = play(game, seed)
        save(tmp_path / f"{seed}.json", end.record())
        rows += asked
        rewards += [end._play.rewards()[seat] for *_, seat in asked]
    arrays = tablenaut.load(tmp_path)
    for key, column in zip(
        ["observations", "action_masks", "actions", "seats"], zip(*rows, strict=True), strict=True
    ):
        assert np.array_equal(arrays[key], column), key
    assert arrays["rewards"].tolist() == rewards
    assert set(arrays["files"]) == {"0.json", "1.json"} and set(arrays["bots"]) == {""}
    assert np.array_equal(tablenaut.load(tmp_path, dtype="float16")["observations"], arrays["observations"])


def test_a_released_record_opens_at_any_step_as_the_command_shows_it(root, command):
    files = {path: json.loads(path.read_bytes()) for path in sorted((root / "tests/fixtures").glob("*.json"))}
    records = {path: file for path, file in files.items() if "steps" in file and file["result"]}
    assert len(records) >= 12
    for path, record in records.items():
        assert tablenaut.load(path).scores == record["result"]["scores"]
        step = len(record["steps"]) // 2
        state = tablenaut.load(path, step, seed=1)
        shown = json.loads(command("replay", path, "--step", step, "--seat", 0, "--json"))
        assert (state.view(0), state.scores) == (shown["view"], shown["scores"])
        assert state.record()["steps"] == record["steps"][:step]


def test_a_loaded_state_plays_on_and_is_pickled_and_recorded_by_its_own_rules(root, tmp_path):
    path = root / "tests/fixtures/astronauts-format-1.json"
    state = tablenaut.load(path, 10, seed=1)
    assert state.game.version.startswith("astronauts-v") and "+" in state.game.version
    state.play(state.suggest())
    twin = pickle.loads(pickle.dumps(state))
    for each in state, twin:
        while not each.over:
            each.play(each.legal_actions()[-1])
    assert state.record() == twin.record() and state.record()["rules"] == 1
    assert tablenaut.load(save(tmp_path / "on.json", state.record())).scores == state.scores


def test_a_stand_ins_moves_are_a_bots(tmp_path):
    record = play(tablenaut.Game("astronauts", 2), 1)[0].record()
    record["seats"][1]["bot"] = "expert"
    record["steps"].insert(20, {"seat": 0, "move": "away"})
    save(tmp_path / "game.json", record)
    arrays = tablenaut.load(tmp_path)
    seats, bots = arrays["seats"], arrays["bots"]
    assert set(bots[seats == 1]) == {"expert"}
    assert (set(bots[:20][seats[:20] == 0]), set(bots[20:][seats[20:] == 0])) == ({""}, {"novice"})


def test_what_is_wrong_with_a_record_or_a_folder_is_named(tmp_path):
    with pytest.raises(ValueError, match="holds no records"):
        tablenaut.load(tmp_path)
    with pytest.raises(ValueError, match=r"lost\.json: cannot read"):
        tablenaut.load(tmp_path / "lost.json")
    record = play(tablenaut.Game("exoplanet", 1), 1)[0].record()
    good = save(tmp_path / "a.json", record)
    with pytest.raises(ValueError, match="no step 9999"):
        tablenaut.load(good, 9999)
    with pytest.raises(ValueError, match="step is for one record"):
        tablenaut.load(tmp_path, 1)
    record["steps"][2]["move"] = "fly"
    with pytest.raises(ValueError, match=r"b\.json: step 3"):
        tablenaut.load(save(tmp_path / "b.json", record))
    with pytest.warns(UserWarning, match=r"left out .*b\.json: step 3"):
        assert set(tablenaut.load(tmp_path)["files"]) == {"a.json"}
    save(tmp_path / "b.json", tablenaut.Game("exoplanet", 2).start(1).record())
    with pytest.raises(ValueError, match=r"a\.json and b\.json differ.*players=2"):
        tablenaut.load(tmp_path)
