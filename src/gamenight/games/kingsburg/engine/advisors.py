"""The eighteen advisors (KB-6)."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import TAKE
from gamenight.games.kingsburg.engine.goods import GOLD, STONE, WOOD, any_goods

ALCHEMIST: Final = 6
SMUGGLER: Final = 14


@final
class Advisor:
    def __init__(
        self,
        name: str,
        goods: list[int],
        vp: int = 0,
        soldiers: int = 0,
        tokens: int = 0,
        peek: bool = False,
    ) -> None:
        self.id = name
        self.goods = goods
        """The bundles to choose from."""
        self.takes = sorted([TAKE + bundle for bundle in goods or [0]])
        self.vp: i64 = vp
        self.soldiers: i64 = soldiers
        self.tokens: i64 = tokens
        self.peek = peek


ADVISORS: Final[list[Advisor]] = [
    Advisor("", []),  # so that an advisor's index is its number
    Advisor("jester", [], vp=1),
    Advisor("squire", [GOLD]),
    Advisor("architect", [WOOD]),
    Advisor("merchant", [GOLD, WOOD]),
    Advisor("sergeant", [], soldiers=1),
    Advisor("alchemist", []),
    Advisor("astronomer", any_goods(1), tokens=1),
    Advisor("treasurer", [2 * GOLD]),
    Advisor("master-hunter", [WOOD + GOLD, WOOD + STONE]),
    Advisor("general", [], soldiers=2, peek=True),
    Advisor("swordsmith", [STONE + GOLD, STONE + WOOD]),
    Advisor("duchess", any_goods(2), tokens=1),
    Advisor("champion", [3 * STONE]),
    Advisor("smuggler", any_goods(3), vp=-1),
    Advisor("inventor", [GOLD + WOOD + STONE]),
    Advisor("wizard", [4 * GOLD]),
    Advisor("queen", any_goods(2), vp=3, peek=True),
    Advisor("king", [GOLD + WOOD + STONE], soldiers=1),
]
