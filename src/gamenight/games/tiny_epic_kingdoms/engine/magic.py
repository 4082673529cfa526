"""The abilities that happen one by one, each as a step of its own (TEK-85 to TEK-87)."""

from typing import Final

from gamenight.games.tiny_epic_kingdoms.engine import vocabulary as words
from gamenight.games.tiny_epic_kingdoms.engine.actions import PASS, USE, bundle
from gamenight.games.tiny_epic_kingdoms.engine.counts import holds, times
from gamenight.games.tiny_epic_kingdoms.engine.economy import receive
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import Gain, asks, gain_of
from gamenight.games.tiny_epic_kingdoms.engine.tables import MAGIC
from gamenight.sdk import NO_LIMIT, OWNER, Ability, bit, value_of

MOST_ASKED: Final = 100  # TEK-87
MOST_GLORY: Final = 99


def uses(s: Position, k: Kingdom, ability: Ability) -> list[int]:
    """None if it does not apply, and two if it is a choice."""
    price = gain_of(ability.pay, 1)
    if (
        k.spent & bit(ability.number)
        or (asks(ability) and k.asked >= MOST_ASKED)
        or within(k, price) != bundle(price.ore, price.mana, price.food)
        or not holds(s, k, ability, s.battlefield, k.seat == s.responder)
    ):
        return []
    return [PASS, USE] if ability.is_choice else [USE]


def within(k: Kingdom, wanted: Gain) -> int:
    """As much of it as the kingdom has, as a bundle."""
    return bundle(min(k.ore, wanted.ore), min(k.mana, wanted.mana), min(k.food, wanted.food))


def affected(s: Position, k: Kingdom, ability: Ability) -> list[Kingdom]:
    """From the owner on, clockwise."""
    if ability.who == OWNER:
        return [k]
    everyone = s.kingdoms[k.seat :] + s.kingdoms[: k.seat]
    if ability.who == words.ENEMY:
        return [other for other in everyone[1:] if other.seat in (s.responder, s.defender)]
    return everyone if ability.who == words.EVERYONE else everyone[1:]


def glory(ability: Ability, n: int) -> int:
    return n * (value_of(ability.gain, words.VP) - value_of(ability.lose, words.VP))


def decide(s: Position, k: Kingdom, ability: Ability, action: int) -> None:
    k.asked += asks(ability)
    if action == PASS:
        return
    if ability.limit != NO_LIMIT:
        k.spent |= bit(ability.number)
    n, price = times(s, k, ability), within(k, gain_of(ability.pay, 1))
    k.pay(price)
    if s.listener:
        s.tell("magic", k.seat, level=ability.thing + 1, paid=price)
    loot = Gain()
    for other in affected(s, k, ability):
        _lose(s, other, gain_of(ability.lose, n))
        loot.add(_lose(s, other, gain_of(ability.steal, n)))
        if (gain := gain_of(ability.gain, n)).total() > 0:
            receive(s, other, gain, MAGIC)
        _honour(s, other, glory(ability, n))
    if loot.total() > 0:
        receive(s, k, loot, MAGIC)


def _lose(s: Position, k: Kingdom, wanted: Gain) -> Gain:
    lost = Gain(min(k.ore, wanted.ore), min(k.mana, wanted.mana), min(k.food, wanted.food))
    k.pay(paid := within(k, lost))
    if s.listener and paid > 0:
        s.tell("drained", k.seat, paid=paid)
    return lost


def _honour(s: Position, k: Kingdom, vp: int) -> None:
    change = max(-MOST_GLORY, min(MOST_GLORY, k.glory + vp)) - k.glory
    k.glory += change
    if s.listener and change != 0:
        s.tell("glory", k.seat, vp=change)
