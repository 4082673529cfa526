import pytest

import gamenight
from gamenight.conformance import check_game, check_rulebook, invented, variants

GAME = gamenight.load("high-bid")


@pytest.mark.parametrize(("players", "options"), list(variants(GAME)))
def test_the_contract_holds(players: int, options: dict[str, object]) -> None:
    for seed in range(5):
        for game in (GAME, GAME.variant({"modules": ["stakes"]}), invented(GAME, seed)):
            assert check_game(game, players, options, seed).is_over


def test_the_rulebook_says_what_the_content_does() -> None:
    check_rulebook(GAME)
