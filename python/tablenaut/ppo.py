"""A baseline: PPO by self-play for two players, on PyTorch. Run `python -m tablenaut.ppo policy.pt`."""

import argparse
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

try:
    import torch
    from torch import Tensor, nn
except ImportError as missing:
    raise ImportError("tablenaut.ppo needs PyTorch: install tablenaut[torch]") from missing

import tablenaut

__all__ = ["Policy", "load", "train"]

GAMES, STEPS, MINIBATCH, HIDDEN = 512, 32, 1024, 256
DISCOUNT, LAMBDA, CLIP, ENTROPY, RATE = 0.997, 0.9, 0.2, 0.01, 1e-3
# A point of score pays this much, beside 1 for a win.
SCORE_REWARD = 0.02
ILLEGAL = -1e9
RATINGS = 10


class Policy(nn.Module):
    """One net for both seats. It gives the logits of the actions, and the value for the seat that acts."""

    def __init__(self, game: tablenaut.Game) -> None:
        super().__init__()
        self.game = game
        low, high = game.observation_bounds
        self.scale = torch.from_numpy(np.maximum(high, -low)).rsqrt()
        self.layers = nn.Sequential(
            nn.Linear(game.observation_size, HIDDEN),
            nn.ReLU(),
            nn.Linear(HIDDEN, HIDDEN),
            nn.ReLU(),
            nn.Linear(HIDDEN, game.num_actions + 1),
        )

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        outputs = self.layers(observations * self.scale)
        return torch.where(masks, outputs[:, 1:], ILLEGAL), outputs[:, 0]

    @torch.no_grad()
    def choose(self, observations: NDArray[np.float32], masks: NDArray[Any]) -> NDArray[Any]:
        """The likeliest legal action of each row."""
        if (observations.shape[1], masks.shape[1]) != (self.game.observation_size, self.game.num_actions):
            raise ValueError(f"this policy is for {self.game}, and these observations are of another table")
        logits, _ = self.forward(torch.from_numpy(observations), torch.from_numpy(masks).bool())
        return logits.argmax(1).numpy()

    def save(self, path: str | os.PathLike[str]) -> None:
        torch.save({"game": self.game.id, "version": self.game.version, "weights": self.state_dict()}, path)


def load(path: str | os.PathLike[str]) -> tablenaut.Batched:
    """A saved policy, as a bot with the name of its file."""
    with open(path, "rb") as file:
        try:
            saved = torch.load(file, weights_only=True)
            game, version, weights = saved["game"], saved["version"], saved["weights"]
        except Exception as fault:
            raise ValueError(f"{path} is not a whole policy, as tablenaut.ppo saves one") from fault
    policy = Policy(tablenaut.Game(game, players=2))
    if version != policy.game.version:
        raise ValueError(f"{path} was trained on {version}, and this is {policy.game.version}")
    policy.load_state_dict(weights)
    return tablenaut.batched(policy.choose, Path(path).stem)


