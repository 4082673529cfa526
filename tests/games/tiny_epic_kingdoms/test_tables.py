"""The rulebook's tables against the engine's data."""

from itertools import combinations

import pytest

from gamenight.games.tiny_epic_kingdoms.catalog import ability_text
from gamenight.games.tiny_epic_kingdoms.engine.board import territory
from gamenight.games.tiny_epic_kingdoms.engine.factions import FACTIONS
from gamenight.games.tiny_epic_kingdoms.engine.maps import MAP_IDS, MAPS
from gamenight.games.tiny_epic_kingdoms.engine.tokens import TOKENS
from tests.games.tiny_epic_kingdoms.scenario import GAME


def table(heading):
    lines = GAME.rulebook().split(heading)[1].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def letters(mask):
    return "".join(letter for i, letter in enumerate("ABCDE") if mask >> i & 1) or "-"


@pytest.mark.rule("TEK-7", "TEK-8", "TEK-9")
def test_the_maps_are_those_of_the_rulebook():
    rows = table("| Map | Grid")
    assert [row[0] for row in rows] == MAP_IDS
    for number, (name, grid, types, rivers, adjacent, inner, wet) in enumerate(rows):
        land = territory(number)
        pairs = [1 << a | 1 << b for a, b in combinations(range(5), 2) if land.adjacent[a] >> b & 1]
        assert MAPS[name] == (grid, types, rivers.strip("-"))
        assert " ".join(map(letters, pairs)) == adjacent
        assert (letters(~land.edge), letters(land.wet)) == (inner, wet)


@pytest.mark.rule("TEK-6", "TEK-7")
@pytest.mark.parametrize("number", range(16))
def test_a_map_is_connected_and_has_every_resource(number):
    grid, types, _ = MAPS[MAP_IDS[number]]
    land = territory(number)
    reached = 1
    for region in [*range(5)] * 5:
        reached |= land.adjacent[region] if reached >> region & 1 else 0
    assert letters(reached) == "ABCDE"
    assert set("PFM") <= set(types)
    assert len(letters(land.edge)) >= 4
    assert [len(row) for row in grid.split("/")] == [6] * 4


@pytest.mark.rule("TEK-10")
def test_the_factions_are_those_of_the_rulebook():
    written = {name: "; ".join(abilities) for name, *abilities in table("| Faction | Level 1")}
    assert written == FACTIONS
    assert len(written) == 13


@pytest.mark.rule("TEK-73")
def test_the_tokens_are_those_of_the_rulebook():
    texts = GAME.presenter.catalog()["tokens"]
    shipped = [[token.name, str(token.copies), texts[token.name]["text"]] for token in TOKENS]
    assert [row[1:] for row in table("| Rule | Token")] == shipped


@pytest.mark.parametrize(
    ("ability", "text"),
    [
        ("on win any 3", "Gain any 3 resources after you win a war."),
        ("yield mana wet", "Collect 1 extra mana if you occupy a region by water."),
        ("score tower/2", "Score 1 VP per 2 tower levels, up to 3."),
    ],
)
def test_card_texts_follow_the_data(ability, text):
    assert ability_text(ability) == text
