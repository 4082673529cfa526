"""Buying, discard cards, Mimic and the secret on top of the deck."""

import pytest

from gamenight import IllegalMove
from gamenight.games.king_of_tokyo.engine import owning, vocabulary
from gamenight.games.king_of_tokyo.engine.actions import BUY
from gamenight.games.king_of_tokyo.engine.conditions import allows
from tests.games.king_of_tokyo.scenario import CARD, A, B, C, D, Scenario, shopping

rule = pytest.mark.rule


@rule("KT-7")
@pytest.mark.parametrize(
    ("card", "buyer", "rival"),
    [  # life, VP and energy, from (5, 0, 10) and (10, 7, 5)
        ("apartment-building", (5, 3, 5), (10, 7, 5)),
        ("commuter-train", (5, 2, 6), (10, 7, 5)),
        ("corner-store", (5, 1, 7), (10, 7, 5)),
        ("death-from-above", (5, 3, 5), (10, 7, 5)),
        ("energize", (5, 0, 11), (10, 7, 5)),
        ("evacuation-orders", (5, 0, 3), (10, 2, 5)),
        ("evacuation-orders-2", (5, 0, 3), (10, 2, 5)),
        ("flame-thrower", (5, 0, 7), (8, 7, 5)),
        ("frenzy", (5, 0, 3), (10, 7, 5)),
        ("gas-refinery", (5, 2, 4), (7, 7, 5)),
        ("heal", (7, 0, 7), (10, 7, 5)),
        ("high-altitude-bombing", (2, 0, 6), (7, 7, 5)),
        ("jet-fighters", (1, 5, 5), (10, 7, 5)),
        ("national-guard", (3, 2, 7), (10, 7, 5)),
        ("nuclear-power-plant", (8, 2, 4), (10, 7, 5)),
        ("skyscraper", (5, 4, 4), (10, 7, 5)),
        ("tank", (2, 4, 6), (10, 7, 5)),
        ("vast-storm", (5, 2, 4), (10, 7, 3)),
    ],
)
def test_discard_cards(card, buyer, rival):
    t = shopping(card, life=5).seat(C, vp=7, energy=5).roll().play(f"buy {card}")
    assert [(m.life, m.vp, m.energy) for m in (t[A], t[C])] == [buyer, rival]
    assert t.state.view()["discards"] == [card]


@rule("KT-4")
def test_points_stop_at_zero():
    t = shopping("evacuation-orders-2").seat(C, vp=3).roll().play("buy evacuation orders")
    assert t[C].vp == 0


@rule("KT-31", "KT-33")
def test_buying_refills_the_slot_and_a_sweep_replaces_all():
    t = shopping("heal jets tank").roll().play("buy jets", reveal="wings")
    assert (t.market, t.cards(A)) == (["heal", "wings", "tank"], ["jets"])
    t.play("sweep", reveal="gourmet mimic frenzy")
    assert (t.market, t[A].energy) == (["gourmet", "mimic", "frenzy"], 3)
    assert t.moves == ["done", "sweep"]
    with pytest.raises(IllegalMove, match="5 more energy"):
        t.state.apply(A, BUY + CARD["mimic"])


@rule("KT-32", "KT-57", "KT-E11")
def test_alien_origin_discounts_cards_but_not_sweeps():
    t = shopping("energize", cards="alien-origin friend-of-children").roll()
    assert [t.play(move)[A].energy for move in ("buy energize", "sweep")] == [13, 11]


@rule("KT-33")
def test_media_friendly_scores_only_later_cards():
    t = shopping("media-friendly jets").roll()
    assert [t.play(f"buy {card}")[A].vp for card in ("media-friendly", "jets")] == [0, 1]


@rule("KT-34", "KT-E15")
def test_opportunist():
    t = shopping("").seat(C, "opportunist", energy=5).roll()
    assert t.asked == (A, "buy")
    t.play("sweep", reveal="heal tank wings")
    assert (t.asked, t.moves) == ((C, "opportunist"), ["pass", "buy heal", "buy tank"])
    t.play("buy tank")
    assert (t[C].vp, t[C].life, t[C].energy, t.asked) == (4, 7, 1, (A, "buy"))


@rule("KT-34")
def test_only_fresh_cards_and_asking_restarts():
    t = shopping("").seat(C, "opportunist", energy=9).seat(D, mimic="opportunist", energy=9)
    t.roll().play("buy corner-store", reveal="heal")
    assert t.moves == ["pass", "buy heal"]
    t.play("pass").play("buy heal", reveal="jets")
    assert (t.asked, t.moves) == ((C, "opportunist"), ["pass", "buy jets"])
    assert t.play("pass", "pass").asked == (A, "buy")


@rule("KT-35", "KT-53", "KT-54")
def test_made_in_a_lab_shows_the_top_card_to_its_holder_alone():
    t = shopping("", cards="made-in-a-lab").seat(C, "opportunist", energy=9).start()
    t.play("stop", reveal="jets")
    assert t.state.view(A)["top"]["card"] == "jets"
    assert t.state.view(B) == t.state.view(None)
    assert "jets" not in str([t.state.view(B), [e for e in t.events if e.visible_to(B)]]).lower()
    assert len({t.state.resample(B, seed).top for seed in range(9)}) > 1
    t.play("buy jets")
    assert (t.cards(A), t.asked) == (["jets", "made-in-a-lab"], (A, "buy"))


