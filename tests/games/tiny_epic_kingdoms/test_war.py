import pytest

from tests.games.tiny_epic_kingdoms.scenario import GAME, Scenario, war


@pytest.mark.rule("TEK-3", "TEK-36", "TEK-37", "TEK-E7")
def test_both_bid_at_once_up_to_what_they_can_pay():
    g = war("4/2/5", "9/9/0")
    assert g.s.to_act == (0, 1)
    assert g.moves(seat=1) == ["flag", *(f"bid {n}" for n in range(1, 12))]
    assert g.limit(0) == 8


@pytest.mark.rule("TEK-53")
def test_a_bid_is_asked_for_even_with_no_choice():
    assert war().moves(seat=1) == ["flag"]


@pytest.mark.rule("TEK-54")
def test_a_bid_is_secret_until_both_are_set():
    low, high = war("5/0/0", "5/0/0").play("bid 1"), war("5/0/0", "5/0/0").play("bid 5")
    for seat in (1, 2, None):
        assert low.s.view(seat) == high.s.view(seat)
        assert low.s.observation(seat) == high.s.observation(seat)
    assert low.events == high.events
    assert high.s.view(0)["war"]["attacker"]["bid"] == 5
    assert GAME.presenter.decision(high.s, 1).secret
    assert high.play("flag").s.view(2)["last_war"]["attack_bid"] == 5


@pytest.mark.rule("TEK-40", "TEK-E7", "TEK-E8")
@pytest.mark.parametrize(
    ("stock", "bid", "ways"),
    [
        ("4/2/5", 4, ["pay 2 mana", "pay 2 ore 1 mana", "pay 4 ore"]),
        ("1/2/0", 3, ["pay 2 mana", "pay 1 ore 1 mana"]),
    ],
)
def test_a_payment_has_nothing_to_spare(stock, bid, ways):
    assert war(stock).bids(bid, 0).moves() == ways


@pytest.mark.rule("TEK-39")
@pytest.mark.parametrize(
    ("attack", "defence", "winner"), [(3, 2, 0), (2, 2, 1), (1, 0, 0), (0, 1, 1)]
)
def test_who_wins(attack, defence, winner):
    g = war("3/0/0", "3/0/0").bids(attack, defence)
    assert ["0c" in g.meeples(seat) for seat in (0, 1)] == [winner == 0, winner == 1]


@pytest.mark.rule("TEK-40", "TEK-41", "TEK-42", "TEK-E9")
def test_the_loser_pays_too_and_may_buy_a_retreat():
    g = war("3/0/4", "1/1/0").bids(3, 3)
    assert (g.stock(0), g.stock(1)) == ("0/0/4", "0/0/0")
    assert g.moves() == ["disband 0c", "retreat 0c 0b", "retreat 0c 0d", "retreat 0c 0e"]
    assert (g.play("retreat 0c 0b").stock(), g.meeples()) == ("0/0/0", "0a 0a 0b 1e")
    g = war("3/0/4", "1/1/0").bids(3, 3).play("disband 0c")
    assert (g.stock(), g.kingdom()["population"]) == ("0/0/4", 3)


@pytest.mark.rule("TEK-41")
def test_a_retreat_needs_room_and_no_rival():
    g = Scenario().seat(0, "0b 0e", "1/0/0").seat(1, "0c 0d 0d", "0/0/9")
    assert g.play("select patrol", "patrol 0b 0c").bids(1, 0).targets("retreat") == "0b"


@pytest.mark.rule("TEK-27", "TEK-42")
def test_a_lying_quester_retreats_on_the_card_that_it_attacked():
    g = Scenario().seat(0, "0a 0a", "0/0/2").seat(1, "1b_ 1d", "1/0/0")
    assert g.play("select quest", "quest 0a 1b").bids(0, 1).targets("retreat") == "1a 1c 1e"
    assert g.play("retreat 1b 1a").meeples() == "0a 1a"


@pytest.mark.rule("TEK-40", "TEK-E10")
def test_a_bonus_pays_part_of_the_bid():
    assert war("2/1/0", has="war always 1").limit(0) == 5
    assert war("2/1/0", has="war always 1").bids(5, 0).stock() == "0/0/0"
    g = war("2/1/0", has="war always 1").bids(1, 0)
    assert (g.stock(), g.kingdom()["wins"]) == ("2/1/0", 1)


@pytest.mark.rule("TEK-14", "TEK-38")
def test_the_order_of_a_war():
    g = war("1/0/0", "2/0/0", "on lose food 4; on patrol ore 1", "on win mana 1").bids(1, 2)
    told = g.told("reveal", "pay", "disband", "gain")
    assert told[:4] == [("reveal", 0), ("pay", 0), ("pay", 1), ("disband", 0)]
    assert told[4:] == [("gain", 1), ("gain", 0), ("gain", 0)]
    assert (g.stock(0), g.stock(1)) == ("1/0/4", "0/1/0")


@pytest.mark.rule("TEK-52")
def test_with_two_players_two_flags_favour_the_defender():
    g = war("1/0/0", "1/0/0", players=2).bids(0, 0)
    assert (g.meeples(0), g.meeples(1)) == ("0a 0a 1e", "0c 1d 1d")
    assert (g.stock(0), g.stock(1)) == ("1/0/0", "1/0/0")


@pytest.mark.rule("TEK-50", "TEK-E12")
def test_a_neutral_costs_as_many_as_are_left():
    assert Scenario(2).seat(0, stock="0/2/9").play("select quest").targets("quest") == "1a 1b 1e"
    g = (
        Scenario(2)
        .seat(0, stock="1/2/0")
        .seat(1, stock="4/0/0")
        .play("select quest", "quest 0a 2b")
    )
    assert (g.stock(), g.meeples(), g.kingdom()["captives"]) == ("0/0/0", "0a 2b", 1)
    assert g.play("quest 1d 2c").stock(1) == "0/0/0"


@pytest.mark.rule("TEK-51")
def test_capturing_is_a_war_won_even_for_last_meeples():
    g = Scenario(2).table(neutrals="2b").seat(0, "0a", has="war attack 1; on win food 2")
    g.play("select quest", "quest 0a 2b")
    assert (g.stock(), g.kingdom()["wins"], g.s.view()["neutrals"]) == ("0/0/2", 1, 0)


@pytest.mark.rule("TEK-42")
def test_neutrals_block_a_retreat():
    g = Scenario(2).table(neutrals="2a 2d").seat(0, stock="1/0/0").seat(1, "1d 2b", "0/0/2")
    assert g.play("select quest", "quest 0a 2b").bids(1, 0).targets("retreat") == "2e"
