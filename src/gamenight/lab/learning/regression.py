"""Fits an evaluation: multinomial logistic regression of the winner on each seat's features."""

from typing import Any, NamedTuple

from gamenight.lab.extras import needs

with needs("train"):
    import numpy as np
    from numpy.typing import NDArray
    from scipy.special import log_softmax, softmax

RIDGE = 1e-3
PRIOR = 5.0
"""A pull towards 0, outweighed by samples, that keeps a rare feature's weight from running wild."""

Sample = tuple[list[list[float]], list[float]]
"""Each seat's features in one position, and each seat's outcome."""
Arrays = list[tuple[NDArray[np.float64], NDArray[np.float64]]]


def arrays(samples: list[Sample]) -> Arrays:
    """Features and targets for each player count. A solo seat plays against a rival of zeros."""
    groups = []
    for players in sorted({len(outcome) for _, outcome in samples}):
        kept = [(f, o) for f, o in samples if len(o) == players and (players == 1 or sum(o) > 0)]
        x, y = np.array([f for f, _ in kept]), np.array([o for _, o in kept])
        if players == 1:
            x, y = np.concatenate([x, 0 * x], axis=1), np.concatenate([y, 1 - y], axis=1)
        groups.append((x, y / y.sum(axis=1, keepdims=True)))
    return groups


def loss(groups: Arrays, weights: NDArray[np.float64]) -> float:
    total = sum(-(y * log_softmax(x @ weights, axis=1)).sum() for x, y in groups)
    return float(total / sum(len(y) for _, y in groups))


class Moments(NamedTuple):
    """Sums over samples, from which one step of the fit follows without the samples."""

    slope: Any
    curvature: Any
    loss: float
    guessing: float
    samples: int


def moments(groups: Arrays, weights: NDArray[np.float64]) -> Moments:
    slope, curvature = 0 * weights, 0 * np.outer(weights, weights)
    for x, y in groups:
        chances = softmax(x @ weights, axis=1)
        centred = x - np.einsum("ns,nsf->nf", chances, x)[:, None]
        weighted = (np.sqrt(chances)[..., None] * centred).reshape(-1, len(weights))
        slope += np.tensordot(chances - y, centred)
        curvature += weighted.T @ weighted
    count = sum(len(y) for _, y in groups)
    losses = [loss(groups, tried) * count if count else 0.0 for tried in (weights, 0 * weights)]
    return Moments(slope, curvature, losses[0], losses[1], count)


def newton_step(sums: Moments, weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Towards the least loss under a light ridge. A feature that never varied does not move."""
    spread = np.diag(sums.curvature)
    ridge = RIDGE * spread + PRIOR
    pull = sums.slope + ridge * weights * (spread > 1e-9)
    return np.asarray(-np.linalg.solve(sums.curvature + np.diag(ridge), pull))
