import os
import subprocess
import sys
from pathlib import Path

import pytest
import tablenaut

ROOT = Path(__file__).parents[2]

TABLES = [
    *(("moon", 2, {"adventure": n}) for n in range(1, 9)),
    ("moon", 1, {"adventure": 3, "astra": 4}),
    ("colonizers", 3, {}),
    ("astronauts", 2, {}),
    ("astrojam", 2, {}),
    ("exoplanet", 1, {}),
    ("exoplanet", 3, {"planet": 4}),
]


@pytest.fixture(params=TABLES, ids=lambda table: "-".join(map(str, [*table[:2], *table[2].values()])))
def table(request):
    """The arguments of every game and adventure."""
    game, players, options = request.param
    return {"game": game, "players": players, **options}


@pytest.fixture(params=[game["id"] for game in tablenaut.games()])
def game_id(request):
    return request.param


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def binary():
    return os.environ.get("TABLENAUT_BIN", ROOT / "target/debug/tablenaut")


@pytest.fixture
def command(binary):
    """Runs the `tablenaut` command, and returns what it has printed."""
    return lambda *args: subprocess.run([binary, *map(str, args)], check=True, stdout=subprocess.PIPE).stdout


@pytest.fixture
def python(tmp_path):
    """Runs Python in a folder of its own, and returns what it has printed."""

    def run(*args):
        return subprocess.check_output(
            [sys.executable, *map(str, args)], cwd=tmp_path, text=True, timeout=300
        )

    return run


@pytest.fixture
def server(binary, tmp_path):
    """The address of a server of its own, whose deals are seeded."""
    flags = ["serve", "--port", "0", "--db", tmp_path / "games.db"]
    environment = os.environ | {"TABLENAUT_SEED": "1"}
    with subprocess.Popen([binary, *flags], stdout=subprocess.PIPE, text=True, env=environment) as process:
        yield process.stdout.readline().split()[-1]
        process.kill()
