import json
import secrets
import socket
import sqlite3
import time
from base64 import urlsafe_b64decode
from contextlib import closing

import pytest

from gamenight.core.languages import translated
from gamenight.core.messages import say
from gamenight.server.errors import Refusal
from gamenight.server.players.push_services import PushServices, contact
from tests.support.push import Browser, PushService
from tests.support.server import Server, next_frame, wait_for

TOKYO = "king-of-tokyo"


@pytest.fixture(scope="module")
def push():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def server(push, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("push") / "db", flags=push.flags) as running:
        yield running
        assert "Traceback" not in running.log, running.log


def stored(server, query, *values):
    with closing(sqlite3.connect(server.db)) as database:
        return database.execute(query, values).fetchall()


def waiting(server, table):
    return stored(server, "SELECT tries FROM outbox WHERE table_id = ?", table.id)


def pair(server, push):
    """Ann is to act, and Bo has a phone."""
    ann, bo = server.player("Ann"), server.player("Bo")
    table = ann.host(TOKYO, bo, options={"power_cards": False})
    table.play(until=lambda picture: picture["seat"] == 0)
    return ann, bo, table, push.subscribe(bo)


def until_bos_turn(table):
    return table.play(until=lambda picture: picture["seat"] == 1)


def test_a_notification_is_in_the_devices_language_until_its_player_chooses_one(server, push):
    ann, bo, phone = server.player("Ann"), server.player("Bo"), push.browser()
    ann.host(TOKYO, bo).post(0, "resign")  # they have now played together
    headers = bo.headers | {"Accept-Language": "nl,fr-BE;q=0.9,en;q=0.8"}
    server.http.post("/api/me/push", json=phone.subscription, headers=headers).raise_for_status()
    for count, language in enumerate(["fr", "de"]):
        ann.host(TOKYO, {"player": bo.id})
        [message] = wait_for(lambda count=count: phone.messages[count:])
        assert (
            message["body"]
            == translated(say("call-invitation"), language)
            != say("call-invitation")
        )
        assert bo.post("/language", language="DE").json()["language"] == "de"
    assert "choose from en" in bo.post("/language", language="xx").json()["detail"]


def test_a_turn_an_undo_request_and_an_invitation_are_each_told_once(server, push):
    ann, bo, table, phone = pair(server, push)
    until_bos_turn(table)
    wait_for(lambda: phone.messages and not waiting(server, table))
    table.post(0, "chat", text="your go")
    table.post(0, "undo")
    wait_for(lambda: phone.messages[1:])
    invited = ann.host(TOKYO, {"player": bo.id})
    wait_for(lambda: phone.messages[2:] and not waiting(server, invited))
    told = [(message["table"], message["call"]) for message in phone.messages]
    assert told == [(table.id, "turn"), (table.id, "undo"), (invited.id, "invitation")]
    assert phone.messages[0] == {
        "table": table.id,
        "call": "turn",
        "title": "King of Tokyo with Ann",
        "body": "It is your turn.",
    }
    assert phone.headers["Authorization"].endswith(f"k={bo.get()['push_key']}")


def test_looking_holds_a_notification_back_and_a_forgotten_tab_does_not(server, push):
    _, _, table, phone = pair(server, push)
    due = f"SELECT due_at FROM outbox WHERE table_id = '{table.id}'"
    with table.socket(1) as tab:
        next_frame(tab)
        until_bos_turn(table)
        first = stored(server, due)
        wait_for(lambda: stored(server, due) != first)
        assert (phone.messages, waiting(server, table)) == ([], [(0,)])
        tab.send(json.dumps({"looking": False}))
        assert wait_for(lambda: phone.messages)[0]["call"] == "turn"


def test_a_slow_service_delays_no_move_and_a_dead_subscription_goes(server, push):
    _, bo, table, phone = pair(server, push)
    phone.answering.clear()
    phone.status = 410
    until_bos_turn(table)
    wait_for(lambda: phone.messages)
    assert table.post(1, "chat", text="the service has not answered yet").is_success
    assert table.play(1)
    phone.answering.set()
    wait_for(lambda: not stored(server, "SELECT 1 FROM subscriptions WHERE player_id = ?", bo.id))


