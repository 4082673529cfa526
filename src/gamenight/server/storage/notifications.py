"""Hears what other server processes tell through PostgreSQL's LISTEN/NOTIFY."""

import json
import logging
import threading
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from gamenight.server.storage.connecting import SERVING_LOCK, cause
from gamenight.server.storage.database import CHANNEL

log = logging.getLogger(__name__)


def listen(
    engine: sa.Engine,
    hear: Callable[[dict[str, Any]], object],
    catch_up: Callable[[], object],
    stop: threading.Event,
) -> None:
    """Run on a thread until `stop`. Each time it connects, `catch_up` covers the gap."""
    import psycopg

    _, settings = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(autocommit=True, **settings) as connection:
                connection.execute(f"SELECT pg_advisory_lock_shared({SERVING_LOCK})")
                connection.execute(f"LISTEN {CHANNEL}")
                catch_up()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.5):
                        hear(json.loads(notice.payload))
        except psycopg.Error as error:
            log.warning("Lost the database's live updates (%s); reconnecting.", cause(error))
            stop.wait(1)
