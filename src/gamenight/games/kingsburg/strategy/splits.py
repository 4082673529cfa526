"""Tries every way to split the dice in hand among the advisors."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT, PASS, placed, placement
from gamenight.games.kingsburg.engine.dice import COLOURED, SLOTS, face, total, twins
from gamenight.games.kingsburg.engine.influence import (
    FARTHEST_ROAM,
    TOKEN_PIPS,
    Reach,
    boosts_every_group,
    doors_of,
    may_boost,
    may_shift,
)
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.strategy import hauls
from gamenight.games.kingsburg.strategy.evaluation import HOPELESS, Evaluation
from gamenight.games.kingsburg.strategy.options import Option
from gamenight.games.kingsburg.strategy.plans import Project
from gamenight.sdk import bit, members, next_subset

THRIFT: Final = 0.005
"""So that nothing is spent where it makes no difference."""
TIE: Final = 0.0001
"""Other things being equal, the highest advisor is visited first and an occupied one last."""
ROUGHNESS: Final = 1.4
"""How many times the margin a split may lose by its rough worth, and still be judged in full."""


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


def with_help(s: Position, p: Province, sums: i64) -> i64:
    """Where a token and the market would take a player's sums."""
    if may_boost(s, p):
        sums |= sums << TOKEN_PIPS
    return sums | sums << 1 | sums >> 1 if may_shift(s, p) else sums


@final
class Split:
    """Some groups of dice, each for an advisor: one placement, and the split that it extends."""

    def __init__(self, earlier: Split | None, action: i64, advisor: i64, haul: i64) -> None:
        self.earlier = earlier
        self.action: i64 = action
        self.advisor: i64 = advisor
        self.haul: i64 = haul
        self.vacant: i64 = 0
        self.tokens: i64 = 0
        """How many more groups may have a token."""
        self.shifts: i64 = 0
        self.envoy = False
        self.roams = False
        self.cost = 0.0
        """The tokens and the envoy spent."""
        self.rough = 0.0
        """The haul's rough worth, less that cost."""
        self.stake = 0.0
        """What rivals may spoil by taking this group's advisor, in the split last judged."""
        self.worth = HOPELESS
        """The haul's full worth, less that cost, once it is judged."""

    def has(self, action: i64) -> bool:
        split = self
        while split.action != action:
            earlier = split.earlier
            if earlier is None:
                return False
            split = earlier
        return True


def _option_for(options: list[Option], action: i64, project: Project) -> Option:
    for option in options:
        if option.action == action:
            return option
    options.append(Option(action, project))
    options[-1].worth = HOPELESS
    return options[-1]


