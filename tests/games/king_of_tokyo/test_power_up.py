"""The rules of Power Up!, apart from those of single cards."""

import pytest

from gamenight.core.presenting.presenter import Window
from tests.games.king_of_tokyo.expanded import Expanded, game_with
from tests.games.king_of_tokyo.scenario import GAME, A, B, C

rule = pytest.mark.rule


def window(table):
    return table.state.game.presenter.window(table.state, table.asked[0])


def letting_by(table, move, urgent=False):
    return Window(table.state.parse_action(move), urgent)


@rule("KT-201")
@rule("KT-203")
def test_monsters_are_chosen_in_turn_order_and_then_each_evolves():
    state = game_with("power-up").new(3, 1)
    order = [(state.first + n) % 3 for n in range(3)]
    for seat, monster, left in zip(
        order, ["clank", "emberjaw", "snowball"], [6, 5, 4], strict=True
    ):
        assert (state.to_act, len(state.legal(seat))) == ((seat,), left)
        state.apply(seat, state.parse_action(f"be {monster}"))
    assert state.view()["monsters"][order[0]]["name"] == "Clank"
    for seat in order:
        assert (state.to_act, len(state.legal(seat)), state.turn) == ((seat,), 2, 0)
        state.apply(seat, state.legal(seat)[0])
    gear = [monster["gear"] for monster in state.view()["monsters"]]
    assert [(each["hand"], len(each["discards"])) for each in gear] == [(1, 1)] * 3
    assert (state.turn, state.active) == (1, order[0])


@rule("KT-201")
def test_the_sixth_player_is_not_asked_for_a_monster():
    state = game_with("power-up").new(6, 1)
    for _ in range(5):
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    assert state.view()["asked"] == "evolve"


@rule("KT-202")
def test_only_its_owner_sees_a_hand_or_the_cards_that_it_chooses_from():
    table = Expanded().hand(A, "giant-banana").roll("HHH122")
    state = table.state
    assert state.game.presenter.decision(state, A).secret
    assert state.view(A)["extras"]["hand"] == ["giant-banana"]
    assert len(state.view(A)["extras"]["offered"]) == 2
    assert state.view(B) == state.view()
    assert state.view()["extras"]["hand"] == state.view()["extras"]["offered"] == []
    kept = table.moves[0].split()[1]
    table.play(table.moves[0])
    assert [e.only for e in table.events if kept in str(e.data)] == [A]
    hands = {tuple(state.resample(B, seed).extras.gear[A].hand) for seed in range(9)}
    assert len(hands) > 3


@rule("KT-203")
@pytest.mark.parametrize(
    ("deck", "discards", "hand", "asked"), [(1, 3, 4, 2), (0, 1, 8, 0), (0, 0, 8, 0)]
)
def test_a_short_deck(deck, discards, hand, asked):
    table = Expanded().be(A, "snowball")
    gear, cards = table.gear(A), table.gear(A).deck
    gear.deck, gear.discards = cards[:deck], cards[deck : deck + discards]
    gear.hand = cards[deck + discards :]
    table.roll("HHH122")
    assert (len(gear.hand), len(table.state.extras.offered)) == (hand, asked)
    assert not asked or cards[0] in table.state.extras.offered


@rule("KT-204")
def test_three_hearts_heal_and_evolve_between_the_smash_and_the_yield():
    table = Expanded().has(A, life=4).has(B, place="city").roll("HHHHC1")
    assert (table.asked, table.each("life")[:2]) == ((A, "evolve"), [8, 9])
    assert table.play(table.moves[0]).asked == (B, "yield")
    assert Expanded().has(A, place="city").roll("HHH122").asked == (A, "evolve")
    assert Expanded().roll("HH1122").asked == (B, "roll")


@rule("KT-205")
@rule("KT-206")
@rule("KT-207")
def test_any_time_is_a_roll_a_yield_or_step_4():
    table = Expanded().hand(A, "alien-scourge").hand(B, "radioactive-waste").has(B, place="city")
    table.start("C12233").play("play alien-scourge")
    assert (table.asked, table.counts(A)) == ((A, "roll"), (10, 2, 0))
    assert table.each("gear")[A]["discards"] == ["alien-scourge"]
    table.play("stop", "pass", "play radioactive-waste")
    assert (table.asked, table.counts(B)) == ((B, "yield"), (10, 0, 2))
    bare = Expanded(power_cards=False).hand(A, "alpha-male").roll()
    assert bare.moves == ["done", "play alpha-male"]
    assert bare.play("play alpha-male").cards(A) == ["alpha-male"]


@rule("KT-208")
def test_a_monster_is_asked_for_what_it_might_hold():
    def smashed(card, discarded=None):
        table = Expanded().hand(B, card).has(B, place="city")
        if discarded:
            number, gear = table.card[discarded].number, table.gear(B)
            gear.deck, gear.discards = [n for n in gear.deck if n != number], [number]
        return table.roll("C12233")

    holding, bluffing = smashed("detachable-tail"), smashed("primal-bellow")
    assert holding.state.view() == bluffing.state.view()
    assert (holding.moves, bluffing.moves) == (["pass", "play detachable-tail"], ["pass"])
    assert window(holding) == window(bluffing) == letting_by(holding, "pass")
    assert smashed("primal-bellow", "detachable-tail").asked == (B, "yield")
    assert window(Expanded().hand(A, "primal-bellow").start()) is None


@rule("KT-208")
def test_a_pass_is_not_logged():
    table = Expanded().hand(A, "mouse-hunter").start()
    assert table.asked == (A, "play")
    assert [event.kind for event in table.play("pass").events] == ["roll"]
    assert table.state.game.presenter.has_windows
    assert not GAME.presenter.has_windows


@rule("KT-209")
def test_a_healing_card_outlives_a_deadly_hit():
    table = Expanded().has(A, place="city").hand(B, "giant-banana").has(B, life=2).roll("CCC122")
    assert window(table) == letting_by(table, "pass", urgent=True)
    assert table.play("play giant-banana")[B].life == 1


@rule("KT-210")
def test_a_last_call_can_stop_a_win():
    table = Expanded().has(A, vp=19).hand(C, "primal-bellow").roll()
    assert table.asked == (C, "play")
    assert window(table) == letting_by(table, "pass", urgent=True)
    passed = table.state.copy()
    assert (passed.play(C, window(table).passing), passed.is_over) == ([], True)
    assert (table.play("play primal-bellow").asked, table[A].vp) == ((B, "roll"), 18)


@rule("KT-210")
def test_the_last_call_is_over_once_nobody_is_winning():
    table = Expanded().has(A, vp=19).hand(B, "primal-bellow").hand(C, "mega-purr").roll()
    assert table.play("play primal-bellow").asked == (B, "roll")


@rule("KT-227")
def test_evolutions_are_no_power_cards():
    table = Expanded(market="mimic heal tank").has(A, "parasitic-tentacles", energy=20)
    table.has(B, "alpha-male jets", "city").roll()
    assert "buy alpha-male" not in table.moves
    assert table.play("buy mimic").moves == ["mimic jets", "mimic parasitic-tentacles"]
    table = Expanded().has(A, place="city").has(B, "it-has-a-child alpha-male", life=1)
    table.has(C, "heat-vision", life=1).roll("C12233")
    assert (table.cards(B), table.each("gear")[C]["discards"]) == (["alpha-male"], ["heat-vision"])
