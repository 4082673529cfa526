"""An environment's id keeps the content that it was released with."""

import json

import pytest

import gamenight
from gamenight.lab.editions import edition, editions
from tests.compatibility.test_stored_data import HERE, read

KINGDOMS = gamenight.load("tiny-epic-kingdoms")
RELEASED = KINGDOMS.from_json(read(HERE / "v2/tiny-epic-kingdoms.save.json.gz").decode()).game
"""The content of a game that release 0.2.0 saved."""


def test_the_first_edition_is_the_released_content_and_the_last_the_shipped():
    assert editions(KINGDOMS.id) == ["tiny-epic-kingdoms-v0", "tiny-epic-kingdoms-v1"]
    assert [*map(edition, editions(KINGDOMS.id))] == [RELEASED, KINGDOMS]
    assert RELEASED is not KINGDOMS
    assert "handicap" not in json.dumps(RELEASED.content())
    with pytest.raises(gamenight.GameError, match="kingsburg-v1"):
        edition("kingsburg-v1")


@pytest.mark.filterwarnings("ignore:.*out of date")
@pytest.mark.parametrize(("version", "game"), [("v0", RELEASED), ("v1", KINGDOMS)])
def test_every_library_has_both(version, game):
    gymnasium, pettingzoo, pyspiel = map(
        pytest.importorskip, ["gymnasium", "pettingzoo", "pyspiel"]
    )
    for adapter in ("gymnasium", "pettingzoo", "openspiel"):
        __import__(f"gamenight.lab.{adapter}")
    id = f"gamenight/tiny-epic-kingdoms-{version}"
    for made in (gymnasium.make(id, bots=["easy"]), pettingzoo.make("aec", id)):
        made.reset(seed=1)
        assert made.unwrapped.game_state.game is game
    assert gymnasium.make_vec(id, 2).unwrapped.batch.game is game
    state = pyspiel.load_game(f"gamenight_tiny_epic_kingdoms_{version}".removesuffix("_v0"))
    state = state.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    assert state.game_state.game is game
