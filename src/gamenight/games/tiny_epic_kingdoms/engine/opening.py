"""Set-up (TEK-28 to TEK-31)."""

from __future__ import annotations

from gamenight.games.tiny_epic_kingdoms.engine.actions import FACTION, TAKE
from gamenight.games.tiny_epic_kingdoms.engine.board import card_regions
from gamenight.games.tiny_epic_kingdoms.engine.economy import free_choices
from gamenight.games.tiny_epic_kingdoms.engine.factions import FACTION_IDS
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.maps import MAP_IDS
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import powers_of
from gamenight.games.tiny_epic_kingdoms.engine.steps import (
    BEGIN_TURN,
    DEAL_FACTIONS,
    OPEN_PLAY,
    PICK_FACTION,
    PICK_SIDE,
    PICK_START,
    PICK_STOCK,
)
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    LOST_KINGDOM,
    STARTING_RESOURCES,
    SUGGESTED_START,
)
from gamenight.games.tiny_epic_kingdoms.engine.tokens import full_pool


def deal_cards(s: Position) -> None:
    fronts = list(range(0, len(MAP_IDS), 2))
    s.lay([s.rng.take(fronts) for _ in range(s.players)])
    s.push(OPEN_PLAY)
    for seat in range(s.players - 1, -1, -1):
        s.push(PICK_STOCK, seat)
        s.push(PICK_START, seat)
    s.push(DEAL_FACTIONS)
    for seat in range(s.players - 1, -1, -1):
        s.push(PICK_SIDE, seat)


def pick_side(s: Position, seat: int, side: int) -> None:
    maps = s.maps.copy()
    maps[seat] += side
    if s.players == 2 and seat == 1:  # TEK-49
        dealt = [number // 2 for number in maps]
        maps.append(s.rng.pick([n for n in range(len(MAP_IDS)) if n // 2 not in dealt]))
        s.neutrals = card_regions(LOST_KINGDOM)
    s.lay(maps)
    s.tell("side", seat)


def free_factions(s: Position) -> list[int]:
    taken = [k.faction for k in s.kingdoms]
    return [FACTION + faction for faction in range(len(FACTION_IDS)) if faction not in taken]


def deal_factions(s: Position) -> None:
    for seat in range(s.players):
        if s.setup.options["factions"] == "pick":
            s.push(PICK_FACTION, s.players - 1 - seat)
        else:
            join(s, s.kingdoms[seat], s.rng.pick(free_factions(s)) - FACTION)


def join(s: Position, k: Kingdom, faction: int) -> None:
    k.faction = faction
    k.powers = powers_of(faction, 0)
    s.tell("faction", k.seat)


def settle(s: Position, k: Kingdom, region: int) -> None:
    k.place(region, s.board.ruins)
    k.place(region, s.board.ruins)
    k.peak = k.population
    s.tell("start", k.seat, region)


def starting_stocks(s: Position) -> list[int]:
    if s.setup.options["quick_start"]:
        return [TAKE + SUGGESTED_START]
    return free_choices(STARTING_RESOURCES)


def open_play(s: Position) -> None:
    if s.setup.options["exploration"]:
        s.pool = full_pool(s.players)
        s.face_down = s.vacant() | (s.neutrals if s.setup.options["lost_kingdom_tokens"] else 0)
    s.round = 1
    s.active = s.rng.below(s.players)
    s.tell("first", s.active)
    s.push(BEGIN_TURN)
