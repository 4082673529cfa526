"""A report's charts, drawn by Altair to plain SVG, so that the page needs no script."""

import io
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from gamenight.lab.extras import needs
from gamenight.lab.reports.balance import Rate

with needs("report"):
    import altair as alt
    import vl_convert  # noqa: F401 - Altair draws with it

COLOURS = ["#1f6fd0", "#d9730d"]
WIDTH = 400
BINS = 30
PADDING = {"left": 16, "right": 28, "top": 5, "bottom": 5}
"""Room for a reader's font, which may be wider than the one that labels were measured in."""


def win_rates(runs: Mapping[str, Sequence[Rate]], fair: list[float], by_rate: bool) -> str:
    """A dot and a 95% interval for each name, with its sample size, and a line at `fair`."""
    values: list[dict[str, Any]] = [
        {"run": run, "name": r.name, **r.wins._asdict(), "n": f"{r.wins.value:.1%}  n={r.seats:,}"}
        for run, rates in runs.items()
        for r in rates
    ]
    order = sorted(values, key=lambda value: -value["value"]) if by_rate else values
    names = list(dict.fromkeys(value["name"] for value in order))
    axis = alt.Axis(format="%", title="Win rate", tickCount=6)
    base = _chart(values, runs).encode(
        y=alt.Y("name:N", sort=names, title=None), yOffset=alt.YOffset("run:N", sort=list(runs))
    )
    layers = [
        alt.Chart({"values": [{"value": share} for share in fair]})
        .mark_rule(strokeDash=[4, 3], color="#555")
        .encode(alt.X("value:Q", axis=axis)),
        base.mark_rule(strokeWidth=2).encode(alt.X("low:Q", axis=axis), alt.X2("high:Q")),
        base.mark_point(filled=True, size=55, opacity=1).encode(x="value:Q", shape=_shape(runs)),
        base.mark_text(align="left", dx=8).encode(
            x=alt.value(WIDTH), text="n:N", color=alt.value("#444")
        ),
    ]
    return _svg(alt.layer(*layers), len(names) * (8 + 13 * len(runs)))


def spread(runs: Mapping[str, Counter[int]], title: str) -> str:
    """A histogram, as shares, so that runs of different sizes compare."""
    low, high = min(map(min, runs.values())), max(map(max, runs.values()))
    step = (high - low) // BINS + 1
    values = [
        {
            "run": run,
            "from": start,
            "to": start + step,
            "share": sum(counts[value] for value in range(start, start + step)) / counts.total(),
        }
        for run, counts in runs.items()
        for start in range(low, high + 1, step)
    ]
    bars = (
        _chart(values, runs)
        .mark_bar(opacity=0.9 if len(runs) == 1 else 0.55)
        .encode(
            alt.X("from:Q", bin="binned", title=title),
            alt.X2("to:Q"),
            alt.Y("share:Q", title=None, stack=None, axis=alt.Axis(format="%")),
        )
    )
    return _svg(bars, 170)


def parts(runs: Mapping[str, Mapping[str, float]]) -> str:
    values = [{"run": r, "part": p, "points": n} for r, own in runs.items() for p, n in own.items()]
    bars = (
        _chart(values, runs)
        .mark_bar()
        .encode(
            alt.X("points:Q", title="Mean points a seat"),
            alt.Y("part:N", sort="-x", title=None),
            alt.YOffset("run:N", sort=list(runs)),
        )
    )
    return _svg(bars, len({value["part"] for value in values}) * (8 + 11 * len(runs)))


def _chart(values: list[dict[str, Any]], runs: Mapping[str, object]) -> Any:
    scale = alt.Scale(domain=list(runs), range=COLOURS)
    return alt.Chart({"values": values}).encode(color=alt.Color("run:N", scale=scale, legend=None))


def _shape(runs: Mapping[str, object]) -> Any:
    scale = alt.Scale(domain=list(runs), range=["circle", "square"])
    return alt.Shape("run:N", scale=scale, legend=None)


def _svg(chart: Any, height: int) -> str:
    drawing = io.StringIO()
    chart = chart.properties(width=WIDTH, height=height, padding=PADDING)
    chart = chart.configure_view(stroke=None)
    chart.configure_axis(labelFontSize=12, titleFontSize=12, gridColor="#eee").save(drawing, "svg")
    return drawing.getvalue()
