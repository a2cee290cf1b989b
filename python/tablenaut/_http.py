"""Calls to a Tablenaut server."""

import json
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

TIMEOUT_SECONDS = 30
# A call that is safe to repeat outlasts a restart of the server.
TRIES, PAUSE_SECONDS = 60, 1
TRY_AGAIN = (429, 502, 503, 504)


class RefusalError(ValueError):
    """The server's no, with its `error` code."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def origin(address: str) -> str:
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise ValueError(
            f"a server's address begins with http:// or https://, unlike {address.partition('#')[0]!r:.80}"
        )
    return f"{parts.scheme}://{parts.netloc}"


def call(url: str, token: str | None = None, body: Any = None) -> Any:
    """Only calls with a token are repeated. The others open a table, take a seat or come first."""
    request = Request(url, None if body is None else json.dumps(body).encode())
    if token:
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    for tried in range(TRIES if token else 1):
        time.sleep(PAUSE_SECONDS if tried else 0)
        try:
            with urlopen(request, timeout=TIMEOUT_SECONDS) as answer:
                return _read(url, answer.read())
        except HTTPError as refusal:
            with refusal:
                if refusal.code not in TRY_AGAIN:
                    said = _read(url, refusal.read())
                    raise RefusalError(said.get("error"), said.get("message", str(refusal))) from None
            cause: OSError = refusal
        except OSError as fault:
            cause = fault
    raise ConnectionError(f"no answer from {origin(url)} ({cause}): is `tablenaut serve` running there?")


def _read(url: str, text: bytes) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        raise ValueError(f"{origin(url)} does not answer as a Tablenaut server") from None
