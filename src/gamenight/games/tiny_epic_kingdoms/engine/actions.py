"""Moves as ints: the first of a block, plus an offset.

A *bundle* of resources is written in decimal digits: 203 is 2 ore, no mana and 3 food.
A *route* is `25 * origin + target`.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_epic_kingdoms.engine.tables import CARD_SIZE, REGIONS

DIGIT: Final = 9
"""The most of one resource in a bundle or a trade."""

PASS: Final = 0
COLLECT: Final = 1
RAISE_TOWER: Final = 2
STUDY: Final = 3
FLEE: Final = 4
SIDE: Final = 5  # + 0 or 1
FACTION: Final = 7  # see `joining`
START: Final = 20  # + region
SELECT: Final = 45  # + action
BID: Final = 51  # + bid, 0 being the flag
STAND: Final = 63  # + region
RECRUIT: Final = 88  # + region
SWAP: Final = 113  # see `swap`
MOVE: Final = 194  # + route: a patrol within a card, or a quest between two
DISBAND: Final = 819  # + region
FALL_BACK: Final = 844  # see `fall_back`
ESCAPE: Final = 969  # + region
USE: Final = 999  # an ability that is a choice
TAKE: Final = 1000  # + bundle
PAY: Final = 2000  # + bundle
NUM_ACTIONS: Final = 3000


def block(first: i64, offsets: i64) -> list[int]:
    """The moves of a block whose offsets are in a mask."""
    found: list[int] = []
    while offsets != 0:
        if offsets & 1:
            found.append(first)
        offsets >>= 1
        first += 1
    return found


def joining(faction: int) -> int:
    """Added factions come after all other moves."""
    return FACTION + faction + (0 if FACTION + faction < START else NUM_ACTIONS - START)


def joined(action: int) -> int:
    return action - FACTION - (0 if action < START else NUM_ACTIONS - START)


def bundle(ore: int, mana: int, food: int) -> int:
    return 100 * ore + 10 * mana + food


def amounts(packed: int) -> tuple[int, int, int]:
    """The ore, mana and food in a bundle."""
    return packed // 100, packed // 10 % 10, packed % 10


def route(origin: int, target: int) -> int:
    return REGIONS * origin + target


def ends(packed: int) -> tuple[int, int]:
    """The origin and the target of a route."""
    return packed // REGIONS, packed % REGIONS


def swap(given: int, taken: int, n: int) -> int:
    return SWAP + (3 * given + taken) * DIGIT + n - 1


def swapped(action: int) -> tuple[int, int, int]:
    """The resource given, the resource taken, and how many."""
    pair = (action - SWAP) // DIGIT
    return pair // 3, pair % 3, (action - SWAP) % DIGIT + 1


def fall_back(origin: int, target: int) -> int:
    """A retreat, which stays on one card."""
    return FALL_BACK + CARD_SIZE * origin + target % CARD_SIZE


def fallen_back(action: int) -> tuple[int, int]:
    """The origin and the target of a retreat."""
    origin = (action - FALL_BACK) // CARD_SIZE
    return origin, origin - origin % CARD_SIZE + (action - FALL_BACK) % CARD_SIZE
