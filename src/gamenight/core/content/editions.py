"""The contents that a game's files make: as first released, as shipped, and with modules."""

import json
import tomllib
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import Any

from gamenight.core.content import MODULES, PLAYERS
from gamenight.core.content.changes import apply, between, limit_size, read
from gamenight.core.content.checking import Table, filled_in
from gamenight.core.content.shipped import RELEASED, SHIPPED, SHORTHAND, Checked, Data, usual
from gamenight.core.content.shorthand import Shorthand
from gamenight.core.errors import GameError
from gamenight.core.messages import nearest, say


class Editions:
    def __init__(self, folder: str, shape: type[Table], modules: Sequence[str], players: range):
        self._folder, self._shape = Path(folder), shape
        self._modules, self._players = modules, players

    @cached_property
    def shorthand(self) -> Shorthand:
        return Shorthand(tomllib.loads(self._text(SHORTHAND)))

    def changed(self, written: Data, changes: Mapping[str, Any]) -> Data:
        """`written` itself, with the changes made."""
        with self.shorthand.changing(written, changes):
            apply(written, changes)
        self._shape.spell_out(written)
        return written

    def shipped(self) -> Data:
        # As a change, so that `name = false` removes a thing here as it does in a variant.
        written = self.released(())
        return self.changed(written, dict(between(written, read(self._folder / SHIPPED))))

    def released(self, modules: Sequence[str]) -> Data:
        """Version 1, in today's spelling, with each module as that was first released."""
        written: Data = json.loads(self._first)
        for module in modules:
            self.changed(written, json.loads(self._text(MODULES, module, RELEASED) or "{}"))
        return written | ({MODULES: list(modules)} if modules else {})

    def with_modules(self, written: Data, modules: Sequence[str]) -> Data:
        for module in modules:
            self.changed(written, read(self._folder / MODULES / module / SHIPPED))
        return written | {MODULES: list(modules)}

    def chosen(self, given: object) -> tuple[str, ...]:
        """Modules' ids, in the game's own order."""
        ids = [given] if isinstance(given, str) else given or []
        say.require(isinstance(ids, list | tuple), "content-modules", given=f"{given!r:.40}")
        assert isinstance(ids, list | tuple)
        for id in ids:
            if id not in self._modules:
                advice = nearest(str(id), self._modules)
                raise GameError(say("content-no-module", id=f"{id!r:.40}", advice=advice))
        return tuple(id for id in self._modules if id in ids)

    @cached_property
    def additions(self) -> dict[str, list[str]]:
        """For each module, the paths that the game lacks without it."""
        shipped, added = self.shipped(), {}
        for module in self._modules:
            expanded = usual(self.with_modules(deepcopy(shipped), [module]))
            added[module] = [path for path, was in between(expanded, shipped) if was is None]
        return added

    def refuse_those_off(self, modules: Sequence[str], changes: Mapping[str, Any]) -> None:
        """Name the module whose things these would change, if it is not among `modules`.

        A whole new thing is no such change, though a module has one with its id.
        """
        there = {path for module in modules for path in self.additions[module]}
        missing = {p: id for id, paths in self.additions.items() for p in paths if p not in there}
        for (path, value), (added, module) in product(changes.items(), missing.items()):
            whole_thing = isinstance(value, dict) and "." in path
            if not whole_thing if path == added else path.startswith(f"{added}."):
                fault = say("content-module-off", path=f"{path:.80}", module=module)
                raise GameError(fault) from None

    def check(self, written: Data) -> Checked:
        limit_size(json.dumps(written))
        modules = written.get(MODULES, [])
        released = self.released(modules)
        full, sizes = filled_in(self._shape, usual(written), released), {}
        for players, changes in self._by_players(written).items():
            try:
                sizes[players] = filled_in(
                    self._shape, self.changed(deepcopy(usual(written)), changes), released
                )
            except GameError as error:
                raise GameError(
                    say("content-at-size", players=players, fault=error.message)
                ) from None
        ids = {}
        for name in (name for name, table in full.items() if isinstance(table, dict)):
            first = released.get(name, {})
            tables = (each[name] or {} for each in (full, *sizes.values()))
            added = {key for table in tables for key in table} - first.keys()
            ids[name] = [*first, *sorted(added)]
        for each in (full, *sizes.values()):
            each[MODULES] = modules
        changes = dict(between(released, written)) | ({MODULES: modules} if modules else {})
        return Checked(written, full, ids, changes, sizes)

    def _by_players(self, written: Data) -> dict[int, Data]:
        sizes, counts = written.get(PLAYERS, {}), [str(n) for n in self._players]
        say.require(isinstance(sizes, dict), "content-sizes", path=PLAYERS, counts=counts)
        for count, changes in sizes.items():
            fits = count in counts and isinstance(changes, dict)
            say.require(fits, "content-sizes", path=f"{PLAYERS}.{count:.20}", counts=counts)
        return {int(count): changes for count, changes in sizes.items()}

    @cached_property
    def _first(self) -> str:
        return json.dumps(self.changed(json.loads(self._text(RELEASED) or "{}"), {}))

    def _text(self, *path: str) -> str:
        file = self._folder.joinpath(*path)
        return file.read_text(encoding="utf-8") if file.is_file() else ""


editions = cache(Editions)