@final
class Splitter:
    """A depth-first search. It passes over splits that seem worse than the best by `margin` VP."""

    def __init__(self, evaluation: Evaluation, s: Position, margin: float) -> None:
        p = evaluation.p
        self.evaluation = evaluation
        self.p = p
        self.margin = margin
        self.doors: i64 = doors_of(s, p)
        self.court: i64 = s.content.doors
        self.advisors = s.content.advisors
        self.gifts = evaluation.estate.gifts
        if s.realm.gifts != 0:
            self.gifts = self.gifts.copy()
            for advisor in members(s.realm.gifts):
                goods, tokens = s.content.destiny(s.realm.destiny).gifts[advisor]
                self.gifts[advisor] += hauls.of_bundle(goods) + (min(tokens, 1) << hauls.TOKEN)
        self.contested: i64 = 0
        self.stretched: i64 = 0
        for rival in s.provinces:
            if rival is not p:
                sums = within_reach(s, rival)
                self.contested |= sums & ~s.occupied
                self.stretched |= with_help(s, rival, sums) & ~s.occupied
        self.denial = max(0.0, evaluation.knobs.denial) / (s.players - 1)

        self.empty = Split(None, PASS, 0, evaluation.promised(s, 0))
        self.empty.vacant = self.doors & ~s.occupied
        self.empty.tokens = (
            0 if not may_boost(s, p) else p.tokens if boosts_every_group(s, p) else 1
        )
        self.empty.shifts = 0 if not may_shift(s, p) else SLOTS if s.market_per_group else 1
        self.empty.envoy = evaluation.has_envoy
        self.stretches = False
        if s.extended:
            means = Reach(s, p)
            self.stretches, self.empty.roams = means.stretches, means.roams
        self.unusual = self.stretches or self.empty.roams or self.doors & ~self.court != 0
        self.found: list[Split] = []
        self.floor = HOPELESS
        self._harvests: dict[int, tuple[float, Project]] = {}
        self._extend(self.empty, p.free)

    def harvest(self, haul: i64, envoy: bool) -> tuple[float, Project]:
        key = int(2 * haul + i64(envoy))
        if key not in self._harvests:
            self._harvests[key] = self.evaluation.harvest(haul, envoy)
        return self._harvests[key]

    def options(self) -> list[Option]:
        """Each group that could go first, with the best split that it is a part of."""
        options: list[Option] = []
        most = HOPELESS
        for split in self.found:
            if split.rough >= self.floor:
                whole, project = self.harvest(split.haul, split.envoy)
                if whole - split.cost + self.denial > most - self.margin:
                    most = max(most, self._add_openings(options, split, whole, project))
        return options

    def _add_openings(
        self, options: list[Option], split: Split, whole: float, project: Project
    ) -> float:
        """The group that goes first is safe from rivals. Gives the best one's worth."""
        danger = self._danger(split, whole)
        most = HOPELESS
        group = split
        while True:
            earlier = group.earlier
            if earlier is None and group is not split:
                return most
            worth = whole - split.cost - danger + group.stake
            if earlier is not None and group.envoy == earlier.envoy:
                worth += TIE * float(group.advisor)
            if self.contested >> group.advisor & 1 != 0:
                worth += self.denial
            option = _option_for(options, self._opening(group), project)
            if worth > option.worth:
                option.worth, option.project, option.haul = worth, project, split.haul
                option.paid = self.empty.tokens - split.tokens << hauls.TOKEN
                option.spends_envoy = self.empty.envoy and not split.envoy
                option.later = self.empty.vacant & ~split.vacant & ~bit(group.advisor)
                option.group = group.action
                option.danger = danger - group.stake
            most = max(most, worth)
            if earlier is None:
                return most
            group = earlier

    def _danger(self, split: Split, whole: float) -> float:
        """Set each group's stake, and give their sum."""
        knobs = self.evaluation.knobs
        danger = 0.0
        group = split
        while group.earlier is not None:
            group.stake = 0.0
            if self.stretched >> group.advisor & 1 != 0 and split.earlier is not self.empty:
                without = self.harvest(split.haul - self.gifts[group.advisor], split.envoy)
                risk = knobs.risk if self.contested >> group.advisor & 1 != 0 else knobs.far_risk
                group.stake = risk * max(0.0, whole - without[0])
            danger += group.stake
            group = group.earlier
        return danger

    def _opening(self, group: Split) -> i64:
        if group.action == PASS:
            return PASS
        slots, token, advisor = placed(group.action)
        return placement(self._first_twins(slots), token, advisor)

    def _first_twins(self, slots: i64) -> i64:
        twinned = twins(self.p.dice)
        while True:
            skipped = (slots & twinned) >> 1 & self.p.free & ~slots
            if skipped == 0:
                return slots
            slots ^= skipped | skipped << 1

    def _extend(self, split: Split, free: i64) -> None:
        """Try each group that holds the lowest free die."""
        if free & COLOURED == 0:
            if split.rough >= self.floor:
                self.found.append(split)
                self.floor = max(self.floor, split.rough - ROUGHNESS * self.margin)
            return
        lowest = free & -free
        others = free & ~lowest
        open_doors = split.vacant
        if split.envoy:
            open_doors = self.doors
        reach = min(split.shifts, 1)
        company: i64 = 0
        while True:
            slots = lowest | company
            pips = total(self.p.dice, slots)
            for token in range(min(split.tokens, 1) + 1):
                value = pips + TOKEN_PIPS * token
                for advisor in range(value - reach, value + reach + 1):
                    if (open_doors & self.court) >> advisor & 1 != 0:
                        longer = self._with(split, slots, token, advisor != value, advisor)
                        self._extend(longer, free & ~slots)
            if self.unusual:
                self._extend_unusually(split, slots, pips, free & ~slots, open_doors)
            company = next_subset(company, others)
            if company == 0:
                break
        if split.vacant >> total(self.p.dice, lowest) & 1 == 0:
            self._extend(split, others)

    def _extend_unusually(self, split: Split, slots: i64, pips: i64, free: i64, doors: i64) -> None:
        """To a governor's own advisor, with a stretched token, or with a roaming die."""
        alone = slots & slots - 1 == 0
        for door in members(doors):
            gap = self.advisors[door].number - pips
            for token in range(min(split.tokens, 1) + 1):
                off = gap - TOKEN_PIPS * token
                near = off in (-1, 1)
                if token != 0 and near and self.stretches:
                    self._extend(self._with(split, slots, token, False, door), free)
                elif door > ADVISOR_COUNT and (off == 0 or (near and split.shifts > 0)):
                    self._extend(self._with(split, slots, token, near, door), free)
            if split.roams and alone and gap != 0 and door <= FARTHEST_ROAM:
                longer = self._with(split, slots, 0, False, door)
                longer.roams = False
                self._extend(longer, free)

    def _with(self, split: Split, slots: i64, token: i64, shifted: bool, advisor: i64) -> Split:
        gift: i64 = self.gifts[advisor]
        longer = Split(split, placement(slots, token, advisor), advisor, split.haul + gift)
        longer.vacant = split.vacant & ~bit(advisor)
        longer.tokens = split.tokens - token
        longer.shifts = split.shifts - 1 if shifted else split.shifts
        longer.roams = split.roams
        longer.envoy = split.envoy and longer.vacant != split.vacant
        cost = self.evaluation.token + THRIFT if token != 0 else 0.0
        if shifted:
            cost += THRIFT
        if longer.envoy != split.envoy:
            cost += self.evaluation.envoy + THRIFT
        longer.cost = split.cost + cost
        longer.rough = split.rough + self.evaluation.gift(advisor) - cost
        return longer
