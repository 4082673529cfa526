"""The save format. A cell is saved as `20 * y + x`."""

from typing import Any

from gamenight.core.formats.fields import Bits, Int, ListOf, Name, Object, Schema
from gamenight.games.the_realm.engine.grid import ALL_SIDES, CELLS, NOWHERE, PIECE, SIZE, WALL
from gamenight.games.the_realm.engine.land import CANDIDATES, STANDARD, Land, well_spaced
from gamenight.games.the_realm.engine.player import Holding, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import lay, occupy
from gamenight.games.the_realm.engine.tables import (
    CLAIM_IDS,
    ENDINGS,
    LAST_MONTH,
    ROAD_TILES,
    SITE_IDS,
    TILE_IDS,
    VILLAGES,
)
from gamenight.games.the_realm.notation import CONTENTS, rows


class _Anchors:
    """A map, saved as its cells A to D (RM-71)."""

    def save(self, value: Land) -> list[int]:
        return list(value.anchors)

    def load(self, data: Any) -> Land:
        anchors = ListOf(Int()).load(data)
        if anchors == STANDARD.anchors:
            return STANDARD
        if len(anchors) != 4 or not set(anchors) <= set(CANDIDATES) or not well_spaced(anchors):
            raise ValueError(f"{data!r:.40} is not a map")
        return Land(anchors)


class _Rows:
    """The board, saved as a picture in letters."""

    def save(self, value: bytes) -> list[str]:
        return rows(value)

    def load(self, data: Any) -> bytes:
        shape = [len(row) for row in data if isinstance(row, str)] if isinstance(data, list) else []
        if shape != [SIZE] * SIZE or not set("".join(data)) <= set(CONTENTS):
            raise ValueError(f"{data!r:.40} is not a board")
        return bytes([*map(CONTENTS.__getitem__, "".join(data)), WALL])


_HOLDING = Object(
    Holding,
    {
        "site": Name(SITE_IDS),
        "how": Name(CLAIM_IDS),
        "month": Int(1, LAST_MONTH),
        "growth": Int(0, 255),
    },
)
_PLAYER = Object(
    Player,
    {
        "seat": Int(0, 1),
        "score": Int(0),
        "hunters": Int(0),
        "engineers": Int(0),
        "villagers": Int(0),
        "holdings": ListOf(_HOLDING),
        "latest": Int(NOWHERE, CELLS - 1),
        "passes": Int(0),
        "boosted": Int(0),
        "fallen": Int(0),
    },
)


def _rebuild(s: Position) -> None:
    """Lay every piece again. The order makes no difference to ends and links."""
    for cell, content in enumerate(s.cells):
        if content & ALL_SIDES:
            lay(s, s.seats[0 if content & PIECE else 1], cell, content & ALL_SIDES)
    for p in s.seats:
        for holding in p.holdings:
            occupy(s, p, holding.site)


SCHEMA = Schema(
    1,
    {
        "land": _Anchors(),
        "cells": _Rows(),
        "seats": ListOf(_PLAYER),
        "month": Int(1, LAST_MONTH),
        "active": Int(0, 1),
        "tile": Name(TILE_IDS[:ROAD_TILES]),
        "repelled": Bits(SITE_IDS[:VILLAGES]),
        "new_hunters": Int(0),
        "new_engineers": Int(0),
        "ending": Name(ENDINGS),
    },
    _rebuild,
)
