"""Five space tabletop games as research environments. `docs/python.md` is the manual."""

from tablenaut._aec import Env, env
from tablenaut._game import Game, State, games
from tablenaut._gym import GymEnv
from tablenaut._lab import arena, simulate, sweep
from tablenaut._vector import Step, VectorEnv

__all__ = [
    "Env",
    "Game",
    "GymEnv",
    "State",
    "Step",
    "VectorEnv",
    "arena",
    "env",
    "games",
    "simulate",
    "sweep",
]
