"""A report's charts, drawn by Matplotlib to plain SVG, so that the page needs no script.

Not by Altair: its renderer, V8, reserves more address space than shared machines allow.
"""

import io
import warnings
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ParamSpec

from gamenight.lab.extras import needs
from gamenight.lab.reports.balance import Rate

with needs("report"):
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

P = ParamSpec("P")
COLOURS = ["#1f6fd0", "#d9730d"]
MARKERS = "os"
BINS = 30
STYLE: Any = {
    "svg.fonttype": "none",  # text stays text, to be found and copied
    "svg.hashsalt": "gamenight",
    "text.parse_math": False,
    "font.size": 10.5,
    "axes.axisbelow": True,
    "axes.edgecolor": "#999",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#eee",
}


def styled(draw: Callable[P, str]) -> Callable[P, str]:
    return matplotlib.rc_context(STYLE)(draw)


@styled
def win_rates(runs: Mapping[str, Sequence[Rate]], fair: list[float], by_rate: bool) -> str:
    """A dot and a 95% interval for each name, with its sample size, and a line at `fair`."""
    every = [rate for rates in runs.values() for rate in rates]
    if by_rate:
        every.sort(key=lambda rate: (not rate.seats, -rate.wins.value, -(rate.offered or 0)))
    axes, rows = by_name([rate.name for rate in every], len(runs), "Win rate")
    for share in fair:
        axes.axvline(share, color="#555", linestyle="--", linewidth=1)
    for index, rates in enumerate(runs.values()):
        taken = [rate for rate in rates if rate.seats]
        ys, colour = [rows[rate.name, index] for rate in taken], COLOURS[index]
        if all(rate.wins.low is not None for rate in taken):
            axes.hlines(ys, [r.wins.low for r in taken], [r.wins.high for r in taken], colour)
        axes.plot([rate.wins.value for rate in taken], ys, MARKERS[index], color=colour, ms=5)
        for rate in rates:
            label = f"{rate.wins.value:.1%}  n={rate.seats:,}" if rate.seats else "never taken"
            label += "" if rate.offered is None else f", offered {rate.offered:,}"
            ink, beside = colour if len(runs) > 1 else "#444", axes.get_yaxis_transform()
            axes.text(1.02, rows[rate.name, index], label, color=ink, va="center", transform=beside)
    axes.xaxis.set(major_locator=_ticks(), major_formatter=PercentFormatter(1))
    return svg(axes)


@styled
def spread(runs: Mapping[str, Counter[int]], title: str) -> str:
    """A histogram, as shares, so that runs of different sizes compare."""
    low, high = min(map(min, runs.values())), max(map(max, runs.values()))
    step = (high - low) // BINS + 1
    edges = [edge - 0.5 for edge in range(low, high + step + 1, step)]
    axes = new_axes(2.6, title)
    for counts, colour in zip(runs.values(), COLOURS, strict=False):
        shares = [n / counts.total() for n in counts.values()]
        alpha = 0.9 if len(runs) == 1 else 0.55
        axes.hist(list(counts), edges, weights=shares, color=colour, alpha=alpha, rwidth=0.92)
    axes.yaxis.set(major_locator=_ticks(), major_formatter=PercentFormatter(1))
    return svg(axes)


@styled
def parts(runs: Mapping[str, Mapping[str, float]]) -> str:
    every = sorted((-points, part) for own in runs.values() for part, points in own.items())
    axes, rows = by_name([part for _, part in every], len(runs), "Mean points a seat")
    for index, own in enumerate(runs.values()):
        ys = [rows[part, index] for part in own]
        axes.barh(ys, list(own.values()), 0.8 / len(runs), color=COLOURS[index])
    return svg(axes)


def new_axes(inches: float, title: str) -> Any:
    axes = Figure((7, inches), layout="constrained").subplots()
    axes.set_xlabel(title)
    return axes


def _ticks() -> MaxNLocator:
    return MaxNLocator(5, steps=[1, 2, 5, 10])


def by_name(given: list[str], runs: int, title: str) -> tuple[Any, dict[tuple[str, int], float]]:
    """Axes with a band for each name, and the height of each run's row in it."""
    names = list(dict.fromkeys(given))
    axes = new_axes(0.75 + len(names) * (0.06 + 0.18 * runs), title)
    axes.set_yticks(range(len(names)), [n if len(n) < 40 else f"…{n[-38:]}" for n in names])
    axes.set_ylim(max(1, len(names)) - 0.5, -0.5)
    axes.grid()
    axes.tick_params(labeltop=len(names) > 20)
    offsets = [0.85 * ((run + 0.5) / runs - 0.5) for run in range(runs)]
    return axes, {(n, run): y + offsets[run] for y, n in enumerate(names) for run in range(runs)}


def svg(axes: Any) -> str:
    drawing = io.StringIO()
    nothing = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    with warnings.catch_warnings(action="ignore"):  # the reader's fonts have glyphs that ours lack
        axes.figure.savefig(
            drawing, format="svg", metadata=nothing, bbox_inches="tight", pad_inches=0.15
        )
    return drawing.getvalue()[drawing.getvalue().index("<svg") :]
