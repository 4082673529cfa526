"""Players: their secret, their home page, their record, and their leaving."""

import io
import json
import zipfile

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from gamenight.core.formats.records import Record
from tests.support.server import Table, dump, next_frame

TOKYO = "king-of-tokyo"
PLAIN = {"power_cards": False}
EASY = {"bot": "easy"}


def test_a_players_token_opens_their_seats_and_no_others(server):
    ann, bo, stranger = map(server.player, ("Ann", "Bo", "Cy"))
    table = ann.host("tiny-towns", "Kid", bo)
    assert [table.picture(seat)["yours"] for seat in range(3)] == [[0, 1], [1], [2]]
    kid = server.http.get(f"{table.path}?seat=1", headers=ann.headers).json()
    moved = table.post(0, "moves", prompt=kid["prompt"], move=kid["moves"][0]["name"])
    assert (moved.json()["seat"], moved.json()["to_act"]) == (1, [0, 2])
    assert server.http.get(f"{table.path}?seat=2", headers=ann.headers).status_code == 403
    table.tokens["stranger"] = stranger.token
    assert table.picture("stranger") == table.picture()
    assert table.post("stranger", "chat", text="hi").status_code == 403
    assert server.http.get("/api/me/tables", headers=table.headers(1)).status_code == 401
    assert ann.token not in dump(server.db) + server.log


def test_the_cookie_serves_only_our_own_pages(server):
    page = {"X-Gamenight-Page": "1"}
    with httpx.Client(base_url=server.url, trust_env=False, verify=False) as browser:
        assert "set-cookie" not in browser.post("/api/players", json={"name": "Ann"}).headers
        assert browser.get("/api/me", headers=page).json() is None
        cookie = browser.post("/api/players", json={"name": "Ann"}, headers=page).headers[
            "set-cookie"
        ]
        assert "HttpOnly" in cookie and "SameSite=strict" in cookie
        seats = [{"name": "Ann"}, EASY]
        made = browser.post("/api/tables", json={"game": TOKYO, "seats": seats}, headers=page)
        table = Table(server, made.json()["id"], {})
        assert browser.get(table.path, headers=page).json()["seat"] == 0
        assert browser.post(f"{table.path}/resign").status_code == 401
        asking = {"Origin": "https://elsewhere.example", "Access-Control-Request-Method": "POST"}
        assert (
            "access-control-allow-origin" not in browser.options(table.path, headers=asking).headers
        )
    table.headers = lambda _: {"Cookie": cookie.partition(";")[0]}
    with table.socket(origin=server.url) as socket:
        assert next_frame(socket)["seat"] == 0
    with pytest.raises(InvalidStatus, match="403"), table.socket(origin="http://127.0.0.1:1"):
        pass


def test_a_replaced_secret_stops_working_at_once(server):
    ann = server.player("Ann")
    table, old = ann.host(TOKYO, EASY), ann.headers
    assert ann.post("/link").json()["url"] == f"{server.url}/me#key={ann.token}"
    with table.socket(0) as stolen:
        next_frame(stolen)
        ann.token = ann.post("/secret").json()["token"]
        with pytest.raises(ConnectionClosed):
            next_frame(stolen, "never")
    assert server.http.get(table.path, headers=old).status_code == 401
    assert list(ann.tables()) == [table.id]


