"""The tuned numbers of a game's strategy, which `gamenight train` writes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from gamenight.core.formats import documents

KIND = "weights"
VERSION = 1


class Weights(NamedTuple):
    """Numbers by name. A name that is left out keeps the strategy's starting value."""

    evaluation: Mapping[str, float] = {}
    policy: Mapping[str, float] = {}


def shipped(game: Any) -> Weights:
    text = game.data_file("weights.json")
    return Weights() if text is None else loads(text)


def loads(text: str | bytes) -> Weights:
    document = documents.read(KIND, VERSION, text)
    try:
        return Weights(
            *({name: float(n) for name, n in document[part].items()} for part in Weights._fields)
        )
    except (KeyError, AttributeError, TypeError, ValueError) as error:
        raise documents.damaged(KIND, error) from None


def dumps(game: Any, weights: Weights, command: str) -> str:
    """Training starts from the shipped weights, so the commands that made those stay listed."""
    if earlier := game.data_file("weights.json"):
        command = f"{json.loads(earlier)['command']} && {command}"
    head = {"format": f"gamenight-{KIND}", "version": VERSION, "game": game.id, "command": command}
    parts = {
        part: {name: round(n, 4) for name, n in numbers.items()}
        for part, numbers in weights._asdict().items()
    }
    return json.dumps(head | parts, indent=1) + "\n"
