import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import gamenight
from gamenight.core.formats.records import Record
from tests.support.server import next_frame, wait_for

TOKYO = "king-of-tokyo"


def test_health_and_games(server):
    assert server.http.get("/api/health").json()["status"] == "ok"
    games = {game["id"]: game for game in server.http.get("/api/games").json()}
    assert list(games) == gamenight.games()
    assert games[TOKYO]["players"] == [2, 3, 4, 5, 6]
    assert games[TOKYO]["options"]["power_cards"]["default"] is True


def test_play_starts_when_no_seat_is_open(server):
    table = server.table(TOKYO, "Red", {"bot": "normal"}, {"open": True})
    assert list(table.tokens) == [0]
    assert (table.picture(0)["status"], table.picture(0)["prompt"]) == ("waiting", None)
    assert table.post(0, "moves", prompt="x", move="stop").status_code == 409
    joined = table.post(None, "join", name="  Blue  Sky ").json()
    table.tokens[joined["seat"]] = joined["token"]
    picture = table.picture(2)
    assert (picture["status"], picture["seats"][2]["name"]) == ("playing", "Blue Sky")
    assert table.post(None, "join", name="Late").status_code == 409


def test_racing_friends_get_different_seats(server):
    table = server.table(TOKYO, *[{"open": True}] * 4)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda n: table.post(None, "join", name=f"P{n}"), range(6)))
    assert sorted(a.json()["seat"] for a in answers if a.status_code == 200) == [0, 1, 2, 3]


def test_a_move_may_be_retried_but_never_played_twice(server):
    table = server.table(TOKYO, "Red", "Blue")
    before = table.next_decision()
    seat, prompt = before["seat"], before["prompt"]
    first, second = (move["name"] for move in before["moves"][:2])
    after = table.post(seat, "moves", prompt=prompt, move=first).json()
    assert after["version"] > before["version"]
    assert table.post(seat, "moves", prompt=prompt, move=f" {first.upper()}").json() == after
    assert table.post(seat, "moves", prompt=prompt, move=second).status_code == 409
    table.play(5)
    version = table.picture()["version"]
    assert table.post(seat, "moves", prompt=prompt, move=first).json()["version"] == version


def test_refusals_have_their_status_and_a_sentence_and_change_nothing(server):
    table = server.table(TOKYO, "Red", "Blue")
    before = table.next_decision()
    seat, move = before["seat"], {"prompt": before["prompt"], "move": before["moves"][0]["name"]}
    table.tokens["stranger"] = server.table(TOKYO, "A", "B").tokens[0]
    answers = [
        (401, table.post(None, "moves", **move)),
        (403, table.post("stranger", "moves", **move)),
        (403, server.http.get(table.path, headers=table.headers("stranger"))),
        (404, server.http.get(f"/api/tables/{'0' * 32}")),
        (404, server.http.get("/api/nothing")),
        (409, table.post(1 - seat, "moves", **move)),
        (409, server.http.get(f"{table.path}/record")),
        (422, table.post(seat, "moves", prompt=before["prompt"], move="fly")),
        (422, table.post(seat, "moves", prompt=before["prompt"])),
    ]
    for status, answer in answers:
        assert (answer.status_code, answer.json()["detail"][-1]) == (status, "."), answer.text
    assert table.picture(seat) == before


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "king-of-tokyo"),
        ({"options": {"cards": 1}}, "power_cards"),
        ({"seats": [{"name": "A"}]}, "2-6 players"),
        ({"seats": [{"name": "A"}, {"bot": "genius"}]}, "easy, normal, hard"),
        ({"seats": [{"name": "A"}, {}]}, "a seat is"),
        ({"seats": [{"name": "A"}, {"name": " "}]}, "blank"),
        ({"seats": [{"name": "A"}, {"name": "\x1b[2J"}]}, "control"),
        ({"seats": [{"name": "A"}, {"name": "x" * 25}]}, "24 characters"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(server, body, cause):
    good = {"game": TOKYO, "seats": [{"name": "A"}, {"name": "B"}]}
    answer = server.http.post("/api/tables", json=good | body)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_another_seats_simultaneous_move_leaves_a_prompt_alone(server):
    table = server.table("tiny-towns", "Red", "Blue")
    mine = table.picture(0)
    table.move(1, table.picture(1)["moves"][0]["name"])
    assert table.post(0, "moves", prompt=mine["prompt"], move=mine["moves"][0]["name"]).is_success


def test_a_socket_gets_the_picture_and_events_of_each_change(server):
    table = server.table(TOKYO, "Red", "Blue")
    seat = table.next_decision()["seat"]
    with table.socket(seat) as socket:
        assert next_frame(socket)["prompt"] == table.picture(seat)["prompt"]
        after = table.move(seat, "stop")
        frame = next_frame(socket)
    assert {key: frame[key] for key in after} == after
    assert frame["events"]


@pytest.mark.parametrize("game", gamenight.games())
@pytest.mark.slow(but="tokyo|towns")
def test_bots_finish_a_game_whose_record_replays(server, game):
    table = server.table(game, {"bot": "normal"}, {"bot": "easy"})
    table.play()
    record = Record.from_json(table.record())
    *_, last = record.replay()
    assert list(last.result().scores) == table.picture()["result"]["scores"]
    replay = server.http.post("/api/replays?seat=1", content=table.record()).json()
    assert [m["view"] for m in replay["moments"]] == [step.state.view(1) for step in record.steps]
    assert all(0 <= chance <= 1 for moment in replay["moments"] for chance in moment["chances"])


def test_a_finished_game_is_packed_and_its_last_move_may_still_be_retried(server):
    table = server.table(TOKYO, "Red", "Blue")
    while last := table.next_decision():
        sent = last["seat"], {"prompt": last["prompt"], "move": last["moves"][-1]["name"]}
        table.post(sent[0], "moves", **sent[1])
    assert table.post(sent[0], "moves", **sent[1]).status_code == 200

    def rows(kind):
        with closing(sqlite3.connect(server.db)) as database:
            query = f"SELECT count(*) FROM {kind} WHERE table_id = ?"
            return database.execute(query, [table.id]).fetchone()[0]

    wait_for(lambda: (rows("journal"), rows("archives")) == (0, 1))
    assert table.post(sent[0], "moves", **sent[1]).status_code == 200
    told = [e.text for step in Record.from_json(table.record()).steps for e in step.events]
    assert [event["text"] for event in table.log()][-20:] == told[-20:]


def test_a_damaged_record_is_refused_in_a_sentence(server):
    answer = server.http.post("/api/replays", content=json.dumps({"format": "other"}))
    assert (answer.status_code, answer.json()) == (
        422,
        {"detail": "This is not a gamenight record."},
    )


def test_tokens_are_stored_hashed_and_never_logged(server):
    table = server.table(TOKYO, "Red", "Blue")
    table.play(3)
    with sqlite3.connect(server.db) as database:
        stored = "".join(database.iterdump())
    assert table.id in stored
    assert not any(token in stored + server.log for token in table.tokens.values())
