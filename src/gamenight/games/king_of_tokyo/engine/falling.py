"""Monsters on 0 life: eliminated, or starting again (KT-47 to KT-51, KT-211)."""

from gamenight.games.king_of_tokyo.engine import evolving, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import EVOLUTION, HAND, TILE
from gamenight.games.king_of_tokyo.engine.effects import settle
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.owning import discard
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.games.king_of_tokyo.engine.tokyo import close_bay, go_outside
from gamenight.games.king_of_tokyo.engine.triggers import times_now, trigger, trigger_rivals
from gamenight.sdk import NOBODY, NONE


def fall_if_down(s: Position) -> None:
    for monster in s.monsters:
        if not monster.stands() and monster.alive():
            _fall(s)
            return


def new_life(s: Position, monster: Monster) -> Power | None:
    """The ability by which it would start again if it fell now. One in its hand is a secret."""
    powers = monster.cards.powers
    if s.extras is not None:
        powers = [
            way for card in s.gear(monster).hand for way in s.content.cards[card].ways
        ] + powers
    for power in powers:
        if power.action in (v.REVIVE, v.START_OVER) and times_now(s, monster, power, 0) != NONE:
            return power
    return None


def _fall(s: Position) -> None:
    """KT-47: all on 0 life fall together."""
    fallen = [monster for monster in s.monsters if not monster.stands() and monster.alive()]
    new_lives = [new_life(s, monster) for monster in fallen]
    order = s.players - s.living() + 1
    for monster in fallen:
        trigger_rivals(s, monster, v.RIVAL_FALL)
        trigger(s, monster, v.FALL, s.attacker)
    settle(s)
    for place, monster in enumerate(fallen):
        power = new_lives[place]
        if power is not None and power.from_hand:
            evolving.play(s, monster, s.content.cards[power.card])
        for held in monster.cards.held:
            if monster.holds(held.card):
                discard(s, monster, held.card)
        go_outside(s, monster)
        if power is None:
            _eliminate(s, monster, order)
        else:
            _start_afresh(s, monster, power)
    close_bay(s)
    if not s.me().alive():  # KT-51
        last = steps.NEXT_TURN if s.extras is None or steps.NEXT_TURN in s.stack else steps.CLOSING
        s.stack = [last, steps.RESTOCK] if steps.RESTOCK in s.stack else [last]


def _start_afresh(s: Position, monster: Monster, power: Power) -> None:
    """KT-48, KT-211, KT-305."""
    monster.life = min(power.amount or s.content.life, s.content.life)
    monster.vp = monster.dice_vp = monster.tokyo_vp = 0
    if power.action == v.START_OVER:
        monster.vp, monster.energy = power.amount, 0
    if s.extras is not None:
        evolving.discard_sort(s, monster, EVOLUTION if power.action == v.START_OVER else TILE)
    if s.listener:
        s.tell("reborn", monster.seat, life=monster.life, card=power.card)


def _eliminate(s: Position, monster: Monster, order: int) -> None:
    """KT-49."""
    monster.fell = order
    monster.energy = monster.poison = monster.shrink = 0
    s.extra_turns = [seat for seat in s.extra_turns if seat != monster.seat]
    if s.extras is not None:
        _clear_away(s, monster)
    if s.listener:
        s.tell("eliminated", monster.seat)


def _clear_away(s: Position, monster: Monster) -> None:
    extras, gear = s.more(), s.gear(monster)
    for sort in range(EVOLUTION, HAND + 1):
        evolving.discard_sort(s, monster, sort)
    gear.cultists, gear.berserk = 0, False
    if extras.target == monster.seat:
        extras.target = NOBODY
    for other in extras.gear:
        if other is gear or other.numbed_by == monster.seat:
            other.numbed_by, other.numbed_with = NOBODY, NONE
