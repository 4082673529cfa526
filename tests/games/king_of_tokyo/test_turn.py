"""Set-up, the dice, Tokyo and the end of the game."""

from collections import Counter

import pytest

from gamenight import GameError
from tests.games.king_of_tokyo.scenario import BLANK, GAME, A, B, C, D, E, Scenario, shopping

rule = pytest.mark.rule


@rule("KT-2", "KT-8", "KT-9")
def test_set_up():
    view = GAME.new(6, 1).view()
    starts = {(m["life"], m["vp"], m["energy"], m["place"]) for m in view["monsters"]}
    assert starts == {(10, 0, 0, "outside")}
    assert not any(m["cards"] for m in view["monsters"])
    assert (len(view["market"]), view["deck"]) == (3, 63)
    assert len({m["name"] for m in view["monsters"]}) == 6
    assert all(m["name"] in GAME.rulebook() for m in view["monsters"])


@rule("KT-1", "KT-10", "KT-55")
def test_the_starter_and_the_dice_are_fair():
    views = [GAME.new(3, seed).view() for seed in range(600)]
    starters = Counter(view["active"] for view in views)
    faces = Counter(face for view in views for face in view["rolled"])
    assert all(160 < starters[seat] < 240 for seat in range(3))
    assert all(520 < faces[face] < 680 for face in ["1", "2", "3", "energy", "claw", "heart"])


@rule("KT-10", "KT-39")
def test_turns_go_clockwise_past_the_eliminated():
    assert Scenario().seat(A, life=0, fell=1).roll(seat=D).asked == (B, "roll")


@rule("KT-14")
def test_three_rolls_and_kept_dice_may_be_rolled_again():
    t = Scenario().start("33CCEH").play("keep 3 3", dice="CCC1")
    assert t.dice == "133CCC"
    t.play("keep claw claw claw", dice="222")
    assert (t[A].vp, t.asked) == (2 + 1, (B, "roll"))


@rule("KT-14", "KT-52")
def test_moves_name_faces_not_dice():
    moves = Scenario().start("33333C").moves
    assert len(moves) == 6 * 2
    assert {"stop", "keep none", "keep 3 3 claw"} < set(moves)


def test_notation_forgives_order_initials_and_plurals():
    state = Scenario().start("133CCH").state
    assert state.parse_action("Keep claws 3 c") == state.parse_action("keep 3 claw claw")
    assert state.parse_action("keep") == state.parse_action("keep none")
    assert state.parse_action("keep 1 3 3 c c h") == state.parse_action("stop")


@rule("KT-11", "KT-20", "KT-26", "KT-E1")
def test_a_whole_turn():
    t = Scenario().seat(B, place="city").roll("2222EC")
    assert (t[A].vp, t[A].energy, t[B].life, t.asked) == (3, 1, 9, (B, "yield"))
    t.play("yield")
    assert (t[A].vp, t[B].life, t.each("place")[:2]) == (4, 9, ["city", "outside"])


@rule("KT-19", "KT-E2")
@pytest.mark.parametrize(("dice", "vp"), [("111333", 4), ("333333", 6), ("112233", 0)])
def test_numbers(dice, vp):
    assert Scenario().seat(B, place="city").roll(dice)[A].vp == vp


@rule("KT-28", "KT-E3")
def test_the_first_monster_enters_without_hitting_anyone():
    t = Scenario().roll("CCCHE1")
    assert (t.each("life"), t[A].energy, t[A].vp, t.each("place")[A]) == ([10] * 4, 1, 1, "city")


@rule("KT-12", "KT-21", "KT-24", "KT-E4")
def test_a_turn_in_tokyo():
    t = Scenario().seat(A, place="city", vp=5, life=6).roll("HHCC12")
    assert (t[A].vp, t.each("life")) == (7, [6, 8, 8, 8])


@rule("KT-4", "KT-21")
@pytest.mark.parametrize(("life", "healed"), [(4, 7), (9, 10)])
def test_hearts_heal_up_to_ten(life, healed):
    assert Scenario().seat(A, life=life).roll("HHH123")[A].life == healed


@rule("KT-3", "KT-28", "KT-E5")
@pytest.mark.parametrize(("players", "place", "vp"), [(5, "bay", 1), (4, "outside", 0)])
def test_the_bay_needs_five(players, place, vp):
    t = Scenario(players).seat(B, place="city").roll()
    assert (t.each("place")[A], t[A].vp) == (place, vp)


@rule("KT-24", "KT-50", "KT-E6")
def test_the_bay_closes():
    t = Scenario(5).seat(B, place="city").seat(C, place="bay").seat(D, life=2).roll("CC1122", B)
    assert (t.each("life"), t.each("place")[C]) == ([8, 10, 10, 0, 8], "outside")


