import multiprocessing
import sys
import threading

import numpy as np
import pytest
import tablenaut


def pick(step, rng):
    return (step.action_masks * (rng.random(step.action_masks.shape) + 1)).argmax(axis=1)


def test_each_row_is_the_game_that_a_state_plays(table):
    size, rng = 3, np.random.default_rng(0)
    envs = tablenaut.VectorEnv(num_envs=size, seed=7, **table)
    numbers = list(range(size))
    step, states = envs.reset(), [envs.game.start(7, number) for number in numbers]
    for _ in range(300):
        actions = pick(step, rng)
        step = envs.step(actions)
        for n, state in enumerate(states):
            state.play(actions[n])
            players = envs.game.players
            pays = state.over and (table["game"] == "exoplanet" or not 1 < len(state.winners) == players)
            rewards = [(1 if seat in state.winners else -1) * pays for seat in range(players)]
            assert (step.done[n], step.rewards[n].tolist()) == (state.over, rewards)
            if state.over:
                numbers[n] += size
                states[n] = state = envs.game.start(7, numbers[n])
            assert step.seats[n] == state.seat
            assert np.array_equal(step.observations[n], state.observe(state.seat))
            assert step.action_masks[n].nonzero()[0].tolist() == state.legal_actions()


def test_threads_make_no_difference_and_finished_games_start_again():
    def run(threads):
        envs = tablenaut.VectorEnv("exoplanet", 40, bots=["novice", None], seed=1, threads=threads)
        rng, steps = np.random.default_rng(0), [envs.reset()]
        for _ in range(150):
            steps.append(envs.step(pick(steps[-1], rng)))
        return [np.stack(arrays) for arrays in zip(*steps, strict=True)]

    one, three = run(1), run(3)
    assert all(map(np.array_equal, one, three))
    _, masks, seats, _, done, _ = one
    assert done.any(axis=0).all() and masks.any(axis=2).all() and (seats == 1).all()


def test_one_illegal_action_stops_them_all():
    envs, twin = (tablenaut.VectorEnv("moon", 4, seed=1) for _ in range(2))
    step, _ = envs.reset(), twin.reset()
    actions = step.action_masks.argmax(axis=1)
    with pytest.raises(ValueError, match=r"game 3: seat 0 cannot play"):
        envs.step([*actions[:3], step.action_masks[3].argmin()])
    assert np.array_equal(envs.step(actions).observations, twin.step(actions).observations)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0], r"shape \(2,\), not \(1,\)"),
        ([[0, 0]], "shape"),
        ([0.0, 1.0], "whole"),
        ([-1, 0], "no action -1"),
    ],
)
def test_wrong_actions_name_their_cause(actions, cause):
    envs = tablenaut.VectorEnv("moon", 2)
    envs.reset()
    with pytest.raises(ValueError, match=cause):
        envs.step(actions)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"num_envs": 0}, "num_envs"),
        ({"num_envs": 10**9}, "num_envs"),
        ({"num_envs": 1, "threads": 0}, "threads"),
        ({"num_envs": 1, "bots": "novice"}, "each seat"),
        ({"num_envs": 1, "bots": ["novice", "novice"]}, "no seat is left"),
    ],
)
def test_wrong_arguments_name_their_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        tablenaut.VectorEnv("moon", **arguments)


def test_other_threads_run_during_a_step():
    envs = tablenaut.VectorEnv("moon", 20_000, seed=1)
    actions, go, ran = envs.reset().action_masks.argmax(axis=1), threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    other.start()
    # With so long an interval, the other thread gets the GIL only if the step lets go of it.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        go.set()
        envs.step(actions)
        assert ran
    finally:
        sys.setswitchinterval(usual)


def test_stalling_to_the_round_cap_pays_nobody():
    envs = tablenaut.VectorEnv("astronauts", 1, seed=1, rounds=1)
    step = envs.reset()
    while not step.done[0]:
        step = envs.step(step.action_masks.argmax(axis=1))
    assert (step.rewards.tolist(), step.unfinished.tolist()) == ([[0, 0]], [True])


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_it_steps_on_in_a_forked_process():
    envs = tablenaut.VectorEnv("moon", 4, seed=1)
    actions = envs.reset().action_masks.argmax(axis=1)
    child = multiprocessing.get_context("fork").Process(target=envs.step, args=[actions], daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
