"""A person is one person, however they came to a seat, and can leave."""

import pytest

from tests.support.in_process import InProcess
from tests.support.server import Table, dump

TOKYO, PLAIN = "king-of-tokyo", {"power_cards": False}
DAY = 86_400


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("people") / "db") as server:
        yield server


def forget(player):
    player.server.http.delete("/api/me", headers=player.headers).raise_for_status()


def give_back(table, seat, player):
    key = table.post(0, "recovery", seat=seat).json()["url"].partition("=")[2]
    table.server.pass_time(DAY)
    table.tokens[seat] = player.token
    table.post(seat, "recovery/open", key=key).raise_for_status()


def share(table, seat, player):
    token = table.post(seat, "link").json()["url"].partition("=")[2]
    player.post("/seats", table=table.id, token=token).raise_for_status()


def rivals(player):
    return [(rival["id"], rival["played"]) for rival in player.get("/stats")["games"][0]["rivals"]]


def friends(player):
    return [friend["id"] for friend in player.get("/friends")["friends"]]


def names(table):
    return [seat["name"] for seat in table.picture()["seats"]]


def test_a_friend_who_got_a_seat_back_shows_once_until_both_turn_up(quick):
    ann, lost, back = map(quick.player, ("Ann", "Bo", "Bo"))
    ann.host(TOKYO, lost).post(1, "resign")
    give_back(table := ann.host(TOKYO, lost), 1, back)
    table.post(1, "resign")
    assert (rivals(ann), friends(ann), friends(back)) == ([(back.id, 2)], [back.id], [ann.id])
    again = Table(quick, table.post(0, "rematch").json()["id"], {})
    assert (again.id in back.tables(), again.id in lost.tables()) == (True, False)
    ann.host(TOKYO, lost)
    assert sorted(rivals(ann)) == sorted([(lost.id, 1), (back.id, 1)])


def test_whoever_got_a_seat_back_can_be_forgotten_and_the_game_goes_on(quick):
    ann, lost, back = map(quick.player, ("Ann", "Quentin", "Quincy"))
    table = ann.host(TOKYO, lost, options=PLAIN)
    table.post(1, "chat", text="Quince jam")
    give_back(table, 1, back)
    table.post(1, "chat", text="Quince pie")
    forget(back)
    assert not any(trace in dump(quick.db) for trace in ("Quince", "Quincy", back.id))
    assert (names(table), friends(ann)) == (["Ann", "Former player"], [])
    del table.tokens[1]
    assert table.play() is None


def test_a_player_who_was_not_lost_after_all_stays_a_friend(quick):
    ann, lost, back = map(quick.player, ("Ann", "Bo", "Bo"))
    other = ann.host(TOKYO, lost)
    give_back(ann.host(TOKYO, lost), 1, back)
    forget(back)
    other.post(1, "resign")
    assert (friends(ann), rivals(ann)) == ([lost.id], [(lost.id, 1)])


@pytest.mark.parametrize("leaver", [0, 1])
def test_of_two_who_share_a_seat_one_goes_and_the_other_keeps_it(quick, leaver):
    both = [quick.player(f"Xavier{leaver}"), quick.player(f"Yolanda{leaver}")]
    table = (ann := quick.player("Ann")).host(TOKYO, both[0])
    share(table, 1, both[1])
    assert friends(ann) == [both[0].id]
    for player in both:
        table.tokens[1] = player.token
        table.post(1, "chat", text=f"{player.get()['name']} speaks")
    gone, stays = both[leaver].get()["name"], both[1 - leaver]
    forget(both[leaver])
    assert gone not in dump(quick.db)
    assert f"{stays.get()['name']} speaks" in dump(quick.db)
    assert (names(table)[1], stays.tables()[table.id]["yours"]) == (stays.get()["name"], [1])


