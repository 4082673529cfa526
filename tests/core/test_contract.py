import subprocess
import sys

import pytest

import gamenight
from gamenight.core.rules.options import Option, settle
from gamenight.core.rules.result import ranked

GAME = gamenight.load("king-of-tokyo")


def test_the_five_games_are_listed_in_order():
    five = ["king-of-tokyo", "kingsburg", "the-realm", "tiny-epic-kingdoms", "tiny-towns"]
    assert gamenight.games() == five


@pytest.mark.parametrize(
    ("attempt", "names"),
    [
        (lambda: gamenight.load("chess"), "king-of-tokyo"),
        (lambda: gamenight.load(["x"]), "king-of-tokyo"),
        (lambda: GAME.new(players=7), "2-6 players"),
        (lambda: GAME.new(players=2.0), "2-6 players"),
        (lambda: GAME.new(options={"cards": False}), "power_cards"),
        (lambda: GAME.new(options={"power_cards": "maybe"}), "true, false"),
        (lambda: GAME.new(3, options={"two_player_variant": True}), "needs 2 players"),
        (lambda: GAME.new(options=["power_cards"]), "map names to values"),
        (lambda: GAME.new(seed=1.5), "whole number"),
        (lambda: GAME.new(2).view(2), "0 to 1"),
        (lambda: GAME.new(2).resample(-1, 0), "0 to 1"),
        (lambda: GAME.new(2).result(), "not over"),
        (lambda: gamenight.bot("genius"), "random, easy, normal, hard"),
        (lambda: gamenight.bot("hard", simulations=0), "above 0"),
        (lambda: gamenight.bot("hard", simulations=5, seconds=1), "not both"),
    ],
)
def test_bad_input_names_what_is_valid(attempt, names):
    with pytest.raises(gamenight.GameError, match=names):
        attempt()


@pytest.mark.parametrize("action", [None, "stop", 1.0, True, -1, 10**30, [0]])
def test_anything_but_a_legal_int_is_an_illegal_move(action):
    state = GAME.new(2, seed=1)
    saved = state.to_json()
    with pytest.raises(gamenight.IllegalMove, match="whole number"):
        state.apply(state.to_act[0], action)
    with pytest.raises(gamenight.IllegalMove, match="not to act"):
        state.apply(action, 0)
    assert state.to_json() == saved


def test_a_caller_cannot_spoil_the_legal_moves():
    state = GAME.new(2, seed=1)
    state.legal(state.to_act[0]).clear()
    assert state.legal(state.to_act[0])


def test_without_a_seed_games_differ():
    assert GAME.new(2).to_json() != GAME.new(2).to_json()


def test_options_take_hyphens_words_and_lists():
    known = {
        "quick_start": Option("", "", False),
        "deck": Option("", "", "any", ("any",), groups=(("a",), ("b", "c"), ("d", "e"))),
    }
    given = {"quick-start": "Yes", "deck": "e, b"}
    assert settle(known, 2, given) == {"quick_start": True, "deck": ["a", "b", "e"]}
    with pytest.raises(gamenight.GameError, match="exactly one of b, c"):
        settle(known, 2, {"deck": ["b", "c", "d"]})


def test_ties_share_a_rank():
    result = ranked([5, 9, 5, 1], [(5, 1), (9, 0), (5, 1), (1, 7)])
    assert (result.ranks, result.winners) == ((2, 1, 2, 4), (1,))
    assert ranked([0, 0], [(0,), (0,)], won=False).winners == ()


def test_loading_and_playing_import_no_web_or_lab_library():
    script = (
        "import sys; before = set(sys.modules); import gamenight;"
        "[gamenight.load(g).new().legal(0) for g in gamenight.core.installed.built_in_ids()];"
        "print(*{m.partition('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(imported) <= {"gamenight", "mypy_extensions"}
