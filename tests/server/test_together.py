"""Hosting, chat, presence, the clock, absence, hints and rematches."""

import json
import time

from tests.support.server import Server, next_frame, wait_for

TOKYO = "king-of-tokyo"


def log_of(table, seat=None):
    with table.socket(seat) as socket:
        return next_frame(socket)["log"]


def test_only_the_host_fills_the_open_seats_with_bots(server):
    table = server.table(TOKYO, "Host", "Guest", {"open": True})
    assert table.post(1, "start", bot="easy").status_code == 403
    picture = table.post(0, "start", bot="easy").json()
    assert (picture["status"], picture["seats"][2]["bot"]) == ("playing", "easy")


def test_chat_reaches_everyone_as_it_was_typed_and_is_kept(server):
    table, text = server.table(TOKYO, "Red", "Blue"), "<b>{1}</b>'); DROP TABLE tables; --"
    with table.socket() as spectator:
        next_frame(spectator)
        assert table.post(1, "chat", text=text).status_code == 204
        [said] = next_frame(spectator)["events"]
    assert (said["seat"], said["data"]) == (1, {"message": text})
    assert log_of(table)[-1] == said
    assert table.post(None, "chat", text="hello").status_code == 401


def test_presence_follows_the_sockets(server):
    table = server.table(TOKYO, "Red", "Blue", "Green")
    with table.socket(0) as red:
        with table.socket() as shared:
            assert next_frame(red, "presence", spectators=1)["connected"] == [0]
            shared.send(json.dumps({"token": table.tokens[2], "also": [table.tokens[1]]}))
            assert next_frame(shared, seat=2)["log"]
            assert next_frame(red, "presence", connected=[0, 1, 2])["spectators"] == 0
        assert next_frame(red, "presence", connected=[0])["spectators"] == 0


def test_when_the_clock_runs_out_a_bot_minds_the_seat_until_its_player_returns(server):
    table = server.table(TOKYO, "Red", "Blue")
    before = table.next_decision()
    seat = before["seat"]
    table.post(0, "settings", clock=1)
    wait_for(lambda: table.picture(seat)["prompt"] != before["prompt"])
    table.post(0, "settings", clock=None)
    assert table.picture()["seats"][seat]["away"] == "clock"
    assert table.post(seat, "away", away=False).json()["seats"][seat]["away"] is None


def test_a_paused_clock_keeps_its_time(server):
    table = server.table(TOKYO, "Red", "Blue", clock=600)
    seat = table.next_decision()["seat"]
    left = table.post(1, "settings", paused=True).json()["seats"][seat]["seconds_left"]
    time.sleep(0.5)
    assert table.picture()["seats"][seat]["seconds_left"] == left
    assert table.post(1, "settings", paused=False).json()["seats"][seat]["seconds_left"] <= left
    assert table.post(1, "settings", clock=5).status_code == 403


def test_bots_finish_for_players_who_leave_and_a_rematch_keeps_the_seats(server):
    table = server.table(TOKYO, "Red", "Blue", options={"power_cards": False})
    assert table.post(0, "rematch").status_code == 409
    for seat in (0, 1):
        table.post(seat, "away", away=True)
    wait_for(lambda: table.picture()["status"] == "over")
    again = table.post(1, "rematch").json()["id"]
    assert table.post(0, "rematch").json()["id"] == table.picture()["rematch"] == again
    picture = server.http.get(f"/api/tables/{again}", headers=table.headers(1)).json()
    assert (picture["seat"], picture["status"], picture["seats"][1]["away"]) == (1, "playing", None)
    assert picture["options"]["power_cards"] is False


def test_a_player_who_drops_out_is_minded_until_they_reconnect(tmp_path):
    with Server(tmp_path / "db", absence_seconds=0.5) as server:
        table = server.table(TOKYO, "Red", "Blue")
        seat = table.next_decision()["seat"]
        with table.socket(1 - seat):
            with table.socket(seat) as leaving:
                next_frame(leaving, "presence", connected=[0, 1])
            wait_for(lambda: table.picture()["seats"][seat]["away"] == "disconnected")
            with table.socket(seat):
                assert wait_for(lambda: table.picture()["seats"][seat]["away"] is None)


def test_a_hint_names_legal_moves_is_logged_and_can_be_turned_off(server):
    table = server.table(TOKYO, "Red", "Blue")
    picture = table.next_decision()
    seat, prompt = picture["seat"], picture["prompt"]
    hinted = table.post(seat, "hint", prompt=prompt).json()["moves"]
    assert 1 <= len(hinted) <= 3
    assert {move["name"] for move in hinted} <= {move["name"] for move in picture["moves"]}
    assert all(0 < move["chance"] < 1 for move in hinted)
    assert log_of(table, 1 - seat)[-1]["text"] == f"{{{seat}}} takes a hint."
    assert table.post(1 - seat, "hint", prompt=prompt).status_code == 409
    assert table.post(1, "settings", hints=False).status_code == 403
    table.post(0, "settings", hints=False)
    assert table.post(seat, "hint", prompt=prompt).status_code == 403
