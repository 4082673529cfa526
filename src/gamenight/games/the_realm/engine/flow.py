"""A turn from its draw to its end, and the end of the game (RM-25 to RM-27, RM-64 to RM-67)."""

from gamenight.games.the_realm.engine.actions import (
    END_TURN,
    PASS,
    PROMOTE_ENGINEER,
    PROMOTE_HUNTER,
    SETTLE,
    placed,
)
from gamenight.games.the_realm.engine.claims import claims, pay_for, storm
from gamenight.games.the_realm.engine.grid import EMPTY, neighbour
from gamenight.games.the_realm.engine.land import random_land
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import build, builds
from gamenight.games.the_realm.engine.scoring import growth_bonus
from gamenight.games.the_realm.engine.terms import ALL_CLAIMED, CUT_OFF, MAIN_VILLAGE, NO_TILE, TIME
from gamenight.games.the_realm.engine.upkeep import begin_month


def start(s: Position) -> None:
    for p in s.seats:
        p.score = s.content.head_starts[p.seat]  # RM-85
    if s.setup.options["map"] == "random":
        s.land = random_land(s.land, s.content.spacing, s.rng)
        s.cells = s.land.cells
    _begin_turn(s, 0)


def options(s: Position) -> list[int]:
    p = s.seats[s.active]
    moves = claims(s, p) if s.tile == NO_TILE else builds(s, p)
    may_claim = s.tile == NO_TILE and len(moves) > 0
    if p.promotable() > 0:
        moves.append(PROMOTE_HUNTER)
        moves.append(PROMOTE_ENGINEER)
    if s.tile == NO_TILE:
        moves.append(END_TURN)
    if may_claim:
        moves.sort()
    return moves


def play(s: Position, action: int) -> None:
    p = s.seats[s.active]
    if PROMOTE_HUNTER <= action <= PROMOTE_ENGINEER:
        _promote(s, p, action)
        return
    if s.new_hunters + s.new_engineers > 0:  # a run of promotions is one line in the log
        if s.listener:
            s.tell("promote", p.seat, hunters=s.new_hunters, engineers=s.new_engineers)
        s.new_hunters = s.new_engineers = 0
    if action == END_TURN:
        _end_turn(s)
    elif action <= PASS:
        _build(s, p, action)
    else:
        _claim(s, p, action)


def _promote(s: Position, p: Player, action: int) -> None:
    p.villagers -= 1
    p.promoted += 1
    if action == PROMOTE_HUNTER:
        p.hunters += 1
        s.new_hunters += 1
    else:
        p.engineers += 1
        s.new_engineers += 1


def _build(s: Position, p: Player, action: int) -> None:
    if action < SETTLE:
        cell, rotation = placed(action)
        build(s, p, s.tile, cell, rotation)
    elif action < PASS:
        build(s, p, MAIN_VILLAGE, action - SETTLE, 0)
    else:
        p.passes += 1
        if s.listener:
            s.tell("pass", p.seat, discarded=s.tile)
    s.tile = NO_TILE


def _claim(s: Position, p: Player, action: int) -> None:
    site, stake = s.content.deeds[action]
    if stake == 0:
        pay_for(s, p, site)
    else:
        storm(s, p, site, stake)
    if s.unclaimed == 0:
        _finish(s, ALL_CLAIMED)


def _begin_turn(s: Position, seat: int) -> None:
    s.active = seat
    s.movers = 1 << seat
    s.tile = s.rng.pick(s.content.bag)
    if s.listener:
        s.tell("draw", seat, tile=s.tile)


def _end_turn(s: Position) -> None:
    s.repelled = 0
    if _all_cut_off(s):
        _finish(s, CUT_OFF)
    elif s.active == 0:
        _begin_turn(s, 1)
    elif s.month == s.content.last_month:
        _finish(s, TIME)
    else:
        begin_month(s)
        _begin_turn(s, 0)


def is_cut_off(s: Position, site: int) -> bool:
    if (s.seats[0].links | s.seats[1].links) >> site & 1:
        return False
    return not any(s.cells[neighbour(s.land.sites[site], side)] == EMPTY for side in range(4))


def _all_cut_off(s: Position) -> bool:
    return all(is_cut_off(s, site) for site in range(s.content.sites) if s.unclaimed >> site & 1)


def _finish(s: Position, ending: int) -> None:
    s.ending = ending
    s.movers = 0
    for p in s.seats:
        p.score += growth_bonus(s, p)
        if s.listener:
            s.tell("bonus", p.seat, points=growth_bonus(s, p), growth=p.growth())
