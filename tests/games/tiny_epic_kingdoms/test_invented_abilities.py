"""Abilities that no shipped faction has. Seat 0 has them, and all start with 3 of each resource."""

import pytest

import gamenight
from gamenight import GameError
from gamenight.games.tiny_epic_kingdoms.engine.scoring import ability_points
from tests.games.tiny_epic_kingdoms.scenario import GAME, Scenario

TRIGGERS = GAME.variant({"factions.orcs.level1": [{"when": "build", "gain": {"vp": 1}}]})
FOOD = {"gain": {"food": 1}}


def having(*abilities, meeples="0a 0b", stock="3/3/3", **fields):
    t = Scenario(game=TRIGGERS).seat(0, meeples, stock, [list(abilities)], **fields)
    return t.seat(1, stock="3/3/3").seat(2, stock="1/0/3")


def stocks(t):
    return " ".join(f"{k.ore}/{k.mana}/{k.food}" for k in t.s.kingdoms)


def built(**ability):
    """The first level of a tower costs 1 ore."""
    return having({"when": "build", **ability}).play("select build", "build")


@pytest.mark.parametrize(
    ("ability", "after"),
    [
        (FOOD, "2/3/4 3/3/3 1/0/3"),
        ({"lose": {"mana": 5}}, "2/0/3 3/3/3 1/0/3"),
        ({"who": "rivals", "lose": {"ore": 2}}, "2/3/3 1/3/3 0/0/3"),
        ({"who": "rivals", "steal": {"ore": 2}}, "5/3/3 1/3/3 0/0/3"),
        ({"who": "everyone", **FOOD}, "2/3/4 3/3/4 1/0/4"),
        ({"per": {"count": "meeples"}, **FOOD}, "2/3/5 3/3/3 1/0/3"),
        ({"per": {"count": "food", "every": 2}, **FOOD}, "2/3/4 3/3/3 1/0/3"),
        ({"per": {"count": "ore", "most": 1}, **FOOD}, "2/3/4 3/3/3 1/0/3"),
        ({"per": {"count": "magic"}, "gain": {"food": 2}}, "2/3/5 3/3/3 1/0/3"),
        ({"if": {"tower-from": 1, "meeples-from": 2}, **FOOD}, "2/3/4 3/3/3 1/0/3"),
        ({"if": {"tower-from": 2}, **FOOD}, "2/3/3 3/3/3 1/0/3"),
        ({"if": {"meeples-from": 3}, **FOOD}, "2/3/3 3/3/3 1/0/3"),
        ({"if": {"lack": "ore"}, **FOOD}, "2/3/3 3/3/3 1/0/3"),
        ({"if": {"occupy": "abroad"}, **FOOD}, "2/3/3 3/3/3 1/0/3"),
        ({"if": {"own-turn": True}, **FOOD}, "2/3/4 3/3/3 1/0/3"),
        ({"if": {"own-turn": False}, **FOOD}, "2/3/3 3/3/3 1/0/3"),
    ],
)
@pytest.mark.rule("TEK-86")
def test_after_a_build(ability, after):
    assert stocks(built(**ability)) == after


@pytest.mark.rule("TEK-86")
def test_a_price_makes_a_choice_and_is_paid_in_full():
    deal = {"pay": {"mana": 2}, "gain": {"vp": 2}}
    t = built(**deal)
    assert t.moves() == ["pass", "use"]
    k = t.play("use").s.kingdoms[0]
    assert (k.mana, ability_points(t.s, k, k.powers)) == (1, 2)
    assert built(**deal).play("pass").s.kingdoms[0].mana == 3
    assert built(**deal | {"pay": {"mana": 4}}).s.to_act == (1,)


@pytest.mark.rule("TEK-85")
def test_plain_gains_come_first_and_the_rest_in_order():
    doubles = {"when": "build", "per": {"count": "food"}, "gain": {"mana": 1}}
    starves = {"when": "build", "lose": {"food": 9}}
    t = having(doubles, starves, {"when": "build", **FOOD}).play("select build", "build")
    assert stocks(t).startswith("2/7/0")


@pytest.mark.parametrize(("limit", "gained"), [("turn", 3), ("round", 2), ("game", 1)])
def test_a_limit_is_renewed_at_its_time(limit, gained):
    """It collects in three turns: two in one round, and one in the next."""
    t = having({"when": "collect", "gain": {"vp": 1}, "limit": limit})
    t.table("patrol quest trade").turn(1)
    for action in ("expand", "research"):
        t.idle(action)
    t.idle("patrol").idle("quest")  # on its own turn it cannot collect
    assert (t.s.round, t.s.kingdoms[0].glory) == (2, gained)


def test_a_winner_robs_the_enemy_alone():
    loot = {"when": "war-won", "who": "enemy", "if": {"attacking": True}, "steal": {"food": 2}}
    t = having(loot, stock="1/0/0").seat(1, "0c 1d", "0/0/3")
    t.play("select patrol", "patrol 0b 0c").bids(1, 0)
    if t.phase == "leave":
        t.play("disband 0c")
    assert stocks(t) == "0/0/2 0/0/1 1/0/3"


def test_a_turned_token_is_a_moment():
    t = having({"when": "explore", **FOOD}).token("0c", "blank")
    assert stocks(t.play("select patrol", "patrol 0b 0c")).startswith("3/3/4")


def test_a_negative_discount_is_a_surcharge():
    t = having({"change": {"build-discount": -2}}).play("select build", "build")
    assert stocks(t).startswith("0/3/3")


@pytest.mark.rule("TEK-24")
@pytest.mark.parametrize(
    ("ability", "vp"),
    [
        ({"gain": {"vp": 5}}, 5),
        ({"gain": {"vp": 2}, "per": {"count": "meeples"}}, 3),
        ({"lose": {"vp": 1}, "per": {"count": "meeples"}}, -2),
        ({"if": {"lack": "food"}, "gain": {"vp": 5}}, 0),
    ],
)
def test_only_what_is_counted_at_the_end_has_the_limit(ability, vp):
    s = having({"when": "scoring", **ability}).s
    assert ability_points(s, s.kingdoms[0], s.kingdoms[0].powers) == vp


@pytest.mark.rule("TEK-87")
@pytest.mark.parametrize(("asked", "to_act"), [(99, 0), (100, 1)])
def test_a_kingdom_is_asked_only_so_often(asked, to_act):
    t = having({"when": "build", "may": True, **FOOD}, asked=asked).play("select build", "build")
    assert t.s.to_act == (to_act,)


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(
    ("deal", "move"),
    [({"pay": {"food": 1}, "gain": {"vp": 4}}, "use"), ({"may": True, "lose": {"vp": 4}}, "pass")],
)
def test_a_bot_takes_a_good_deal_and_declines_a_bad_one(level, deal, move):
    s = built(**deal).s
    assert s.action_name(gamenight.bot(level, seed=1).choose(s, 0)) == move


@pytest.mark.parametrize(
    ("ability", "complaint"),
    [
        ({"if": {"attacking": True}, "change": {"ford": True}}, "no change but `war-bonus`"),
        ({"when": "build", "who": "rivals", "gain": {"any": 1}}, "only to its owner"),
        ({"when": "scoring", **FOOD}, "cannot have `food` at scoring"),
        ({"when": "build", "who": "enemy", **FOOD}, "only at war-won or war-lost"),
    ],
)
def test_what_the_rules_cannot_honour_is_refused(ability, complaint):
    with pytest.raises(GameError, match=complaint):
        GAME.variant({"factions.orcs.level1": [ability]})
