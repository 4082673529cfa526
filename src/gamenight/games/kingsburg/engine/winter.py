"""Recruiting, and the battle."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import reserves
from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import ENLIST, LOSE, ONLY_PASS, PASS, TAKE
from gamenight.games.kingsburg.engine.conditions import amended, change, enjoys
from gamenight.games.kingsburg.engine.construction import raze
from gamenight.games.kingsburg.engine.content import Enemy
from gamenight.games.kingsburg.engine.goods import (
    MOST_CHOSEN,
    add_mixes,
    amounts,
    bundle,
    chosen,
    size,
)
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import (
    face_down_card,
    foe,
    is_pincer,
    second_card,
    stronger,
)
from gamenight.games.kingsburg.engine.steps import BATTLE, DRAW, LOSS, NOTHING, WIN
from gamenight.sdk import bit

LARGEST_ARMY: Final = 50  # KB-104
_NO_LOOT: Final[list[int]] = [TAKE]


def soldier_price(s: Position, p: Province) -> i64:
    return s.content.soldier_price(change(s, p, s.content.recruit_discount))


def wages(s: Position, p: Province) -> list[int]:
    if p.soldiers >= LARGEST_ARMY:
        return ONLY_PASS
    moves = [PASS]
    wage = soldier_price(s, p)
    add_mixes(moves, ENLIST, wage, p.gold, p.wood, p.stone)
    if p.tokens > 0 and enjoys(s, p, s.content.more.token_recruits):  # KB-162
        for goods in range(max(0, wage - p.tokens), wage):
            add_mixes(moves, ENLIST, goods, p.gold, p.wood, p.stone)
        moves.sort()
    return moves


def tokens_paid(s: Position, p: Province, action: i64) -> i64:
    """Tokens make up what a recruit's goods lack."""
    return soldier_price(s, p) - size(chosen(action - ENLIST)) if s.extended else 0


def recruit(s: Position, p: Province, action: i64) -> None:
    if action == PASS:
        s.finish(p)
        return
    goods, tokens = chosen(action - ENLIST), tokens_paid(s, p, action)
    p.pay(goods)
    p.tokens -= tokens
    p.soldiers += 1
    if s.listener:
        if tokens == 0:
            s.tell("recruit", p.seat, pay=goods)
        else:
            s.tell("token-recruit", p.seat, pay=(goods, tokens, 0, 0))


def outcome(lead: i64, draws_win: bool) -> i64:
    """For a combat value that is so far above the enemy's strength (KB-62)."""
    if lead == 0:
        return WIN if draws_win else DRAW
    return WIN if lead > 0 else LOSS


def _attacker(s: Position) -> i64:
    card = face_down_card(s)
    if not is_pincer(s):
        return card
    other = second_card(s)
    s.realm.second, s.realm.peeked = NOTHING, 0
    if s.listener:
        s.tell("pincer", first=card, second=other)
    return stronger(s, card, other)


def open_battle(s: Position) -> None:
    if s.extended:
        reserves.send(s)
    card = _attacker(s)
    enemy = foe(s, card)
    s.fought = [*s.fought, card]
    s.enemy = NOTHING
    s.peeked = 0
    if not s.extended:
        s.kings_die = s.rng.die()
    for p in s.provinces:
        p.army = p.soldiers + (p.annex.levy if s.extended else s.kings_die)
        p.combat = p.army + change(s, p, enemy.battle) + p.annex.rally
        p.outcome = outcome(p.combat - enemy.strength, change(s, p, enemy.draws_win) > 0)
    for p in s.provinces:  # only now, as abilities do not count the king's soldiers (KB-135)
        p.soldiers = p.army
        p.spoils = 0
        p.glory = 0
        p.ruin = NOTHING
    if s.listener:
        s.tell("invasion", enemy=card, die=s.kings_die)
    if s.extended:
        _face_defeat(s, enemy)
    s.begin(BATTLE, s.everyone())


