import json
import pickle
import random

import numpy as np
import pytest
import tablenaut


def midgame(game_id, moves=30, seed=1):
    state = tablenaut.Game(game_id, 2).start(seed)
    for _ in range(moves):
        state.play(state.suggest("novice"))
    return state


def finish(state):
    rng = random.Random(0)
    while not state.over:
        state.play(rng.choice(state.legal_moves()))
    return state


def test_the_layout_covers_the_observation(table):
    game = tablenaut.Game(**table)
    places = [n for part in game.layout.values() for n in range(part.start, part.stop)]
    assert places == list(range(len(game.start(1).observe(0)))) == list(range(game.observation_size))


def test_resampling_keeps_what_the_seat_knows(game_id):
    state = midgame(game_id)
    for world in (state.resample(state.seat, seed) for seed in range(8)):
        assert (world.seat, world.legal_actions()) == (state.seat, state.legal_actions())
        assert world.view(state.seat) == state.view(state.seat)
        assert np.array_equal(world.observe(state.seat), state.observe(state.seat))


def test_resampling_deals_a_rivals_hand_anew():
    state = tablenaut.Game("colonizers", 2).start(1)
    assert len({state.resample(0, seed).observe(1).tobytes() for seed in range(8)}) == 8


def test_a_clone_is_independent_and_has_the_same_luck(game_id):
    state = midgame(game_id)
    before, ended = state.view(0), finish(state.clone())
    assert state.view(0) == before
    assert finish(state).record() == ended.record()


def test_a_resampled_state_pickles_but_has_no_record():
    world = midgame("astronauts").resample(0, 5)
    assert finish(pickle.loads(pickle.dumps(world))).view(1) == finish(world).view(1)
    with pytest.raises(ValueError, match="no record"):
        world.record()


def test_the_command_replays_a_record_to_the_same_end(game_id, command, tmp_path):
    state = finish(midgame(game_id))
    (tmp_path / "game.json").write_text(json.dumps(state.record()))
    replayed = json.loads(command("replay", tmp_path / "game.json", "--json"))
    assert (replayed["over"], replayed["winners"], replayed["scores"]) == (True, state.winners, state.scores)
    assert replayed["view"] == state.view()


def test_a_finished_game_takes_no_move():
    state = finish(midgame("exoplanet", 0))
    assert (state.seat, state.legal_actions()) == (None, [])
    for act in (lambda: state.play(0), lambda: state.play("end"), state.suggest):
        with pytest.raises(ValueError, match="over"):
            act()


@pytest.mark.parametrize("name", ["cards", "cards.xlsx"])
def test_a_pack_is_read_from_a_folder_or_a_workbook(command, tmp_path, name):
    command("pack", "export", "astronauts", tmp_path / name)
    assert tablenaut.Game("astronauts", pack=tmp_path / name).pack == tablenaut.Game("astronauts").pack


def test_a_changed_pack_is_played_and_a_faulty_one_is_located():
    game = tablenaut.Game("exoplanet").with_numbers({"landings/planet-1-crew-1/events": 3})
    assert game.start(1).view()["events"]["left"] == 3
    pack = game.pack
    pack["modules"][2][pack["modules"][0].index("colour")] = "rad"
    with pytest.raises(ValueError, match=r"modules, row 3, column colour.*did you mean red"):
        tablenaut.Game("exoplanet", pack=pack)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tablenaut.env("mon"), "moon"),
        (lambda: tablenaut.env("moon", players=7), "1 to 6 players"),
        (lambda: tablenaut.env("moon", players=-1), "players"),
        (lambda: tablenaut.env("moon", adventur=2), "adventure"),
        (lambda: tablenaut.env("moon", adventure=9), "adventure"),
        (lambda: tablenaut.env("moon", adventure=object()), "numbers and text"),
        (lambda: tablenaut.env("moon", pack="nowhere.xlsx"), "nowhere.xlsx"),
        (lambda: tablenaut.env("moon", pack={"deck": [[1]]}), "rows of text"),
        (lambda: tablenaut.env("moon", render_mode="video"), "render_mode"),
        (lambda: tablenaut.env("moon", score_reward=float("nan")), "score_reward"),
        (lambda: tablenaut.GymEnv("moon", 2, seat=2), "seat"),
        (lambda: tablenaut.Game("moon").start(-1), "seed"),
        (lambda: tablenaut.Game("moon").start(1).observe(1), "no seat 1"),
        (lambda: tablenaut.Game("moon").start(1).play("fly"), "not a move"),
        (lambda: tablenaut.Game("moon").start(1).suggest("export"), "expert"),
        (lambda: tablenaut.Game("exoplanet").with_numbers({"planets/9/food": 1}), "9"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_random_suggestion_has_fresh_luck_at_each_position():
    state, halves = tablenaut.Game("moon", 2).start(1), set()
    for _ in range(40):
        legal, action = state.legal_actions(), state.suggest("random")
        assert action == state.suggest("random")
        if len(legal) > 9:
            halves.add(2 * legal.index(action) // len(legal))
        state.play(action)
    assert halves == {0, 1}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tablenaut.arena("moon", [lambda _: 0, lambda _: 1]), "share a name"),
        (lambda: tablenaut.GymEnv("moon", 2, bots=[7]), "a name or a function"),
        (lambda: tablenaut.GymEnv("moon", bots=["novise"]), "did you mean novice"),
        (lambda: tablenaut.VectorEnv("moon", 2, bots=[None, min]), "only built-in bots"),
        (lambda: tablenaut.sweep("exoplanet", {"planets/3/oxygen": -3}), "oxygen needs several numbers"),
        (lambda: tablenaut.Game("moon", 2).start(1).observe(-1), "the seats are 0 to 1"),
        (lambda: tablenaut.Game("moon", adventure=float("nan")), "adventure must be"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
