"""Prints, as JSON, how fast our environments and their peers step from Python, and how much memory ours take.

Every loop reads an observation and the legal actions, picks one at random, and steps. All of that is timed.
"""

import json
import random
import sys
import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import pgx
import psutil
import pyspiel
import tablenaut
from open_spiel.python import observation
from pettingzoo.classic import texas_holdem_v4
from pgx.experimental import act_randomly, auto_reset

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


def hearts() -> Work:
    """An observer writes its tensor into one array, which is OpenSpiel's fastest way."""
    game = pyspiel.load_game("hearts")
    observer = observation.make_observation(game, observation.INFO_STATE_OBS_TYPE)

    def episode() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                observer.set_from(state, state.current_player())
                steps += 1
            state.apply_action(random.choice(state.legal_actions()))
        return steps

    return episode


def compiled(name: str) -> Work:
    """A game of pgx. Sampling, stepping and dealing anew are one compiled call for the whole batch."""
    env = pgx.make(name)

    def advance(state: Any, key: Any) -> Any:
        key, for_actions, for_deals = jax.random.split(key, 3)
        actions = act_randomly(for_actions, state.legal_action_mask)
        step = jax.vmap(auto_reset(env.step, env.init))
        return step(state, actions, jax.random.split(for_deals, NUM_ENVS)), key

    fast, key = jax.jit(advance), jax.random.PRNGKey(1)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, NUM_ENVS))

    def once() -> int:
        nonlocal state, key
        state, key = fast(state, key)
        state.observation.block_until_ready()
        return NUM_ENVS

    # The first calls compile it.
    once(), once()
    return once


def vector(game: str, is_in_place: bool, **options: Any) -> Work:
    dtype = np.float16 if is_in_place else np.float32
    envs = tablenaut.VectorEnv(game, NUM_ENVS, 2, dtype=dtype, **options)
    first = envs.reset(1)

    def once() -> int:
        envs.step(envs.sample(), out=first if is_in_place else None)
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


def case(game: str, name: str, peers: list[Work], **options: Any) -> dict[str, Any]:
    print(f"python: {name}", file=sys.stderr)
    env = tablenaut.env(game, 2, **options)
    return {
        "name": name,
        "observation_size": env.game.observation_size,
        "actions": env.game.num_actions,
        "env": paired(aec(env), aec(texas_holdem_v4.env())),
        "vector": paired(vector(game, True, **options), vector(game, False, **options), *peers),
    }


def memory(work: Work) -> list[float]:
    steps, readings = 0, list[float]()
    while len(readings) < 10:
        steps += work()
        if steps >= MILLION * (len(readings) + 1):
            readings.append(psutil.Process().memory_info().rss / 1e6)
    return readings


def main() -> None:
    # First, while no memory that the peers have freed could hide a growth.
    works = {"env": aec(tablenaut.env("moon", 2)), "VectorEnv": vector("moon", True)}
    readings = [(name, memory(work)) for name, work in works.items()]
    peers = [hearts(), compiled("leduc_holdem"), compiled("sparrow_mahjong")]
    cases = [case(game["id"], game["name"], peers) for game in tablenaut.games() if game["id"] != "moon"]
    cases += [case("moon", f"Moon, adventure {n}", peers, adventure=n) for n in range(1, 9)]
    print(json.dumps({"cases": cases, "memory": readings}))


if __name__ == "__main__":
    main()
