from collections import Counter

import pytest

import gamenight
from gamenight.bots import coach
from gamenight.bots.search import search
from gamenight.core.formats.records import Record
from gamenight.core.formats.weights import Weights
from gamenight.core.rng import seeded
from gamenight.core.strategy import Budget, Strategy
from tests.bots.toys import Toy, gamble

SEATS = [{"name": "A"}, {"name": "B"}]


def choice(game, seed=0, level="hard", simulations=2000):
    return gamenight.bot(level, seed=seed, simulations=simulations).choose(game.new(2, 0), 0)


@pytest.mark.parametrize("level", ["hard", "ismcts"])
def test_search_takes_the_best_odds(level):
    assert choice(gamble(30, 45, 70, 20, 50), level=level) == 2


@pytest.mark.parametrize("level", ["hard", "ismcts"])
def test_search_expects_the_rivals_best_reply(level):
    # Move 0 beats four replies of five, and loses for sure to the fifth. Move 1 is a coin flip.
    def judge(picks, rng):
        return {0: int(picks[1] == 4), 1: rng.below(2)}.get(picks[0], 1)

    assert choice(Toy(5, [0, 1], judge), level=level) == 1


def test_search_expects_the_replies_of_its_probes():
    # Move 0 beats only the reply that the policy always makes; move 1 beats the other three.
    game = Toy(4, [0, 1], lambda picks, _: int(picks[0] != min(1, picks[1])))

    class Stubborn(Strategy):
        def playout(self, state, seat, rng):
            return 0

    class Varied(Stubborn):
        def probe(self, state, seat, rng):
            return rng.below(4)

    def best(kind):
        strategy = kind(Weights(), {}, {})
        strategy.expand_after = 0
        return search(game.new(2, 0), 0, strategy, Budget(400, 0), seeded(0))[0].action

    assert (best(Stubborn), best(Varied)) == (0, 1)


def test_a_secret_choice_is_mixed():
    def rock_paper_scissors(picks, _):
        return [None, 0, 1][(picks[0] - picks[1]) % 3]

    game = Toy(3, [0, 1], rock_paper_scissors, secret=True)
    thrown = Counter(choice(game, seed, simulations=300) for seed in range(90))
    assert all(15 <= thrown[hand] <= 45 for hand in range(3)), thrown


def test_an_obvious_move_takes_little_of_the_budget():
    game, budget = gamble(5, 95), Budget(100_000, 0)
    assert search(game.new(2, 0), 0, game.strategy, budget, seeded(0))[0].action == 1
    assert budget.spent < 1000


def test_a_hint_gives_the_best_few_with_their_chances():
    hints = coach.advise(gamble(0, 100, 0, 0).new(2, 0), 0, seconds=0.2)
    assert (len(hints), hints[0], hints[1].chance) == (3, (1, 1.0), 0.0)


def reviewed(game, action, seed):
    record = Record.start(game, SEATS, seed)
    record.play(0, action)
    return coach.review(record)


def test_a_review_finds_a_real_mistake_whoever_won():
    for seed in range(4):
        [mistake] = reviewed(gamble(30, 80), 0, seed)
        assert (mistake["move"], mistake["seat"], mistake["better"]["name"]) == (1, 0, "pick 1")
        assert mistake["played"]["chance"] == pytest.approx(0.3, abs=0.08)
        assert mistake["better"]["chance"] == pytest.approx(0.8, abs=0.08)


def test_a_review_reports_no_noise():
    # All six picks are fair coins, and different ones, so that their luck does not cancel.
    coins = Toy(6, [0], lambda picks, rng: rng.below(64) >> picks[0] & 1)
    assert [found for seed in range(40) for found in reviewed(coins, seed % 6, seed)] == []
