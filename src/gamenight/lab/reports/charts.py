"""A report's charts, drawn by Matplotlib to plain SVG, so that the page needs no script.

Not by Altair: its renderer, V8, reserves more address space than shared machines allow.
"""

import io
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, ParamSpec

from gamenight.lab.extras import needs
from gamenight.lab.reports.markup import Html, scrolling

with needs("report"):
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

P = ParamSpec("P")
COLOURS = ["#1f6fd0", "#d9730d", "#18864b", "#a23bb8", "#b3261e", "#5c6470"]
_STEPS = [1, 2, 5, 10]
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


def styled(draw: Callable[P, Html]) -> Callable[P, Html]:
    return matplotlib.rc_context(STYLE)(draw)


@styled
def spread(runs: Sequence[Counter[int]], title: str) -> Html:
    """A histogram, as shares, so that runs of different sizes compare. None of a single value."""
    low, high = min(map(min, runs)), max(map(max, runs))
    if low == high:
        return Html()
    step = (high - low) // BINS + 1
    edges = [edge - 0.5 for edge in range(low, high + step + 1, step)]
    axes = new_axes(2.3, title)
    for counts, colour in zip(runs, COLOURS, strict=False):
        shares = [n / counts.total() for n in counts.values()]
        alpha = 0.9 if len(runs) == 1 else 0.55
        axes.hist(list(counts), edges, weights=shares, color=colour, alpha=alpha, rwidth=0.92)
    axes.xaxis.set(major_locator=MaxNLocator(8, steps=_STEPS, integer=True))
    axes.yaxis.set(major_locator=MaxNLocator(5, steps=_STEPS), major_formatter="{x:.0%}")
    return svg(axes)


def new_axes(inches: float, title: str) -> Any:
    axes = Figure((5.2, inches), layout="constrained").subplots()
    axes.set_xlabel(title)
    return axes


def ticks(low: float, high: float) -> list[float]:
    """A few round numbers between these."""
    steps = MaxNLocator(4, steps=_STEPS).tick_values(low, high)
    return [round(float(n), 9) + 0.0 for n in steps if low - 1e-9 <= n <= high + 1e-9]


def svg(axes: Any) -> Html:
    drawing = io.StringIO()
    nothing = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    with warnings.catch_warnings(action="ignore"):  # the reader's fonts have glyphs that ours lack
        axes.figure.savefig(
            drawing, format="svg", metadata=nothing, bbox_inches="tight", pad_inches=0.15
        )
    return scrolling(Html(drawing.getvalue()[drawing.getvalue().index("<svg") :]))
