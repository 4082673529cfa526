"""Cultists, Tokyo Tower and berserk. Counts are life, VP and energy."""

import pytest

from tests.games.king_of_tokyo.expanded import Expanded
from tests.games.king_of_tokyo.scenario import BLANK, A, B, C

rule = pytest.mark.rule
LIFE, ENERGY, ROLL = (f"use cultist:{n}" for n in (2, 3, 4))
CLAW, DOUBLE_CLAW, BOLT, DOUBLE_BOLT, SKULL = "13ECH"
"""The draws that give the berserk die's sides."""


@rule("KT-501")
@pytest.mark.parametrize(
    ("cards", "dice", "cultists"),
    [
        ("", "222213", 1),
        ("", "222113", 0),
        ("acid-attack", "CCC122", 1),
        ("extra-head extra-head-2", "1111HHHH", 2),
    ],
)
def test_four_of_a_face(cards, dice, cultists):
    assert Expanded("cultists").has(A, cards).roll(dice).gear(A).cultists == cultists


@rule("KT-502")
def test_a_cultist_gives_life_energy_or_a_roll():
    t = Expanded("cultists").has(A, "regeneration", "city", life=5, cultists=3).start()
    assert ROLL not in t.moves
    assert t.play(LIFE, ENERGY).counts(A) == (7, 2, 1)
    t.play("keep none", "keep none", ROLL)
    assert (t.state.rolls_left, t.gear(A).cultists) == (1, 0)
    assert LIFE not in Expanded("cultists").has(A, cultists=1).start().moves


@rule("KT-503")
@pytest.mark.parametrize(("moves", "life", "left"), [([LIFE, LIFE], 1, 1), (["pass"], 0, 0)])
def test_cultists_against_a_deadly_hit(moves, life, left):
    t = Expanded("cultists").has(B, place="city", life=2, cultists=3).roll("CCC122").play(*moves)
    assert (t[B].life, t.gear(B).cultists) == (life, left)


@rule("KT-601")
def test_levels_pay_anywhere():
    t = Expanded("tower").has(A, "tower-base tower-deck", life=5).start()
    assert t.counts(A) == (7, 0, 1)


@rule("KT-602")
def test_the_lowest_level_is_taken_in_tokyo():
    t = Expanded("tower").has(A, "tower-deck", "city").has(B, "tower-base").roll("111123")
    assert (t.cards(A), t.cards(B), t[A].vp) == (["tower-base", "tower-deck"], [], 4)
    assert Expanded("tower").roll("111123").cards(A) == []
    assert Expanded("tower").has(A, place="city").roll("111223").cards(A) == []


@rule("KT-603")
def test_levels_outlast_a_rebirth_but_not_an_elimination():
    t = Expanded("tower").has(A, place="city").has(B, "it-has-a-child tower-base", life=1)
    t.has(C, "tower-deck", life=1).roll("C12233")
    assert (t.cards(B), t.cards(C)) == (["tower-base"], [])


@rule("KT-604")
def test_the_top_wins():
    t = Expanded("tower").has(A, "tower-base tower-deck", "city").has(B, vp=25).roll("111123")
    assert tuple(t.state.result().winners) == (A,)
    assert "Tower Spire" in t.state.game.presenter.ending(t.state)


def berserk(things="", **counts):
    return Expanded("berserk").has(A, things, berserk=True, **counts).has(B, place="city")


@rule("KT-701")
@pytest.mark.parametrize(("cards", "raging"), [("", False), ("spiked-tail", True)])
def test_four_claws(cards, raging):
    assert Expanded("berserk").has(A, cards).roll("CCC122").gear(A).berserk == raging


@rule("KT-702")
def test_the_berserk_die_is_kept_or_rerolled():
    def claws(t):
        return t.state.view()["outcome"]["claws"]

    t = berserk("giant-brain").start(BLANK + DOUBLE_CLAW)
    assert claws(t.play("keep berserk 3 3", dice="1122" + SKULL)) == 2
    assert claws(t.play("keep 3 3", dice="1122" + CLAW)) == 1
    assert t.play("reroll-berserk", dice=DOUBLE_BOLT)[A].energy == 2


@rule("KT-703")
@pytest.mark.parametrize(
    ("side", "life", "energy", "rival"),
    [
        (CLAW, 10, 0, 9),
        ("2", 10, 0, 9),
        (DOUBLE_CLAW, 10, 0, 8),
        (BOLT, 10, 1, 10),
        (DOUBLE_BOLT, 10, 2, 10),
        (SKULL, 9, 0, 10),
    ],
)
def test_its_sides(side, life, energy, rival):
    t = berserk().roll(BLANK + side)
    assert (t[A].life, t[A].energy, t[B].life) == (life, energy, rival)


@rule("KT-704")
def test_healing_ends_it():
    assert not berserk(life=9).roll("H12233" + BOLT).gear(A).berserk
    assert berserk().roll("H12233" + BOLT).gear(A).berserk
    assert berserk(life=9).roll("HCC233" + DOUBLE_CLAW).gear(A).berserk
    t = berserk(life=9).has(C, "healing-ray").roll("H12233", C).play("ray 0")
    assert (t[A].life, t.gear(A).berserk) == (10, True)
