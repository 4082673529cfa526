import random

import pytest

import gamenight
from gamenight.games.the_realm.engine.grid import CELLS, neighbour
from gamenight.games.the_realm.engine.tables import SITE_IDS
from gamenight.games.the_realm.strategy.area import empty_cells, nowhere
from gamenight.games.the_realm.strategy.survey import FAR, Survey
from tests.games.the_realm.scenario import GAME, Scenario

SMALL, LARGE, IRON = "small-village-1", "large-village-1", "iron-ore-mine-1"
POLICIES = ["easy", "normal"]


def choice(g, level):
    bot = gamenight.bot(level, seed=1, simulations=12)
    return g.s.action_name(bot.choose(g.s, g.s.to_act[0]))


def rest_of_turn(g, level):
    seat, moves = g.s.to_act, []
    while g.s.to_act == seat:
        moves.append(choice(g, level))
        g.play(moves[-1])
    return moves


def under_way():
    return Scenario().settled().road(1, "12,15 NS")


def area_of(cells):
    area = nowhere()
    for cell in cells:
        area.add(cell)
    return area


def test_an_area_spreads_to_just_the_neighbours():
    everywhere = empty_cells(bytes(CELLS))
    for cell in range(CELLS):
        beside = area_of([cell]).neighbours_in(everywhere)
        expected = {neighbour(cell, side) for side in range(4)} - {CELLS}
        assert {other for other in range(CELLS) if beside.has(other)} == expected


def test_an_area_knows_a_single_cell():
    rng = random.Random(0)
    assert all(area_of([cell]).is_single() for cell in range(CELLS))
    several = [[], [5, 65], *[rng.sample(range(CELLS), 2) for _ in range(50)]]
    assert not any(area_of(cells).is_single() for cells in several)


def test_a_survey_counts_tiles_around_what_is_in_the_way():
    def tiles(g, site):
        return Survey(g.s).reach[0].tiles[SITE_IDS.index(site)]

    g = Scenario().road(0, "7,2 EW")
    assert tiles(g, SMALL) == 2
    assert tiles(g.road(1, "9,2 NS"), SMALL) == 4
    assert tiles(g.road(1, "10,1 EW", "10,3 EW", "11,2 NS"), SMALL) == FAR


@pytest.mark.parametrize("level", POLICIES)
def test_a_tile_that_can_link_a_village_does(level):
    g = under_way().road(0, "2,4 NS").drawn("t-piece")
    assert g.play(choice(g, level)).site(LARGE)["linked"] == [0]


def test_normal_does_not_waste_its_only_way_on_the_wrong_tile():
    g = under_way().road(0, "2,4 NS").drawn("corner")
    assert not choice(g, "normal").startswith("place 2,3")


def test_normal_promotes_just_what_a_claim_needs():
    g = under_way().linked(0, IRON).seat(0, "3/4/40").turn(0, month=8)
    promotions = ["promote hunter"] + ["promote engineer"] * 3
    assert rest_of_turn(g, "normal") == [*promotions, f"claim-resource {IRON}", "end-turn"]


def test_normal_gives_early():
    g = under_way().linked(0, LARGE).turn(0, month=5)
    assert choice(g, "normal") == f"ally-passive {LARGE}"


@pytest.mark.parametrize("level", [*POLICIES, "hard"])
def test_the_last_village_is_attacked_with_the_highest_stake(level):
    g = under_way().linked(0, LARGE).all_held_but(LARGE).seat(0, "7/0/20").seat(1, score=45)
    moves = rest_of_turn(g.turn(0, month=60), level)
    assert moves[:3] == ["promote hunter", "promote hunter", f"ally-hostile {LARGE} 9"]


@pytest.mark.parametrize(("deficit", "move"), [(10, f"claim-resource {IRON}"), (35, "end-turn")])
def test_normal_leaves_the_last_site_only_while_its_allies_catch_up(deficit, move):
    g = under_way().holding(0, LARGE, "passive").linked(0, IRON).all_held_but(IRON)
    g.road(0, "14,0 EW", "14,2 EW", "15,1 NS").seat(1, score=deficit).turn(0, month=40)
    assert choice(g, "normal") == move


def test_the_chance_of_winning_starts_even_and_follows_a_lead():
    assert GAME.strategy.evaluate(GAME.new(2, 0))[0] == 0.5
    g = under_way().settled(1).all_held_but(IRON).seat(0, "10/8/40", score=200)
    assert GAME.strategy.evaluate(g.turn(0, month=40).s)[0] > 0.9
