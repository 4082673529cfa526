"""Where a round leaves a run, and how the learners' findings are pooled by name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any

from gamenight.core.formats.weights import Weights
from gamenight.core.strategy import Strategy
from gamenight.lab.extras import needs
from gamenight.lab.learning.gradient import Table
from gamenight.lab.learning.learner import Copy, Findings
from gamenight.lab.learning.regression import Moments

with needs("train"):
    import numpy as np

NUDGE = 0.25
"""The share of its starting value by which a knob is tried higher and lower."""
KNOB_RATE = 1.25
"""With this, a knob that does not matter wanders by about one nudge in a whole course."""

Standing = dict[str, Any]
"""As JSON: the parts of `Weights`, the networks' `squares` in their rows' order, and `losses`."""


def nudges_for(starts: Sequence[float]) -> Table:
    return np.asarray(NUDGE * np.maximum(np.abs(starts), 0.1))


def opening(weights: Weights) -> Standing:
    """Before any gradient has been seen."""
    squares = {name: [[0.0, 0.0]] * len(rows) for name, rows in weights.networks.items()}
    return weights._asdict() | {"squares": squares}


def weights_of(strategy: Strategy, networks: Mapping[str, Mapping[str, list[float]]]) -> Weights:
    """Its evaluation and its knobs by name, with these networks."""
    return Weights(
        dict(zip(strategy.feature_names, strategy.weights, strict=True)),
        dict(zip(strategy.knob_names, strategy.knobs, strict=True)),
        networks,
    )


def copies_in(standing: Standing) -> dict[str, Copy]:
    return {
        name: Copy(list(rows), np.array(list(rows.values())), np.array(standing["squares"][name]))
        for name, rows in standing["networks"].items()
    }


def stored(copies: Mapping[str, Copy], moments: Moments) -> Standing:
    """All of a standing but the evaluation and the knobs."""
    return {
        "networks": {
            name: dict(zip(copy.names, copy.rows.round(5).tolist(), strict=True))
            for name, copy in copies.items()
        },
        "squares": {name: copy.squares.tolist() for name, copy in copies.items()},
        "losses": [total / max(1, moments.samples) for total in (moments.guessing, moments.loss)],
    }


def pooled_copies(before: Mapping[str, Copy], found: Sequence[Findings]) -> dict[str, Copy]:
    return {
        name: _mean(copy, [each.copies[name] for each in found]) for name, copy in before.items()
    }


def _mean(before: Copy, copies: Sequence[Copy]) -> Copy:
    """Each row's mean among the learners whose games have it. A new one must have come up."""
    found = defaultdict[str, list[Table]](list, {name: [] for name in before.names})
    for copy in copies:
        for name, row in zip(copy.names, np.hstack([copy.rows, copy.squares]), strict=True):
            if name in found or row[-2:].any():
                found[name].append(row)
    for name, row in zip(before.names, np.hstack([before.rows, before.squares]), strict=True):
        found[name] = found[name] or [row]
    means = np.array([np.mean(rows, axis=0) for rows in found.values()])
    return Copy(list(found), means[:, :-2], means[:, -2:])


def pooled_moments(
    before: Mapping[str, float], found: Sequence[Findings]
) -> tuple[dict[str, float], Moments]:
    """The evaluation with any features that are new, and the sums over all learners' samples."""
    evaluation = dict(before)
    for each in found:
        evaluation |= {name: n for name, n in each.evaluation.items() if name not in evaluation}
    places = {name: place for place, name in enumerate(evaluation)}
    slope, curvature = np.zeros(len(places)), np.zeros((len(places), len(places)))
    for each in found:
        own = [places[name] for name in each.evaluation]
        slope[own] += each.moments.slope
        curvature[np.ix_(own, own)] += each.moments.curvature
    return evaluation, Moments(
        slope, curvature, *map(sum, zip(*(each.moments[2:] for each in found), strict=True))
    )


def nudged(
    knobs: Mapping[str, float], found: Sequence[Findings], pace: float, rounds: int
) -> dict[str, float]:
    """A step of SPSA, of a size for a course of so many rounds."""
    values = np.array(list(knobs.values()))
    if pace:
        usual_lead = max(1.0, sqrt(sum(f.lead**2 for f in found) / len(found)))
        rate = pace * KNOB_RATE / sqrt(rounds * len(found)) / usual_lead
        values += rate * sum(f.lead * f.nudges for f in found)
    return dict(zip(knobs, values.tolist(), strict=True))


def pace(number: int, start: int, stop: int) -> float:
    """The share of the learning rate: all for half of these rounds, and then less and less."""
    if not start <= number < stop:
        return 0.0
    return min(1.0, 2 * (1 - (number - start) / (stop - start)))
