"""Dice (KT-1). Those with one face are interchangeable (KT-52), so a hand is a multiset:
one int with four bits for the count of each face. Hands add and subtract as ints.
"""

from typing import Final

from mypy_extensions import i64

from gamenight.sdk import Rng

ONE: Final = 0
TWO: Final = 1
THREE: Final = 2
ENERGY: Final = 3
CLAW: Final = 4
HEART: Final = 5
FACES: Final = 6
FACE_IDS: Final = ("1", "2", "3", "energy", "claw", "heart")

GREEN_DICE: Final = 2
MAX_DICE: Final = 8


def die(face: i64) -> i64:
    """The hand of one die."""
    return 1 << 4 * face


def count(hand: i64, face: i64) -> i64:
    return hand >> 4 * face & 15


def size(hand: i64) -> i64:
    return hand * 0x111111 >> 20 & 15  # the product sums the six counts into the sixth


def faces(hand: int) -> list[int]:
    return [face for face in range(FACES) for _ in range(count(hand, face))]


def throw(rng: Rng, dice: int) -> int:
    hand: i64 = 0
    for _ in range(dice):
        hand += die(rng.below(FACES))
    return hand


def _all_hands() -> list[int]:
    hands = [0]
    start = 0
    for _ in range(MAX_DICE):
        smaller = hands[start:]
        start = len(hands)
        for face in range(FACES):
            limit = die(face + 1)
            added = die(face)
            hands += [hand + added for hand in smaller if hand < limit]
    return hands


HANDS: Final = _all_hands()
"""Every hand of up to eight dice, fewest dice first."""
HAND_INDEX: Final = {hand: i for i, hand in enumerate(HANDS)}


def parts(hand: int) -> list[int]:
    """Every hand within this one, from none of its dice to all of them."""
    found = [0]
    for face in range(FACES):
        found = [part + n * die(face) for n in range(count(hand, face) + 1) for part in found]
    return found
