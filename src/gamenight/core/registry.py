"""Loads a game by its id. Pickles from version 0.1.0 name `load` in this module."""

from gamenight.core.game import Game
from gamenight.core.installed import built_in_ids, find, game_ids

__all__ = ["built_in_ids", "game_ids", "load"]


def load(game_id: str) -> Game:
    """The game with this id."""
    game: Game = find(game_id)
    return game
