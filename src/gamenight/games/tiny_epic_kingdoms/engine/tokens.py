"""The exploration tokens (TEK-76 to TEK-83). Their counts and effects are our own design."""

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine.powers import Gain


@final
class Token:
    """What the finder gains, loses, must pay to fight, and scores for keeping the token."""

    def __init__(
        self,
        name: str,
        copies: int,
        gain: Gain | None = None,
        loss: int = 0,
        debt: int = 0,
        points: int = 0,
    ) -> None:
        self.name = name
        self.copies = copies
        self.gain = gain or Gain()
        self.loss = loss
        self.debt = debt
        self.points = points


TOKENS: Final = [
    Token("blank", 2),
    Token("camp", 2, Gain(food=2)),
    Token("church", 2, Gain(mana=2)),
    Token("treasure", 2, Gain(free=2)),
    Token("crown", 2, points=1),
    Token("fort", 2),
    Token("bandits", 2, loss=2),
    Token("dragon", 2, debt=4, points=1),
]
FORT_BONUS: Final = 2
EXTRA_BLANKS: Final = 4
"""With five players."""

TOKEN_IDS: Final = [token.name for token in TOKENS]
BLANK: Final = TOKEN_IDS.index("blank")
FORT: Final = TOKEN_IDS.index("fort")


def full_pool(players: int) -> list[int]:
    """TEK-73, sorted."""
    pool = [kind for kind in range(len(TOKENS)) for _ in range(TOKENS[kind].copies)]
    return sorted(pool + [BLANK] * (EXTRA_BLANKS if players == 5 else 0))
