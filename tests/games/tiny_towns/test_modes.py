from collections import Counter

import pytest

import gamenight
from gamenight.games.tiny_towns.engine import cards as c
from tests.games.tiny_towns.scenario import FIVE_BANKS, GAME, ONE_LEFT, Table

rule = pytest.mark.rule


@rule("TT-120", "TT-122")
def test_the_options():
    defaults = {"mode": "standard", "buildings": "random", "monuments": True, "cavern": False}
    assert GAME.new(2).options == defaults
    assert GAME.new(1).options["mode"] == "solo"
    s = GAME.new(2, 1, {"buildings": "first-play", "monuments": False})
    assert s.view()["cards"] == [
        "cottage",
        "farm",
        "well",
        "chapel",
        "tavern",
        "theater",
        "factory",
    ]
    assert s.action_name(s.legal(s.to_act[0])[0]) == "name wood"
    with pytest.raises(gamenight.GameError):
        GAME.new(1, options={"mode": "town-hall"})


@rule("TT-123")
def test_solo_leaves_out_four_cards():
    views = [GAME.new(1, seed).view(0) for seed in range(80)]
    used = {card for view in views for card in view["cards"] + view["towns"][0]["dealt"]}
    assert {card.id for card in GAME.compiled.cards} - used == {
        "inn",
        "bank",
        "fort-ironweed",
        "opaleyes-watch",
    }
    assert (views[0]["builder"], views[0]["deck"]["offer"]) == (None, [])
    with pytest.raises(gamenight.GameError, match="inn is not used in a solo game"):
        GAME.new(1, options={"buildings": "farm,well,chapel,inn,theater,factory"})


def empty_town(t, *seats):
    for seat in seats:
        t.state.edit(seat).clear_cubes(0xFFFF)


@rule("TT-124", "TT-118", "TT-92")
def test_solo_cards_come_back_in_the_order_played():
    t = Table(players=1)
    played, drawn = [], []
    for _ in range(20):
        offer = t.state.view()["deck"]["offer"]
        assert t.words(0, "name") == set(offer)
        t.name(offer[0]).idle()
        played.append(offer[0])
        after = t.state.view()["deck"]["offer"]
        assert after[1:] == offer[1:]
        drawn.append(after[0])
        empty_town(t, 0)
    assert drawn[12:] == played[:8]
    assert set(Counter(played[:13] + after[1:]).values()) == {3}


@rule("TT-125")
def test_a_solo_cube_is_foreign():
    t = Table("warehouse", players=1, cavern=True)
    assert {"store r1c1", "cavern"} <= set(t.do(0, t.moves(0)[0]).moves(0))


@rule("TT-126", "TT-127")
def test_solo_scoring_and_rank():
    t = Table("feast-hall feast-hall starloom tailor" + ONE_LEFT[7:], players=1)
    t.do(0, t.moves(0)[0]).idle()
    assert t.state.result().scores == (4 + 6 + 1 - 1,)
    assert "Builder's Apprentice" in GAME.presenter.ending(t.state)


@rule("TT-128", "TT-129", "TT-95")
def test_town_hall_draws_ten_cards_a_shuffle_and_frees_every_third_round():
    t = Table(mode="town-hall")
    named, unseen = [], []
    for _ in range(16):
        named.append(t.state.view()["named"])
        unseen.append(len(t.state.view()["deck"]["unseen"]))
        assert t.words(1, "place") == ({named[-1]} if named[-1] else set(c.RESOURCE_IDS))
        t.idle()
        empty_town(t, 0, 1)
    assert [n for n, resource in enumerate(named, 1) if resource is None] == [3, 6, 9, 12, 15]
    assert unseen[13:] == [5, 5, 14]
    assert max(Counter(filter(None, named[:15])).values()) <= 3


@rule("TT-130")
def test_only_a_cards_cube_is_foreign_and_banks_bar_a_free_pick():
    t = Table("bank:W", mode="town-hall", cavern=True)
    assert "cavern" in t.moves(0) and "cavern" in t.moves(1)
    t.idle().idle()
    assert "cavern" not in t.moves(0)
    assert t.words(0, "place") == set(c.RESOURCE_IDS) - {"wood"}


@rule("TT-131", "TT-129")
def test_who_sits_out_a_free_round():
    assert Table("fort", FIVE_BANKS, "", mode="town-hall").idle().idle().state.to_act == (2,)
    alone = Table("fort", ONE_LEFT, mode="town-hall").idle().idle()
    assert (alone.state.view()["free_round"], alone.state.to_act) == (True, (0,))
    assert Table("fort", FIVE_BANKS, mode="town-hall").idle().idle().state.view()["round"] == 4
