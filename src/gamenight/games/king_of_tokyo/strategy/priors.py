"""What the active monster wants from its dice, by rule of thumb."""

from typing import Final, final

from gamenight.games.king_of_tokyo.engine import feats, resolving
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import claw_total, counting, in_reach
from gamenight.games.king_of_tokyo.engine.dice import HEART, count
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.scoring import goal
from gamenight.games.king_of_tokyo.engine.tokyo import vacancy
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.reading import thing_worth
from gamenight.games.king_of_tokyo.strategy.standing import Standing, progress
from gamenight.sdk import NONE

WIN: Final = 20.0
AN_EVOLUTION: Final = 3.0
WICKEDNESS: Final = 1.2
BERSERK: Final = 1.0
SAFE_LIFE: Final = 6
OUT_OF_REACH: Final = 999


def vp_worth(monster: Monster, k: Knobs) -> float:
    return 1.0 + k.late_vp * progress(monster) * progress(monster)


def life_worth(life: int, k: Knobs) -> float:
    """Of one more point of life."""
    return k.heart * 2.0 / (max(life, 0) + 1)


@final
class Priors:
    def __init__(self, s: Position, k: Knobs) -> None:
        me = s.me()
        at = Standing(s, me)
        self.s = s
        self.me: Monster = me
        self.at = at
        self.k = k
        self.vp = vp_worth(me, k)
        self.energy = k.energy * (0.5 + 0.6 * at.time_left) if s.with_cards else 0.0
        enters = not me.in_tokyo() and vacancy(s) != OUTSIDE and not s.variant
        self.vp_to_win = goal(s, me) - me.vp - (s.content.entry_vp if enters else 0)
        missing = max(0, me.max_life() - me.life)  # an older save may have too much
        self.wounds = 0 if me.in_tokyo() else missing + me.poison + me.shrink
        """The hearts that it could use."""
        self.kill = WIN if at.rivals == 1 else k.kill
        self.claws_to_kill = OUT_OF_REACH
        self.targets = 0
        self.target_progress = 0.0
        for other in s.monsters:
            if in_reach(s, me, other):
                self.targets += 1
                needed = max(1, other.life - resolving.scorch(s, me, other))
                self.claws_to_kill = min(self.claws_to_kill, needed)
                self.target_progress = max(self.target_progress, progress(other))
        self.claw = 0.0
        if self.targets > 0:
            self.claw = k.duel_claw if at.rivals == 1 else k.crowd_claw
            self.claw += k.claw_per_target * (self.targets - 1)
            self.claw += k.claw_the_leader * max(0.0, self.target_progress - at.progress)
            self.claw += k.claw_the_weak / (self.claws_to_kill + 1)
            if not me.in_tokyo() and me.life < SAFE_LIFE:
                self.claw -= k.fear_of_tokyo * (SAFE_LIFE - me.life) / SAFE_LIFE

    def healing(self, hearts: int) -> float:
        tokens = self.me.poison + self.me.shrink
        total = 0.0
        for n in range(min(hearts, self.wounds)):
            total += self.k.token if n < tokens else life_worth(self.me.life + n - tokens, self.k)
        return total

    def points(self, hand: int) -> int:
        points = feats.dice_points(self.s, hand)
        if self.me.listens(v.FINAL_DICE):
            points += resolving.foreseen(self.s, self.me, v.FINAL_DICE, hand, v.VP, self.me)
        return points

    def perks(self, hand: int) -> float:
        """What these dice would earn in the modules."""
        s, me = self.s, self.me
        counted = counting(s, hand)
        total = WICKEDNESS * feats.wickedness_for(s, counted)
        if 0 < s.content.modules.hearts_to_evolve <= count(counted, HEART):
            total += AN_EVOLUTION
        total += BERSERK if feats.goes_berserk(s, hand) else 0.0
        total *= 0.3 + self.at.time_left
        level = feats.next_level(s, counted)
        total += 0.0 if level == NONE else thing_worth(s.content.cards[level]) / 2
        cultists = resolving.foreseen(s, me, v.FINAL_DICE, hand, v.CULTISTS, me)
        return self.k.perks * (total + self.k.cultist * cultists)

    def worth(self, hand: int) -> float:
        """Of these dice, if they were final."""
        points = self.points(hand)
        claws = claw_total(self.s, self.me, hand)
        energy = feats.dice_energy(self.s, hand)
        total = points * self.vp + claws * self.claw + energy * self.energy
        total += self.healing(feats.dice_life(self.s, count(counting(self.s, hand), HEART)))
        total += 0.0 if self.s.extras is None else self.perks(hand)
        if points >= self.vp_to_win:
            total += WIN
        return total + (self.kill if claws >= self.claws_to_kill else 0.0)
