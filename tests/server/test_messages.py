"""A program reads English, and a client that asks gets each message's id and arguments."""

import json
import os
import sys

import pytest

from tests.support.example import with_high_bid
from tests.support.games import plug_in
from tests.support.server import Server, next_frame

ASKS = {"X-Gamenight-Messages": "1"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugged")
    with Server(folder / "db", with_high_bid(folder)) as running:
        yield running


def test_the_same_answer_comes_in_english_or_as_messages(server):
    table = server.table("high-bid", "Ada", "Bo")
    assert table.picture(0)["moves"][0]["label"] == "Bid 1"
    label = server.http.get(table.path, headers=table.headers(0) | ASKS).json()["moves"][0]["label"]
    assert label == {"id": "high-bid/move-bid", "args": {"card": 1}, "text": "Bid 1"}
    assert "move-bid = Bid" in server.http.get("/api/games/high-bid/messages").json()["high-bid"]
    on_the_box = "blurb = Five prizes, five cards: outguess the table."
    assert server.http.get("/api/messages").json()["high-bid"] == on_the_box


def test_a_refusal_is_a_message_from_the_server_and_from_a_worker(server):
    lost = f"/api/tables/{'0' * 32}"
    assert server.http.get(lost).json() == {"detail": "There is no such table. Check the link."}
    assert server.http.get(lost, headers=ASKS).json()["detail"]["id"] == "gamenight/refuse-no-table"
    refused = server.http.post("/api/replays", content="[]", headers=ASKS).json()["detail"]
    assert refused["id"] == "gamenight/file-other"


def test_events_keep_their_ids_in_the_database_the_record_and_the_replay(server):
    table = server.table("high-bid", "Ada", "Bo")
    table.move(0, "bid 2"), table.move(1, "bid 5")
    table.post(1, "resign").raise_for_status()
    server.restart()
    bid = {"id": "high-bid/event-bid", "args": {"card": 2, "seat": "{0}"}, "text": "{0} bids 2."}
    assert bid["text"] in [event["text"] for event in table.log()]
    table.path, path = f"{table.path}/live?messages=true&", table.path
    with table.socket() as socket:
        assert bid in [event["text"] for event in next_frame(socket)["log"]]
    table.path = path
    replay = server.http.post("/api/replays", content=table.record(), headers=ASKS).json()
    assert bid in [event["text"] for moment in replay["moments"] for event in moment["events"]]
    assert json.loads(table.record())["moves"][1]["events"][0]["text"] == bid["text"]


def test_a_game_with_a_module_is_rated_and_one_with_house_rules_is_not(server):
    for variant, marks in (({}, []), ({"players.2.hand.cards": 3}, ["rules"])):
        table = server.table("high-bid", "Ada", "Bo", variant={"modules": ["stakes"]} | variant)
        picture, game = table.picture(0), server.http.get(f"{table.path}/game").json()
        assert (picture["marks"], len(picture["moves"])) == (marks, 3 if marks else 6)
        assert game["switched_on"] == ["stakes"] and "black-pearl" in game["catalog"]
        assert len(game["house_rules"]) == len(variant)
        table.play()
        rematch = table.post(0, "rematch").json()["id"]
        assert server.http.get(f"/api/tables/{rematch}/game").json() == game


def test_a_plug_ins_board_is_served_and_nothing_beside_it(server):
    script = server.http.get("/boards/high-bid/index.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert 'from "gamenight/kit"' in script.text
    for path in ("high-bid/%2e%2e/rules.py", "high-bid/missing.js", "plain-bid/index.js", "x/a.js"):
        assert server.http.get(f"/boards/{path}").status_code == 404
    assert server.http.get("/boards/plain-bid/cover.svg", follow_redirects=True).is_success


def test_a_mistyped_address_leads_a_person_home_and_tells_a_program(server):
    browser = {"Accept": "text/html"}
    assert server.http.get("/tabel/1", headers=browser).headers["location"] == "/"
    assert server.http.get("/api/tabels", headers=browser).status_code == 404
    assert server.http.get("/tabel/1").status_code == 404


FAULTY = """
from gamenight.sdk import Messages, Module
from plain_bid import PlainBid

say = Messages("faulty", __file__)

class Faulty(PlainBid):
    id, messages = "faulty", say
    modules = {"moon": Module(say.later("module-moon"), "")}

GAME = Faulty()
"""


def test_a_plug_in_that_lacks_a_message_is_left_out_and_named_in_the_log(tmp_path):
    path = os.pathsep.join([str(plug_in(tmp_path, FAULTY, faulty="GAME")), *sys.path])
    with Server(tmp_path / "db", {"PYTHONPATH": path}) as server:
        ids = [game["id"] for game in server.http.get("/api/games").json()]
        assert "plain-bid" in ids and "faulty" not in ids
        assert "The game faulty is left out: faulty has no message module-moon" in server.log


@pytest.mark.parametrize("seat", [7, 2**53 + 1, -(10**40)])
def test_a_refusal_repeats_a_number_of_any_size(server, seat):
    table = server.table("king-of-tokyo", "Ada", "Bo")
    answer = server.http.get(f"/api/tables/{table.id}", params={"seat": seat})
    assert answer.status_code == 403
    assert str(seat) in answer.text
