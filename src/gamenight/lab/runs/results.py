"""The layout of result files: Parquet, CSV or JSON Lines."""

import json
import re
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter
from typing_extensions import TypedDict

from gamenight.core.errors import unknown
from gamenight.lab.runs.games import Row

_FromJson = BeforeValidator(lambda c: json.loads(c or "null") if isinstance(c, str) else c)
_AnyDecimalMark = BeforeValidator(lambda c: c.replace(",", ".") if isinstance(c, str) else c)
_OrNothing = BeforeValidator(lambda c: c if re.fullmatch(r"\d{1,9}", str(c)) else None)
"""An older file may have a column of the user's own by that name."""
REFERRING = 3
"""The version of a row that has a reference in place of its variant."""
REFERENCE = "ref:"
LONG_VARIANT = 200
"""A shorter one is less than the rest of its row, and stays in each."""


class _Part(TypedDict):
    part: str
    points: int


class _Fact(TypedDict):
    kind: str
    value: str
    dealt: bool


class _Offer(TypedDict):
    kind: str
    values: list[str]


class _Row(TypedDict):
    """In CSV, the lists are JSON text. A file of version 1 may lack the last two.

    One from before release 0.3.0 lacks `rounds`, which older readers pass over.
    """

    version: int
    game: str
    options: str
    bots: str
    seed: int
    number: Annotated[int, Field(ge=0)]
    seat: Annotated[int, Field(ge=0)]
    bot: str
    score: int
    rank: int
    win: Annotated[float, Field(ge=0, le=1), _AnyDecimalMark]
    length: int
    rounds: Annotated[int | None, _OrNothing, Field(default=None)]
    breakdown: Annotated[list[_Part], _FromJson]
    facts: Annotated[list[_Fact], _FromJson]
    variant: Annotated[str, Field(default="")]
    offered: Annotated[list[_Offer] | None, _FromJson, Field(default=None)]


COLUMNS = list(_Row.__annotations__)
ROW: TypeAdapter[Row] = TypeAdapter[Any](_Row)


def format_of(path: Path) -> str:
    if path.suffix.lower() not in (".parquet", ".csv", ".jsonl"):
        raise unknown("file ending", path.suffix, [".parquet", ".csv", ".jsonl"])
    return path.suffix.lower()


@lru_cache(maxsize=64)
def reference_to(variant: str) -> str:
    """What stands for a long variant in a text file, in all its rows but one."""
    return REFERENCE + blake2b(variant.encode(), digest_size=8).hexdigest()


def journal_of(path: Path) -> Path:
    """Where the rows of a Parquet file wait until they are merged into it."""
    return path.with_name(f"{path.name}.journal")
