"""The state that extended content adds. Without it, all games share two blanks that never change.

Copies share every list: replace them, never change them.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.steps import NOTHING

_NONE: Final[list[int]] = []


@final
class Annex:
    """Of one province."""

    def __init__(self, source: Annex | None = None) -> None:
        self.strips: i64 = i64(0) if source is None else source.strips
        """The rows whose strips are dealt, and neither laid nor declined."""
        self.barred: i64 = i64(0) if source is None else source.barred
        """The buildings that are not on this player's sheet."""

        self.hand: list[int] = _NONE if source is None else source.hand
        """The governors to keep one of. It is secret."""
        self.pick: i64 = i64(NOTHING) if source is None else source.pick
        """The governor or the soldier token that is chosen, and still secret."""
        self.governor: i64 = i64(NOTHING) if source is None else source.governor
        self.dismissed: i64 = i64(NOTHING) if source is None else source.dismissed
        self.store: i64 = i64(0) if source is None else source.store
        """The bundle that is left on the governor."""
        self.store_tokens: i64 = i64(0) if source is None else source.store_tokens
        self.reserves: list[int] = _NONE if source is None else source.reserves
        """The soldier tokens, in rising order."""
        self.marks: i64 = i64(0) if source is None else source.marks
        """The advisors that are marked for the year."""

        self.lent: i64 = i64(0) if source is None else source.lent
        """Not 0 if a white die is lent this season: a bit for what it came in place of."""
        self.worsened: i64 = i64(NOTHING) if source is None else source.worsened
        """The thing that last changed the dice, if it lowered their total."""
        self.roamed: bool = False if source is None else source.roamed
        self.erected: i64 = i64(0) if source is None else source.erected
        """The buildings paid for this season."""
        self.project: i64 = i64(NOTHING) if source is None else source.project
        """The building that is chosen, while there are several ways to pay."""

        self.rally: i64 = i64(0) if source is None else source.rally
        """What abilities have added for this winter's battle."""
        self.levy: i64 = i64(0) if source is None else source.levy
        """The soldiers from a die or a token in the latest battle; the next two tell of it too."""
        self.own_die: i64 = i64(0) if source is None else source.own_die
        self.spared: bool = False if source is None else source.spared

        self.vp_waived: i64 = i64(0) if source is None else source.vp_waived
        """Those of buildings that were founded, and did not score."""
        self.vp_governor: i64 = i64(0) if source is None else source.vp_governor
        self.vp_destiny: i64 = i64(0) if source is None else source.vp_destiny
        self.vp_reserves: i64 = i64(0) if source is None else source.vp_reserves


@final
class Realm:
    """Of the table."""

    def __init__(self, source: Realm | None = None) -> None:
        self.turned: list[int] = _NONE if source is None else source.turned
        """The destiny cards so far."""
        self.destiny: i64 = i64(NOTHING) if source is None else source.destiny
        """The one that binds this year."""
        self.omen: i64 = i64(0) if source is None else source.omen
        """The die that was rolled for it this season."""
        self.gifts: i64 = i64(0) if source is None else source.gifts
        """The advisors on whom its gifts still lie."""
        self.second: i64 = i64(NOTHING) if source is None else source.second
        """A second face-down enemy. It is drawn when someone first sees it."""
        self.peeked: i64 = i64(0) if source is None else source.peeked
        """Who has seen that one too."""
        self.strength: i64 = i64(0) if source is None else source.strength
        """The enemy's, in the latest battle."""


NO_ANNEX: Final = Annex()
NO_REALM: Final = Realm()
