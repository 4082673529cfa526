"""The tables, odds and invariants in the rulebook, against the engine."""

import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from pathlib import Path

import pytest

from gamenight.core.errors import BrokenInvariant
from gamenight.games.king_of_tokyo.engine import dice
from tests.games.king_of_tokyo.scenario import CARD, GAME, B, C, Scenario

rule = pytest.mark.rule


@rule("KT-5", "KT-6", "KT-7")
def test_the_card_tables_match_the_engine():
    cards = GAME.presenter.catalog()["cards"].values()
    rows = re.findall(r"^\| (.+) \| (\d) \| (\d) \| (.+) \|$", GAME.rulebook(), re.M)
    written = {(name, int(cost), text): int(copies) for name, copies, cost, text in rows}
    assert written == Counter((card["name"], card["cost"], card["text"]) for card in cards)
    assert Counter(card["keep"] for card in cards) == {True: 48, False: 18}


def test_every_card_has_a_test():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert [card for card in CARD if card not in tests] == []


@cache
def throws(n):
    return [
        (
            sum(map(dice.die, faces)),
            factorial(n) / prod(map(factorial, Counter(faces).values())) / 6**n,
        )
        for faces in combinations_with_replacement(range(6), n)
    ]


def best_play(worth):
    """The expected worth of keeping some dice, with so many rolls left."""

    @cache
    def keeping(kept, rolls):
        return sum(p * holding(kept + hand, rolls - 1) for hand, p in throws(6 - dice.size(kept)))

    @cache
    def holding(hand, rolls):
        return max(keeping(kept, rolls) for kept in dice.parts(hand)) if rolls else worth(hand)

    return keeping


@rule("KT-E17")
@pytest.mark.parametrize(
    ("claws", "chance"), [(1, 0.962439), (2, 0.798372), (3, 0.499771), (6, 0.005591)]
)
def test_odds_of_claws(claws, chance):
    keeping = best_play(lambda hand: dice.count(hand, dice.CLAW) >= claws)
    assert keeping(0, 3) == pytest.approx(chance, abs=1e-6)


@rule("KT-E18", "KT-E20")
def test_expected_points():
    keeping = best_play(GAME.compiled.number_points)
    twos, threes = 2 * dice.die(dice.TWO), 2 * dice.die(dice.THREE)
    found = [keeping(0, 1), keeping(0, 3), keeping(threes, 1), keeping(twos + threes, 1)]
    assert found == pytest.approx([0.401878, 2.235742, 1.752315, 1.583333], abs=1e-6)


@rule("KT-E19")
def test_chance_of_any_points():
    assert best_play(lambda hand: GAME.compiled.number_points(hand) > 0)(0, 3) == pytest.approx(
        0.7753, abs=1e-6
    )


@rule("KT-85", "KT-86", "KT-87", "KT-88", "KT-89")
@pytest.mark.parametrize(
    ("broken", "spoil"),
    [
        ("KT-85", lambda t: t.state.deck.pop()),
        ("KT-86", lambda t: t.seat(B, life=11)),
        ("KT-86", lambda t: t.seat(B, place="bay")),
        ("KT-86", lambda t: t.seat(B, life=0, fell=1, energy=1)),
        ("KT-87", lambda t: t.seat(B, place="city").seat(C, place="city")),
        ("KT-88", lambda t: t.seat(B, mimic="jets")),
        ("KT-89", lambda t: setattr(t.state, "movers", 3)),
    ],
)
def test_the_invariants_catch_a_broken_state(broken, spoil):
    t = Scenario().start()
    GAME.check(t.state, None)
    spoil(t)
    with pytest.raises(BrokenInvariant, match=broken):
        GAME.check(t.state, None)
