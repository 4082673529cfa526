import pytest

import gamenight
from gamenight.conformance import check_game, variants


def cases(game_id):
    """Each count plays the defaults and all changes at once. The counts share the single ones."""
    setups, counts = list(enumerate(variants(gamenight.load(game_id)))), {}
    for _, (players, options) in setups:
        counts.setdefault(repr(options), []).append(players)
    chosen = {key: each[n % len(each)] for n, (key, each) in enumerate(counts.items())}
    for seed, (players, options) in setups:
        if len(options) != 1 or chosen[repr(options)] == players:
            name = f"{game_id}-{players}p-{'+'.join(options)}"
            yield pytest.param(game_id, players, options, seed, id=name)


CASES = [case for game_id in gamenight.games() for case in cases(game_id)]


@pytest.mark.slow(but=r"-[12]p-$|-2p-.*\+|kingsburg-5p-$")
@pytest.mark.parametrize(("game_id", "players", "options", "seed"), CASES)
def test_a_random_game_keeps_the_contract(game_id, players, options, seed):
    assert check_game(gamenight.load(game_id), players, options, seed).is_over


@pytest.mark.parametrize("game_id", gamenight.games())
def test_a_well_played_game_keeps_the_contract(game_id):
    game = gamenight.load(game_id)
    assert check_game(game, game.usual_players, seed=1, bot="normal").is_over
