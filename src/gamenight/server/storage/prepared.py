"""Statements that every move runs, sent straight to the driver.

SQLAlchemy still writes the SQL for each database, but only once: running a statement through it
costs several times what SQLite then does.
"""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa


class Prepared:
    """Its values are numbers, text, bytes, booleans or None, which need no converting."""

    def __init__(self, statement: sa.ClauseElement, *columns: str) -> None:
        """`columns` are those that an INSERT or an UPDATE sets."""
        self._statement, self._columns = statement, list(columns)
        self._compiled: dict[str, tuple[str, list[str] | None]] = {}

    def run(self, connection: sa.Connection, values: Mapping[str, Any]) -> int:
        """Gives the number of rows that it touched."""
        dialect = connection.dialect
        if dialect.name not in self._compiled:
            compiled = self._statement.compile(dialect=dialect, column_keys=self._columns)
            self._compiled[dialect.name] = str(compiled), getattr(compiled, "positiontup", None)
        sql, order = self._compiled[dialect.name]
        driver: Any = connection.connection.driver_connection
        return int(driver.execute(sql, [values[n] for n in order] if order else values).rowcount)
