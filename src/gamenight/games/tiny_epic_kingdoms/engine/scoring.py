"""Points (TEK-61 to TEK-64), as they would be if the game ended now."""

from __future__ import annotations

from typing import Final

from gamenight.core.rules.result import Result, ranked
from gamenight.games.tiny_epic_kingdoms.engine.bits import count
from gamenight.games.tiny_epic_kingdoms.engine.board import card_regions
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import (
    KINDS,
    MANA_HELD,
    MEEPLES,
    OCCUPIED,
    PAIRS,
    SETS,
    TOWER,
    UNCHALLENGED,
    WINS,
    Powers,
)
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    CAPITAL,
    CAPITAL_POINTS,
    LOST_KINGDOM,
    MAX_ABILITY_POINTS,
    TOWER_POINTS,
)
from gamenight.games.tiny_epic_kingdoms.engine.tokens import TOKENS

PARTS: Final = (
    "meeples",
    "magic",
    "ability",
    "tower",
    "capitals",
    "tokens",
    "lost_kingdom",
    "neutrals",
)


def parts(s: Position, k: Kingdom) -> tuple[int, int, int, int, int, int, int, int]:
    """The points under each heading of `PARTS`."""
    held = k.present() & ~s.board.ruins
    capitals = held & s.board.capitals
    shared = count(capitals & s.rivals(k.seat)) if capitals != 0 else 0
    tokens = 0
    for kind in k.kept:
        tokens += TOKENS[kind].points
    return (
        survivors(s, k),
        k.magic,
        ability_points(s, k, k.powers),
        TOWER_POINTS[k.tower],
        CAPITAL_POINTS * count(capitals) - shared,
        tokens,
        count(held & card_regions(LOST_KINGDOM)) if s.players == 2 else 0,
        k.captives,
    )


def points(s: Position, k: Kingdom) -> int:
    meeples, magic, ability, tower, capitals, tokens, lost_kingdom, neutrals = parts(s, k)
    return meeples + magic + ability + tower + capitals + tokens + lost_kingdom + neutrals


def survivors(s: Position, k: Kingdom) -> int:
    """TEK-61: meeples in ruins count for nothing."""
    return k.population - k.meeples_in(s.board.ruins)


def ability_points(s: Position, k: Kingdom, powers: Powers) -> int:
    """TEK-24."""
    total = 0
    for term in powers.scores:
        total += min(MAX_ABILITY_POINTS, _tally(s, k, term.subject) // term.n)
    return total


def _tally(s: Position, k: Kingdom, counted: int) -> int:
    """TEK-25."""
    board = s.board
    held = k.present() & ~board.ruins
    if counted < OCCUPIED:
        return count(held & board.place(counted, k.seat))
    if counted == KINDS:
        return len([terrain for terrain in range(CAPITAL + 1) if held & board.places[terrain]])
    if counted == PAIRS:
        return count(held & k.paired)
    if counted == MEEPLES:
        return survivors(s, k)
    if counted == TOWER:
        return k.tower
    if counted == MANA_HELD:
        return k.mana
    if counted == SETS:
        return min(k.ore, k.mana, k.food)
    if counted == WINS:
        return k.wins
    if counted == UNCHALLENGED:
        calm = MAX_ABILITY_POINTS
        for other in s.kingdoms:
            if other.seat != k.seat:
                calm -= other.meeples_in(card_regions(k.seat) & ~board.ruins)
        return max(0, calm)
    return count(held)


def standing(s: Position, k: Kingdom) -> tuple[int, ...]:
    """The score, then the tie-breaks in order."""
    return points(s, k), survivors(s, k), k.tower, k.magic, k.ore + k.mana + k.food


def result(s: Position) -> Result:
    keys = [standing(s, k) for k in s.kingdoms]
    return ranked([key[0] for key in keys], keys)
