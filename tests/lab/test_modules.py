"""Modules in experiments and runs."""

import pytest

import gamenight
from gamenight import GameError, lab

BOTS = ["random", "random"]
WICKED = gamenight.load("king-of-tokyo").variant({"modules": ["wickedness"]})


def differs(game, **more):
    result = lab.compare(game, BOTS, 6, jobs=1, options={"tile-sides": "green"}, **more)
    assert result["modules"] == ["wickedness"]
    return any(effect["difference"]["value"] for effect in result["effects"])


def test_a_module_alone_is_compared_with_the_base_game(tmp_path):
    assert differs(WICKED, out=tmp_path / "page.html")
    assert "<th>Modules</th><td>Wickedness" in (tmp_path / "page.html").read_text("utf-8")


def test_a_house_rule_is_compared_with_its_modules_on_both_sides():
    """An orange tile is never in play among green ones."""
    assert not differs(WICKED.variant({"tiles.devious.abilities": [{"change": {"rolls": 2}}]}))
    assert not differs(WICKED, sweep=("wickedness.most", [10]))


def test_a_run_is_not_resumed_with_other_modules(tmp_path):
    lab.simulate("king-of-tokyo", BOTS, 2, out=tmp_path / "run.csv", jobs=1)
    berserk = WICKED.variant({"modules": ["berserk"]})
    with pytest.raises(GameError, match="or modules"):
        lab.simulate(berserk, BOTS, 4, out=tmp_path / "run.csv", jobs=1, resume=True)
