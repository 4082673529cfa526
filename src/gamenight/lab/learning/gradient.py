"""A `Network` in NumPy: the scores of the decisions on a tape, and their gradient."""

from __future__ import annotations

from typing import Any, NamedTuple

from gamenight.core.network import OUTPUT, Tape
from gamenight.lab.extras import needs

with needs("train"):
    import numpy as np
    from numpy.typing import NDArray
    from scipy.sparse import csr_array

Table = NDArray[np.float64]


class Decisions(NamedTuple):
    given: Any
    """A sparse row for each decision."""
    facts: Any
    """A sparse row for each move."""
    counts: NDArray[np.int64]
    """Each decision's moves."""

    @property
    def firsts(self) -> NDArray[np.int64]:
        return np.cumsum(self.counts) - self.counts

    def total(self, each_move: Table) -> Table:
        return np.add.reduceat(each_move, self.firsts)

    def spread(self, each_decision: Any) -> Any:
        return np.repeat(each_decision, self.counts, axis=0)

    def only(self, moves: NDArray[np.bool_]) -> Decisions:
        """With the marked moves alone, and without the decisions that have none."""
        counts = np.add.reduceat(moves, self.firsts, dtype=int)
        return Decisions(self.given[counts > 0], self.facts[moves], counts[counts > 0])

    def log_odds(self, scores: Table) -> Table:
        scores = scores - self.spread(np.maximum.reduceat(scores, self.firsts))
        return np.asarray(scores - self.spread(np.log(self.total(np.exp(scores)))))


def decisions_on(tape: Tape, inputs: int) -> Decisions:
    values, indices = np.fromiter(tape.values, float), np.fromiter(tape.indices, np.int32)
    ends = np.cumsum([0, *tape.row_lengths], dtype=np.int32)
    told = csr_array((values, indices, ends), shape=(len(tape.row_lengths), inputs))
    counts = np.array(tape.moves)
    is_given = np.zeros(len(tape.row_lengths), bool)
    is_given[np.cumsum(counts + 1) - counts - 1] = True
    return Decisions(told[is_given], told[~is_given], counts)


class Scoring:
    def __init__(self, rows: Table, decisions: Decisions) -> None:
        self._decisions, self._outer = decisions, rows[OUTPUT, 1:]
        told = decisions.facts @ rows
        self._hidden = np.maximum(decisions.spread(decisions.given @ rows[:, 1:]) + told[:, 1:], 0)
        self.scores: Table = told[:, 0] + np.einsum("mh,h->m", self._hidden, self._outer)

    def slope(self, by_score: Table) -> Table:
        """The gradient by the rows, of something whose gradient by the scores is given."""
        decisions = self._decisions
        by_hidden = (self._hidden > 0) * by_score[:, None]
        found = decisions.facts.T @ np.column_stack([by_score, by_hidden])
        found[:, 1:] += decisions.given.T @ decisions.total(by_hidden)
        found[:, 1:] *= self._outer
        found[OUTPUT, 1:] = np.einsum("mh,m->h", self._hidden, by_score)
        return np.asarray(found)


def policy_gradient(rows: Table, tape: Tape, advantages: Table, entropy_bonus: float) -> Table:
    """The way to move `rows` so that picks with an advantage get likelier.

    That is the gradient of the sum, over the decisions, of the pick's log probability times its
    advantage, plus `entropy_bonus` times the entropy.
    """
    decisions = decisions_on(tape, len(rows))
    scoring = Scoring(rows, decisions)
    logs = decisions.log_odds(scoring.scores)
    odds = np.exp(logs)
    surprise = logs - decisions.spread(decisions.total(odds * logs))
    by_score = -odds * (decisions.spread(advantages) + entropy_bonus * surprise)
    by_score[decisions.firsts + tape.picks] += advantages
    return scoring.slope(by_score)
