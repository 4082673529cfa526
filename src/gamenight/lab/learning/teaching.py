"""Fits a network to examples: moves that search has played out, or chances as they turned out."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from gamenight.bots.rehearsal import UNTRIED, Notes
from gamenight.core.network import BIAS, OUTPUT
from gamenight.lab.extras import needs
from gamenight.lab.learning.gradient import Decisions, Scoring, Table, decisions_on

with needs("train"):
    import numpy as np
    from scipy.sparse import vstack

BATCH = 256
PASSES = 4
SOFTNESS = 3.0
"""A move's place among the others matters e times less for each so much that its score lags."""


class Examples(NamedTuple):
    decisions: Decisions
    worths: Table
    """Each move's chance of winning."""


Pull = Callable[[Examples, Table], Table]
"""From the scores, the way in which each should move."""


def examples_in(notes: Notes, inputs: int) -> Examples:
    decisions = decisions_on(notes.tape, inputs)
    worths, firsts = np.full(decisions.counts.sum(), UNTRIED), decisions.firsts.tolist()
    for number, found in notes.worths.items():
        worths[firsts[number] : firsts[number] + len(found)] = found
    return Examples(decisions.only(worths != UNTRIED), worths[worths != UNTRIED])


def pooled(lots: list[Examples]) -> Examples:
    given, facts, counts = zip(*(lot.decisions for lot in lots), strict=True)
    decisions = Decisions(vstack(given, "csr"), vstack(facts, "csr"), np.concatenate(counts))
    return Examples(decisions, np.concatenate([lot.worths for lot in lots]))


def to_chances(examples: Examples, scores: Table) -> Table:
    """For a critic: towards the least log loss."""
    return examples.worths - np.exp(examples.decisions.log_odds(scores))


def to_worths(step: float) -> Pull:
    """For a policy: towards scores that differ by 1 for each `step` in the chance of winning."""

    def pull(examples: Examples, scores: Table) -> Table:
        decisions, errors = examples.decisions, examples.worths / step - scores
        weights = np.exp(decisions.log_odds(scores / SOFTNESS))
        return np.asarray(weights * (errors - decisions.spread(decisions.total(weights * errors))))

    return pull


def teach(rows: Table, examples: Examples, pull: Pull, rate: float, seed: list[int]) -> Table:
    """Adam, at a falling rate, as if each input were centred and of size 1."""
    rng, rows = np.random.default_rng(seed), rows.copy()
    means, sizes = _means_and_sizes(examples.decisions)
    if not rows[OUTPUT].any():  # hidden units that all start at 0 would stay alike
        spread = (sizes > 0) / np.maximum(sizes, 0.1) / np.sqrt(len(rows))
        rows[BIAS:, 1:] = (rng.normal(size=rows.shape) * spread[:, None])[BIAS:, 1:]
        rows[BIAS, 1:] -= means @ rows[:, 1:]
    batches = _batches(examples, rng)
    steps = np.concatenate([rng.permutation(len(batches)) for _ in range(PASSES)])
    momentum, squares = np.zeros_like(rows), np.zeros_like(rows)
    for done, number in enumerate(steps):
        scoring = Scoring(rows, batches[number].decisions)
        slope = scoring.slope(pull(batches[number], scoring.scores))
        slope[:, 1:] -= np.outer(means, slope[BIAS, 1:])
        momentum += (slope - momentum) / 10
        squares += (slope**2 - squares) / min(100, done + 1)
        change = rate * (1 - done / len(steps)) * momentum / (np.sqrt(squares) + 1e-6)
        change /= np.maximum(sizes, 0.1)[:, None]
        change[BIAS, 1:] -= means @ change[:, 1:]
        rows += change
    return rows


def _means_and_sizes(decisions: Decisions) -> tuple[Table, Table]:
    """A rare input's size is that of the values that it has when it comes up."""
    moves, parts = decisions.counts.sum(), (decisions.given, decisions.facts)
    weighted = list(zip((decisions.counts, np.ones(moves)), parts, strict=True))
    means = sum(each @ part for each, part in weighted) / moves
    squares = sum(each @ part.power(2) for each, part in weighted) / moves
    shares = sum(each @ (part != 0) for each, part in weighted) / moves
    sizes = np.sqrt(np.maximum(squares - means**2, 0) / np.maximum(shares, 1e-9))
    means[BIAS], sizes[: BIAS + 1] = 0, 1
    return means, sizes


def _batches(examples: Examples, rng: np.random.Generator) -> list[Examples]:
    (given, facts, counts), firsts = examples.decisions, examples.decisions.firsts
    batches = []
    for some in np.array_split(rng.permutation(len(counts)), -(-len(counts) // BATCH)):
        ends = np.cumsum(counts[some])
        moves = np.repeat(firsts[some] + counts[some] - ends, counts[some]) + np.arange(ends[-1])
        decisions = Decisions(given[some], facts[moves], counts[some])
        batches.append(Examples(decisions, examples.worths[moves]))
    return batches
