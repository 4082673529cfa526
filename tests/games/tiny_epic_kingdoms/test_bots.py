from collections import Counter

import pytest

import gamenight
from gamenight.games.tiny_epic_kingdoms.strategy.duel import equilibrium
from tests.games.tiny_epic_kingdoms.scenario import GAME, Scenario

FOUR = "patrol quest research trade"


def choice(g, level, seat=None, seed=1):
    seat = g.s.to_act[0] if seat is None else seat
    return g.s.action_name(gamenight.bot(level, seed=seed, simulations=30).choose(g.s, seat))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_last_turn_is_spent_on_points(level):
    g = Scenario().table(FOUR, triggered=True).seat(0, stock="1/0/0").seat(1, stock="1/0/0")
    assert choice(g.turn(0).play("select build"), level) == "build"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_meeple_leaves_ruins_before_the_end(level):
    g = Scenario().table("build quest research trade", triggered=True).seat(0, "0a 1b")
    assert choice(g.play("select patrol"), level).startswith("patrol t4a-b")


@pytest.mark.parametrize(
    ("kingdom", "action", "expected"),
    [
        ({"stock": "0/0/3", "has": "swap research food"}, "research", "research"),
        ({"stock": "1/0/0", "has": "cheap build 4", "tower": 4}, "build", "build"),
        (
            {"meeples": "0b 0b", "has": "move ford; yield mana forest"},
            "patrol",
            "patrol t1b-b t1b-d",
        ),
        (
            {"meeples": "0a 0a", "has": "move stride; yield mana forest"},
            "patrol",
            "patrol t1b-a t1b-d",
        ),
    ],
)
def test_normal_uses_its_abilities(kingdom, action, expected):
    assert choice(Scenario().seat(0, **kingdom).play(f"select {action}"), "normal") == expected


def test_normal_attacks_when_a_bonus_makes_a_capital_free():
    def move(has):
        g = Scenario().table(FOUR.replace("patrol", "build"), triggered=True)
        g.seat(0, "2d 2d", has=has).seat(1, "1d 2c", "1/0/0").play("select patrol")
        return choice(g, "normal")

    assert move("war attack 2") == "patrol t8b-d t8b-c"
    assert move("") != "patrol t8b-d t8b-c"


@pytest.mark.parametrize("seat", [0, 1])
def test_hard_mixes_its_bids(seat):
    g = Scenario().table("build", round=3)
    g.seat(0, "0a 0a 0b 1e", "6/0/0", tower=4).seat(1, "0c 1a 1d 1d", "5/0/0", tower=4)
    g.play("select patrol", "patrol 0b 0c")
    bids = Counter(choice(g, "hard", seat, seed) for seed in range(24))
    assert len(bids) >= 3, bids
    assert max(bids.values()) <= 20, bids


def test_nobody_is_ahead_during_set_up():
    s = GAME.new(4, 1)
    while s.view()["round"] == 0:
        assert GAME.strategy.evaluate(s) == [0.25] * 4
        s.apply(s.to_act[0], s.legal(s.to_act[0])[0])


def test_the_solver_finds_a_known_equilibrium():
    lopsided_pennies = [[2.0, 0.0], [0.0, 1.0]]
    mine, yours = equilibrium(lopsided_pennies, [[-2.0, 0.0], [0.0, -1.0]])
    assert mine == pytest.approx([1 / 3, 2 / 3], abs=0.02)
    assert yours == pytest.approx([1 / 3, 2 / 3], abs=0.02)


def test_normal_picks_every_map():
    picked = set()
    for seed in range(60):
        s, bot = GAME.new(4, seed), gamenight.bot("normal", seed=seed)
        for seat in range(4):
            s.apply(seat, bot.choose(s, seat))
        picked.update(s.maps)
    assert len(picked) == len(GAME.content()["maps"])


@pytest.mark.parametrize(
    ("players", "selections", "opener"),
    [(2, [3, 2], 1), (3, [2, 2, 1], 2), (4, [2, 1, 1, 1], 1), (5, [1, 1, 1, 1, 1], 1)],
)
def test_the_evaluation_knows_who_selects_when(players, selections, opener):
    """By places in the turn order, with five shields to a round (TEK-32, TEK-33)."""
    s, strategy = GAME.new(players, 1), GAME.strategy
    while not strategy.sets_a_pattern(s):
        s.apply(s.to_act[0], s.legal(s.to_act[0])[0])
    first = s.to_act[0]
    assert s.action_name(s.legal(first)[0]).startswith("select")
    seats = [
        dict(zip(strategy.feature_names, strategy.features(s, (first + n) % players), strict=True))
        for n in range(players)
    ]
    unit = seats[0]["selects_soon"]
    assert [f["selections_this_round"] / unit for f in seats] == pytest.approx(selections)
    assert [n for n, f in enumerate(seats) if f["opens_next_round"]] == [opener]
    s.apply(first, s.legal(first)[0])
    assert not strategy.sets_a_pattern(s)


@pytest.mark.slow
def test_hard_picks_a_faction_that_a_variant_makes_far_the_best():
    gifts = [
        "yield any home",
        "cheap build 5",
        "cheap expand 6",
        "cheap research 4",
        "war always 9",
    ]
    game = GAME.variant({f"factions.merfolk.level{n}": a for n, a in enumerate(gifts, 1)})
    s = game.new(4, 1, {"factions": "pick"})
    while not s.action_name(s.legal(s.to_act[0])[0]).startswith("faction"):
        s.apply(s.to_act[0], s.legal(s.to_act[0])[0])
    pick = gamenight.bot("hard", seed=1, simulations=300).choose(s, s.to_act[0])
    assert s.action_name(pick) == "faction merfolk"
