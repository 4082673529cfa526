"""The abilities that the vocabulary could spell, but the rules could not honour."""

from collections.abc import Iterator, Mapping
from typing import Any

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine.goods import MOST_CHOSEN

_IN_BATTLE = ("battle", "draws-win")
_DISCOUNTS = ("gold-discount", "wood-discount", "stone-discount")
_SWITCHES = ("draws-win", "white-die", "shift")
_BEARS_ON = {
    **dict.fromkeys(("enemy", "strength-from", "strength-up-to"), _IN_BATTLE),
    **dict.fromkeys(("column-from", "column-up-to", "late-column"), _DISCOUNTS),
    "season": ("white-die", "shift", "extra-soldiers", *_DISCOUNTS),
}
"""The numbers that are read while such a condition can be told."""


def faults(ability: Mapping[str, Any]) -> Iterator[str]:
    conditions, changes, price = (ability.get(key, {}) for key in ("if", "change", "pay"))
    for word, value in (changes | price).items():
        if not value:
            yield say("fault-nothing", word=word)
    if conditions.get("late-column") is False:
        yield say("fault-nothing", word="late-column")
    for condition, numbers in _BEARS_ON.items():
        if condition in conditions and not changes.keys() <= set(numbers):
            yield say("fault-no-bearing", word=condition, numbers=numbers)
    if "any" in price and "good-or-token" in price:
        yield say("fault-two-choices")
    if per := ability.get("per"):
        yield from (say("fault-counted-switch", word=word) for word in changes if word in _SWITCHES)
        chosen = max(ability.get(verb, {}).get("any", 0) for verb in ("gain", "lose", "steal"))
        if chosen and chosen * per.get("most", MOST_CHOSEN + 1) > MOST_CHOSEN:
            yield say("fault-many-chosen", most=MOST_CHOSEN)
