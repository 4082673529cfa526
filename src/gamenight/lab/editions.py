"""An environment's id names one content for good. When that changes, the game gets a new edition.

`editions.json` beside a game has the `changes` of each earlier one, from the first.
"""

import json
import re
from typing import Any

from gamenight.core.game import Game, load
from gamenight.core.installed import game_ids


def editions(game_id: str) -> list[str]:
    """Their names, such as `kingsburg-v0`. The last is the shipped game."""
    return [f"{game_id}-v{number}" for number in range(len(_earlier(game_id)) + 1)]


def edition(name: str) -> Game:
    """The game with this id, or the edition with this name."""
    game_id = re.sub(r"-v\d+$", "", name) if isinstance(name, str) else name
    if game_id == name or game_id not in game_ids() or name not in editions(game_id):
        return load(name)
    earlier = dict(zip(editions(game_id), _earlier(game_id), strict=False))
    return load(game_id).variant(earlier[name]) if name in earlier else load(game_id)


def _earlier(game_id: str) -> list[dict[str, Any]]:
    return list(json.loads(load(game_id).data_file("editions.json") or "[]"))
