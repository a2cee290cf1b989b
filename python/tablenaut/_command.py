"""The command `tablenaut-cluster`."""

import argparse
import csv
import sys
from pathlib import Path

from tablenaut import _lab

EXAMPLE = """example:
  tablenaut-cluster exoplanet --address auto --option planet=3 --sweep planets/3/oxygen=-5..-2 -o sweep.csv"""


def _pair(text: str) -> tuple[str, str]:
    key, equals, value = text.rpartition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as KEY=VALUE")
    return key.strip(), value


def _dial(text: str) -> tuple[str, range]:
    try:
        cell, numbers = _pair(text)
        least, most = map(int, numbers.split(".."))
    except (ValueError, argparse.ArgumentTypeError):
        raise argparse.ArgumentTypeError("write it as TABLE/ROW/COLUMN=LEAST..MOST") from None
    return cell, range(least, most + 1)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tablenaut-cluster",
        description="Plays games between bots on a Ray cluster, and writes the results as CSV.",
        epilog=EXAMPLE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("game", help="a game's id")
    add("--address", required=True, help="the cluster, as ray.init takes it: HOST:PORT, auto or local")
    add("--players", type=int, metavar="N", help="how many seats")
    add("--bots", default="novice", metavar="A,B,…", help="a bot for each seat, or one for all")
    add("--games", type=int, default=1000, metavar="N", help="how many games, for each pack of a sweep")
    add("--seed", type=int, metavar="S", help="equal seeds give equal results")
    add("--option", type=_pair, action="append", default=[], metavar="K=V", help="a table option")
    add("--pack", type=Path, metavar="PATH", help="a workbook or a folder of CSV tables")
    add("--sweep", type=_dial, action="append", default=[], metavar="CELL=A..B", help="a number to vary")
    add("-o", "--output", type=Path, required=True, metavar="FILE.csv", help="where the rows go")
    return parser


def _run(args: argparse.Namespace) -> None:
    from tablenaut import cluster

    bots, options = [bot.strip() for bot in args.bots.split(",")], dict(args.option)
    run = _lab.plan(args.game, bots, args.games, args.players, args.pack, args.seed, options)
    # A path that cannot be written must not cost the run, nor a failed run an older file.
    args.output.open("a").close()
    with cluster.ray.init(address=args.address, logging_level="error"):  # type: ignore[attr-defined]
        if args.sweep:
            columns = _lab.sweep_with(cluster._spread, run, dict(args.sweep))
        else:
            columns = _lab.simulate_with(cluster._spread, run)
    with args.output.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(columns)
        rows.writerows(zip(*columns.values(), strict=True))
    print(f"wrote {len(columns['game'])} rows to {args.output}, with seed {run.seed}", file=sys.stderr)


def main() -> int:
    try:
        _run(_parser().parse_args())
    except (ImportError, OSError, ValueError) as cause:
        print(f"error: {cause}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
