"""The page of `balance`."""

from gamenight.core.game import Game
from gamenight.lab.experiments import words
from gamenight.lab.experiments.pages.frame import Result, framed
from gamenight.lab.reports import markup
from gamenight.lab.reports.intervals import Mark, Row, chart
from gamenight.lab.reports.markup import card, group
from gamenight.lab.stats import Estimate


def page(game: Game, found: Game, result: Result) -> str:
    """`found` is the game with the values that the search found."""
    cards = [card("The values found", markup.changes(found, result["values"]))]
    for table in result.get("tables", [result]):
        rows = [
            Row(
                words.evened(found, result["even"], rate["name"]),
                [
                    Mark(
                        Estimate(*map(rate[side].get, Estimate._fields))
                        if rate[side]["seats"]
                        else None,
                        f"{side} {rate[side]['value']:.1%}"
                        if rate[side]["seats"]
                        else f"{side}: never taken",
                        series=series,
                    )
                    for series, side in enumerate(("before", "after"))
                ],
            )
            for rate in table["rates"]
        ]
        rates = chart(rows, "Win rate", "{:.0%}", [1 / len(table["bots"])])
        cards.append(card(f"With {words.lineup(table['bots'])}", rates))
    note = (
        "On seeds that the search never saw. Bars are 95% intervals, and the dashed line is a fair "
        "share of wins."
    )
    return framed(
        game, result, "a search for balance", cards[0], group("Before and after", note, cards[1:])
    )
