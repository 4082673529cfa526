"""A card as it is printed."""

from collections.abc import Sequence
from typing import NamedTuple


class Square(NamedTuple):
    """Part of a card's diagram. Neighbours with the same `region` are drawn as one."""

    colour: str
    label: str = ""
    region: str = ""


class PrintedCard(NamedTuple):
    """`id` tells it from other cards, and `kind` says what it is. Colours are as in CSS."""

    id: str
    name: str
    kind: str
    paragraphs: Sequence[str]
    figures: Sequence[tuple[str, object]] = ()
    """Its cost and the like, each after its label."""
    colour: str = "#5b4b8a"
    diagram: Sequence[Sequence[Square | None]] = ()
    rivers: Sequence[str] = ()
    """Pairs of one-letter regions whose border is marked."""
    path: str = ""
    """That of its thing in the content, such as `cards.tank`. Without it, `id` is looked for."""
    icon: str = ""
    flavour: str = ""
    """These two are filled in from the content."""
