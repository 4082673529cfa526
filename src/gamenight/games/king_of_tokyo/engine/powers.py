"""Keep cards coming and going, their counters, and mimic (KT-60 to KT-64)."""

from bisect import insort

from gamenight.games.king_of_tokyo.engine import effects
from gamenight.games.king_of_tokyo.engine.actions import PASS, split
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.gains import heal, pay_for
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.steps import COPYING, MOVE_MIMIC


def owner(s: Position, card: int) -> Monster | None:
    for monster in s.monsters:
        if monster.holds(card):
            return monster
    return None


def counters(s: Position, card: int) -> int:
    if card == s.content.mimic:
        return s.mimic_counters
    if card == s.content.battery:
        return s.battery_counters
    return s.smoke_counters if card == s.content.smoke else 0


def set_counters(s: Position, card: int, number: int) -> None:
    if card == s.content.mimic:
        s.mimic_counters = number
    elif card == s.content.battery:
        s.battery_counters = number
    elif card == s.content.smoke:
        s.smoke_counters = number


def carrier(monster: Monster, power: int) -> int:
    """The card through which the monster uses a power: its mimic first (KT-56)."""
    copied = monster.copying != NO_CARD and monster.content.cards[monster.copying].amounts[power]
    return monster.content.mimic if copied else monster.source(power)


def spend_counters(s: Position, monster: Monster, card: int, number: int) -> None:
    set_counters(s, card, counters(s, card) - number)
    if counters(s, card) == 0:
        use_up(s, monster, card)


def gain_card(s: Position, monster: Monster, card: int) -> None:
    monster.cards |= s.content.cards[card].bit
    _take_effect(s, monster, card)
    if card == s.content.mimic:
        moves = copy_moves(s, monster)
        if len(moves) > 1:
            s.ask(monster, COPYING, moves)
        elif moves:
            copy_card(s, monster, moves[0])


def _take_effect(s: Position, monster: Monster, card: int) -> None:
    monster.refresh()
    heal(s, monster, s.content.cards[card].amounts[effects.EVEN_BIGGER], card)


def give_up(s: Position, monster: Monster, card: int) -> None:
    """Part with a card, which a mimic of it goes on copying."""
    monster.cards &= ~s.content.cards[card].bit
    if card == s.content.mimic:
        _blank(s, monster)
    monster.refresh()


def discard(s: Position, monster: Monster, card: int) -> None:
    give_up(s, monster, card)
    set_counters(s, card, 0)
    insort(s.discards, card)
    for other in s.monsters:
        if other.copying == card:  # KT-63
            _blank(s, other)
            if s.listener:
                s.tell("blank", other.seat, card=card)


def use_up(s: Position, monster: Monster, card: int) -> None:
    if s.listener:
        s.tell("discard", monster.seat, card=card)
    discard(s, monster, card)


def _blank(s: Position, monster: Monster) -> None:
    monster.copying = NO_CARD
    s.mimic_counters = 0
    monster.refresh()


def copy_moves(s: Position, monster: Monster) -> list[int]:
    moves = [
        card.mimic
        for holder in s.monsters
        for card in holder.held()
        if card.number != s.content.mimic and card.number != monster.copying
    ]
    moves.sort()
    return moves


def copy_card(s: Position, monster: Monster, action: int) -> None:
    card = split(action)[1]
    _blank(s, monster)  # KT-62: the old effect is lost first
    monster.copying = card
    s.mimic_counters = s.content.cards[card].counters()
    if s.listener:
        s.tell("mimic", monster.seat, card=card)
    _take_effect(s, monster, card)


def move_mimic_moves(s: Position) -> list[int]:
    return [PASS, *copy_moves(s, s.me())]


def offer_to_move_mimic(s: Position) -> None:
    me = s.me()
    if me.affords(effects.MIMIC):
        moves = move_mimic_moves(s)
        if len(moves) > 1:
            s.ask(me, MOVE_MIMIC, moves)


def move_mimic(s: Position, me: Monster, action: int) -> None:
    if action != PASS:
        pay_for(s, me, effects.MIMIC)
        copy_card(s, me, action)
