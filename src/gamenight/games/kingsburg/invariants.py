"""What holds in every position (KB-110 to KB-118)."""

from collections import Counter
from operator import contains

from gamenight.games.kingsburg.engine.dice import (
    COLOURED,
    EVERY_SLOT,
    SLOTS,
    face,
    filled,
    pack,
    total,
)
from gamenight.games.kingsburg.engine.influence import shift_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import blocks, occupancy
from gamenight.games.kingsburg.engine.scoring import parts
from gamenight.games.kingsburg.engine.steps import (
    AID_GOOD,
    AUTUMN,
    BATTLE,
    CLOSING,
    DONATION,
    INFLUENCE,
    KINGS_AID,
    KINGS_ENVOY,
    KINGS_REWARD,
    MUSTER,
    NOTHING,
    OPENING,
    OVER,
    RECRUIT,
    REROLL,
    SCORING,
    SHIFTED,
    SPRING,
    STEPS,
    SUMMER,
    WINTER,
)
from gamenight.sdk import NOBODY, members, require

_SEASONS = (SPRING, SUMMER, AUTUMN)
_TASKS = {
    KINGS_AID: (OPENING, AID_GOOD),
    **dict.fromkeys(_SEASONS, (OPENING, *range(REROLL, DONATION + 1))),
    KINGS_REWARD: (CLOSING,),
    MUSTER: (OPENING, RECRUIT, CLOSING),
    WINTER: (BATTLE, CLOSING, SCORING, OVER),
}


def check(s: Position, before: Position | None) -> None:
    seats = list(range(s.players))
    require([p.seat for p in s.provinces] == seats, "KB-1", "every seat has one province")
    require(sorted(s.order) == seats, "KB-116", "the turn order holds each player once")
    for p in s.provinces:
        _check_holdings(s, p)
        _check_dice(s, p)
    _check_court(s)
    _check_abilities(s)
    _check_flow(s)
    _check_enemies(s)
    if before is not None:
        _check_change(s, before)


def _check_holdings(s: Position, p: Province) -> None:
    counts = p.gold, p.wood, p.stone, p.tokens, p.soldiers
    require(min(counts) >= 0, "KB-110", "goods, tokens and soldiers are never negative")
    if s.phase == KINGS_AID and p.soldiers:
        given = any(power.gain.soldiers for power in s.content.powers)
        require(given, "KB-110", "a year starts without soldiers")
    owned = [s.content.sites[site] for site in members(p.built)]
    gapless = all(b.row and p.built & b.after == b.after for b in owned)
    require(gapless, "KB-111", "each row is built from the left without a gap")
    require(p.buildings == int(p.built).bit_count(), "KB-111", "the buildings are counted")
    require(p.vp == sum(parts(s, p.seat).values()), "KB-112", "VP are the sum of their sources")


def _check_dice(s: Position, p: Province) -> None:
    rolled = int(filled(p.dice))
    faces = [face(p.dice, slot) for slot in range(SLOTS)]
    tidy = p.dice == pack(*faces) and (faces[0] > 0) == bool(rolled)
    require(tidy, "KB-113", "a roll is three coloured dice and up to two white, in rising order")
    in_season = s.phase in _SEASONS and s.task != OPENING
    require(bool(rolled) == in_season, "KB-113", "dice are out in seasons only")
    require(rolled != EVERY_SLOT or s.phase == SPRING, "KB-113", "five dice need the spring")
    groups = [group for group in s.groups if group.seat == p.seat]
    sets = [p.free, *(group.slots for group in groups)]
    once = sum(sets) == rolled and sum(map(int.bit_count, sets)) == rolled.bit_count()
    require(once, "KB-113", "each die is in hand or in one group")
    require(all(g.slots & COLOURED for g in groups), "KB-113", "a group has a coloured die")
    shifts = [abs(shift_of(p, g.slots, g.token, g.advisor)) for g in groups]
    reach = 1 if p.used & SHIFTED else 0
    require(max(shifts, default=0) <= reach, "KB-113", "a group's value is its advisor's number")
    require(s.market_per_group or sum(shifts) <= 1, "KB-120", "a group is shifted once a season")
    tokens = sum(group.token for group in groups)
    require(s.token_per_group or tokens <= 1, "KB-121", "one token is used a season")


