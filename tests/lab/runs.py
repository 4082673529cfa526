"""Small runs, and their files."""

import polars as pl
import pytest

from gamenight.lab import simulate
from gamenight.lab.runs.reading import Results

TOKYO = "king-of-tokyo"
BOTS = ["normal", "easy", "random"]
READERS = {"parquet": pl.read_parquet, "csv": pl.read_csv, "jsonl": pl.read_ndjson}
every_format = pytest.mark.parametrize("ending", READERS)


def rows_of(game=TOKYO, bots=BOTS, n=30, **settings):
    rows = []
    simulate(game, bots, n, on_rows=rows.extend, **{"seed": 1, "jobs": 1} | settings)
    return rows


def stored(path):
    games = sorted(Results(path).games(), key=lambda rows: rows[0]["number"])
    return [row for rows in games for row in rows]
