import csv
import subprocess

import pytest
import tablenaut

torch = pytest.importorskip("torch")
ppo = pytest.importorskip("tablenaut.ppo")


def wins(bot):
    return tablenaut.arena("astronauts", {"it": bot, "random": "random"}, 200, seed=1)["win_low"][0]


def test_a_few_updates_teach_it_to_beat_random_play():
    torch.manual_seed(1)
    policy = ppo.Policy(tablenaut.Game("astronauts", 2))
    assert wins(tablenaut.batched(policy.choose)) < 0.6
    next(steps for steps in ppo.train(policy, seconds=float("inf"), seed=1) if steps > 300_000)
    assert wins(tablenaut.batched(policy.choose)) > 0.6


def test_the_script_saves_a_policy_that_plays_and_replaces_no_file(python, tmp_path):
    arguments = ["-m", "tablenaut.ppo", "policy.pt", "--minutes", 0.01, "--games", 4]
    rows = list(csv.DictReader(python(*arguments).splitlines()))
    assert rows[0]["steps"] == "0" and int(rows[-1]["steps"]) > 0
    file, state = tmp_path / "policy.pt", tablenaut.Game("astronauts", 2).start(1)
    assert ppo.load(file)(state) in state.legal_actions()
    saved = file.read_bytes()
    with pytest.raises(subprocess.CalledProcessError):
        python(*arguments)
    assert file.read_bytes() == saved

    torch.save(torch.load(file) | {"version": "astronauts-v0"}, file)
    with pytest.raises(ValueError, match="trained on astronauts-v0"):
        ppo.load(file)
    file.write_bytes(saved[:-100])
    with pytest.raises(ValueError, match="not a whole policy"):
        ppo.load(file)


def test_a_policy_takes_either_kind_of_mask_and_refuses_another_table(tmp_path):
    policy = ppo.Policy(tablenaut.Game("astronauts", 2))
    seen, _ = tablenaut.GymEnv("astronauts").reset(seed=1)
    assert seen["action_mask"][policy.choose(seen["observation"][None], seen["action_mask"][None])[0]]
    policy.save(tmp_path / "mine.pt")
    bot = ppo.load(tmp_path / "mine.pt")
    assert tablenaut.simulate("astronauts", bot, games=1, seed=1)["bot"][0] == "mine"
    with pytest.raises(ValueError, match=r"this policy is for .*astronauts"):
        tablenaut.simulate("astronauts", bot, games=1, players=3)
