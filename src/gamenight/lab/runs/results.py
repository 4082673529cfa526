"""The layout of result files: Parquet, CSV or JSON Lines."""

from pathlib import Path
from typing import Any

from gamenight.core.errors import unknown
from gamenight.lab.extras import needs

COLUMNS: dict[str, type] = {
    "version": int,
    "game": str,
    "options": str,
    "bots": str,
    "seed": int,
    "number": int,
    "seat": int,
    "bot": str,
    "score": int,
    "rank": int,
    "win": float,
    "length": int,
    "breakdown": list,
    "facts": list,
}
"""In CSV, the lists are JSON text."""
ROW_GROUP = 5000


def format_of(path: Path) -> str:
    if path.suffix.lower() not in (".parquet", ".csv", ".jsonl"):
        raise unknown("file ending", path.suffix, [".parquet", ".csv", ".jsonl"])
    return path.suffix.lower()


def parquet() -> Any:
    with needs("parquet"):
        import pyarrow.parquet
    return pyarrow.parquet
