"""Recruiting, and the battle."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import ENLIST, LOSE, ONLY_PASS, PASS, TAKE
from gamenight.games.kingsburg.engine.conditions import change
from gamenight.games.kingsburg.engine.construction import raze
from gamenight.games.kingsburg.engine.content import Enemy
from gamenight.games.kingsburg.engine.goods import add_mixes, amounts, bundle, chosen, size
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import face_down_card
from gamenight.games.kingsburg.engine.steps import BATTLE, DRAW, LOSS, NOTHING, WIN
from gamenight.sdk import bit

LARGEST_ARMY: Final = 50  # KB-104


def soldier_price(s: Position, p: Province) -> i64:
    return s.content.soldier_price(change(s, p, s.content.recruit_discount))


def wages(s: Position, p: Province) -> list[int]:
    if p.soldiers >= LARGEST_ARMY:
        return ONLY_PASS
    moves = [PASS]
    add_mixes(moves, ENLIST, soldier_price(s, p), p.gold, p.wood, p.stone)
    return moves


def recruit(s: Position, p: Province, action: i64) -> None:
    if action == PASS:
        s.finish(p)
        return
    p.pay(chosen(action - ENLIST))
    p.soldiers += 1
    if s.listener:
        s.tell("recruit", p.seat, pay=chosen(action - ENLIST))


def outcome(lead: i64, draws_win: bool) -> i64:
    """For a combat value that is so far above the enemy's strength (KB-62)."""
    if lead == 0:
        return WIN if draws_win else DRAW
    return WIN if lead > 0 else LOSS


def open_battle(s: Position) -> None:
    card = face_down_card(s)
    enemy = s.content.enemies[card]
    s.fought = [*s.fought, card]
    s.enemy = NOTHING
    s.peeked = 0
    s.kings_die = s.rng.die()
    for p in s.provinces:
        p.army = p.soldiers + s.kings_die
        p.combat = p.army + change(s, p, enemy.battle)
        p.outcome = outcome(p.combat - enemy.strength, change(s, p, enemy.draws_win) > 0)
    for p in s.provinces:  # only now, as abilities do not count the king's soldiers (KB-135)
        p.soldiers = p.army
        p.spoils = 0
        p.glory = 0
        p.ruin = NOTHING
    if s.listener:
        s.tell("invasion", enemy=card, die=s.kings_die)
    s.begin(BATTLE, s.everyone())


def settlements(s: Position, p: Province) -> list[int]:
    """The goods that the player may win, or lose (KB-65)."""
    enemy = s.content.enemies[s.fought[-1]]
    if p.outcome != LOSS:
        return enemy.reward.takes if p.outcome == WIN else ONLY_PASS
    stolen = _stolen(p, enemy)
    gold, wood, stone = amounts(stolen)
    more = min(enemy.penalty.any, p.goods() - size(stolen))
    moves: list[int] = []
    add_mixes(moves, LOSE, more, p.gold - gold, p.wood - wood, p.stone - stone)
    return moves


def _stolen(p: Province, enemy: Enemy) -> i64:
    gold, wood, stone = amounts(enemy.penalty.sure)
    return bundle(min(gold, p.gold), min(wood, p.wood), min(stone, p.stone))


def settle(s: Position, p: Province, action: i64) -> None:
    enemy = s.content.enemies[s.fought[-1]]
    if p.outcome == WIN:
        p.spoils = enemy.reward.sure + chosen(action - TAKE)
        p.gain(p.spoils)
        _add_glory(p, enemy.reward.vp)
        s.fire(words.BATTLE_WON, p, enemy.strength)
    elif p.outcome == LOSS:
        p.spoils = _stolen(p, enemy) + chosen(action - LOSE)
        p.pay(p.spoils)
        if enemy.penalty.building and p.built != 0:
            p.ruin = raze(s, p)
            p.glory -= s.content.sites[p.ruin].vp
        _add_glory(p, -enemy.penalty.vp)
        s.fire(words.BATTLE_LOST, p, enemy.strength)
    else:
        s.fire(words.BATTLE_DRAWN, p, enemy.strength)
    if s.listener:
        spoils = p.spoils, 0, 0, p.glory if p.outcome == WIN else -p.glory
        s.tell("battle", p.seat, outcome=p.outcome, combat=p.combat, spoils=spoils, ruin=p.ruin)
    s.finish(p)


def _add_glory(p: Province, vp: i64) -> None:
    p.vp += vp
    p.vp_battles += vp
    p.glory += vp


def is_hero(s: Position, p: Province) -> bool:
    """Whether no winner of the latest battle was stronger than this one (KB-68)."""
    for other in s.provinces:
        if other.outcome == WIN and other.combat > p.combat:
            return False
    return p.outcome == WIN


def close_battle(s: Position) -> None:
    heroes: i64 = 0
    for p in s.provinces:
        p.soldiers = 0
        if is_hero(s, p):
            heroes |= bit(p.seat)
            _add_glory(p, s.content.hero_vp)
            if s.listener:
                s.tell("hero", p.seat, vp=s.content.hero_vp)
    s.fire_among(words.HERO, heroes, s.content.enemies[s.fought[-1]].strength)
