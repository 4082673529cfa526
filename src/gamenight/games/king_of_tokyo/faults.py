"""What may not go together in one ability."""

from collections.abc import Iterator, Mapping
from typing import Any

from gamenight.games.king_of_tokyo import say

Written = Mapping[str, Any]

_ONLY_CHOICES = ("rolling", "out-of-rolls", "rolled", "buying", "deadly-hit", "any-time")
_ON_A_DIE = ("reroll-die", "turn-die", "turn-dice")
_FOR_RIVALS = ("spare", "roll-to-hit", "target", "numb", "tribute")
_FOR_ANYONE = ("shield", "leave-tokyo", "extra-turn", "force-yield", "forfeit", *_FOR_RIVALS)
_OF_THE_CARD = {"counters", "this-card"}
_ABOUT_DICE = {"shows", "lacks", "triple", "alike", "claws-at-least"}
_FIXED = ("life-limit", "counters", "kept", "undying")


def fault(ability: Written) -> str | None:
    """Why the rules could not do what its text says, if they could not."""
    checks = (_of_choices, _of_targets, _of_moments, _of_numbers)
    return next((found for check in checks for found in check(ability)), None)


def _amounts(ability: Written) -> set[str]:
    return {name for verb in ("gain", "lose", "steal") for name in ability.get(verb, ())}


def _of_choices(ability: Written) -> Iterator[str]:
    action, details = ability.get("do"), ability.get("with", {})
    if not ability.get("pay") and not ability.get("may") and action != "play":
        if ability.get("when") in _ONLY_CHOICES:
            yield say("fault-needs-choice", word=ability["when"])
        if action in (*_ON_A_DIE, "absorb"):
            yield say("fault-needs-choice", word=action)
    if "to" in details and details["to"] == details.get("face"):
        yield say("fault-apart", word="face", other="to")
    if "or-to" in details and details.get("to") in (None, details["or-to"]):
        yield say("fault-apart", word="or-to", other="to")
    if action in ("roll-to-hit", "absorb") and _amounts(ability):
        yield say("fault-apart", word=action, other=min(_amounts(ability)))
    if action in _ON_A_DIE and "rolls" in _amounts(ability):
        yield say("fault-apart", word=action, other="rolls")


def _of_targets(ability: Written) -> Iterator[str]:
    who, amounts = ability.get("who", "owner"), _amounts(ability)
    roller = "that-rival" if ability.get("when", "").startswith("rival-") else "owner"
    for word in sorted(amounts & {"rolls", "claws"}):
        if who != roller:
            yield say("fault-needs-who", word=word, who=roller)
    if who != "owner" and "do" in ability and ability["do"] not in _FOR_ANYONE:
        yield say("fault-apart", word=ability["do"], other="who")
    if who in ("owner", "everyone") and ability.get("do") in _FOR_RIVALS:
        yield say("fault-needs-rival", word=ability["do"])
    if who != "owner" and amounts and amounts <= _OF_THE_CARD and "do" not in ability:
        yield say("fault-apart", word=min(amounts), other="who")
    if who == "everyone" and ability.get("steal"):
        yield say("fault-apart", word="steal", other=who)
    if ability.get("per", {}).get("count") == "their-energy":
        if who == "owner":
            yield say("fault-needs-rival", word="their-energy")
        if "counters" in amounts:
            yield say("fault-apart", word="their-energy", other="counters")
    if "per" in ability and "this-card" in amounts:
        yield say("fault-apart", word="this-card", other="per")


def _of_moments(ability: Written) -> Iterator[str]:
    when, who, amounts = ability.get("when"), ability.get("who", "owner"), _amounts(ability)
    if when == "hit" and "life" in ability.get("lose", ()):
        yield say("fault-hit-in-a-hit")
    heals = amounts == {"life"} and who == "owner" and "life" not in ability.get("pay", ())
    if when == "deadly-hit" and not heals:
        yield say("fault-rescue")
    if when == "fall" and amounts:
        if who in ("owner", "everyone"):
            yield say("fault-needs-rival", word=when)
        if amounts & _OF_THE_CARD:
            yield say("fault-apart", word=when, other=min(amounts & _OF_THE_CARD))


def _of_numbers(ability: Written) -> Iterator[str]:
    changes = ability.get("change", {})
    for name, value in (*changes.items(), *ability.get("lose", {}).items()):
        if not value:
            yield say("fault-nought", word=name)
    extras = [key for key in ("if", "per", "who") if ability.get(key, "owner") != "owner"]
    for name, value in changes.items():
        if name in _FIXED and extras:
            yield say("fault-apart", word=name, other=extras[0])
        if value is True and "per" in ability:
            yield say("fault-apart", word=name, other="per")
    counts_dice = ability.get("per", {}).get("count") == "dice"
    reads_dice = counts_dice or _ABOUT_DICE & ability.get("if", {}).keys()
    if changes and reads_dice and (changes.keys() != {"claws"} or "who" in extras):
        yield say("fault-lasting-dice")