@rule("KT-54")
def test_the_lab_is_always_asked_and_its_card_comes_up_next():
    t = shopping("", energy=0, cards="made-in-a-lab").seat(B, place="city", energy=3).start()
    assert t.play("stop", reveal="jets").moves == ["done"]
    assert t.play("done", "stop", "buy corner-store").market[0] == "jets"


@rule("KT-36", "KT-60")
def test_parasitic_tentacles():
    t = shopping("", cards="parasitic-tentacles", life=9).seat(
        C, "even-bigger smoke-cloud", life=12
    )
    owning.lay(t[C], CARD["smoke-cloud"], 1)
    t.roll().play("buy even-bigger", "buy smoke-cloud")
    assert (t[A].life, t[A].energy, t[C].life, t[C].energy) == (11, 2, 10, 8)
    assert t.each("cards")[A][-1] == {"card": "smoke-cloud", "counters": 1, "copying": None}


@rule("KT-4")
def test_even_bigger():
    assert shopping("even-bigger").roll().play("buy even-bigger")[A].life == 12


@rule("KT-37")
def test_the_discards_return_as_the_deck_empties():
    t = shopping("jets")
    t.state.deck, t.state.discards = t.state.deck[:1], t.state.deck[1:]
    view = t.roll().play("buy jets").state.view()
    assert (view["deck"], view["discards"]) == (62, [])


@rule("KT-38", "KT-57", "KT-64")
def test_metamorph_sells_until_it_is_sold():
    t = shopping("", energy=0, cards="metamorph friend-of-children jets", mimic="jets").roll()
    t.play("sell mimic", "sell metamorph")
    assert (t[A].energy, t.asked) == (8 + 3, (B, "roll"))


@rule("KT-61")
def test_mimic_acts_as_a_card_newly_gained():
    t = shopping("mimic", life=5).seat(C, "even-bigger jets").roll().play("buy mimic")
    assert t.moves == ["mimic even-bigger", "mimic jets"]
    assert (t.play("mimic even-bigger")[A].life, t[A].max_life()) == (7, 12)


@rule("KT-61")
def test_mimic_is_blank_without_a_target_and_picks_afresh_when_taken():
    assert shopping("mimic").roll().play("buy mimic").each("cards")[A][0]["copying"] is None
    t = shopping("", cards="parasitic-tentacles").seat(C, "jets", mimic="jets").roll()
    assert t.play("buy mimic").moves == ["mimic jets", "mimic parasitic-tentacles"]


@rule("KT-12", "KT-60", "KT-62")
def test_moving_the_mimic():
    t = Scenario().seat(B, "even-bigger extra-head").seat(A, mimic="even-bigger", energy=1).start()
    assert (t[A].life, t.moves) == (12, ["pass", "mimic extra-head"])
    t.play("mimic extra-head")
    assert (t[A].life, t[A].energy, len(t.dice)) == (10, 0, 7)


@rule("KT-63")
def test_mimic_follows_a_sale_but_not_a_discard():
    t = shopping("", cards="parasitic-tentacles metamorph").seat(C, "jets").seat(D, mimic="jets")
    assert allows(t.roll().play("buy jets").state, t[D], vocabulary.ESCAPE)
    assert not allows(t.play("done", "sell jets").state, t[D], vocabulary.ESCAPE)


@rule("KT-56", "KT-64")
def test_a_copied_card_uses_up_the_mimic():
    t = Scenario().seat(A, "plot-twist", mimic="plot-twist").roll().play("twist 1 3")
    assert (t.cards(A), t.asked) == (["plot-twist"], (A, "modify"))
    t = (
        Scenario()
        .seat(B, "battery-monster")
        .seat(A, mimic="battery-monster")
        .start()
        .start()
        .start()
    )
    assert (t[A].energy, t.cards(A), t.each("cards")[B][0]["counters"]) == (6, [], 6)


@rule("KT-56")
def test_two_copies_stack():
    assert Scenario().seat(A, "acid-attack", "city", mimic="acid-attack").roll()[B].life == 8
    assert Scenario().seat(A, "even-bigger", mimic="even-bigger")[A].max_life() == 12


@rule("KT-66")
def test_death_from_above_from_the_bay():
    t = shopping("death-from-above", 5, place="bay").seat(B, "burrowing", "city").roll()
    t.play("buy death-from-above")
    assert (t.each("place")[:2], t[A].vp, t[A].life) == (["city", "outside"], 2 + 2, 10)


@rule("KT-39", "KT-67")
def test_frenzy_is_a_whole_turn_and_play_then_resumes():
    t = shopping("", energy=2).seat(C, "opportunist battery-monster", energy=7).roll()
    t.play("sweep", reveal="frenzy heal jets").play("buy frenzy")
    assert (t.asked, t[C].energy) == ((C, "roll"), 2)
    assert t.play("stop", "done").asked == (B, "roll")


@rule("KT-67")
def test_an_extra_turn_lapses_with_its_monster():
    t = shopping("frenzy tank", energy=11, life=3).roll().play("buy frenzy", "buy tank")
    assert t.asked == (B, "roll")
