"""The charts of differences."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import linear_regression
from typing import Any, NamedTuple

from gamenight.lab import stats
from gamenight.lab.experiments import words
from gamenight.lab.extras import needs
from gamenight.lab.reports.charts import COLOURS, by_name, new_axes, styled, svg

with needs("experiments"):
    from scipy.optimize import isotonic_regression

BLUE = COLOURS[0]


class Mark(NamedTuple):
    name: str
    estimate: stats.Estimate
    clear: bool
    note: str = ""
    price: int | None = None


def _dot(axes: Any, x: float, y: float, clear: bool) -> None:
    axes.plot(x, y, "o", ms=5.5, color=BLUE, mfc=BLUE if clear else "white", zorder=3)


@styled
def forest(marks: Sequence[Mark], title: str, share: bool) -> str:
    axes, rows = by_name([mark.name for mark in marks], 1, title)
    axes.axvline(0, color="#555", linestyle="--", linewidth=1)
    for mark in marks:
        (value, low, high), y, scale = mark.estimate, rows[mark.name, 0], 100 if share else 1
        if low is not None and high is not None:
            axes.hlines(y, scale * low, scale * high, BLUE, alpha=1 if mark.clear else 0.5)
        _dot(axes, scale * value, y, mark.clear)
        axes.text(
            1.02, y, mark.note, color="#444", va="center", transform=axes.get_yaxis_transform()
        )
    return svg(axes)


@styled
def scatter(marks: Sequence[Mark], price: str, gain: str, share: bool) -> str:
    """Names that share a price are pushed apart, each with a thread to its dot."""
    points = [(mark.price or 0, mark.estimate.value * (100 if share else 1)) for mark in marks]
    columns = defaultdict[int, list[tuple[float, Mark]]](list)
    for (x, y), mark in zip(points, marks, strict=True):
        columns[x].append((y, mark))
    xs, ys = zip(*points, strict=True)
    lines = max(30, 3 * max(map(len, columns.values())) // 2)
    axes = new_axes(lines / 5, price)
    axes.figure.set_figwidth(14)
    axes.set_ylabel(gain)
    axes.axhline(0, color="#555", linestyle="--", linewidth=1)
    if len(columns) > 2:
        slope, level = linear_regression(xs, ys)
        axes.plot(ends := [min(xs), max(xs)], [level + slope * x for x in ends], color="#ccc")
    room, width = (max(*ys, 0) - min(*ys, 0) or 1) / lines, max(xs) - min(xs) + 1
    for x, column in columns.items():
        column.sort()
        lowered = isotonic_regression([y - n * room for n, (y, _) in enumerate(column)]).x
        for n, (y, mark) in enumerate(column):
            _dot(axes, x, y, mark.clear)
            axes.plot([x, x + 0.016 * width], [y, at := lowered[n] + n * room], "#aaa", lw=0.6)
            axes.text(x + 0.018 * width, at, mark.name, size=9, va="center")
    axes.set_xlim(min(xs) - 0.04 * width, max(xs) + 0.1 * width)
    axes.set_xticks(sorted(columns))
    return svg(axes)


@styled
def curve(effects: Sequence[Mapping[str, Any]], sweep: Mapping[str, Any]) -> str:
    """A measure at each value of a sweep. Values that are not numbers stand evenly apart."""
    values, share = sweep["values"], words.is_share(effects[0]["measure"])
    numeric = all(type(value) is int for value in values)
    places = values if numeric else range(len(values))
    axes, scale, line = new_axes(2.8, sweep["path"]), 100 if share else 1, []
    axes.axhline(scale * effects[0]["base"], color="#555", linestyle="--", linewidth=1)
    for effect in effects:
        x = places[values.index(effect["at"])]
        y, *ends = (
            scale * (effect["base"] + n) for n in effect["difference"].values() if n is not None
        )
        if ends:
            axes.vlines(x, *ends, BLUE, alpha=0.5)
        _dot(axes, x, y, effect["changed"])
        line.append((x, y))
    axes.plot(*zip(*sorted(line), strict=True), color=BLUE, linewidth=1)
    axes.set_xticks(places, [words.shown(value)[:24] for value in values])
    axes.set_ylabel("%" * share)
    return svg(axes)
