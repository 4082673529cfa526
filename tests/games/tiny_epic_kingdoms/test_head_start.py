import pytest

import gamenight

GAME = gamenight.load("tiny-epic-kingdoms")
AHEAD = GAME.variant({"head_start": {"seat": 1, "points": 5}})


@pytest.mark.rule("TEK-88")
def test_the_vp_are_a_part_of_one_score():
    usual, state = GAME.new(3, 0), AHEAD.new(3, 0)
    scores = zip(GAME.presenter.scores(usual), AHEAD.presenter.scores(state), strict=True)
    assert [now - was for was, now in scores] == [0, 5, 0]
    assert [k["parts"].get("head_start") for k in state.view()["kingdoms"]] == [None, 5, None]
