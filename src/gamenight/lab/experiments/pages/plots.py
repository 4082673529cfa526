"""The charts of differences."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import linear_regression
from typing import Any, NamedTuple

from gamenight.lab.experiments import words
from gamenight.lab.extras import needs
from gamenight.lab.reports.charts import COLOURS, new_axes, styled, svg
from gamenight.lab.reports.markup import Html

with needs("experiments"):
    from scipy.optimize import isotonic_regression

BLUE = COLOURS[0]
LETTERS_ACROSS = 160
"""Of a scatter plot. A name is cut short before the next price's."""
_BACKING = {"facecolor": "white", "edgecolor": "none", "pad": 0.4}


class Dot(NamedTuple):
    name: str
    price: int
    gain: float
    clear: bool


def _dot(axes: Any, x: float, y: float, clear: bool) -> None:
    axes.plot(x, y, "o", ms=5.5, color=BLUE, mfc=BLUE if clear else "white", zorder=3)


@styled
def scatter(dots: Sequence[Dot], price: str, gain: str) -> Html:
    """Names that share a price are pushed apart, each with a thread to its dot."""
    columns = defaultdict[int, list[Dot]](list)
    for dot in sorted(dots, key=lambda dot: dot.gain):
        columns[dot.price].append(dot)
    xs, ys = [dot.price for dot in dots], [dot.gain for dot in dots]
    lines = max(30, 3 * max(map(len, columns.values())) // 2)
    axes = new_axes(lines / 5, price)
    axes.figure.set_figwidth(14)
    axes.set_ylabel(gain)
    axes.axhline(0, color="#555", linestyle="--", linewidth=1)
    slope, level = linear_regression(xs, ys)
    axes.plot(ends := [min(xs), max(xs)], [level + slope * x for x in ends], color="#ccc")
    room, width = (max(*ys, 0) - min(*ys, 0) or 1) / lines, max(xs) - min(xs) + 1
    for x, column in columns.items():
        gap = min((other - x for other in columns if other > x), default=width)
        letters = max(8, int(LETTERS_ACROSS * gap / width))
        lowered = isotonic_regression([dot.gain - n * room for n, dot in enumerate(column)]).x
        for n, (name, _, y, clear) in enumerate(column):
            _dot(axes, x, y, clear)
            axes.plot([x, x + 0.016 * width], [y, at := lowered[n] + n * room], "#aaa", lw=0.6)
            label = name if len(name) <= letters else f"{name[: letters - 1]}…"
            axes.text(x + 0.018 * width, at, label, size=9, va="center", bbox=_BACKING)
    axes.set_xlim(min(xs) - 0.04 * width, max(xs) + 0.1 * width)
    axes.set_xticks(sorted(columns))
    return svg(axes)


@styled
def curve(effects: Sequence[Mapping[str, Any]], sweep: Mapping[str, Any]) -> Html:
    """A measure at each value of a sweep. Values that are not numbers stand evenly apart."""
    values, share = sweep["values"], words.is_share(effects[0]["measure"])
    numeric = all(type(value) is int for value in values)
    places = values if numeric else range(len(values))
    axes, scale, line = new_axes(2.4, sweep["path"]), 100 if share else 1, []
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
