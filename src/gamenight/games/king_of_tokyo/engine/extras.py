"""The state that the base game does without: the modules' pieces, and what a turn has seen.

Copies share the lists, so those are replaced and never changed.
"""

from __future__ import annotations

from typing import Final, final

from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.power import Pending
from gamenight.sdk import NOBODY, NONE

NOTHING: Final[list[int]] = []
NO_TASKS: Final[list[Pending]] = []


@final
class Gear:
    """One monster's."""

    def __init__(self, source: Gear | None = None) -> None:
        self.kind: int = source.kind if source else NONE
        """Which of `MONSTERS` it has chosen to be."""
        self.deck: list[int] = source.deck if source else NOTHING
        self.hand: list[int] = source.hand if source else NOTHING
        """How its evolutions are split between these two is its secret."""
        self.discards: list[int] = source.discards if source else NOTHING
        self.cultists: int = source.cultists if source else 0
        self.wickedness: int = source.wickedness if source else 0
        self.claimed: int = source.claimed if source else 0
        """The highest level at which it has had its choice of tile."""
        self.berserk: bool = source.berserk if source else False
        self.rented: list[int] = source.rented if source else NOTHING
        self.numbed_by: int = source.numbed_by if source else NOBODY
        self.numbed_with: int = source.numbed_with if source else NONE
        """The key of the ability."""
        self.lost: int = source.lost if source else 0
        """Life, in this turn."""
        self.spared: int = source.spared if source else 0
        """What this turn's smash does less to it."""


@final
class Extras:
    def __init__(self, players: int, source: Extras | None = None) -> None:
        self.gear: list[Gear] = [
            Gear(source.gear[seat] if source else None) for seat in range(players)
        ]
        self.served: int = source.served if source else 0
        """The choices of the set-up that have come round."""
        self.wardrobe: list[int] = source.wardrobe if source else NOTHING
        """The costumes that have not been dealt."""
        self.tiles: list[int] = source.tiles if source else NOTHING
        self.offered: list[int] = source.offered if source else NOTHING
        """What a monster is choosing from. Evolutions are its secret."""
        self.tasks: list[Pending] = source.tasks if source else NO_TASKS
        """One for each step `TASK`; the last is the next."""
        self.winner: int = source.winner if source else NOBODY
        self.won_with: int = source.won_with if source else NO_CARD
        self.target: int = source.target if source else NOBODY
        """Who bears the target token."""
        self.ice: int = source.ice if source else NONE
        """The face of the frozen die."""
        self.iced_by: int = source.iced_by if source else NOBODY
        self.shaken: bool = source.shaken if source else False
        """A card has gone that may have kept a monster standing on 0 life (KT-406)."""

        # This turn's dice.
        self.wild: int = source.wild if source else NONE
        """The side that the berserk die shows."""
        self.wild_kept: bool = source.wild_kept if source else False
        self.numb: int = source.numb if source else NONE
        """The face that does nothing."""
        self.settled: bool = source.settled if source else False
        """The dice are final, with the frozen die among them and the numb ones gone."""
        self.showed: int = source.showed if source else 0
        """The most faces that have shown together since the rolling stopped, as bits."""
        self.wagers: list[int] = source.wagers if source else NOTHING
        """The keys of the abilities."""
        self.winnings: int = source.winnings if source else 0
        """What they add to each wound."""

        # This turn's deeds, as bit masks of seats.
        self.robbed: int = source.robbed if source else 0
        """Whose costumes may be stolen."""
        self.harmers: int = source.harmers if source else 0
        self.left: int = source.left if source else 0
        """Who has left Tokyo."""
        self.wounded_in_tokyo: int = source.wounded_in_tokyo if source else 0

    def begin_turn(self) -> None:
        self.tasks = NO_TASKS
        self.wagers = NOTHING
        self.wild = self.numb = NONE
        self.wild_kept = self.settled = False
        self.showed = self.winnings = 0
        self.robbed = self.harmers = self.left = self.wounded_in_tokyo = 0
        for gear in self.gear:
            gear.lost = gear.spared = 0
