import gzip
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamenight
from gamenight.core.formats.records import Record
from tests.support.games import played

GAME = gamenight.load("king-of-tokyo")
V1 = Path(__file__).parents[1] / "compatibility" / "v1"
RECORD = played(GAME.id, ["normal", "normal"])
SAVE = RECORD.steps[12].state.to_json()
formats = pytest.mark.parametrize(
    ("text", "read"),
    [(SAVE, GAME.from_json), (RECORD.to_json(), Record.from_json)],
    ids=["save", "record"],
)


def edited(text, **changes):
    return json.dumps(json.loads(text) | changes)


@formats
@pytest.mark.parametrize("key", ["version", "game_version"])
def test_a_newer_version_says_to_upgrade(text, read, key):
    with pytest.raises(gamenight.GameError, match="newer gamenight"):
        read(edited(text, **{key: 99}))


@formats
def test_damage_is_named(text, read):
    with pytest.raises(gamenight.GameError, match="not valid JSON"):
        read(text[:-40])
    with pytest.raises(gamenight.GameError, match="checksum"):
        read(edited(text, players=3))
    with pytest.raises(gamenight.GameError, match="not a gamenight"):
        read("[]")
    with pytest.raises(gamenight.GameError, match="not valid JSON"):
        read("[" * 100_000)


@formats
def test_spacing_key_order_and_a_byte_order_mark_do_not_matter(text, read):
    tidied = "\ufeff" + json.dumps(json.loads(text), indent=2, sort_keys=True)
    assert json.loads(read(tidied).to_json()) == json.loads(text)


def test_a_save_of_another_game_is_refused():
    with pytest.raises(gamenight.GameError, match="king-of-tokyo"):
        gamenight.load("tiny-towns").from_json(SAVE)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.data(), st.sampled_from([None, -7, 10**9, "x", [], {}, [[0]], 1.5]))
def test_an_edited_save_opens_or_is_refused_in_a_sentence(data, junk):
    document = json.loads(SAVE)
    del document["checksum"]
    part = data.draw(st.sampled_from([document, document["position"], document["chance"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = junk
    try:
        state = GAME.from_json(json.dumps(document))
    except gamenight.GameError as error:
        assert str(error).endswith(".")
    else:
        GAME.check(state, None)


def test_an_older_save_is_upgraded_a_version_at_a_time(monkeypatch):
    first = next(iter(GAME.schema.fields))
    schema = GAME.schema._replace(
        version=GAME.schema.version + 2,
        upgrades={
            GAME.schema.version: lambda old: {"inner": old},
            GAME.schema.version + 1: lambda old: old["inner"],
        },
    )
    monkeypatch.setattr(GAME, "schema", schema)
    again = json.loads(GAME.from_json(SAVE).to_json())
    assert again["game_version"] == schema.version
    assert again["position"][first] == json.loads(SAVE)["position"][first]


def test_a_record_shows_its_positions_even_if_its_moves_no_longer_replay():
    steps = [RECORD.steps[0], *(step._replace(move="retired move") for step in RECORD.steps[1:])]
    record = Record.from_json(Record(RECORD.seed, RECORD.seats, steps).to_json())
    assert [step.state.view(0) for step in record.steps] == [s.state.view(0) for s in RECORD.steps]
    with pytest.raises(gamenight.IllegalMove):
        list(record.replay())


@formats
@pytest.mark.parametrize("cut", [0, 1, 200])
def test_no_message_has_the_words_of_a_parser(text, read, cut):
    with pytest.raises(gamenight.GameError, match="use another copy") as caught:
        read(text[:cut])
    assert not re.search("Expecting|Unterminated|column", str(caught.value))


def test_a_record_with_renamed_players_opens():
    seats = [{"name": "Ann", "bot": None}, {"name": "Bo", "bot": None}]
    assert Record.from_json(edited(RECORD.to_json(), seats=seats)).names == ["Ann", "Bo"]


def test_a_record_with_an_edited_position_is_refused_with_the_remedy():
    document = json.loads(RECORD.to_json())
    document["moves"][3]["chance"]["drawn"] += 1
    with pytest.raises(gamenight.GameError, match='delete its "checksum"'):
        Record.from_json(json.dumps(document))
    del document["checksum"]
    assert len(Record.from_json(json.dumps(document)).steps) == len(RECORD.steps)


@pytest.mark.parametrize("path", sorted(V1.glob("*.record.json.gz")), ids=lambda path: path.name)
def test_a_record_of_version_1_with_renamed_players_opens(path):
    document = json.loads(gzip.decompress(path.read_bytes()))
    document["seats"][0]["name"] = "Renamed"
    assert Record.from_json(json.dumps(document)).names[0] == "Renamed"
