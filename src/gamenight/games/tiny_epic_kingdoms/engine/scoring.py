"""Points (TEK-61 to TEK-64), as they would be if the game ended now."""

from typing import Final

from gamenight.games.tiny_epic_kingdoms.engine.board import card_regions
from gamenight.games.tiny_epic_kingdoms.engine.counts import holds, survivors, times
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.magic import glory
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import Powers
from gamenight.games.tiny_epic_kingdoms.engine.tables import LOST_KINGDOM, NOWHERE
from gamenight.sdk import NONE, Result, ranked, size

PARTS: Final = (
    *("meeples", "magic", "ability", "tower"),
    *("capitals", "tokens", "lost_kingdom", "neutrals", "handicap", "head_start"),
)


def parts(s: Position, k: Kingdom) -> tuple[int, int, int, int, int, int, int, int, int, int]:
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
        handicap(s, k),
        c.head_starts[k.seat],  # TEK-88
    )


def handicap(s: Position, k: Kingdom) -> int:
    """TEK-89."""
    return 0 if k.faction < 0 else s.content.factions[k.faction].extra_vp[s.players]


def token_points(s: Position, k: Kingdom) -> int:
    total = 0
    for kind in k.kept:
        total += s.content.tokens[kind].points
    return total


def points(s: Position, k: Kingdom) -> int:
    meeples, magic, ability, tower, capitals, tokens, lost, neutrals, extra, given = parts(s, k)
    return meeples + magic + ability + tower + capitals + tokens + lost + neutrals + extra + given


def ability_points(s: Position, k: Kingdom, powers: Powers) -> int:
    """TEK-24."""
    total, limit = k.glory, s.content.ability_limit
    for ability in powers.scores:
        if holds(s, k, ability, NOWHERE, False):
            vp = glory(ability, times(s, k, ability))
            total += vp if ability.count == NONE else max(-limit, min(limit, vp))
    return total


def standing(s: Position, k: Kingdom) -> tuple[int, ...]:
    """The score, then the tie-breaks in order."""
    return points(s, k), survivors(s, k), k.tower, k.magic, k.ore + k.mana + k.food


def result(s: Position) -> Result:
    keys = [standing(s, k) for k in s.kingdoms]
    return ranked([key[0] for key in keys], keys)
