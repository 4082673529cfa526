"""What the keeper does takes hold at once, from the command line and from the page."""

import json
import sqlite3
from contextlib import closing

import pytest

import gamenight
from tests.support.cli import refusal
from tests.support.club import OPEN, TOKYO
from tests.support.server import Player, assert_closes, dump, next_frame


def by_command(club, player, banned):
    club.admin("ban" if banned else "unban", player.id)


def by_page(club, player, banned):
    club.keeper.ask("POST", f"/admin/members/{player.id}/ban", banned=banned).raise_for_status()


@pytest.mark.parametrize("ban", [by_command, by_page])
def test_a_ban_ends_tokens_sockets_and_invitations_and_can_be_lifted(club, ban):
    key = club.invite()["key"]
    troll, victim = Player(club, **club.join(key, "Troll").json()), club.player("Victim")
    game = club.table(TOKYO, "Troll", OPEN, headers=troll.headers)
    victim.join(game)
    spam, lobby = troll.host(TOKYO, {"player": victim.id}), victim.host(TOKYO, troll, OPEN)
    with game.socket(0) as by_seat, troll.socket() as at_home, game.socket(1) as others:
        next_frame(by_seat)
        ban(club, troll, True)
        assert troll.ask("GET", "/me").status_code == 403
        assert game.post(0, "chat", text="still here").status_code == 403
        assert_closes(by_seat)
        assert_closes(at_home)
        while next_frame(others)["seats"][0]["away"] is None:
            pass
    assert spam.id not in victim.tables()
    assert lobby.picture()["seats"][1]["name"] is None
    assert club.join(key, "Sock puppet").status_code == 403
    assert victim.ask("POST", f"/tables/{lobby.id}/invite", player=troll.id).status_code == 403
    ban(club, troll, False)
    assert (
        troll.ask("POST", f"/tables/{game.id}/away", away=False).json()["seats"][0]["away"] is None
    )


def test_a_message_a_game_and_a_table_are_seen_to_and_all_is_logged(club):
    ada, bo = club.player("Ada"), club.player("Bo")
    table = ada.host(TOKYO, bo)
    for text in ("rudeness", "fine"):
        table.post(1, "chat", text=text)
    rude, _ = club.admin("chat", table.id, "--json")
    assert (rude["text"], rude["player"]) == ("rudeness", bo.id)
    with table.socket(0) as socket:
        next_frame(socket)
        club.admin("delete", "message", table.id, rude["number"])
        assert next_frame(socket)["events"][0]["kind"] == "table-unsaid"
    assert "rudeness" not in dump(club.db) and "fine" in json.dumps(table.log(0))
    club.admin("end", table.id)
    assert table.picture()["result"]["how"] == "abandoned"
    assert [t["status"] for t in club.admin("tables", bo.id, "--json")] == ["over"]
    club.keeper.ask("DELETE", f"/admin/tables/{table.id}").raise_for_status()
    assert club.http.get(table.path).status_code == 404
    club.admin("delete", "member", bo.id)
    assert bo.ask("GET", "/me").status_code == 401 and bo.id not in dump(club.db)
    logged = [(each["action"], each["by"]) for each in club.admin("log", "-n", 4, "--json")]
    assert logged == [
        ("delete-member", None),
        ("delete-table", "Keeper"),
        ("end", None),
        ("delete-message", None),
    ]


def test_a_damaged_table_is_listed_and_can_be_deleted(club):
    with closing(sqlite3.connect(club.db)) as db, db:
        db.execute("INSERT INTO tables VALUES (?, 1, '{', NULL, NULL, 9e9)", ["d" * 32])
    assert club.admin("tables", "-n", 1, "--json")[0]["status"] == "damaged"
    club.admin("delete", "table", "d" * 32)
    assert "d" * 32 not in club.admin("tables")


def test_a_new_link_works_once_and_the_members_games_are_told(club):
    lost, rival = club.player("Lost"), club.player("Rival")
    table = club.table("tiny-towns", "Lost", OPEN, headers=lost.headers)
    rival.join(table)
    first, second = (club.admin("link", "lost", "--json")["key"] for _ in "ab")
    assert club.join(first).status_code == 403
    assert lost.get()["id"] == lost.id
    back = Player(club, **club.join(second).json())
    assert (back.id, list(back.tables())) == (lost.id, [table.id])
    assert lost.ask("GET", "/me").status_code == 401
    assert table.post(0, "resign").status_code == 403
    assert club.join(second).status_code == 403
    assert "link from the keeper" in table.log(1)[-1]["text"]


def test_the_keeper_sees_no_secret_of_a_running_game(club):
    table = club.player("Mayor").host("tiny-towns", club.player("Other"))
    dealt = [move["name"].split()[-1] for move in table.picture(0)["moves"]]
    routes = ["members", "tables", "invitations", "log", f"tables/{table.id}/chat"]
    seen = [club.keeper.ask("GET", f"/admin/{route}").raise_for_status().text for route in routes]
    seen += [
        club.keeper.ask("GET", f"/tables/{table.id}{part}").text
        for part in ("", "/record", "/missed")
    ]
    table.post(0, "resign")
    secrets = [*dealt, gamenight.Record.from_json(table.record()).seed, *table.tokens.values()]
    assert [secret for secret in secrets if secret in "".join(seen)] == []


def test_a_wrong_name_or_id_gets_a_sentence(club):
    assert "no such member" in refusal("admin", "ban", "nobody at all", "--db", club.db)
    assert club.keeper.ask("POST", f"/admin/members/{club.keeper.id}/ban").status_code == 409
