"""Who meets whom in a league, and how its standings cope."""

import time
from collections import Counter
from itertools import combinations
from random import Random
from unittest import mock

import pytest

import gamenight
from gamenight.server.club.pairing import History, pair
from tests.support.club import TOKYO
from tests.support.server import Table


def season(players, most, rounds, blocks=()):
    tables, byes = [], []
    for number in range(rounds):
        history = History([dict(enumerate(table)) for table in tables], byes)
        new, resting = pair(players, 2, most, history, blocks, Random(number))
        assert sorted([*resting, *(p for table in new for p in table)]) == sorted(players)
        tables, byes = tables + new, byes + resting
    return tables, byes


def test_four_duellists_each_meet_once_in_three_rounds():
    tables, byes = season("abcd", 2, 3)
    assert (sorted(map(sorted, tables)), byes) == (list(map(list, combinations("abcd", 2))), [])


def test_byes_and_seats_go_round():
    assert sorted(season("abcde", 2, 5)[1]) == list("abcde")
    tables, _ = season("abcd", 4, 4)
    assert set(Counter(place for table in tables for place in enumerate(table)).values()) == {1}


def test_twenty_play_three_rounds_at_tables_of_four_and_no_two_meet_twice():
    tables, byes = season("abcdefghijklmnopqrst", 4, 3)
    met = Counter(frozenset(two) for table in tables for two in combinations(table, 2))
    assert (set(map(len, tables)), byes, max(met.values())) == ({4}, [], 1)
    assert sorted(map(len, season("abcdefg", 4, 1)[0])) == [3, 4]


def test_nobody_sits_with_a_player_who_has_blocked_them():
    assert not any({"a", "b"} <= set(table) for table in season("abcd", 2, 6, {("a", "b")})[0])
    tables, byes = season("abc", 4, 1, {("a", "b")})
    assert (sorted(tables[0]), byes) == (["a", "c"], ["b"])


class League:
    def __init__(self, app, names, **terms):
        self.app, self.players = app, {name: app.player(name) for name in names}
        self.organiser = self.players[names[0]]
        terms = {"name": "Cup", "games": [{"game": TOKYO}], "size": 2} | terms
        made = self.organiser.ask("POST", "/club/leagues", **terms).raise_for_status()
        self.path = f"/club/leagues/{made.json()['id']}"
        for name in names[1:]:
            self.post(name, "join").raise_for_status()

    def post(self, name, route, **body):
        return self.players[name].ask("POST", f"{self.path}/{route}", **body)

    def page(self, name="A"):
        return self.players[name].ask("GET", self.path).json()

    def table(self, name):
        """Theirs in the latest round, with tokens by name."""
        [own] = [table["id"] for table in self.page(name)["played"][-1]["tables"] if table["id"]]
        return Table(self.app, own, {name: player.token for name, player in self.players.items()})

    def standings(self):
        return [(p["rank"], p["name"], p["points"], p["dropped"]) for p in self.page()["standings"]]


def test_standings_cope_with_resignations_ties_and_drop_outs(app):
    league = League(app, "ABC", size=3, rounds=3)
    assert league.post("B", "rounds").status_code == 403
    league.post("A", "rounds", round=1).raise_for_status()
    assert league.post("A", "rounds", round=1).status_code == 409
    for name in "AB":
        league.table("A").post(name, "resign")
    assert league.standings() == [(1, "C", 12, False), (2, "A", 0, False), (2, "B", 0, False)]
    league.post("A", "rounds")
    league.post("C", "leave")
    for name in "AB":
        league.table("A").post(name, "abandon", agree=True)
    assert league.standings() == [(1, "A", 9, False), (1, "B", 9, False), (3, "C", 12, True)]
    league.post("A", "rounds")
    assert [len(table["seats"]) for table in league.page()["played"][2]["tables"]] == [2]
    assert league.page()["status"] == "playing"
    league.players["B"].ask("DELETE", "/me")
    names = {seat["name"] for seat in league.page()["played"][2]["tables"][0]["seats"]}
    assert names == {"A", "Former player"}
    league.table("A").post("A", "resign")
    assert league.page()["status"] == "over"
    assert league.standings() == [(1, "A", 9, False), (2, "C", 12, True)]
    assert league.post("A", "rounds").status_code == league.post("C", "join").status_code == 409


def test_rounds_come_by_themselves_with_each_game_in_turn_until_it_is_closed(app):
    games = [
        {"game": game, "variant": {"modules": list(gamenight.load(game).modules)}}
        for game in gamenight.games()
    ]
    games[0]["variant"] |= {"goal.vp": 12} if games[0]["game"] == TOKYO else {}
    league = League(app, "AB", games=games, size=4, rounds=9, days=7)
    league.post("A", "rounds")
    for week, each in enumerate(games):
        for days in (7 * week - 1, 7 * week + 0.1 * week):
            with mock.patch("time.time", return_value=time.time() + days * 86_400):
                app.run(app.service.leagues.start_what_is_due())
        assert league.page()["round"] == week + 1
        played = app.http.get(f"{league.table('A').path}/game").json()
        assert (played["id"], played["switched_on"]) == (each["game"], each["variant"]["modules"])
    page = league.post("A", "close").json()
    assert (page["status"], page["rounds"], page["next_at"]) == ("over", 5, None)
    assert league.standings() == [(1, "A", 30, False), (1, "B", 30, False)]


def test_a_league_tables_host_cannot_change_its_terms_or_remove_a_rival(app):
    league = League(app, "AB", clock=3600)
    league.post("A", "rounds")
    table = league.table("A")
    host = table.picture()["seats"][0]["name"]
    for route, body in [
        ("remove", {"seat": 1}),
        ("settings", {"clock": 1}),
        ("settings", {"hints": True}),
    ]:
        assert table.post(host, route, **body).status_code == 403
    outsider = app.player("Z").ask("GET", league.path)
    assert table.id not in outsider.text


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"games": []}, "at least 1"),
        ({"games": [{"game": "chess"}]}, "king-of-tokyo"),
        ({"games": [{"game": TOKYO, "variant": {"modules": ["x"]}}]}, "power-up"),
        (
            {"games": [{"game": TOKYO, "variant": {"head_start": {"seat": 0, "points": 3}}}]},
            "head start",
        ),
        ({"name": " "}, "blank"),
    ],
)
def test_a_bad_league_is_refused_with_the_cause(app, terms, cause):
    body = {"name": "Cup", "games": [{"game": TOKYO}]} | terms
    answer = app.player("A").ask("POST", "/club/leagues", **body)
    assert answer.status_code == 422 and cause in answer.json()["detail"]
