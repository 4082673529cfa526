"""The ladder at a table: "Match me", and a player's results by level."""

import pytest

from gamenight.bots import ratings as bots
from gamenight.bots.ladder import LADDER
from tests.support.in_process import InProcess

TOKYO, PLAIN = "king-of-tokyo", {"power_cards": False}
MATCH = {"bot": "match"}


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("levels") / "db") as server:
        yield server


def seated(table):
    return [seat["bot"] for seat in table.picture()["seats"]][1:]


def nearest(server, game, rating):
    shown = server.http.get(f"/api/games/{game}").json()["bots"]
    return min(LADDER, key=lambda level: abs(shown[level] - rating))


def test_match_seats_the_level_nearest_to_the_rating_in_that_game(quick):
    ann, first = quick.player("Ann"), nearest(quick, TOKYO, 1000)
    assert seated(ann.host(TOKYO, MATCH, MATCH)) == [first] * 2
    assert seated(quick.table(TOKYO, "Nobody", MATCH)) == [first]
    for _ in range(2):
        ann.host(TOKYO, quick.player("Bo")).post(1, "resign").raise_for_status()
    [figures] = ann.get("/stats")["games"]
    now = nearest(quick, TOKYO, figures["rating"])
    assert now > first and figures["match"] == now
    assert seated(ann.host(TOKYO, MATCH)) == [now]
    assert seated(ann.host("kingsburg", MATCH)) == [nearest(quick, "kingsburg", 1000)]

    waiting = ann.host(TOKYO, {"open": True}, options=PLAIN)
    waiting.post(0, "start", bot="match").raise_for_status()
    assert seated(waiting) == [now]
    waiting.play()
    record = quick.http.get(f"/api/tables/{waiting.id}/record", headers=ann.headers).json()
    assert record["seats"][1]["bot"] == now


def test_a_game_that_was_never_measured_matches_a_middling_level():
    assert bots.match("no-longer-installed", 1800) == "level-4"


def test_the_record_counts_each_rated_game_once_for_each_level_in_it(quick):
    ann = quick.player("Ann")
    for levels in (["level-8", "level-2", "level-2"], ["hard"]):
        ann.host(TOKYO, *({"bot": level} for level in levels)).post(0, "resign")
    ann.host(TOKYO, {"bot": "level-5"}, variant={"goal.vp": 9}).post(0, "resign")
    table = ann.host(TOKYO, {"bot": "level-2"}, options=PLAIN)
    table.play()
    won = table.picture()["result"]["ranks"] == [1, 2]
    assert ann.get("/stats")["games"][0]["levels"] == [
        {"bot": "level-2", "played": 2, "ahead": won, "behind": 2 - won},
        {"bot": "level-8", "played": 2, "ahead": 0, "behind": 2},
    ]


def test_losing_to_a_higher_level_costs_less(quick):
    after = []
    for level in LADDER:
        ann = quick.player("Ann")
        ann.host(TOKYO, {"bot": level}).post(0, "resign")
        after.append(ann.get("/stats")["games"][0]["rating"])
    assert after == sorted(set(after)) and after[-1] < 1000
