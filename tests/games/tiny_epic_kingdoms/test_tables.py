"""The rulebook's tables against the shipped content."""

from itertools import combinations

import pytest

from gamenight.games.tiny_epic_kingdoms.shorthand import spelt_out
from tests.games.tiny_epic_kingdoms.scenario import SHIPPED as GAME

CONTENT, MAPS = GAME.content(), GAME.compiled.maps


def table(heading):
    lines = GAME.rulebook().split(heading)[1].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def by_faction(heading):
    return {name.lower().replace(" ", "-"): row for name, *row in table(heading)}


def letters(mask):
    return "".join(letter for i, letter in enumerate("ABCDE") if mask >> i & 1) or "-"


@pytest.mark.rule("TEK-7", "TEK-8", "TEK-9")
def test_the_maps_are_those_of_the_rulebook():
    rows = table("| Map | Grid")
    assert [row[0] for row in rows] == [land.id for land in MAPS]
    for land, (_, grid, types, rivers, adjacent, inner, wet) in zip(MAPS, rows, strict=True):
        pairs = [1 << a | 1 << b for a, b in combinations(range(5), 2) if land.adjacent[a] >> b & 1]
        assert (land.grid, land.rivers) == (grid.split("/"), rivers.strip("-").split())
        assert "".join("MFPRC"[terrain] for terrain in land.terrain) == types
        assert " ".join(map(letters, pairs)) == adjacent
        assert (letters(~land.edge), letters(land.wet)) == (inner, wet)


@pytest.mark.rule("TEK-6", "TEK-7")
@pytest.mark.parametrize("number", range(16))
def test_a_map_is_connected_and_has_every_resource(number):
    land = MAPS[number]
    reached = 1
    for region in [*range(5)] * 5:
        reached |= land.adjacent[region] if reached >> region & 1 else 0
    assert letters(reached) == "ABCDE"
    assert {0, 1, 2} <= set(land.terrain)
    assert len(letters(land.edge)) >= 4
    assert [len(row) for row in land.grid] == [6] * 4


@pytest.mark.rule("TEK-10")
def test_the_factions_are_those_of_the_rulebook():
    written = {
        name: [[spelt_out(each, "")] for each in row]
        for name, row in by_faction("| Faction | Level 1").items()
    }
    factions = CONTENT["factions"].items()
    assert written == {name: [each[f"level{n}"] for n in range(1, 6)] for name, each in factions}
    assert len(written) == 13


@pytest.mark.rule("TEK-73")
def test_the_tokens_are_those_of_the_rulebook():
    texts = GAME.presenter.catalog()["tokens"]
    shipped = [
        [str(token[key]) for key in ("name", "copies", "more_for_five", "text")]
        for token in texts.values()
    ]
    assert [row[1:] for row in table("| Rule | Token")] == shipped


@pytest.mark.parametrize(
    ("ability", "text"),
    [
        ("on win any 3", "After you win a war, gain any 3 resources."),
        ("yield mana wet", "When you collect, if you occupy a region by water, gain 1 mana."),
        ("score tower/2", "At the end, gain 1 VP for every 2 tower levels. 3 VP at most."),
    ],
)
def test_card_texts_follow_the_data(ability, text):
    catalog = GAME.variant({"factions.orcs.level1": ability}).presenter.catalog()
    assert catalog["factions"]["orcs"]["abilities"][0] == text


@pytest.mark.rule("TEK-1", "TEK-3", "TEK-4", "TEK-30", "TEK-59", "TEK-62")
def test_the_numbers_are_those_of_the_rulebook():
    prose, c = " ".join(GAME.rulebook().split()), CONTENT
    *lower, top = map(str, c["tower"]["points"])
    for sentence in (
        f"You have {len(c['meeples']['costs']) + 1} meeples",
        f"a tower of level 0 to {len(lower) + 1}",
        f"scores {', '.join(lower)} or {top} VP in all",
        "0 to {stock_limit} each of ore".format(**c["game"]),
        "after round {max_rounds} or after {idle_rounds} rounds".format(**c["game"]),
        "take any {resources} resources".format(**c["start"]),
        "starts with {ore} ore, {mana} mana and {food} food".format(**c["start"]["quick"]),
        "the numbers 1 to {max_bid}".format(**c["war"]),
        "Ore is worth {ore}, mana {mana}".format(**c["war"]["worth"]),
        "{capital} VP for each capital that you hold alone and {shared_capital}".format(
            **c["points"]
        ),
    ):
        assert sentence in prose
    assert (c["tower"]["costs"], c["magic"]["costs"]) == ([1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5])