def test_a_seat_that_moves_to_a_device_of_its_own_is_that_players(quick):
    host, gran = quick.player("Ann"), quick.player("Gran")
    table = host.host(TOKYO, "Gran")
    share(table, 1, gran)
    table.post(0, "resign")
    assert (rivals(host), rivals(gran)) == ([(gran.id, 1)], [(host.id, 1)])
    again = table.post(0, "rematch").json()["id"]
    assert (host.tables()[again]["yours"], gran.tables()[again]["invited"]) == ([0], True)


def test_a_bot_does_not_inherit_an_invitees_chat(quick):
    ann, bo = quick.player("Ann"), quick.player("Bo")
    ann.host(TOKYO, bo)
    table = ann.host(TOKYO, {"player": bo.id})
    table.tokens[1] = bo.token
    table.post(1, "chat", text="Maybe later").raise_for_status()
    table.post(0, "start")
    assert "Maybe later" not in dump(quick.db)


@pytest.mark.parametrize("route", ["join", "name", "create"])
def test_the_first_name_that_somebody_types_becomes_theirs(quick, route):
    ann, new = quick.player("Ann"), quick.player("Player 1")
    with_bots = new.host(TOKYO, "Kid", {"bot": "easy"})
    quick.http.post(f"{with_bots.path}/name?seat=1", json={"name": "Tot"}, headers=new.headers)
    table = ann.host(TOKYO, {"open": True})
    table.tokens[1] = new.token
    table.post(1, "join", **{"name": "Bo"} if route == "join" else {})
    if route == "name":
        table.post(1, "name", name="Bo")
    elif route == "create":
        quick.table(TOKYO, "Bo", "Kid", headers=new.headers)
    assert ann.get("/friends")["friends"] == [{"id": new.id, "name": "Bo"}]
    assert names(with_bots)[:2] == ["Bo", "Tot"]


@pytest.mark.parametrize(
    ("route", "body"), [("recovery", {"seat": 1}), ("abandon", {"agree": True}), ("undo", {})]
)
def test_a_hidden_table_returns_for_a_question_even_on_your_turn(quick, route, body):
    ann, bo = quick.player("Ann"), quick.player("Bo")
    table = ann.host(TOKYO, bo, options=PLAIN)
    for seat in (0, 1):
        table.play(until=lambda picture, seat=seat: picture["seat"] == seat)
    bo.post(f"/tables/{table.id}/hide")
    table.post(0, route, **body).raise_for_status()
    assert route in bo.tables()[table.id]["asks"]


def test_a_lost_seats_link_is_shown_again_to_its_asker_alone(quick):
    table = quick.player("Ann").host(TOKYO, quick.player("Bo"), quick.player("Cy"))
    link = table.post(0, "recovery", seat=1).json()
    table.post(2, "recovery/answer", agree=True)
    assert table.post(0, "recovery", seat=1).json() == link
    assert table.picture()["recovery"]["waiting"] == []
    assert table.post(2, "recovery", seat=1).status_code == 409
    assert link["url"].partition("=")[2] not in dump(quick.db)


def test_a_declined_rematch_says_so(quick):
    table = quick.player("Ann").host(TOKYO, quick.player("Bo"))
    table.post(1, "resign")
    again = Table(quick, table.post(0, "rematch").json()["id"], table.tokens)
    again.post(1, "leave")
    assert [seat["declined"] for seat in again.picture()["seats"]] == [False, True]


def test_chat_that_is_sent_again_is_said_once(quick):
    table = quick.table(TOKYO, "Red", "Blue")
    for seat, key in ((0, "a"), (0, "a"), (1, "a"), (0, "b")):
        table.post(seat, "chat", text="Echo?", key=key).raise_for_status()
    assert dump(quick.db).count("Echo?") == 3


def test_house_rules_are_kept_with_the_player(quick):
    ann, bo, route = quick.player("Ann"), quick.player("Bo"), f"/house-rules/{TOKYO}"
    for vp in (10, 15):
        ann.post(route, variant={"goal.vp": vp}).raise_for_status()
    assert (ann.get(route), bo.get(route)) == ({"variant": {"goal.vp": 15}}, {"variant": {}})
    assert ann.post("/house-rules/chess", variant={}).status_code == 404
