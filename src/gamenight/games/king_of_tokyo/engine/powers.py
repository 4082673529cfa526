"""Keep cards coming and going, their counters, and mimic (KT-60 to KT-64)."""

from bisect import insort

from gamenight.games.king_of_tokyo.engine.actions import COPY, PASS
from gamenight.games.king_of_tokyo.engine.cards import (
    BATTERY_MONSTER,
    CARDS,
    EVEN_BIGGER,
    MIMIC,
    NO_CARD,
    SMOKE_CLOUD,
)
from gamenight.games.king_of_tokyo.engine.gains import heal
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.steps import COPYING, MOVE_MIMIC


def owner(s: Position, card: int) -> Monster | None:
    for monster in s.monsters:
        if monster.holds(card):
            return monster
    return None


def counters(s: Position, card: int) -> int:
    if card == MIMIC:
        return s.mimic_counters
    if card == BATTERY_MONSTER:
        return s.battery_counters
    return s.smoke_counters if card == SMOKE_CLOUD else 0


def set_counters(s: Position, card: int, number: int) -> None:
    if card == MIMIC:
        s.mimic_counters = number
    elif card == BATTERY_MONSTER:
        s.battery_counters = number
    elif card == SMOKE_CLOUD:
        s.smoke_counters = number


def starting_counters(card: int) -> int:
    return CARDS[card].amount if card in (BATTERY_MONSTER, SMOKE_CLOUD) else 0


def carrier(monster: Monster, effect: int) -> int:
    """The card through which the monster uses an effect: its mimic first (KT-56)."""
    return MIMIC if monster.copying == effect else effect


def spend_counters(s: Position, monster: Monster, card: int, number: int) -> None:
    set_counters(s, card, counters(s, card) - number)
    if counters(s, card) == 0:
        use_up(s, monster, card)


def gain_card(s: Position, monster: Monster, card: int) -> None:
    monster.cards |= 1 << card
    _take_effect(s, monster, card)
    if card == MIMIC:
        moves = copy_moves(s, monster)
        if len(moves) > 1:
            s.ask(monster, COPYING, moves)
        elif moves:
            copy_card(s, monster, moves[0] - COPY)


def _take_effect(s: Position, monster: Monster, card: int) -> None:
    monster.refresh()
    if card == EVEN_BIGGER:
        heal(s, monster, CARDS[card].amount, card)


def give_up(s: Position, monster: Monster, card: int) -> None:
    """Part with a card, which a mimic of it goes on copying."""
    monster.cards &= ~(1 << card)
    if card == MIMIC:
        _blank(s, monster)
    monster.refresh()


def discard(s: Position, monster: Monster, card: int) -> None:
    give_up(s, monster, card)
    set_counters(s, card, 0)
    insort(s.discards, card)
    for other in s.monsters:
        if other.copying == card:  # KT-63
            _blank(s, other)
            s.tell("blank", other.seat, card)


def use_up(s: Position, monster: Monster, card: int) -> None:
    s.tell("discard", monster.seat, card)
    discard(s, monster, card)


def _blank(s: Position, monster: Monster) -> None:
    monster.copying = NO_CARD
    s.mimic_counters = 0
    monster.refresh()


def copy_moves(s: Position, monster: Monster) -> list[int]:
    moves = [
        COPY + card
        for holder in s.monsters
        for card in holder.held()
        if card != MIMIC and card != monster.copying
    ]
    moves.sort()
    return moves


def copy_card(s: Position, monster: Monster, card: int) -> None:
    _blank(s, monster)  # KT-62: the old effect is lost first
    monster.copying = card
    s.mimic_counters = starting_counters(card)
    s.tell("mimic", monster.seat, card)
    _take_effect(s, monster, card)


def move_mimic_moves(s: Position) -> list[int]:
    return [PASS, *copy_moves(s, s.me())]


def offer_to_move_mimic(s: Position) -> None:
    me = s.me()
    if me.holds(MIMIC) and me.energy >= CARDS[MIMIC].amount:
        moves = move_mimic_moves(s)
        if len(moves) > 1:
            s.ask(me, MOVE_MIMIC, moves)


def move_mimic(s: Position, me: Monster, action: int) -> None:
    if action != PASS:
        me.energy -= CARDS[MIMIC].amount
        copy_card(s, me, action - COPY)
