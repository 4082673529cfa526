"""Gaining and losing VP, energy and life, with the cards that add to a gain."""

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import number
from gamenight.games.king_of_tokyo.engine.limits import MOST_AMOUNT
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.triggers import trigger


def within_bounds(has: int, gain: int) -> int:
    """KT-103."""
    return max(0, min(gain, MOST_AMOUNT - has))


def score(s: Position, monster: Monster, vp: int, cause: int) -> None:
    gained = within_bounds(monster.vp, vp)
    if gained > 0:
        monster.vp += gained
        if s.listener:
            s.tell("vp", monster.seat, change=gained, cause=cause)


def lose_vp(s: Position, monster: Monster, vp: int, card: int) -> int:
    lost = min(monster.vp, vp)
    monster.vp -= lost
    if lost > 0 and s.listener:
        s.tell("lose-vp", monster.seat, change=lost, card=card)
    return lost


def energy_gain(s: Position, monster: Monster, energy: int) -> int:
    return energy + number(s, monster, v.ENERGY_GAIN) if energy > 0 else 0  # KT-57


def gain_energy(s: Position, monster: Monster, energy: int, cause: int) -> None:
    take_energy(s, monster, energy_gain(s, monster, energy), cause)


def take_energy(s: Position, monster: Monster, energy: int, cause: int) -> None:
    """Energy to which no card adds."""
    gained = within_bounds(monster.energy, energy)
    if gained > 0:
        monster.energy += gained
        if s.listener:
            s.tell("energy", monster.seat, change=gained, cause=cause)


def lose_energy(s: Position, monster: Monster, energy: int, card: int) -> int:
    lost = min(monster.energy, energy)
    monster.energy -= lost
    if lost > 0 and s.listener:
        s.tell("lose-energy", monster.seat, change=lost, card=card)
    return lost


def life_gain(s: Position, monster: Monster, life: int) -> int:
    if life == 0 or not monster.stands():
        return 0
    return min(life + number(s, monster, v.HEALING), monster.max_life() - monster.life)  # KT-58


def heal(s: Position, monster: Monster, life: int, cause: int) -> None:
    add_life(s, monster, life_gain(s, monster, life), cause)


def add_life(
    s: Position, monster: Monster, life: int, cause: int, by_a_rival: bool = False
) -> None:
    if life > 0:
        monster.life += life
        if s.listener:
            s.tell("heal", monster.seat, change=life, cause=cause)
        trigger(s, monster, v.HEAL)
        if s.extras is not None and not by_a_rival:
            _calm_down(s, monster)


def _calm_down(s: Position, monster: Monster) -> None:
    """KT-704."""
    gear = s.gear(monster)
    if gear.berserk:
        gear.berserk = False
        if s.listener:
            s.tell("calm", monster.seat)


def add_cultists(s: Position, monster: Monster, more: int, card: int) -> None:
    """Or take them away."""
    gear = s.gear(monster)
    change = within_bounds(gear.cultists, more) if more > 0 else max(more, -gear.cultists)
    gear.cultists += change
    if change != 0 and s.listener:
        s.tell("cultists", monster.seat, change=change, card=card)
