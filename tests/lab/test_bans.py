"""In the branch without a thing, the bot knows that it must go without."""

import pytest

import gamenight
from gamenight.lab.experiments.appraising import positions
from gamenight.lab.experiments.bans import as_if_banned
from gamenight.lab.experiments.forks import play_on
from gamenight.lab.experiments.study import Table
from gamenight.sdk import Fact


@pytest.mark.parametrize("game_id", ["king-of-tokyo", "kingsburg", "tiny-towns", "the-realm"])
def test_the_bot_sees_the_same_position_but_for_the_thing(game_id):
    game = gamenight.load(game_id)
    table = Table.checked(game, ["easy"] * 2, None, 0, ())
    things = [*filter(game.presenter.out_of_reach, game.presenter.prices(table.run.new(0)))]
    at, (state, seat, taking, _) = positions(table, dict(enumerate(things)), False, 0)[1].popitem()
    seen = as_if_banned(state, seat, things[at], taking)(state)
    assert seen.legal(seat) == [move for move in state.legal(seat) if move not in taking]
    assert seen.game.presenter.scores(seen) == game.presenter.scores(state)


def test_a_bot_does_not_clog_its_town_with_patterns_that_it_may_not_build():
    """A well of 30 points is all that a bot lays out. Without it, the rest still score."""
    well, rich = Fact("building", "well", False), [{"when": "scoring", "gain": {"vp": 30}}]
    game = gamenight.load("tiny-towns").variant({"buildings.well.abilities": rich})
    table = Table.checked(game, ["normal"], {"buildings": "first-play", "monuments": False}, 0, ())
    firsts = []

    def watch(state, seat, action):
        taking = game.presenter.choices(state, seat)[well]
        if action in taking and not firsts:
            firsts.append((state.copy(), seat, taking))

    table.play(0, watch)
    knowing, blind = (
        play_on(table.run, 0, *firsts[0], False, "well", thing).end.scores[0]
        for thing in (well, None)
    )
    assert blind < 0 < knowing
