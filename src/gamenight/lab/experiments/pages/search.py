"""The page of `balance`."""

from gamenight.core.game import Game
from gamenight.lab.experiments import words
from gamenight.lab.experiments.evenness import SIDES
from gamenight.lab.experiments.pages.frame import Result, framed
from gamenight.lab.reports import markup
from gamenight.lab.reports.intervals import Mark, Row, chart
from gamenight.lab.reports.markup import card, group


def page(game: Game, found: Game, result: Result) -> str:
    """`found` is the game with the values that the search found."""
    cards = []
    for table in result.get("tables", [result]):
        rows = [
            Row(words.evened(found, result["even"], rate["name"]), [_mark(rate, s) for s in SIDES])
            for rate in table["rates"]
        ]
        rates = chart(rows, "Win rate", "{:.0%}", [1 / len(table["bots"])])
        cards.append(card(f"With {words.lineup(table['bots'])}", rates))
    note = (
        "On seeds that the search never saw. Bars are 95% intervals, and the dashed line is a fair "
        "share of wins."
    )
    values = card("The values found", markup.changes(found, result["values"]))
    return framed(
        game, result, "a search for balance", values, group("Before and after", note, cards)
    )


def _mark(rate: Result, side: str) -> Mark:
    if not rate[side]["seats"]:
        return Mark(None, f"{side}: never taken")
    wins = words.scaled(rate[side], share=False)
    return Mark(wins, f"{side} {wins.value:.1%}", series=SIDES.index(side))