def train(policy: Policy, seconds: float, seed: int) -> Iterator[int]:
    """Yields the number of steps so far after each update, until the time is up."""
    envs = tablenaut.VectorEnv(policy.game.id, GAMES, 2, seed=seed, score_reward=SCORE_REWARD, threads=1)
    is_cooperative = any(game["cooperative"] for game in tablenaut.games() if game["id"] == policy.game.id)
    # What the other seat gains counts this much for a seat.
    other = 1.0 if is_cooperative else -1.0
    # The games are written straight into the rollout, which NumPy and PyTorch share.
    rollout = [np.stack([array] * (STEPS + 1)) for array in envs.reset()]
    observations, masks, seats, rewards, done, _ = map(torch.from_numpy, rollout)
    actions = torch.zeros(STEPS, GAMES, dtype=torch.int64)
    log_chances, values, advantages = torch.zeros(3, STEPS + 1, GAMES)
    optimiser = torch.optim.Adam(policy.parameters(), RATE, eps=1e-5, fused=True)
    steps, started = 0, time.monotonic()
    while (spent := (time.monotonic() - started) / seconds) < 1:
        with torch.no_grad():
            for array in rollout:
                array[0] = array[-1]
            for t in range(STEPS):
                logits, values[t] = policy(observations[t], masks[t])
                actions[t] = torch.from_numpy(envs.sample(logits.numpy()))
                log_chances[t] = logits.log_softmax(1).gather(1, actions[t, :, None])[:, 0]
                envs.step(actions[t].numpy(), out=tablenaut.Step._make(array[t + 1] for array in rollout))
            _, values[STEPS] = policy(observations[STEPS], masks[STEPS])
            for t in reversed(range(STEPS)):
                weights = torch.where(seats[t, :, None] == torch.arange(2), 1.0, other)
                carried = DISCOUNT * ~done[t + 1] * torch.where(seats[t + 1] == seats[t], 1.0, other)
                ahead = values[t + 1] + LAMBDA * advantages[t + 1]
                advantages[t] = (weights * rewards[t + 1]).mean(1) + carried * ahead - values[t]
        optimiser.param_groups[0]["lr"] = RATE * (1 - spent)
        columns = [
            array[:STEPS].flatten(0, 1)
            for array in (observations, masks, actions, log_chances, values, advantages)
        ]
        for rows in torch.randperm(STEPS * GAMES).view(-1, MINIBATCH):
            optimiser.zero_grad()
            _loss(policy, *(column[rows] for column in columns)).backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(policy.parameters(), 0.5)
            optimiser.step()
        steps += STEPS * GAMES
        yield steps


def _loss(policy: Policy, *batch: Tensor) -> Tensor:
    observations, masks, actions, old_log_chances, old_values, advantages = batch
    logits, values = policy.forward(observations, masks)
    log_chances = logits.log_softmax(1)
    ratios = (log_chances.gather(1, actions[:, None])[:, 0] - old_log_chances).exp()
    scaled = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
    gain = torch.min(ratios * scaled, ratios.clamp(1 - CLIP, 1 + CLIP) * scaled).mean()
    entropy = -(log_chances.exp() * log_chances).sum(1).mean()
    return (values - old_values - advantages).square().mean() - gain - ENTROPY * entropy


def _rate(policy: Policy, games: int, seed: int) -> str:
    row = tablenaut.arena(policy.game.id, [tablenaut.batched(policy.choose), "novice"], games, seed=seed)
    return ",".join(f"{row[key][0]:.3f}" for key in ("win_rate", "win_low", "win_high"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tablenaut.ppo", description=__doc__)
    parser.add_argument("file", help="a new file for the policy")
    parser.add_argument("--game", default="astronauts", choices=[game["id"] for game in tablenaut.games()])
    parser.add_argument("--minutes", type=float, default=5, help="how long to train (default: 5)")
    parser.add_argument("--games", type=int, default=1000, help="the games of each rating (default: 1000)")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not args.minutes > 0 or args.games < 1 or args.seed < 0:
        parser.error("--minutes and --games must be above 0, and --seed cannot be negative")
    torch.manual_seed(args.seed)
    policy = Policy(tablenaut.Game(args.game, players=2))
    try:
        # Now, so that no training is lost to a wrong name.
        Path(args.file).touch(exist_ok=False)
    except OSError as fault:
        parser.error(f"cannot create {args.file}: {fault.strerror}")
    print("minutes,steps,win_rate,win_low,win_high")
    print(f"0,0,{_rate(policy, args.games, args.seed + 1)}", flush=True)
    started, ratings = time.monotonic(), 0
    try:
        for steps in train(policy, 60 * args.minutes, args.seed):
            minutes = (time.monotonic() - started) / 60
            if ratings < (due := int(RATINGS * minutes / args.minutes)):
                ratings = due
                print(f"{minutes:.1f},{steps},{_rate(policy, args.games, args.seed + 1)}", flush=True)
    except KeyboardInterrupt:
        pass
    finally:
        policy.save(args.file)


if __name__ == "__main__":
    main()
