"""Prints how many decisions a CPU-second OpenSpiel makes in random playouts of a game.

The peer gets every advantage: its bots and its game loop run in C++, its forced moves count as
decisions, and the clock stands still during start-up and counting.
"""

import argparse
import time

import pyspiel

# Reading the clock costs time too, so one reading covers many games.
GAMES_PER_READING = 50


def decisions_a_second(name: str, seconds: float) -> float:
    """Plays whole games until they have taken `seconds` of CPU time."""
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    played, decisions, spent = 0, 0, 0.0
    while spent < seconds:
        states = [game.new_initial_state() for _ in range(GAMES_PER_READING)]
        started = time.process_time()
        for seed, state in enumerate(states, played):
            pyspiel.evaluate_bots(state, bots, seed)
        spent += time.process_time() - started
        played += len(states)
        # Chance has a negative player number.
        decisions += sum(step.player >= 0 for state in states for step in state.full_history())
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="an OpenSpiel game, such as hearts")
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time to play for (default: 1)")
    args = parser.parse_args()
    if args.game not in pyspiel.registered_names():
        parser.error(f"OpenSpiel has no game {args.game!r}")
    if args.seconds <= 0:
        parser.error("--seconds must be above 0")
    print(round(decisions_a_second(args.game, args.seconds)))


if __name__ == "__main__":
    main()
