import hashlib
import json
import random

import tablenaut

# What each version stands for. Never change a line: raise the number in `VERSIONS`, and add one.
FINGERPRINTS = {
    "astrojam-v1": "a990868680445be2",
    "astronauts-v1": "315154e30b7ef7c5",
    "colonizers-v1": "9cecf2516fb4e06c",
    "exoplanet-v1": "1e412172d0671340",
    "moon-v1": "1548e359e9cbd32a",
}


def fingerprint(game_id):
    """Of the rules, the pack, the actions, and the observations in some seeded games."""
    digest = hashlib.sha256()
    moon = [{"adventure": n, "players": 1 + n % 2} for n in range(1, 9)] + [
        {"players": 2, "campaign": "story"}
    ]
    for table in moon if game_id == "moon" else [{"players": 2}, {"players": 3}]:
        game = tablenaut.Game(game_id, **table)
        state, rng = game.start(1), random.Random(1)
        moves = [game.move_text(action) for action in range(game.num_actions)]
        digest.update(json.dumps([state.record()["rules"], game.pack, moves, list(game.layout)]).encode())
        digest.update(b"".join(bound.tobytes() for bound in game.observation_bounds))
        for _ in range(400):
            if not state.over:
                digest.update(state.observe(state.seat).tobytes())
                legal = state.legal_actions()
                state.play(legal[int(rng.random() * len(legal))])
    return digest.hexdigest()[:16]


def test_a_version_changes_with_the_rules_the_pack_or_the_observations(game_id):
    version = tablenaut.Game(game_id).version
    assert (version, fingerprint(game_id)) in FINGERPRINTS.items()


def test_a_changed_pack_has_a_version_of_its_own_and_options_have_none():
    game = tablenaut.Game("exoplanet", 2, planet=3)
    changed = [game.with_numbers({"planets/3/oxygen": oxygen}).version for oxygen in (-1, -5)]
    assert game.version == tablenaut.Game("exoplanet", pack=game.pack).version and "+" not in game.version
    assert len(set(changed)) == 2 and all(version.startswith(f"{game.version}+") for version in changed)
    assert tablenaut.env("exoplanet").metadata["name"] == "tablenaut_" + game.version.replace("-", "_")
