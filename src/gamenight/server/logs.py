"""The server's log, on standard error. It holds no token, no table's id, no name and no chat."""

import logging
import re
import sys

from starlette.requests import HTTPConnection

from gamenight.server.errors import TooMany
from gamenight.server.limits import Rate

LOGGED = (401, 403, 413, 429, 503)
"""The others are a client's mistakes, or a table that has moved on."""
LINES_A_MINUTE = 60
_ROUTE_WORD = re.compile(r"[a-z-]{0,20}")

log = logging.getLogger(__name__)


def start(has_door: bool) -> None:
    """A terminal at home shows only what has gone wrong."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    if has_door or not sys.stderr.isatty():
        logging.getLogger("gamenight").setLevel(logging.INFO)
    logging.getLogger("apprise").setLevel(logging.CRITICAL)  # it may quote a destination's secret


class Refusals:
    """A flood of them must not fill the disk."""

    def __init__(self) -> None:
        self._rate = Rate(LINES_A_MINUTE, "too-many-requests")
        self._left_out = 0

    def note(self, connection: HTTPConnection, status: int, sentence: str) -> None:
        if status not in LOGGED:
            return
        try:
            self._rate.take("")
        except TooMany:
            self._left_out += 1
            return
        if self._left_out:
            log.info("%d more refusals are not logged.", self._left_out)
            self._left_out = 0
        scope, client = connection.scope, connection.client
        parts = scope["path"].split("/")[:7]
        route = "/".join(part if _ROUTE_WORD.fullmatch(part) else "*" for part in parts)
        address = re.sub(r"[^\w.:]", "?", client.host[:45]) if client else "?"
        why = getattr(sentence, "id", "").rpartition("/")[2] or "credentials"
        log.info(
            "Refused %d %s %s from %s: %s", status, scope.get("method", "WS"), route, address, why
        )
