import pytest

import gamenight
from gamenight.conformance import check_game, variants

GAME = gamenight.load("high-bid")


@pytest.mark.parametrize(("players", "options"), list(variants(GAME)))
def test_the_contract_holds(players: int, options: dict[str, object]) -> None:
    for seed in range(5):
        assert check_game(GAME, players, options, seed).is_over
