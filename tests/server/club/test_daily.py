"""The daily deal is the same for all, is played once, and stays secret for its day."""

import io
import json
import os
import time
import zipfile
from datetime import UTC, date, datetime, timedelta
from unittest import mock

import pytest
from websockets.exceptions import InvalidStatus

import gamenight
from gamenight.core.installed import built_in_ids
from gamenight.server.club.daily import game_of
from gamenight.server.tables import days
from tests.support.club import TOKYO
from tests.support.server import Table

WEEK = [date(2030, 1, 1) + timedelta(n) for n in range(len(built_in_ids()))]
DAY_OF = {game_of(day).id: day for day in WEEK}


@pytest.fixture
def today(monkeypatch):
    monkeypatch.setattr(days, "today", clock := mock.Mock(return_value=DAY_OF[TOKYO]))
    return clock


def deal(player):
    made = player.ask("POST", "/club/daily").raise_for_status().json()
    return Table(player.server, made["id"], {0: player.token})


def play(table, moves=10**4):
    """Always the last move. Gives what was on the table at each."""
    seen = []
    while len(seen) < moves and (picture := table.picture(0))["prompt"]:
        seen.append(picture["view"])
        names = [move["name"] for move in picture["moves"]]
        table.move(0, "stop" if "stop" in names else names[-1])
    return seen


def page(player, query=""):
    return player.ask("GET", f"/club/daily{query}").json()


@pytest.mark.parametrize("game", built_in_ids())
def test_the_same_play_meets_the_same_game_and_another_day_another(app, today, game):
    today.return_value = DAY_OF[game]
    ada, bo = app.player("Ada"), app.player("Bo")
    first = deal(ada)
    assert first.picture(0)["game"] == page(ada)["game"] == game
    assert play(first, 6) == play(deal(bo), 6)
    today.return_value += timedelta(len(WEEK))
    later = deal(ada)
    for table in (first, later):
        table.post(0, "resign")
    today.return_value += timedelta(1)
    assert len({json.loads(table.record())["seed"] for table in (first, later)}) == 2


def test_the_real_bot_answers_alike_too(server):
    assert play(deal(server.player("Ada")), 8) == play(deal(server.player("Bo")), 8)


@pytest.mark.parametrize("game", built_in_ids())
def test_undo_is_offered_just_when_it_would_be_granted(app, today, game):
    today.return_value = DAY_OF[game]
    table, answers = deal(app.player("Ada")), set()
    for _ in range(12):
        play(table, 1)
        offered = table.picture(0)["can_undo"]
        assert table.post(0, "undo").is_success == offered
        answers.add(offered)
        play(table, int(offered))
    assert False in answers and table.picture(0)["has_moved"]
    assert True in answers or game != "the-realm"  # placing a tile shows nothing


def test_there_is_one_try(app, today):
    ada = app.player("Ada")
    table = deal(ada)
    assert deal(ada).id == table.id
    assert table.post(0, "hint", prompt=table.picture(0)["prompt"]).status_code == 403
    assert table.post(0, "settings", hints=True).status_code == 403
    while not (rolls := [m["name"] for m in table.picture(0)["moves"] if "keep" in m]):
        play(table, 1)
    table.move(0, rolls[0])
    assert table.post(0, "undo").status_code == 409
    table.post(0, "resign")
    again = Table(app, table.post(0, "rematch").json()["id"], table.tokens)
    again.post(0, "resign")
    seed = app.run(app.service.tables.open(table.id)).table.seed
    assert gamenight.Record.from_json(again.record()).seed != seed
    ada.ask("DELETE", f"/tables/{table.id}").raise_for_status()
    assert ada.ask("POST", "/club/daily").status_code == 409
    assert (page(ada)["tried"], page(ada)["results"], page(ada)["streak"]) == (True, [], 0)


def test_nobody_learns_the_deal_until_its_day_is_over(app, today):
    ada, eve = app.player("Ada"), app.player("Eve")
    table = deal(ada)
    for route, body in [("link", {}), ("settings", {"listed": True})]:
        assert table.post(0, route, **body).status_code == 403
    play(table)
    for part in ("", "/record", "/watch-link", "/missed"):
        assert eve.ask("GET", f"/tables/{table.id}{part}").status_code == 403
    assert app.http.get(f"/api/tables/{app.service.watch_links.of(table.id, 0)}").status_code == 403
    assert ada.ask("GET", f"/tables/{table.id}/record").status_code == 409
    export = zipfile.ZipFile(io.BytesIO(ada.ask("GET", "/me/export").content))
    assert export.namelist() == ["player.json", f"{table.id}.txt"]
    assert ada.get("/puzzles")["unreviewed"] == 0
    assert table.id not in json.dumps(page(eve))
    today.return_value += timedelta(1)
    assert table.record() and ada.get("/puzzles")["unreviewed"] == 1


def test_no_onlookers_socket_follows_it(server):
    with pytest.raises(InvalidStatus, match="403"), deal(server.player("Ada")).socket():
        pass


def test_results_are_ranked_and_a_streak_takes_a_game_finished_on_each_day(app, today, monkeypatch):
    monkeypatch.setattr("gamenight.server.club.daily.game_of", lambda day: gamenight.load(TOKYO))
    ada, bo, late = map(app.player, ("Ada", "Bo", "Late"))
    first, unfinished = today(), deal(late)
    for player in (ada, bo):
        play(deal(player))
    own, rival = deal(ada).picture(0)["result"]["scores"]
    today.return_value += timedelta(1)
    play(unfinished)
    results = [
        (r["rank"], r["name"], r["score"], r["margin"])
        for r in page(late, f"?day={first}")["results"]
    ]
    assert results == [(1, "Ada", own, own - rival), (1, "Bo", own, own - rival)]
    play(deal(ada))
    assert [page(player)["streak"] for player in (ada, bo, late)] == [2, 1, 0]
    today.return_value += timedelta(1)
    assert [page(player)["streak"] for player in (ada, bo)] == [2, 0]
    assert ada.get("/stats")["games"][0]["rated"] == 0


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change its zone")
def test_the_servers_time_zone_starts_the_day():
    try:
        with mock.patch.dict(os.environ, TZ="EAST-13"):
            time.tzset()
            assert (
                days.ends_at(date(2030, 1, 1)) == datetime(2030, 1, 1, 11, tzinfo=UTC).timestamp()
            )
            assert days.ends_at(days.today()) - 86_400 <= time.time() < days.ends_at(days.today())
    finally:
        time.tzset()
