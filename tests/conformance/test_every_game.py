import pytest

import gamenight
from gamenight.conformance import check_game, variants

CASES = [
    pytest.param(game_id, players, options, seed, id=f"{game_id}-{players}p-{'+'.join(options)}")
    for game_id in gamenight.games()
    for seed, (players, options) in enumerate(variants(gamenight.load(game_id)))
]


@pytest.mark.slow(but=r"-[12]p-$|-2p-.*\+|kingsburg-5p-$")
@pytest.mark.parametrize(("game_id", "players", "options", "seed"), CASES)
def test_a_random_game_keeps_the_contract(game_id, players, options, seed):
    assert check_game(gamenight.load(game_id), players, options, seed).is_over


@pytest.mark.parametrize("game_id", gamenight.games())
def test_a_well_played_game_keeps_the_contract(game_id):
    game = gamenight.load(game_id)
    assert check_game(game, game.usual_players, seed=1, bot="normal").is_over
