"""The page of a run at several tables."""

from collections.abc import Sequence

from gamenight.core.game import Game
from gamenight.core.presenting.presenter import Caption
from gamenight.lab.experiments import words
from gamenight.lab.experiments.pages.frame import DOTS, Result, every_figure, framed
from gamenight.lab.reports import markup
from gamenight.lab.reports.intervals import Mark, Row, chart
from gamenight.lab.reports.markup import Html, card, group, html, tag

MOST_FIGURES = 30


def page(game: Game, result: Result) -> str:
    tables = result["tables"]
    names = [words.lineup(table["bots"]) for table in tables]

    def cards(figures: Sequence[Result]) -> list[Html]:
        drawn = []
        for figure in figures[:MOST_FIGURES]:
            is_price = figure["figure"] == "cost"
            rows = [
                Row(
                    Caption(name),
                    [
                        Mark(
                            words.scaled(each, figure["share"]),
                            words.at_a_table(figure, at),
                            is_price or each["clear"],
                        )
                    ],
                )
                for at, (name, each) in enumerate(zip(names, figure["estimates"], strict=True))
                if each
            ]
            unit = "" if is_price else "Difference" + ", in percentage points" * figure["share"]
            picture = chart(
                rows, unit, "{:g}" if is_price else "{:+g}", [tables[0]["price"] if is_price else 0]
            )
            drawn.append(card(figure["label"], html(tag("small", figure["text"]), picture)))
        return drawn

    disputed, agreed = words.noteworthy(result)
    dots = (
        "Bars are 95% intervals, and the dashed line is its price now."
        if result["experiment"] == "price"
        else DOTS
    )
    own = [
        markup.verdict(t["summary"], f"With {name}") for name, t in zip(names, tables, strict=True)
    ]
    rows = [
        [figure["label"], *(words.at_a_table(figure, at) for at in range(len(tables)))]
        for figure in result["figures"]
    ]
    return framed(
        game,
        {**tables[0], "tables": tables, "summary": result["summary"]},
        f"{result['experiment']} at {len(tables)} tables",
        group("Where the tables disagree", dots, cards(disputed)),
        group("Where they may agree", dots, cards(agreed)),
        group("Each table", "Each is corrected only for its own comparisons.", own),
        every_figure(["Figure", *names], rows),
    )
