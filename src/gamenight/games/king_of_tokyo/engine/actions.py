"""Actions as ints. A name with a comment starts a block, to which that number is added."""

from typing import Final

DWELL: Final = 0
DRINK: Final = 1
SMOKE: Final = 2
STOP: Final = 3
PASS: Final = 4
DONE: Final = 5
STAY: Final = 6
YIELD: Final = 7
FLY: Final = 8
SURVIVE: Final = 9
FREEZE: Final = 10
HEARTS_FIRST: Final = 11
CLAWS_FIRST: Final = 12
SWEEP: Final = 13
RAPID_HEAL: Final = 14
HEAL_SELF: Final = 15
CURE_POISON: Final = 16
CURE_SHRINK: Final = 17
RAY: Final = 18  # seat
PROBE: Final = RAY + 6  # face
CULL: Final = PROBE + 6  # face
TWIST: Final = CULL + 6  # 6 * face + new face
STRETCH: Final = TWIST + 36  # 6 * face + new face
BUY: Final = STRETCH + 36  # card, wherever it lies
SELL: Final = BUY + 66  # keep card
COPY: Final = SELL + 48  # keep card
KEEP: Final = COPY + 48  # index in HANDS of the dice kept, seven at most
NUM_ACTIONS: Final = KEEP + 1716

_BLOCKS: Final = (KEEP, COPY, SELL, BUY, STRETCH, TWIST, CULL, PROBE, RAY)


def split(action: int) -> tuple[int, int]:
    """An action's block and the number added to it."""
    for block in _BLOCKS:
        if action >= block:
            return block, action - block
    return action, 0
