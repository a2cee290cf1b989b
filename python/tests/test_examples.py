import json
import re
import subprocess
from urllib.request import urlopen

import pytest


def test_the_policy_trains_and_plays(python, root):
    said = python(root / "python/examples/train_policy.py", "--seconds", 1, "--games", 4)
    assert re.fullmatch(r"After [\d,]+ steps the policy wins .* against random\.\n", said)


@pytest.fixture
def server(binary, tmp_path):
    flags = ["serve", "--port", "0", "--rate-limit", "0", "--db", tmp_path / "games.db"]
    with subprocess.Popen([binary, *flags], stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().split()[-1]
        process.kill()


def test_a_function_plays_a_live_table_to_its_end(python, root, server):
    table = json.load(
        urlopen(f"{server}/api/tables", json.dumps({"game": "moon", "seats": ["human"]}).encode())
    )
    said = python(root / "python/examples/live_bot.py", table["invite"]["url"])
    ended = json.load(urlopen(f"{server}/api/tables/{table['id']}"))
    assert ended["over"] and said == f"Game over. Scores: {ended['scores']}\n"


@pytest.mark.parametrize("page", ["python.md", "observations.md"])
def test_the_code_in_the_manual_runs(python, root, page):
    blocks = re.findall(r"```python\n(.*?)```", (root / "docs" / page).read_text(encoding="utf-8"), re.S)
    # The cluster's tests run the rest, on an instance of their own.
    assert python("-c", "\n".join(block for block in blocks if "ray.init" not in block))


def test_the_stubs_agree_with_the_engine(python):
    assert "Success" in python("-m", "mypy.stubtest", "tablenaut._engine")
