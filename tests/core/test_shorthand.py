"""Short keys stand for abilities, and change them as any other key changes a value."""

import tomllib
from copy import deepcopy

import pytest

from gamenight import GameError
from gamenight.core.content.changes import apply
from gamenight.core.content.shorthand import Shorthand

SHORTHAND = Shorthand(
    tomllib.loads("""
    [[cards]]
    short = { keep = { brain = "$n" } }
    abilities = [{ change = { rolls = "$n" } }]
    [[cards]]
    short = { keep = { dig = "$n" } }
    abilities = [{ change = { claws = "$n" } }, { when = "yield", hit = "$n" }]
    [[cards]]
    short = { bonus = { rule = "beside", points = "$n", colours = "$c" } }
    abilities = [{ if = { beside = "$c" }, vp = "$n" }]
    """)
)
OWN = {"when": "turn-start", "vp": 1}


def brain(n):
    return {"change": {"rolls": n}}


def dig(n):
    return [{"change": {"claws": n}}, {"when": "yield", "hit": n}]


def changed(abilities, changes):
    content = {"cards": {"x": {"cost": 1, "abilities": deepcopy(abilities)}}}
    with SHORTHAND.changing(content, changes):
        apply(content, changes)
    assert content["cards"]["x"].keys() <= {"cost", "abilities"}
    return content["cards"]["x"].get("abilities", [])


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ([brain(1)], {"cards.x.keep.brain": 3}, [brain(3)]),
        ([brain(1)], {"cards": {"x": {"keep": {"brain": 1}}}}, [brain(1)]),
        ([brain(1), OWN], {"cards.x.keep.dig": 2}, [brain(1), *dig(2), OWN]),
        ([*dig(1), brain(1)], {"cards.x.keep.dig": False}, [brain(1)]),
        ([brain(1), *dig(1), OWN], {"cards.x.keep": None}, [OWN]),
        ([brain(1)], {"cards.x.keep.brain": 0}, []),
        ([OWN, brain(1)], {"cards.x.cost": 2}, [OWN, brain(1)]),
        (
            [{"if": {"beside": ["red"]}, "vp": 2}],
            {"cards.x.bonus.points": 5},
            [{"if": {"beside": ["red"]}, "vp": 5}],
        ),
        (
            [{"if": {"beside": ["red"]}, "vp": 2}],
            {"cards.x.bonus.points": 0},
            [{"if": {"beside": ["red"]}, "vp": 0}],
        ),
    ],
)
def test_a_short_key_replaces_only_what_it_stands_for(before, changes, after):
    assert changed(before, changes) == after


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"cards.x.keep.brian": 1}, "no cards.x.keep.brian; did you mean brain?"),
        ({"cards.x.bonus": {"rule": "besides", "points": 1}}, "did you mean beside?"),
        ({"cards.x.bonus": {"rule": "beside"}}, "missing or wrong"),
        ({"cards.x.keep": 3}, "cards.x.keep cannot be 3"),
    ],
)
def test_a_wrong_short_key_is_named(changes, complaint):
    with pytest.raises(GameError, match=complaint):
        changed([], changes)


def test_groups_may_share_their_entries():
    entry = {"short": {"brain": "$n"}, "abilities": [brain("$n")]}
    content = {"cards": {"x": {"brain": 1}}, "hats": {"y": {"brain": 2}}}
    Shorthand({"cards hats": [entry]}).expand(content)
    assert content["cards"]["x"]["abilities"] == [brain(1)]
    assert content["hats"]["y"]["abilities"] == [brain(2)]
