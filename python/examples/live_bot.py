"""Seats a Python function at a live table. Open a table with a free seat, and pass its invitation link."""

import argparse
import json
import random
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

TRY_AGAIN = (409, 429, 503)


def choose(view: Any, legal: list[dict[str, Any]]) -> str:
    """Your bot goes here. `view` is what `State.view` gives, and a move is what `State.play` takes."""
    return str(random.choice(legal)["move"])


def call(url: str, token: str | None = None, body: Any = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", help="the table's invitation")
    link = urlsplit(parser.parse_args().link)
    url = f"{link.scheme}://{link.netloc}/api/tables/{link.path.rstrip('/').rpartition('/')[2]}"
    token = call(f"{url}/seats", body={"name": "Python"})["token"]
    table = call(url, token)
    while not table["over"]:
        try:
            if table["seat"] in table["due"]:
                move = choose(table["view"], table["legal"])
                table = call(f"{url}/moves", token, {"move": move, "step": table["step"]})
                continue
        except HTTPError as refusal:
            if refusal.code not in TRY_AGAIN:
                raise
        time.sleep(0.1)
        table = call(url, token)
    print(f"Game over. Scores: {table['scores']}")


if __name__ == "__main__":
    main()
