"""Gaining VP, energy and life, with the cards that add to a gain."""

from gamenight.games.king_of_tokyo.engine.cards import FRIEND_OF_CHILDREN, REGENERATION
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position


def score(s: Position, monster: Monster, vp: int, cause: int) -> None:
    if vp > 0:
        monster.vp += vp
        s.tell("vp", monster.seat, vp, cause)


def reward(s: Position, monster: Monster, card: int) -> None:
    """Score a keep card's VP, if the monster has the card."""
    score(s, monster, monster.bonus(card), card)


def energy_gain(monster: Monster, energy: int) -> int:
    return energy + monster.bonus(FRIEND_OF_CHILDREN) if energy > 0 else 0  # KT-57


def gain_energy(s: Position, monster: Monster, energy: int, cause: int) -> None:
    take_energy(s, monster, energy_gain(monster, energy), cause)


def take_energy(s: Position, monster: Monster, energy: int, cause: int) -> None:
    """Energy to which friend-of-children adds nothing."""
    if energy > 0:
        monster.energy += energy
        s.tell("energy", monster.seat, energy, cause)


def life_gain(monster: Monster, life: int) -> int:
    if life == 0:
        return 0
    return min(life + monster.bonus(REGENERATION), monster.max_life() - monster.life)  # KT-58


def heal(s: Position, monster: Monster, life: int, cause: int) -> None:
    gained = life_gain(monster, life)
    if gained > 0:
        monster.life += gained
        s.tell("heal", monster.seat, gained, cause)
