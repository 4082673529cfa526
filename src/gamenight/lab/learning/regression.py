"""Fits an evaluation: multinomial logistic regression of the winner on each seat's features."""

from gamenight.lab.extras import needs

with needs("train"):
    import numpy as np
    from numpy.typing import NDArray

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


def _softmax(x: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    strengths = x @ weights
    shares: NDArray[np.float64] = np.exp(strengths - strengths.max(axis=1, keepdims=True))
    shares /= shares.sum(axis=1, keepdims=True)
    return shares


def loss(groups: Arrays, weights: NDArray[np.float64]) -> float:
    total = sum(-(y * np.log(_softmax(x, weights) + 1e-12)).sum() for x, y in groups)
    return float(total / sum(len(y) for _, y in groups))


def fit(groups: Arrays, start: NDArray[np.float64]) -> NDArray[np.float64]:
    """Newton's method with a light ridge. A feature that never varies keeps its weight."""
    count = sum(len(y) for _, y in groups)
    spread = sum(x.var(axis=1).sum(axis=0) for x, _ in groups) / count
    ridge = RIDGE * spread + PRIOR / count
    weights = np.zeros_like(start)
    for _ in range(50):
        gradient, hessian = ridge * weights, np.diag(ridge)
        for x, y in groups:
            p = _softmax(x, weights)
            centred = (x - (p[:, :, None] * x).sum(axis=1, keepdims=True)).reshape(-1, len(start))
            gradient = gradient + centred.T @ (p - y).ravel() / count
            hessian = hessian + (centred.T * p.ravel()) @ centred / count
        step = np.linalg.solve(hessian, gradient)
        weights = weights - step / max(1.0, float(np.sqrt(step @ gradient)))
        if step @ gradient < 1e-10:
            break
    return np.where(spread > 1e-12, weights, start)
