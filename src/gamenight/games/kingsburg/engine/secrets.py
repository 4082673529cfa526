"""The secrets: this year's enemy (KB-80 to KB-82, KB-266), and what is chosen unseen."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.conditions import amended, decreed, enjoys
from gamenight.games.kingsburg.engine.content import Enemy
from gamenight.games.kingsburg.engine.governors import redraw_hands
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.reserves import redraw_picks
from gamenight.games.kingsburg.engine.steps import DEPLOYING, KEEPING, NOTHING, WINTER
from gamenight.sdk import NOBODY, bit


def face_down_card(s: Position) -> i64:
    """This year's enemy, drawn now if nobody has seen it."""
    if s.enemy == NOTHING:
        s.enemy = s.rng.pick(s.content.decks[s.year - 1])
    return s.enemy


def is_pincer(s: Position) -> bool:
    """Whether there is a second face-down enemy (KB-266)."""
    if s.realm.destiny == NOTHING or len(s.content.decks[s.year - 1]) < 2:
        return False
    return len(decreed(s, s.content.more.second_enemy)) > 0


def second_card(s: Position) -> i64:
    if s.realm.second == NOTHING:
        first = face_down_card(s)
        s.realm.second = s.rng.pick([n for n in s.content.decks[s.year - 1] if n != first])
    return s.realm.second


def foe(s: Position, card: i64) -> Enemy:
    """The enemy, with any strength that the destiny card adds (KB-267)."""
    enemy = s.content.enemies[card]
    more = min(amended(s, 0, enemy.toughness), words.MOST_TOUGHER)
    return enemy if more == 0 else enemy.tougher[more - 1]


def stronger(s: Position, first: i64, second: i64) -> i64:
    return second if foe(s, second).strength > foe(s, first).strength else first


def has_more_to_see(s: Position, p: Province) -> bool:
    seen = s.realm.peeked if is_pincer(s) else s.peeked
    return seen & bit(p.seat) == 0


def is_fogged(s: Position, p: Province) -> bool:
    return enjoys(s, p, s.content.more.peek_token)


def peek(s: Position, p: Province) -> None:
    if is_fogged(s, p):
        p.tokens += 1
        if s.listener:
            s.tell("fog", p.seat)
    elif has_more_to_see(s, p):
        if s.peeked & bit(p.seat) == 0:
            s.peeked |= bit(p.seat)
            card = face_down_card(s)
        else:
            s.realm.peeked |= bit(p.seat)
            card = second_card(s)
        if s.listener:
            s.tell("peek", p.seat)
            s.tell("enemy", p.seat, enemy=card)


def known_enemy(s: Position, viewer: i64) -> i64:
    """The face-down card, if the viewer has peeked at it."""
    return s.enemy if viewer != NOBODY and s.peeked & bit(viewer) != 0 else NOTHING


def known_second(s: Position, viewer: i64) -> i64:
    return s.realm.second if viewer != NOBODY and s.realm.peeked & bit(viewer) != 0 else NOTHING


def threats(s: Position, viewer: i64) -> list[int]:
    """The card that attacks, in each of the cases that are equally likely to the viewer."""
    deck = s.content.decks[s.year - 1]
    first, second = known_enemy(s, viewer), known_second(s, viewer)
    firsts: list[int] = deck if first == NOTHING else [first]
    if not is_pincer(s):
        return firsts
    seconds: list[int] = deck if second == NOTHING else [second]
    return [stronger(s, one, other) for one in firsts for other in seconds if one != other]


def redraw(s: Position, viewer: i64) -> None:
    """Draws the card even if nobody has peeked, so that in a search a peek shifts no dice."""
    if s.phase != WINTER and known_enemy(s, viewer) == NOTHING:
        s.enemy = NOTHING
        face_down_card(s)
    if s.phase != WINTER and is_pincer(s) and known_second(s, viewer) == NOTHING:
        s.realm.second = NOTHING
        second_card(s)
    if s.task == KEEPING:
        redraw_hands(s, viewer)
    elif s.task == DEPLOYING:
        redraw_picks(s, viewer)
