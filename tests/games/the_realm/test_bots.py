import random

import pytest

import gamenight
from gamenight.games.the_realm.engine.grid import CELLS, neighbour
from gamenight.games.the_realm.strategy.area import empty_cells, nowhere
from gamenight.games.the_realm.strategy.survey import FAR, Survey
from tests.games.the_realm.scenario import GAME, SITE_IDS, Scenario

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


def under_way(changes=None):
    return Scenario(game=GAME.variant(changes or {})).settled().road(1, "12,15 NS")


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
    g = under_way().linked(0, IRON).seat(0, "3/4/40").turn(0, month=50)
    promotions = ["promote hunter"] + ["promote engineer"] * 3
    assert rest_of_turn(g, "normal") == [*promotions, f"claim-resource {IRON}", "end-turn"]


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


@pytest.mark.parametrize("level", [*POLICIES, "hard"])
def test_a_site_that_became_worthless_is_left_alone(level):
    dud = {"score": 0, "yearly": 0}
    changes = {"iron-ore-mine": dud, "large-village": dud | {"village.hostile_score": 0}}
    g = under_way({"sites": changes}).linked(0, IRON, LARGE).turn(0, month=8)
    assert choice(g, level) == "end-turn"


def test_the_leader_takes_a_worthless_last_site():
    g = under_way({"sites.iron-ore-mine": {"score": 0, "yearly": 0}})
    g.linked(0, IRON).all_held_but(IRON).seat(0, score=200).turn(0, month=20)
    assert choice(g, "normal") == f"claim-resource {IRON}"


def test_roads_head_for_a_site_that_became_free_and_precious():
    def first_sites(changes):
        found = []
        for seed in range(3):
            s, bot = GAME.variant(changes).new(2, seed), gamenight.bot("normal", seed=seed)
            while sum(len(p.holdings) for p in s.seats) < 2:
                s.apply(s.to_act[0], bot.choose(s, s.to_act[0]))
            found += [site["kind"] for site in s.view()["sites"] if site["claim"]]
        return found.count("iron-ore-mine")

    free = {"cost": {"hunters": 0, "engineers": 0, "villagers": 0}, "score": 80}
    assert first_sites({"sites.iron-ore-mine": free}) >= 4
    assert first_sites({}) <= 2
