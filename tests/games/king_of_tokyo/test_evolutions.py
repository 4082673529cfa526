"""Each evolution. Counts are life, VP and energy; B is in the City unless it says otherwise."""

import pytest

from tests.games.king_of_tokyo.expanded import Expanded
from tests.games.king_of_tokyo.scenario import BLANK, A, B, C, D

rule = pytest.mark.rule
ONE_CLAW = "C12233"


def table(**options):
    return Expanded(**options).has(B, place="city")


def holding(card, **counts):
    return table().hand(A, card).has(A, **counts)


def rolling(t, dice=BLANK):
    """Past any chance to play as the turn starts."""
    return t.play("pass", dice=dice) if t.start(dice).asked == (A, "play") else t


@pytest.mark.parametrize(
    ("card", "mine", "theirs"),
    [
        ("radioactive-waste", (6, 3, 2), (10, 3, 0)),
        ("primal-bellow", (5, 3, 0), (10, 1, 0)),
        ("alien-scourge", (5, 5, 0), (10, 3, 0)),
        ("giant-banana", (7, 3, 0), (10, 3, 0)),
        ("electro-scratch", (5, 3, 0), (9, 3, 0)),
    ],
)
def test_those_that_act_at_any_time(card, mine, theirs):
    t = rolling(holding(card, life=5, vp=3).has(C, vp=3)).play(f"play {card}")
    assert (t.counts(A), t.counts(C), t.asked) == (mine, theirs, (A, "roll"))


@pytest.mark.parametrize(
    ("card", "place", "dice", "mine", "city", "outside"),
    [
        ("defender-of-tokyo", "city", BLANK, (10, 2, 0), (10, 2, 0), (10, 2, 0)),
        ("funny-looking-but-dangerous", "outside", "222113", (10, 2, 0), (9, 3 + 2, 0), (9, 3, 0)),
        ("alpha-male", "city", ONE_CLAW, (10, 3, 0), (9, 3, 0), (9, 3, 0)),
        ("i-am-the-king", "city", BLANK, (10, 3, 0), (10, 3, 0), (10, 3, 0)),
        ("mouse-hunter", "outside", BLANK, (10, 1, 0), (10, 3 + 2, 0), (10, 3, 0)),
        ("meow-missile", "outside", BLANK, (10, 0, 0), (9, 3, 0), (10, 3, 0)),
        ("breath-of-doom", "outside", ONE_CLAW, (10, 0, 0), (9, 3, 0), (9, 3, 0)),
        ("claws-of-steel", "outside", "CCC122", (10, 0, 0), (6, 3, 0), (10, 3, 0)),
        ("claws-of-steel", "outside", "CC1122", (10, 0, 0), (8, 3, 0), (10, 3, 0)),
    ],
)
@rule("KT-229")
def test_those_that_work_by_themselves(card, place, dice, mine, city, outside):
    t = Expanded().has(A, card, place).has(C, vp=3)
    t.has(B, place="city" if place == "outside" else "outside", vp=3).roll(dice)
    assert [t.counts(seat) for seat in (A, B, C)] == [mine, city, outside]


def test_detachable_tail():
    t = table(market="flame-thrower heal tank").hand(B, "detachable-tail").has(A, energy=3)
    t.roll("CCC122").play("play detachable-tail", "buy flame-thrower")
    assert t.each("life") == [10, 10, 8, 8]


def test_saurian_adaptability():
    t = holding("saurian-adaptability").roll("1111E2").play("play saurian-adaptability 1 claw")
    assert (t.dice, t[B].life) == ("2ECCCC", 6)


def test_heat_vision():
    assert table().has(A, vp=3).has(B, "heat-vision", "city").roll(ONE_CLAW)[A].vp == 2


def test_gamma_breath_and_tail_sweep_work_once_a_turn():
    t = table().has(A, "gamma-breath tail-sweep").roll("3333EE")
    assert t.play("use gamma-breath 3 claw").moves == [
        "done",
        *(f"use tail-sweep {face} {to}" for face in ("3", "energy", "claw") for to in "12"),
    ]
    assert t.play("use tail-sweep energy 2").dice == "2333EC"
    assert t.asked == (B, "yield")


@rule("KT-219")
def test_precision_field_support():
    t = holding("precision-field-support").has(A, "media-friendly").start()
    t.play("play precision-field-support", reveal="heal jets gourmet")
    assert (t.cards(A), t.counts(A)) == (["gourmet", "media-friendly"], (10, 0, 0))
    assert t.state.view()["discards"] == ["jets", "heal"]
    assert "play deep-dive" not in table(power_cards=False).hand(A, "deep-dive").start().moves


