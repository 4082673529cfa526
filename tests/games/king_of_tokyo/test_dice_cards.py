"""Cards that change the dice, or what they are worth."""

import pytest

from tests.games.king_of_tokyo.scenario import BLANK, A, B, C, D, Scenario, shopping

rule = pytest.mark.rule


@rule("KT-6", "KT-13", "KT-56")
@pytest.mark.parametrize(
    ("setting", "dice"),
    [
        ({"cards": "extra-head"}, 7),
        ({"cards": "extra-head extra-head-2"}, 8),
        ({"cards": "extra-head extra-head-2", "mimic": "extra-head"}, 8),
        ({"cards": "extra-head-2", "shrink": 3}, 4),
    ],
)
def test_number_of_dice(setting, dice):
    assert len(Scenario().seat(A, **setting).start().dice) == dice


@rule("KT-13")
def test_a_monster_with_no_dice_still_has_its_turn():
    t = Scenario().seat(A, "acid-attack", shrink=7).seat(B, place="city").start()
    assert (t[B].life, t.asked) == (9, (B, "yield"))


@rule("KT-15")
def test_giant_brain():
    t = Scenario().seat(A, "giant-brain").start().play("keep none", "keep none")
    assert t.asked == (A, "roll")
    assert t.play("keep none").asked == (B, "roll")


@rule("KT-15")
def test_energy_drink_once_the_rolls_run_out():
    t = Scenario().seat(A, "energy-drink", energy=2).start()
    assert "drink" not in t.moves
    assert t.play("keep none", "keep none").moves == ["drink", "stop"]
    t.play("drink", "keep none", "drink", "keep none")
    assert (t[A].energy, t.asked) == (0, (B, "roll"))


@rule("KT-15")
def test_smoke_cloud_holds_three_rolls():
    t = Scenario().seat(A, "smoke-cloud").start().play("keep none", "keep none")
    assert t.play(*["smoke", "keep none"] * 2).cards(A) == ["smoke-cloud"]
    assert t.play("smoke", "keep none").cards(A) == []


@rule("KT-15", "KT-17")
def test_background_dweller_uses_no_roll():
    t = Scenario().seat(A, "background-dweller").start().play("dweller", dice="C")
    assert (t.dice, t.state.rolls_left) == ("11223C", 2)
    assert t.play("stop").moves == ["dweller", "done"]


@rule("KT-16")
@pytest.mark.parametrize(("face", "cards"), [("E", ["psychic-probe"]), ("H", [])])
def test_psychic_probe(face, cards):
    t = Scenario().seat(B, place="city").seat(C, "psychic-probe").roll("333112")
    assert (t.asked, t.moves) == ((C, "probe"), ["pass", "probe 1", "probe 2", "probe 3"])
    t.play("probe 3", dice=face)
    assert (t[A].vp, t.cards(C), t.asked) == (0, cards, (B, "roll"))


@rule("KT-16", "KT-56", "KT-64")
def test_a_copied_probe_goes_first_and_is_the_one_lost():
    t = Scenario().seat(C, "psychic-probe", mimic="psychic-probe").roll().play("probe 1", dice="H")
    assert (t.cards(C), t.asked) == (["psychic-probe"], (C, "probe"))


@rule("KT-17")
def test_herd_culler_works_once_after_the_probes():
    t = Scenario().seat(A, "herd-culler").seat(B, "psychic-probe", "city").roll().play("pass")
    assert t.moves == ["done", "cull 2", "cull 3"]
    assert (t.play("cull 2")[A].vp, t.asked) == (1, (B, "roll"))


@rule("KT-17")
def test_plot_twist_is_used_up():
    t = Scenario().seat(A, "plot-twist").seat(B, place="city").roll()
    assert "twist 1 1" not in t.moves
    assert (t.play("twist 1 3")[A].vp, t.cards(A)) == (3, [])


@rule("KT-17")
def test_stretchy_repeats_while_it_is_paid():
    t = Scenario().seat(A, "stretchy", energy=5).seat(B, place="city").roll()
    t.play("stretch 1 3", "stretch 1 3")
    assert (t[A].vp, t[A].energy, t.asked) == (4, 1, (B, "roll"))


@rule("KT-19")
@pytest.mark.parametrize(
    ("cards", "dice", "vp"),
    [
        ("gourmet", "111223", 3),
        ("gourmet", BLANK, 0),
        ("detritivore", BLANK, 2),
        ("detritivore", "111223", 3),
        ("detritivore", "1122HH", 0),
        ("complete-destruction", "123ECH", 9),
        ("complete-destruction", "123EHH", 0),
        ("complete-destruction acid-attack", "123EHH", 9),
        ("alpha-monster", "C11223", 1),
        ("alpha-monster", BLANK, 0),
    ],
)
def test_cards_that_score_for_dice(cards, dice, vp):
    assert Scenario().seat(A, cards).seat(B, place="city").roll(dice)[A].vp == vp


@rule("KT-24")
def test_alpha_monster_needs_no_target():
    assert Scenario().seat(A, "alpha-monster").roll("C11223")[A].vp == 1 + 1


@rule("KT-23")
@pytest.mark.parametrize(
    ("cards", "dice", "outside", "in_tokyo"),
    [
        ("acid-attack", BLANK, 1, 1),
        ("poison-quills", "222113", 2, 2),
        ("poison-quills", BLANK, 0, 0),
        ("burrowing", BLANK, 0, 1),
        ("spiked-tail", BLANK, 0, 0),
        ("spiked-tail", "C11223", 2, 2),
        ("spiked-tail acid-attack", BLANK, 2, 2),
        ("urbavore", BLANK, 0, 0),
        ("urbavore", "C11223", 1, 2),
    ],
)
def test_claw_total(cards, dice, outside, in_tokyo):
    assert Scenario().seat(A, cards).seat(B, place="city").roll(dice)[B].life == 10 - outside
    assert Scenario().seat(A, cards, "city").roll(dice)[B].life == 10 - in_tokyo


