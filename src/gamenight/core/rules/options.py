"""A game's options, and the checking of what a user gives for them."""

from collections.abc import Callable, Mapping

from gamenight.core.errors import GameError, unknown

Value = bool | str | list[str]
Options = dict[str, Value]

_SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
Words = str | Callable[[], str]
"""Text, or `say.later(id)`: a game's options are made before any message is read."""


def _worded(words: Words) -> str:
    return words if isinstance(words, str) else words()


class Module:
    """An expansion: `modules/<id>/content.toml` has its changes to the content."""

    def __init__(self, name: Words, help: Words) -> None:
        self._name, self._help = name, help

    @property
    def name(self) -> str:
        return _worded(self._name)

    @property
    def help(self) -> str:
        return _worded(self._help)


class Option:
    """A switch if `default` is a bool, else one of `choices`.

    With `groups`, a list with one id from each group is a value too. `players` has the player
    counts that have the option, if not all do; at the others it is `otherwise`, or the default.
    """

    def __init__(
        self,
        label: Words,
        help: Words,
        default: bool | str,
        choices: tuple[str, ...] = (),
        groups: tuple[tuple[str, ...], ...] = (),
        players: range | None = None,
        otherwise: str | None = None,
    ) -> None:
        self._label, self._help, self.default, self.choices = label, help, default, choices
        self.groups, self.players, self.otherwise = groups, players, otherwise

    def __repr__(self) -> str:
        return f"<Option {self.label!r}: {', '.join(map(str, self.values))}>"

    @property
    def label(self) -> str:
        return _worded(self._label)

    @property
    def help(self) -> str:
        return _worded(self._help)

    @property
    def values(self) -> tuple[bool | str, ...]:
        """Every named value, the default first."""
        if isinstance(self.default, bool):
            return self.default, not self.default
        return self.default, *(choice for choice in self.choices if choice != self.default)

    def applies(self, players: int) -> bool:
        return self.players is None or players in self.players


def settle(known: Mapping[str, Option], players: int, given: Mapping[str, object]) -> Options:
    """A checked value for every option. Keys may have hyphens, and switches may be words."""
    if not isinstance(given, Mapping):
        raise GameError(f"Options must map names to values, not be {given!r:.60}.")
    chosen = {str(key).replace("-", "_"): value for key, value in given.items()}
    for key in chosen:
        if key not in known:
            raise unknown("option", key, known or ["none"])
    return {
        key: _settle_one(key, option, players, chosen.get(key, option.default))
        for key, option in known.items()
    }


def _settle_one(key: str, option: Option, players: int, given: object) -> Value:
    if option.players is None or players in option.players:
        return _read(key, option, given)
    fixed = option.default if option.otherwise is None else option.otherwise
    if given != fixed and _read(key, option, given) != option.default:
        raise GameError(f"Option {key}={given} needs {count(option.players)} players.")
    return fixed


def _read(key: str, option: Option, given: object) -> Value:
    word = given.strip().lower() if isinstance(given, str) else None
    if isinstance(option.default, bool):
        if isinstance(given, bool):
            return given
        if word in _SWITCH:
            return _SWITCH[word]
        raise unknown(f"{key} value", given, ["true", "false"])
    if word in option.choices:
        return str(word)
    if option.groups and word is not None and "," in word:
        given = word.split(",")
    if option.groups and isinstance(given, list | tuple):
        return _one_of_each(key, option.groups, [str(item).strip() for item in given])
    lists = ["a list of ids"] if option.groups else []
    raise unknown(f"{key} value", given, [*option.choices, *lists])


def _one_of_each(key: str, groups: tuple[tuple[str, ...], ...], ids: list[str]) -> list[str]:
    every = [item for group in groups for item in group]
    for item in ids:
        if item not in every:
            raise unknown(f"{key} id", item, every)
    picks = []
    for group in groups:
        found = [item for item in ids if item in group] or list(group)
        if len(found) != 1:
            raise GameError(f"Option {key} needs exactly one of {', '.join(group)}.")
        picks += found
    return picks


def count(players: range) -> str:
    """A range of player counts in words: `2` or `2-6`."""
    return str(players[0]) if len(players) == 1 else f"{players[0]}-{players[-1]}"
