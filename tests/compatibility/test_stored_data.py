"""What earlier releases stored still opens, whole. Each folder here is one release's formats."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import gamenight
from gamenight.core.formats.retelling import retold
from tests.games.king_of_tokyo.scenario import Scenario
from tests.support.server import Player, Server, Table, dump, next_frame, wait_for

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


@each("*.record.json")
def test_a_records_events_can_be_worded_in_any_language(path):
    record = gamenight.Record.from_json(read(path))
    told = [event for events in retold(record) for event in events if event.text]
    of_the_game = [event.text for event in told if not event.kind.startswith("table-")]
    assert of_the_game and all(text.id for text in of_the_game)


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
                with table.socket(0) as socket:
                    assert "Good luck!" in json.dumps(next_frame(socket)["log"])
                assert table.post(0, "away", away=True).json()["version"] > then["version"]
        figures = [(game["played"], game["rating"]) for game in player.get("/stats")["games"]]
        assert figures == [(1, None)] * 5
        for club in (json.loads(read(file)) for file in path.parent.glob("club.json.gz")):
            for route, then in club["answers"].items():
                assert holds(Player(server, None, club["token"]).ask("GET", route).json(), then), (
                    route
                )


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """A server on the database of release 0.2.0; `freeze.histories` tells what happened there."""
    db = tmp_path_factory.mktemp("upgraded") / "db"
    db.write_bytes(read(HERE / "v2/database.sqlite.gz"))
    with Server(db) as server:
        yield server


def history(server):
    """Its players, each one's figures, and each table with the result that it showed."""
    known = json.loads(read(HERE / "v2/players.json.gz"))
    players = {name: Player(server, *key) for name, key in known["players"].items()}
    figures = {name: player.get("/stats")["games"][0] for name, player in players.items()}
    tables = {name: (Table(server, id, {}), was) for name, (id, was) in known["tables"].items()}
    return players, figures, tables


def assert_ratings_are_worked_out_again(server):
    _, figures, _ = history(server)
    rating = {name: each["rating"] for name, each in figures.items()}
    assert rating["resigned 1"] == rating["resigned 2"] == rating["resigned 3"] < 1000
    assert min(rating["stayed 1"], rating["stayed 2"]) > 1000
    assert rating["beat a hint"] - 1000 == 1000 - rating["hinted"] > 0
    assert rating["minded"] is rating["met a stand-in"] is None
    anew = server.player("Anew")
    for bots in (["easy"], ["normal"] * 3):
        anew.host("king-of-tokyo", *[{"bot": level} for level in bots]).post(0, "resign")
    assert rating["deleted"] == rating["kept"] == anew.get("/stats")["games"][0]["rating"]


def test_stored_ratings_are_worked_out_again_even_where_the_table_is_gone(upgraded):
    assert_ratings_are_worked_out_again(upgraded)


def test_the_records_of_stored_games_give_their_tables_result(upgraded):
    for table, was in history(upgraded)[2].values():
        if was:
            result = json.loads(table.record())["result"]
            assert result == {key: was[key] for key in ("scores", "ranks", "winners")}


def test_a_stored_rematch_in_the_place_of_a_deleted_one_is_counted(upgraded):
    players, figures, tables = history(upgraded)
    again, _ = tables["rematched"]
    again.tokens[0] = players["rematched"].token
    again.post(0, "resign").raise_for_status()
    [now] = players["rematched"].get("/stats")["games"]
    assert (figures["rematched"]["played"], now["played"]) == (2, 3)


def test_a_friend_whose_seat_was_given_back_is_one_person(upgraded):
    players, figures, _ = history(upgraded)
    assert [(r["id"], r["played"]) for r in figures["witness"]["rivals"]] == [
        (players["back"].id, 2)
    ]
    assert [f["id"] for f in players["witness"].get("/friends")["friends"]] == [players["back"].id]


def test_an_upgrade_keeps_a_copy_to_go_back_to(upgraded, tmp_path):
    (tmp_path / "was").write_bytes(read(HERE / "v2/database.sqlite.gz"))
    upgraded.restart()
    [kept] = upgraded.db.parent.glob("db.before-upgrade-*")
    assert str(kept) in upgraded.log
    assert dump(kept) == dump(tmp_path / "was")


def test_a_won_duel_that_was_left_resting_ends(tmp_path):
    (tmp_path / "db").write_bytes(read(HERE / "v2/database.sqlite.gz"))
    won = Scenario(2).seat(0, energy=9).seat(1, place="city", life=1).roll("CCC123").state
    assert won.to_act == (0,)
    with closing(sqlite3.connect(tmp_path / "db")) as database, database:
        running = """document LIKE '%"king-of-tokyo"%"playing"%' AND document LIKE '%Zo%'"""
        [[table_id, text]] = database.execute(f"SELECT id, document FROM tables WHERE {running}")
        table = json.loads(text) | {"resting": True, "vote": None}
        table["seats"][0] |= {"away": "left", "prompt": "buy"}
        table["seats"][1]["prompt"] = None
        stuck = "UPDATE tables SET document = ?, state = ?, wake_at = NULL WHERE id = ?"
        database.execute(stuck, [json.dumps(table), won.to_json(), table_id])
    with Server(tmp_path / "db") as server:
        assert wait_for(lambda: Table(server, table_id, {}).picture()["result"])["winners"] == [0]
