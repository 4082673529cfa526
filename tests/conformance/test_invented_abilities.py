"""Games with random abilities keep the whole contract. INVENTIONS=50 searches for longer."""

import os

import pytest

import gamenight
from gamenight.conformance import check_game, invented, variants
from gamenight.core.installed import built_in_ids
from tests.conformance.test_messages import words_in

GAMES = [id for id in built_in_ids() if gamenight.load(id).vocabulary]


def test_four_games_have_a_vocabulary():
    assert GAMES == ["king-of-tokyo", "kingsburg", "tiny-epic-kingdoms", "tiny-towns"]


@pytest.mark.slow(but=r"-0$")
@pytest.mark.parametrize("seed", range(int(os.environ.get("INVENTIONS", "4"))))
@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_with_random_abilities_keeps_the_contract(game_id, seed):
    game = invented(gamenight.load(game_id), seed)
    assert len(game.house_rules()) >= 5
    assert dict(words_in(game.presenter.catalog(), "catalog")) == {}
    setups = list(variants(game))
    players, options = setups[5 * seed % len(setups)]
    assert check_game(game, players, options, seed, bot=("random", "normal")[seed % 2]).is_over
