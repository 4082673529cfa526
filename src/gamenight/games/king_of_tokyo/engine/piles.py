"""Sorted lists of cards and of moves."""

from mypy_extensions import i64


def insort(pile: list[int], number: int) -> None:
    """As `bisect` does it, which compiled code could only call through the interpreter."""
    place: i64 = len(pile)
    pile.append(number)
    while place > 0 and pile[place - 1] > number:
        pile[place] = pile[place - 1]
        place -= 1
    pile[place] = number


def include(pile: list[int], number: int) -> None:
    """Unless it is there."""
    place: i64 = len(pile)
    while place > 0 and pile[place - 1] > number:
        place -= 1
    if place == 0 or pile[place - 1] != number:
        insort(pile, number)


def plus(pile: list[int], number: int) -> list[int]:
    """For a pile that copies of a state share."""
    more = pile.copy()
    insort(more, number)
    return more


def minus(pile: list[int], number: int) -> list[int]:
    return [each for each in pile if each != number]
