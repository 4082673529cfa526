"""Keep cards coming and going, their counters, and cards that copy (KT-60 to KT-64)."""

from gamenight.games.king_of_tokyo.engine.card import COSTUME, EVOLUTION, PERMANENT, Card
from gamenight.games.king_of_tokyo.engine.cards import Held, laid_out
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.limits import MOST_COUNTERS
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.piles import insort, minus, plus
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.games.king_of_tokyo.engine.triggers import line_up
from gamenight.games.king_of_tokyo.engine.vocabulary import BOUGHT, COPY_EVOLUTION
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
    held = [each for each in monster.cards.every if each.card != card]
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


def acquire(s: Position, monster: Monster, card: Card) -> None:
    """Take something that is no power card, and set off what it does on arrival."""
    if card.keep:
        lay(monster, card.number, card.counters)
    note(monster, card.number)
    line_up(s, monster, card.powers, BOUGHT, NOBODY, 0)


def note(monster: Monster, card: int) -> None:
    """For reports."""
    if card not in monster.bought:
        monster.bought = [*monster.bought, card]


def give_up(s: Position, monster: Monster, card: int) -> None:
    """Part with a card, which those that copy it go on copying."""
    _hold(monster, [held for held in monster.cards.every if held.card != card])
    if s.extras is not None:
        s.more().shaken = True
        s.gear(monster).rented = minus(s.gear(monster).rented, card)


def discard(s: Position, monster: Monster, card: int) -> None:
    give_up(s, monster, card)
    sort = s.content.cards[card].sort
    if sort <= COSTUME:
        insort(s.discards, card)
    elif sort == EVOLUTION:
        s.gear(monster).discards = plus(s.gear(monster).discards, card)
    for other in s.monsters:
        for held in other.cards.owned:
            if held.copying == card and sort == EVOLUTION:  # KT-224
                use_up(s, other, held.card)
            elif held.copying == card:  # KT-63
                lay(other, held.card, 0)
                if s.listener:
                    s.tell("blank", other.seat, card=card, copier=held.card)


def use_up(s: Position, monster: Monster, card: int) -> None:
    if monster.holds(card):
        if s.listener:
            s.tell("discard", monster.seat, card=card)
        discard(s, monster, card)


def copy_moves(s: Position, monster: Monster, power: Power) -> list[int]:
    moves: list[int] = []
    now = monster.cards.copying(power.carrier)
    for each in s.monsters:
        for held in each.cards.owned:
            card = s.content.cards[held.card]
            permanent = card.sort == EVOLUTION and card.lasts == PERMANENT
            fits = permanent if power.action == COPY_EVOLUTION else card.sort <= COSTUME
            if fits and not card.copies_cards and card.number != now:
                moves.append(card.copy)
    moves.sort()
    return moves


def copy_card(s: Position, monster: Monster, copier: int, card: int) -> None:
    """KT-61."""
    lay(monster, copier, 0)  # KT-62: the old effect is lost first
    lay(monster, copier, s.content.cards[card].counters, card)
    if s.extras is not None:
        s.extras.shaken = True
    if s.listener:
        s.tell("mimic", monster.seat, card=card, copier=copier)
    line_up(s, monster, s.content.carried(card, copier), BOUGHT, NOBODY, 0)
