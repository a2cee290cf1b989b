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


def test_compact_rows_in_the_callers_arrays_hold_the_same_numbers(table):
    plain, compact = (
        tablenaut.VectorEnv(num_envs=20, seed=3, dtype=dtype, **table) for dtype in ("f4", "f2")
    )
    expected, out = plain.reset(), compact.reset()
    assert out.observations.dtype == np.float16
    for _ in range(150):
        assert all(map(np.array_equal, expected, out))
        actions = plain.sample()
        assert np.array_equal(compact.sample(), actions) and expected.action_masks[range(20), actions].all()
        # Nothing of what the arrays held may be left.
        for array in out:
            array[:] = 1
        expected = plain.step(actions)
        assert compact.step(actions, out=out) is out


def test_arrays_that_do_not_fit_are_named_and_nothing_is_played():
    envs, twin = (tablenaut.VectorEnv("moon", 4, seed=1) for _ in range(2))
    out, _ = envs.reset(), twin.reset()
    actions, frozen = envs.sample(), out.seats.copy()
    frozen.flags.writeable = False
    for wrong, cause in [
        (tuple(out), "must be a Step"),
        (out._replace(observations=out.observations.astype(np.float16)), r"out\.observations.*float32"),
        (out._replace(rewards=out.rewards[:3]), r"out\.rewards.*shape \(4, 1\)"),
        (out._replace(action_masks=np.asfortranarray(out.action_masks)), "contiguous"),
        (out._replace(seats=frozen), "writable"),
        (out._replace(unfinished=out.done), "overlap"),
    ]:
        with pytest.raises(ValueError, match=cause):
            envs.step(actions, out=wrong)
    assert np.array_equal(envs.step(actions).observations, twin.step(actions).observations)


def test_the_sampler_follows_the_softmax_of_the_legal_actions():
    envs = tablenaut.VectorEnv("moon", 1, seed=1)
    legal = envs.reset().action_masks[0].nonzero()[0]
    logits = np.full((1, envs.game.num_actions), 1e6)
    logits[0, legal] = -np.inf
    logits[0, legal[:3]] = 500 + np.log([1, 3, 6])
    picks = np.concatenate([envs.sample(logits) for _ in range(10_000)])
    assert set(picks) == set(legal[:3])
    assert np.bincount(picks)[legal[:3]] / 10_000 == pytest.approx([0.1, 0.3, 0.6], abs=0.02)
    uniform = np.bincount(np.concatenate([envs.sample() for _ in range(10_000)]))[legal] / 10_000
    assert uniform == pytest.approx(1 / len(legal), abs=0.02)
    for bad in np.nan, np.inf:
        logits[0, legal[1]] = bad
        with pytest.raises(ValueError, match=r"game 0: .*logits"):
            envs.sample(logits)
    with pytest.raises(ValueError, match="shape"):
        envs.sample(logits[:, 1:])
