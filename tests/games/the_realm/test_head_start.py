import pytest

import gamenight

GAME = gamenight.load("the-realm")
AHEAD = GAME.variant({"head_start": {"seat": 1, "points": 5}})


@pytest.mark.rule("RM-85")
def test_one_player_begins_with_the_points():
    state = AHEAD.new(2, 0)
    assert AHEAD.presenter.scores(state) == [0, 5]
    assert AHEAD.presenter.breakdown(state, 1)["head_start"] == 5
