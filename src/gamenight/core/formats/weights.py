"""The tuned numbers of a game's strategy, which `gamenight train` writes."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gamenight.core.formats import documents
from gamenight.core.network import ROW

KIND = "weights"
VERSION = 3
"""Version 3 knows a card or a building by its abilities, and version 2 by its id."""


class Weights(NamedTuple):
    """Numbers by name. A name that is left out keeps the strategy's starting value."""

    evaluation: Mapping[str, float] = {}
    policy: Mapping[str, float] = {}
    networks: Mapping[str, Mapping[str, Sequence[float]]] = {}
    """For each network, a row of numbers for each input. Version 1 had none."""


def shipped(game: Any) -> Weights:
    text = game.data_file("weights.json")
    return Weights() if text is None else loads(text)


def completed(game: Any, weights: Weights) -> Weights:
    """Version 1 had no networks, so its numbers go with the shipped ones."""
    return weights._replace(networks=weights.networks or shipped(game).networks)


def merged(old: Weights, new: Weights) -> Weights:
    """The new numbers, and those of the old that they lack."""
    names = {**old.networks, **new.networks}
    return Weights(
        {**old.evaluation, **new.evaluation},
        {**old.policy, **new.policy},
        {name: {**old.networks.get(name, {}), **new.networks.get(name, {})} for name in names},
    )


def rounded(weights: Weights) -> Weights:
    """As a file has them."""
    return Weights(
        {name: round(n, 4) for name, n in weights.evaluation.items()},
        {name: round(n, 4) for name, n in weights.policy.items()},
        {
            network: {name: [round(n, 3) for n in row] for name, row in rows.items()}
            for network, rows in weights.networks.items()
        },
    )


def loads(text: str | bytes) -> Weights:
    return parse(KIND, documents.read(KIND, VERSION, text))


def parse(kind: str, parts: Mapping[str, Any]) -> Weights:
    """The weights in a file of this kind."""
    try:
        return Weights(
            {name: float(n) for name, n in parts["evaluation"].items()},
            {name: float(n) for name, n in parts["policy"].items()},
            {
                network: {name: _row(name, row) for name, row in rows.items()}
                for network, rows in parts.get("networks", {}).items()
            },
        )
    except (KeyError, AttributeError, TypeError, ValueError) as error:
        raise documents.damaged(kind, error) from None


def _row(name: str, row: list[Any]) -> list[float]:
    if len(row) != ROW:
        raise documents.Unreadable(f"the row of {name!r} does not have {ROW} numbers")
    return [float(n) for n in row]


def dumps(game: Any, weights: Weights, command: str, from_scratch: bool = False) -> str:
    """Unless training began from scratch, the commands behind the shipped weights stay listed."""
    if not from_scratch and (earlier := game.data_file("weights.json")):
        command = f"{json.loads(earlier)['command']} && {command}"
    document = {
        "format": f"gamenight-{KIND}",
        "version": VERSION,
        "game": game.id,
        "command": command,
        **rounded(weights)._asdict(),
    }
    one_line_a_row = re.compile(r"(?<=[\[\d,])\n {4}|(?<=\d)\n {3}(?=\])")
    return one_line_a_row.sub("", json.dumps(document, indent=1)) + "\n"
