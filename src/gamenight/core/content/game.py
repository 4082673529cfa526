"""A game whose cards, costs and scores are data, which variants and modules change."""

from __future__ import annotations

import marshal
import os
import sys
from collections.abc import MutableMapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from gamenight.core.content import BASE, MODULES, PLAYERS, VERSION_1
from gamenight.core.content.head_start import HEAD_START, Handicap
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.installed import built_in_ids, find
from gamenight.core.messages import say

if TYPE_CHECKING:
    from gamenight.core.content.checking import Table
    from gamenight.core.content.editions import Editions
    from gamenight.core.content.shipped import Checked, Data
    from gamenight.core.game import Changes
    from gamenight.core.rulebook.book import Book
    from gamenight.core.rulebook.facts import Facts

KEPT_VARIANTS = 8
"""So many of the latest stay in memory, with all that their bots have worked out, though nothing
refers to them."""


class ContentGame(Game):
    """Each instance is the game with one content: `content.toml` beside it, or a variant."""

    _whole: ContentGame | None = None
    """Where this is a game's values for one player count, that game."""

    def make_shape(self) -> type[Table]:
        """What the content may hold."""
        raise NotImplementedError

    def make_content(self, data: Data, ids: dict[str, list[str]]) -> Any:
        """What states find in `setup.content`, from the checked data with its defaults.

        `ids` has each table's keys in the order that numbers them, removed ones too.
        """
        raise NotImplementedError

    @cached_property
    def compiled(self) -> Any:
        return self.make_content(self._checked.full, self._checked.ids)

    @cached_property
    def num_actions(self) -> int:  # type: ignore[override]
        """The compiled content's, which is the same at every player count."""
        if self._whole is not None:
            return self._whole.num_actions
        return int(max(game.compiled.num_actions for game in (self, *self._sizes.values())))

    def for_players(self, players: int) -> Game:
        return (self._whole or self)._sizes.get(players, self._whole or self)

    def content(self) -> Data:
        return _copy(self._checked.written)

    @property
    def changes(self) -> Data:
        return {BASE: VERSION_1, **_copy(self._checked.changes)}

    def house_rules(self) -> Data:
        from gamenight.core.content.changes import between

        return dict(between(self._without_house_rules(self.switched_on), self.content()))

    @cached_property
    def head_start(self) -> Handicap | None:
        given = self.usual_head_start and self._checked.full[HEAD_START]
        return Handicap(**given) if given else None

    @property
    def switched_on(self) -> Sequence[str]:
        return tuple(self._checked.written.get(MODULES, ()))

    def added_by(self, module: str) -> list[str]:
        return list(self._editions.additions[module])

    def rulebook(self) -> str:
        """With its modules' rules, and with figures and tables that follow the content."""
        from gamenight.core.rulebook.house_rules import HouseRules

        sizes = {players: game._facts for players, game in sorted(self._sizes.items())}
        return self.book().markdown(HouseRules(self.messages, self.vocabulary), sizes)

    def book(self) -> Book:
        """Its `rules.md` files, with what their marks stand for."""
        from gamenight.core.rulebook.book import Book, Chapter

        chapters = [Chapter(super().rulebook())]
        for id in self.switched_on:
            if text := self.data_file(f"{MODULES}/{id}/rules.md"):
                chapters.append(Chapter(text, self.added_by(id)))
        usual = (
            find(self.id).variant({MODULES: self.switched_on})
            if self.switched_on
            else find(self.id)
        )
        return Book(chapters, self._facts, usual._facts)

    def content_toml(self) -> str:
        from gamenight.core.content.changes import edited
        from gamenight.core.content.shipped import SHIPPED

        modules = list(self.switched_on)
        files = [SHIPPED, *(f"{MODULES}/{id}/{SHIPPED}" for id in modules)]
        changes = self.house_rules() | ({MODULES: modules} if modules else {})
        return edited([self.data_file(name) or "" for name in files], changes)

    def content_schema(self) -> Data:
        return dict(self.make_shape().model_json_schema())

    def variant(self, changes: Changes) -> Game:
        if changes == {BASE: VERSION_1, **self._checked.changes}:
            return self._whole or self  # as for most saves, which then open without the checker
        import json

        from gamenight.core.content.changes import read

        given, editions = read(changes), self._editions
        base = given.pop(BASE, None)
        say.require(base in (None, VERSION_1), "content-newer", key=BASE, value=f"{base!r:.20}")
        modules = editions.chosen(given.pop(MODULES, () if base else self.switched_on))
        if base:
            written = editions.released(modules)
        elif modules == self.switched_on:
            written = self.content()
        else:
            kept = self.house_rules()
            editions.refuse_those_off(modules, kept)
            written = editions.changed(self._without_house_rules(modules), kept)
        if not base:
            self._refuse_another_games({p.partition(".")[0] for p in given} - {PLAYERS}, written)
        try:
            written = editions.changed(written, given)
            return _variant(find(self.id), json.dumps(written, sort_keys=True))
        except GameError:
            editions.refuse_those_off(modules, given)
            raise

    def copy_of(self, path: str) -> Data:
        from gamenight.core.content.additions import copy_of

        change = copy_of(self._model, self._checked, path)
        try:
            self.variant(change)
        except GameError as error:
            raise GameError(say("content-no-room", cause=error.message)) from None
        return change

    def new_thing(self, group: str, name: str) -> Data:
        from gamenight.core.abilities.phrasebook import phrasebook
        from gamenight.core.content.additions import new_thing

        def ability() -> Data:
            assert self.vocabulary and self.messages
            return phrasebook(self.vocabulary, self.messages).example()

        taken = {id for ids in self._checked.ids.values() for id in ids}
        for table in self._without_house_rules(list(self.modules)).values():
            taken |= {*table} if isinstance(table, dict) else set()  # a module may come later
        change = new_thing(self._model, self._checked, group, name, taken, ability)
        self.variant(change)
        return change

    def allows(self, group: str, part: Data) -> bool:
        return self._model.allows(group, part)

    def __reduce__(self) -> tuple[object, ...]:
        count = self._whole and next(n for n, game in self._whole._sizes.items() if game is self)
        return _restored, (self.id, self.changes, count)

    @cached_property
    def _facts(self) -> Facts:
        from gamenight.core.rulebook.facts import Facts

        data = self._checked.full
        return Facts(data, self.presenter.rule_figures(data), self.presenter.rule_tables(data))

    def _without_house_rules(self, modules: Sequence[str]) -> Data:
        shipped: ContentGame = find(self.id)
        return (
            self._editions.with_modules(shipped.content(), modules)
            if modules
            else shipped.content()
        )

    def _refuse_another_games(self, tables: set[str], ours: Data) -> None:
        strange = tables - ours.keys()
        if strange and strange.difference(*map(self.added_by, self.modules)):
            games = map(find, built_in_ids())
            owners = [game.name for game in games if tables <= game.content().keys()]
            say.require(not owners, "content-other-game", owners=owners, game=self.name)

    @cached_property
    def _model(self) -> Table:
        from gamenight.core.content.shipped import usual

        return self.make_shape().model_validate(usual(self._checked.written))

    @cached_property
    def _sizes(self) -> dict[int, ContentGame]:
        """A game of its own for each player count that has values of its own."""
        sizes = {}
        for players, checked in self._checked.by_players().items():
            sizes[players] = game = type(self)()
            game._checked, game._whole = checked, self
        return sizes

    @property
    def _folder(self) -> str:
        """As `folder`, without importing pathlib at start-up."""
        return os.path.dirname(sys.modules[type(self).__module__].__file__ or "")

    @property
    def _editions(self) -> Editions:
        from gamenight.core.content.editions import editions

        return editions(self._folder, self.make_shape(), tuple(self.modules), self.players)

    @cached_property
    def _checked(self) -> Checked:
        from gamenight.core.content.shipped import cached

        return cached(self._folder, lambda: self._editions.check(self._editions.shipped()))


def _copy(data: Data) -> Data:
    """Every save takes one, and `deepcopy` would be half of its cost."""
    copy: Data = marshal.loads(marshal.dumps(data, 2))  # this version shares no parts
    return copy


@cache
def _in_use() -> MutableMapping[tuple[str, str], Game]:
    from weakref import WeakValueDictionary

    return WeakValueDictionary()


@lru_cache(maxsize=KEPT_VARIANTS)
def _variant(shipped: ContentGame, written: str) -> Game:
    """Equal content is one game, so its states share one strategy and one presenter."""
    import json

    if written == json.dumps(shipped._checked.written, sort_keys=True):
        return shipped
    if (known := _in_use().get((shipped.id, written))) is not None:
        return known
    game = type(shipped)()
    game._checked = shipped._editions.check(json.loads(written))
    alike = all(sized.head_start == game.head_start for sized in game._sizes.values())
    say.require(alike, "head-start-by-size")
    return _in_use().setdefault((shipped.id, written), game)


def _restored(game_id: str, changes: Data, players: int | None) -> Any:
    game = find(game_id).variant(changes)
    return game.for_players(players) if players else game