@rule("KT-27", "KT-50")
def test_the_bay_moves_up_unrewarded_and_may_then_yield():
    t = Scenario(5).seat(B, place="city", life=1).seat(C, place="bay").roll("C11223")
    assert (t.each("place")[C], t[C].vp, t.asked) == ("city", 0, (C, "yield"))


@rule("KT-26", "KT-27", "KT-29")
def test_both_may_yield_in_seat_order_and_a_space_stays_empty():
    t = Scenario(5).seat(D, place="city").seat(C, place="bay").roll("C11223")
    assert t.asked == (C, "yield")
    assert t.play("yield").asked == (D, "yield")
    assert t.play("yield").each("place") == ["city", *["outside"] * 4]


@rule("KT-29")
def test_the_bay_does_not_move_up_to_an_empty_city():
    assert Scenario(5).seat(A, place="bay").roll().each("place")[A] == "bay"


@rule("KT-18")
@pytest.mark.parametrize(("order", "life"), [("hearts-first", 5), ("claws-first", 7)])
def test_claws_first_can_free_the_bay_monster_to_heal(order, life):
    t = Scenario(5).seat(A, place="bay", life=5).seat(B, place="city").seat(C, life=1)
    assert t.roll("CHH123").play(order)[A].life == life


@rule("KT-80")
def test_twenty_points_win_only_as_the_turn_ends():
    t = Scenario().seat(A, place="city", vp=18).start()
    assert (t[A].vp, t.state.is_over) == (20, False)
    assert t.play("stop").state.result().winners == (A,)


@rule("KT-80")
def test_the_last_monster_wins():
    t = Scenario(2).seat(B, place="city", life=2, vp=19).roll("CC1122")
    assert t.state.result().winners == (A,)


@rule("KT-51", "KT-80", "KT-E12")
def test_points_are_no_use_to_the_dead():
    t = shopping("tank", vp=16, life=3).seat(C, "opportunist", energy=9).roll().play("buy tank")
    assert (t[A].vp, t[A].alive(), t.asked, len(t.market)) == (20, False, (B, "roll"), 3)


@rule("KT-81")
@pytest.mark.parametrize(
    ("vp", "winner"), [([20, 25, 0, 0], A), ([0, 20, 21, 0], C), ([0, 0, 20, 20], C)]
)
def test_several_on_twenty(vp, winner):
    t = Scenario()
    for seat in range(4):
        t.seat(seat, vp=vp[seat])
    assert t.roll().state.result().winners == (winner,)


@rule("KT-80", "KT-82")
def test_the_survivor_can_die_in_its_own_turn():
    t = Scenario(2).seat(A, life=1, poison=1).seat(B, place="city", life=1).roll("C11223")
    assert t.state.result().winners == ()


@rule("KT-83")
def test_play_stops_after_a_thousand_turns():
    t = Scenario().seat(B, place="city", vp=5).seat(C, vp=5).seat(D, vp=5, life=9)
    t.state.turn = 999
    assert t.roll().state.result().winners == (B, C)


@rule("KT-83")
def test_buying_stops_after_a_hundred_actions():
    t = shopping("", energy=300).roll().play(*["sweep"] * 100)
    assert (t[A].energy, t.asked) == (100, (B, "roll"))


@rule("KT-84")
def test_ranking():
    t = Scenario(6).seat(A, place="city", vp=18).seat(B, life=1, vp=9).seat(C, life=1)
    t.seat(D, life=0, fell=1, vp=15).seat(E, life=5).roll("C11223")
    assert t.state.result().ranks == (1, 4, 4, 6, 3, 2)


@rule("KT-90")
def test_without_cards_energy_buys_nothing():
    t = Scenario(power_cards=False).roll("EEEEEE")
    assert (t[A].energy, t.asked, t.market) == (6, (B, "roll"), [])


@rule("KT-91", "KT-E16")
def test_the_two_player_variant():
    t = Scenario(2, two_player_variant=True).roll().play("keep none", dice=BLANK).play("stop")
    assert (t.asked, t[A].energy, t[A].vp) == ((A, "roll"), 2, 0)
    with pytest.raises(GameError, match="needs 2 players"):
        GAME.new(3, options={"two_player_variant": True})


@rule("KT-57", "KT-91")
def test_cards_add_to_the_variant():
    t = Scenario(2, two_player_variant=True).seat(A, "urbavore friend-of-children", "city").start()
    assert (t[A].energy, t[A].vp) == (2, 1)


def test_the_end_of_a_turn_shows_the_table_before_the_next_monster_collects():
    t = Scenario().seat(B, place="city").roll("333112", then="CCCCCC")
    (table,) = [event.data["table"] for event in t.events if event.kind == "turn-end"]
    assert (table["active"], sorted(table["rolled"])) == (A, ["1", "1", "2", "3", "3", "3"])
    assert [monster["vp"] for monster in table["monsters"]] == [3, 0, 0, 0]
    assert t.each("vp") == [3, 2, 0, 0]