def _check_court(s: Position) -> None:
    blocked = set(blocks(s.neutral))
    expected = (2, 3) if s.players == 2 and s.phase in _SEASONS else (0,)
    require(len(blocked) in expected, "KB-117", "only two players have 2 or 3 advisors blocked")
    visitors = Counter([*blocked, *(group.advisor for group in s.groups)])
    extra = visitors.total() - len(visitors)
    require(extra <= (s.envoy == NOBODY), "KB-114", "only a spent envoy shares an advisor")
    require(s.occupied == occupancy(s), "KB-42", "advisors with dice are occupied")
    advisors = [group.advisor for group in s.groups]
    require(advisors == sorted(advisors), "KB-46", "groups are kept in the order of payment")
    require(max(s.envoy, s.aided) < s.players, "KB-115", "the king's favours go to players")
    early = (s.year, s.phase) < (1, KINGS_ENVOY)
    require(not early or (s.envoy, extra) == (NOBODY, 0), "KB-115", "the envoy waits for phase 5")


def _within(rows: list[list[int]], ranges: tuple[range, ...]) -> bool:
    return all(len(row) == len(ranges) and all(map(contains, ranges, row)) for row in rows)


def _check_abilities(s: Position) -> None:
    c, seats = s.content, range(s.players)
    for p in s.provinces:
        limited = p.spent == sorted(set(p.spent) & set(c.limited)) and p.vp_lost >= 0
        require(limited, "KB-133", "only abilities with a limit are used up")
    if s.ability == NOTHING:
        require(not (s.triggers or s.steps or s.heard), "KB-130", "abilities come before all else")
        return
    sites, rivals = range(NOTHING, len(c.sites)), range(NOBODY, s.players)
    trigger, step = (range(len(c.at)), seats, range(31), sites, rivals), (range(len(STEPS)), seats)
    sound = _within(s.triggers, trigger) and _within(s.steps, step)
    require(s.triggers and s.steps and sound, "KB-130", "an ability has a moment, and a next step")
    heard = [power.ability.number for power in c.at[s.triggers[0][0]][: max(0, s.heard)]]
    require(heard[-1:] == [s.ability] and s.times >= 0, "KB-130", "abilities work in their order")


def _check_flow(s: Position) -> None:
    require(s.task in _TASKS.get(s.phase, ()), "KB-20", "the task belongs to the phase")
    if INFLUENCE <= s.task <= DONATION:
        totals = [total(s.provinces[seat].dice) for seat in s.order]
        require(totals == sorted(totals), "KB-116", "totals rise along the turn order")
    if s.task == OVER:
        require(s.is_over, "KB-100", "nobody acts after the last winter")
        return
    seat = s.decider().seat
    due = s.ability != NOTHING or s.waiting >> seat & 1
    require(s.to_act == (seat,) and due, "KB-118", "one player is to decide")
    require(s.waiting <= s.everyone(), "KB-118", "only players are waited for")
    require(s.legal(seat), "KB-118", "the player to decide has an option")


def _check_enemies(s: Position) -> None:
    years = [s.content.enemies[card].year for card in s.fought]
    past = s.year if s.phase == WINTER else s.year - 1
    require(years == list(range(1, past + 1)), "KB-60", "each winter turns up its year's card")
    if s.enemy == NOTHING:
        require(s.peeked == 0, "KB-80", "a card that someone has seen is drawn")
    else:
        require(s.enemy in s.content.decks[past], "KB-12", "the face-down card is this year's")


def _check_change(s: Position, before: Position) -> None:
    then, now = (before.year, before.phase), (s.year, s.phase)
    require(then <= now, "KB-20", "time runs forwards")
    if s.envoy not in (NOBODY, before.envoy):
        sent = any(then < (year, KINGS_ENVOY) <= now for year in (before.year, s.year))
        require(sent, "KB-115", "the envoy is given out in phase 5 only")
