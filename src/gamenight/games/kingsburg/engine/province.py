"""All that one player owns."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.annex import NO_ANNEX, Annex
from gamenight.games.kingsburg.engine.goods import amounts
from gamenight.games.kingsburg.engine.powers import Amounts
from gamenight.games.kingsburg.engine.steps import NOTHING

_NONE: Final[list[int]] = []


@final
class Province:
    def __init__(self, seat: i64 = 0, source: Province | None = None) -> None:
        self.seat: i64 = seat
        self.gold: i64 = i64(0) if source is None else source.gold
        self.wood: i64 = i64(0) if source is None else source.wood
        self.stone: i64 = i64(0) if source is None else source.stone
        self.tokens: i64 = i64(0) if source is None else source.tokens
        self.soldiers: i64 = i64(0) if source is None else source.soldiers
        self.built: i64 = i64(0) if source is None else source.built
        self.buildings: i64 = i64(0) if source is None else source.buildings
        """How many are built."""

        self.vp: i64 = i64(0) if source is None else source.vp
        self.vp_advisors: i64 = i64(0) if source is None else source.vp_advisors
        self.vp_king: i64 = i64(0) if source is None else source.vp_king
        self.vp_embassy: i64 = i64(0) if source is None else source.vp_embassy
        """From abilities, unless another part has them (KB-138)."""
        self.vp_town_hall: i64 = i64(0) if source is None else source.vp_town_hall
        """From abilities that have a price."""
        self.vp_battles: i64 = i64(0) if source is None else source.vp_battles
        self.vp_cathedral: i64 = i64(0) if source is None else source.vp_cathedral
        """From abilities at the end of the game."""
        self.vp_lost: i64 = i64(0) if source is None else source.vp_lost
        """Paid or lost to abilities."""
        self.spent: list[int] = _NONE if source is None else source.spent
        """The abilities that have reached their limits. Copies share the list: never change it."""

        self.dice: i64 = i64(0) if source is None else source.dice
        self.free: i64 = i64(0) if source is None else source.free
        """The slots of the dice that are not yet placed."""
        self.used: i64 = i64(0) if source is None else source.used
        """The rerolls and the shift that are spent this season."""
        self.boosted: bool = False if source is None else source.boosted
        """A token has joined a group this season."""

        self.army: i64 = i64(0) if source is None else source.army
        """The soldiers, the king's among them, in the latest battle; the rest tell of it too."""
        self.combat: i64 = i64(0) if source is None else source.combat
        self.outcome: i64 = i64(NOTHING) if source is None else source.outcome
        self.spoils: i64 = i64(0) if source is None else source.spoils
        """The bundle won or lost."""
        self.glory: i64 = i64(0) if source is None else source.glory
        """The VP won or lost, a ruin's among them."""
        self.ruin: i64 = i64(NOTHING) if source is None else source.ruin

        self.annex: Annex = (
            NO_ANNEX if source is None or source.annex is NO_ANNEX else Annex(source.annex)
        )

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

    def add(self, things: Amounts, sign: i64) -> None:
        self.gold += sign * things.gold
        self.wood += sign * things.wood
        self.stone += sign * things.stone
        self.tokens += sign * things.tokens
        self.soldiers += sign * things.soldiers
        self.vp += sign * things.vp

    def add_kinds_held(self, moves: list[int], base: i64) -> None:
        """Append `base` plus each kind of good that the player has."""
        if self.gold > 0:
            moves.append(base)
        if self.wood > 0:
            moves.append(base + 1)
        if self.stone > 0:
            moves.append(base + 2)