@rule("KT-219")
def test_deep_dive():
    t = holding("deep-dive").start().play("play deep-dive", reveal="jets tank skyscraper")
    assert t.state.view()["extras"]["offered"] == ["jets", "skyscraper", "tank"]
    assert t.play("pick skyscraper").counts(A) == (10, 4, 0)
    assert (t.state.view()["discards"], t.state.view()["deck"]) == (["skyscraper"], 62)


@rule("KT-226")
def test_anger_batteries():
    t = table().hand(B, "anger-batteries").roll("CCC122").play("stay", "play anger-batteries")
    assert (t[B].energy, t.asked) == (3, (B, "roll"))


def test_adapting_technology():
    t = table().has(A, "adapting-technology").roll()
    t.play(*["use adapting-technology:2"] * 3)
    assert (t.cards(A), len(t.state.discards), t[A].energy) == ([], 9, 0)


@rule("KT-213")
@pytest.mark.parametrize(
    ("dice", "mine", "life"), [("CCC122", (10, 0, 2), 4), ("CC1122", (8, 0, 0), 7)]
)
def test_exotic_arms(dice, mine, life):
    t = table().has(A, "exotic-arms acid-attack friend-of-children", energy=2).start()
    t.play("use exotic-arms", dice=dice).play("stop")
    assert (t.counts(A), t[B].life) == (mine, life)


def test_mothership_support():
    t = table().has(A, "mothership-support", life=5, energy=4).roll().play("use mothership-support")
    assert (t.counts(A), t.moves) == ((6, 0, 3), ["done", "sweep"])


@rule("KT-220")
def test_superior_alien_technology():
    t = table(market="jets heal wings").has(A, "superior-alien-technology", energy=3).roll()
    assert t.play("use superior-alien-technology").moves == ["pass", "pick jets", "pick wings"]
    assert t.play("pick jets")[A].energy == 0
    assert "jets" in t.start("H" + BLANK).cards(A)
    assert "jets" not in t.start("C" + BLANK).cards(A)


@rule("KT-215")
def test_monkey_rush_and_feline_motor():
    t = table().hand(C, "monkey-rush").roll(ONE_CLAW).play("yield", "play monkey-rush")
    assert (t.each("place"), t[C].vp) == (["outside", "outside", "city", "outside"], 1)
    t = Expanded(players=5).has(D, "feline-motor").roll().play("use feline-motor")
    assert (t.each("place")[A], t.each("place")[D], t[D].vp) == ("outside", "city", 1)
    t = Expanded().has(B, "feline-motor", "city").roll(ONE_CLAW).play("yield")
    assert t.each("place")[A] == "city"


def test_simian_scamper():
    t = table().hand(B, "simian-scamper").roll("CCC122").play("play simian-scamper")
    assert (t[B].life, t.each("place")[:2]) == (10, ["city", "outside"])


def test_jungle_frenzy():
    t = holding("jungle-frenzy").roll(ONE_CLAW).play("stay", "play jungle-frenzy")
    assert (t.asked, t.state.turn) == ((A, "roll"), 3)
    assert holding("jungle-frenzy").roll(ONE_CLAW).play("yield").moves == ["done"]


@rule("KT-217")
def test_chest_thumping():
    t = table().has(A, "chest-thumping").has(B, "burrowing", "city").roll(ONE_CLAW)
    assert t.play("use chest-thumping").counts(A) == (10, 1, 0)


def test_i_am_the_king_and_black_diamond_score_for_entering():
    for card in ("i-am-the-king", "black-diamond"):
        assert Expanded().has(A, card).roll()[A].vp == 2
    assert Expanded().has(B, "black-diamond", "city").roll(ONE_CLAW).play("stay")[B].vp == 1 + 2


@rule("KT-226")
def test_twas_beauty_killed_the_beast():
    card = "twas-beauty-killed-the-beast"
    assert f"play {card}" not in holding(card).start().moves
    t = Expanded().hand(A, card).has(A, place="city", vp=5).start().play(f"play {card}").finish()
    assert t.finish()[A].vp == 5 + 2 + 1 + 1
    t.roll(ONE_CLAW, C).play("yield")
    assert (t[A].vp, t.cards(A)) == (0, [])


@rule("KT-211")
def test_nine_lives():
    t = table().hand(B, "nine-lives mega-purr").has(C, "programmed-to-destroy")
    t.has(B, "it-has-a-child mouse-hunter", "city", life=1, energy=4, vp=12).roll(ONE_CLAW)
    assert (t.counts(B), t.cards(B), t.each("gear")[B]["hand"]) == ((9, 9, 0), [], 0)
    assert t.counts(C) == (10, 3, 2)


