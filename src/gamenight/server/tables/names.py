"""Names that tell the people at a table apart."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from gamenight.server.limits import NAME_LENGTH

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Unicode files these under letters or symbols, but they draw nothing."""


def as_seen(name: str) -> str:
    """What a reader makes out: no spaces, letter case or invisible characters."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        letter
        for letter in letters
        if unicodedata.category(letter)[0] in "LNPS" and letter not in _BLANK_LETTERS
    )


def is_nameless(name: str) -> bool:
    """Whether it is what our pages call somebody who has typed no name."""
    return bool(re.fullmatch(r"Player \d", name))


def distinct(name: str, taken: Iterable[str | None]) -> str:
    """The name, with a number after it if it would read like one that is taken."""
    seen = {as_seen(other) for other in taken if other}
    if as_seen(name) not in seen:
        return name
    numbered = (f"{name[: NAME_LENGTH - 3].rstrip()} {number}" for number in count(2))
    return next(candidate for candidate in numbered if as_seen(candidate) not in seen)
