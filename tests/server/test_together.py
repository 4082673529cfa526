"""Hosting, names, the lobby, chat, presence, hints and rematches."""

import json

import pytest

from gamenight.server.storage.journal import LOG_ENTRIES
from tests.support.server import Table, next_frame

TOKYO = "king-of-tokyo"


def test_only_the_host_fills_the_open_seats_with_bots(server):
    table = server.table(TOKYO, "Host", "Guest", {"open": True})
    assert table.post(1, "start", bot="easy").status_code == 403
    picture = table.post(0, "start", bot="easy").json()
    assert (picture["status"], picture["seats"][2]["bot"]) == ("playing", "easy")


def test_chat_reaches_everyone_as_it_was_typed_and_is_kept(server):
    table, text = (
        server.table(TOKYO, "Red", "Blue", open_chat=True),
        "<b>{1}</b>'); DROP TABLE tables; --",
    )
    with table.socket() as spectator:
        next_frame(spectator)
        assert table.post(1, "chat", text=text).status_code == 204
        [said] = next_frame(spectator)["events"]
    assert (said["seat"], said["data"]) == (1, {"message": text})
    assert table.log()[-1] == said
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


def test_chat_outlasts_the_log_and_the_end_of_the_game(server):
    table = server.table(TOKYO, "Red", "Blue", options={"power_cards": False})
    table.post(0, "chat", text="first")
    for turn in range(LOG_ENTRIES + 1):
        table.post(0, "settings", hints=bool(turn % 2))
    table.play()
    table.post(1, "chat", text="last")
    log = table.log(0)
    said = [(event["seat"], event["data"]["message"]) for event in (log[0], log[-1])]
    assert said == [(0, "first"), (1, "last")]


def names(table):
    return [seat["name"] for seat in table.picture()["seats"]]


def test_no_two_names_at_a_table_read_alike(server):
    table = server.table(TOKYO, "Ann", "ANN\u200b", "bolt", {"bot": "easy"}, {"open": True})
    table.post(None, "join", name="A n n")
    assert names(table) == ["Ann", "ANN\u200b 2", "bolt", "Cog", "A n n 3"]
    table.post(2, "name", name="Cog")
    assert names(table)[2] == "Cog 2"


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800\u2060", "\ufe0f", "\u00ad"])
def test_a_name_has_to_show(server, name):
    answer = server.table(TOKYO, "Ann", {"open": True}).post(None, "join", name=name)
    assert answer.json() == {"detail": "A name must not be blank or invisible."}


def test_people_leave_a_lobby_or_are_removed_and_lose_the_seat(server):
    table = server.table(TOKYO, "Host", "Guest", "Pest", {"open": True})
    table.post(2, "chat", text="rude")
    assert table.post(1, "remove", seat=2).status_code == 403
    with table.socket(2) as removed:
        next_frame(removed)
        table.post(0, "remove", seat=2)
        assert next_frame(removed)["seat"] is None
    assert table.post(2, "chat", text="still here").status_code == 403
    assert "rude" not in json.dumps(table.log(0))
    assert table.post(0, "leave").json()["host"] == 1
    assert names(table) == [None, "Guest", None, None]
    table.post(1, "start")
    assert table.post(1, "leave").status_code == 409


def test_a_rematch_keeps_the_seats_and_its_clock_waits_for_everyone(server):
    table = server.table(TOKYO, "Red", "Blue", options={"power_cards": False}, clock=600)
    assert table.post(0, "rematch").status_code == 409
    table.play()
    again = Table(server, table.post(1, "rematch").json()["id"], table.tokens)
    picture = again.picture(1)
    assert (picture["seat"], picture["status"], picture["stopped"]) == (1, "playing", True)
    assert picture["options"]["power_cards"] is False
    assert table.post(0, "rematch").json()["id"] == table.picture()["rematch"] == again.id
    assert not again.picture()["stopped"]


def test_a_hint_names_legal_moves_is_logged_and_can_be_turned_off(server):
    table = server.table(TOKYO, "Red", "Blue")
    picture = table.next_decision()
    seat, prompt = picture["seat"], picture["prompt"]
    hinted = table.post(seat, "hint", prompt=prompt).json()["moves"]
    assert 1 <= len(hinted) <= 3
    assert {move["name"] for move in hinted} <= {move["name"] for move in picture["moves"]}
    assert all(0 < move["chance"] < 1 for move in hinted)
    assert table.log(1 - seat)[-1]["text"] == f"{{{seat}}} takes a hint."
    assert table.post(1 - seat, "hint", prompt=prompt).status_code == 409
    assert table.post(1, "settings", hints=False).status_code == 403
    table.post(0, "settings", hints=False)
    assert table.post(seat, "hint", prompt=prompt).status_code == 403
