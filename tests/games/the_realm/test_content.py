"""Things that are added or changed by data alone play by the rules; the rulebook's tables."""

import re

import pytest

import gamenight
from gamenight.conformance import check_game
from tests.games.the_realm.scenario import GAME, Scenario

PIT = {"cells": ["9,0", "10,19"], "cost": {"villagers": 1}, "score": 7, "yearly": 5}
TOWN = {"cells": ["19,12"], "cost": {"engineers": 2}, "score": 9, "yearly": 3, "name": "Far Town"}
TOWN["village"] = {"population": 50, "hunters": 12, "hostile_score": 99}
MORE = GAME.variant({"sites": {"clay-pit": PIT, "town": TOWN}})


def test_an_added_resource_gets_a_new_action_a_text_and_its_yield():
    g = Scenario(game=MORE).road(0, "8,0 EW").turn(0)
    assert GAME.num_actions <= g.s.parse_action("claim-resource clay-pit-1") < MORE.num_actions
    g.play("claim-resource clay-pit-1")
    assert (g.score(), g.people()) == (7, "10/8/39")
    assert g.log[-1].text == "{0} leaves 1 Villager to claim the Clay Pit at 9,0 (+7)."
    assert g.wait_until(7).people() == "10/8/48"  # with a boost of 4
    assert MORE.presenter.catalog()["sites"]["clay-pit"]["terms"]["text"] == (
        "Leave 1 Villager for 7 points, and gain 5 Villagers each year."
    )


def test_a_renamed_site_keeps_its_designers_words():
    game = GAME.variant({"sites.water-spring.name": "Old Well"})
    sites = game.presenter.catalog()["sites"]
    assert (sites["water-spring"]["name"], sites["water-spring"]["name"].id) == ("Old Well", "")
    assert sites["stone-quarry"]["name"].id == "the-realm/site-stone-quarry"
    g = Scenario(game=game).linked(0, "water-spring-1").turn(0)
    assert "the Old Well at 6,1" in g.play("claim-resource water-spring-1").log[-1].text


def test_an_added_village_has_its_own_die_and_price():
    def at_town():
        return Scenario(game=MORE).linked(0, "town-1").seat(0, "20/8/40").turn(0)

    g = at_town()
    assert g.moves("ally-hostile")[-1] == "ally-hostile town-1 11"
    assert g.s.legal(0) == sorted(g.s.legal(0))
    assert g.rolling(11).play("ally-hostile town-1 11").score() == 99
    g = at_town().play("ally-passive town-1")
    assert (g.people(), g.site("town-1")["village"]["population"]) == ("20/6/40", 52)


def test_sites_keep_their_actions_when_others_come_and_go():
    game = MORE.variant({"sites.large-village": False, "sites.water-spring.cells": ["6,1"]})
    g = Scenario(game=game).linked(0, "small-village-1", "stone-quarry-2").turn(0)
    names = "ally-passive small-village-1", "claim-resource stone-quarry-2"
    assert [g.s.parse_action(name) for name in names] == [2001 + 4, 2001 + 15]
    with pytest.raises(gamenight.IllegalMove, match="no such site"):
        g.s.apply(0, 2001)
    assert check_game(game.variant({"game.years": 4}), 2, {"map": "random"}, 1, "normal").is_over


def test_the_numbers_of_the_game_are_followed():
    numbers = {"months_in_year": 2, "years": 3, "boost_threshold": 5, "boost_per_thousand": 200}
    tiles = {"straight.copies": 0, "t-piece.copies": 0, "corner.score": 11}
    g = Scenario(game=GAME.variant({"game": numbers, "tiles": tiles, "start.villagers": 5}))
    assert g.play("place 7,4 r1").score() == 11
    assert g.wait_until(3).people() == "10/8/10"
    g.wait_until(6).turn(1).play("end-turn")
    assert g.s.view()["ending"] == "time"


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("20,1", "from 0 to 19"), ("9,9", "outside Mira"), ("7,4", "gates"), ("2,3", "next to")],
)
def test_a_site_where_none_can_be_is_refused(cell, cause):
    with pytest.raises(gamenight.GameError, match=f"sites.water-spring.cells .*{cause}"):
        GAME.variant({"sites.water-spring.cells": [cell]})


@pytest.mark.rule("RM-7", "RM-9", "RM-12", "RM-13")
def test_the_rulebooks_tables_match_the_content():
    content, book = GAME.content(), GAME.rulebook()

    def row(heading):
        cells = "".join(re.findall(rf"^\| {heading} \|(.*)", book, re.M | re.I))
        return [int(n) for n in re.findall(r"\d+", cells)]

    for key, site in content["sites"].items():
        cells = [int(n) for cell in site["cells"] for n in cell.split(",")]
        if village := site.get("village"):
            size, hunters, hostile = village.values()
            figures = [size, hunters, hunters, site["score"], site["yearly"], hostile]
            assert site["cost"] == {"hunters": hunters}
        else:
            figures = [site["score"], *site["cost"].values(), site["yearly"]]
        assert row(key.replace("-", " ")) == cells + figures
    for key, tile in (content["tiles"] | {"main village": content["main_village"]}).items():
        assert row(key) == [tile["score"]]