def test_what_is_waiting_survives_a_restart_and_no_redirect_is_followed(server, push):
    _, _, table, phone = pair(server, push)
    elsewhere = push.browser()
    phone.status, phone.location = 307, elsewhere.subscription["endpoint"]
    with table.socket(1) as tab:
        next_frame(tab)
        until_bos_turn(table)
        server.kill()
    server.start()
    wait_for(lambda: phone.messages and not waiting(server, table))
    assert (len(phone.messages), elsewhere.messages) == (1, [])


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/send/1",
        "https://fcm.googleapis.com:8443/send/1",
        "https://fcm.googleapis.com.example.org/1",
        "https://fcm.googleapis.com@example.org/1",
        "https://example.org\\@fcm.googleapis.com/1",
        "https://example.org/#.push.apple.com/",
        "https://notpush.apple.com/1",
        "https://127.0.0.1/1",
        "https://fcm.googleapis.com/1\n",
    ],
)
def test_any_other_address_is_refused_without_a_connection(endpoint, monkeypatch):
    for way_out in ("getaddrinfo", "create_connection"):
        monkeypatch.setattr(socket, way_out, lambda *_, **__: pytest.fail("it tried to connect"))
    services, keys = PushServices(secrets.token_urlsafe(32)), Browser("").subscription["keys"]
    with pytest.raises(Refusal, match="--push-service"):
        services.check(endpoint, **keys)
    assert services.post({"endpoint": endpoint, **keys}, "hello", "topic") == ("refused", 0)


def test_the_browsers_own_services_are_allowed():
    services = PushServices(secrets.token_urlsafe(32))
    for endpoint in (
        "https://fcm.googleapis.com/fcm/send/a-b:C_d",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA=",
        "https://web.push.apple.com/QGuQ",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2b",
    ):
        assert services.allows(endpoint)


@pytest.mark.parametrize("status", [406, 429])
def test_a_service_that_throttles_is_left_alone_for_as_long_as_it_asks(server, push, status):
    ann, bo, table, phone = pair(server, push)
    phone.status, phone.retry_after = status, "3000"
    until_bos_turn(table)
    held = "SELECT held_until FROM subscriptions WHERE player_id = ? AND held_until > 0"
    [[until]] = wait_for(lambda: stored(server, held, bo.id))
    assert 2900 < until - time.time() <= 3000
    invited, other = ann.host(TOKYO, {"player": bo.id}), push.subscribe(ann)
    bo.host(TOKYO, {"player": ann.id})
    wait_for(lambda: other.messages)
    assert (len(phone.messages), waiting(server, table), waiting(server, invited)) == (
        1,
        [(1,)],
        [(0,)],
    )


@pytest.mark.parametrize(
    ("host", "named"),
    [
        ("games.example.net", "games.example.net"),
        ("den.local", "example.org"),
        ("pi.home.arpa", "example.org"),
    ],
)
def test_a_token_is_reused_and_names_a_public_host(push, monkeypatch, host, named):
    services, phone, tokens = (
        PushServices(secrets.token_urlsafe(32), [push.url]),
        push.browser(),
        [],
    )
    to = {"endpoint": phone.subscription["endpoint"], "contact": contact(host)}
    for hours in (0, 1, 30):
        monkeypatch.setattr(time, "time", lambda hours=hours: 86_400 * 20_000 + 3600 * hours)
        assert services.post(to | phone.subscription["keys"], "{}", "topic") == ("sent", 0)
        tokens.append(phone.headers["Authorization"])
        claims = json.loads(urlsafe_b64decode(tokens[-1].split(".")[1] + "=="))
        assert (claims["sub"], claims["aud"]) == (f"mailto:gamenight@{named}", push.url)
        assert 3600 < claims["exp"] - time.time() < 86_400
    assert tokens[0] == tokens[1] != tokens[2]
