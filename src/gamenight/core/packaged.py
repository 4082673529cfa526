"""A game whose parts are found by the names of their files, as all of ours are."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from gamenight.core.content.game import ContentGame

if TYPE_CHECKING:
    from gamenight.core.arranger import Arranger
    from gamenight.core.content.checking import Table
    from gamenight.core.content.shipped import Data
    from gamenight.core.formats.fields import Schema
    from gamenight.core.formats.weights import Weights
    from gamenight.core.presenting.presenter import Presenter
    from gamenight.core.strategy import Strategy


class PackagedGame(ContentGame):
    """A part is imported when it is first needed."""

    def make_shape(self) -> type[Table]:
        return cast("type[Table]", self._part("shape").Shape)

    def make_content(self, data: Data, ids: dict[str, list[str]]) -> Any:
        return self._part("engine.content").Content(data, ids)

    def make_presenter(self) -> Presenter[Any]:
        return cast("Presenter[Any]", self._part("presenter").PRESENTER(self.compiled))

    def make_schema(self) -> Schema:
        return cast("Schema", self._part("schema").schema(self.compiled))

    def make_strategy(self, weights: Weights) -> Strategy:
        return cast("Strategy", self._part("strategy.strategy").STRATEGY(weights, self.compiled))

    def make_arranger(self) -> Arranger[Any]:
        if self.data_file("arranger.py") is None:
            return super().make_arranger()
        return cast("Arranger[Any]", self._part("arranger").ARRANGER())

    def check(self, state: Any, before: Any | None) -> None:
        self._part("invariants").check(state, before)

    def _part(self, name: str) -> Any:
        return import_module(f"{type(self).__module__}.{name}")
