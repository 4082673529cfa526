import pytest

import gamenight

GAME = gamenight.load("tiny-towns")
AHEAD = GAME.variant({"head_start": {"seat": 1, "points": 5}})


@pytest.mark.parametrize("mode", ["standard", "town-hall"])
@pytest.mark.rule("TT-150")
def test_the_points_are_a_line_beside_sixteen_empty_squares(mode):
    state = AHEAD.new(2, 0, {"mode": mode})
    towns = state.view()["towns"]
    assert [town["total"] for town in towns] == AHEAD.presenter.scores(state) == [-16, -11]
    assert [line["points"] for line in towns[1]["score"]] == [-16, 5]


@pytest.mark.rule("TT-150")
def test_a_solo_game_has_none():
    with pytest.raises(gamenight.GameError, match="two or more seats"):
        AHEAD.variant({"head_start.seat": 0}).new(1)
