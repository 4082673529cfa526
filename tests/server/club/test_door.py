"""Who gets in, and what each route gives a stranger, a member, a banned member and the keeper."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.cli import refusal
from tests.support.club import EASY, OPEN, TOKYO, admin
from tests.support.server import Server, dump

FOR_ANYONE = re.compile(
    r"GET /api/(health|bots|messages|games.*|club)$|POST /api/(players|club/invitation)$"
)
FOR_ONLOOKERS = re.compile(
    r"GET /api/tables/\{table_id\}(|/game|/rules|/invitation|/watch-link|/record)$"
)
REFUSED = (401, 403)


def test_an_invitation_makes_a_member_and_nothing_else_does(club):
    for key in (None, "", "guess"):
        assert club.join(key, "Eve").status_code == 403
    made = club.admin("invite", "--json")
    assert made["link"] == f"{club.url}/join#key={made['key']}"
    assert club.join(made["key"]).status_code == 422
    names = [
        club.http.get("/api/me", headers=bearer(club.join(made["key"], "Twin"))).json()["name"]
        for _ in "ab"
    ]
    assert names == ["Twin", "Twin 2"]
    assert made["key"] not in dump(club.db) + club.log


def bearer(joined):
    return {"Authorization": f"Bearer {joined.json()['token']}"}


def test_an_invitation_expires_runs_out_and_is_withdrawn(club):
    assert club.join(club.invite(days=1e-12)["key"], "Late").status_code == 403
    key = club.invite(uses=2)["key"]
    with ThreadPoolExecutor(5) as pool:
        statuses = sorted(pool.map(lambda n: club.join(key, f"Racer {n}").status_code, range(5)))
    assert statuses == [201, 201, 403, 403, 403]
    made = club.invite(note="for Cy")
    member = club.join(made["key"], "Cy")
    assert made["id"] in club.admin("invitations")
    club.admin("withdraw", made["id"])
    assert club.join(made["key"], "Di").status_code == 403
    assert club.http.get("/api/me", headers=bearer(member)).is_success


def test_the_first_invitation_can_be_made_before_the_server_has_run(tmp_path):
    key = admin(tmp_path / "db", "invite", "--json")["key"]
    with Server(tmp_path / "db", flags=["--door=members", "--url=https://club.example/"]) as server:
        assert server.http.post("/api/players", json={"name": "Ada", "invitation": key}).is_success
        assert admin(server.db, "invite").startswith("https://club.example/join#key=")
    assert "There is no database" in refusal("admin", "members", "--db", tmp_path / "typo")


def test_every_route_as_a_stranger_a_banned_member_a_member_and_the_keeper(club):
    host, member, banned = map(club.player, ("Host", "Member", "Banned"))
    table = host.host(TOKYO, banned, OPEN)
    league = host.ask("POST", "/club/leagues", name="Cup", games=[{"game": TOKYO}]).json()
    club.admin("ban", banned.id)
    ids = {"table_id": table.id, "game_id": TOKYO, "league_id": league["id"], "tool": "score"}
    ids |= dict.fromkeys(["player_id", "invitation_id", "set_id", "trial_id"], "0" * 32)
    ids |= {"number": 1, "move": 1}
    paths = club.http.get("/openapi.json").json()["paths"]
    routes = [(method.upper(), path) for path in paths for method in paths[path]]
    routes.sort(key=lambda route: (route[0] == "DELETE", "/admin" in route[1]))

    for method, path in routes:
        route = f"{method} {path}"

        def status(player, method=method, path=path):
            """A body that no route takes: whoever is let in is told that, and changes nothing."""
            headers = player and player.headers
            return club.http.request(
                method, path.format(**ids), json=[], headers=headers
            ).status_code

        if FOR_ANYONE.match(route):
            assert status(None) not in REFUSED, route
            continue
        assert status(banned) == 403, route
        assert (status(None) in REFUSED) != bool(FOR_ONLOOKERS.match(route)), route
        seated = path.startswith("/api/tables/") and not FOR_ONLOOKERS.match(route)
        seated = seated and not path.endswith(("/join", "/recovery/open"))
        runs = re.search(r"^DELETE .*\{league_id\}$|/(rounds|close)$", route)
        if path.startswith("/api/admin") or runs:
            assert status(member) == 403 and status(club.keeper) not in REFUSED, route
        elif seated:
            assert status(member) == status(club.keeper) == 403, route
        elif not re.search("/me/secret$|^DELETE /api/me$", route):
            assert status(member) not in REFUSED, route
    with pytest.raises(InvalidStatus, match="403"), banned.socket():
        pass


def test_a_seats_token_plays_its_game_but_is_no_membership(club):
    table = club.table(TOKYO, "Kid", EASY, headers=club.player("Parent").headers)
    assert table.play(2)
    table.post(0, "resign").raise_for_status()
    assert table.post(0, "rematch").status_code == 401
    body = {"game": TOKYO, "seats": [{"name": "Kid"}, EASY]}
    assert club.http.post("/api/tables", json=body, headers=table.headers(0)).status_code == 401


def test_behind_a_door_any_member_can_be_invited_by_name(club, server):
    ada, bo = club.player("Adaline"), club.player("Bodhi")
    [found] = [m for m in ada.ask("GET", "/club/members").json()["members"] if m["name"] == "Bodhi"]
    table = ada.host(TOKYO, {"player": found["id"]})
    assert bo.tables()[table.id]["invited"]
    posing = club.table(TOKYO, "bodhi", OPEN, OPEN, headers=ada.headers)
    posing.tokens[1] = club.player("Poser").token
    posing.post(1, "join", name="Adaline")
    assert [seat["name"] for seat in posing.picture()["seats"]] == ["bodhi 2", "Adaline 2", None]
    assert posing.post(1, "name", name="Keeper").json()["seats"][1]["name"] == "Keeper 2"
    server.player("Private")
    assert server.player("Nosy").ask("GET", "/club/members").json() == {"members": []}
