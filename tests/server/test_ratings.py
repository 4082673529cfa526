"""Ratings: a better place never gains less, giving up never pays, and help voids no defeat."""

import asyncio
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamenight
from gamenight.bots import ratings as bots
from gamenight.core.installed import built_in_ids
from gamenight.core.presenting.ending import Ending
from gamenight.core.rules.result import ranked
from gamenight.server.limits import Limits
from gamenight.server.players import ratings
from gamenight.server.players.ratings import Duel, Skill
from gamenight.server.tables.model import Seat, Table
from gamenight.server.workers.lanes import Lanes
from tests.support.in_process import InProcess

TOKYO, PLAIN = "king-of-tokyo", {"power_cards": False}
skills = st.builds(Skill, st.floats(0, 2500), st.floats(40, 350))
rivals = st.lists(
    st.tuples(
        skills, st.sampled_from([None, None, "easy", "hard"]), st.booleans(), st.integers(0, 3)
    ),
    min_size=1,
    max_size=5,
)


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("ratings") / "db") as server:
        yield server


def figures(player):
    return player.get("/stats")["games"][0]


def rated(seats, points, people, resigned=()):
    """Each seat's rating after a game in which more points were better."""
    table = Table(format=3, id="", game=TOKYO, options={}, seats=seats, seed="", status="over")
    ending = Ending(ranked(points, [(each,) for each in points]), "played", resigned)
    return [
        ratings.after(people[n], TOKYO, ratings.duels(table, ending, n), people).rating
        for n in range(len(seats))
    ]


def test_the_update_is_glickos(monkeypatch):
    """The worked example of Glickman's paper, where the three games are independent."""
    monkeypatch.setattr(ratings, "DRIFT", 0)
    monkeypatch.setattr(bots, "pair_weight", lambda players: 1)
    people = {1: Skill(1400, 30), 2: Skill(1550, 100), 3: Skill(1700, 300)}
    now = ratings.after(Skill(1500, 200), TOKYO, [Duel(1, 1), Duel(2, 0), Duel(3, 0)], people)
    assert (round(now.rating), round(now.deviation, 1)) == (1464, 151.4)


@settings(derandomize=True, deadline=None)
@given(skills, st.booleans(), rivals)
def test_a_better_place_never_gains_less_and_resigning_is_the_worst(own, helped, others):
    seats = [Seat("me", marks=["hints"] * helped)]
    seats += [Seat("x", bot, marks=["hints"] * (hint and not bot)) for _, bot, hint, _ in others]
    people = dict(enumerate([own, *(skill for skill, *_ in others)]))
    points = [2 * points for *_, points in others]
    gave_up = rated(seats, [-1, *points], people, resigned=(0,))[0]
    ladder = [gave_up, *(rated(seats, [mine, *points], people)[0] for mine in range(-1, 8))]
    assert all(worse <= better for worse, better in pairwise(ladder))
    assert gave_up <= own.rating
    assert not helped or ladder[-1] == own.rating


def test_newcomers_are_ordered_by_their_places():
    one, two, third, fourth = rated([Seat("x")] * 4, [9, 9, 5, 1], dict.fromkeys(range(4), Skill()))
    assert one == two > 1000 > third > fourth


def test_nobody_who_resigns_rises(quick):
    host, *others = players = [quick.player(name) for name in "ABCDE"]
    table = host.host(TOKYO, *others, options=PLAIN)
    for seat in range(4):
        table.post(seat, "resign")
    *gone, stayed = (figures(player)["rating"] for player in players)
    assert len(set(gone)) == 1 and gone[0] < 1000 < stayed


def test_one_win_over_easy_is_provisional_and_below_normal():
    for game in built_in_ids():
        now = ratings.after(Skill(), game, [Duel(1, 1, "easy")], {})
        assert 1000 < now.rating < bots.rating(game, "normal")
        assert now.deviation > ratings.PROVISIONAL


def test_a_rating_stops_being_provisional(quick):
    ann, bo, seen = quick.player("Ann"), quick.player("Bo"), []
    for game in range(20):
        ann.host(TOKYO, bo).post(game % 2, "resign")
        seen.append(figures(ann)["provisional"])
    assert seen[0] and not seen[-1]
    assert figures(ann)["bots"] == bots.levels(TOKYO)


@pytest.mark.parametrize("trick", ["hint", "link", "away", "forget"])
def test_a_loser_cannot_void_the_game(quick, trick):
    loser, winner = quick.player("Ann"), quick.player("Bo")
    table = loser.host(TOKYO, winner, options=PLAIN)
    mine = table.play(until=lambda picture: picture["seat"] == 0)
    if trick == "hint":
        table.post(0, "hint", prompt=mine["prompt"]).raise_for_status()
    elif trick == "link":
        token = table.post(0, "link").json()["url"].partition("=")[2]
        quick.player("Ann too").post("/seats", table=table.id, token=token).raise_for_status()
    elif trick == "away":
        table.post(0, "away", away=True)
    assert table.picture(1)["marks"] == []
    if trick == "forget":
        quick.http.delete("/api/me", headers=loser.headers)
        assert table.picture(1)["marks"] == []
    else:
        assert table.picture(0)["marks"]
        table.post(0, "resign")
        assert figures(winner)["rating"] - 1000 == 1000 - figures(loser)["rating"] > 0


def test_what_a_stand_in_wins_is_rated_for_nobody(quick):
    while True:
        ann, bo = quick.player("Ann"), quick.player("Bo")
        table = ann.host(TOKYO, bo, options=PLAIN)
        table.post(0, "away", away=True)
        del table.tokens[0]
        table.play()
        if figures(ann)["won"]:
            break
    assert (figures(ann)["rating"], figures(bo)["rating"]) == (None, None)
    assert ann.tables()[table.id]["marks"] == ["stand-in"]


@pytest.mark.parametrize("game", built_in_ids())
def test_every_level_is_measured_and_hard_is_rated_by_its_effort(game):
    levels = bots.levels(game)
    assert levels["random"] < levels["easy"] == 1000 < levels["normal"] < levels["hard"]
    efforts = [bots.rating(game, "hard", simulations) for simulations in (1, 5, 10**9)]
    assert levels["normal"] == efforts[0] <= efforts[1] < efforts[2] == levels["hard"]


def test_a_hard_that_was_replaced_is_rated_as_normal(quick, monkeypatch):
    async def crowded():
        lanes, state = Lanes(Limits(bot_queue=0, bot_seconds=0.01), {}), gamenight.load(TOKYO).new()
        try:
            return await lanes.move(state, state.to_act[0], "hard", True)
        finally:
            await lanes.close()

    assert asyncio.run(crowded())[1] == 1

    def after_losing(level, simulations):
        async def move(state, seat, *_):
            return state.legal(seat)[0], simulations

        monkeypatch.setattr(quick.service.lanes, "move", move)
        table = (player := quick.player("Ann")).host(TOKYO, {"bot": level}, options=PLAIN)
        table.play(4)
        table.post(0, "resign")
        return figures(player)["rating"]

    assert after_losing("normal", 0) == after_losing("hard", 1) < after_losing("hard", 10**6)
