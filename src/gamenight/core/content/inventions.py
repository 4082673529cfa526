"""Variants in which things have abilities that nobody designed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any

from gamenight.core.abilities.inventing import invent
from gamenight.core.errors import GameError
from gamenight.core.game import Game

TRIES = 4


def invented(game: Game, seed: int | str, share: float = 0.5) -> Game:
    """A variant in which this share of the things that can have abilities have random ones."""
    words, rng, content = game.vocabulary, Random(seed), game.content()
    if words is None:
        raise GameError(f"{game.name} has no vocabulary of abilities.")
    for path in ability_lists(game):
        if rng.random() >= share:
            continue
        had = content[path[0]][path[1]].get(path[2], []) if rng.randrange(2) else []
        for _ in range(TRIES):
            abilities = [*had, *(invent(words, rng) for _ in range(rng.randint(1, 2)))]
            with suppress(GameError):  # not every ability suits every thing
                game = game.variant({".".join(path): abilities})
                break
    return game


def ability_lists(game: Game) -> Iterator[tuple[str, ...]]:
    """The path of each list of abilities that a thing has, or could have."""
    schema, content = game.content_schema(), game.content()

    def followed(shape: Mapping[str, Any]) -> Mapping[str, Any]:
        name = shape.get("$ref", "").rpartition("/")[2]
        return dict(schema["$defs"][name]) if name else shape

    for group, shape in schema["properties"].items():
        each = [*shape.get("patternProperties", {}).values(), shape.get("additionalProperties")][0]
        keys = followed(each).get("properties", {}) if isinstance(each, dict) else {}
        lists = [
            k for k, v in keys.items() if followed(v.get("items", {})).get("title") == "Ability"
        ]
        yield from ((group, id, key) for id in sorted(content.get(group, ())) for key in lists)
