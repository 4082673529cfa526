from collections import Counter
from itertools import combinations

import pytest

import gamenight
from gamenight.games.the_realm.engine.land import CANDIDATES, random_land
from tests.games.the_realm.scenario import GAME, Scenario, arms, cell, xy
from tests.support.chance import rigged

GATES = {"7,4": "S", "12,4": "S", "15,7": "W", "15,12": "W"}
GATES |= {"7,15": "N", "12,15": "N", "4,7": "E", "4,12": "E"}
SITES = {
    "large-village": "2,2 17,2 17,17 2,17",
    "small-village": "10,2 17,10 9,17 2,9",
    "water-spring": "6,1 13,18",
    "timber-forest": "18,6 1,13",
    "iron-ore-mine": "14,1 5,18",
    "stone-quarry": "18,14 1,5",
}


def places(g):
    return {site["id"]: xy(site["cell"]) for site in g.s.view()["sites"]}


@pytest.mark.rule("RM-1", "RM-3", "RM-4")
def test_mira_fills_the_middle():
    board = Scenario().s.view()["board"]
    assert [len(row) for row in board] == [20] * 20
    assert [row[5:15] for row in board[5:15]] == ["#" * 10] * 10
    assert Counter("".join(board)) == {"#": 100, "*": 16, ".": 284}


@pytest.mark.rule("RM-3")
def test_the_board_does_not_wrap():
    assert Scenario().road(0, "19,0 NESW").ends() == {"18,0", "19,1"}
    assert Scenario().road(0, "0,19 NESW").ends() == {"0,18", "1,19"}


@pytest.mark.rule("RM-1", "RM-5")
def test_the_gates_face_mira():
    gates = {xy(gate["cell"]): gate["toward"] for gate in GAME.presenter.catalog()["gates"]}
    assert gates == {where: arms(side) for where, side in GATES.items()}


@pytest.mark.rule("RM-2", "RM-7", "RM-70", "RM-71")
def test_the_standard_sites():
    assert places(Scenario()) == {
        f"{kind}-{number}": where
        for kind, cells in SITES.items()
        for number, where in enumerate(cells.split(), 1)
    }


@pytest.mark.rule("RM-6")
def test_the_map_is_the_rulebooks_and_survives_a_half_turn():
    printed = GAME.rulebook().split("```text\n")[1].splitlines()[2:22]
    picture = [row.split()[1:] for row in printed]
    assert picture == [row[::-1] for row in picture[::-1]]
    rendered = Scenario().s.render().splitlines()[4:24]
    assert [row.split()[1:21] for row in rendered] == picture


@pytest.mark.rule("RM-10", "RM-11", "RM-14", "RM-15")
def test_the_opening_position():
    g = Scenario()
    for seat in (0, 1):
        p = g.player(seat)
        assert (p["officials"], g.people(seat), p["population"]) == (2, "10/8/40", 60)
        assert (p["score"], p["tiles"]) == (0, 0)
    assert (g.s.to_act, g.s.view()["month"]) == ((0,), 1)
    assert not any(site["claim"] for site in g.s.view()["sites"])
    with pytest.raises(gamenight.GameError, match="takes 2 players"):
        GAME.new(3)


@pytest.mark.rule("RM-70", "RM-71", "RM-72")
def test_random_maps_are_turned_and_well_spaced():
    maps = [places(Scenario(seed, map="random")) for seed in range(30)]
    assert len({tuple(each.values()) for each in maps}) > 25
    for each in maps:
        at = {site: tuple(map(int, where.split(","))) for site, where in each.items()}
        for ring in (
            [f"large-village-{n}" for n in (1, 2, 3, 4)],
            [f"small-village-{n}" for n in (1, 2, 3, 4)],
            ["water-spring-1", "timber-forest-1", "water-spring-2", "timber-forest-2"],
            ["iron-ore-mine-1", "stone-quarry-1", "iron-ore-mine-2", "stone-quarry-2"],
        ):
            assert [(19 - at[site][1], at[site][0]) for site in ring[:3]] == [
                *map(at.get, ring[1:])
            ]
            assert cell(each[ring[0]]) in CANDIDATES
        assert min(abs(a - c) + abs(b - d) for (a, b), (c, d) in combinations(at.values(), 2)) >= 4


@pytest.mark.rule("RM-72")
def test_a_crowded_map_is_drawn_again():
    third_row = "1,3 2,3 3,3 4,3 5,3 9,3 10,3 14,3"
    assert (len(CANDIDATES), " ".join(map(xy, CANDIDATES[26:]))) == (34, third_row)
    land = random_land(GAME.compiled.land, 4, rigged(0, 1, 2, 3, 5, 15, 13, 22))
    assert [xy(anchor) for anchor in land.anchors] == ["6,1", "2,2", "14,1", "10,2"]


@pytest.mark.rule("RM-72")
def test_the_standard_map_stands_in_when_every_draw_is_crowded():
    usual = CANDIDATES[:]
    del CANDIDATES[1:]  # all four anchors now fall on one cell
    try:
        land = random_land(GAME.compiled.land, 4, rigged())
    finally:
        CANDIDATES[:] = usual
    assert [xy(anchor) for anchor in land.anchors] == ["2,2", "6,1", "10,2", "14,1"]


@pytest.mark.rule("RM-9", "RM-25", "RM-56")
def test_each_tile_is_a_third_of_the_draws():
    drawn = Counter()
    for seed in range(10):
        g = Scenario(seed)
        while g.s.month < 90:
            drawn[g.s.tile] += 1
            g.drawn(None).play("end-turn")
    assert len(drawn) == 3
    assert all(0.29 < count / drawn.total() < 0.38 for count in drawn.values())


@pytest.mark.rule("RM-55")
def test_all_is_public_but_the_future():
    s = Scenario().build("straight", "place 7,4 r0").s
    assert s.view(0) == s.view(1) == s.view(None)
    futures = [s.resample(0, seed) for seed in range(20)]
    for world in futures:
        world.apply(0, world.parse_action("end-turn"))
    assert {world.view()["tile"] for world in futures} == {"straight", "corner", "t-piece"}


@pytest.mark.rule("RM-57")
def test_a_seed_decides_the_game():
    def played(seed):
        s, bot = GAME.new(2, seed, {"map": "random"}), gamenight.bot("easy", seed=0)
        while not s.is_over:
            s.apply(s.to_act[0], bot.choose(s, s.to_act[0]))
        return s.view()

    assert played(1) == played(1) != played(2)
