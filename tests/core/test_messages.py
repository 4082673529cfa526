"""A message is its English, and keeps its id and arguments."""

import json
import pickle
import subprocess
import sys

import pytest

import gamenight
from gamenight import GameError, Record
from gamenight.core.messages import Message, Messages, restored, sentences, stored, who

SOURCE = """
hit = { $source ->
    [none] { $seat } takes <b>{ $damage }</b>.
   *[other] { $seat } takes { $damage } from { $source }.
}
rolls = { $count ->
    [one] One roll
   *[other] { $count } rolls
}
    .left = { rolls } left
pick = Pick { LIST($goods, type: "or") }, not { $goods }.
"""


def messages(folder, source=SOURCE):
    (folder / "locales").mkdir()
    (folder / "locales" / "en.ftl").write_text(source, encoding="utf-8")
    return Messages("test", str(folder / "game.py"))


def test_it_reads_as_english_without_its_markup(tmp_path):
    say = messages(tmp_path)
    assert say("hit", seat=who(0), damage=2, source=None) == "{0} takes 2."
    assert say("hit", seat=who(0), damage=2, source="<b>Tank") == "{0} takes 2 from <b>Tank."
    assert [say("rolls.left", count=n) for n in (1, 2)] == ["One roll left", "2 rolls left"]
    assert say("pick", goods=["a", "b", "c"]) == "Pick a, b or c, not a, b and c."
    assert sentences("", say("rolls", count=1), None, "Go.") == "One roll Go."


def test_it_keeps_its_id_and_arguments_through_json_and_pickle(tmp_path):
    say = messages(tmp_path)
    message = say("pick", goods=[say("rolls", count=1), "wood"])
    data = {
        "id": "test/pick",
        "args": {"goods": [{"id": "test/rolls", "args": {"count": 1}}, "wood"]},
        "text": "Pick One roll or wood, not One roll and wood.",
    }
    assert stored(message) == stored(pickle.loads(pickle.dumps(message))) == data
    assert stored(restored(json.loads(json.dumps(data)))) == data
    assert stored("plain") == stored(Message("plain")) == "plain"


def test_a_name_that_a_variant_gave_stays_as_it_was_typed(tmp_path):
    say = messages(tmp_path, "card-tank = Tank")
    assert say.name("card-tank", "Tank").id == "test/card-tank"
    assert [stored(say.name(id, "Big Tank")) for id in ("card-tank", "card-x")] == ["Big Tank"] * 2


def test_a_missing_message_or_argument_and_a_broken_file_are_errors(tmp_path):
    say = messages(tmp_path)
    for id, complaint in (("roll", "no message roll"), ("rolls", "count")):
        with pytest.raises(LookupError, match=complaint):
            say(id)
    (tmp_path / "broken").mkdir()
    with pytest.raises(GameError, match="not valid Fluent"):
        messages(tmp_path / "broken", "hit = { $seat")("hit")


def test_a_record_keeps_its_events_messages():
    record = Record.start(gamenight.load("king-of-tokyo"), [{"name": "A"}, {"name": "B"}], seed=1)
    told, kept = (r.steps[0].events for r in (record, Record.from_json(record.to_json())))
    assert "king-of-tokyo/event-roll" in [getattr(event.text, "id", "") for event in kept]
    assert [stored(event.text) for event in kept] == [stored(event.text) for event in told]


def test_playing_reads_no_messages():
    code = """if True:
        import sys, gamenight
        for id in gamenight.core.installed.built_in_ids():
            state = gamenight.load(id).new(seed=1)
            state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
        assert not {"fluent", "babel"} & set(sys.modules)"""
    for id in gamenight.games():
        gamenight.load(id).content()  # so that the check of the content is cached
    subprocess.run([sys.executable, "-c", code], check=True)