def test_home_lists_what_waits_for_you_first_in_pages_and_says_when_it_changes(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    finished = ann.host(TOKYO, bo)
    finished.post(1, "resign")
    mine, theirs = ann.host(TOKYO, bo), ann.host(TOKYO, bo)
    mine.play(until=lambda picture: picture["seat"] == 0)
    invited = bo.host(TOKYO, {"player": ann.id})
    theirs.play(until=lambda picture: picture["seat"] == 1)
    listed, page = [], "/api/me/tables?limit=3"
    while page:
        answer = server.http.get(page, headers=ann.headers).json()
        listed, page = listed + answer["tables"], answer["next"]
    assert [(t["id"], t["status"], t["your_turn"], t["invited"], t["won"]) for t in listed] == [
        (mine.id, "playing", True, False, None),
        (invited.id, "waiting", False, True, None),
        (theirs.id, "playing", False, False, None),
        (finished.id, "over", False, False, True),
    ]
    ann.post(f"/tables/{theirs.id}/hide")
    assert theirs.id not in ann.tables()
    with ann.socket() as home:
        next_frame(home, "tables")
        theirs.play(until=lambda picture: picture["seat"] == 0)
        next_frame(home, "tables")
    assert ann.tables()[theirs.id]["your_turn"]


def test_only_people_who_have_played_together_see_and_invite_each_other(server):
    ann, bo, cy = map(server.player, ("Ann", "Bo", "Cy"))
    ann.host(TOKYO, bo)
    table = ann.host(TOKYO, {"open": True}, clock=600)
    assert (ann.get("/friends"), cy.get("/friends")) == (
        {"friends": [{"id": bo.id, "name": "Bo"}]},
        {"friends": []},
    )
    assert table.post(0, "invite", player=cy.id).status_code == 403
    assert table.post(0, "invite", player=bo.id).json()["status"] == "waiting"
    assert table.post(None, "join", name="Passer-by").status_code == 409
    table.tokens[1] = bo.token
    table.post(1, "leave")
    assert table.id not in bo.tables()
    table.post(0, "invite", player=bo.id)
    for _ in range(2):
        bo.join(table)
    assert table.picture(1)["status"] == "playing"


def test_a_rematch_waits_for_a_friend_who_has_left(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    table = ann.host(TOKYO, bo, EASY, clock=600)
    for seat in (0, 1):
        table.post(seat, "abandon", agree=True)
    again = Table(server, table.post(1, "rematch").json()["id"], dict(table.tokens))
    assert (table.picture()["rematch"], again.picture()["status"]) == (again.id, "waiting")
    assert (ann.tables()[again.id]["invited"], bo.tables()[again.id]["invited"]) == (True, False)
    ann.join(again)
    assert [again.picture(0)[key] for key in ("seat", "status", "stopped")] == [0, "playing", False]


def test_resigning_ends_a_duel_and_otherwise_puts_the_seat_last(server):
    duel = server.table("kingsburg", "Red", "Blue")
    result = duel.post(0, "resign").json()["result"]
    assert (result["winners"], result["ending"], duel.picture(1)["to_act"]) == (
        [1],
        "{0} resigned.",
        [],
    )
    assert not Record.from_json(duel.record()).state.is_over
    table = server.table("kingsburg", "Red", "Blue", EASY)
    table.post(0, "resign")
    assert table.post(0, "away", away=False).status_code == 409
    del table.tokens[0]
    table.play()
    assert table.picture()["result"]["ranks"][0] == 3


def test_abandoning_takes_everybodys_word_and_counts_for_nobody(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    table = ann.host(TOKYO, bo)
    assert table.post(0, "abandon", agree=True).json()["abandon"] == {"seat": 0, "waiting": [1]}
    assert table.post(0, "abandon", agree=True).json()["status"] == "playing"
    assert table.post(1, "abandon", agree=False).json()["abandon"] is None
    table.post(1, "abandon", agree=True)
    assert table.post(0, "abandon", agree=True).json()["result"]["winners"] == []
    assert ann.get("/stats")["games"] == []


def test_only_a_table_that_is_all_yours_can_be_deleted(server):
    ann = server.player("Ann")
    own, shared = ann.host(TOKYO, "Kid", EASY), ann.host(TOKYO, server.player("Bo"))
    answers = [server.http.delete(table.path, headers=ann.headers) for table in (own, shared)]
    assert [answer.status_code for answer in answers] == [204, 409]
    assert (server.http.get(own.path).status_code, list(ann.tables())) == (404, [shared.id])


def test_the_record_counts_every_game_and_rates_the_clean_ones(server):
    ann, bo = server.player("Ann"), server.player("Bo")
    played = ann.host(TOKYO, bo, options=PLAIN)
    played.play()
    result = played.picture()["result"]
    winner, loser = (ann, bo) if result["winners"] == [0] else (bo, ann)
    [ahead], [behind] = winner.get("/stats")["games"], loser.get("/stats")["games"]
    assert ahead["rating"] - 1000 == 1000 - behind["rating"] > 0
    assert ahead["best_score"] == result["scores"][result["winners"][0]]
    assert [ahead["rivals"][0][key] for key in ("id", "ahead", "behind")] == [loser.id, 1, 0]
    for mark in ("hints", "undo"):
        table = winner.host(TOKYO, EASY)
        mine = table.next_decision()
        if mark == "hints":
            table.post(0, "hint", prompt=mine["prompt"])
        else:
            table.move(0, next(move["name"] for move in mine["moves"] if move["name"] != "stop"))
            table.post(0, "undo")
        assert table.post(0, "resign").json()["marks"] == [mark]
    [now] = winner.get("/stats")["games"]
    assert [now[key] for key in ("played", "won", "rating")] == [3, 1, ahead["rating"]]


def test_losing_to_a_weak_bot_costs_more_than_losing_to_a_strong_one(server):
    def rating_after_losing(level):
        player = server.player("Ann")
        player.host(TOKYO, {"bot": level}).post(0, "resign")
        return player.get("/stats")["games"][0]["rating"]

    assert rating_after_losing("easy") < rating_after_losing("hard") < 1000


def test_what_was_missed_starts_at_your_own_last_move(server):
    table = server.table(TOKYO, "Red", EASY, options=PLAIN)
    table.next_decision()
    own = table.move(0, "stop")
    now = table.next_decision()
    first, *_, last = server.http.get(f"{table.path}/missed", headers=table.headers(0)).json()[
        "moves"
    ]
    assert (first["view"], last["view"]) == (own["view"], now["view"])


def test_a_player_renames_exports_and_is_forgotten_and_others_games_stay_whole(server):
    gone, bo = server.player("Zebedee"), server.player("Bo")
    finished, running = gone.host(TOKYO, bo, options=PLAIN), bo.host(TOKYO, gone, options=PLAIN)
    own = gone.host(TOKYO, EASY)
    finished.post(0, "chat", text="I live in Zanzibar")
    finished.play()
    gone.post("/name", name="Zebulon")
    assert running.picture()["seats"][1]["name"] == "Zebulon"
    exported = zipfile.ZipFile(
        io.BytesIO(server.http.get("/api/me/export", headers=gone.headers).content)
    )
    assert json.loads(exported.read("player.json"))["games"][0]["played"] == 1
    assert exported.read(f"{TOKYO}-{finished.id}.json").decode() == finished.record()

    assert server.http.delete("/api/me", headers=gone.headers).status_code == 204
    for path in ("/api/me/tables", running.path):
        assert server.http.get(path, headers=gone.headers).status_code == 401
    assert not any(
        trace in dump(server.db) for trace in ("Zebedee", "Zebulon", "Zanzibar", gone.id, own.id)
    )
    assert Record.from_json(finished.record()).names == ["Former player", "Bo"]
    del running.tokens[1]
    running.play()
    assert bo.get("/stats")["games"][0]["played"] == 2