@rule("KT-218")
def test_mega_purr():
    t = holding("mega-purr").has(B, place="city", vp=2, energy=2).has(C, energy=1)
    assert rolling(t).play("play mega-purr").asked == (B, "give")
    assert [t.play("give vp").counts(A), t.counts(B), t.counts(C)] == [
        (10, 1, 1),
        (10, 1, 2),
        (10, 0, 0),
    ]


@rule("KT-216")
def test_cat_nip():
    t = holding("cat-nip", life=5).has(A, "giant-brain extra-head", life=5).start()
    t.play("play cat-nip", dice="222ECHH")
    assert (t.counts(A), t[B].life, t.asked) == ((9, 4, 2), 8, (B, "yield"))
    assert "cat-nip" not in t.finish().cards(A)


@rule("KT-225")
def test_play_with_your_food():
    t = table().has(A, "play-with-your-food").has(B, place="city", vp=3).roll("CC1122")
    t.play("use play-with-your-food")
    assert (t.counts(A), t.counts(B), t.asked) == ((10, 1, 0), (10, 2 + 2, 0), (B, "roll"))


@rule("KT-212")
def test_mecha_blast_and_target_acquired_and_claws_of_steel_add_up():
    t = Expanded().has(A, "target-acquired claws-of-steel", "city").roll(ONE_CLAW, B)
    t.play("use target-acquired", "stay").hand(A, "mecha-blast").has(C, "armor-plating", "outside")
    t.roll(ONE_CLAW).play("play mecha-blast")
    assert t.each("life") == [9, 10 - 1 - 1 - 2 - 1, 10, 10 - 1 - 2 - 1]


def test_destructive_analysis():
    t = rolling(holding("destructive-analysis"), "CCC122").play("stop", "play destructive-analysis")
    assert t[A].energy == 3


@rule("KT-228")
def test_tune_up():
    t = holding("tune-up", life=3, poison=1).start().play("play tune-up")
    assert (t.counts(A), t.asked) == ((7, 0, 2), (B, "roll"))


@rule("KT-214")
def test_lightning_armor():
    t = table().has(B, "lightning-armor", "city").roll("CCC122", then="CHC")
    assert t.each("life")[:2] == [8, 7]
    assert table().has(A, "lightning-armor", poison=2).roll(then="CC")[A].life == 8


@rule("KT-206")
def test_cold_wave_lasts_until_the_next_turn():
    t = holding("cold-wave").start().play("play cold-wave").finish()
    assert len(t.dice) == 5
    assert t.start().cards(A) == []


@rule("KT-217")
def test_blizzard():
    t = Expanded().hand(A, "blizzard").has(C, "jets", "city").has(B, "giant-brain chest-thumping")
    t.start().play("play blizzard").play("stop", dice=ONE_CLAW + BLANK * 2 + BLANK)
    assert (t.counts(C), t.each("place")[C], t.asked) == ((9, 2, 0), "city", (A, "roll"))


@rule("KT-222")
def test_freeze_ray():
    t = table().has(A, "freeze-ray").roll(ONE_CLAW).play("stay")
    assert t.asked == (A, "name")
    t.play("name claw", dice="CCC333").play("stop")
    assert (t.each("life"), t[B].vp) == ([10, 9, 10, 10], 2 + 3)


@rule("KT-221")
@pytest.mark.parametrize(("energy", "cards", "left"), [(4, 2, 0), (3, 1, 3)])
def test_miraculous_catch(energy, cards, left):
    t = table().has(A, "miraculous-catch", energy=energy)
    jets = t.card["jets"].number
    t.state.deck.remove(jets)
    t.state.discards = [jets]
    t.roll().play("use miraculous-catch", *["pick jets"] * (cards - 1))
    assert (len(t.cards(A)), t[A].energy) == (cards, left)


@rule("KT-223")
def test_encased_in_ice():
    t = table().has(A, "encased-in-ice", energy=1).roll().play("use encased-in-ice")
    t.play("name 3", dice="33EEH")
    assert (t.dice, t.state.view()["extras"]["ice"]) == ("33EEH", "3")
    assert t.play("stop")[B].vp == 2 + 3
    assert len(t.start().dice) == 6


@rule("KT-224")
def test_icy_reflection():
    assert "play icy-reflection" not in holding("icy-reflection").start().moves
    t = Expanded().hand(A, "icy-reflection").has(C, "mouse-hunter", "city", life=1).start()
    assert t.play("play icy-reflection", "stop")[A].vp == 1
    assert t.roll(ONE_CLAW).cards(A) == []
