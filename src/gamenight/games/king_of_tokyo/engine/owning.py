"""Keep cards coming and going, their counters, and cards that copy (KT-60 to KT-64)."""

from gamenight.games.king_of_tokyo.engine.cards import Held, laid_out
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.limits import MOST_COUNTERS
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.piles import insort
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.triggers import line_up
from gamenight.games.king_of_tokyo.engine.vocabulary import BOUGHT
from gamenight.sdk import NOBODY


def holder(s: Position, card: int) -> Monster | None:
    for monster in s.monsters:
        if monster.holds(card):
            return monster
    return None


def _hold(monster: Monster, held: list[Held]) -> None:
    monster.cards = laid_out(monster.content, held)
    monster.life = min(monster.life, monster.max_life())  # KT-60


def lay(monster: Monster, card: int, counters: int, copying: int = NO_CARD) -> None:
    """Put a card before a monster, or change what lies on one that is there."""
    held = [each for each in monster.cards.held if each.card != card]
    place = 0
    while place < len(held) and held[place].card < card:
        place += 1
    held.insert(place, Held(card, counters, copying))
    _hold(monster, held)


def add_counters(monster: Monster, card: int, number: int) -> int:
    """Or take them off. Gives the change."""
    held = monster.cards.find(card)
    if held is None:
        return 0
    counters = max(0, min(held.counters + number, MOST_COUNTERS))
    lay(monster, card, counters, held.copying)
    return counters - held.counters


def give_up(monster: Monster, card: int) -> None:
    """Part with a card, which those that copy it go on copying."""
    _hold(monster, [held for held in monster.cards.held if held.card != card])


def discard(s: Position, monster: Monster, card: int) -> None:
    give_up(monster, card)
    insort(s.discards, card)
    for other in s.monsters:
        for held in other.cards.held:
            if held.copying == card:  # KT-63
                lay(other, held.card, 0)
                if s.listener:
                    s.tell("blank", other.seat, card=card, copier=held.card)


def use_up(s: Position, monster: Monster, card: int) -> None:
    if monster.holds(card):
        if s.listener:
            s.tell("discard", monster.seat, card=card)
        discard(s, monster, card)


def copy_moves(s: Position, monster: Monster, copier: int) -> list[int]:
    moves: list[int] = []
    now = monster.cards.copying(copier)
    for each in s.monsters:
        for held in each.cards.held:
            card = s.content.cards[held.card]
            if not card.copies_cards and card.number != now:
                moves.append(card.copy)
    moves.sort()
    return moves


def copy_card(s: Position, monster: Monster, copier: int, card: int) -> None:
    """KT-61."""
    lay(monster, copier, 0)  # KT-62: the old effect is lost first
    lay(monster, copier, s.content.cards[card].counters, card)
    if s.listener:
        s.tell("mimic", monster.seat, card=card, copier=copier)
    line_up(s, monster, s.content.carried(card, copier), BOUGHT, NOBODY, 0)
