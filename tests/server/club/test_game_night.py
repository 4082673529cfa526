"""The next game with the same people, and the points that games give."""

import pytest

import gamenight
from gamenight.core.presenting.ending import Ending
from gamenight.core.rules.result import Result
from gamenight.server.tables import points, seating
from gamenight.server.tables.model import Seat
from tests.support.club import EASY, TOKYO
from tests.support.server import Table


@pytest.mark.parametrize(
    ("ranks", "resigned", "expected"),
    [
        ((2, 1), (), [0, 12]),
        ((1, 1), (), [6, 6]),
        ((1, 2, 3, 4), (), [12, 8, 4, 0]),
        ((1, 2, 2, 4), (), [12, 6, 6, 0]),
        ((1, 2, 3, 4), (2, 3), [12, 8, 0, 0]),
        (None, (), [6, 6, 6]),
        (None, (0,), [0, 9, 9]),
    ],
)
def test_first_place_gives_twelve_points_and_last_none(ranks, resigned, expected):
    table = seating.lay_table(gamenight.load(TOKYO), {}, [Seat() for _ in expected], 0).table
    end = Ending(ranks and Result(ranks, ranks, ()), resigned=resigned)
    assert [each.points for each in points.earned(table, end)] == expected


def test_a_seat_that_a_bot_mostly_played_is_forfeited():
    table = seating.lay_table(gamenight.load(TOKYO), {}, [Seat(), Seat()], 0).table
    table.seats[0].moves, table.seats[0].stand_in_moves = 21, 11
    assert points.earned(table, Ending(Result((20, 0), (1, 2), (0,)))) == [(0, 0), (12, 1)]
    assert points.earned(table, Ending(None, "abandoned")) == [(6, 0), (6, 0)]
    table.seats[0].moves = table.seats[0].stand_in_moves = 2
    assert points.earned(table, Ending(Result((0, 0), (1, 2), (0,)), resigned=(1,))) == [
        (12, 1),
        (0, 0),
    ]


def following(table, seat, **body):
    made = table.post(seat, "rematch", **body).raise_for_status().json()
    return Table(table.server, made["id"], table.tokens)


def test_an_evening_goes_through_every_game_and_adds_up(app):
    ada, bo = app.player("Ada"), app.player("Bo")
    table = ada.host(TOKYO, bo)
    for number, game in enumerate(gamenight.games()):
        table.post(number % 2, "resign")
        modules = list(gamenight.load(game).modules)
        last, table = table, following(table, 0, game=game, variant={"modules": modules})
        assert following(last, 1, game=TOKYO).id == table.id
        assert app.http.get(f"{table.path}/game").json()["switched_on"] == modules
        assert (table.picture(1)["game"], table.picture(1)["status"]) == (game, "playing")
    for seat in (0, 1):
        table.post(seat, "abandon", agree=True)
    night = following(table, 0).picture()["night"]
    assert night["games"] == 5
    assert [(s["rank"], s["points"], s["wins"]) for s in night["seats"]] == [(2, 24, 2), (1, 36, 3)]


def test_bots_make_way_or_are_added_but_people_are_not_left_out(app):
    table = app.table(TOKYO, EASY, "Ada", EASY, "Bo")
    for seat in (1, 3):
        table.post(seat, "resign")
    duel = following(table, 3, game="the-realm")
    assert [seat["name"] for seat in duel.picture()["seats"]] == ["Ada", "Bo"]
    assert duel.picture(3)["seat"] == 1
    solo = app.table("tiny-towns", "Ada")
    solo.post(0, "resign")
    assert [s["bot"] for s in following(solo, 0, game=TOKYO).picture()["seats"]] == [None, "normal"]
    crowd = app.table(TOKYO, "Ada", "Bo", "Cy")
    for seat in (0, 1):
        crowd.post(seat, "resign")
    refused = crowd.post(2, "rematch", game="the-realm")
    assert (refused.status_code, refused.json()["detail"]) == (
        409,
        "The Realm has room for only 2 of you.",
    )
    assert crowd.picture()["rematch"] is None
