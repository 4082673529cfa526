"""Which dice to keep or to change. A few sensible hands are scored by where they may lead."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import actions
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import allows, claw_total, may_differ, price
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
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.odds import at_least
from gamenight.games.king_of_tokyo.strategy.priors import WIN, Priors
from gamenight.games.king_of_tokyo.strategy.shopping import Shopper, hoard
from gamenight.games.king_of_tokyo.strategy.standing import Briefing, extra_claws, frailty
from gamenight.games.king_of_tokyo.strategy.using import has_reserve, price_of
from gamenight.sdk import ALWAYS, NONE, Choice, Network, value_of

CLOSING: Final = 6
"""Within so many VP of the goal, a roller may give up everything for a number."""
NUMBERS: Final = 1 << ONE | 1 << TWO | 1 << THREE
"""A set of faces, like those that the condition `shows` asks for."""


def _one_of_each(hand: i64, faces: i64) -> i64:
    kept: i64 = 0
    for face in range(i64(FACES)):
        if faces >> face & 1 and count(hand, face) > 0:
            kept += die(face)
    return kept


def _has_runs(me: Monster) -> bool:
    return me.listens(v.FINAL_DICE) or me.listens(v.ROLLED)


def _runs(me: Monster) -> list[tuple[int, int]]:
    """The sets of faces for which it scores, smallest first, each with its VP."""
    runs: dict[int, int] = {}
    for power in me.cards.powers:
        showed = value_of(power.ability.conditions, v.SHOWED)
        if showed != 0:
            runs[showed] = showed.bit_count()
        faces = value_of(power.ability.conditions, v.SHOWS)
        vp = value_of(power.ability.gain, v.VP)
        if power.when == v.FINAL_DICE and faces != 0 and vp > 0:
            runs[faces] = runs.get(faces, 0) + vp
    return sorted(runs.items())


def _offer(keeps: list[int], kept: int) -> None:
    for other in keeps:
        if other == kept:
            return
    keeps.append(kept)


def sensible_keeps(s: Position, priors: Priors) -> list[int]:
    """The dice that beat a reroll by rule of thumb, and those with one change of mind."""
    hand: i64 = s.dice
    me, k = priors.me, priors.k
    bar = k.reroll if s.rolls_left > 1 else k.last_reroll
    claws = count(hand, CLAW) * die(CLAW)
    energy = count(hand, ENERGY) * die(ENERGY) if s.with_cards else i64(0)
    useful = min(count(hand, HEART), i64(priors.wounds))
    hearts = (count(hand, HEART) if allows(s, me, v.HEART_FEE) else useful) * die(HEART)
    symbols: i64 = 0
    if priors.claw > bar or claw_total(s, me, hand) + 2 >= priors.claws_to_kill:
        symbols |= claws
    if priors.energy > bar:
        symbols |= energy
    if priors.healing(useful) > bar * float(useful):
        symbols |= hearts
    triples: i64 = 0
    for face in range(i64(THREE + 1)):
        alike = count(hand, face)
        if alike >= 3 and priors.points(alike * die(face)) * priors.vp > bar * 2:
            triples |= alike * die(face)
    first = symbols | triples
    keeps: list[int] = [first]
    _offer(keeps, symbols)
    _offer(keeps, first ^ claws)
    _offer(keeps, first ^ energy)
    _offer(keeps, first ^ hearts)
    closing = priors.vp_to_win <= CLOSING
    for face in range(i64(THREE + 1)):
        dice = count(hand, face) * die(face)
        if count(hand, face) >= 2 or (dice == die(THREE) and closing):
            _offer(keeps, first | dice)
            if closing or (face == THREE and priors.at.rivals > 1):
                _offer(keeps, dice)
    if _has_runs(me):
        for faces, _ in _runs(me):
            _offer(keeps, _one_of_each(hand, faces) | (0 if faces & ~NUMBERS else symbols))
    if 0 < s.content.modules.hearts_to_evolve <= count(hand, HEART) + 1:
        _offer(keeps, (first & ~(15 * die(HEART))) | count(hand, HEART) * die(HEART))
    if size(hand - first) <= 1:
        _offer(keeps, hand)
    return keeps


def _all_faces(kept: i64, faces: i64, free: i64, rolls: i64) -> float:
    """Roughly the chance of ending with one of each of these faces."""
    chance = 1.0
    for face in range(i64(FACES)):
        if faces >> face & 1 and count(kept, face) == 0:
            chance *= at_least(1, free, rolls)
            free -= 1
    return chance


@final
class Goal:
    """The card that the roller would save for."""

    def __init__(self, s: Position, priors: Priors, shopper: Shopper) -> None:
        me = priors.me
        self.profit = 0.0
        self.lacking = 0
        """The energy that the most profitable card out of reach still takes."""
        for card in s.market:
            lacking = price(s, me, card) - me.energy
            if 0 < lacking <= 4:
                profit = shopper.profit(s, me, card, priors.at)
                if profit * (self.lacking + 2) > self.profit * (lacking + 2):
                    self.profit, self.lacking = profit, lacking
        self.profit = min(self.profit, 12.0) / 4.0


@final
class Keeper:
    def __init__(self, net: Network, knobs: Knobs, shopper: Shopper) -> None:
        self.knobs = knobs
        self.shopper = shopper
        self.briefing = Briefing(net, shopper.worths.content)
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
        self.smash_peaceful = net.input("smash_herbivore")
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
        has_extras = shopper.worths.content.has_extras
        self.perks = net.inputs("perks", ["brawl", "duel"] if has_extras else [])

    def rolls(self, s: Position, moves: list[int]) -> Choice:
        """With no roll left, each keep stands for paying for one more."""
        priors = Priors(s, self.knobs)
        me = priors.me
        if priors.points(s.dice) >= priors.vp_to_win and me.poison < me.life:
            return self.briefing.only(actions.STOP)
        goal = Goal(s, priors, self.shopper)
        c = self._open(s, priors)
        may_dwell = moves[0] == actions.DWELL
        again = actions.SMOKE if actions.SMOKE in moves else actions.DRINK
        may_roll = s.rolls_left > 0 or again in moves
        for kept in sensible_keeps(s, priors) if may_roll else [s.dice]:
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
                cost = self._spend(c, priors, again)
            self._describe(c, priors, goal, kept, size(s.dice - kept), max(1, s.rolls_left), cost)
        return c

    def changes(self, s: Position, moves: list[int]) -> Choice:
        priors = Priors(s, self.knobs)
        goal = Goal(s, priors, self.shopper)
        c = self._open(s, priors)
        now = priors.worth(s.dice)
        for action in moves:
            block, n = actions.split(action)
            if block in (actions.DONE, actions.DWELL):
                c.move(action)
                free = 1 if block == actions.DWELL else 0
                self._describe(c, priors, goal, s.dice - free * die(THREE), free, 1, 0.0)
                continue
            face, to = (n, ONE) if block == actions.CULL else (n // FACES, n % FACES)
            hand: int = s.dice - die(face) + die(to)
            if priors.worth(hand) > now:
                c.move(action)
                cost = 0.0
                if block == actions.TWIST:
                    c.fact(self.twist, 1.0)
                    cost = self.knobs.twist
                elif block == actions.STRETCH:
                    cost = self._spend(c, priors, block)
                self._describe(c, priors, goal, hand, 0, 1, cost)
        return c

    def _spend(self, c: Choice, priors: Priors, move: int) -> float:
        energy = price_of(priors.me, move)
        c.fact(self.spent, min(6, energy) / 2.0)
        return energy * priors.energy

    def _open(self, s: Position, priors: Priors) -> Choice:
        c = self.briefing.open(s, priors.me, priors.at)
        c.given(self.last_roll, 1.0 if s.rolls_left <= 1 else 0.0)
        c.given(self.target_life, (min(priors.claws_to_kill, 12) - 6) / 3.0)
        c.given(self.target_progress, 3 * priors.target_progress - 1)
        return c

    def _describe(
        self, c: Choice, priors: Priors, goal: Goal, kept: i64, free: i64, rolls: i64, cost: float
    ) -> None:
        """The facts of keeping these dice and rolling `free` others."""
        at, k = priors.at, self.knobs
        loose = float(free)
        c.fact(self.free[1 if rolls > 1 else 0], loose / 2.0)
        if priors.me.in_tokyo():
            c.fact(self.free_in_tokyo, loose / 2.0)
        else:
            c.fact(self.free_frail, loose * at.frailty)
        worth = loose * (k.reroll if rolls > 1 else k.last_reroll) - cost
        worth += self._claws(c, priors, kept, free, rolls)
        worth += self._energy(c, priors, goal, kept, free, rolls)
        worth += self._hearts(c, priors, kept)
        worth += self._numbers(c, priors, kept, free, rolls)
        c.fact(self.thumb, (worth - 4) / 2.0)

    def _claws(self, c: Choice, priors: Priors, kept: i64, free: i64, rolls: i64) -> float:
        if priors.targets == 0:
            return 0.0
        me, at = priors.me, priors.at
        duel = 1 if at.rivals == 1 else 0
        claws = claw_total(priors.s, me, kept)
        half = min(claws, 10) / 2.0
        c.fact(self.claws[2 * duel + (1 if me.in_tokyo() else 0)], half)
        c.fact(self.claws_at_frail, 2 * half * frailty(priors.claws_to_kill))
        c.fact(self.claws_at_leader, half * priors.target_progress * priors.target_progress)
        smash = 1.0 if claws > 0 else at_least(1, free, 1)
        if not me.in_tokyo():
            c.fact(self.smash, smash)
            c.fact(self.smash_frail, 2 * smash * at.frailty)
        if me.has_powers():
            c.fact(self.smash_powers, smash if _likes_a_claw(me) else 0.0)
            c.fact(self.smash_peaceful, smash if _likes_peace(me) else 0.0)
        lacking = priors.claws_to_kill - claws
        kill = at_least(
            lacking if claws > 0 else max(1, lacking - extra_claws(priors.s, me)), free, rolls
        )
        c.fact(self.kill[duel], 2 * kill)
        return claws * priors.claw + kill * priors.kill

    def _energy(
        self, c: Choice, priors: Priors, goal: Goal, kept: i64, free: i64, rolls: i64
    ) -> float:
        if priors.energy == 0.0:
            return 0.0
        energy = float(count(kept, ENERGY))
        c.fact(self.energy[1 if priors.at.rivals == 1 else 0], energy / 2.0)
        c.fact(self.energy_early, energy * priors.at.time_left)
        if energy > 0 and _likes_energy(priors.me):
            c.fact(self.energy_powers, 1.0)
        if goal.lacking > 0:
            lacking = goal.lacking - count(kept, ENERGY)
            c.fact(self.purchase, goal.profit * at_least(lacking, free, rolls))
        return energy * priors.energy

    def _hearts(self, c: Choice, priors: Priors, kept: i64) -> float:
        hearts: int = count(kept, HEART)
        if hearts == 0:
            return 0.0
        me = priors.me
        used = min(hearts, priors.wounds)
        c.fact(self.hearts[1 if priors.at.rivals == 1 else 0], used / 2.0)
        c.fact(self.relief, 4 * (priors.at.frailty - frailty(me.life + used)))
        c.fact(self.cures, float(min(used, me.poison + me.shrink)))
        if allows(priors.s, me, v.HEART_FEE):
            c.fact(self.spare_hearts, (hearts - used) / 2.0)
        return priors.healing(hearts)

    def _numbers(self, c: Choice, priors: Priors, kept: i64, free: i64, rolls: i64) -> float:
        me, k = priors.me, self.knobs
        sure = priors.points(kept)
        face: i64 = THREE
        for other in range(i64(TWO), i64(ONE - 1), -1):
            if count(kept, other) > count(kept, face):
                face = other
        alike = count(kept, face)
        hoped = 0.0
        win = 1.0 if sure >= priors.vp_to_win else 0.0
        before = sure
        first = max(i64(1), 3 - alike)
        for more in range(first, min(free, first + 1) + 1 if alike > 0 else first):
            points = priors.points(kept + more * die(face))
            chance = at_least(more, free, rolls)
            hoped += (points - before) * chance
            if before < priors.vp_to_win <= points:
                win = chance
            before = points
        combo = 0.0
        if me.has_powers():
            combo = self._powers(c, me, kept, free, rolls)
        if priors.s.extras is not None:
            perks = _perks(priors, kept, free, rolls)
            c.fact(self.perks[1 if priors.at.rivals == 1 else 0], min(3.0, perks / 2.0))
            hoped += perks
        expected = min(12.0, sure + hoped) / 2.0
        c.fact(self.sure_points, min(12, sure) / 2.0)
        c.fact(self.points[1 if priors.at.rivals == 1 else 0], expected)
        c.fact(self.points_late, 2 * expected * priors.at.progress * priors.at.progress)
        c.fact(self.pair, 1.0 if alike == 2 and free > 0 else 0.0)
        c.fact(self.win, 2 * win)
        points_worth = priors.vp * (1.0 if priors.at.rivals == 1 else k.sets)
        return (sure + k.pair * (hoped + combo)) * points_worth + win * WIN

    def _powers(self, c: Choice, me: Monster, kept: i64, free: i64, rolls: i64) -> float:
        """The VP to be hoped for from runs of faces that are not yet made."""
        for face in range(len(self.triple_power)):
            if _likes_three(me, face):
                c.fact(self.triple_power[face], at_least(3 - count(kept, face), free, rolls))
        hoped = 0.0
        if _has_runs(me):
            for faces, vp in _runs(me):
                if size(_one_of_each(kept, faces)) < faces.bit_count():
                    hoped += vp * _all_faces(kept, faces, free, rolls)
        c.fact(self.combo, hoped / 2.0)
        return hoped


def _perks(priors: Priors, kept: i64, free: i64, rolls: i64) -> float:
    """What the modules give for these dice, and may give for one more of a face."""
    sure = priors.perks(kept)
    hoped = 0.0
    for face in range(i64(FACES)):
        if count(kept, face) >= 2:
            hoped += (priors.perks(kept + die(face)) - sure) * at_least(1, free, rolls)
    return sure + hoped


def _likes_a_claw(me: Monster) -> bool:
    """One is enough to set an ability off, wherever it stands."""
    for power in me.cards.powers:
        if power.when == ALWAYS and power.needs_claws and len(power.ability.conditions) == 1:
            return True
    return me.listens(v.SMASH) or me.listens(v.WOUND)


def _likes_peace(me: Monster) -> bool:
    return any(value_of(power.ability.conditions, v.HARMLESS) == 1 for power in me.cards.powers)


def _likes_three(me: Monster, face: int) -> bool:
    """For more than the VP, which `Priors` counts."""
    for power in me.cards.powers:
        needs_three = value_of(power.ability.conditions, v.TRIPLE, NONE) == face
        if needs_three and value_of(power.ability.gain, v.VP) == 0:
            return True
    return False


def _likes_energy(me: Monster) -> bool:
    if not me.has_powers():
        return False
    return may_differ(me, v.ENERGY_GAIN) or has_reserve(me) or hoard(me) > 0
