import pytest

import gamenight

GAME = gamenight.load("king-of-tokyo")
AHEAD = GAME.variant({"head_start": {"seat": 1, "points": 5}})


@pytest.mark.rule("KT-105")
def test_one_monster_begins_with_the_vp():
    assert [monster.vp for monster in AHEAD.new(3, 0).monsters] == [0, 5, 0]


@pytest.mark.parametrize(
    ("changes", "goal"), [({}, 20), ({"modules": ["costumes"]}, 17), ({"goal.vp": 8}, 8)]
)
@pytest.mark.rule("KT-105")
def test_they_are_fewer_than_could_win(changes, goal):
    game = AHEAD.variant(changes)
    assert not game.variant({"head_start.points": goal - 1}).new(2, 0).is_over
    with pytest.raises(gamenight.GameError, match=f"too much: {goal} VP can win"):
        game.variant({"head_start.points": goal})
