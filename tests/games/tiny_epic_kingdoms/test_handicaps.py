"""A faction's handicap, which holds at one size of table."""

import pytest

from gamenight.games.tiny_epic_kingdoms.engine.content import TABLE_SIZES
from tests.games.tiny_epic_kingdoms.scenario import GAME, SHIPPED
from tests.games.tiny_epic_kingdoms.test_tables import by_faction

pytestmark = pytest.mark.rule("TEK-89")


def at_the_stock(players, handicap, **options):
    """Seat 0 has picked the orcs, and is to take its resources."""
    game = GAME.variant({"factions.orcs.handicap": handicap})
    s, log = game.new(players, 1, {"factions": "pick", **options}), []
    while s.view()["phase"] != "stock" and s.view()["round"] == 0:
        seat = s.to_act[0]
        picking = s.view()["phase"] == "faction" and seat == 0
        log += s.play(seat, s.parse_action("faction orcs") if picking else s.legal(seat)[0])
    return s, [event.text for event in log]


def test_its_points_count_from_the_start_at_that_size_alone():
    s, log = at_the_stock(2, {"two": {"vp": -4}})
    presenter = s.game.presenter
    assert presenter.breakdown(s, 0)["handicap"] == -4
    assert presenter.scores(s)[0] == sum(presenter.breakdown(s, 0).values())
    assert "{0} leads the Orcs. To even out a game of 2, they start with 4 VP less." in log
    s, log = at_the_stock(3, {"two": {"vp": -4}})
    assert "handicap" not in s.game.presenter.breakdown(s, 0)
    assert "{0} leads the Orcs." in log


@pytest.mark.parametrize(("extra", "total"), [(2, 8), (-1, 5), (9, 15)])
def test_it_takes_so_many_more_resources(extra, total):
    s, _ = at_the_stock(3, {"three": {"resources": extra}})
    assert f"any {total} resources" in s.game.presenter.decision(s, 0).text
    s.apply(0, s.legal(0)[0])
    assert sum(s.view()["kingdoms"][0]["stock"].values()) == total


@pytest.mark.parametrize(
    ("extra", "stock"), [(1, [2, 2, 3]), (2, [3, 2, 3]), (-2, [1, 1, 2]), (-9, [0, 0, 0])]
)
def test_a_quick_start_adds_to_the_smallest_stock_and_takes_from_the_largest(extra, stock):
    s, _ = at_the_stock(4, {"four": {"resources": extra}}, quick_start=True)
    while s.view()["round"] == 0:
        s.apply(s.to_act[0], s.legal(s.to_act[0])[0])
    assert [[*k["stock"].values()] for k in s.view()["kingdoms"]] == [stock, *[[1, 2, 3]] * 3]


def test_the_handicaps_are_those_of_the_rulebook():
    def cell(handicap):
        units = {"vp": " VP", "resources": " in stock"}
        return ", ".join(f"{n:+}{units[key]}" for key, n in handicap.items()) or "-"

    factions = SHIPPED.content()["factions"]
    assert by_faction("| Faction | Handicap for two") == {
        name: [cell(each.get("handicap", {}).get(size, {})) for size in TABLE_SIZES[2:]]
        for name, each in factions.items()
    }
