import pickle
import random

import numpy as np
import pytest
import tablenaut
from pettingzoo.test import parallel_api_test, parallel_seed_test


def legal(observation):
    return observation["action_mask"].nonzero()[0].tolist()


@pytest.mark.filterwarnings("error")
def test_pettingzoo_accepts_every_game(table):
    parallel_api_test(tablenaut.parallel_env(**table), num_cycles=300)
    parallel_seed_test(lambda: tablenaut.parallel_env(**table), num_cycles=50)


def test_it_plays_the_game_of_one_agent_at_a_time_in_fewer_steps(table):
    def choose(observation):
        return random.Random(observation["action_mask"].tobytes()).choice(legal(observation))

    options = {"rounds": 3} if table["game"] == "colonizers" else {}
    alone, together = (
        tablenaut.env(**table, **options),
        tablenaut.parallel_env(**table, **options, strict=True),
    )
    alone.reset(seed=1)
    turns = steps = 0
    while not alone.position.over:
        alone.step(choose(alone.last()[0]))
        turns += 1
    observations, _ = together.reset(seed=1)
    while together.agents:
        observations, rewards, *_ = together.step(
            {agent: choose(seen) for agent, seen in observations.items()}
        )
        steps += 1
    assert rewards == alone.rewards and together.position.view() == alone.position.view()
    assert steps < 0.7 * turns if table["game"] == "moon" and table["players"] > 1 else steps <= turns
    assert pickle.loads(pickle.dumps(together)).position.record() == together.position.record()


def test_who_is_not_asked_can_only_wait_and_is_not_read():
    env = tablenaut.parallel_env("astronauts", 3, strict=True)
    observations, infos = env.reset(seed=1)
    (asked,) = (agent for agent in env.agents if infos[agent]["asked"])
    idle = [agent for agent in env.agents if agent != asked]
    assert [legal(observations[agent]) for agent in idle] == [[env.game.num_actions - 1]] * 2
    with pytest.raises(ValueError, match=f"{asked} is asked"):
        env.step(dict.fromkeys(idle, 0))
    with pytest.raises(ValueError, match="must be a dict"):
        env.step([0, 0, 0])
    env.step({asked: legal(observations[asked])[0], idle[0]: 0})
    assert len(env.position.record()["steps"]) == 1


def test_an_illegal_action_stops_a_strict_step_and_is_otherwise_refused_until_it_loses():
    strict, lenient = (tablenaut.parallel_env("moon", 2, strict=strict) for strict in (True, False))
    strict.reset(seed=1)
    seen, _ = lenient.reset(seed=1)
    actions = {"seat_0": legal(seen["seat_0"])[0], "seat_1": seen["seat_1"]["action_mask"].argmin()}
    with pytest.raises(ValueError, match="seat 1 cannot play") as refusal:
        strict.step(actions)
    assert strict.position.record()["steps"] == []
    for refusals in range(1, 21):
        after, rewards, ended, _, infos = lenient.step(actions)
        assert infos["seat_1"]["refusal"] == str(refusal.value) and "refusal" not in infos["seat_0"]
        assert np.array_equal(after["seat_1"]["action_mask"], seen["seat_1"]["action_mask"])
        assert ended["seat_0"] == (refusals == 20)
        actions["seat_0"] = legal(after["seat_0"])[0]
    assert rewards == {"seat_0": 0, "seat_1": -1} and infos["seat_1"]["forfeited"] and not lenient.agents