def _face_defeat(s: Position, enemy: Enemy) -> None:
    s.realm.strength = enemy.strength
    losers: i64 = 0
    for seat in s.order:
        p = s.provinces[seat]
        p.annex.rally, p.annex.spared = 0, False
        if p.outcome == LOSS:
            losers |= bit(seat)
        if s.listener and p.annex.own_die != 0:
            s.tell("own-die", seat, die=p.annex.own_die, soldiers=p.annex.levy)
    s.fire_among(words.DEFEAT, losers, enemy.strength)


def shares(s: Position, p: Province) -> i64:
    """How often a winner gains the card's reward (KB-163)."""
    if not s.extended:
        return 1
    more = s.content.more
    return 0 if enjoys(s, p, more.no_spoils) else 1 + i64(enjoys(s, p, more.double_spoils))


def _chooses_twice(enemy: Enemy, times: i64) -> bool:
    return times == 2 and 0 < 2 * enemy.reward.any <= MOST_CHOSEN


def loot(s: Position, p: Province, action: i64) -> i64:
    """The bundle that a winner gains by this move."""
    enemy, times = s.content.enemies[s.fought[-1]], shares(s, p)
    choice = chosen(action - TAKE)
    return times * enemy.reward.sure + (choice if _chooses_twice(enemy, times) else times * choice)


def settlements(s: Position, p: Province) -> list[int]:
    """The goods that the player may win, or lose (KB-65)."""
    enemy = s.content.enemies[s.fought[-1]]
    moves: list[int] = []
    if p.outcome == WIN:
        times, twice = shares(s, p), 2 * enemy.reward.any
        if not _chooses_twice(enemy, times):
            return enemy.reward.takes if times > 0 else _NO_LOOT
        add_mixes(moves, TAKE, twice, twice, twice, twice)
        return moves
    if p.outcome == DRAW or p.annex.spared:
        return ONLY_PASS
    stolen = _stolen(p, enemy)
    gold, wood, stone = amounts(stolen)
    more = min(enemy.penalty.any, p.goods() - size(stolen))
    add_mixes(moves, LOSE, more, p.gold - gold, p.wood - wood, p.stone - stone)
    return moves


def _stolen(p: Province, enemy: Enemy) -> i64:
    gold, wood, stone = amounts(enemy.penalty.sure)
    return bundle(min(gold, p.gold), min(wood, p.wood), min(stone, p.stone))


def settle(s: Position, p: Province, action: i64) -> None:
    enemy = foe(s, s.fought[-1])
    if p.outcome == WIN:
        vp = shares(s, p) * enemy.reward.vp
        p.spoils = loot(s, p, action)
        p.gain(p.spoils)
        _add_glory(p, vp)
        s.fire(words.BATTLE_WON, p, enemy.strength)
    elif p.outcome == LOSS:
        if not p.annex.spared:
            _suffer(s, p, enemy, action)
        s.fire(words.BATTLE_LOST, p, enemy.strength)
    else:
        s.fire(words.BATTLE_DRAWN, p, enemy.strength)
    if s.listener:
        spoils = p.spoils, 0, 0, p.glory if p.outcome == WIN else -p.glory
        s.tell("battle", p.seat, outcome=p.outcome, combat=p.combat, spoils=spoils, ruin=p.ruin)
    s.finish(p)


def _suffer(s: Position, p: Province, enemy: Enemy, action: i64) -> None:
    vp = i64(0) if enjoys(s, p, s.content.more.keep_vp) else enemy.penalty.vp
    p.spoils = _stolen(p, enemy) + chosen(action - LOSE)
    p.pay(p.spoils)
    if enemy.penalty.building and p.built != 0:
        p.ruin = raze(s, p)
        if p.ruin != NOTHING:
            p.glory -= s.content.sites[p.ruin].vp
    _add_glory(p, -vp)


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
    vp = amended(s, s.content.hero_vp, s.content.more.hero_vp)
    for p in s.provinces:
        p.soldiers = 0
        if is_hero(s, p):
            heroes |= bit(p.seat)
            _add_glory(p, vp)
            if s.listener:
                s.tell("hero", p.seat, vp=vp)
    s.fire_among(words.HERO, heroes, foe(s, s.fought[-1]).strength)
