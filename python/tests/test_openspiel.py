import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts, outcome_sampling_mccfr
from tablenaut import openspiel


def short(game, players=2):
    options = {"rounds": 2} if game in ("colonizers", "astronauts", "astrojam") else {}
    return openspiel.load(game, players, seed=1, **options)


@pytest.mark.parametrize("players", [2, 3])
def test_openspiels_own_checks_pass(game_id, players):
    pyspiel.random_sim_test(short(game_id, players), num_sims=1, serialize=False, verbose=False)


def test_its_ismcts_runs_as_it_comes(game_id):
    game = short(game_id)
    state, bot = game.new_initial_state(), ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 1.0, 8)
    for _ in range(6):
        action = bot.step(state)
        assert action in state.position.legal_actions()
        state.apply_action(action)


def test_its_ismcts_finds_the_one_move_that_wins():
    game = openspiel.load("exoplanet", 1, seed=1, difficulty="easy")
    rng = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.0, 200, random_state=rng)
    # Its own sampler takes no seed.
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))
    state, positions = game.rules.start(1), []
    while not state.over:
        positions.append(state.clone())
        state.play(state.suggest("skilled:1"))
    assert state.winners == [0]
    # The last position in which a Module has yet to be chosen. Random play seldom finds the one that wins.
    late = next(
        it for it in reversed(positions) if any(move.startswith("deploy") for move in it.legal_moves())
    )
    for _ in range(5):
        late.over or late.play(bot.step(game.state_of(late)))
    assert late.winners == [0]


def test_a_resampled_state_keeps_what_its_player_knows_and_nothing_else():
    state = short("colonizers").new_initial_state()
    for _ in range(12):
        state.apply_action(state.legal_actions()[-1])
    worlds = [state.resample_from_infostate(0, lambda part=part: part) for part in (0.25, 0.5)]
    assert {world.information_state_string(0) for world in worlds} == {state.information_state_string(0)}
    assert len({each.information_state_string(1) for each in [state, *worlds]}) == 3
    again = [each.resample_from_infostate(0, lambda: 0.75) for each in [state, *worlds]]
    assert len({world.information_state_string(1) for world in again}) == 1


def test_its_learners_get_steps_and_samples():
    env = rl_environment.Environment(short("astronauts"))
    step = env.reset()
    while not step.last():
        player = step.current_player()
        assert step.observations["info_state"][player] == env.get_state.position.observe(player).tolist()
        step = env.step([step.observations["legal_actions"][player][0]])
    assert sum(step.rewards) == 0
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(short("astronauts"))
    solver.iteration()
    assert solver._infostates
