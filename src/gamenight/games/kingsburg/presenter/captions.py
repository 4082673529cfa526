"""Captions for the buildings of extended content, where a brief would leave out what matters."""

from typing import Any

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.presenter.prose import Written, against_several, named
from gamenight.sdk import Message

_KNOWN = {"when", "if", "pay", "gain", "lose", "change", "do", "with"}
_TIMELY = ("season-start", "season-end", "dice-kept", "winter-start")
"""Moments that go without saying beside a condition or a price."""


def caption(written: list[Written]) -> Message | None:
    """None unless a few words can say it all. A plain battle figure is left to its badge."""
    abilities = against_several(written)
    badge = sum(each["change"]["battle"] for each in abilities if _is_badge(each))
    others = [each for each in abilities if not _is_badge(each)]
    if len(others) > 1 and (said := _by_year(others)):
        return said
    parts = [_part(each, badge, short=at > 0) for at, each in enumerate(others)]
    if not 0 < len(parts) < 3 or None in parts:
        return None
    said = parts[0] if len(parts) == 1 else say("caption-both", first=parts[0], second=parts[1])
    return say("caption", words=said)


def _is_badge(written: Written) -> bool:
    plain = set(written) == {"change", "if"} and not written["if"]
    return plain and set(written["change"]) == {"battle"}


def _by_year(abilities: list[Written]) -> Message | None:
    """`3/2/1 VP if built in year 1/2/3`."""
    points, years = [], []
    for each in abilities:
        vp, year = each.get("gain", {}).get("vp"), each["if"].get("year", [0])[0]
        if each != {"when": "completed", "if": {"year": [year]}, "gain": {"vp": vp}}:
            return None
        points.append(vp)
        years.append(year)
    return say("caption-by-year", vp=_slashed(points), years=_slashed(years))


def _slashed(numbers: list[int]) -> str:
    return "/".join(map(str, numbers))


def _things(amounts: dict[str, Any]) -> list[Message]:
    return [say(f"caption-{name}", value=value) for name, value in amounts.items()]


def _part(written: Written, badge: int, short: bool) -> Message | None:
    """A second part has to be `short`."""
    conditions, when = dict(written["if"]), written.get("when")
    price, loss = written.get("pay", {}), written.get("lose", {})
    effects = [key for key in ("gain", "change", "do") if key in written]
    if set(written) - _KNOWN or len(effects) != 1 or price.keys() & {"good-or-token", "this-card"}:
        return None
    if loss:
        if price or loss != {"soldiers": conditions.pop("soldiers-from", None)}:
            return None
        price = loss
    said = _effect(written, conditions, badge, short)
    seasons = conditions.pop("season", [])
    if said is None or len(conditions) > 1 or len(seasons) > 1:
        return None
    if when and not (
        (when in _TIMELY or (short and when == "game-end")) and (conditions or price or seasons)
    ):
        if when == "year-start" and "year" in conditions:
            said = say("caption-years", rest=said, years=_slashed(conditions.pop("year")))
        elif when == "hero" and conditions == {"army-from": 1}:
            said, conditions = say("caption-stays", rest=said), {}
        elif f"caption-when-{when}" in say:
            said = say(f"caption-when-{when}", rest=said)
        else:
            return None
    if price:
        said = say("caption-trade", price=_things(price), rest=said, forced=bool(loss))
    for word, value in conditions.items():
        if f"caption-if-{word}" not in say:
            return None
        if word == "soldiers-up-to" and value == 1 and set(written.get("gain", ())) == {"soldiers"}:
            said = say("caption-top-up", rest=said)
        elif isinstance(value, str):
            said = say(f"caption-if-{word}", rest=said, value=named([value])[0], value_id=value)
        else:
            said = say(f"caption-if-{word}", rest=said, value=value)
    return say("caption-season", season=named(seasons)[0], rest=said) if seasons else said


def _effect(written: Written, conditions: Written, badge: int, short: bool) -> Message | None:
    """Takes out of `conditions` what it says."""
    if "gain" in written:
        return say("caption-things", things=_things(written["gain"]))
    if written.get("do") == "rally":
        id = "caption-battle.short" if short else "caption-battle"
        return say(id, bonus=f"{written['with']['amount']:+}")
    if written.get("do") == "peek":
        return say("caption-peek")
    if len(written.get("change", ())) != 1:
        return None
    [(number, value)] = written["change"].items()
    if number != "battle":
        id = f"caption-{number}"
        return say(id) if id in say else None
    if kinds := conditions.pop("enemy", None):
        usual = f"{badge:+}" if badge else None
        if badge + value == 0:
            return say("caption-except", usual=usual, kinds=named(kinds))
        return say("caption-against", usual=usual, bonus=f"{badge + value:+}", kinds=named(kinds))
    return say("caption-battle", bonus=f"{value:+}")
