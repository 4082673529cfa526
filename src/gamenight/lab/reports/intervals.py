"""Charts of estimates with their intervals, a row for each name.

Rows are laid out by the browser and not by Matplotlib, so that they can hold a card's text, and
keep their size on a phone.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gamenight.core.presenting.presenter import Caption
from gamenight.lab.reports.charts import COLOURS, ticks
from gamenight.lab.reports.markup import Html, html, named, tag
from gamenight.lab.stats import Estimate

LONG = 12
"""A chart of more rows has its axis at the top too."""


class Mark(NamedTuple):
    estimate: Estimate | None
    note: str
    clear: bool = True
    """If not, it is drawn hollow."""
    series: int = 0


class Row(NamedTuple):
    caption: Caption
    marks: Sequence[Mark]


def chart(rows: Sequence[Row], title: str, form: str, lines: Sequence[float] = (0.0,)) -> Html:
    """The axis has that `title`, and numbers in the `form` of `str.format`. `lines` are dashed."""
    estimates = [mark.estimate for row in rows for mark in row.marks if mark.estimate]
    if not estimates:
        return Html()
    values = [*lines, *(n for estimate in estimates for n in estimate if n is not None)]
    low, width = min(values), max(values) - min(values) or 1.0
    steps = ticks(low, low + width)

    def at(value: float) -> str:
        return f"{2 + 96 * (value - low) / width:.1f}%"

    def upright(value: float, style: str) -> Html:
        return tag("line", x1=at(value), x2=at(value), y1=-3, y2=23, class_=style)

    behind = html(*(upright(n, "grid") for n in steps), *(upright(n, "fair") for n in lines))

    def drawn(mark: Mark) -> Html:
        shapes = []
        if mark.estimate:
            value, start, end = mark.estimate
            if start is not None and end is not None:
                shapes.append(tag("line", x1=at(start), x2=at(end), y1=10, y2=10, class_="bar"))
            shapes.append(tag("circle", cx=at(value), cy=10, r=4, class_="dot"))
        colour = COLOURS[mark.series % len(COLOURS)]
        picture = tag("svg", behind, *shapes, color=colour, class_="unclear" * (not mark.clear))
        return html(picture, tag("span", mark.note))

    def line(row: Row) -> Html:
        name = tag("div", named(row.caption), class_="name", style=f"--marks: {len(row.marks)}")
        return tag("div", name, *map(drawn, row.marks))

    numbers = tag("svg", *(tag("text", form.format(n) if n else "0", x=at(n), y=14) for n in steps))
    axis = tag("div", numbers, class_="axis")
    parts = axis if len(rows) > LONG else "", *map(line, rows), axis
    return html(tag("small", title), tag("div", *parts, class_="intervals"))
