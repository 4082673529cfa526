"""Things that are added or changed by data alone play by the rules."""

from pathlib import Path

import pytest

import gamenight
from gamenight import lab
from gamenight.conformance import check_game
from tests.games.tiny_epic_kingdoms.scenario import GAME, HOMES, SHIPPED, Scenario

GIANTS = {
    "name": "Hill Giants",
    "level1": "Grant ore 5",
    "level2": "move ford",
    "level3": "cheap build 2",
    "level4": "war mountain 4",
    "level5": "score tower / 2",
}
ISLE = {
    "card": "isle",
    "grid": ["AAAABBBBB", "AAAABBBBB", "CCCDDDWEE", "cccccccee", "XXXCCCCEE"],
    "terrains": dict(
        zip("ABCDE", ["forest", "plains", "mountain", "capital", "ruins"], strict=True)
    ),
    "rivers": ["ba"],
}
MINE = {"copies": 3, "gain": {"ore": 3}, "points": 2}
MORE = GAME.variant({"factions.giants": GIANTS, "maps.isle": ISLE, "tokens.old-mine": MINE})


def test_an_added_faction_gets_a_new_action_a_card_and_its_abilities():
    s = MORE.new(3, 1, {"factions": "pick", "quick_start": True})
    while s.view()["phase"] == "side":
        s.apply(s.to_act[0], s.legal(s.to_act[0])[0])
    assert (s.parse_action("faction valkyries"), s.parse_action("faction giants")) == (19, 3000)
    assert (GAME.num_actions, MORE.num_actions) == (3000, 3001)
    assert s.play(0, 3000)[0].text == "{0} leads the Hill Giants."
    while s.view()["phase"] != "select":
        s.apply(s.to_act[0], s.legal(s.to_act[0])[0])
    s.apply(s.to_act[0], s.parse_action("select research"))
    while s.view()["kingdoms"][0]["magic"] == 0:
        s.apply(s.to_act[0], s.parse_action("research"))
    assert s.view()["kingdoms"][0]["stock"] == {"ore": 1 + 5, "mana": 2 - 1, "food": 3}
    card = MORE.presenter.catalog()["factions"]["giants"]
    assert card["abilities"][4] == "At the end, gain 1 VP for every 2 tower levels. 3 VP at most."


def test_a_map_of_any_grid_has_the_borders_that_it_shows():
    def targets(start, action):
        g = Scenario(maps=("isle", *HOMES[1:]), game=MORE).seat(0, f"{start} {start}")
        return [move.split()[-1] for move in g.play(f"select {action}").moves(action)]

    assert targets("0a", "patrol") == ["isle-c", "isle-d"]  # a river cuts it off from B
    assert targets("0c", "patrol") == ["isle-a", "isle-d", "isle-e"]
    regions = MORE.presenter.catalog()["maps"]["isle"]["regions"]
    assert [region["letter"] for region in regions if not region["edge"]] == ["D"]


def test_an_added_token_has_all_its_effects():
    g = Scenario(game=MORE, exploration=True).token("0b", "old-mine")
    g.play("select patrol", "patrol 0a 0b")
    assert (g.stock(), g.kingdom()["parts"]["tokens"]) == ("3/0/0", 2)


def test_the_tracks_follow_their_costs_and_points():
    game = GAME.variant({"tower": {"costs": [0, 4], "points": [7, 20]}, "points.meeple": 3})
    g = Scenario(game=game).play("select build", "build")
    assert g.kingdom()["parts"] == {"meeples": 6, "tower": 7}
    g = Scenario(game=game).seat(0, stock="5/0/0", tower=1).play("select build", "build").finish()
    assert (g.stock(), g.kingdom()["parts"]["tower"]) == ("1/0/0", 20)
    assert g.s.view()["last_round"]


@pytest.mark.parametrize(
    "changes",
    [
        {"maps.t1a": False, "maps.t2a": False, "maps.t2b": False, "factions.orcs": False},
        {"tokens.blank": False, "tokens.dragon": False, "tokens.camp.gain.any": 9},
        {"game": {"shields": 6, "stock_limit": 2}, "start": {"meeples": 1, "resources": 27}},
        {"tower.costs": [0] * 6, "collect.ruins": 9, "war": {"worth": {"ore": 0}, "retreat": 0}},
    ],
)
def test_far_reaching_variants_keep_the_contract(changes):
    game = MORE.variant(changes | {"game.max_rounds": 3})
    assert check_game(game, 2, {"exploration": True, "factions": "pick"}, 1, "normal").is_over


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"factions.orcs.level1": "yeild ore home"}, "orcs.level1 cannot begin with .* yield"),
        ({"factions.orcs.level1": "worth any 2"}, "one of ore, mana, food where it has any"),
        ({"factions.orcs.level1": "score ruins"}, "where it has ruins"),
        ({"factions.orcs.level1": "move ford 2"}, "nothing more where it has 2"),
        ({"factions.orcs.level1": "score tower/0"}, "where it has 0"),
        ({"maps.t1a.grid": ["ABC", "DE"]}, "t1a.grid must have rows of one length"),
        ({"maps.t1a.grid": ["ABC", "DDW"]}, "at least one square of region E"),
        ({"maps.t1a.rivers": ["AE"]}, "t1a.rivers may hold only regions that touch.*: AB, BC"),
        ({"maps.t1a.card": "t2"}, "two sides with the card t2, not 3"),
        ({"tower.points": [1, 2]}, "tower.points must have an entry for each of the 6 levels"),
    ],
)
def test_a_mistake_is_named(changes, message):
    with pytest.raises(gamenight.GameError, match=message):
        GAME.variant(changes)


def test_normal_chooses_both_sides_of_every_card():
    bot, chosen = gamenight.bot("normal", seed=1), set()
    for seed in range(40):
        s = SHIPPED.new(5, seed)
        for seat in range(5):
            s.apply(seat, bot.choose(s, seat))
        chosen |= {card["map"] for card in s.view()["cards"]}
    assert chosen == set(SHIPPED.content()["maps"])


def test_the_first_maps_stay_with_their_saves_their_runs_and_their_variant_file(tmp_path):
    file = Path(__file__).parents[3] / "examples" / "first-maps.toml"
    assert SHIPPED.variant(file).content() == GAME.content() != SHIPPED.content()
    saved = GAME.new(2, 1).to_json()
    assert '"variant"' not in saved and SHIPPED.from_json(saved).game.content() == GAME.content()
    rows, run = [], {"jobs": 1, "out": tmp_path / "run.csv"}
    lab.simulate(GAME, ["random"] * 2, 1, **run)
    lab.simulate(SHIPPED.id, ["random"] * 2, 2, resume=True, on_rows=rows.extend, **run)
    assert {lab.remake(row).state.game for row in rows} == {GAME}
