import csv
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import tablenaut

CELL = "planets/3/oxygen"


@pytest.fixture(scope="module")
def local_ray(tmp_path_factory):
    """A Ray instance that speaks to nothing but loopback. Gives its address."""
    home = tmp_path_factory.mktemp("home")
    # Without this file Ray asks cloud metadata addresses where it runs, even with usage reporting off.
    (home / "ray_bootstrap_config.yaml").write_text("cluster_name: tests\n")
    settings = {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "RAY_USAGE_STATS_ENABLED": "0",
        # Despite its name, this keeps Ray on loopback on every system. It is read on import.
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    }
    with pytest.MonkeyPatch.context() as patch:
        for name, value in settings.items():
            patch.setenv(name, value)
        assert "ray" not in sys.modules
        import ray

        with ray.init(
            "local", num_cpus=2, num_gpus=0, include_dashboard=False, object_store_memory=10**8
        ) as it:
            assert it.address_info["node_ip_address"] == "127.0.0.1"
            yield it.address_info["gcs_address"]


@pytest.fixture
def cluster(local_ray):
    import tablenaut.cluster

    return tablenaut.cluster


def assert_equal(spread, here):
    assert list(spread) == list(here)
    assert all(np.array_equal(spread[key], here[key]) for key in here)


def test_a_simulation_equals_that_of_one_machine(cluster):
    run = {"game": "moon", "bots": ["novice", "random"], "games": 101, "seed": 3, "adventure": 4}
    assert_equal(cluster.simulate(**run), tablenaut.simulate(**run))


def test_a_sweep_equals_that_of_one_machine(cluster):
    run = {"game": "exoplanet", "numbers": {CELL: [-4, -2]}, "games": 30, "seed": 3, "planet": 3}
    assert_equal(cluster.sweep(**run), tablenaut.sweep(**run))


def test_a_dead_worker_changes_nothing(cluster, tmp_path):
    grave, driver = tmp_path / "grave", os.getpid()

    def mortal(state):
        if os.getpid() != driver and state.scores[0] > 0 and not grave.exists():
            grave.touch()
            os._exit(1)
        return state.suggest("novice")

    run = {"game": "astronauts", "bots": [mortal, "novice"], "games": 32, "seed": 3}
    assert_equal(cluster.simulate(**run), tablenaut.simulate(**run))
    assert grave.exists()


def tablenaut_cluster(*args):
    return subprocess.run(
        [Path(sys.executable).with_name("tablenaut-cluster"), *args], capture_output=True, text=True
    )


def test_the_command_writes_the_same_rows(local_ray, tmp_path):
    flags = f"exoplanet --option planet=3 --sweep {CELL}=-3..-2 --games 10 --seed 3 --address {local_ray}"
    done = tablenaut_cluster(*flags.split(), "-o", tmp_path / "rows.csv")
    assert done.returncode == 0, done.stderr
    header, *rows = csv.reader((tmp_path / "rows.csv").read_text().splitlines())
    here = tablenaut.sweep("exoplanet", {CELL: [-3, -2]}, games=10, seed=3, planet=3)
    assert_equal(
        dict(zip(header, zip(*rows, strict=True), strict=True)), {k: v.astype(str) for k, v in here.items()}
    )


def test_the_command_names_bad_input_and_keeps_an_older_file(local_ray, tmp_path):
    (tmp_path / "rows.csv").write_text("older")
    done = tablenaut_cluster("moon", "--bots", "novis", "--address", local_ray, "-o", tmp_path / "rows.csv")
    assert (done.returncode, (tmp_path / "rows.csv").read_text()) == (1, "older")
    assert "did you mean novice?" in done.stderr
