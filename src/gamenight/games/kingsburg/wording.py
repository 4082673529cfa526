"""Names and amounts in words, for people."""

from __future__ import annotations

from typing import TypedDict, cast

from gamenight.core.presenting.words import listed, plural
from gamenight.games.kingsburg.engine.advisors import ADVISORS
from gamenight.games.kingsburg.engine.buildings import BUILDINGS, gold_cost
from gamenight.games.kingsburg.engine.enemies import ENEMIES, KINDS
from gamenight.games.kingsburg.engine.goods import GOODS, amounts


class Things(TypedDict, total=False):
    """What is gained, paid or held. Amounts of 0 are left out."""

    gold: int
    wood: int
    stone: int
    any: int
    """Goods of the player's choice."""
    tokens: int
    soldiers: int
    buildings: int
    vp: int
    peek: int


def things(bundle: int = 0, **more: int) -> Things:
    counts = dict(zip(GOODS, amounts(bundle), strict=True)) | more
    return cast(Things, {key: n for key, n in counts.items() if n})


def cost(built: int, site: int) -> Things:
    building = BUILDINGS[site]
    return things(gold=gold_cost(built, site), wood=building.wood, stone=building.stone)


def spelled(what: Things) -> str:
    """`2 gold, 1 soldier and 3 VP`."""
    return listed(_spelled(key, n) for key, n in what.items() if isinstance(n, int))


def _spelled(key: str, n: int) -> str:
    if key == "any":
        return f"any {plural(n, 'good')}"
    if key == "peek":
        return "a look at the enemy"
    if key == "tokens":
        return "a +2 token" if n == 1 else f"{n} tokens"
    if key in ("soldiers", "buildings"):
        return plural(n, key[:-1])
    return f"{n} {'VP' if key == 'vp' else key}"


def title(name: str) -> str:
    """An id as a name: `merchants-guild` is the Merchants' Guild."""
    return name.replace("-", " ").title().replace("s Guild", "s' Guild")


def advisor_name(number: int) -> str:
    return title(ADVISORS[number].id)


def building_name(site: int) -> str:
    return title(BUILDINGS[site].id)


def enemy_name(card: int) -> str:
    return f"{title(KINDS[ENEMIES[card].kind])} of strength {ENEMIES[card].strength}"


def dice_text(names: list[str], between: str = ", ") -> str:
    return between.join(name.replace("w", "white ") for name in names)
