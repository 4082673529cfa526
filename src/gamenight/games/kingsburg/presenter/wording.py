"""Names and amounts in words, for people."""

from typing import TypedDict, cast

from gamenight.core.presenting.words import listed, plural
from gamenight.games.kingsburg.engine.content import Building, Content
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


def cost(c: Content, built: int, building: Building) -> Things:
    return things(gold=c.gold_cost(built, building), wood=building.wood, stone=building.stone)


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


def dice_text(names: list[str], between: str = ", ") -> str:
    return between.join(name.replace("w", "white ") for name in names)
