"""Trains a small masked policy for 100 Astronauts, with NumPy alone, and pits it against `random`.

The method is REINFORCE with a learned baseline: one hidden layer, and heads for the actions and the value.
"""

import argparse
import time

import numpy as np
import tablenaut
from numpy.typing import NDArray

Array = NDArray[np.float32]

GAME = "astronauts"
GAMES_AT_ONCE, STEPS_AN_UPDATE, HIDDEN = 256, 16, 64
DISCOUNT, RATE, SCORE_REWARD = 0.97, 2e-3, 0.05


class Policy:
    def __init__(self, game: tablenaut.Game, rng: np.random.Generator) -> None:
        self.rng = rng
        inner = rng.normal(0, game.observation_size**-0.5, (game.observation_size, HIDDEN))
        # The last output is the value.
        self.weights = [inner.astype(np.float32), np.zeros((HIDDEN, game.num_actions + 1), np.float32)]
        self.squares = [np.zeros_like(layer) for layer in self.weights]

    def think(self, observations: Array, masks: NDArray[np.bool_]) -> tuple[Array, Array, Array, Array]:
        inputs = np.log1p(np.abs(observations))
        hidden = np.tanh(inputs @ self.weights[0])
        outputs = hidden @ self.weights[1]
        logits = np.where(masks, outputs[:, :-1], -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return inputs, hidden, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]

    def pick(self, chances: Array) -> NDArray[np.intp]:
        totals = chances.cumsum(axis=1)
        marks = self.rng.random((len(totals), 1)) * totals[:, -1:]
        return np.asarray((totals > marks).argmax(axis=1))

    def learn(self, inputs: Array, hidden: Array, errors: Array) -> None:
        """One step of RMSProp. `errors` is the gradient at the outputs."""
        slopes = [inputs.T @ (errors @ self.weights[1].T * (1 - hidden**2)), hidden.T @ errors]
        for layer, square, slope in zip(self.weights, self.squares, slopes, strict=True):
            square += 0.05 * (slope**2 - square)
            layer -= RATE * slope / (np.sqrt(square) + 1e-3)

    def __call__(self, state: tablenaut.State) -> int:
        assert state.seat is not None
        mask = state.action_mask(state.seat).astype(bool)
        return int(self.pick(self.think(state.observe(state.seat)[None], mask[None])[2])[0])


def train(policy: Policy, seat: int, seconds: float) -> int:
    bots: list[str | None] = ["random"]
    bots.insert(seat, None)
    seed = int(policy.rng.integers(2**32))
    envs = tablenaut.VectorEnv(GAME, GAMES_AT_ONCE, bots=bots, seed=seed, score_reward=SCORE_REWARD)
    step, steps, end = envs.reset(), 0, time.monotonic() + seconds
    while time.monotonic() < end:
        past = []
        for _ in range(STEPS_AN_UPDATE):
            thought = policy.think(step.observations, step.action_masks)
            actions = policy.pick(thought[2])
            step = envs.step(actions)
            past.append((*thought, actions, step.rewards[:, seat], step.done))
        gain, lessons = policy.think(step.observations, step.action_masks)[3], []
        for inputs, hidden, chances, values, actions, rewards, done in reversed(past):
            gain = rewards + DISCOUNT * gain * ~done
            chances[np.arange(GAMES_AT_ONCE), actions] -= 1
            advantage = (gain - values)[:, None]
            lessons.append((inputs, hidden, np.hstack([chances * advantage, -advantage])))
        policy.learn(*(np.concatenate(part) for part in zip(*lessons, strict=True)))
        steps += GAMES_AT_ONCE * STEPS_AN_UPDATE
    return steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120, help="how long to train (default: 120)")
    parser.add_argument("--games", type=int, default=1000, help="how many games to test on (default: 1000)")
    args = parser.parse_args()
    policy = Policy(tablenaut.Game(GAME, players=2), np.random.default_rng(1))
    # Seats are absolute in observations, so it has to learn both.
    steps = sum(train(policy, turn % 2, args.seconds / 8) for turn in range(8))
    result = tablenaut.arena(GAME, {"policy": policy, "random": "random"}, args.games, seed=1)
    rate, low, high = (result[key][0] for key in ("win_rate", "win_low", "win_high"))
    print(f"After {steps:,} steps the policy wins {rate:.1%} ({low:.1%} to {high:.1%}) against random.")


if __name__ == "__main__":
    main()
