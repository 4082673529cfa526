"""A game's strategy with weights from a file."""

from functools import lru_cache
from os import PathLike
from pathlib import Path
from weakref import WeakKeyDictionary

from gamenight.core.errors import GameError
from gamenight.core.formats import documents, weights
from gamenight.core.game import Game, load
from gamenight.core.strategy import Strategy

KEPT_WEIGHTS = 16


def from_file(path: str | PathLike[str]) -> tuple[Game, Strategy]:
    """The game that a file of weights is for, and its strategy with those weights."""
    try:
        return from_bytes(Path(path).read_bytes())
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror}.") from None
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


@lru_cache(maxsize=KEPT_WEIGHTS)
def from_bytes(text: bytes) -> tuple[Game, Strategy]:
    game = load(documents.read(weights.KIND, weights.VERSION, text).get("game", ""))
    return game, game.make_strategy(weights.completed(game, weights.loads(text)))


_ADAPTED: WeakKeyDictionary[Game, dict[Strategy, Strategy]] = WeakKeyDictionary()


def for_variant(strategy: Strategy, variant: Game) -> Strategy:
    """A strategy with the same weights, for other content. It goes when the variant does."""
    adapted = _ADAPTED.setdefault(variant, {})
    if strategy not in adapted:
        if len(adapted) == KEPT_WEIGHTS:
            del adapted[next(iter(adapted))]
        adapted[strategy] = variant.make_strategy(strategy.tuned)
    return adapted[strategy]
