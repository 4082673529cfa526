"""Links for watching, onlookers and the chat, listed tables, removal and blocks."""

import json

from gamenight.core.presenting.ending import Ending
from gamenight.core.rules.result import Result
from gamenight.server.players import ratings
from tests.support.club import OPEN, TOKYO
from tests.support.server import Table, assert_closes, next_frame


def watched(table):
    url = table.server.http.get(f"{table.path}/watch-link").json()["url"]
    return Table(table.server, url.rpartition("/")[2], table.tokens)


def chat(events):
    return [event["data"]["message"] for event in events if event["kind"] == "table-chat"]


def test_a_link_for_watching_takes_no_seat_and_names_no_table(server):
    table = server.table(TOKYO, "Ada", OPEN)
    link = watched(table)
    assert link.post(None, "join", name="Eve").status_code == 403
    assert link.post(0, "start").status_code == 403
    with link.socket() as socket:
        next_frame(socket)
        table.post(0, "start")
        table.post(0, "resign")
        again = table.post(0, "rematch").json()["id"]
        while not (frame := next_frame(socket))["rematch"]:
            pass
        socket.send(json.dumps({"token": table.tokens[0]}))
        assert_closes(socket)
    following = Table(server, frame["rematch"], {})
    assert following.picture()["status"] == "playing"
    parts = ("", "/game", "/rules", "/invitation", "/watch-link", "/record")
    seen = json.dumps(frame) + "".join(
        server.http.get(t.path + p).text for t in (link, following) for p in parts
    )
    assert table.id not in seen and again not in seen


def test_the_host_replaces_that_link_for_open_sockets_too(server):
    table = server.table(TOKYO, "Ada", "Bo", listed=True)
    old = watched(table)
    assert table.post(1, "watch-link").status_code == 403
    with old.socket() as socket:
        next_frame(socket)
        table.post(0, "watch-link").raise_for_status()
        assert_closes(socket)
    assert server.http.get(old.path).status_code == 404
    assert watched(table).picture()["listed"] is False


def test_onlookers_read_only_what_is_said_while_the_host_allows_it(server):
    table, heard = server.table(TOKYO, "Ada", "Bo"), []
    assert table.post(1, "settings", open_chat=True).status_code == 403
    with watched(table).socket() as socket:
        next_frame(socket)
        for allowed, text in [(False, "before"), (True, "during")]:
            table.post(0, "settings", open_chat=allowed)
            table.post(1, "chat", text=text)
        assert chat(table.log()) == ["during"]
        table.post(0, "settings", open_chat=False)
        table.post(1, "chat", text="after")
        version = table.picture()["version"]
        while (frame := next_frame(socket))["version"] < version:
            heard += chat(frame["events"])
    assert heard + chat(frame["events"]) == ["during"]
    assert (chat(table.log()), chat(table.log(0))) == ([], ["before", "during", "after"])


def test_a_table_is_listed_only_if_its_host_says_so_and_by_its_id_while_a_seat_is_open(app):
    def listed():
        found = app.http.get("/api/club/tables").json()
        return [[table["id"] for table in found[kind]] for kind in ("tables", "playing")]

    app.table(TOKYO, "Quiet", OPEN)
    table = app.table(TOKYO, "Ada", OPEN, listed=True)
    assert listed() == [[table.id], []]
    table.post(None, "join", name="Bo")
    assert listed() == [[], [watched(table).id]]
    table.post(0, "resign")
    assert listed() == [[], []]


def test_whoever_is_removed_stays_out_until_the_host_asks_them_back(app):
    host, pest = app.player("Host"), app.player("Pest")
    host.host(TOKYO, pest)
    table = host.host(TOKYO, pest, OPEN, OPEN, listed=True)
    table.post(None, "join", name="Nameless")
    for seat in (1, 2):
        table.post(0, "remove", seat=seat)
    assert table.post(1, "join", name="Another").status_code == 403
    assert table.post(None, "join", name="name less").status_code == 403
    assert pest.ask("GET", "/club/tables").json()["tables"] == []
    token = table.post(None, "join", name="Fine").json()["token"]
    assert pest.post("/seats", table=table.id, token=token).status_code == 403
    table.post(0, "invite", player=pest.id).raise_for_status()
    pest.join(table)


def test_after_the_start_a_bot_takes_the_seat_and_the_host_gains_nothing(app):
    host, pest = app.player("Host"), app.player("Pest")
    table = host.host(TOKYO, pest)
    table.post(1, "chat", text="rude")
    assert table.post(1, "remove", seat=0).status_code == 403
    picture = table.post(0, "remove", seat=1).json()
    assert (picture["seats"][1]["bot"], picture["marks"]) == ("normal", ["removal"])
    assert table.post(1, "chat", text="ruder").status_code == 403 and pest.tables() == {}
    stored = app.run(app.service.tables.open(table.id)).table
    won, lost = (Ending(Result((0, 0), ranks, (ranks.index(1),))) for ranks in [(1, 2), (2, 1)])
    assert ratings.duels(stored, won, 0) == []
    assert [duel.score for duel in ratings.duels(stored, lost, 0)] == [0]


def test_a_block_ends_invitations_and_seats_both_old_and_new(app):
    ada, troll, friend = map(app.player, ("Ada", "Troll", "Friend"))
    past = friend.host(TOKYO, ada, troll)
    invitation, lobby = troll.host(TOKYO, {"player": ada.id}), ada.host(TOKYO, troll, OPEN)
    past.post(1, "block", seat=2).raise_for_status()
    assert invitation.id not in ada.tables() and lobby.id not in troll.tables()
    seats = [{"name": "Troll"}, {"player": ada.id}]
    assert troll.ask("POST", "/tables", game=TOKYO, seats=seats).status_code == 403
    assert invitation.post(0, "invite", player=ada.id).status_code == 403
    assert lobby.post(1, "join").status_code == 403
    assert friend.host(TOKYO, troll, OPEN).post(0, "invite", player=ada.id).status_code == 403
    for seat in (0, 1):
        past.post(seat, "resign")
    assert past.post(2, "rematch").json()["id"] not in ada.tables()
    assert ada.get("/blocks") == {"blocked": [{"id": troll.id, "name": "Troll"}]}
    ada.ask("DELETE", f"/me/blocks/{troll.id}").raise_for_status()
    troll.join(lobby)


def test_a_blocked_players_chat_reaches_the_others_only(server):
    ada, troll, friend = map(server.player, ("Ada", "Troll", "Friend"))
    table = server.table(TOKYO, "Ada", OPEN, OPEN, headers=ada.headers)
    for player in (troll, friend):
        player.join(table)
    table.post(1, "chat", text="before")
    with table.socket(0) as by_the_seats_token:
        next_frame(by_the_seats_token)
        ada.post("/blocks", player=troll.id).raise_for_status()
        assert_closes(by_the_seats_token)
    with table.socket(0) as socket:
        assert chat(next_frame(socket)["log"]) == []
        for seat, text in [(1, "after"), (2, "kind")]:
            table.post(seat, "chat", text=text)
        assert [chat(next_frame(socket)["events"]) for _ in "ab"] == [[], ["kind"]]
    assert chat(table.log(2)) == ["before", "after", "kind"]
