"""What keeps a game finite and small under any house rules (KT-83, KT-92 to KT-95)."""

from typing import Final

MOST_BUY_ACTIONS: Final = 100
MOST_MOVES: Final = 3000
MOST_IDLE_TURNS: Final = 100
MOST_EXTRA_TURNS: Final = 10
MOST_CAMOUFLAGE_DICE: Final = 50
