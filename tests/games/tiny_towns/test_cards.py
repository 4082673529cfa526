import re

import pytest

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.actions import AREAS_PER_CARD, BUILD, NUM_ACTIONS
from gamenight.games.tiny_towns.engine.patterns import pattern
from tests.games.tiny_towns.scenario import GAME, Table

rule = pytest.mark.rule


@rule("TT-2", "TT-3", "TT-4")
def test_the_rulebook_tables_match_the_engine():
    rows = re.findall(r"^\| (TT-\d+) \| (.*?) \|(?: (\w+) \|)? `(.*?)`", GAME.rulebook(), re.M)
    catalog = GAME.presenter.catalog()
    assert [
        (number, name, colour or "monument", shape) for number, name, colour, shape in rows
    ] == [
        (card["rule"], card["name"], card["colour"], shape)
        for card, (_, shape) in zip(catalog["cards"].values(), c.CARDS, strict=True)
    ]
    assert [len(c.cards_of(colour)) for colour in range(8)] == [1, 4, 4, 4, 4, 4, 4, 15]
    assert catalog["resources"] == ["wood", "wheat", "brick", "glass", "stone"]


@rule("TT-E10", "TT-59")
def test_patterns_lie_in_every_orientation():
    assert [len(pattern(card).lays) for card in c.FIRST_PLAY] == [72, 36, 48, 48, 32, 24, 24]


def test_every_construction_has_its_own_action():
    assert max(len(pattern(card).areas) for card in range(c.CARD_COUNT)) == AREAS_PER_CARD
    assert BUILD + c.CARD_COUNT * AREAS_PER_CARD == NUM_ACTIONS


@rule("TT-9", "TT-59", "TT-60")
@pytest.mark.parametrize(("name", "shape"), c.CARDS)
def test_every_card_can_be_built_from_its_pattern_mirrored(name, shape):
    picture = "/".join(" ".join(row[::-1]).replace("-", "x") for row in shape.split("/"))
    monuments = [name] if c.CARD_IDS.index(name) >= c.FIRST_MONUMENT else []
    t = Table(picture, cards=[name], monuments=monuments).name("wood").do(0, "place wood r4c4")
    (build,) = t.moves(0, f"build {name}")
    site = build.split()[2]
    t.do(0, build, f"site {site}")
    assert t.at(0, site) == name
    assert [square["cube"] for square in t.town(0)["squares"] if square["cube"]] == ["wood"]


@rule("TT-127")
def test_the_solo_ranks():
    for low, high, rank in re.findall(
        r"^\| (\d+) (?:to (\d+)|or \w+) \| (.*) \|", GAME.rulebook(), re.M
    ):
        assert c.solo_rank(int(low)) == c.solo_rank(int(high or low)) == rank
    assert [c.solo_rank(n) for n in (38, -16)] == ["Master Architect", "Aspiring Architect"]
