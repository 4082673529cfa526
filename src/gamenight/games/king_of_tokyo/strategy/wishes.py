"""What the active monster wants from its dice, by rule of thumb."""

from typing import Final, final

from gamenight.games.king_of_tokyo.engine import resolving
from gamenight.games.king_of_tokyo.engine.dice import (
    CLAW,
    ENERGY,
    HEART,
    ONE,
    THREE,
    count,
    die,
    size,
)
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.tokyo import vacancy
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs

WIN: Final = 100.0
KILL: Final = 3.0
TOKEN: Final = 1.5
SAFE_LIFE: Final = 6


def progress(monster: Monster) -> float:
    """How near it is to winning on VP, from 0 to 1."""
    return min(monster.vp, monster.content.winning_vp) / monster.content.winning_vp


def time_left(s: Position) -> float:
    """Roughly the share of the game still to play."""
    lead = 0.0
    for monster in s.monsters:
        if monster.alive() and progress(monster) > lead:
            lead = progress(monster)
    return 1.0 - lead


def vp_worth(monster: Monster, k: Knobs) -> float:
    return 1.0 + k.late_vp * progress(monster) * progress(monster)


def life_worth(life: int, k: Knobs) -> float:
    """Of one more point of life."""
    return k.heart * 2.0 / (max(life, 0) + 1)


@final
class Wishes:
    def __init__(self, s: Position, k: Knobs) -> None:
        me = s.me()
        self.me: Monster = me
        self.k = k
        self.duel = s.living() == 2
        self.vp = vp_worth(me, k)
        self.energy = k.energy * (0.5 + 0.6 * time_left(s)) if s.with_cards else 0.0
        enters = not me.in_tokyo() and vacancy(s) != OUTSIDE and not s.variant
        self.vp_to_win = s.content.winning_vp - me.vp - (s.content.entry_vp if enters else 0)
        self.claws_to_kill = 99
        targets = 0
        lead = 0.0
        for other in s.monsters:
            if resolving.in_reach(me, other):
                targets += 1
                self.claws_to_kill = min(self.claws_to_kill, other.life)
                if progress(other) - progress(me) > lead:
                    lead = progress(other) - progress(me)
        self.claw = 0.0
        if targets > 0:
            self.claw = k.duel_claw if self.duel else k.crowd_claw
            self.claw += k.claw_per_target * (targets - 1) + k.claw_the_leader * lead
            self.claw += k.claw_the_weak / (self.claws_to_kill + 1)
            if not me.in_tokyo() and me.life < SAFE_LIFE:
                self.claw -= k.fear_of_tokyo * (SAFE_LIFE - me.life) / SAFE_LIFE

    def heart(self, earlier: int) -> float:
        """The worth of a heart that comes after so many others."""
        me = self.me
        tokens = me.poison + me.shrink
        life = me.life + earlier - tokens
        if me.in_tokyo() or life >= me.max_life():
            return 0.0
        return TOKEN if earlier < tokens else life_worth(life, self.k)

    def worth(self, hand: int) -> float:
        """Of these dice, if they were final."""
        points = self.me.content.number_points(hand)
        for power in resolving.COMBOS:
            points += resolving.combo_points(self.me, hand, power)
        claws = resolving.claw_total(self.me, hand)
        energy: int = count(hand, ENERGY)
        total = points * self.vp + claws * self.claw + energy * self.energy
        for earlier in range(count(hand, HEART)):
            total += self.heart(earlier)
        if points >= self.vp_to_win:
            total += WIN
        if claws >= self.claws_to_kill:
            total += WIN if self.duel else KILL
        return total

    def keepers(self, hand: int, rolls_left: int) -> int:
        """The dice that are worth more than rolling them again."""
        if self.vp_to_win > 0 and self.worth(hand) > WIN / 2:
            return hand
        bar = self.k.reroll if rolls_left > 1 else self.k.last_reroll
        kept = 0
        if self.claw > bar or resolving.claw_total(self.me, hand) >= self.claws_to_kill:
            kept += count(hand, CLAW) * die(CLAW)
        if self.energy > bar:
            kept += count(hand, ENERGY) * die(ENERGY)
        for earlier in range(count(hand, HEART)):
            if self.heart(earlier) > bar:
                kept += die(HEART)
        paired = False
        for face in range(THREE, ONE - 1, -1):
            alike: int = count(hand, face)
            prize = self._prize(face, alike)
            if alike == 2 and not paired:
                tries: int = (size(hand - kept) - 2) * rolls_left
                prize *= self.k.pair * tries / (tries + 4.0)
            elif alike < 3:
                continue
            elif not self.duel:  # duels are won with claws
                prize *= self.k.sets
            if prize > bar * alike:
                kept += alike * die(face)
                paired = paired or alike == 2
        return kept

    def _prize(self, face: int, alike: int) -> float:
        """The worth of this many of a number, or of three if there are fewer."""
        dice: int = max(alike, 3) * die(face)
        points = self.me.content.number_points(dice)
        for power in resolving.COMBOS:
            points += resolving.combo_points(self.me, dice, power)
        return points * self.vp * (3.0 if points >= self.vp_to_win else 1.0)
