"""All that one player owns."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.goods import amounts
from gamenight.games.kingsburg.engine.tables import NOTHING


@final
class Province:
    def __init__(self, seat: i64 = 0) -> None:
        self.seat: i64 = seat
        self.gold: i64 = 0
        self.wood: i64 = 0
        self.stone: i64 = 0
        self.tokens: i64 = 0
        self.soldiers: i64 = 0
        self.built: i64 = 0
        self.buildings: i64 = 0
        """How many are built."""

        self.vp: i64 = 0
        self.vp_advisors: i64 = 0
        self.vp_king: i64 = 0
        self.vp_embassy: i64 = 0
        self.vp_town_hall: i64 = 0
        self.vp_battles: i64 = 0
        self.vp_cathedral: i64 = 0

        self.dice: i64 = 0
        self.free: i64 = 0
        """The slots of the dice that are not yet placed."""
        self.used: i64 = 0
        """The buildings whose once-a-season power is spent."""
        self.boosted = False
        """A token has joined a group this season."""

        self.army: i64 = 0
        """The soldiers, the king's among them, in the latest battle; the rest tell of it too."""
        self.combat: i64 = 0
        self.outcome: i64 = NOTHING
        self.spoils: i64 = 0
        """The bundle won or lost."""
        self.glory: i64 = 0
        """The VP won or lost, a ruin's among them."""
        self.ruin: i64 = NOTHING

    def copy(self) -> Province:
        twin = Province(self.seat)
        twin.gold = self.gold
        twin.wood = self.wood
        twin.stone = self.stone
        twin.tokens = self.tokens
        twin.soldiers = self.soldiers
        twin.built = self.built
        twin.buildings = self.buildings
        twin.vp = self.vp
        twin.vp_advisors = self.vp_advisors
        twin.vp_king = self.vp_king
        twin.vp_embassy = self.vp_embassy
        twin.vp_town_hall = self.vp_town_hall
        twin.vp_battles = self.vp_battles
        twin.vp_cathedral = self.vp_cathedral
        twin.dice = self.dice
        twin.free = self.free
        twin.used = self.used
        twin.boosted = self.boosted
        twin.army = self.army
        twin.combat = self.combat
        twin.outcome = self.outcome
        twin.spoils = self.spoils
        twin.glory = self.glory
        twin.ruin = self.ruin
        return twin

    def owns(self, building_bit: i64) -> bool:
        return self.built & building_bit != 0

    def may_use(self, building_bit: i64) -> bool:
        return self.built & ~self.used & building_bit != 0

    def goods(self) -> i64:
        return self.gold + self.wood + self.stone

    def gain(self, bundle: i64) -> None:
        gold, wood, stone = amounts(bundle)
        self.gold += gold
        self.wood += wood
        self.stone += stone

    def pay(self, bundle: i64) -> None:
        gold, wood, stone = amounts(bundle)
        self.gold -= gold
        self.wood -= wood
        self.stone -= stone

    def add_kinds_held(self, moves: list[int], base: i64) -> None:
        """Append `base` plus each kind of good that the player has."""
        if self.gold > 0:
            moves.append(base)
        if self.wood > 0:
            moves.append(base + 1)
        if self.stone > 0:
            moves.append(base + 2)
