"""What the table is sent. tests/browser/test_the_realm.py checks what it does with it."""

import pytest

import gamenight
from gamenight.games.the_realm.presenter import notation
from tests.games.the_realm.scenario import GAME, Scenario, arms, cell

START = GAME.new(2, 0)
ACTIONS = {notation.name(START, action): action for action in range(GAME.num_actions)}
SMALL = "small-village-1"


def described(g, move):
    return GAME.presenter.describe(g.s, g.s.to_act[0], g.s.parse_action(move))


def asked(g):
    return GAME.presenter.decision(g.s, g.s.to_act[0])


@pytest.mark.rule("RM-54", "RM-76")
@pytest.mark.parametrize(
    ("tile", "move", "why"),
    [
        ("straight", "place 9,2 r0", "not empty"),
        ("straight", "place 0,0 r0", "must join an open end"),
        ("straight", "place 8,2 r0", "does not meet the road"),
        ("straight", "place 8,2 r3", "only rotations 0 and 1"),
        ("straight", "settle 8,2", "Place 1 more tile"),
        ("straight", "pass", "nowhere to build"),
        ("straight", "end-turn", "Place your tile first"),
        ("straight", "promote hunter", "Settle your Main Village"),
        (None, "place 8,2 r1", "already built"),
        (None, "claim-resource timber-forest-1", "No arm of your road"),
        (None, "claim-resource iron-ore-mine-1", "lack 1 Hunter and 3 Engineers"),
        (None, f"ally-hostile {SMALL} 4", "at most 3 Hunters"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(tile, move, why):
    s = Scenario().linked(0, SMALL, "iron-ore-mine-1").seat(0, "3/4/30").drawn(tile).s
    saved = s.to_json()
    with pytest.raises(gamenight.IllegalMove, match=why):
        s.apply(0, ACTIONS[move])
    assert s.to_json() == saved


@pytest.mark.rule("RM-74", "RM-75")
def test_each_rotation_is_a_quarter_turn_clockwise():
    tiles = GAME.presenter.catalog()["tiles"]
    assert tiles["corner"]["rotations"] == [*map(arms, ["NE", "ES", "SW", "WN"])]
    move = described(Scenario().drawn("t-piece"), "place 7,4 r1")
    assert (move["cell"], move["arms"]) == (cell("7,4"), arms("ESW"))


@pytest.mark.rule("RM-76", "RM-77", "RM-79")
def test_a_player_is_told_which_control_to_use():
    g = Scenario().road(0, "7,4 ES", "8,4 SW").drawn("straight")
    assert (asked(g).kind, asked(g).text[:16]) == ("blocked", "You are blocked.")
    assert g.player()["cannot_settle"] == "Place 1 more tile before you settle."
    assert asked(g.play("place 7,3 r0")).kind == "end-turn"
    assert (asked(g.wait_until(2)).kind, g.player()["cannot_settle"]) == ("settle", None)


@pytest.mark.rule("RM-80")
def test_a_move_warns_before_it_costs_the_boost():
    g = Scenario().settled().linked(0, "water-spring-1").seat(0, "10/8/29").turn(0)
    assert "under 28" in described(g, "claim-resource water-spring-1")["warning"]
    assert "warning" not in described(g, "promote hunter")
    assert "under 28" in described(g.play("promote hunter"), "promote hunter")["warning"]


@pytest.mark.rule("RM-81")
def test_links_chances_and_rolls_are_shown():
    g = Scenario().road(0, "8,2 EW").drawn("straight")
    assert described(g, "place 9,2 r1")["note"] == "It links you to the Small Village."
    g.play("place 9,2 r1")
    assert described(g, f"ally-hostile {SMALL} 5")["percent"] == 83
    event = g.rolling(6).play(f"ally-hostile {SMALL} 5").log[-1]
    assert (event.kind, event.data["roll"]) == ("repel", {"stake": 5, "rolled": 6, "faces": 6})


def test_a_run_of_promotions_is_one_line_in_the_log():
    g = Scenario().settled().turn(0)
    g.play("promote hunter", "promote engineer", "promote hunter", "end-turn")
    assert [e.text for e in g.log if e.text] == ["{0} promotes 2 Hunters and 1 Engineer."]


def test_the_terminal_tells_the_two_roads_apart():
    g = Scenario().road(0, "7,4 ES", "8,4 NW").road(1, "12,4 NS").drawn("corner")
    lines = g.s.render().splitlines()
    assert lines[0].endswith("has drawn a corner:  r0 └  r1 ┌  r2 ┐  r3 ┘")
    assert lines[7].startswith(" 3 . . . . . . . . o . .")
    assert lines[8].startswith(" 4 . . . . . . . ┌─┘ . . . ║ .")
