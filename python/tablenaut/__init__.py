"""Five space tabletop games as research environments. `docs/python.md` is the manual."""

from tablenaut._aec import Env, env
from tablenaut._bots import Batched, batched
from tablenaut._game import Game, State, games
from tablenaut._gym import GymEnv
from tablenaut._gym_vector import GymVectorEnv
from tablenaut._lab import Report, arena, report, simulate, sweep
from tablenaut._live import LiveSeat, invite, join
from tablenaut._parallel import ParallelEnv, parallel_env
from tablenaut._records import load
from tablenaut._step import Step
from tablenaut._vector import VectorEnv

__all__ = [
    "Batched",
    "Env",
    "Game",
    "GymEnv",
    "GymVectorEnv",
    "LiveSeat",
    "ParallelEnv",
    "Report",
    "State",
    "Step",
    "VectorEnv",
    "arena",
    "batched",
    "env",
    "games",
    "invite",
    "join",
    "load",
    "parallel_env",
    "report",
    "simulate",
    "sweep",
]
