"""Each invariant catches a position that breaks it. Conformance checks that play keeps them."""

import pytest

from gamenight.core.errors import BrokenInvariant
from gamenight.games.kingsburg.engine.position import Group
from tests.games.kingsburg.scenario import GAME, A, B, Scenario


def position():
    g = Scenario().table(envoy=A).roll("1 2 3", "3 4 5")
    return g.play("place 3 on 3").s


def broken(s, rule, before=None):
    with pytest.raises(BrokenInvariant) as caught:
        GAME.check(s, before)
    return str(caught.value).startswith(rule)


@pytest.mark.rule("KB-110", "KB-111", "KB-112", "KB-113")
@pytest.mark.parametrize(
    ("rule", "field", "value"),
    [("KB-110", "wood", -1), ("KB-111", "built", 2), ("KB-112", "vp", 1), ("KB-113", "free", 7)],
)
def test_a_broken_province(rule, field, value):
    s = position()
    setattr(s.provinces[A], field, value)
    assert broken(s, rule)


@pytest.mark.rule("KB-115", "KB-116", "KB-117", "KB-118")
@pytest.mark.parametrize(
    ("rule", "field", "value"),
    [
        ("KB-115", "year", 1),
        ("KB-116", "order", [0, 1, 1]),
        ("KB-116", "order", [2, 1, 0]),
        ("KB-117", "neutral", [1, 2, 3, 4, 5]),
        ("KB-118", "movers", 0b011),
    ],
)
def test_a_broken_table(rule, field, value):
    s = position()
    setattr(s, field, value)
    assert broken(s, rule)


@pytest.mark.rule("KB-114")
def test_an_advisor_shared_without_the_envoy():
    s = position()
    s.groups.append(Group(3, B, 0b001))
    s.provinces[B].free = 0b110
    assert broken(s, "KB-114")


@pytest.mark.rule("KB-115")
def test_an_envoy_that_changes_hands_in_a_season():
    s = position()
    s.envoy = B
    assert broken(s, "KB-115", position())
