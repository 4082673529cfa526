"""Which dice to keep or to change. A few sensible hands are scored by where they may lead."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import actions, effects
from gamenight.games.king_of_tokyo.engine.dice import (
    CLAW,
    ENERGY,
    FACES,
    HAND_INDEX,
    HEART,
    ONE,
    THREE,
    TWO,
    count,
    die,
    size,
)
from gamenight.games.king_of_tokyo.engine.market import price
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.resolving import claw_total
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.odds import at_least
from gamenight.games.king_of_tokyo.strategy.shopping import Shopper
from gamenight.games.king_of_tokyo.strategy.standing import Briefing, extra_claws, frailty
from gamenight.games.king_of_tokyo.strategy.wishes import WIN, Wishes
from gamenight.sdk import Choice, Network

CLOSING: Final = 6
"""Within so many VP of the goal, a roller may give up everything for a number."""
ON_A_SMASH: Final = (
    1 << effects.ALPHA_MONSTER
    | 1 << effects.FIRE_BREATHING
    | 1 << effects.POISON_SPIT
    | 1 << effects.SHRINK_RAY
    | 1 << effects.SPIKED_TAIL
)
"""The powers that one claw is enough to set off."""
ON_A_TRIPLE: Final = [effects.FREEZE_TIME, effects.POISON_QUILLS]
"""By the number that they need three of."""


def _one_of_each(hand: i64, faces: i64) -> i64:
    kept: i64 = 0
    for face in range(faces):
        if count(hand, face) > 0:
            kept += die(face)
    return kept


def _offer(keeps: list[int], kept: int) -> None:
    for other in keeps:
        if other == kept:
            return
    keeps.append(kept)


def sensible_keeps(s: Position, wishes: Wishes) -> list[int]:
    """The dice that beat a reroll by rule of thumb, and those with one change of mind."""
    hand: i64 = s.dice
    me, k = wishes.me, wishes.k
    bar = k.reroll if s.rolls_left > 1 else k.last_reroll
    claws = count(hand, CLAW) * die(CLAW)
    energy = count(hand, ENERGY) * die(ENERGY) if s.with_cards else i64(0)
    useful = min(count(hand, HEART), i64(wishes.wounds))
    hearts = (count(hand, HEART) if me.has(effects.HEALING_RAY) else useful) * die(HEART)
    symbols: i64 = 0
    if wishes.claw > bar or claw_total(me, hand) + 2 >= wishes.claws_to_kill:
        symbols |= claws
    if wishes.energy > bar:
        symbols |= energy
    if wishes.healing(useful) > bar * float(useful):
        symbols |= hearts
    triples: i64 = 0
    for face in range(i64(THREE + 1)):
        alike = count(hand, face)
        if alike >= 3 and wishes.points(alike * die(face)) * wishes.vp > bar * 2:
            triples |= alike * die(face)
    first = symbols | triples
    keeps: list[int] = [first]
    _offer(keeps, symbols)
    _offer(keeps, first ^ claws)
    _offer(keeps, first ^ energy)
    _offer(keeps, first ^ hearts)
    closing = wishes.vp_to_win <= CLOSING
    for face in range(i64(THREE + 1)):
        dice = count(hand, face) * die(face)
        if count(hand, face) >= 2 or (dice == die(THREE) and closing):
            _offer(keeps, first | dice)
            if closing or (face == THREE and wishes.at.rivals > 1):
                _offer(keeps, dice)
    if me.has(effects.DETRITIVORE):
        _offer(keeps, symbols | _one_of_each(hand, THREE + 1))
    if me.has(effects.COMPLETE_DESTRUCTION):
        _offer(keeps, _one_of_each(hand, FACES))
    if size(hand - first) <= 1:
        _offer(keeps, hand)
    return keeps


def _all_faces(kept: i64, faces: i64, free: i64, rolls: i64) -> float:
    """Roughly the chance of ending with one of each of the first faces."""
    chance = 1.0
    for face in range(faces):
        if count(kept, face) == 0:
            chance *= at_least(1, free, rolls)
            free -= 1
    return chance


@final
class Goal:
    """The card that the roller would save for."""

    def __init__(self, s: Position, wishes: Wishes, shopper: Shopper) -> None:
        me = wishes.me
        self.profit = 0.0
        self.lacking = 0
        """The energy that the most profitable card out of reach still takes."""
        for card in s.market:
            lacking = price(me, card) - me.energy
            if 0 < lacking <= 4:
                profit = shopper.profit(s, me, card, wishes.at)
                if profit * (self.lacking + 2) > self.profit * (lacking + 2):
                    self.profit, self.lacking = profit, lacking
        self.profit = min(self.profit, 12.0) / 4.0


@final
class Keeper:
    def __init__(self, net: Network, knobs: Knobs, shopper: Shopper) -> None:
        self.knobs = knobs
        self.shopper = shopper
        self.briefing = Briefing(net)
        self.last_roll = net.input("last_roll")
        self.target_life = net.input("target_life")
        self.target_progress = net.input("target_progress")
        self.thumb = net.input("rule_of_thumb", 2.0)
        self.free = net.inputs("free_dice", ["last_roll", "earlier"])
        self.free_in_tokyo = net.input("free_dice_in_tokyo")
        self.free_frail = net.input("free_dice_frail")
        self.claws = net.inputs("claws", ["brawl", "brawl_from_tokyo", "duel", "duel_from_tokyo"])
        self.claws_at_frail = net.input("claws_at_frail")
        self.claws_at_leader = net.input("claws_at_leader")
        self.smash = net.input("smash")
        self.smash_frail = net.input("smash_frail")
        self.smash_powers = net.input("smash_powers")
        self.smash_herbivore = net.input("smash_herbivore")
        self.kill = net.inputs("kill", ["brawl", "duel"])
        self.energy = net.inputs("energy_dice", ["brawl", "duel"])
        self.energy_early = net.input("energy_early")
        self.energy_powers = net.input("energy_powers")
        self.purchase = net.input("purchase")
        self.hearts = net.inputs("hearts", ["brawl", "duel"])
        self.relief = net.input("relief")
        self.cures = net.input("cures")
        self.spare_hearts = net.input("spare_hearts")
        self.sure_points = net.input("sure_points")
        self.points = net.inputs("points", ["brawl", "duel"])
        self.points_late = net.input("points_late")
        self.pair = net.input("pair")
        self.triple_power = net.inputs("triple_power", ["ones", "twos"])
        self.combo = net.input("combo")
        self.win = net.input("win")
        self.spent = net.input("energy_spent")
        self.smoke = net.input("smoke")
        self.twist = net.input("twist")

    def rolls(self, s: Position, moves: list[int]) -> Choice:
        """With no roll left, each keep stands for paying for one more."""
        wishes = Wishes(s, self.knobs)
        me = wishes.me
        if wishes.points(s.dice) >= wishes.vp_to_win and me.poison < me.life:
            return self.briefing.only(actions.STOP)
        goal = Goal(s, wishes, self.shopper)
        c = self._open(s, wishes)
        may_dwell = moves[0] == actions.DWELL
        again = actions.SMOKE if me.has(effects.SMOKE_CLOUD) else actions.DRINK
        may_roll = s.rolls_left > 0 or again in moves
        for kept in sensible_keeps(s, wishes) if may_roll else [s.dice]:
            cost = 0.0
            if kept == s.dice:
                c.move(actions.STOP)
            elif may_dwell and count(kept, THREE) < count(s.dice, THREE):
                c.move(actions.DWELL)
            elif s.rolls_left > 0:
                c.move(actions.KEEP + HAND_INDEX[kept])
            elif again == actions.SMOKE:
                c.move(again)
                c.fact(self.smoke, 1.0)
                cost = self.knobs.last_reroll
            else:
                c.move(again)
                cost = self._spend(c, wishes, effects.ENERGY_DRINK)
            self._describe(c, wishes, goal, kept, size(s.dice - kept), max(1, s.rolls_left), cost)
        return c

    def changes(self, s: Position, moves: list[int]) -> Choice:
        wishes = Wishes(s, self.knobs)
        goal = Goal(s, wishes, self.shopper)
        c = self._open(s, wishes)
        now = wishes.worth(s.dice)
        for action in moves:
            block, n = actions.split(action)
            if block in (actions.DONE, actions.DWELL):
                c.move(action)
                free = 1 if block == actions.DWELL else 0
                self._describe(c, wishes, goal, s.dice - free * die(THREE), free, 1, 0.0)
                continue
            face, to = (n, ONE) if block == actions.CULL else (n // FACES, n % FACES)
            hand: int = s.dice - die(face) + die(to)
            if wishes.worth(hand) > now:
                c.move(action)
                cost = 0.0
                if block == actions.TWIST:
                    c.fact(self.twist, 1.0)
                    cost = self.knobs.twist
                elif block == actions.STRETCH:
                    cost = self._spend(c, wishes, effects.STRETCHY)
                self._describe(c, wishes, goal, hand, 0, 1, cost)
        return c

    def _spend(self, c: Choice, wishes: Wishes, power: int) -> float:
        c.fact(self.spent, min(6, wishes.me.price(power)) / 2.0)
        return wishes.me.price(power) * wishes.energy

    def _open(self, s: Position, wishes: Wishes) -> Choice:
        c = self.briefing.open(s, wishes.me, wishes.at)
        c.given(self.last_roll, 1.0 if s.rolls_left <= 1 else 0.0)
        c.given(self.target_life, (min(wishes.claws_to_kill, 12) - 6) / 3.0)
        c.given(self.target_progress, 3 * wishes.target_progress - 1)
        return c

    def _describe(
        self, c: Choice, wishes: Wishes, goal: Goal, kept: i64, free: i64, rolls: i64, cost: float
    ) -> None:
        """The facts of keeping these dice and rolling `free` others."""
        at, k = wishes.at, self.knobs
        loose = float(free)
        c.fact(self.free[1 if rolls > 1 else 0], loose / 2.0)
        if wishes.me.in_tokyo():
            c.fact(self.free_in_tokyo, loose / 2.0)
        else:
            c.fact(self.free_frail, loose * at.frailty)
        worth = loose * (k.reroll if rolls > 1 else k.last_reroll) - cost
        worth += self._claws(c, wishes, kept, free, rolls)
        worth += self._energy(c, wishes, goal, kept, free, rolls)
        worth += self._hearts(c, wishes, kept)
        worth += self._numbers(c, wishes, kept, free, rolls)
        c.fact(self.thumb, (worth - 4) / 2.0)

    def _claws(self, c: Choice, wishes: Wishes, kept: i64, free: i64, rolls: i64) -> float:
        if wishes.targets == 0:
            return 0.0
        me, at = wishes.me, wishes.at
        duel = 1 if at.rivals == 1 else 0
        claws = claw_total(me, kept)
        half = min(claws, 10) / 2.0
        c.fact(self.claws[2 * duel + (1 if me.in_tokyo() else 0)], half)
        c.fact(self.claws_at_frail, 2 * half * frailty(wishes.claws_to_kill))
        c.fact(self.claws_at_leader, half * wishes.target_progress * wishes.target_progress)
        smash = 1.0 if claws > 0 else at_least(1, free, 1)
        if not me.in_tokyo():
            c.fact(self.smash, smash)
            c.fact(self.smash_frail, 2 * smash * at.frailty)
        if me.powers != 0:
            c.fact(self.smash_powers, smash if me.powers & ON_A_SMASH != 0 else 0.0)
            c.fact(self.smash_herbivore, smash if me.has(effects.HERBIVORE) else 0.0)
        lacking = wishes.claws_to_kill - claws
        kill = at_least(lacking if claws > 0 else max(1, lacking - extra_claws(me)), free, rolls)
        c.fact(self.kill[duel], 2 * kill)
        return claws * wishes.claw + kill * wishes.kill

    def _energy(
        self, c: Choice, wishes: Wishes, goal: Goal, kept: i64, free: i64, rolls: i64
    ) -> float:
        if wishes.energy == 0.0:
            return 0.0
        energy = float(count(kept, ENERGY))
        c.fact(self.energy[1 if wishes.at.rivals == 1 else 0], energy / 2.0)
        c.fact(self.energy_early, energy * wishes.at.time_left)
        if energy > 0 and _likes_energy(wishes.me):
            c.fact(self.energy_powers, 1.0)
        if goal.lacking > 0:
            lacking = goal.lacking - count(kept, ENERGY)
            c.fact(self.purchase, goal.profit * at_least(lacking, free, rolls))
        return energy * wishes.energy

    def _hearts(self, c: Choice, wishes: Wishes, kept: i64) -> float:
        hearts: int = count(kept, HEART)
        if hearts == 0:
            return 0.0
        me = wishes.me
        used = min(hearts, wishes.wounds)
        c.fact(self.hearts[1 if wishes.at.rivals == 1 else 0], used / 2.0)
        c.fact(self.relief, 4 * (wishes.at.frailty - frailty(me.life + used)))
        c.fact(self.cures, float(min(used, me.poison + me.shrink)))
        if me.has(effects.HEALING_RAY):
            c.fact(self.spare_hearts, (hearts - used) / 2.0)
        return wishes.healing(hearts)

    def _numbers(self, c: Choice, wishes: Wishes, kept: i64, free: i64, rolls: i64) -> float:
        me, k = wishes.me, self.knobs
        sure = wishes.points(kept)
        face: i64 = THREE
        for other in range(i64(TWO), i64(ONE - 1), -1):
            if count(kept, other) > count(kept, face):
                face = other
        alike = count(kept, face)
        hoped = 0.0
        win = 1.0 if sure >= wishes.vp_to_win else 0.0
        before = sure
        first = max(i64(1), 3 - alike)
        for more in range(first, min(free, first + 1) + 1 if alike > 0 else first):
            points = wishes.points(kept + more * die(face))
            chance = at_least(more, free, rolls)
            hoped += (points - before) * chance
            if before < wishes.vp_to_win <= points:
                win = chance
            before = points
        combo = 0.0
        if me.powers != 0:
            combo = self._powers(c, me, kept, free, rolls)
        expected = min(12.0, sure + hoped) / 2.0
        c.fact(self.sure_points, min(12, sure) / 2.0)
        c.fact(self.points[1 if wishes.at.rivals == 1 else 0], expected)
        c.fact(self.points_late, 2 * expected * wishes.at.progress * wishes.at.progress)
        c.fact(self.pair, 1.0 if alike == 2 and free > 0 else 0.0)
        c.fact(self.win, 2 * win)
        points_worth = wishes.vp * (1.0 if wishes.at.rivals == 1 else k.sets)
        return (sure + k.pair * (hoped + combo)) * points_worth + win * WIN

    def _powers(self, c: Choice, me: Monster, kept: i64, free: i64, rolls: i64) -> float:
        """The VP to be hoped for from runs of faces that are not yet made."""
        for face in range(len(ON_A_TRIPLE)):
            if me.has(ON_A_TRIPLE[face]):
                c.fact(self.triple_power[face], at_least(3 - count(kept, face), free, rolls))
        hoped = 0.0
        if me.has(effects.DETRITIVORE) and size(_one_of_each(kept, THREE + 1)) <= THREE:
            hoped += me.bonus(effects.DETRITIVORE) * _all_faces(kept, THREE + 1, free, rolls)
        if me.has(effects.COMPLETE_DESTRUCTION) and size(_one_of_each(kept, FACES)) < FACES:
            hoped += me.bonus(effects.COMPLETE_DESTRUCTION) * _all_faces(kept, FACES, free, rolls)
        c.fact(self.combo, hoped / 2.0)
        return hoped


def _likes_energy(me: Monster) -> bool:
    return (
        me.has(effects.FRIEND_OF_CHILDREN)
        or me.has(effects.WINGS)
        or me.has(effects.RAPID_HEALING)
        or me.has(effects.ENERGY_HOARDER)
    )
