"""What bots know a thing by: what it does, and never its name."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from math import sqrt
from typing import Any

Written = Mapping[str, Any]


class Signature:
    """A thing's abilities without their amounts, which are for the rules of thumb to weigh.

    `marks` are whatever else sets it apart, such as its colour. With `worths`, each ability's
    words count by its worth, so that what is learned of a word is a correction in proportion.
    """

    def __init__(
        self,
        id: str,
        abilities: Sequence[Written],
        marks: Sequence[str] = (),
        worths: Sequence[float] = (),
    ) -> None:
        self.id = id
        """Weights of version 2 know it by this."""
        phrases = sorted(" ".join(_spelt(ability)) for ability in abilities)
        self.kind = "".join(f"{mark}; " for mark in marks)
        self.text = "; ".join([*marks, *phrases])
        counts = dict.fromkeys(marks, 1.0)
        for ability, worth in zip(abilities, worths or [1.0] * len(abilities), strict=True):
            for word in _words(ability):
                counts[word] = counts.get(word, 0.0) + worth
        self.words = {word: n / sqrt(len(counts)) for word, n in sorted(counts.items()) if n}


def terms(
    prefix: str, things: Sequence[Signature], known: Collection[str]
) -> list[dict[str, float]]:
    """For each thing, the names of the weights that add up to its own, and their multiples.

    One that training has met has a weight to itself, as all have while nothing is `known`. Any
    other has the mean weight of the things with its marks, and those of its words.
    """
    met, found = Counter[str](), []
    for thing in things:
        met[thing.text] += 1
        nth = f" ({met[thing.text]})" if met[thing.text] > 1 else ""
        names = [prefix + name for name in (thing.text + nth, thing.text, thing.id)]
        own = [{name: 1.0} for name in names if name in known or not known]
        found.append(own[0] if own else _shared(prefix, thing, known))
    return found


def _shared(prefix: str, thing: Signature, known: Collection[str]) -> dict[str, float]:
    kin = [name for name in known if thing.kind and f"{name}; ".startswith(prefix + thing.kind)]
    words = {f"{prefix}word.{word}": n for word, n in thing.words.items()}
    return {name: 1 / len(kin) for name in kin} | words


def _spelt(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        for key in sorted(value, key=lambda key: (key != "when", key)):
            yield key
            yield from _spelt(value[key])
    elif isinstance(value, list):
        yield from sorted({word for each in value for word in _spelt(each)})
    elif isinstance(value, str):
        yield value
    elif value is False or value < 0:
        yield "(no)" if value is False else "(less)"


def _words(ability: Written) -> Iterator[str]:
    if "when" not in ability:
        yield "always"
    for key, value in ability.items():
        if key == "per":
            yield f"per {value['count']}"
        elif isinstance(value, str):
            yield f"{key} {value}"
        elif isinstance(value, Mapping) and key != "with":
            for word, amount in value.items():
                yield " ".join([key, word, *(each for each in _spelt(amount) if each[0] == "(")])
        elif value is True:
            yield key
