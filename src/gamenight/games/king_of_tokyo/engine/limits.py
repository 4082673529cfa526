"""What keeps a game finite and small under any house rules (KT-83, KT-92 to KT-95, KT-102)."""

from typing import Final

MOST_BUY_ACTIONS: Final = 100
MOST_MOVES: Final = 3000
MOST_IDLE_TURNS: Final = 100
MOST_EXTRA_TURNS: Final = 10
MOST_BLOCKING_DICE: Final = 50

MOST_REPEATS: Final = 10
MOST_SET_OFF: Final = 1000
LAST_MOVE_WITH_ABILITIES: Final = MOST_MOVES + 100

MOST_AMOUNT: Final = 1_000_000
MOST_ROLLS: Final = 250
MOST_COUNTERS: Final = 20
