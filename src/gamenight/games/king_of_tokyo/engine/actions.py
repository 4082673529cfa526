"""Actions as ints. A name with a comment starts a block, to which that number is added."""

from typing import Final

CARDS: Final = 66
KEEP_CARDS: Final = 48
"""The cards that the blocks have room for. The moves for any more come after all the blocks."""

DWELL: Final = 0
DRINK: Final = 1
SMOKE: Final = 2
STOP: Final = 3
PASS: Final = 4
DONE: Final = 5
STAY: Final = 6
YIELD: Final = 7
SHIELD: Final = 8
SURVIVE: Final = 9
FREEZE: Final = 10
HEARTS_FIRST: Final = 11
CLAWS_FIRST: Final = 12
SWEEP: Final = 13
MEND: Final = 14
HEAL_SELF: Final = 15
CURE_POISON: Final = 16
CURE_SHRINK: Final = 17
RAY: Final = 18  # seat
PROBE: Final = RAY + 6  # face
CULL: Final = PROBE + 6  # face
TWIST: Final = CULL + 6  # 6 * face + new face
STRETCH: Final = TWIST + 36  # 6 * face + new face
BUY: Final = STRETCH + 36  # card, wherever it lies
SELL: Final = BUY + CARDS  # keep card
COPY: Final = SELL + KEEP_CARDS  # keep card
KEEP: Final = COPY + KEEP_CARDS  # index in HANDS of the dice kept, seven at most
NUM_ACTIONS: Final = KEEP + 1716
USE: Final = -1
"""In place of a block: the actions of invented abilities, which come last. See `Content.split`."""
CHOOSE: Final = -2  # monster
NAME: Final = -3  # face
GIVE: Final = -4  # 0 for energy, 1 for VP
ROLL_WILD: Final = -5
PICK: Final = -6  # card
HOLD: Final = -7  # as `KEEP`, with the berserk die kept too
"""In place of the blocks of `Extras`, which follow those. See `Content.extra`."""

_ON_CARDS: Final = [BUY, SELL, COPY]
_BLOCKS: Final = [KEEP, COPY, SELL, BUY, STRETCH, TWIST, CULL, PROBE, RAY]


def on_card(block: int, card: int) -> int:
    """Buying, selling or copying a card."""
    if card < (CARDS if block == BUY else KEEP_CARDS):
        return block + card
    return NUM_ACTIONS + 3 * (card - KEEP_CARDS) + _ON_CARDS.index(block)


def split(action: int) -> tuple[int, int]:
    """An action's block and the number added to it."""
    if action >= NUM_ACTIONS:
        return _ON_CARDS[(action - NUM_ACTIONS) % 3], KEEP_CARDS + (action - NUM_ACTIONS) // 3
    for block in _BLOCKS:
        if action >= block:
            return block, action - block
    return action, 0
