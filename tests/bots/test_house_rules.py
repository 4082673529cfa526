"""Bots take a thing that became free and worth 20 points, and shun one that became worthless."""

import pytest

import gamenight
from gamenight import lab
from gamenight.games.king_of_tokyo.engine.card import is_kept

FREE = {"gold": 0, "wood": 0, "stone": 0}


def share(game, changes, level, has, n=6, options=None):
    """Of the seats of a game for two."""
    rows, variant = [], gamenight.load(game).variant(changes)
    lab.simulate(variant, [level] * 2, n, seed=1, jobs=1, options=options, on_rows=rows.extend)
    return sum(map(has, rows)) / len(rows)


def fact(value):
    return lambda row: any(each["value"] == value for each in row["facts"])


def points(part):
    return lambda row: sum(each["points"] for each in row["breakdown"] if each["part"] == part)


@pytest.fixture(params=["easy", "normal", "hard@8"])
def level(request):
    return request.param


def test_kingsburg(level):
    def built(palisade):
        changes = {"game.years": 1, "buildings.palisade": palisade}
        return share("kingsburg", changes, level, fact("palisade"), 3)

    assert built({"cost": FREE, "vp": 20}) == 1
    worthless = {"cost": FREE | {"wood": 3}, "vp": 0, "battle": 0, "against": None}
    assert built(worthless) == 0


def test_king_of_tokyo(level):
    def bought(card):
        cards = gamenight.load("king-of-tokyo").content()["cards"]
        others = {name: None for name, each in cards.items() if is_kept(each["abilities"])}
        changes = {"cards": others | {"prize": card | {"copies": 3}}, "monster.life": 5}
        offered = share("king-of-tokyo", changes, level, lambda row: "prize" in str(row["offered"]))
        return offered, share("king-of-tokyo", changes, level, fact("prize"))

    offered, taken = bought({"cost": 0, "now": {"vp": 20}})
    assert taken == offered > 0
    offered, taken = bought({"cost": 2, "now": {"vp": 0}})
    assert taken == 0 < offered


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_tiny_towns(level):
    """Any building beats an empty square, so a worthless one must score below that."""

    def built(tavern):
        options = {"buildings": "first-play", "monuments": False}
        return share("tiny-towns", {"buildings.tavern": tavern}, level, fact("tavern"), 1, options)

    assert built({"pattern": "B", "points": [20, 40, 60]}) == 1
    assert built({"points": [-9]}) == 0


def test_tiny_epic_kingdoms(level):
    def tower(costs, worth):
        changes = {"tower": {"costs": costs, "points": worth}, "game.max_rounds": 3}
        return share("tiny-epic-kingdoms", changes, level, points("tower"), 1)

    assert tower([0, 9], [20, 20]) == 20
    assert tower([3, 0, 9], [0, 0, 1]) == 0


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_realm(level):
    def claimed(cost, score):
        spring = {"cost": dict.fromkeys(["hunters", "engineers", "villagers"], cost), "yearly": 0}
        changes = {"sites.water-spring": spring | {"score": score}, "game.years": 4}
        return share("the-realm", changes, level, fact("water-spring"), 2)

    assert claimed(0, 20) >= 0.75
    assert claimed(4, 0) == 0
