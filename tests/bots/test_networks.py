from collections import Counter

import numpy as np
import pytest

from gamenight.core.network import ROW, Choice, Network, Tape
from gamenight.core.rng import seeded
from gamenight.lab.learning.gradient import policy_gradient

NAMES = ["(output)", "(bias)", "a", "b", "c"]
ROWS = np.random.default_rng(0).normal(0, 0.5, (len(NAMES), ROW))
DECISIONS = [
    ([1.5, 0, 0], [[0, 1, 0], [0, -1, 2], [0, 0, 0]]),
    ([0, 0, -1], [[1, 0, 0], [0, 2, 0]]),
]


def described(rows, tape=None):
    network = Network("test", dict(zip(NAMES, rows.tolist(), strict=True)))
    inputs, network.tape = [network.input(name) for name in NAMES[2:]], tape
    choices = [Choice(network) for _ in DECISIONS]
    for choice, (given, moves) in zip(choices, DECISIONS, strict=True):
        for what, value in zip(inputs, given, strict=True):
            choice.given(what, float(value))
        for move, facts in enumerate(moves):
            choice.move(move)
            for what, value in zip(inputs, facts, strict=True):
                choice.fact(what, float(value))
    return network, choices


def scores(choice):
    return np.array([score for score, _ in sorted(choice.ranking(), key=lambda pair: pair[1])])


def test_a_score_is_a_weighted_sum_plus_a_hidden_layer():
    given, moves = map(np.array, DECISIONS[0])
    hidden = np.maximum(ROWS[1, 1:] + (given + moves) @ ROWS[2:, 1:], 0)
    expected = moves @ ROWS[2:, 0] + hidden @ ROWS[0, 1:]
    choice = described(ROWS)[1][0]
    assert scores(choice) == pytest.approx(expected)
    assert choice.pick(seeded(0)) == expected.argmax()


def test_a_draw_follows_the_odds_and_an_untrained_input_counts_its_start():
    network, rng = Network("test", {}), seeded(0)
    worth, choice = network.input("worth", np.log(3).item()), Choice(network)
    for move in (0, 1):
        choice.move(move)
        choice.fact(worth, float(move))
    assert Counter(choice.draw(rng) for _ in range(4000))[1] == pytest.approx(3000, abs=100)


def test_the_gradient_is_the_slope_of_what_the_bots_compute():
    tape, advantages, entropy_bonus = Tape(), np.array([0.7, -1.2]), 0.3
    choices = described(ROWS, tape)[1]
    picks = [choice.pick(seeded(1)) for choice in choices]

    def objective(rows):
        logs = [s - np.log(np.exp(s).sum()) for s in map(scores, described(rows)[1])]
        gains = sum(a * log[pick] for a, log, pick in zip(advantages, logs, picks, strict=True))
        return gains - entropy_bonus * sum(np.exp(log) @ log for log in logs)

    nudges = 1e-6 * np.eye(ROWS.size).reshape(-1, *ROWS.shape)
    measured = [(objective(ROWS + nudge) - objective(ROWS - nudge)) / 2e-6 for nudge in nudges]
    found = policy_gradient(ROWS, tape, advantages, entropy_bonus)
    assert found.ravel() == pytest.approx(measured, abs=1e-6)
