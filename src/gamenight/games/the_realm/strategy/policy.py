"""The quick policy: a tile, then the claims that are worth their price."""

from typing import Final, final

from gamenight.games.the_realm.engine.actions import END_TURN, PASS
from gamenight.games.the_realm.engine.claims import on_offer
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import NO_TILE
from gamenight.games.the_realm.strategy.builder import Builder
from gamenight.games.the_realm.strategy.claimant import Claimant
from gamenight.games.the_realm.strategy.claiming import (
    bargain,
    best_plan,
    first_step,
    yearly_points,
)
from gamenight.games.the_realm.strategy.knobs import Knobs
from gamenight.games.the_realm.strategy.paving import Paver
from gamenight.games.the_realm.strategy.standing import villages_left
from gamenight.sdk import Choice, Dial, Rng

BEGINNER_BLUR: Final = 1.4
"""In shares of the strongest pull."""
LONG_GAME: Final = 48
"""Stalling pays the player with more passive allies. After this month the bots give it up."""
WINDFALL: Final = 12
"""A resource that is a better bargain than this lies beyond the prices that self-play tries."""


def _has_windfall(s: Position) -> bool:
    """The networks would undervalue one, so the rules of thumb lead while it lasts."""
    for site in range(s.content.villages, s.content.sites):
        if s.unclaimed >> site & 1 and bargain(s.content.kinds[site]) > WINDFALL:
            return True
    return False


def _is_brisk(s: Position) -> bool:
    """Whether to keep close to the rules of thumb, which waste no time."""
    last_years = s.content.last_month - 2 * s.content.year
    return s.month > min(LONG_GAME, last_years) or _has_windfall(s)


def _is_decided(s: Position) -> bool:
    """Whether the leader is all but sure to win, so that self-play can teach nothing."""
    leader, other = s.seats if s.seats[0].score > s.seats[1].score else s.seats[::-1]
    if villages_left(s) > 0 or yearly_points(s, leader) < yearly_points(s, other):
        return False
    lead = leader.score - other.score
    for site in range(s.content.sites):
        if s.unclaimed >> site & 1:
            lead -= s.content.kinds[site].points
    return lead > 0


@final
class Policy:
    def __init__(self, dial: Dial) -> None:
        knobs = Knobs(dial)
        self.knobs = knobs
        self.opener = Builder(dial.network("gate"), knobs)
        self.builder = Builder(dial.network("build"), knobs)
        self.claimant = Claimant(dial.network("claim"), knobs)

    def choose(self, s: Position, seat: int, blur: float, rng: Rng) -> int:
        if s.tile == NO_TILE and on_offer(s, s.seats[seat]) == 0:
            return END_TURN
        if _has_windfall(s):
            return by_rule(s, seat, self.knobs, None)
        return self.weigh(s, seat).pick(rng, 0.0 if s.tile == NO_TILE else blur)

    def weigh(self, s: Position, seat: int) -> Choice:
        """The moves worth making, scored."""
        p, brisk = s.seats[seat], _is_brisk(s)
        if _is_decided(s):
            only = Choice(self.builder.briefing.net)
            only.move(by_rule(s, seat, self.knobs, None))
            return only
        if s.tile == NO_TILE:
            return self.claimant.weigh(s, p, brisk)
        return (self.builder if p.tiles > 0 else self.opener).weigh(s, p, brisk)


def by_rule(s: Position, seat: int, knobs: Knobs, rng: Rng | None) -> int:
    """The best move by rule of thumb; with an `rng`, as a beginner misjudges the tiles."""
    p = s.seats[seat]
    if s.tile == NO_TILE:
        return first_step(s, p, best_plan(s, p, knobs))
    paver = Paver(s, p, knobs)
    noise = BEGINNER_BLUR * paver.strongest / 255
    best = PASS
    most = -1e9
    for move in s.moves(seat):
        if move < PASS:
            appeal = paver.appeal(move) + (0.0 if rng is None else noise * rng.byte())
            if appeal > most:
                best, most = move, appeal
    return best
