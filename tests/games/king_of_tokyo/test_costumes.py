"""Costumes. Counts are life, VP and energy; B is in the City."""

import pytest

from tests.games.king_of_tokyo.expanded import Expanded, game_with
from tests.games.king_of_tokyo.scenario import A, B, C

rule = pytest.mark.rule
ONE_CLAW = "C12233"


def table(things="", players=4, **options):
    return Expanded("costumes", players, **options).has(B, things, "city", energy=2)


@rule("KT-401")
@rule("KT-402")
def test_each_keeps_one_of_two_and_the_rest_join_the_deck():
    state, dealt = game_with("costumes").new(6, 0), []
    while state.turn == 0:
        dealt += state.view()["extras"]["offered"]
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    view = state.view()
    assert len(set(dealt)) == 12
    assert [len(monster["cards"]) for monster in view["monsters"]] == [1] * 6
    assert view["deck"] == 66 + 6 - 3
    t = table(market="witch devil heal").has(A, energy=7).roll().play("buy witch", "buy devil")
    assert t.cards(A) == ["devil", "witch"]


@rule("KT-403")
@rule("KT-404")
@pytest.mark.parametrize("cards", [True, False])
def test_three_claws_steal_from_the_wounded(cards):
    def smash(dice):
        t = table("princess", power_cards=cards).has(C, "devil").has(A, energy=6)
        return t.roll(dice).play("stay")

    assert "buy princess" not in smash("CC1122").moves
    t = smash("CCC122")
    assert "buy devil" not in t.moves
    assert (t.play("buy princess").cards(A), t[A].energy, t[B].energy) == (["princess"], 1, 7)


@pytest.mark.parametrize(
    ("costume", "mine", "theirs"),
    [
        ("devil", (5, 0, 0), (8, 2, 2)),
        ("pirate", (5, 0, 1), (9, 2, 1)),
        ("princess", (5, 1, 0), (9, 2, 2)),
        ("vampire", (6, 0, 0), (9, 2, 2)),
    ],
)
def test_those_that_work_by_themselves(costume, mine, theirs):
    t = table().has(A, costume, life=5).roll(ONE_CLAW).finish()
    assert (t.counts(A), t.counts(B)) == (mine, theirs)


def test_the_ghost_and_the_statue():
    assert table("ghost").roll("CC1122").finish()[B].life == 9
    assert table().has(A, "ghost", life=5).roll()[A].life == 5
    assert table().has(A, "statue-of-liberty").start().state.rolls_left == 3


@rule("KT-405")
def test_the_robot():
    t = table("robot").roll("CCC122").play("use robot", "use robot")
    assert (t.counts(B), t.asked) == ((9, 0, 0), (B, "yield"))


@rule("KT-406")
def test_the_zombie():
    t = table().has(B, "zombie", "city", life=2).has(A, energy=4).has(C, "eater-of-the-dead")
    t.roll("CCC122")
    assert (t[B].life, t.asked, t[C].vp) == (0, (B, "yield"), 3)
    assert t.play("stay", "buy zombie").each("alive") == [True, False, True, True]
    assert table().has(A, "zombie", life=0).roll("HH1122")[A].life == 2


@rule("KT-407")
def test_the_cheerleader_gives_the_clown_its_sixth_face():
    t = table().has(A, "clown").has(C, "cheerleader").roll("1123EH").play("use cheerleader")
    t.play("use clown 1 3", "use clown 1 3", "use clown 2 3", "done")
    assert (t[A].vp, t[B].life) == (4, 9)
    assert table().has(A, "clown").roll("1123EH").asked == (B, "roll")


@rule("KT-407")
def test_the_witch():
    assert table("witch").roll(ONE_CLAW).play("probe claw", dice="H")[B].life == 10
    assert table().has(C, "witch").roll(ONE_CLAW).asked == (B, "yield")
    assert table("witch").roll().asked == (B, "roll")


@rule("KT-408")
@pytest.mark.parametrize(("vp", "over"), [(17, True), (16, False)])
def test_the_astronaut(vp, over):
    assert table().has(A, "astronaut", vp=vp).has(C, vp=19).roll().state.is_over == over
