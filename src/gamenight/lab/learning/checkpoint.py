"""The file from which an interrupted training resumes."""

import json
import os
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from gamenight.core.errors import GameError
from gamenight.core.formats import documents
from gamenight.core.formats.weights import Weights, completed, parse, shipped
from gamenight.core.game import Game
from gamenight.core.installed import built_in_ids
from gamenight.lab.learning.plan import Plan
from gamenight.lab.runs.games import RELEASED

KIND = "checkpoint"
VERSION = 2
"""Version 2 adds rounds of self-play, and networks."""


class Checkpoint:
    """JSON Lines: a header, then one line for each finished step. A torn last line is dropped.

    A run keeps the content and the weights that it began with, in `game` and `start`. The names
    in `start` are those that its steps hold numbers for.
    """

    def __init__(
        self, path: Path, game: Game, plan: Plan, advance: Callable[[], object] = lambda: None
    ) -> None:
        self._path, self._advance = path, advance
        lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
        head = documents.read(KIND, VERSION, lines[0]) if lines else _header(game, plan)
        try:
            variant = head.get("variant", RELEASED)
            same = head["game"] == game.id and Plan(**head["plan"]) == plan
            self._steps = [json.loads(line) for line in lines[1:]]
            self.start = parse(KIND, head["start"])
        except (KeyError, TypeError, ValueError) as error:
            raise documents.damaged(KIND, error) from None
        older = variant == RELEASED and game.is_shipped  # than the shipped content
        if not same or not (older or variant == game.changes):
            raise GameError(f"{path} is the checkpoint of another run; delete it to start afresh.")
        self.game = game.variant(variant)
        if head["version"] == 1:
            self.start = completed(game, self.start)
            if game.id not in built_in_ids():  # whose file may have left names out
                self.start = _in_full(game, self.start)
        if lines:
            os.truncate(path, path.read_bytes().rindex(b"\n") + 1)
        else:
            path.write_text(json.dumps(head) + "\n", "utf-8")

    def step(self, work: Callable[..., Any], *arguments: object) -> Any:
        """The next step's stored result, or else do the work and store it."""
        if self._steps:
            result = self._steps.pop(0)
        else:
            result = work(*arguments)
            with self._path.open("a", encoding="utf-8") as file:
                file.write(documents.compact(result) + "\n")
        self._advance()
        return result


def _header(game: Game, plan: Plan) -> dict[str, Any]:
    blank = Weights(dict.fromkeys(game.strategy.feature_names, 0.0))
    return {
        "format": f"gamenight-{KIND}",
        "version": VERSION,
        "game": game.id,
        "plan": asdict(plan),
        "variant": game.changes,
        "start": _in_full(game, blank if plan.from_scratch else shipped(game))._asdict(),
    }


def _in_full(game: Game, weights: Weights) -> Weights:
    strategy = game.make_strategy(weights)
    return weights._replace(
        evaluation=dict(zip(strategy.feature_names, strategy.weights, strict=True)),
        policy=dict(zip(strategy.knob_names, strategy.knobs, strict=True)),
    )
