"""Values in English Markdown, written in the manner of the words that they replace."""

import re
from collections.abc import Iterable, Sized

_CARDINALS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve"),
)
_ORDINALS = (
    *("zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"),
    *("ninth", "tenth", "eleventh", "twelfth"),
)
NUMBER = rf"(?<![\w-])(?:-?\d+(?:[,.]\d+)*|(?i:{'|'.join(_CARDINALS + _ORDINALS)}))\b"
"""A pattern."""
_PLURALS = {"die": "dice", "copy": "copies", "person": "people"}
_SINGULARS = {many: one for one, many in _PLURALS.items()}


def escaped(text: object) -> str:
    """As one line that Markdown shows letter for letter, if it does not begin a block."""
    return re.sub(r"[\\`*_\[\]<>|&~]", r"\\\g<0>", " ".join(str(text).split()))


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *others, last = [*map(str, items)] or ["none"]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def figure(value: float | Sized, written: str, noun: str = "") -> str:
    """A set of numbers gives its range, and any other collection its size."""
    if isinstance(value, set):
        numbers = sorted({min(value, default=0), max(value, default=0)})
    else:
        numbers = [len(value) if isinstance(value, Sized) else value]
    text = " to ".join(_number(number, written.lower()) for number in numbers)
    return (text.capitalize() if written.istitle() else text) + _agreeing(noun, numbers == [1])


def _number(value: float, written: str) -> str:
    words = _ORDINALS if written in _ORDINALS else _CARDINALS if written in _CARDINALS else ()
    if value in range(len(words)):
        return words[int(value)]
    if words is _ORDINALS:
        endings = {} if value // 10 % 10 == 1 else {1: "st", 2: "nd", 3: "rd"}
        return f"{value}{endings.get(int(value) % 10, 'th')}"
    return f"{value:,g}" if "," in written else f"{value:g}"


def _agreeing(words: str, one: bool) -> str:
    """With the last of them in the singular or the plural."""

    def inflected(noun: re.Match[str]) -> str:
        singular = _SINGULARS.get(noun[0], noun[0].removesuffix("s"))
        return singular if one else _PLURALS.get(singular, f"{singular}s")

    return re.sub(r"\w+$", inflected, words)
