"""The wickedness gauge and each of its tiles. Counts are life, VP and energy."""

import pytest

from tests.games.king_of_tokyo.expanded import Expanded, game_with
from tests.games.king_of_tokyo.scenario import BLANK, GAME, A, B, C

rule = pytest.mark.rule


def table(sides="orange", **options):
    return Expanded("wickedness", tile_sides=sides, **options).has(B, place="city", vp=6)


def taking(tile, dice="111223", things="", **counts):
    card = table().card[tile]
    t = table(("orange", "green")[card.side])
    t.has(A, things, wickedness=card.level - 1, claimed=card.level - 1, **counts)
    return t.roll(dice).play(f"pick {tile}")


@rule("KT-301")
def test_the_sides_of_the_tiles():
    game = game_with("wickedness")
    cards = game.presenter.catalog()["cards"]

    def laid(sides, seed=0):
        return [
            cards[id] for id in game.new(2, seed, {"tile_sides": sides}).view()["extras"]["tiles"]
        ]

    for sides in ("orange", "green", "mixed"):
        assert [tile["level"] for tile in laid(sides)] == [3] * 4 + [6] * 4 + [10] * 2
    assert [{tile["side"] for tile in laid(side)} for side in ("orange", "green")] == [
        {"orange"},
        {"green"},
    ]
    assert len({tile["kind"] for seed in range(12) for tile in laid("mixed", seed)}) == 20
    assert "tile_sides" not in GAME.options


@rule("KT-302")
@pytest.mark.parametrize(
    ("dice", "had", "has"),
    [("11111E", 0, 2), ("222222", 0, 2), ("333333", 0, 0), ("111222", 8, 10)],
)
def test_threes_of_a_low_number(dice, had, has):
    assert table().has(A, wickedness=had, claimed=had).roll(dice).gear(A).wickedness == has


@rule("KT-303")
def test_two_levels_at_once_and_a_tile_may_be_declined():
    t = table().has(A, wickedness=2).has(C, "devious").roll("111111")
    assert t.moves == ["pass", "pick eternal", "pick skulking", "pick tireless"]
    assert t.play("pass").moves[1] == "pick cyberbrain"
    assert t.play("pick cyberbrain").cards(A) == ["cyberbrain"]


@rule("KT-304")
@pytest.mark.parametrize(
    ("tile", "mine", "rival_vp", "kept"),
    [
        ("full-regeneration", (12, 1, 0), 6, True),
        ("widespread-panic", (5, 1, 0), 2, False),
        ("have-it-all", (5, 3, 0), 6, True),
        ("final-push", (7, 1, 2), 6, False),
        ("starburst", (5, 1, 12), 6, False),
    ],
)
def test_those_that_act_as_they_are_taken(tile, mine, rival_vp, kept):
    t = taking(tile, "111C23", "jets wings", life=5)
    assert (t.counts(A), t[B].vp, tile in t.cards(A)) == (mine, rival_vp, kept)
    assert t.state.extra_turns == [A] * (tile == "final-push")


@rule("KT-306")
@pytest.mark.parametrize(
    ("tile", "dice", "mine", "theirs"),
    [
        ("eternal", "C12233", (6, 0, 0), (9, 6, 0)),
        ("skulking", "111C23", (5, 2, 0), (9, 6, 0)),
        ("tireless", "C12233", (5, 0, 1), (9, 6, 0)),
        ("sonic-boomer", "C12233", (5, 1, 0), (9, 6, 0)),
        ("barbs", "CC1233", (5, 0, 0), (7, 6, 0)),
        ("barbs", "C12233", (5, 0, 0), (9, 6, 0)),
        ("underdog", "C12233", (5, 1, 0), (9, 5, 0)),
        ("barbs antimatter-beam", "CC1233", (5, 0, 0), (4, 6, 0)),
        ("skybeam", "EEHHC1", (9, 0, 4), (9, 6, 0)),
    ],
)
def test_those_that_last(tile, dice, mine, theirs):
    t = table().has(A, tile, life=5).roll(dice)
    assert (t.counts(A), t.counts(B)) == (mine, theirs)


@rule("KT-303")
def test_a_tile_works_on_the_dice_that_won_it():
    assert taking("antimatter-beam", "111CCC")[B].life == 4


def test_devious_cyberbrain_and_evil_lair():
    t = table().has(A, "devious cyberbrain evil-lair").start(BLANK + "E")
    assert (t.state.rolls_left, len(t.dice), t.state.view()["market"][0]["price"]) == (3, 7, 7)


def test_poison_spit_and_defender_of_tokyo():
    t = table().has(A, "poison-spit-tile defender-of-tokyo-tile").roll("C12233").play("yield")
    assert (t[B].poison, t[B].vp) == (1, 5)
    assert t.start()[B].vp == 4


def test_have_it_all_scores_for_purchases():
    assert table().has(A, "have-it-all", energy=8).roll().play("buy energize")[A].vp == 1


@rule("KT-304")
def test_fluxling_copies_and_switches_for_free():
    t = taking("fluxling", things="jets acid-attack").play("mimic acid-attack")
    assert t[B].life == 8
    assert t.start().play("mimic jets").each("cards")[A][-1]["copying"] == "jets"


@rule("KT-305")
def test_a_child_has_no_tiles():
    t = (
        table()
        .has(B, "it-has-a-child eternal", "city", life=1, wickedness=3, claimed=3)
        .roll("C12233")
    )
    assert (t.cards(B), t.gear(B).wickedness) == ([], 3)


@rule("KT-307")
@pytest.mark.parametrize(("vp", "winners"), [(16, (B,)), (15, (A,))])
def test_final_roar(vp, winners):
    t = table(players=2).has(B, "final-roar", "city", life=1, vp=vp).roll("C12233")
    assert tuple(t.state.result().winners) == winners
