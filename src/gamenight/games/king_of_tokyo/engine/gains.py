"""Gaining VP, energy and life, with the cards that add to a gain."""

from gamenight.games.king_of_tokyo.engine import effects
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position


def score(s: Position, monster: Monster, vp: int, cause: int) -> None:
    if vp > 0:
        monster.vp += vp
        if s.listener:
            s.tell("vp", monster.seat, change=vp, cause=cause)


def reward(s: Position, monster: Monster, power: int, times: int = 1) -> None:
    """Score a power's VP, if the monster has it."""
    if monster.has(power):
        score(s, monster, times * monster.bonus(power), monster.source(power))


def pay_for(s: Position, monster: Monster, power: int, uses: int = 1) -> None:
    price = uses * monster.price(power)
    monster.energy -= price
    if s.listener:
        s.tell("spend", monster.seat, change=price, card=monster.source(power))


def energy_gain(monster: Monster, energy: int) -> int:
    return energy + monster.bonus(effects.FRIEND_OF_CHILDREN) if energy > 0 else 0  # KT-57


def gain_energy(s: Position, monster: Monster, energy: int, cause: int) -> None:
    take_energy(s, monster, energy_gain(monster, energy), cause)


def take_energy(s: Position, monster: Monster, energy: int, cause: int) -> None:
    """Energy to which friend-of-children adds nothing."""
    if energy > 0:
        monster.energy += energy
        if s.listener:
            s.tell("energy", monster.seat, change=energy, cause=cause)


def life_gain(monster: Monster, life: int) -> int:
    if life == 0:
        return 0
    return min(
        life + monster.bonus(effects.REGENERATION), monster.max_life() - monster.life
    )  # KT-58


def heal(s: Position, monster: Monster, life: int, cause: int) -> None:
    gained = life_gain(monster, life)
    if gained > 0:
        monster.life += gained
        if s.listener:
            s.tell("heal", monster.seat, change=gained, cause=cause)
