"""The course of a year: which task follows which, what each offers, and what each does."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import (
    abilities,
    construction,
    destiny,
    governors,
    king,
    reserves,
    rewards,
    rolling,
    strips,
    winter,
)
from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import ONLY_PASS
from gamenight.games.kingsburg.engine.influence import influence, placements
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.scoring import end_game
from gamenight.games.kingsburg.engine.steps import (
    AID_GOOD,
    BATTLE,
    BUILD,
    CLOSING,
    DEPLOYING,
    DONATION,
    INCOME,
    INFLUENCE,
    KEEPING,
    KINGS_AID,
    KINGS_ENVOY,
    KINGS_REWARD,
    LAYING,
    MUSTER,
    NOTHING,
    OPENING,
    OVER,
    RECRUIT,
    REROLL,
    REWARD,
    SCORING,
    SEASON_OVER,
    SECOND_BUILD,
    STARTING,
    WINTER,
)


def start(s: Position) -> None:
    for p in s.provinces:
        p.gain(s.content.start_goods)
        p.tokens = s.content.start_tokens
        p.vp = s.content.head_starts[p.seat]  # KB-167
    s.order = list(range(s.players))
    s.rng.shuffle(s.order)
    if s.extended:
        for p in s.provinces:
            p.annex.reserves = s.content.soldier_tokens
        strips.deal(s)
        governors.deal(s)
    else:
        open_phase(s, KINGS_AID)
    advance(s)


def advance(s: Position) -> None:
    """Run on until someone has a real choice (KB-75), or the game ends."""
    while s.task != OVER:
        if s.ability == NOTHING:
            if len(s.triggers) > 0:
                abilities.take_up(s)
                continue
            if s.waiting == 0:
                _next_task(s)
                continue
        p = s.decider()
        moves = options(s, p)
        if len(moves) > 1:
            s.offer(p.seat, moves)
            if s.task >= KEEPING:
                s.movers = s.waiting
            return
        decide(s, p, moves[0])
    s.movers = 0


def options(s: Position, p: Province) -> list[int]:
    if s.ability != NOTHING:
        return abilities.options(s, p)
    task = s.task
    if task == INFLUENCE:
        return placements(s, p)
    if task == REWARD:
        return rewards.offers(s, p)
    if task in (BUILD, SECOND_BUILD):
        return construction.projects(s, p)
    if task == REROLL:
        return rolling.rerolls(s, p)
    if task == INCOME:
        return ONLY_PASS
    if task == DONATION:
        return construction.donations(s, p)
    if task == RECRUIT:
        return winter.wages(s, p)
    if task == BATTLE:
        return winter.settlements(s, p)
    if task == AID_GOOD:
        return king.AID_CHOICES
    if task == DEPLOYING:
        return reserves.choices(s, p)
    return strips.choices(p) if task == LAYING else governors.choices(s, p)


def decide(s: Position, p: Province, action: i64) -> None:
    task = s.task
    if s.ability != NOTHING:
        abilities.decide(s, p, action)
    elif task == INFLUENCE:
        influence(s, p, action)
    elif task == REWARD:
        rewards.collect(s, p, action)
    elif task in (BUILD, SECOND_BUILD):
        construction.build(s, p, action)
    elif task == REROLL:
        rolling.reroll(s, p, action)
    elif task == INCOME:
        construction.draw_income(s, p)
    elif task == DONATION:
        construction.donate(s, p, action)
    elif task == RECRUIT:
        winter.recruit(s, p, action)
    elif task == BATTLE:
        winter.settle(s, p, action)
    elif task == AID_GOOD:
        king.take_aid(s, p, action)
    elif task == DEPLOYING:
        reserves.choose(s, p, action)
    elif task == LAYING:
        strips.lay(s, p, action)
    else:
        governors.keep(s, p, action)


def _next_task(s: Position) -> None:
    task = s.task
    if task == REROLL:
        rolling.set_order(s)
        s.begin(INFLUENCE, s.everyone())
    elif task == INFLUENCE:
        rewards.open_rewards(s)
    elif task == REWARD:
        s.begin(BUILD, s.everyone())
    elif task == BUILD:
        s.begin(INCOME, s.everyone())
    elif task == INCOME and s.realm.destiny != NOTHING:
        s.fire_destiny(words.SEASON_END, s.everyone())
        s.begin(SEASON_OVER, 0)
    elif task in (INCOME, SEASON_OVER):
        construction.close_season(s)
        open_phase(s, s.phase + 1)
    elif task == OPENING:
        _begin_business(s)
    elif task == RECRUIT:
        s.fire_among(words.WINTER_START, s.everyone())
        s.begin(CLOSING, 0)
    elif task == BATTLE:
        winter.close_battle(s)
        s.begin(CLOSING, 0)
        s.fire_among(words.YEAR_END, s.everyone())
        if s.extended and not destiny.is_last_year(s):
            s.fire_among(words.RECKONING, s.everyone())
    elif task == SCORING:
        end_game(s)
    elif task == KEEPING:
        governors.show(s)
        s.begin(LAYING, s.everyone())
    elif task == LAYING:
        s.fire_among(words.GAME_START, s.everyone())
        s.begin(STARTING, 0)
    elif task == STARTING:
        open_phase(s, KINGS_AID)
    elif s.phase == MUSTER and task == CLOSING and len(s.content.soldier_tokens) > 0:
        reserves.open_choice(s)
    elif s.phase != WINTER:
        open_phase(s, s.phase + 1)
    elif destiny.is_last_year(s):
        reserves.score(s)
        s.fire_among(words.GAME_END, s.everyone())
        s.fire_among(words.RECKONING, s.everyone())
        s.begin(SCORING, 0)
    else:
        s.year += 1
        abilities.renew(s, abilities.YEARLY)
        open_phase(s, KINGS_AID)


def open_phase(s: Position, phase: i64) -> None:
    s.phase = phase
    s.begin(OPENING, 0)
    abilities.renew(s, abilities.SEASONAL)
    if s.listener:
        s.tell("phase", phase=phase, year=s.year)
    if phase == KINGS_AID:
        if s.extended:
            for p in s.provinces:
                p.annex.marks = 0
            destiny.turn_up(s)
        s.fire_among(words.YEAR_START, s.everyone())
    elif phase == KINGS_REWARD:
        king.give_reward(s)
        s.begin(CLOSING, 0)
    elif phase == KINGS_ENVOY:
        king.send_envoy(s)
        open_phase(s, phase + 1)
    elif phase == MUSTER:
        s.fire_among(words.RECRUITING, s.everyone())
    elif phase == WINTER:
        winter.open_battle(s)
    else:
        rolling.open_season(s)


def _begin_business(s: Position) -> None:
    if s.phase == KINGS_AID:
        king.send_aid(s)
    elif s.phase == MUSTER:
        s.begin(RECRUIT, s.everyone())
    else:
        rolling.roll(s)
