"""Points (TEK-61 to TEK-64), as they would be if the game ended now."""

from typing import Final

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
from gamenight.games.tiny_epic_kingdoms.engine.tables import CAPITAL, LOST_KINGDOM
from gamenight.sdk import Result, ranked, size

PARTS: Final = (
    *("meeples", "magic", "ability", "tower"),
    *("capitals", "tokens", "lost_kingdom", "neutrals"),
)


def parts(s: Position, k: Kingdom) -> tuple[int, int, int, int, int, int, int, int]:
    """The points under each heading of `PARTS`."""
    c = s.content
    held = k.present() & ~s.board.ruins
    capitals = held & s.board.capitals
    crowns = provinces = 0
    if capitals != 0:
        shared = capitals & s.rivals(k.seat)
        crowns = c.capital_points * size(capitals ^ shared) + c.shared_capital_points * size(shared)
    if s.players == 2:
        provinces = c.lost_kingdom_points * size(held & card_regions(LOST_KINGDOM))
    return (
        c.meeple_points * survivors(s, k),
        c.magic_points[k.magic],
        ability_points(s, k, k.powers),
        c.tower_points[k.tower],
        crowns,
        token_points(s, k),
        provinces,
        c.neutral_points * k.captives,
    )


def token_points(s: Position, k: Kingdom) -> int:
    total = 0
    for kind in k.kept:
        total += s.content.tokens[kind].points
    return total


def points(s: Position, k: Kingdom) -> int:
    meeples, magic, ability, tower, capitals, tokens, lost_kingdom, neutrals = parts(s, k)
    return meeples + magic + ability + tower + capitals + tokens + lost_kingdom + neutrals


def survivors(s: Position, k: Kingdom) -> int:
    """TEK-61: meeples in ruins count for nothing."""
    stranded = k.present() & s.board.ruins
    return k.population - k.meeples_in(stranded) if stranded else k.population


def ability_points(s: Position, k: Kingdom, powers: Powers) -> int:
    """TEK-24."""
    total = 0
    for term in powers.scores:
        total += min(s.content.ability_limit, _tally(s, k, term.subject) // term.n)
    return total


def _tally(s: Position, k: Kingdom, counted: int) -> int:
    """TEK-25."""
    board = s.board
    held = k.present() & ~board.ruins
    if counted < OCCUPIED:
        return size(held & board.place(counted, k.seat))
    if counted == KINDS:
        return len([terrain for terrain in range(CAPITAL + 1) if held & board.places[terrain]])
    if counted == PAIRS:
        return size(held & k.paired)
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
        calm = s.content.ability_limit
        for other in s.kingdoms:
            if other.seat != k.seat:
                calm -= other.meeples_in(card_regions(k.seat) & ~board.ruins)
        return max(0, calm)
    return size(held)


def standing(s: Position, k: Kingdom) -> tuple[int, ...]:
    """The score, then the tie-breaks in order."""
    return points(s, k), survivors(s, k), k.tower, k.magic, k.ore + k.mana + k.food


def result(s: Position) -> Result:
    keys = [standing(s, k) for k in s.kingdoms]
    return ranked([key[0] for key in keys], keys)
