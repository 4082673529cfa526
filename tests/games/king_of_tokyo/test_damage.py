"""Hits, the cards that answer them, and falling."""

import pytest

from tests.games.king_of_tokyo.scenario import A, B, C, D, Scenario, shopping

rule = pytest.mark.rule


def smashed(cards, dice="CCC123", then="", attacker="", **counts):
    """B holds the City with these cards, and A attacks."""
    return Scenario().seat(A, attacker).seat(B, cards, "city", **counts).roll(dice, then=then)


@rule("KT-41")
def test_jets_escape_the_whole_hit():
    t = smashed("jets", attacker="fire-breathing poison-spit").play("yield")
    assert (t[B].life, t[B].poison, t.each("place")[A]) == (10, 0, "city")


@rule("KT-41")
def test_jets_are_asked_only_once():
    t = smashed("jets").play("stay")
    assert (t[B].life, t.asked) == (7, (B, "roll"))


@rule("KT-26", "KT-42")
def test_armor_plating_stops_exactly_one():
    assert (smashed("armor-plating", "C11223").asked) == (B, "roll")
    assert smashed("armor-plating", "CC1122")[B].life == 8


@rule("KT-43")
def test_camouflage():
    assert smashed("camouflage", then="H12")[B].life == 8
    assert smashed("camouflage background-dweller", then="33H12")[B].life == 8
    assert smashed("camouflage", then="H12H1", mimic="camouflage")[B].life == 9


@rule("KT-40", "KT-43", "KT-E9")
def test_defences_in_order():
    t = smashed("armor-plating camouflage wings", then="HH2", energy=2)
    assert (t[B].life, t[B].energy, t.asked) == (10, 2, (B, "roll"))


@rule("KT-44")
def test_wings_last_for_the_turn():
    t = Scenario(2, "flame-thrower heal tank").seat(A, energy=3).seat(B, "wings", "city", energy=4)
    t.roll("CCC123").play("wings", "buy flame-thrower")
    assert (t[B].life, t[B].energy, t[B].flying, t.asked) == (10, 2, False, (B, "roll"))
    assert smashed("wings", energy=2).play("pass")[B].life == 7


@rule("KT-45", "KT-E10")
def test_rapid_healing_averts_death():
    t = smashed("rapid-healing", "CCCC12", life=2, energy=7).play("survive")
    assert (t[B].life, t[B].energy, t.asked) == (1, 1, (B, "yield"))
    assert not smashed("rapid-healing", "CCCC12", life=2, energy=5)[B].alive()


@rule("KT-45", "KT-58")
def test_regeneration_counts_for_each_use():
    t = smashed("rapid-healing regeneration", "CCCC12", life=2, energy=4).play("survive")
    assert (t[B].life, t[B].energy) == (2, 0)


@rule("KT-45")
def test_rapid_healing_otherwise_waits_for_step_four():
    assert smashed("rapid-healing", energy=9).asked == (B, "yield")
    t = shopping("", cards="rapid-healing", life=9).roll().play("rapid-heal")
    assert (t[A].life, t[A].energy, "rapid-heal" in t.moves) == (10, 8, False)


@rule("KT-46")
def test_a_smash_gives_tokens():
    t = smashed("", attacker="poison-spit shrink-ray")
    assert (t.each("poison"), t.each("shrink")) == ([0, 1, 0, 0], [0, 1, 0, 0])


@rule("KT-46")
@pytest.mark.parametrize(("dice", "energy"), [("C11223", 0), ("CC1122", 1), ("CCCC12", 1)])
def test_were_only_making_it_stronger(dice, energy):
    assert smashed("were-only-making-it-stronger", dice)[B].energy == energy


@rule("KT-65")
def test_a_card_is_no_smash():
    t = shopping("flame-thrower", cards="poison-spit spiked-tail fire-breathing")
    t.seat(B, "jets", "city").roll().play("buy flame-thrower")
    assert (t.each("life"), t[B].poison, t.asked) == ([10, 8, 8, 8], 0, (A, "buy"))


@rule("KT-40")
def test_targets_answer_in_seat_order():
    t = Scenario().seat(C, place="city").seat(B, "wings", energy=2)
    t.seat(A, "rapid-healing", life=1, energy=2).roll("C11223", C)
    assert (t.asked, t[D].life) == ((A, "save"), 9)
    assert t.play("survive").asked == (B, "wings")


@rule("KT-30")
def test_burrowing_hits_the_monster_that_enters():
    t = smashed("burrowing").play("yield")
    assert (t[A].life, t[A].vp) == (9, 1)
    assert smashed("burrowing jets").play("yield")[A].life == 9
    assert smashed("burrowing").play("stay")[A].life == 10


@rule("KT-30", "KT-42")
def test_two_burrowers_are_two_hits():
    t = Scenario(5).seat(A, "armor-plating").seat(B, "burrowing", "city")
    t.seat(C, place="bay", mimic="burrowing").roll("C11223").play("yield", "yield")
    assert [event.kind for event in t.events].count("block") == 2
    assert t[A].life == 10


@rule("KT-47")
def test_eater_of_the_dead_scores_for_each_but_not_when_it_falls():
    t = Scenario().seat(A, "eater-of-the-dead", "city").seat(B, "it-has-a-child", life=1)
    t.seat(C, life=1, mimic="eater-of-the-dead").roll("C11223")
    assert t.each("vp") == [2 + 6, 0, 0, 0]


@rule("KT-47")
def test_a_copied_child_is_born_though_the_original_falls_too():
    t = Scenario().seat(A, place="city").seat(B, "it-has-a-child", life=1)
    assert t.seat(C, life=1, mimic="it-has-a-child").roll("C11223").each("life") == [10, 10, 10, 9]


@rule("KT-48")
def test_it_has_a_child():
    t = smashed("it-has-a-child burrowing", life=2, vp=15, energy=4, shrink=1)
    assert (t[B].life, t[B].vp, t[B].energy, t[B].shrink, t.cards(B)) == (10, 0, 4, 1, [])
    assert (t[A].life, t.each("place")[:2]) == (10, ["city", "outside"])


@rule("KT-48")
def test_the_child_finishes_the_turn():
    t = shopping("tank", cards="it-has-a-child", life=1).roll().play("buy tank")
    assert (t[A].vp, t.asked) == (0, (A, "buy"))


@rule("KT-49")
def test_the_eliminated_lose_everything():
    t = Scenario().seat(B, "poison-spit", "city", life=1, energy=5, shrink=1).seat(C, poison=1)
    t.roll("C11223")
    assert (t[B].energy, t[B].shrink, t[C].poison) == (0, 0, 1)
    assert (t.state.view()["discards"], t.asked) == (["poison-spit"], (C, "roll"))
