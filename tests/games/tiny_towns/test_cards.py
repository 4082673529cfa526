import re

import pytest

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.actions import AREAS_PER_CARD
from tests.games.tiny_towns.scenario import CONTENT, FIRST_PLAY, GAME, Table, card

rule = pytest.mark.rule

NUMBERS = ["no", "one", "two", "three", "four", "five", "six"]


@rule("TT-2", "TT-3", "TT-4")
def test_the_rulebook_tables_match_the_engine():
    rows = re.findall(r"^\| (TT-\d+) \| (.*?) \|(?: (\w+) \|)? `(.*?)`", GAME.rulebook(), re.M)
    catalog = GAME.presenter.catalog()
    assert [
        (number, name, colour or "monument", shape) for number, name, colour, shape in rows
    ] == [
        (each["rule"], each["name"], each["colour"], card(key).shape)
        for key, each in catalog["cards"].items()
    ]
    assert [len(CONTENT.allowed(colour, False)) for colour in range(8)] == [1, 4, 4, 4, 4, 4, 4, 15]
    assert catalog["resources"] == ["wood", "wheat", "brick", "glass", "stone"]


def test_the_rulebook_tables_give_each_cards_numbers_and_colours():
    def facts(text):
        text = re.sub(r"TT-\d+|costs ", lambda m: "-" * (m[0] == "costs "), text)
        return set(re.findall(r"-?\d+|red\b|green\b|yellow\b|black\b", text))

    rows = dict(re.findall(r"^\| TT-\d+ \| (.*?) \|.*`.*` \| (.*) \|", GAME.rulebook(), re.M))
    beyond = {"granary": "8", "theater": "yellow", "grand-mausoleum-of-the-rodina": "3"}
    for each in CONTENT.cards:
        data, in_words = [], []
        for ability in each.written:
            conditions, change = ability.get("if", {}), ability.get("change", {})
            gains = [*ability.get("gain", {}).values()]
            if "more-than-neighbour" in conditions:  # the rulebook gives the sum
                gains = [gains[0] + data[0]]
            data += [*gains, change.get("feeds"), change.get("stores")]
            data += [conditions.get("beside"), conditions.get("not-beside")]
            in_words += [ability.get("with", {}).get("amount"), change.get("cottages")]
            in_words.append(conditions.get("fed-beside"))
        assert facts(rows[each.name]) == facts(f"{data} {beyond.get(each.id)}"), each.id
        for n in filter(None, in_words):
            assert f" {NUMBERS[n]} " in rows[each.name], each.id


@rule("TT-E10", "TT-59")
def test_patterns_lie_in_every_orientation():
    assert [len(each.pattern().lays) for each in FIRST_PLAY] == [72, 36, 48, 48, 32, 24, 24]


def test_every_construction_has_its_own_action():
    assert max(len(each.pattern().areas) for each in CONTENT.cards) == AREAS_PER_CARD
    assert GAME.num_actions == 2370


@rule("TT-9", "TT-59", "TT-60")
@pytest.mark.parametrize(("name", "shape"), [(each.id, each.shape) for each in CONTENT.cards])
def test_every_card_can_be_built_from_its_pattern_mirrored(name, shape):
    picture = "/".join(" ".join(row[::-1]).replace("-", "x") for row in shape.split("/"))
    monuments = [name] if card(name).colour == c.MONUMENT else []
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
        assert CONTENT.rank(int(low)) == CONTENT.rank(int(high or low)) == rank
    assert [CONTENT.rank(n) for n in (38, -16)] == ["Master Architect", "Aspiring Architect"]
