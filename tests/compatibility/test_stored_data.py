"""What earlier releases stored still opens, whole. Each folder here is one release's formats."""

import gzip
import json
from pathlib import Path

import pytest

import gamenight
from tests.support.server import Server, Table, next_frame

HERE = Path(__file__).parent


def each(pattern):
    paths = sorted(HERE.glob(f"*/{pattern}.gz"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=[f"{p.parent.name}/{p.name}" for p in paths])


def read(path):
    return gzip.decompress(path.read_bytes())


def holds(now, then):
    """Whether all that was there still is. Later releases may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@each("*.save.json")
def test_a_save_opens_and_plays_to_the_end(path):
    stored = json.loads(read(path))
    state = gamenight.load(stored["game"]).from_json(read(path).decode())
    assert list(state.to_act) == stored["to_act"]
    if stored["game_version"] == state.game.schema.version:
        assert json.loads(state.to_json())["position"] == stored["position"]
    bot = gamenight.bot("easy", seed=0)
    while not state.is_over:
        state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))


@each("*.record.json")
def test_a_record_shows_every_position(path):
    stored, record = json.loads(read(path)), gamenight.Record.from_json(read(path))
    assert [step.move for step in record.steps[1:]] == [move["move"] for move in stored["moves"]]
    assert all(step.state.view(0) for step in record.steps)
    assert list(record.state.result().scores) == stored["result"]["scores"]


@each("database.sqlite")
def test_a_database_opens_and_its_games_go_on(path, tmp_path):
    (tmp_path / "db").write_bytes(read(path))
    with Server(tmp_path / "db") as server:
        player = server.player("Zoë")
        for table_id, known in json.loads(read(path.with_name("tables.json.gz"))).items():
            table, then = Table(server, table_id, {0: known["token"]}), known["picture"]
            now = table.picture(0)
            for key in ("version", "status", "seats", "to_act", "prompt", "undo", "options"):
                assert holds(now[key], then[key]), key
            assert [move["name"] for move in now["moves"]] == [m["name"] for m in then["moves"]]
            assert player.post("/seats", table=table_id, token=known["token"]).json() == {"seat": 0}
            assert player.tables()[table_id]["status"] == then["status"]
            table.tokens[0] = player.token
            if then["status"] == "over":
                assert gamenight.Record.from_json(table.record()).state.is_over
            elif then["status"] == "waiting":
                assert table.post(0, "start").json()["status"] == "playing"
            else:
                with table.socket() as socket:
                    assert "Good luck!" in json.dumps(next_frame(socket)["log"])
                assert table.post(0, "away", away=True).json()["version"] > then["version"]
        figures = [(game["played"], game["rating"]) for game in player.get("/stats")["games"]]
        assert figures == [(1, None)] * 5
