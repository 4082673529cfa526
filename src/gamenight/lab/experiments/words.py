"""An experiment's figures, for people."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from gamenight.core.game import Game
from gamenight.core.presenting.presenter import Caption, in_words
from gamenight.lab.reports.names import caption
from gamenight.lab.stats import Estimate

HOLDER_WINS, HOLDER_SCORE = HOLDERS = "holder_wins", "holder_score"
"""The measures of the seat that has a thing whose ability is switched off."""
PLAIN = {
    "length": "Moves in a game",
    "rounds": "Rounds in a game",
    "score": "Mean score",
    "winning_score": "The winner's score",
    "margin": "The winner's lead",
    HOLDER_WINS: "Wins of the seat that has it",
    HOLDER_SCORE: "Score of the seat that has it",
}
FEW_FIGURES = 5
"""A run at several tables with no more than so many tells of them all."""
_SITTERS = {"turn_order": "no. {} in turn order", "seat": "seat {}", "bot": "the bot {}"}


def is_share(measure: str) -> bool:
    return measure.startswith(("taken:", "wins:", HOLDER_WINS))


def subject(game: Game, measure: str) -> Caption:
    """The part of a score or the thing that a measure is of; or else the measure itself."""
    what, _, rest = measure.partition(":")
    if what == "points":
        return Caption(f"Points from {in_words(rest)}")
    kind, _, value = rest.partition(":")
    return caption(game, kind, value) if rest else Caption(PLAIN[measure])


def label(game: Game, measure: str) -> str:
    """`Seats with Farms`, for `taken:building:farms`."""
    name, text = subject(game, measure)
    if ":" not in measure or not is_share(measure):
        return name
    what, kind, value = measure.split(":", 2)
    if kind in _SITTERS:
        return f"Wins of {_SITTERS[kind].format(value)}"
    says_its_kind = text and kind.isalpha()
    name += "" if says_its_kind else f" ({in_words(kind).lower()})"
    return f"{'Seats' if what == 'taken' else 'Wins'} with {name}"


def evened(game: Game, kind: str, name: str) -> Caption:
    """`balance` knows a seat or a place in the turn order by its words, and all else by its id."""
    return (
        Caption(name.capitalize()) if kind in ("seats", "turn_order") else caption(game, kind, name)
    )


def lineup(bots: Sequence[str]) -> str:
    """`3 easy bots`, or `easy, normal`."""
    if len(set(bots)) > 1:
        return ", ".join(bots)
    return f"{len(bots)} {bots[0]} bot{'s' * (len(bots) > 1)}"


def figure(value: float, share: bool) -> str:
    return f"{value:.1%}" if share else f"{value:.2f}"


def scaled(estimate: Mapping[str, Any], share: bool) -> Estimate:
    """Shares differ by percentage points."""
    numbers = (estimate[key] for key in Estimate._fields)
    return Estimate._make(n if n is None or not share else 100 * n for n in numbers)


def interval(estimate: Mapping[str, Any], share: bool) -> str:
    return scaled(estimate, share).written("+.1f" if share else "+.2f")


def sides(effect: Mapping[str, Any]) -> list[str]:
    """The base's figure, the variant's, and their difference."""
    share = is_share(effect["measure"])
    old, new = (figure(effect[side], share) for side in ("base", "variant"))
    return [old, new, interval(effect["difference"], share)]


def difference_name(result: Mapping[str, Any]) -> str:
    return "Change on losing it" if "without" in result else "Difference"


def side_names(result: Mapping[str, Any]) -> list[str]:
    return ["With it", "Without it"] if "without" in result else ["Shipped", "Variant"]


def change(game: Game, effect: Mapping[str, Any]) -> str:
    old, new, by = sides(effect)
    verb = "rose" if effect["variant"] > effect["base"] else "fell"
    return f"{label(game, effect['measure'])} {verb} from {old} to {new}: {by}."


def shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def at_a_table(row: Mapping[str, Any], table: int) -> str:
    """One table's estimate of a figure of several tables. All but a price are differences."""
    if not (estimate := row["estimates"][table]):
        return ""
    is_price = row["figure"] == "cost"
    return str(scaled(estimate, False)) if is_price else interval(estimate, row["share"])


def noteworthy(result: Mapping[str, Any]) -> tuple[list[Any], list[Any]]:
    """The figures on which several tables disagree, most clearly first; and others that matter.

    Length counts in moves only if its rounds have nothing to say.
    """
    rows = {row["figure"]: row for row in result["figures"]}
    disputed = [*dict.fromkeys(each["figure"] for each in result["disagreements"])]
    asked = [*rows] if len(rows) <= FEW_FIGURES else [key for key in HOLDERS if key in rows]
    clear = [k for k, row in rows.items() if any(e and e["clear"] for e in row["estimates"])]
    agreed = [key for key in dict.fromkeys([*asked, *clear]) if key not in disputed]

    def once(keys: list[str], said: list[str]) -> list[Any]:
        twice = {key.replace("rounds", "length", 1) for key in said if key.startswith("rounds")}
        return [rows[key] for key in keys if key not in twice]

    return once(disputed, disputed), once(agreed, disputed + agreed)
