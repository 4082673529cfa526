"""The save format. A cell is saved as `20 * y + x`."""

from typing import Any, NamedTuple

from gamenight.games.the_realm.engine.content import Content
from gamenight.games.the_realm.engine.grid import ALL_SIDES, CELLS, NOWHERE, PIECE, SIZE, WALL
from gamenight.games.the_realm.engine.land import CANDIDATES, Land, well_spaced
from gamenight.games.the_realm.engine.player import Holding, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import lay, occupy
from gamenight.games.the_realm.engine.terms import CLAIM_IDS, ENDINGS, HOSTILE, ROAD_TILES, TILE_IDS
from gamenight.games.the_realm.presenter.notation import CONTENTS, rows
from gamenight.sdk import Bits, Field, Int, ListOf, Name, Object, Schema, Unreadable

_OF_A_PLAYER = ("officials", "promoted", "tiles", "village", "links", "ends")
"""Derived: `_rebuild` works them out."""


class _Anchors(NamedTuple):
    """A map, saved as its cells A to D (RM-71)."""

    content: Content

    def save(self, value: Land) -> list[int]:
        return list(value.anchors)

    def load(self, data: Any) -> Land:
        anchors, standard = ListOf(Int()).load(data), self.content.land
        if anchors == standard.anchors:
            return standard
        if len(anchors) == len(standard.anchors) and set(anchors) <= set(CANDIDATES):
            land = Land(anchors, standard.places)
            if well_spaced(land.sites, self.content.spacing):
                return land
        raise Unreadable(f"{data!r:.40} is not a map")


class _Rows:
    """The board, saved as a picture in letters."""

    def save(self, value: bytes) -> list[str]:
        return rows(value)

    def load(self, data: Any) -> bytes:
        shape = [len(row) for row in data if isinstance(row, str)] if isinstance(data, list) else []
        if shape != [SIZE] * SIZE or not set("".join(data)) <= set(CONTENTS):
            raise Unreadable(f"{data!r:.40} is not a board")
        return bytes([*map(CONTENTS.__getitem__, "".join(data)), WALL])


def _rebuild(s: Position) -> None:
    """Lay every piece again. The order makes no difference to ends and links."""
    for cell, content in enumerate(s.cells):
        if content & ALL_SIDES:
            lay(s, s.seats[0 if content & PIECE else 1], cell, content & ALL_SIDES)
    for p in s.seats:
        p.promoted = p.hunters + p.engineers + p.fallen - s.content.hunters - s.content.engineers
        for holding in p.holdings:
            occupy(s, p, holding.site)
            kind = s.content.kinds[holding.site]
            p.promoted += 0 if holding.how == HOSTILE else kind.hunters + kind.engineers


def schema(c: Content) -> Schema:
    month = Int(1, c.last_month)
    holding: dict[str, Field] = {"site": Name(c.site_ids), "how": Name(CLAIM_IDS)}
    holding |= {"month": month, "growth": Int(0, 99_999)}
    player: dict[str, Field] = {
        "seat": Int(0, 1),
        **dict.fromkeys(("score", "hunters", "engineers", "villagers"), Int(0)),
        "holdings": ListOf(Object(Holding, holding)),
        "latest": Int(NOWHERE, CELLS - 1),
        **dict.fromkeys(("passes", "boosted", "fallen"), Int(0)),
    }
    fields: dict[str, Field] = {
        "land": _Anchors(c),
        "cells": _Rows(),
        "seats": ListOf(Object(lambda: Player(c), player, _OF_A_PLAYER)),
        "month": month,
        "active": Int(0, 1),
        "tile": Name(TILE_IDS[:ROAD_TILES]),
        "repelled": Bits(c.site_ids[: c.villages]),
        **dict.fromkeys(("new_hunters", "new_engineers"), Int(0)),
        "ending": Name(ENDINGS),
    }
    return Schema(1, fields, _rebuild, derived=("content", "sites_are_pieces", "unclaimed"))
