"""Prints, as JSON, how fast our environments and their peers step from Python, and how much memory ours take.

Every loop reads an observation and the legal actions, picks one at random, and steps. All of that is timed.
"""

import json
import random
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import psutil  # type: ignore[import-untyped, unused-ignore]
import pyspiel  # type: ignore[import-not-found]
import tablenaut
from open_spiel.python import observation  # type: ignore[import-not-found]
from pettingzoo.classic import texas_holdem_v4

ROUNDS, SECONDS, NUM_ENVS = 3, 0.5, 1024
MILLION = 1_000_000

Work = Callable[[], int]
"""Plays for a short while, and returns its steps."""


def aec(env: Any) -> Work:
    def episode() -> int:
        steps = 0
        env.reset()
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(random.choice(seen["action_mask"].nonzero()[0]))
                steps += 1
        return steps

    return episode


def hearts(as_list: bool) -> Work:
    """Its only tensor comes as a list from the state, or much faster into an observer's array."""
    game = pyspiel.load_game("hearts")
    observer = observation.make_observation(game, observation.INFO_STATE_OBS_TYPE)

    def episode() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                if as_list:
                    state.information_state_tensor()
                else:
                    observer.set_from(state, state.current_player())
                steps += 1
            state.apply_action(random.choice(state.legal_actions()))
        return steps

    return episode


def vector(envs: tablenaut.VectorEnv) -> Work:
    rng, step = np.random.default_rng(1), envs.reset(1)
    starts = np.arange(NUM_ENVS + 1) * envs.game.num_actions

    def once() -> int:
        nonlocal step
        legal = np.flatnonzero(step.action_masks)
        bounds = np.searchsorted(legal, starts)
        step = envs.step(legal[rng.integers(bounds[:-1], bounds[1:])] - starts[:-1])
        return NUM_ENVS

    return once


def rate(work: Work) -> float:
    steps, started = 0, time.perf_counter()
    while (spent := time.perf_counter() - started) < SECONDS:
        steps += work()
    return steps / spent


def paired(*works: Work) -> list[list[float]]:
    """A shared machine's speed changes within seconds, so each sample has the peers' beside it."""
    return [[rate(work) for work in works] for _ in range(ROUNDS)]


def case(game: str, name: str, **options: Any) -> dict[str, Any]:
    print(f"python: {name}", file=sys.stderr)
    env = tablenaut.env(game, 2, **options)
    return {
        "name": name,
        "observation_size": env.game.observation_size,
        "actions": env.game.num_actions,
        "env": paired(aec(env), aec(texas_holdem_v4.env())),
        "vector": paired(
            vector(tablenaut.VectorEnv(game, NUM_ENVS, 2, **options)), hearts(True), hearts(False)
        ),
    }


def memory(work: Work) -> list[float]:
    steps, readings = 0, list[float]()
    while len(readings) < 10:
        steps += work()
        if steps >= MILLION * (len(readings) + 1):
            readings.append(psutil.Process().memory_info().rss / 1e6)
    return readings


def main() -> None:
    cases = [case(game["id"], game["name"]) for game in tablenaut.games() if game["id"] != "moon"]
    cases += [case("moon", f"Moon, adventure {n}", adventure=n) for n in range(1, 9)]
    works = {
        "env": aec(tablenaut.env("moon", 2)),
        "VectorEnv": vector(tablenaut.VectorEnv("moon", NUM_ENVS, 2)),
    }
    print(json.dumps({"cases": cases, "memory": [(name, memory(work)) for name, work in works.items()]}))


if __name__ == "__main__":
    main()
