"""Tries every way to split the dice in hand among the advisors."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import PASS, placed, placement
from gamenight.games.kingsburg.engine.dice import COLOURED, SLOTS, face, next_subset, total, twins
from gamenight.games.kingsburg.engine.influence import (
    EVERY_ADVISOR,
    TOKEN_PIPS,
    may_boost,
    may_shift,
    shift_of,
)
from gamenight.games.kingsburg.engine.position import Position, bit
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.judge import HOPELESS, Judge, promised


def within_reach(s: Position, p: Province) -> i64:
    """The advisors that a player's dice add up to without help, a bit for each."""
    if s.waiting & bit(p.seat) == 0:
        return 0
    sums: i64 = 0
    for slot in range(SLOTS):
        if p.free & bit(slot) != 0:
            pips = face(p.dice, slot)
            sums |= sums << pips
            if bit(slot) & COLOURED != 0:
                sums |= bit(pips)
    return sums


@final
class Splitter:
    """A depth-first search. The fields from `haul` on describe the split being tried."""

    def __init__(self, judge: Judge, s: Position) -> None:
        p = judge.p
        self.judge = judge
        self.p = p
        self.gifts = hauls.by_advisor(p.built)
        self.contested: i64 = 0
        for rival in s.provinces:
            if rival is not p:
                self.contested |= within_reach(s, rival)
        self.contested &= ~s.occupied
        self.denial = judge.knobs.denial / (s.players - 1)
        self.best = HOPELESS
        self.opening: i64 = PASS
        """The best split's most urgent placement."""

        self.haul: i64 = promised(s, p, 0)
        self.vacant: i64 = EVERY_ADVISOR & ~s.occupied
        self.tokens: i64 = 0 if not may_boost(s, p) else p.tokens if s.token_per_group else 1
        self.shifts: i64 = 0 if not may_shift(s, p) else 3 if s.market_per_group else 1
        self.envoy = judge.has_envoy

    def best_move(self) -> i64:
        self._split(self.p.free, 0.0, 0, PASS, -1)
        if self.opening == PASS:
            return PASS
        slots, token, advisor = placed(self.opening)
        return placement(self._first_twins(slots), token, advisor)

    def worth(self, action: i64) -> float:
        """The best that can follow from making this move now."""
        if action == PASS:
            return self.judge.harvest(self.haul, self.envoy)
        slots, token, advisor = placed(action)
        self.best = HOPELESS
        shifted: i64 = 1 if shift_of(self.p, slots, token, advisor) != 0 else 0
        self._add(self.p.free, slots, token, shifted, advisor, 0.0, 0, action, 1 << 20)
        return self.best

    def _first_twins(self, slots: i64) -> i64:
        twinned = twins(self.p.dice)
        while True:
            skipped = (slots & twinned) >> 1 & self.p.free & ~slots
            if skipped == 0:
                return slots
            slots ^= skipped | skipped << 1

    def _split(self, free: i64, cost: float, exposed: i64, opening: i64, urgency: i64) -> None:
        """Find a group for the lowest coloured die. `exposed` sums the contested advisors."""
        if free & COLOURED == 0:
            self._finish(cost, exposed, opening)
            return
        lowest = free & -free
        others = free & ~lowest
        company: i64 = 0
        while True:
            slots = lowest | company
            pips = total(self.p.dice, slots)
            reach = min(self.shifts, 1)
            for token in range(min(self.tokens, 1) + 1):
                value = pips + TOKEN_PIPS * token
                for advisor in range(value - reach, value + reach + 1):
                    if (EVERY_ADVISOR if self.envoy else self.vacant) & bit(advisor) != 0:
                        shifted: i64 = 1 if advisor != value else 0
                        self._add(
                            free, slots, token, shifted, advisor, cost, exposed, opening, urgency
                        )
            company = next_subset(company, others)
            if company == 0:
                break
        if self.vacant & bit(total(self.p.dice, lowest)) == 0:
            self._split(others, cost, exposed, opening, urgency)

    def _add(
        self,
        free: i64,
        slots: i64,
        token: i64,
        shifted: i64,
        advisor: i64,
        cost: float,
        exposed: i64,
        opening: i64,
        urgency: i64,
    ) -> None:
        haul, vacant, envoy = self.haul, self.vacant, self.envoy
        pressing = advisor
        if vacant & bit(advisor) == 0:
            self.envoy = False
            cost += self.judge.envoy
            pressing = 0
        elif self.contested & bit(advisor) != 0:
            exposed += advisor
            pressing += 32
        if pressing > urgency:
            opening, urgency = placement(slots, token, advisor), pressing
        self.haul += self.gifts[advisor]
        self.vacant &= ~bit(advisor)
        self.tokens -= token
        self.shifts -= shifted
        cost += (self.judge.token + 0.01) * float(token) + 0.001 * float(shifted)
        self._split(free & ~slots, cost, exposed, opening, urgency)
        self.haul, self.vacant, self.envoy = haul, vacant, envoy
        self.tokens += token
        self.shifts += shifted

    def _finish(self, cost: float, exposed: i64, opening: i64) -> None:
        first = 0 if opening == PASS else placed(opening)[2]
        if self.contested & bit(first) != 0:
            exposed -= first
            cost -= self.denial * float(first)
        cost += self.judge.knobs.risk * float(exposed)
        worth = self.judge.harvest(self.haul, self.envoy) - cost
        if worth > self.best:
            self.best = worth
            self.opening = opening
