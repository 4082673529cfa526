"""Finds games: the folders of `gamenight.games`, then that entry-point group."""

from __future__ import annotations

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from gamenight.core.errors import GameError, unknown

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

GROUP = "gamenight.games"

_loaded: dict[str, Any] = {}


def game_ids() -> list[str]:
    """The ids of all installed games, sorted."""
    return sorted({*built_in_ids(), *_entry_points().names})


def find(game_id: str) -> Any:
    """The game with this id."""
    if not isinstance(game_id, str):
        raise unknown("game", game_id, game_ids())
    if game_id not in _loaded:
        _loaded[game_id] = _import(game_id)
    return _loaded[game_id]


def built_in_ids() -> list[str]:
    """Reading entry points takes longer than starting Python, so ours are found by folder."""
    folder = os.path.join(os.path.dirname(os.path.dirname(__file__)), "games")
    return sorted(
        name.replace("_", "-")
        for name in os.listdir(folder)
        if os.path.isfile(os.path.join(folder, name, "__init__.py"))
    )


def _entry_points() -> EntryPoints:
    from importlib.metadata import entry_points

    return entry_points(group=GROUP)


def _import(game_id: str) -> Any:
    if game_id in built_in_ids():
        return import_module(f"{GROUP}.{game_id.replace('-', '_')}").GAME
    points = _entry_points()
    if game_id not in points.names:
        raise unknown("game", game_id, game_ids())
    try:
        return points[game_id].load()
    except Exception as error:
        raise GameError(f"The game {game_id!r} is installed but fails to load: {error}.") from error
