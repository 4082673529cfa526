import pytest

from gamenight.core.formats.records import Record
from gamenight.server.limits import Limits
from tests.support.server import Table

TOKYO = "king-of-tokyo"
SHORT = {"goal.vp": 3, "monster": {"life": 4}, "cards.tank": False}


def test_a_table_its_bots_its_record_and_its_rematch_keep_the_variant(server):
    table = server.table(TOKYO, "Ann", {"open": True}, variant=SHORT)
    details = server.http.get(f"{table.path}/game").json()
    assert [(d["path"], d["value"]) for d in details["house_rules"]] == [
        ("cards.tank", None),
        ("goal.vp", 3),
        ("monster.life", 4),
    ]
    assert [d["shipped"] for d in details["house_rules"][1:]] == [20, 10]
    assert table.post(0, "start", bot="hard").json()["marks"] == ["rules"]
    table.play()
    record = Record.from_json(table.record())
    assert record.state.game.content()["goal"]["vp"] == 3
    assert list(record.replay())[-1].is_over
    assert server.http.post("/api/replays", content=table.record()).json()["details"] == details
    again = Table(server, table.post(0, "rematch").json()["id"], table.tokens)
    assert server.http.get(f"{again.path}/game").json() == details


def test_a_head_start_is_unrated_announced_and_kept_for_a_rematch_and_a_branch(server):
    given, line = {"seat": 1, "points": 15}, "{1} has a head start of 15 points."
    table = server.table(TOKYO, "Ann", {"bot": "easy"}, variant={"head_start": given})
    assert table.picture(0)["marks"] == ["rules"]
    table.play()
    assert [own["head_start"] for own in table.picture()["result"]["breakdown"]] == [0, 15]
    replay = server.http.post("/api/replays", content=table.record()).json()
    assert replay["moments"][0]["events"][0]["text"] == line
    assert replay["moments"][0]["scores"] == [0, 15]
    branch = server.http.post("/api/branches?move=1&seat=0", content=table.record()).json()
    for id in (table.id, branch["id"], table.post(0, "rematch").json()["id"]):
        assert server.http.get(f"/api/tables/{id}/game").json()["head_start"] == given
        assert [event["text"] for event in Table(server, id, {}).log()].count(line) == 1


def test_a_head_start_for_a_seat_that_is_not_there_lays_no_table(server):
    body = {"game": TOKYO, "seats": [{"name": "A"}, {"open": True}]}
    body["variant"] = {"head_start": {"seat": 2, "points": 5}}
    answer = server.http.post("/api/tables", json=body)
    assert (answer.status_code, "seats are 0 to 1" in answer.json()["detail"]) == (422, True)


def test_changing_nothing_is_no_house_rule(server):
    assert server.table(TOKYO, "Ann", "Bo", variant={"goal.vp": 20}).picture()["marks"] == []


@pytest.mark.parametrize(
    ("variant", "cause"),
    [
        ({"goal.pv": 3}, "goal.pv"),
        ({"monster.life": 0}, "monster.life"),
        ({"cards.tank.name": "{0} wins"}, "cards.tank.name"),
        ("house-rules.toml", "must be a JSON object"),
    ],
)
def test_a_mistake_is_named_and_no_file_of_the_hosts_is_read(server, variant, cause):
    table = {"game": TOKYO, "seats": [{"name": "A"}, {"name": "B"}]}
    for path, body in (("/api/tables", table), (f"/api/games/{TOKYO}/variants", {})):
        answer = server.http.post(path, json=body | {"variant": variant})
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), answer.text


def test_a_variant_file_goes_out_and_comes_back(server):
    route = f"/api/games/{TOKYO}/variants"
    toml = server.http.post(f"{route}/file", json={"variant": SHORT}).json()["toml"]
    direct = server.http.post(route, json={"variant": SHORT}).json()
    assert server.http.post(route, json={"toml": toml}).json() == direct
    assert "line 1" in server.http.post(route, json={"toml": "goal = = 3\n"}).json()["detail"]


def test_rules_that_pass_the_checker_are_not_too_large_for_a_table(server):
    card = {
        "name": "A long name for one more card",
        "cost": 3,
        "copies": 1,
        "now": {"vp": 1, "energy": 1, "heal": 1, "hit_self": 1},
    }
    variant = {f"cards.one-of-a-great-many-more-cards-{n}": card for n in range(110)}
    checked = server.http.post(f"/api/games/{TOKYO}/variants", json={"variant": variant})
    assert checked.is_success and len(checked.request.content) > Limits().body_bytes, checked.text
    assert server.table(TOKYO, "Ann", "Bo", variant=variant).play(1)


def test_the_rulebook_is_that_of_the_table_or_the_variant_at_its_size(server):
    variant = {"goal.vp": 15, "players.2.goal.vp": 12}
    for guests, goal in ((1, 12), (2, 15)):
        table = server.table(TOKYO, "Ann", *[{"open": True}] * guests, variant=variant)
        waiting = server.http.get(f"{table.path}/rules").json()
        assert f"reaching <strong>{goal} victory points" in waiting["html"]
        table.post(0, "start", bot="easy")
        assert server.http.get(f"{table.path}/rules").json() == waiting
        body = {"variant": variant, "players": guests + 1}
        assert server.http.post(f"/api/games/{TOKYO}/variants/rules", json=body).json() == waiting
    answer = server.http.post(f"/api/games/{TOKYO}/variants/rules", json={"players": 9})
    assert (answer.status_code, "players, not 9" in answer.json()["detail"]) == (422, True)


def test_a_watcher_reads_the_tables_rulebook(server):
    table = server.table(TOKYO, "Ann", {"bot": "easy"}, variant={"goal.vp": 15})
    watched = table.post(0, "watch-link").json()["url"].rpartition("/")[2]
    book = server.http.get(f"/api/tables/{watched}/rules").json()
    assert "at least 15 VP wins" in book["markdown"]
