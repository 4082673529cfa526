"""A game's strategy with weights from a file."""

from functools import lru_cache
from os import PathLike
from pathlib import Path

from gamenight.core.errors import GameError
from gamenight.core.formats import documents, weights
from gamenight.core.game import Game
from gamenight.core.registry import load
from gamenight.core.strategy import Strategy


def from_file(path: str | PathLike[str]) -> tuple[Game, Strategy]:
    """The game that a file of weights is for, and its strategy with those weights."""
    try:
        return _tuned(Path(path).read_bytes())
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror}.") from None


@lru_cache(maxsize=16)
def _tuned(text: bytes) -> tuple[Game, Strategy]:
    game = load(documents.read(weights.KIND, weights.VERSION, text).get("game", ""))
    return game, game.make_strategy(weights.completed(game, weights.loads(text)))


@lru_cache(maxsize=16)
def for_variant(strategy: Strategy, variant: Game) -> Strategy:
    """A strategy with the same weights, for other content."""
    return variant.make_strategy(strategy.tuned)
