"""Abilities that the vocabulary could spell, but the rules could not honour."""

from collections.abc import Iterator, Mapping
from typing import Any

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.goods import MOST_CHOSEN
from gamenight.sdk import Switch

_NUMBERS = words.VOCABULARY.numbers
_SWITCHES = [name for name, word in _NUMBERS.items() if isinstance(word.value, Switch)]
_EXTENDED = [name for name, word in _NUMBERS.items() if word.number >= words.FIRST_NUMBER]
_OF_THE_TABLE = [name for name, word in _NUMBERS.items() if word.number >= words.KINGS_REWARD]
_OF_THE_SITE = ("sturdy", "year-round")
_OWN_DEEDS = [
    name
    for name, word in words.VOCABULARY.actions.items()
    if word.number >= words.FIRST_ACTION and word.number != words.LEND_DIE
]

_IN_BATTLE = ("battle", "draws-win")
_DISCOUNTS = ("gold-discount", "wood-discount", "stone-discount", "any-discount")
_IN_A_SEASON = (
    *("white-die", "shift", "extra-soldiers", *_DISCOUNTS, "extra-die", "lost-die", "high-dice"),
    *("roaming-die", "token-stretch", "token-per-group", "wood-for-gold", "stone-for-gold"),
    *("extra-build", "peek-token", "closed"),
)
_BEARS_ON = {
    "enemy": (*_IN_BATTLE, "enemy-strength"),
    **dict.fromkeys(("strength-from", "strength-up-to"), _IN_BATTLE),
    **dict.fromkeys(("column-from", "column-up-to", "late-column"), _DISCOUNTS),
    "season": _IN_A_SEASON,
}
"""The numbers that are read while such a condition can be told."""
_ONLY_FOR = {
    **dict.fromkeys(_OF_THE_SITE, "buildings"),
    **dict.fromkeys(("this-card", "draw-store"), "governors"),
    **dict.fromkeys((*_OF_THE_TABLE, "omen-from"), "destiny"),
}
_MOMENTS_OF = {"completed": "buildings", "destroyed": "buildings", "game-start": "governors"}


def faults(ability: Mapping[str, Any]) -> Iterator[str]:
    conditions, changes, price = (ability.get(key, {}) for key in ("if", "change", "pay"))
    for word, value in (changes | price).items():
        if not value:
            yield say("fault-nothing", word=word)
    if conditions.get("late-column") is False:
        yield say("fault-nothing", word="late-column")
    for condition, numbers in _BEARS_ON.items():
        if condition in conditions and not changes.keys() <= set(numbers):
            usual = [name for name in numbers if name not in _EXTENDED or name in changes]
            yield say("fault-no-bearing", word=condition, numbers=usual)
    if "any" in price and "good-or-token" in price:
        yield say("fault-two-choices")
    if per := ability.get("per"):
        yield from (say("fault-counted-switch", word=word) for word in changes if word in _SWITCHES)
        chosen = max(ability.get(verb, {}).get("any", 0) for verb in ("gain", "lose", "steal"))
        if chosen and chosen * per.get("most", MOST_CHOSEN + 1) > MOST_CHOSEN:
            yield say("fault-many-chosen", most=MOST_CHOSEN)
    yield from _extended_faults(ability)


def _extended_faults(ability: Mapping[str, Any]) -> Iterator[str]:
    conditions, changes = ability.get("if", {}), ability.get("change", {})
    for word in [*changes, ability.get("do")]:
        if word in (*_EXTENDED, *_OWN_DEEDS) and ability.get("who", "owner") != "owner":
            yield say("fault-only-owner", word=word)
        if word in _EXTENDED and "per" in ability:
            yield say("fault-counted-switch", word=word)
        if word in _OF_THE_SITE and conditions:
            yield say("fault-unconditional", word=word)
        if word in _OF_THE_TABLE and not conditions.keys() <= {"year", "season", "enemy"}:
            yield say("fault-whole-table", word=word)
    if ability.get("do") == "set-dice" and len(ability.get("with", {}).get("faces", ())) != 3:
        yield say("fault-three-faces")


def misplaced(ability: Mapping[str, Any], table: str) -> Iterator[tuple[str, str]]:
    """Each of its words that only another sort of thing can have, with that sort."""
    parts = (word for key in ("if", "change", "pay") for word in ability.get(key, ()))
    homes = [(word, _ONLY_FOR.get(word, table)) for word in (ability.get("do", ""), *parts)]
    moment = ability.get("when", "")
    homes.append((moment, _MOMENTS_OF.get(moment, table)))
    return ((word, home) for word, home in homes if home != table)
