"""The soldiers that join each army in winter: by a die, or by soldier tokens (KB-280 to KB-284)."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import DEPLOY
from gamenight.games.kingsburg.engine.conditions import decreed, enjoys
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import DEPLOYING, NOTHING
from gamenight.sdk import bit


def fixed_die(s: Position) -> i64:
    """What the destiny card makes the king's die count as (KB-269); 0 if it is rolled."""
    return max([0, *decreed(s, s.content.more.kings_die)])


def playable(s: Position, p: Province) -> list[int]:
    """The numbers of the tokens that the player may choose from."""
    numbers = sorted(set(p.annex.reserves or s.content.soldier_tokens))
    return numbers[1:] if fixed_die(s) != 0 and numbers[0] == 0 and len(numbers) > 1 else numbers


def soldiers_of(s: Position, token: i64) -> i64:
    return max(0, token - 1) if fixed_die(s) != 0 else token


def with_own_die(s: Position, levy: i64, die: i64) -> i64:
    """KB-161, KB-283."""
    return max(levy, (die + 1) // 2 if len(s.content.soldier_tokens) > 0 else die)


def open_choice(s: Position) -> None:
    """Everyone can count a rival's tokens, so whoever has no choice need not be asked."""
    waiting: i64 = 0
    for p in s.provinces:
        if len(p.annex.reserves) == 0:
            p.annex.reserves = s.content.soldier_tokens
        numbers = playable(s, p)
        if len(numbers) == 1:
            p.annex.pick = numbers[0]
        else:
            waiting |= bit(p.seat)
    s.begin(DEPLOYING, waiting)


def choices(s: Position, p: Province) -> list[int]:
    return [DEPLOY + number for number in playable(s, p)]


def choose(s: Position, p: Province, action: i64) -> None:
    p.annex.pick = action - DEPLOY
    if s.listener:
        s.tell("chosen", p.seat)
    s.finish(p)


def redraw_picks(s: Position, viewer: i64) -> None:
    for p in s.provinces:
        if p.seat != viewer and p.annex.pick != NOTHING:
            p.annex.pick = s.rng.pick(playable(s, p))


def send(s: Position) -> None:
    """Set the king's die, and each player's levy."""
    by_tokens = len(s.content.soldier_tokens) > 0
    s.kings_die = i64(0) if by_tokens else fixed_die(s)
    if s.kings_die == 0 and not by_tokens:
        s.kings_die = s.rng.die()
    for seat in s.order:
        p = s.provinces[seat]
        annex = p.annex
        annex.levy = _show_token(s, p) if by_tokens else s.kings_die
        annex.own_die = s.rng.die() if enjoys(s, p, s.content.more.own_die) else 0
        annex.levy = with_own_die(s, annex.levy, annex.own_die)


def _show_token(s: Position, p: Province) -> i64:
    token, left = p.annex.pick, p.annex.reserves.copy()
    left.remove(token)
    p.annex.reserves, p.annex.pick = left, NOTHING
    if s.listener:
        s.tell("soldier-token", p.seat, token=token, soldiers=soldiers_of(s, token))
    return soldiers_of(s, token)


def score(s: Position) -> None:
    """The highest token that is left (KB-282)."""
    for seat in s.order:
        p = s.provinces[seat]
        if len(p.annex.reserves) > 0:
            p.annex.vp_reserves = p.annex.reserves[-1]
            p.vp += p.annex.vp_reserves
            if s.listener:
                s.tell("token-score", seat, vp=p.annex.vp_reserves)
