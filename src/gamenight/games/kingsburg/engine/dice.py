"""A player's dice, packed into an int with three bits for each of five *slots*.

Slots 0 to 2 hold the coloured dice and 3 and 4 any white ones, each kind in rising order.
An empty slot holds 0. A set of slots is a bit mask. With only two coloured dice, slot 0 is empty.
"""

from typing import Final

from mypy_extensions import i64

SLOTS: Final = 5
FIRST_WHITE: Final = 3
COLOURED: Final = 0b00111
EVERY_SLOT: Final = 0b11111


def face(dice: i64, slot: i64) -> i64:
    return dice >> 3 * slot & 7


def pack(a: i64, b: i64, c: i64, white: i64, other_white: i64) -> i64:
    if a > b:
        a, b = b, a
    if b > c:
        b, c = c, b
    if a > b:
        a, b = b, a
    if 0 < other_white < white:
        white, other_white = other_white, white
    return a | b << 3 | c << 6 | white << 9 | other_white << 12


def replaced(dice: i64, slot: i64, new: i64) -> i64:
    dice += new - face(dice, slot) << 3 * slot
    return pack(face(dice, 0), face(dice, 1), face(dice, 2), face(dice, 3), face(dice, 4))


def total(dice: i64, slots: i64 = EVERY_SLOT) -> i64:
    pips: i64 = 0
    while slots != 0:
        pips += (slots & 1) * (dice & 7)
        slots >>= 1
        dice >>= 3
    return pips


def filled(dice: i64) -> i64:
    """The slots that hold a die."""
    if dice == 0:
        return 0
    slots: i64 = COLOURED if dice >> 9 == 0 else EVERY_SLOT if dice >> 12 != 0 else EVERY_SLOT >> 1
    return slots - first_slot(dice)


def first_slot(dice: i64) -> i64:
    """That of the lowest coloured die."""
    return 1 if dice & 7 == 0 else 0


def all_alike(dice: i64) -> bool:
    dice >>= 3 * first_slot(dice)
    first = dice & 7
    while dice & 7 == first and dice != 0:
        dice >>= 3
    return dice == 0


def twins(dice: i64) -> i64:
    """The slots whose die has the colour and the face of the one in the slot before."""
    differences = dice ^ dice << 3
    slots: i64 = 0
    if face(differences, 1) == 0:
        slots |= 0b00010
    if face(differences, 2) == 0:
        slots |= 0b00100
    if face(differences, 4) == 0:
        slots |= 0b10000
    return slots


def is_group(slots: i64, free: i64, twinned: i64) -> bool:
    """Whether free slots hold a coloured die (KB-39), and the first of any twins (KB-75)."""
    return slots & COLOURED != 0 and (slots & twinned) >> 1 & free & ~slots == 0


def picked(dice: i64, slots: i64) -> i64:
    """The dice with every other slot emptied."""
    return sum([face(dice, slot) << 3 * slot for slot in range(SLOTS) if slots >> slot & 1 != 0])
