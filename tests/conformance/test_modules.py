"""Modules keep the contract alone, all together and in random sets, under any options."""

import os
import tomllib
from random import Random

import pytest

import gamenight
from gamenight.conformance import check_game, invented, variants
from gamenight.core.installed import built_in_ids
from tests.support.games import expanded

EXPANDED = {id: game for id in built_in_ids() if (game := gamenight.load(id)).modules}
EACH = [(id, module) for id, game in EXPANDED.items() for module in game.modules]
MIXES = int(os.environ.get("MIXES", "2"))
AHEAD = {"head_start": {"seat": 1, "points": 3}}


@pytest.mark.parametrize(("game_id", "module"), EACH)
def test_a_module_is_released_content_with_a_rulebook(game_id, module):
    game = EXPANDED[game_id].variant({"modules": [module]})
    assert game.changes == {"base": "v1", "modules": [module]}
    assert game.house_rules() == {}
    assert len(game.rulebook()) > len(EXPANDED[game_id].rulebook())
    assert game.variant({"modules": []}) is EXPANDED[game_id]


@pytest.mark.parametrize(
    ("game_id", "removed"),
    [
        ("king-of-tokyo", "costumes.clown"),
        ("kingsburg", "governors.thief"),
        ("tiny-towns", "buildings.mine"),
    ],
)
def test_an_exported_file_has_the_modules_comments_and_brings_back_no_removed_thing(
    game_id, removed
):
    game = expanded(game_id).variant({removed: None})
    text = game.content_toml()
    assert EXPANDED[game_id].variant(tomllib.loads(text)) is game
    for module in game.switched_on:
        assert game.data_file(f"modules/{module}/content.toml").splitlines()[0] in text


@pytest.mark.slow
@pytest.mark.parametrize(("game_id", "module"), EACH)
def test_a_module_alone(game_id, module):
    assert check_game(EXPANDED[game_id].variant({"modules": [module]}), 2).is_over


@pytest.mark.slow(but="normal")
@pytest.mark.parametrize(("count", "bot"), [(0, "normal"), (-1, "random")])
@pytest.mark.parametrize("game_id", EXPANDED)
def test_all_modules_together(game_id, count, bot):
    game = expanded(game_id)
    assert check_game(game, game.players[count], bot=bot).is_over


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(MIXES))
@pytest.mark.parametrize("game_id", EXPANDED)
def test_a_random_set_with_any_options_and_every_other_time_house_rules(game_id, seed):
    rng, ids = Random(f"{game_id} {seed}"), list(EXPANDED[game_id].modules)
    game = EXPANDED[game_id].variant({"modules": rng.sample(ids, rng.randint(2, len(ids)))})
    game = invented(game, seed, share=0.15).variant(AHEAD) if seed % 2 else game
    players, options = rng.choice(list(variants(game)))
    assert check_game(game, players, options, seed).is_over
