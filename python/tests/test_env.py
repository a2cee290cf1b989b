import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
import tablenaut
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

# PettingZoo exempts only its own games from these, by name.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")


def play(env, steps=10**6, seed=0):
    """Returns each agent's rewards in all, and what was observed."""
    rng, rewards, seen = random.Random(seed), dict.fromkeys(env.possible_agents, 0.0), []
    for agent in env.agent_iter(steps):
        observation, reward, terminated, _, _ = env.last()
        rewards[agent] += reward
        seen.append(observation["observation"].tobytes())
        env.step(None if terminated else rng.choice(observation["action_mask"].nonzero()[0]))
    return rewards, seen


def started(**table):
    env = tablenaut.env(**table)
    env.reset(seed=1)
    return env


def test_pettingzoo_accepts_every_game(table):
    api_test(tablenaut.env(**table), num_cycles=300)
    seed_test(lambda: tablenaut.env(**table), num_cycles=100)


def test_gymnasium_accepts_every_game(table):
    check_env(gymnasium.make("Tablenaut-v0", **table).unwrapped)


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike_and_apart(game_id, twin):
    env = started(game=game_id, players=2)
    play(env, 20)
    other = twin(env)
    assert play(other) == play(env)
    env.reset(), other.reset()
    assert play(other, 5) == play(env, 5)


def test_a_win_pays_1_a_loss_minus_1_and_a_draw_nothing(game_id):
    env = tablenaut.env(game_id, players=2)
    decided = 0
    for seed in range(4):
        env.reset(seed=seed)
        rewards, _ = play(env)
        winners = env.position.winners
        is_draw = len(winners) == 2 and game_id != "exoplanet"
        expected = [0, 0] if is_draw else [1 if seat in winners else -1 for seat in range(2)]
        assert list(rewards.values()) == expected
        decided += not is_draw
    assert decided


def test_a_crew_shares_its_reward():
    assert set(play(started(game="exoplanet", players=3))[0].values()) == {-1}


def test_score_rewards_add_up_to_the_points_gained():
    env = started(game="moon", players=2, adventure=2, score_reward=0.5)
    before = env.position.scores
    rewards, _ = play(env)
    for seat, reward in enumerate(rewards.values()):
        result = 1 if seat in env.position.winners else -1
        assert reward == result + 0.5 * (env.position.scores[seat] - before[seat])


def test_an_illegal_action_names_its_rule_and_changes_nothing(game_id):
    env = started(game=game_id, players=2)
    before = pickle.dumps(env)
    for action in np.flatnonzero(env.last()[0]["action_mask"] == 0)[::7]:
        with pytest.raises(ValueError, match=r'cannot play ".+": \S.{10}'):
            env.step(action)
    for action in [-1, env.game.num_actions, 2**70, 1.5, [1, 2], np.zeros(2, int), None]:
        with pytest.raises(ValueError, match=r"action|must act"):
            env.step(action)
    assert pickle.dumps(env) == before


def test_stepping_needs_a_game_in_progress():
    env = tablenaut.env("exoplanet")
    with pytest.raises(RuntimeError, match="has not begun"):
        env.step(0)
    env.reset(seed=1)
    play(env)
    with pytest.raises(RuntimeError, match="is over"):
        env.step(0)


def test_text_shows_who_is_asked_and_the_legal_actions(game_id):
    env = started(game=game_id, players=2, render_mode="ansi")
    text, state = env.render(), env.position
    assert text.startswith(f"Seat {state.seat} to act.")
    assert all(f"  {action}: {state.label(action)}" in text for action in state.legal_actions())


def test_the_gym_seat_plays_a_whole_game_among_bots():
    env = tablenaut.GymEnv("astronauts", 3, seat=1, bots=["random", "novice"])
    env.reset(seed=3)
    terminated, total = False, 0
    while not terminated:
        assert env.position.seat == 1
        _, reward, terminated, _, info = env.step(env.position.suggest("novice"))
        total += reward
    assert (total, info["score"]) == (1 if 1 in env.position.winners else -1, env.position.scores[1])


def test_the_gym_reports_an_illegal_action_or_raises_it():
    lenient, strict = (tablenaut.GymEnv("moon", strict=strict) for strict in (False, True))
    before, _ = lenient.reset(seed=1)
    strict.reset(seed=1)
    illegal = before["action_mask"].argmin()
    after, reward, terminated, _, info = lenient.step(illegal)
    assert (after["observation"] == before["observation"]).all() and (reward, terminated) == (0, False)
    with pytest.raises(ValueError) as refusal:
        strict.step(illegal)
    assert str(refusal.value) == info["refusal"]


def test_twenty_illegal_actions_in_a_row_lose_the_game():
    env = tablenaut.GymEnv("astronauts")
    for _ in range(2):
        env.reset(seed=1)
        for _ in range(19):
            env.step(env.action_masks().argmin())
        env.step(env.action_masks().argmax())
        steps = [env.step(env.action_masks().argmin()) for _ in range(20)]
        assert [step[1:4] for step in steps] == [(0, False, False)] * 19 + [(-1, True, False)]
        assert steps[-1][4]["forfeited"]
        with pytest.raises(RuntimeError, match="is over"):
            env.step(env.action_masks().argmax())


def test_the_spaces_have_the_bounds_of_the_rules():
    table = {"game": "exoplanet", "players": 2}
    gym = tablenaut.GymEnv(**table)
    for space in gym.observation_space, tablenaut.env(**table).observation_space("seat_1"):
        box = space["observation"]
        for part, bounds in {"seat": (0, 1), "supply": (0, 20), "production": (-5, 3)}.items():
            span = gym.game.layout[part]
            assert set(zip(box.low[span], box.high[span], strict=True)) == {bounds}


@pytest.mark.filterwarnings("error")
def test_the_gym_renders_the_pictures_that_stable_baselines_asks_for(game_id):
    env = gymnasium.make("Tablenaut-v0", game=game_id, render_mode="rgb_array")
    observation, _ = env.reset(seed=1)
    first = env.render()
    assert (first.dtype, first.shape[2]) == (np.uint8, 3)
    # The first number says that this is seat 0.
    assert (first[:8, :8] == 255).all()
    env.step(observation["action_mask"].argmax())
    assert env.render().shape == first.shape and (env.render() != first).any()


def test_a_function_plays_against_the_gym_seat_on_worlds_of_its_own():
    def run():
        seen = []

        def rival(world):
            with pytest.raises(ValueError, match="resampled"):
                world.record()
            seen.append(world.seat)
            return world.suggest("novice")

        env, ended = gymnasium.make("Tablenaut-v0", game="astronauts", bots=[rival, "novice"], seat=1), False
        env.reset(seed=1)
        while not ended:
            _, _, ended, _, _ = env.step(env.unwrapped.position.suggest("novice"))
        assert set(seen) == {0}
        return env.unwrapped.position.record()

    assert run() == run()


def test_a_rivals_illegal_action_is_its_own_fault_and_leaves_the_game_as_it_was():
    def idler(state):
        return "wait"

    env = tablenaut.GymEnv("moon", 2, bots=idler)
    env.reset(seed=1)
    with pytest.raises(ValueError, match="idler: seat 1 cannot play"):
        while True:
            before = env.position.record()
            env.step(env.position.suggest("novice"))
    assert env.position.record() == before
