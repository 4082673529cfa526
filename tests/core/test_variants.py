"""Changing content, with Kingsburg as the example."""

import gc
import json
import os
import shutil
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

import gamenight

GAME = gamenight.load("kingsburg")


def test_keys_are_dotted_or_nested_or_in_a_file(tmp_path):
    file = tmp_path / "cheap.toml"
    file.write_text("\ufeff[buildings.stable]\r\ncost.gold = 0\r\n", encoding="utf-8")
    cheap = GAME.variant({"buildings.stable.cost.gold": 0})
    assert cheap.content()["buildings"]["stable"]["cost"] == {"gold": 0, "wood": 1, "stone": 1}
    assert GAME.variant({"buildings": {"stable.cost": {"gold": 0}}}) is GAME.variant(file) is cheap
    assert cheap.house_rules() == {"buildings.stable.cost.gold": 0}
    assert cheap.variant({"buildings.stable.cost.gold": 1}) is GAME.variant({}) is GAME


def test_content_is_a_copy():
    GAME.content()["game"]["years"] = 1
    assert GAME.content()["game"]["years"] == 5


@pytest.mark.parametrize("gone", [None, False])
def test_a_thing_is_removed_and_stays_so_in_the_commented_text(gone, tmp_path):
    mill = {"row": 5, "column": 4, "cost": {"wood": 1}, "vp": 1}
    changes = {"buildings.embassy": gone, "buildings.farms.battle": gone, "buildings.mill": mill}
    variant = GAME.variant(changes)
    assert "embassy" not in variant.content()["buildings"]
    (tmp_path / "v.toml").write_text(variant.content_toml(), encoding="utf-8")
    assert GAME.variant(tmp_path / "v.toml") is variant


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"buildings.stabel.cost.gold": 0}, "no buildings.stabel; did you mean stable.*row"),
        ({"buildings.stabel": False}, "no buildings.stabel; did you mean stable"),
        ({"buildings.stabel": None}, "no buildings.stabel to remove; did you mean stable"),
        ({"buildings.inn.cost.Gold": 0}, "no buildings.inn.cost.Gold; did you mean gold"),
        ({"biuldings.inn.vp": 0}, "no biuldings; did you mean buildings"),
        ({"buildings.inn.vp": -1}, "buildings.inn.vp must be a whole number from 0 to 99, not -1"),
        ({"buildings.inn.vp": "2"}, 'from 0 to 99, not "2"'),
        ({"buildings.inn.vp": True}, "from 0 to 99, not true"),
        ({"buildings.inn.vp": 1.5}, "from 0 to 99, not 1.5"),
        ({"buildings.inn.vp": None}, "buildings.inn.vp cannot be left out"),
        ({"buildings.inn.vp.x": 1}, "buildings.inn.vp is a single value"),
        ({"buildings.inn.cost": 1}, "a table with any of gold, wood, stone"),
        ({"buildings.inn.name": "{0} inn"}, "without braces"),
        ({"buildings.inn.name": "\u202einn"}, r"invisible character, U\+202E .right-to-left"),
        ({"buildings.inn.name": "an\ninn"}, "a line break"),
        ({"buildings.inn.name": "\ud83d"}, "half of a character"),
        ({"buildings.inn.name": "x" * 41}, "0 to 40 characters"),
        ({"buildings.inn.against.orks": 1}, "did you mean orcs"),
        ({"buildings.inn.against.orcs": 99}, "from -9 to 9"),
        ({"buildings.My Inn.vp": 1}, "an id such as"),
        ({"buildings.inn.column": 2}, "column must differ from buildings"),
        ({"advisors.merchant.gives.either.0.gold": 2}, "is a list, so give all of it"),
        ({"advisors.merchant.gives.either": [{"stone": 5}, {}]}, "either.0.stone .* 0 to 4"),
        ({"game.soldier_price": 0}, "from 1 to 4"),
        ({"game.years": 6}, "one for year 6"),
        ({"game.years": object()}, "only whole numbers"),
        ({"game.years": "x" * 300_000}, "at most 200 kB"),
        ({"a." * 5000 + "b": 1}, "not nested so deeply"),
        ({"base": "v9"}, "newer gamenight"),
        ([1], "maps paths to values"),
        (Path("nowhere.toml"), "Cannot read nowhere.toml"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_mistake_is_explained(changes, message):
    with pytest.raises(gamenight.GameError, match=message):
        GAME.variant(changes)


def test_a_copy_takes_the_nearest_free_place():
    assert GAME.copy_of("buildings.inn")["buildings.inn-b"]["row"] == 2
    assert GAME.copy_of("buildings.inn")["buildings.inn-b"]["column"] == 5
    kingless = GAME.variant({"advisors.king": None})
    assert kingless.copy_of("advisors.jester")["advisors.jester-b"]["number"] == 18
    with pytest.raises(gamenight.GameError, match=r"did you mean buildings\.inn"):
        GAME.copy_of("buildings.in")


def test_broken_toml_is_placed(tmp_path):
    (tmp_path / "v.toml").write_text("[game]\nyears = five\n", encoding="utf-8")
    with pytest.raises(gamenight.GameError, match=r"not valid TOML at line 2\."):
        GAME.variant(tmp_path / "v.toml")


def test_a_bot_with_weights_from_a_file_plays_a_variant():
    state = GAME.variant({"game.years": 1}).new(2, 1)
    weights = Path(gamenight.__file__).with_name("games") / "kingsburg" / "weights.json"
    bots = gamenight.bot("normal", seed=1, weights=weights), gamenight.bot("normal", seed=1)
    while not state.is_over:
        (action,) = {bot.choose(state, state.to_act[0]) for bot in bots}
        state.apply(state.to_act[0], action)


def test_a_game_keeps_its_content_when_the_shipped_file_changes(tmp_path):
    """The second time, the cache cannot be written, as in a read-only installation."""
    shutil.copytree(Path(gamenight.__file__).parent, tmp_path / "gamenight")
    here = tmp_path / "gamenight" / "games" / "kingsburg"
    later = GAME.variant({"game.years": 2, "buildings.embassy": None})
    (here / "content.toml").write_text(later.content_toml(), encoding="utf-8")
    code = """if True:
        import json, sys, gamenight
        game = gamenight.load("kingsburg")
        old = game.from_json(sys.argv[1])
        print(json.dumps([old.game.content(), old.to_json(), game.new().to_json()]))
    """
    saved = GAME.new(2, 1).to_json()
    for blocked in (False, True):
        if blocked:
            shutil.rmtree(here / "__pycache__")
            (here / "__pycache__").touch()
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        output = subprocess.check_output([sys.executable, "-c", code, saved], env=env)
        content, again, new = json.loads(output)
        assert (content, again) == (GAME.content(), saved)
        assert GAME.from_json(new).game.content() == later.content()


def test_only_the_latest_variants_and_those_in_use_stay_in_memory():
    weights = Path(gamenight.__file__).with_name("games") / "kingsburg" / "weights.json"
    bot, made = gamenight.bot("normal", weights=weights), []
    held = GAME.variant({"game.years": 1})
    for vp in range(20, 32):
        state = held.variant({"buildings.inn.vp": vp}).new(2, 0)
        bot.choose(state, state.to_act[0])
        made.append(weakref.ref(state.game))
    gc.collect()
    assert [game() is not None for game in made] == [False] * 4 + [True] * 8
    assert GAME.variant({"game.years": 1}) is held
