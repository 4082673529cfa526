"""Whether the values that `balance` found are more even, at one table or at several."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Any

from gamenight.core.game import Game
from gamenight.lab import stats
from gamenight.lab.experiments import words
from gamenight.lab.experiments.searching import Rates, unevenness
from gamenight.lab.runs.repeats import Repeats

SIDES = ("before", "after")


def at_a_table(tallies: Sequence[Rates], repeats: Sequence[Repeats]) -> dict[str, Any]:
    """Each has the games with the starting values, and then those with the values found."""
    sides = list(zip(SIDES, tallies, repeats, strict=True))
    rates = [
        {"name": name}
        | {
            side: seen.checked(stats.rate(*tally.of(name)))._asdict() | {"seats": tally.of(name)[1]}
            for side, tally, seen in sides
        }
        for name in sorted({name for tally in tallies for name in tally.sums})
    ]
    spreads = [seen.checked(unevenness(tally)) for _, tally, seen in sides]
    return {"rates": rates} | _judged(*spreads) | {"note": repeats[0].note or repeats[1].note}


def overall(tables: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """The root mean square of the tables' spreads. That of their ends is a cautious interval."""

    def pooled(side: str, end: str) -> Any:
        values = [table["spread"][side][end] for table in tables]
        return None if None in values else sqrt(fmean(value * value for value in values))

    spreads = [stats.Estimate(*(pooled(s, end) for end in stats.Estimate._fields)) for s in SIDES]
    return _judged(*spreads) | {"note": next((t["note"] for t in tables if t["note"]), None)}


def _judged(old: stats.Estimate, new: stats.Estimate) -> dict[str, Any]:
    spread = {"before": old._asdict(), "after": new._asdict()}
    return {"spread": spread, "improved": _is_below(spread["after"], spread["before"])}


def _is_below(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return one["high"] is not None and other["low"] is not None and one["high"] < other["low"]


def summary(game: Game, result: dict[str, Any], unchanged: bool) -> list[str]:
    if result["note"]:
        return [result["note"]]
    if unchanged:
        lines = ["Nothing beat the values that it began with."]
    elif result["improved"]:
        lines = ["On fresh seeds, the values found are more even than luck explains."]
    else:
        lines = [
            "Fresh seeds do not show these values to be more even; try more games or wider ranges."
        ]
    for table in result.get("tables", [result]):
        before, after = (_span(game, result["even"], table["rates"], side) for side in SIDES)
        span = (
            f"run from {before}" if unchanged else f"ran from {before}; they now run from {after}"
        )
        lines.append(f"With {words.lineup(table['bots'])}, win rates {span}.")
        if _is_below(table["spread"]["before"], table["spread"]["after"]):
            lines[-1] += " That table is less even than it was."
    return lines


def _span(game: Game, kind: str, rates: Sequence[dict[str, Any]], side: str) -> str:
    taken = sorted((row[side]["value"], row["name"]) for row in rates if row[side]["seats"])
    ends = [
        f"{value:.1%} ({words.evened(game, kind, name).name})"
        for value, name in taken[:1] + taken[-1:]
    ]
    never = len(rates) - len(taken)
    return " to ".join(ends) + f", with {never} never taken" * bool(never)
