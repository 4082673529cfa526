"""What holds in every position (KB-110 to KB-118, and the like of each module)."""

from collections import Counter
from operator import contains

from gamenight.games.kingsburg.engine import governors
from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.content import sites_of
from gamenight.games.kingsburg.engine.destiny import binding
from gamenight.games.kingsburg.engine.dice import (
    COLOURED,
    EVERY_SLOT,
    SLOTS,
    face,
    filled,
    first_slot,
    pack,
    total,
)
from gamenight.games.kingsburg.engine.influence import market_shift, rank, shift_of
from gamenight.games.kingsburg.engine.position import Group, Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import blocks, occupancy
from gamenight.games.kingsburg.engine.scoring import parts
from gamenight.games.kingsburg.engine.secrets import is_pincer
from gamenight.games.kingsburg.engine.steps import (
    AGAIN,
    AID_GOOD,
    AUTUMN,
    BATTLE,
    BUILD,
    CLOSING,
    DEPLOYING,
    DONATION,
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
    ROAMED,
    SCORING,
    SEASON_OVER,
    SECOND_BUILD,
    SHIFTED,
    SPRING,
    STARTING,
    STEPS,
    SUMMER,
    USUAL,
    WINTER,
)
from gamenight.sdk import NOBODY, members, require

_SEASONS = (SPRING, SUMMER, AUTUMN)
_TASKS = {
    KINGS_AID: (KEEPING, LAYING, STARTING, OPENING, AID_GOOD),
    **dict.fromkeys(_SEASONS, (OPENING, *range(REROLL, DONATION + 1), SEASON_OVER)),
    KINGS_REWARD: (CLOSING,),
    MUSTER: (OPENING, RECRUIT, CLOSING, DEPLOYING),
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
    if s.extended:
        _check_sheets(s)
        _check_governors(s)
        _check_destiny(s)
        _check_reserves(s)
    if before is not None:
        _check_change(s, before)


def _check_holdings(s: Position, p: Province) -> None:
    counts = p.gold, p.wood, p.stone, p.tokens, p.soldiers
    require(min(counts) >= 0, "KB-110", "goods, tokens and soldiers are never negative")
    if s.phase == KINGS_AID and p.soldiers:
        given = any(power.gain.soldiers for power in s.content.powers)
        require(given, "KB-110", "a year starts without soldiers")
    owned = [s.content.sites[site] for site in members(p.built)]
    sturdy = p.built & s.content.more.sturdy.fixed.sites
    gapless = all(
        b in s.content.buildings and (p.built & b.after == b.after or sturdy & (b.after | b.bit))
        for b in owned
    )
    require(gapless, "KB-111", "each row is built from the left without a gap")
    require(p.buildings == int(p.built).bit_count(), "KB-111", "the buildings are counted")
    require(p.vp == sum(parts(s, p.seat).values()), "KB-112", "VP are the sum of their sources")


def _check_dice(s: Position, p: Province) -> None:
    rolled = int(filled(p.dice))
    faces = [face(p.dice, slot) for slot in range(SLOTS)]
    tidy = p.dice == pack(*faces) and (faces[first_slot(p.dice)] > 0) == bool(rolled)
    tidy = tidy and (s.extended or (faces[0] > 0) == bool(rolled))
    require(tidy, "KB-113", "a roll is three coloured dice and up to two white, in rising order")
    in_season = s.phase in _SEASONS and s.task != OPENING
    require(bool(rolled) == in_season, "KB-113", "dice are out in seasons only")
    more = s.phase == SPRING or s.extended
    require(rolled != EVERY_SLOT or more, "KB-113", "five dice need the spring")
    groups = [group for group in s.groups if group.seat == p.seat]
    sets = [p.free, *(group.slots for group in groups)]
    once = sum(sets) == rolled and sum(map(int.bit_count, sets)) == rolled.bit_count()
    require(once, "KB-113", "each die is in hand or in one group")
    require(all(g.slots & COLOURED for g in groups), "KB-113", "a group has a coloured die")
    shifts = [abs(_market_shift(s, p, g)) for g in groups]
    reach = 1 if p.used & SHIFTED else 0
    require(max(shifts, default=0) <= reach, "KB-113", "a group's value is its advisor's number")
    require(s.market_per_group or sum(shifts) <= 1, "KB-120", "a group is shifted once a season")
    tokens = sum(group.token for group in groups)
    freed = s.content.more.token_per_group
    several = s.token_per_group or freed.varies or freed.fixed.sites
    require(several or tokens <= 1, "KB-121", "one token is used a season")
    roamed = sum(group.way == ROAMED for group in groups)
    require(roamed <= p.annex.roamed, "KB-153", "one die roams a season")
    require(s.extended or all(g.way == USUAL for g in groups), "KB-38", "groups add up")


def _market_shift(s: Position, p: Province, group: Group) -> int:
    number = s.content.advisors[group.advisor].number
    return market_shift(group.way, shift_of(p, group.slots, group.token, number))


def _takes_envoy(s: Position) -> bool:
    return any(power.ability.action == words.TAKE_ENVOY for power in s.content.powers)


def _check_court(s: Position) -> None:
    blocked = set(blocks(s.neutral))
    expected = (2, 3) if s.players == 2 and s.phase in _SEASONS else (0,)
    require(len(blocked) in expected, "KB-117", "only two players have 2 or 3 advisors blocked")
    visitors = Counter([*blocked, *(group.advisor for group in s.groups)])
    extra = visitors.total() - len(visitors)
    require(extra <= (s.envoy == NOBODY), "KB-114", "only a spent envoy shares an advisor")
    require(s.occupied == occupancy(s), "KB-42", "advisors with dice are occupied")
    advisors = [rank(s, group) for group in s.groups]
    require(advisors == sorted(advisors), "KB-46", "groups are kept in the order of payment")
    require(max(s.envoy, s.aided) < s.players, "KB-115", "the king's favours go to players")
    early = (s.year, s.phase) < (1, KINGS_ENVOY) and not _takes_envoy(s)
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
    sites, rivals = range(AGAIN, len(c.sites)), range(NOBODY, s.players)
    trigger, step = (
        (range(len(c.at)), seats, range(31 + words.MOST_TOUGHER), sites, rivals),
        (range(len(STEPS)), seats),
    )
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
    if s.task >= KEEPING:
        undecided = [p.seat for p in s.provinces if p.annex.pick == NOTHING]
        together = list(s.to_act) == members(s.waiting) == undecided and seat in undecided
        require(together and all(map(s.legal, s.to_act)), "KB-166", "all decide at once")
        return
    require(all(p.annex.pick == NOTHING for p in s.provinces), "KB-166", "choices are shown")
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


def _check_sheets(s: Position) -> None:
    c = s.content
    for p in s.provinces:
        shown = [row for row in c.rows + c.every_strip if not p.annex.barred & sites_of(row)]
        whole = sum(map(sites_of, c.rows + c.every_strip)) - sum(map(sites_of, shown))
        one_each = sorted(row[0].row for row in shown) == [row[0].row for row in c.rows]
        sound = one_each and p.annex.barred == whole and not p.built & p.annex.barred
        require(sound, "KB-224", "a province has one version of each row, and builds only there")
        require(not p.annex.strips or s.task in (KEEPING, LAYING), "KB-222", "strips come first")
        paying = s.task in (BUILD, SECOND_BUILD) and p is s.decider()
        require(p.annex.project == NOTHING or paying, "KB-158", "a building is paid for at once")


def _check_governors(s: Position) -> None:
    held = [n for p in s.provinces for n in (*p.annex.hand, p.annex.governor, p.annex.dismissed)]
    held = [card for card in held if card != NOTHING]
    once = len(held) == len(set(held)) and set(held) <= set(governors.eligible(s))
    require(once, "KB-247", "no governor is in two places")
    for p in s.provinces:
        annex = p.annex
        cards = len(annex.hand), (annex.governor != NOTHING) + (annex.dismissed != NOTHING)
        size = governors.hand_size(s)
        if s.task == KEEPING:
            sound = cards == (size, 0) and annex.pick in (NOTHING, *annex.hand)
        else:
            sound = cards == (0, min(1, size))
        require(sound, "KB-247", "a player has a hand of governors, and then one of them")
        require(min(annex.store, annex.store_tokens) >= 0, "KB-246", "a store is never overdrawn")


def _check_destiny(s: Position) -> None:
    c, realm = s.content, s.realm
    copies = {card.site: card.copies for card in c.destinies}
    drawn = len(realm.turned) <= s.year and not Counter(realm.turned) - Counter(copies)
    require(drawn, "KB-260", "each year has a destiny card of its own")
    binds = binding(c, realm.turned)[-1] if len(realm.turned) == s.year else NOTHING
    require(realm.destiny == binds, "KB-260", "the year's card binds")
    gifts = c.destiny(binds).gifts if binds != NOTHING else {}
    require(set(members(realm.gifts)) <= gifts.keys(), "KB-265", "gifts are the card's")
    if realm.second == NOTHING:
        require(realm.peeked == 0, "KB-266", "a card that someone has seen is drawn")
    else:
        others = set(c.decks[s.year - 1]) - {s.enemy}
        sound = is_pincer(s) and realm.second in others and not realm.peeked & ~s.peeked
        require(sound, "KB-266", "the second enemy is another of this year's")


def _check_reserves(s: Position) -> None:
    full = s.content.soldier_tokens
    for p in s.provinces:
        left = p.annex.reserves
        sound = left == sorted(left) and not Counter(left) - Counter(full)
        spent = len(s.fought) % len(full) if full else 0
        sound = sound and len(left) in (len(full) - spent, 0 if spent == 0 else -1)
        require(sound, "KB-284", "each winter takes one soldier token")
        held = s.task != DEPLOYING or p.annex.pick in (NOTHING, *left)
        require(held, "KB-280", "a player picks a token of their own")


def _check_change(s: Position, before: Position) -> None:
    then, now = (before.year, before.phase), (s.year, s.phase)
    require(then <= now, "KB-20", "time runs forwards")
    if s.envoy not in (NOBODY, before.envoy) and not _takes_envoy(s):
        sent = any(then < (year, KINGS_ENVOY) <= now for year in (before.year, s.year))
        require(sent, "KB-115", "the envoy is given out in phase 5 only")