@rule("KT-12", "KT-23", "KT-E7")
def test_claw_cards_together():
    t = Scenario().seat(A, "spiked-tail urbavore poison-quills", "city").roll("2221EH")
    assert (t[A].vp, t.each("life")) == (5, [10, 6, 6, 6])


@rule("KT-24")
def test_nova_breath_hits_everyone():
    t = Scenario(5, "heal tank jets").seat(A, "nova-breath", "city").seat(B, place="bay")
    assert (t.roll("CC1122").each("life"), t.asked) == ([10, 8, 8, 8, 8], (B, "yield"))


@rule("KT-25", "KT-E8")
def test_fire_breathing():
    t = Scenario().seat(A, "fire-breathing").seat(B, place="city").roll("CC1122")
    assert t.each("life") == [10, 7, 10, 9]


@rule("KT-25")
def test_a_lone_rival_burns_once_and_only_with_a_claw():
    assert Scenario(2).seat(A, "fire-breathing", "city").roll("C11223")[B].life == 8
    assert Scenario(2).seat(A, "fire-breathing", "city").roll()[B].life == 10


@rule("KT-21", "KT-38", "KT-E13")
def test_hearts_remove_tokens():
    t = Scenario().seat(A, life=7, poison=2).seat(B, place="city").roll("HH1122")
    assert (t.play("cure-poison", "heal")[A].life, t[A].poison) == (7, 1)
    assert Scenario().seat(A, shrink=1).roll("H1122").play("cure-shrink")[A].shrink == 0


@rule("KT-21")
def test_tokens_stay_in_tokyo():
    t = Scenario().seat(A, place="city", poison=1).roll("HH1122")
    assert (t[A].poison, t[A].life) == (1, 9)


@rule("KT-22", "KT-57", "KT-58")
def test_healing_ray():
    t = Scenario().seat(A, "healing-ray friend-of-children", "city")
    t.seat(B, "regeneration", life=5, energy=3).seat(C, life=9).roll("HHHH12")
    assert t.play("ray 2").moves == ["heal", "ray 1"]
    t.play("ray 1", "ray 1", "heal")
    assert (t.each("life"), t.each("energy")) == ([10, 8, 10, 10], [4, 0, 0, 0])


@rule("KT-18", "KT-22")
def test_healing_ray_can_mend_what_the_claws_just_did():
    t = Scenario().seat(A, "healing-ray", "city").seat(B, energy=2).roll("CH1122")
    t.play("claws-first", "ray 1")
    assert (t.each("life"), t[A].energy) == ([10, 10, 9, 9], 2)


@rule("KT-57", "KT-58")
def test_gains_grow_once():
    t = Scenario().seat(A, "friend-of-children regeneration", life=3).roll("EEHH12")
    assert (t[A].energy, t[A].life) == (3, 6)
    t = Scenario().seat(A, "friend-of-children regeneration", life=3).roll()
    assert (t[A].energy, t[A].life) == (0, 3)


@rule("KT-12", "KT-57")
def test_battery_monster():
    t = Scenario().seat(A, "battery-monster friend-of-children")
    assert [t.start()[A].energy for _ in range(4)] == [2, 4, 6, 6]
    assert t.cards(A) == ["friend-of-children"]


@rule("KT-38", "KT-E14")
@pytest.mark.parametrize(("nearest", "vp"), [(4, 6), (3, 5)])
def test_hoarder_and_underdog(nearest, vp):
    t = Scenario().seat(A, "energy-hoarder rooting-for-the-underdog", energy=12, vp=3)
    t.seat(B, place="city", vp=9).seat(C, vp=nearest).seat(D, vp=4).roll().play("done")
    assert (t[A].vp, t[A].energy) == (vp, 12)


@rule("KT-38")
@pytest.mark.parametrize("energy", [0, 1])
def test_solar_powered(energy):
    assert Scenario().seat(A, "solar-powered", energy=energy).roll()[A].energy == 1


@rule("KT-59")
@pytest.mark.parametrize(("dice", "vp"), [("C11223", 1), ("CC1122", 0)])
def test_herbivore_ignores_cancelled_hits(dice, vp):
    t = Scenario(2).seat(A, "herbivore", "city").seat(B, "armor-plating").roll(dice)
    assert t[A].vp == 2 + vp


@rule("KT-59")
def test_herbivore_fails_on_hurting_itself():
    t = shopping("tank", energy=4, cards="herbivore").roll().play("buy tank")
    assert (t[A].vp, t.asked) == (4, (B, "roll"))


@rule("KT-68")
def test_freeze_time_works_when_bought_and_chains():
    t = shopping("freeze-time", energy=5).roll("111223").play("buy freeze-time", "freeze")
    assert (t.asked, t.dice) == ((A, "roll"), "11111")
    assert t.play("stop", "freeze").dice == "1111"
    assert (t.play("stop", "pass").asked, len(t.dice)) == ((B, "roll"), 6)


@rule("KT-67", "KT-68")
def test_the_frozen_turn_comes_before_frenzy():
    t = shopping("frenzy", energy=7, cards="freeze-time").roll("111223")
    assert len(t.play("buy frenzy", "freeze").dice) == 5
    assert (t.play("stop", "pass").asked, len(t.dice)) == ((A, "roll"), 6)
