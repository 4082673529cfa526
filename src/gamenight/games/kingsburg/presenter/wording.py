"""Names and amounts in words, for people."""

from collections.abc import Iterable
from functools import reduce
from typing import TypedDict, cast

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT
from gamenight.games.kingsburg.engine.cards import Thing
from gamenight.games.kingsburg.engine.content import Content, Enemy
from gamenight.games.kingsburg.engine.goods import GOODS, amounts
from gamenight.sdk import Message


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


def cost(amounts: tuple[int, int, int]) -> Things:
    return things(0, **dict(zip(GOODS, amounts, strict=True)))


def advisor_name(c: Content, number: int) -> Message:
    """`number` is its door. A governor's own advisor goes by the governor's name."""
    if number > ADVISOR_COUNT:
        master = next(each for each in c.governors if each.doors >> number & 1)
        return say("own-advisor", governor=thing_name(master), number=c.advisors[number].number)
    return say.name(f"advisor-{c.advisors[number].id}", c.advisors[number].name)


def thing_name(thing: Thing) -> Message:
    if thing.kind == "building":
        return say.name(f"building-{thing.id}", thing.name)
    id = f"governor-{thing.id}" if thing.kind == "governor" else f"destiny-{thing.id}"
    return say.name(id, thing.name)


def enemy_name(enemy: Enemy) -> Message:
    return say.name(f"enemy-{enemy.kind}", enemy.name)


def listed(items: Iterable[str]) -> Message:
    """`a, b and c`, or `nothing`."""
    parts = list(items)
    if len(parts) == 1 and isinstance(parts[0], Message):
        return parts[0]
    return say("all-of", items=parts) if parts else say("nothing")


def either(choices: Iterable[Message]) -> Message:
    """`a and b, or c`."""
    return reduce(lambda first, second: say("either", first=first, second=second), choices)


def spelled(what: Things) -> Message:
    """`2 gold, 1 soldier and 3 VP`."""
    return listed(say(f"amount-{key}", value=n) for key, n in what.items() if isinstance(n, int))


def some_goods(count: int) -> Message:
    return say("amount-goods", value=count)


def die_text(name: str) -> str:
    return say("white-die", face=int(name[1:])) if name.startswith("w") else name


def dice_text(names: list[str]) -> Message:
    return say("dice-rolled", dice=map(die_text, names))


def group_text(names: list[str]) -> Message:
    """`3 + white 4`."""
    return say("dice-added", terms=[term for name in names for term in ("+", die_text(name))][1:])
