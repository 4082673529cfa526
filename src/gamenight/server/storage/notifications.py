"""Hears what other server processes tell through PostgreSQL's LISTEN/NOTIFY."""

import json
import logging
import threading
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from gamenight.server.storage.database import cause
from gamenight.server.storage.store import CHANNEL

log = logging.getLogger(__name__)


def listen(
    engine: sa.Engine,
    hear: Callable[[dict[str, Any]], object],
    catch_up: Callable[[], object],
    stop: threading.Event,
) -> None:
    """Run on a thread until `stop`. Each time it connects, `catch_up` covers the gap."""
    import psycopg

    address = engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while not stop.is_set():
        try:
            with psycopg.connect(address, autocommit=True, connect_timeout=10) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                catch_up()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.5):
                        hear(json.loads(notice.payload))
        except psycopg.Error as error:
            log.warning("Lost the database's live updates (%s); reconnecting.", cause(error))
            stop.wait(1)
