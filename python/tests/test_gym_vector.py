import gymnasium
import numpy as np
import pytest
import tablenaut
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics


def native(size=3, **table):
    return gymnasium.make_vec("Tablenaut-v0", size, vectorization_mode="vector_entry_point", **table)


def pick(observations, rng):
    masks = observations["action_mask"]
    return (masks * (rng.random(masks.shape) + 1)).argmax(axis=1)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "table",
    [
        {"game": "exoplanet", "players": 2, "seat": 1},
        {"game": "moon", "players": 2, "score_reward": 0.5},
        {"game": "colonizers", "bots": ["random", "novice"], "rounds": 2},
    ],
    ids=lambda table: table["game"],
)
def test_it_answers_as_gymnasiums_own_vector_of_single_games(table, mode):
    ours = native(autoreset_mode=mode, **table)
    theirs = gymnasium.make_vec("Tablenaut-v0", 3, "sync", {"autoreset_mode": mode}, **table)
    assert isinstance(ours, tablenaut.GymVectorEnv) and ours.observation_space == theirs.observation_space

    def both(call):
        results = call(ours), call(theirs)
        assert data_equivalence(*results, exact=True)
        return results[0]

    (observations, _), rng, ends = both(lambda envs: envs.reset(seed=5)), np.random.default_rng(1), 0
    for turn in range(250):
        actions = pick(observations, rng)
        # The last game is refused until it forfeits, and then now and again.
        actions[2] = observations["action_mask"][2].argmin() if turn < 25 or turn % 7 == 0 else actions[2]
        observations, _, ended, _, _ = both(lambda envs, actions=actions: envs.step(actions))
        assert observations in ours.observation_space and observations["action_mask"].any(axis=1).all()
        ends += ended.sum()
        if mode == AutoresetMode.DISABLED and ended.any():
            observations, _ = both(lambda envs, ended=ended: envs.reset(options={"reset_mask": ended}))
    assert ends >= 3


def test_gymnasiums_wrappers_count_its_episodes():
    envs, rng, returns = RecordEpisodeStatistics(native(8, game="exoplanet")), np.random.default_rng(1), []
    observations, _ = envs.reset(seed=1)
    for _ in range(100):
        assert np.array_equal(envs.unwrapped.action_masks(), observations["action_mask"])
        observations, _, ended, _, infos = envs.step(pick(observations, rng))
        returns += infos["episode"]["r"][ended].tolist() if ended.any() else []
    assert len(returns) >= 8 and set(returns) == {-1}


def test_misuse_names_its_cause():
    with pytest.raises(ValueError, match="vectorization_mode='sync'"):
        native(game="astronauts", bots=lambda state: 0)
    envs = native(game="astronauts", strict=True, render_mode="ansi")
    with pytest.raises(RuntimeError, match="call reset first"):
        envs.step([0, 0, 0])
    observations, _ = envs.reset(seed=[1, 2, 1])
    assert envs.render()[0] == envs.render()[2] != envs.render()[1]
    with pytest.raises(ValueError, match="game 0: seat 0 cannot play"):
        envs.step(observations["action_mask"].argmin(axis=1))
