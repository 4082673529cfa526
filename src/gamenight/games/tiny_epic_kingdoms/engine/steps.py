"""What is still to happen is a stack of steps. The top one is the decision at hand."""

from typing import Final, final

# Decisions.
PICK_SIDE: Final = 0
PICK_FACTION: Final = 1
PICK_START: Final = 2
PICK_STOCK: Final = 3
PICK_ACTION: Final = 4
RESPOND: Final = 5
PATROL_AGAIN: Final = 6
PAY_COST: Final = 7  # a: the deed; b: the region of an expansion, or the route of a retreat
PICK_GAIN: Final = 8  # a: the deed; b: how many
SET_DIE: Final = 9
PAY_WAR: Final = 10  # a: the debt
LEAVE: Final = 11
BE_ROBBED: Final = 12  # a: the token
FACE_DRAGON: Final = 13  # a: the token
USE_MAGIC: Final = 14  # a: the deed; b: the ability
# Steps that need no decision.
DEAL_FACTIONS: Final = 15
OPEN_PLAY: Final = 16
BEGIN_TURN: Final = 17
NEXT_RESPONSE: Final = 18
REWARD: Final = 19  # a: the deed
DECIDE_WAR: Final = 20
CAPTURE: Final = 21  # a: the region
END_WAR: Final = 22

FIRST_AUTOMATIC: Final = DEAL_FACTIONS
STEP_IDS: Final = (
    *("side", "faction", "start", "stock", "select", "respond", "second-patrol", "cost", "gain"),
    *("bid", "pay", "leave", "bandits", "dragon", "magic", "deal-factions", "open-play"),
    *("begin-turn", "next-response", "reward", "decide-war", "capture", "end-war"),
)


@final
class Step:
    """Copies of a state share their steps, so a step is never changed."""

    def __init__(self, op: int = 0, seat: int = 0, a: int = 0, b: int = 0) -> None:
        self.op = op
        self.seat = seat
        self.a = a
        self.b = b
