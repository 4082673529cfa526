"""A game whose content is data, and whose parts are found by the names of their files."""

from __future__ import annotations

import os
import sys
from functools import cached_property, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast
from weakref import WeakValueDictionary

from gamenight.core.content import BASE, VERSION_1
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.installed import built_in_ids, find
from gamenight.core.messages import say

if TYPE_CHECKING:
    from gamenight.core.content.shipped import Checked, Data
    from gamenight.core.formats.fields import Schema
    from gamenight.core.formats.weights import Weights
    from gamenight.core.game import Changes
    from gamenight.core.presenting.presenter import Presenter
    from gamenight.core.rules.layout import Part
    from gamenight.core.rules.state import Setup
    from gamenight.core.strategy import Strategy

KEPT_VARIANTS = 8
"""So many of the latest stay in memory, with all that their bots have worked out, though nothing
refers to them."""


class PackagedGame(Game):
    """Each instance is the game with one content. A part is imported when it is first needed."""

    @cached_property
    def num_actions(self) -> int:  # type: ignore[override]
        return int(self.compiled.num_actions)

    @cached_property
    def compiled(self) -> Any:
        return self._part("engine.content").Content(self._checked.full, self._checked.ids)

    def content(self) -> Data:
        from copy import deepcopy

        return deepcopy(self._checked.written)

    @property
    def changes(self) -> Data:
        from copy import deepcopy

        return {BASE: VERSION_1, **deepcopy(self._checked.changes)}

    def house_rules(self) -> Data:
        from gamenight.core.content.changes import between

        return dict(between(find(self.id)._checked.written, self.content()))

    def content_toml(self) -> str:
        from gamenight.core.content.changes import edited
        from gamenight.core.content.shipped import SHIPPED

        return edited(self.data_file(SHIPPED) or "", self.house_rules())

    def content_schema(self) -> Data:
        return dict(self._part("shape").Shape.model_json_schema())

    def variant(self, changes: Changes) -> Game:
        if changes == {BASE: VERSION_1, **self._checked.changes}:
            return self  # as for most saves, which then open without the checker
        import json

        from gamenight.core.content.changes import apply, read

        given = read(changes)
        base = given.pop(BASE, None)
        if base not in (None, VERSION_1):
            raise GameError(say("content-newer", key=BASE, value=f"{base!r:.20}"))
        written = self._released() if base else self.content()
        self._refuse_another_games({path.partition(".")[0] for path in given}, written)
        apply(written, given)
        return _variant(find(self.id), json.dumps(written, sort_keys=True))

    def copy_of(self, path: str) -> Data:
        from gamenight.core.content.copies import copy_of

        change = copy_of(self._part("shape").Shape, self._checked, path)
        try:
            self.variant(change)
        except GameError as error:
            raise GameError(say("content-no-room", cause=error.message)) from None
        return change

    def make_presenter(self) -> Presenter[Any]:
        return cast("Presenter[Any]", self._part("presenter").PRESENTER(self.compiled))

    def make_schema(self) -> Schema:
        return cast("Schema", self._part("schema").schema(self.compiled))

    def make_strategy(self, weights: Weights) -> Strategy:
        return cast("Strategy", self._part("strategy.strategy").STRATEGY(weights, self.compiled))

    def make_layout(self, setup: Setup) -> list[Part]:
        return list(self._part("layout").layout(setup))

    def check(self, state: Any, before: Any | None) -> None:
        self._part("invariants").check(state, before)

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.id, self.changes)

    def _refuse_another_games(self, tables: set[str], ours: Data) -> None:
        if not tables <= ours.keys():
            games = map(find, built_in_ids())
            if owners := [g.name for g in games if tables <= g.content().keys()]:
                raise GameError(say("content-other-game", owners=owners, game=self.name))

    def _part(self, name: str) -> Any:
        return import_module(f"{type(self).__module__}.{name}")

    @cached_property
    def _checked(self) -> Checked:
        from gamenight.core.content.shipped import SHIPPED, cached

        folder = os.path.dirname(sys.modules[type(self).__module__].__file__ or "")

        def check() -> Checked:
            from gamenight.core.content.changes import apply, between, read

            # As a change, so that `name = false` removes a thing here as it does in a variant.
            written, edited = self._released(), read(os.path.join(folder, SHIPPED))
            apply(written, dict(between(written, edited)))
            return self._check(written)

        return cached(folder, check)

    def _check(self, written: Data) -> Checked:
        from gamenight.core.content.checking import check

        return check(self._part("shape").Shape, written, self._released())

    def _released(self) -> Data:
        import json

        from gamenight.core.content.shipped import RELEASED

        return dict(json.loads(self.data_file(RELEASED) or "{}"))


_IN_USE: WeakValueDictionary[tuple[str, str], Game] = WeakValueDictionary()


@lru_cache(maxsize=KEPT_VARIANTS)
def _variant(shipped: PackagedGame, written: str) -> Game:
    """Equal content is one game, so its states share one strategy and one presenter."""
    import json

    if written == json.dumps(shipped._checked.written, sort_keys=True):
        return shipped
    if (known := _IN_USE.get((shipped.id, written))) is not None:
        return known
    game = type(shipped)()
    game._checked = shipped._check(json.loads(written))
    return _IN_USE.setdefault((shipped.id, written), game)


def _restored(game_id: str, changes: Data) -> Any:
    return find(game_id).variant(changes)
