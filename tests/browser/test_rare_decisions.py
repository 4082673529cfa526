"""What random games leave out: the decisions that only a few cards and tokens bring up."""

import pytest

from tests.browser.positions import rare_decisions


@pytest.mark.slow(but=r"laptop")
@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.parametrize("game_id", ["king-of-tokyo", "tiny-towns", "tiny-epic-kingdoms"])
def test_every_move_is_on_screen(stage, device, game_id, size):
    player = device(size)
    for kind, state in rare_decisions(game_id):
        table = stage.set(state, guided=size == "phone")
        player.move_to(table, state.to_act[0])
        assert player.play(table, moves=1) == {kind}
