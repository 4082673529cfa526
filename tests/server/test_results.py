"""A table has one result, which its record, its replay and the command line all give."""

import json

import pytest

import gamenight
from gamenight.core.errors import GameError
from gamenight.server import limits
from tests.support.cli import output, refusal
from tests.support.in_process import InProcess
from tests.support.server import Table

TOKYO, PLAIN = "king-of-tokyo", {"power_cards": False}
EASY = {"bot": "easy"}


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("results") / "db") as server:
        yield server


def resigned(server, *names, **extras):
    """A table where seat 0 has resigned."""
    table = server.table(TOKYO, *names, options=PLAIN, **extras)
    table.post(0, "resign")
    del table.tokens[0]
    return table


def test_a_stand_in_that_wins_is_last_everywhere(quick, server, tmp_path):
    while True:
        (table := resigned(quick, "Red", "Blue", "Green", variant={"goal.vp": 3})).play()
        record = gamenight.Record.from_json(table.record())
        if record.state.is_over and record.state.result().winners == (0,):
            break
    shown = table.picture()["result"]
    assert (shown["ranks"][0], 0 in shown["winners"]) == (3, False)
    assert shown["ending"] == "{0} resigned. A stand-in came first, but whoever resigns is last."
    assert (list(record.result.ranks), record.resignations()) == (shown["ranks"], {0: 0})
    assert record.to_json() == table.record()
    replay = server.http.post("/api/replays", content=table.record()).json()
    assert replay["result"] == shown
    assert {moment["chances"][0] for moment in replay["moments"]} == {0}
    assert [n for n, chance in enumerate(replay["moments"][-1]["chances"]) if chance] == shown[
        "winners"
    ]
    review = server.http.post("/api/reviews", content=table.record()).json()
    assert 0 not in [mistake["seat"] for mistake in review["mistakes"]]
    (tmp_path / "record").write_text(table.record())
    told = output("replay", tmp_path / "record").splitlines()
    assert (told[0], told[-1].partition(":")[0]) == ("House rule: goal.vp = 3", "3. Red")


def test_a_resigned_duel_has_a_result_and_an_abandoned_one_says_why_not(quick, tmp_path):
    record = json.loads(resigned(quick, "Red", "Blue", variant={"goal.vp": 9}).record())
    assert record["result"] == {"scores": [0, 0], "ranks": [2, 1], "winners": [1]}
    assert record["ending"] == {"how": "resigned", "resigned": [0], "text": "{0} resigned."}
    assert record["house_rules"] == {"goal.vp": 9}
    table = quick.table(TOKYO, "Red", EASY)
    table.post(0, "abandon", agree=True)
    read = gamenight.Record.from_json(table.record())
    assert (read.result, read.ending.how) == (None, "abandoned")
    with pytest.raises(gamenight.IllegalMove, match="over"):
        read.play(seat := read.state.to_act[0], read.state.legal(seat)[0])
    (tmp_path / "record").write_text(table.record())
    assert "finished" in refusal("play", TOKYO, "--record", tmp_path / "record")


@pytest.mark.parametrize(
    "edit",
    [
        {"result": None},
        {"result": {"scores": [0], "ranks": [1], "winners": [0]}},
        {"result": {"scores": [0, 0], "ranks": [2, 1], "winners": [7]}},
        {"ending": {"how": "played", "resigned": [0]}},
        {"ending": "resigned"},
    ],
)
def test_an_ending_that_does_not_fit_is_refused(quick, edit):
    record = json.loads(resigned(quick, "Red", "Blue").record()) | edit
    del record["checksum"]
    with pytest.raises(GameError, match="damaged"):
        gamenight.Record.from_json(json.dumps(record))


def test_the_game_ends_when_only_a_stand_in_is_left_to_beat(quick):
    def lives(table):
        return [monster["life"] for monster in table.picture()["view"]["monsters"]]

    while True:
        table = resigned(quick, "Red", "Blue", "Green", "Gold", variant={"monster.life": 3})
        table.play(until=lambda _, table=table: lives(table)[1:].count(0) == 1)
        first = [seat for seat in (1, 2, 3) if not lives(table)[seat]]
        table.play(until=lambda _, table=table: lives(table)[1:].count(0) == 2)
        if len(first) == 1 and lives(table)[0] and lives(table)[1:].count(0) == 2:
            break
    ranks = [
        4,
        *(1 if life else 3 if [n] == first else 2 for n, life in [*enumerate(lives(table))][1:]),
    ]
    assert (table.picture()["status"], table.picture()["result"]["ranks"]) == ("over", ranks)


def test_a_rematch_that_was_deleted_makes_way_for_one_that_counts(quick):
    ann = quick.player("Ann")
    (first := ann.host(TOKYO, EASY)).post(0, "resign")
    for played in (2, 3):
        again = Table(quick, first.post(0, "rematch").json()["id"], first.tokens)
        again.post(0, "resign")
        assert [ann.get("/stats")["games"][0][key] for key in ("played", "rated")] == [played] * 2
        quick.http.delete(again.path, headers=ann.headers).raise_for_status()


@pytest.mark.parametrize("limit", ["GAME_MOVES", "SAVE_LENGTH"])
def test_a_game_that_outgrows_the_limits_is_stopped(quick, monkeypatch, limit):
    ann = quick.player("Ann")
    table = ann.host(TOKYO, "Kid")
    monkeypatch.setattr(limits, limit, 5)
    table.play()
    record = gamenight.Record.from_json(table.record())
    assert (record.ending.how, len(record.steps) - 1) == ("stopped", 5 if "MOVES" in limit else 1)
    assert ann.get("/stats")["games"] == []
