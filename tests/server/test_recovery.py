"""A lost seat comes back by a one-time link, which is no way to peek at a rival."""

import pytest

from tests.support.server import Server, next_frame, wait_for

TOWNS = "tiny-towns"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("recovery") / "db", recovery_seconds=0.2) as running:
        yield running


def ask(table, seat, lost):
    return table.post(seat, "recovery", seat=lost).json()["url"].partition("#recover=")[2]


def test_the_link_opens_the_seat_once_all_agree_and_never_the_player(server):
    ann, bo, cy, anew = map(server.player, ("Ann", "Bo", "Cy", "Bo again"))
    table, private = ann.host(TOWNS, bo, cy), bo.host(TOWNS, {"bot": "easy"})
    table.tokens["anew"], key, view = anew.token, ask(table, 0, 1), table.picture(1)["view"]
    assert "recovery" in bo.tables()[table.id]["asks"]
    wait_for(lambda: table.picture()["recovery"]["opens_in"] == 0)
    assert "agreed" in table.post("anew", "recovery/open", key=key).json()["detail"]
    table.post(2, "recovery/answer", agree=True)
    assert table.post(0, "recovery/open", key=key).status_code == 403
    assert table.post("anew", "recovery/open", key="guess").status_code == 403
    with table.socket(1) as owner:
        next_frame(owner)
        assert "not lost" in table.post("anew", "recovery/open", key=key).json()["detail"]
    opened = wait_for(lambda: table.post("anew", "recovery/open", key=key).json().get("token"))
    table.tokens["link"] = opened
    assert table.picture("anew")["view"] == table.picture("link")["view"] == view
    assert table.post(None, "recovery/open", key=key).status_code == 403
    assert list(anew.tables()) == [table.id]
    assert server.http.get(private.path, headers=table.headers("link")).status_code == 403
    assert server.http.get("/api/me", headers=table.headers("link")).status_code == 401
    assert [event["seat"] for event in table.log() if event["kind"] == "table-recovery"] == [
        0,
        2,
        1,
    ]


def test_on_one_word_alone_the_owner_has_a_day_and_can_refuse_or_just_play(server):
    table = server.table(TOWNS, "Ann", "Bo")
    key = ask(table, 0, 1)
    assert "opens in 1 day" in table.post(None, "recovery/open", key=key).json()["detail"]
    table.post(1, "recovery/answer", agree=False)
    assert table.post(None, "recovery/open", key=key).status_code == 403
    key = ask(table, 0, 1)
    table.move(1, table.picture(1)["moves"][0]["name"])
    assert table.post(None, "recovery/open", key=key).status_code == 403


def test_a_second_seat_of_the_askers_own_does_not_vouch(server):
    table = server.player("Ann").host(TOWNS, "Ann again", server.player("Bo"))
    ask(table, 0, 2)
    assert table.picture()["recovery"]["opens_in"] > 80_000
