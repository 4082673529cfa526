"""Five tabletop games, complete and rule-exact, with bots and a lab.

>>> import gamenight
>>> state = gamenight.load("king-of-tokyo").new(players=3, seed=7)
>>> state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamenight.core.errors import GameError, IllegalMove
from gamenight.core.game import Game, load
from gamenight.core.rules.result import Result
from gamenight.core.rules.state import State

if TYPE_CHECKING:
    from os import PathLike

    from gamenight.bots.levels import Bot
    from gamenight.core.formats.records import Record
    from gamenight.core.installed import game_ids as games
else:
    from gamenight import games  # the package of games, which lists them when called

    def __getattr__(name: str) -> object:
        """`Record` loads on first use: it brings in `json`, which playing does not need."""
        if name != "Record":
            raise AttributeError(f"module 'gamenight' has no attribute {name!r}")
        from gamenight.core.formats.records import Record

        return Record


__version__ = "0.3.0"
__all__ = ["Game", "GameError", "IllegalMove", "Record", "Result", "State", "bot", "games", "load"]


def bot(
    level: str,
    *,
    seed: int | None = None,
    simulations: int | None = None,
    seconds: float | None = None,
    weights: str | PathLike[str] | None = None,
) -> Bot:
    """Make a bot: `level-1` to `level-8`, `random`, `easy`, `normal` or `hard`.

    `hard`, which is `level-8`, thinks for `simulations` play-outs, which makes it repeatable, or
    for `seconds`.
    `weights` is a file from `gamenight train`, in place of the game's own.
    """
    from gamenight.bots.levels import make_bot

    return make_bot(level, seed=seed, simulations=simulations, seconds=seconds, weights=weights)
