"""What final dice earn in the modules: wickedness, the tower, berserk and wagers."""

from gamenight.games.king_of_tokyo.engine import actions, owning, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import allows, claw_count, counting, number
from gamenight.games.king_of_tokyo.engine.dice import ENERGY, ONE, count
from gamenight.games.king_of_tokyo.engine.effects import deal_damage
from gamenight.games.king_of_tokyo.engine.evolving import pick_moves
from gamenight.games.king_of_tokyo.engine.gains import take_energy
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.piles import minus
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.sdk import NOBODY, NONE


def _doubled(s: Position, me: Monster, amount: int) -> int:
    """KT-216."""
    return 2 * amount if allows(s, me, v.DOUBLE_DICE) else amount


def dice_points(s: Position, hand: int) -> int:
    if s.extras is None:
        return s.content.number_points(hand)
    return _doubled(s, s.me(), s.content.number_points(counting(s, hand)))


def dice_energy(s: Position, hand: int) -> int:
    me, extras = s.me(), s.extras
    energy: int = count(counting(s, hand), ENERGY)
    if extras is None:
        return energy
    wild = 0 if extras.wild == NONE else s.content.modules.wild_energy[extras.wild]
    return _doubled(s, me, energy * (1 + number(s, me, v.ENERGY_DICE)) + wild)


def dice_life(s: Position, hearts: int) -> int:
    """For so many hearts that the active monster gives itself."""
    if s.extras is None:
        return hearts
    return _doubled(s, s.me(), hearts * (1 + number(s, s.me(), v.HEART_DICE)))


def settle_dice(s: Position) -> None:
    extras = s.more()
    if extras.ice != NONE or extras.numb != NONE:
        s.dice = s.kept = counting(s, s.dice)
    extras.settled = True


def wickedness_for(s: Position, hand: int) -> int:
    """KT-302."""
    modules, total = s.content.modules, 0
    for face, each in enumerate(modules.wickedness):
        if count(hand, face) >= 3:
            total += each * int(count(hand, face) // 3)
    return min(total, modules.most_wickedness - s.gear(s.me()).wickedness)


def next_level(s: Position, hand: int) -> int:
    """KT-602: the level of the tower that these dice would win, or `NONE`."""
    me, modules = s.me(), s.content.modules
    if me.in_tokyo() and count(hand, ONE) >= modules.ones_to_climb:
        for level in modules.levels:
            if not me.holds(level):
                return level
    return NONE


def goes_berserk(s: Position, hand: int) -> bool:
    """KT-701."""
    claws = s.content.modules.claws_to_rage
    return claws > 0 and not s.gear(s.me()).berserk and claw_count(s, s.me(), hand) >= claws


def earn(s: Position) -> None:
    me = s.me()
    more = wickedness_for(s, s.dice)
    if more > 0:
        s.gear(me).wickedness += more
        s.stack.append(steps.CLAIMING)
        if s.listener:
            s.tell("wickedness", me.seat, change=more, total=s.gear(me).wickedness)
    level = next_level(s, s.dice)
    if level != NONE:
        _climb(s, me, level)
    if len(s.more().wagers) > 0:
        _settle_wagers(s, me)


def _climb(s: Position, me: Monster, level: int) -> None:
    holder = owning.holder(s, level)
    if holder is not None:
        owning.give_up(s, holder, level)
    if s.listener:
        s.tell("climb", me.seat, card=level, source=NOBODY if holder is None else holder.seat)
    owning.acquire(s, me, s.content.cards[level])


def _settle_wagers(s: Position, me: Monster) -> None:
    """KT-213."""
    extras, lost_with = s.more(), NONE
    for key in extras.wagers:
        power = s.content.power(key)
        if count(s.dice, power.face) >= 3:
            take_energy(s, me, power.price, power.card)
            extras.winnings += power.amount
        else:
            me.incoming += power.amount
            lost_with = power.card
    if lost_with != NONE:
        deal_damage(s, me.seat, lost_with)


def tiles_to_claim(s: Position) -> list[int]:
    level = s.gear(s.me()).claimed
    return [tile for tile in s.more().tiles if s.content.cards[tile].level == level]


def tile_moves(s: Position) -> list[int]:
    return [actions.PASS, *pick_moves(s, tiles_to_claim(s))]


def offer_tiles(s: Position) -> None:
    """KT-303."""
    gear = s.gear(s.me())
    for level in s.content.modules.thresholds:
        if gear.claimed < level <= gear.wickedness:
            gear.claimed = level
            if len(tiles_to_claim(s)) > 0:
                s.stack.append(steps.CLAIMING)
                s.ask(s.me(), steps.CLAIMING, tile_moves(s))
                return


def claim(s: Position, me: Monster, action: int) -> None:
    if action != actions.PASS:
        tile = s.content.split(action)[1]
        s.more().tiles = minus(s.more().tiles, tile)
        if s.listener:
            s.tell("take", me.seat, card=tile)
        owning.acquire(s, me, s.content.cards[tile])


def rage(s: Position, me: Monster) -> None:
    if goes_berserk(s, s.dice):
        s.gear(me).berserk = True
        if s.listener:
            s.tell("berserk", me.seat)


def skulls(s: Position) -> int:
    wild = s.more().wild
    return 0 if wild == NONE else s.content.modules.wild_skulls[wild]


def suffer_skulls(s: Position) -> None:
    """KT-703."""
    s.me().incoming = skulls(s)
    deal_damage(s, NOBODY, steps.BY_SKULL)
