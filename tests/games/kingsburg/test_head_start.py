import pytest

import gamenight

GAME = gamenight.load("kingsburg")
AHEAD = GAME.variant({"head_start": {"seat": 1, "points": 5}})


@pytest.mark.rule("KB-167")
def test_one_player_begins_with_the_vp():
    provinces = AHEAD.new(3, 0).view()["provinces"]
    assert [(p["vp"], p["points"]["head_start"]) for p in provinces] == [(0, 0), (5, 5), (0, 0)]
    assert AHEAD.presenter.catalog()["sources"]["head_start"] == "Head start"
