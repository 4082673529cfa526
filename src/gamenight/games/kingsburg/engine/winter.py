"""Recruiting, and the battle."""

from __future__ import annotations

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import ENLIST, LOSE, ONLY_PASS, PASS, TAKE
from gamenight.games.kingsburg.engine.buildings import (
    BARRACKS,
    BUILDINGS,
    FORTRESS,
    STONE_WALL,
    defence,
    most_exposed,
)
from gamenight.games.kingsburg.engine.enemies import ENEMIES, Enemy
from gamenight.games.kingsburg.engine.goods import add_mixes, amounts, bundle
from gamenight.games.kingsburg.engine.position import Position, bit
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import face_down_card
from gamenight.games.kingsburg.engine.tables import BATTLE, DRAW, LOSS, NOTHING, WIN


def soldier_price(built: i64) -> i64:
    return 1 if built & BARRACKS != 0 else 2


def wages(p: Province) -> list[int]:
    moves = [PASS]
    add_mixes(moves, ENLIST, soldier_price(p.built), p.gold, p.wood, p.stone)
    return moves


def recruit(s: Position, p: Province, action: i64) -> None:
    if action == PASS:
        s.finish(p)
        return
    p.pay(action - ENLIST)
    p.soldiers += 1
    s.tell("recruit", p.seat, action - ENLIST)


def outcome(built: i64, combat: i64, enemy: Enemy) -> i64:
    if combat == enemy.strength:
        return WIN if built & STONE_WALL != 0 else DRAW
    return WIN if combat > enemy.strength else LOSS


def open_battle(s: Position) -> None:
    card = face_down_card(s)
    enemy = ENEMIES[card]
    s.fought = [*s.fought, card]
    s.enemy = NOTHING
    s.peeked = 0
    s.kings_die = s.rng.die()
    for p in s.provinces:
        p.soldiers += s.kings_die
        p.army = p.soldiers
        p.combat = p.army + defence(p.built, enemy.kind)
        p.outcome = outcome(p.built, p.combat, enemy)
        p.spoils = 0
        p.glory = 0
        p.ruin = NOTHING
    s.tell("invasion")
    s.begin(BATTLE, s.everyone())


def settlements(s: Position, p: Province) -> list[int]:
    """The goods that the player may win, or lose (KB-65)."""
    enemy = ENEMIES[s.fought[-1]]
    if p.outcome != LOSS:
        return enemy.takes if p.outcome == WIN else ONLY_PASS
    if enemy.steals_any == 0:
        gold, wood, stone = amounts(enemy.steals)
        return [LOSE + bundle(min(gold, p.gold), min(wood, p.wood), min(stone, p.stone))]
    moves: list[int] = []
    add_mixes(moves, LOSE, min(enemy.steals_any, p.goods()), p.gold, p.wood, p.stone)
    return moves


def settle(s: Position, p: Province, action: i64) -> None:
    enemy = ENEMIES[s.fought[-1]]
    if p.outcome == WIN:
        p.spoils = action - TAKE
        p.gain(p.spoils)
        _add_glory(p, enemy.glory + 1 if p.owns(FORTRESS) else enemy.glory)
    elif p.outcome == LOSS:
        p.spoils = action - LOSE
        p.pay(p.spoils)
        if enemy.razes and p.built != 0:
            _raze(p)
        _add_glory(p, -enemy.shame)
    s.tell("battle", p.seat)
    s.finish(p)


def _add_glory(p: Province, vp: i64) -> None:
    p.vp += vp
    p.vp_battles += vp
    p.glory += vp


def _raze(p: Province) -> None:
    p.ruin = most_exposed(p.built)
    p.built &= ~bit(p.ruin)
    p.buildings -= 1
    p.vp -= BUILDINGS[p.ruin].vp
    p.glory -= BUILDINGS[p.ruin].vp


def is_hero(s: Position, p: Province) -> bool:
    """Whether no winner of the latest battle was stronger than this one (KB-68)."""
    for other in s.provinces:
        if other.outcome == WIN and other.combat > p.combat:
            return False
    return p.outcome == WIN


def close_battle(s: Position) -> None:
    for p in s.provinces:
        p.soldiers = 0
        if is_hero(s, p):
            _add_glory(p, 1)
            s.tell("hero", p.seat)
