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
from gamenight.lab.extras import needs
from gamenight.lab.learning import regression
from gamenight.lab.learning.plan import Plan
from gamenight.lab.runs.games import RELEASED

with needs("train"):
    import numpy as np

KIND = "checkpoint"
VERSION = 3
"""Version 2 added rounds of self-play, and version 3 has no other sort of step."""
FIT_STEPS = 5


class Checkpoint:
    """JSON Lines: a header, then one line for each finished round. A torn last line is dropped.

    A run keeps the content and the weights that it began with, in `game` and `start`.
    """

    def __init__(
        self, path: Path, game: Game, plan: Plan, advance: Callable[[], object] = lambda: None
    ) -> None:
        self._path, self._advance = path, advance
        lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
        head = documents.read(KIND, VERSION, lines[0]) if lines else _header(game, plan)
        try:
            variant = head.get("variant", RELEASED)
            same = head["game"] == game.id and _is_plan(head, plan)
            self._steps = [json.loads(line) for line in lines[1:]]
            self.start = parse(KIND, head["start"])
            older = (variant == RELEASED or head["version"] < VERSION) and game.is_shipped
            if same and head["version"] < VERSION:
                self._upgrade(game, head["version"])
        except (KeyError, TypeError, ValueError) as error:
            raise documents.damaged(KIND, error) from None
        if not same or not (older or variant == game.changes):
            raise GameError(f"{path} is the checkpoint of another run; delete it to start afresh.")
        self.game = game.variant(variant)
        if lines and head["version"] == VERSION:
            os.truncate(path, path.read_bytes().rindex(b"\n") + 1)
        else:
            head = _header(game, plan) | {"variant": variant, "start": self.start._asdict()}
            documents.write_text(path, "".join(f"{json.dumps(e)}\n" for e in [head, *self._steps]))

    def _upgrade(self, game: Game, version: int) -> None:
        """Games that were played for the evaluation alone go into it. CMA-ES's scores are lost."""
        played = [each for step in self._steps if isinstance(step, list) for each in step]
        self._steps = [step for step in self._steps if isinstance(step, dict)]
        samples = [sample for each in played if isinstance(each, list) for sample in each]
        if samples and not self._steps:
            names, groups = list(self.start.evaluation), regression.arrays(samples)
            values = np.array(list(self.start.evaluation.values()))
            for _ in range(FIT_STEPS):
                values += regression.newton_step(regression.moments(groups, values), values)
            self.start = self.start._replace(
                evaluation=dict(zip(names, values.tolist(), strict=True))
            )
        if version == 1:
            self.start = completed(game, self.start)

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


def _is_plan(head: dict[str, Any], plan: Plan) -> bool:
    """An earlier version's need agree only in what its rounds depend on."""
    stored, asked = head["plan"], asdict(plan)
    if head["version"] < VERSION:
        asked = {key: asked[key] for key in ("options", "seed")}
        if stored.get("rounds"):
            asked |= {key: getattr(plan, key) for key in ("rounds", "learners", "from_scratch")}
            asked["players"] = plan.players
    return all(stored[key] == value for key, value in asked.items())


def _header(game: Game, plan: Plan) -> dict[str, Any]:
    blank = Weights(dict.fromkeys(game.make_strategy(Weights()).feature_names, 0.0))
    return {
        "format": f"gamenight-{KIND}",
        "version": VERSION,
        "game": game.id,
        "plan": asdict(plan),
        "variant": game.changes,
        "start": (blank if plan.from_scratch else shipped(game))._asdict(),
    }
