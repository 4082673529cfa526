"""The policy gradient of a `Network`, from a tape of its decisions."""

from gamenight.core.network import Network, Tape
from gamenight.lab.extras import needs

with needs("train"):
    import numpy as np
    from numpy.typing import NDArray
    from scipy.sparse import csr_array

Table = NDArray[np.float64]


def slope(network: Network, rows: Table, tape: Tape, advantages: Table, curiosity: float) -> Table:
    """The way to move `rows` so that picks with an advantage get likelier.

    That is the gradient of the sum, over the decisions, of the pick's log probability times its
    advantage, plus `curiosity` times the entropy.
    """
    values, indices = np.fromiter(tape.values, float), np.fromiter(tape.indices, int)
    ends = np.cumsum([0, *tape.row_lengths])
    told = csr_array((values, indices, ends), shape=(len(tape.row_lengths), len(rows)))
    counts = np.array(tape.moves)
    firsts = np.cumsum(counts) - counts
    is_given = np.zeros(len(tape.row_lengths), bool)
    is_given[firsts + np.arange(len(counts))] = True
    given, facts = told[is_given], told[~is_given]

    def total(each_move: Table) -> Table:
        return np.add.reduceat(each_move, firsts)

    def spread(each_decision: Table) -> Table:
        return np.repeat(each_decision, counts, axis=0)

    direct, inner, outer = rows[:, 0], rows[:, 1:], rows[network.output.index, 1:]
    hidden = np.maximum(spread(given @ inner) + facts @ inner, 0)
    scores = facts @ direct + np.einsum("mh,h->m", hidden, outer)
    scores -= spread(np.maximum.reduceat(scores, firsts))
    logs = scores - spread(np.log(total(np.exp(scores))))
    odds = np.exp(logs)

    by_score = -odds * (spread(advantages) + curiosity * (logs - spread(total(odds * logs))))
    by_score[firsts + tape.picks] += advantages
    by_hidden = (hidden > 0) * by_score[:, None]
    found = np.empty_like(rows)
    found[:, 0] = facts.T @ by_score
    found[:, 1:] = (facts.T @ by_hidden + given.T @ total(by_hidden)) * outer
    found[network.output.index, 1:] = np.einsum("mh,m->h", hidden, by_score)
    return found
