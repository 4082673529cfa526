"""Step c of a season: the advisors pay."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT, PASS, TAKE, TAKE_TOKEN, TRADE
from gamenight.games.kingsburg.engine.conditions import change
from gamenight.games.kingsburg.engine.goods import ONE_OF_EACH, SINGLES, chosen
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import peek
from gamenight.games.kingsburg.engine.steps import REWARD


def open_rewards(s: Position) -> None:
    s.task = REWARD
    s.cursor = 0
    s.waiting = s.everyone() if len(s.groups) > 0 else 0
    if s.extended:
        s.fire_among(words.ALL_PASSED, s.everyone())


def offers(s: Position, p: Province) -> list[int]:
    advisor = s.content.advisors[s.groups[s.cursor].advisor]
    if not advisor.trades:
        return advisor.moves
    moves = [PASS]
    p.add_kinds_held(moves, TRADE)
    return moves


def collect(s: Position, p: Province, action: i64) -> None:
    advisor = s.groups[s.cursor].advisor
    if action == TAKE_TOKEN:
        tokens = s.content.advisors[advisor].or_tokens
        p.tokens += tokens
        if s.listener:
            s.tell("reward", p.seat, advisor=advisor, gain=(0, tokens, 0, 0), price=0)
    elif action >= TAKE:
        _receive(s, p, advisor, chosen(action - TAKE))
    elif action != PASS:
        given: i64 = SINGLES[action - TRADE]
        p.pay(given)
        p.gain(ONE_OF_EACH - given)
        if s.listener:
            s.tell("trade", p.seat, advisor=advisor, pay=given, gain=ONE_OF_EACH - given)
    elif s.listener:
        s.tell("decline", p.seat, advisor=advisor)
    if action != PASS:
        own = advisor > ADVISOR_COUNT
        s.fire(words.REWARDED, p, s.content.advisors[advisor].number if own else advisor)
    s.cursor += 1
    if s.cursor == len(s.groups):
        s.waiting = 0


def _receive(s: Position, p: Province, advisor: i64, choice: i64) -> None:
    gift = s.content.advisors[advisor].gift
    soldiers = gift.soldiers_with(change(s, p, s.content.extra_soldiers))
    p.gain(gift.sure + choice)
    p.vp += gift.vp
    p.vp_advisors += gift.vp
    p.tokens += gift.tokens
    p.soldiers += soldiers
    if s.listener:
        gain = gift.sure + choice, gift.tokens, soldiers, max(0, gift.vp)
        s.tell("reward", p.seat, advisor=advisor, gain=gain, price=max(0, -gift.vp))
    if gift.peek:
        peek(s, p)
