"""The decisions that a table may pass for a player. All of this rests on what everyone knows."""

from gamenight.games.king_of_tokyo.engine import actions, choices, feats, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import PLAIN
from gamenight.games.king_of_tokyo.engine.conditions import counting
from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.games.king_of_tokyo.engine.deck import sees_top
from gamenight.games.king_of_tokyo.engine.flow import own_moves
from gamenight.games.king_of_tokyo.engine.harm import is_deadly
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.playing import allows_plays, open_offers
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.scoring import goal
from gamenight.games.king_of_tokyo.engine.tokyo import vacancy
from gamenight.games.king_of_tokyo.presenter.outcomes import outcome
from gamenight.sdk import NONE, Window


def has_windows(content: Content) -> bool:
    powers = [power for card in content.cards if card.sort != PLAIN for power in card.powers]
    return len(content.modules.evolutions) > 0 or any(
        power.is_choice and power.when not in (v.TURN_START, *v.WINDOWS) for power in powers
    )


def window(s: Position, seat: int) -> Window | None:
    """One in the seat's own turn counts as urgent: it holds nobody up, and some evolutions can
    be played nowhere else."""
    if s.extras is None or not s.may_move(seat):
        return None
    m = s.monsters[seat]
    if is_for_the_hand(s, m):
        return Window(own_moves(s, m)[0], urgent=seat == s.active or _could_lose(s, m))
    if seat != s.active and _is_a_modules_offer(s, m):
        return Window(actions.PASS, urgent=_could_lose(s, m))
    return None


def is_for_the_hand(s: Position, m: Monster) -> bool:
    """The decision is there only because of what the monster may hold (KT-208)."""
    if s.extras is None or not allows_plays(s.asked) or not s.gear(m).hand:
        return False
    peeks = s.asked == steps.BUYING and sees_top(s, m.seat)
    return not (len(own_moves(s, m)) > 1 or open_offers(s, m, s.asked) or peeks)


def _is_a_modules_offer(s: Position, m: Monster) -> bool:
    """All that it could use lies face up, is optional, and is not of the base game."""
    if s.asked not in (steps.DEFENDING, *steps.IN_LINE):
        return False
    offers = choices.offers(s, m, v.HIT) if s.asked == steps.DEFENDING else s.pending[:1]
    return len(offers) > 0 and all(
        offer.power.is_choice and s.content.cards[offer.power.card].sort != PLAIN
        for offer in offers
    )


def _could_lose(s: Position, m: Monster) -> bool:
    if s.asked == steps.DEFENDING:
        return is_deadly(s, m)
    match s.pending[0].power.when:
        case v.ANY_TIME:
            return True
        case v.VACANCY:
            return _wins_with(s, 0)
        case v.RIVAL_ROLLED:
            dice = outcome(s, s.dice)
            deadly = dice["hits"][m.seat] >= m.life and not m.cards.undying
            return deadly or _wins_with(s, dice["vp"]) or _reaches_the_top(s)
    return False


def _wins_with(s: Position, vp: int) -> bool:
    """Whether the active monster would, with these and any for entering Tokyo."""
    me = s.me()
    enters = not s.variant and not me.in_tokyo() and vacancy(s) != OUTSIDE
    return me.vp + vp + enters * s.content.entry_vp >= goal(s, me)


def _reaches_the_top(s: Position) -> bool:
    level = feats.next_level(s, counting(s, s.dice))
    return level != NONE and any(power.action == v.WIN for power in s.content.cards[level].powers)
