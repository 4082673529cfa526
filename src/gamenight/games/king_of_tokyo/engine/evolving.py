"""Each monster's evolutions: its deck, its secret hand and its discards (KT-202 to KT-206)."""

from gamenight.games.king_of_tokyo.engine import actions, owning, steps
from gamenight.games.king_of_tokyo.engine.card import EVOLUTION, Card
from gamenight.games.king_of_tokyo.engine.extras import NOTHING
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.piles import minus, plus
from gamenight.games.king_of_tokyo.engine.position import Position


def pick_moves(s: Position, cards: list[int]) -> list[int]:
    return [s.content.extra(actions.PICK, card) for card in cards]


def evolve(s: Position, monster: Monster) -> None:
    """KT-203."""
    gear, seen = s.gear(monster), NOTHING
    for _ in range(s.content.modules.evolutions_seen):
        if len(gear.deck) == 0:
            gear.deck, gear.discards = gear.discards, NOTHING
        if len(gear.deck) > 0:
            card = s.rng.pick(gear.deck)
            gear.deck, seen = minus(gear.deck, card), plus(seen, card)
    s.more().offered = seen
    if len(seen) > 1:
        s.ask(monster, steps.EVOLVING, pick_moves(s, seen))
    elif len(seen) == 1:
        keep(s, monster, seen[0])


def keep(s: Position, monster: Monster, card: int) -> None:
    gear, others = s.gear(monster), minus(s.more().offered, card)
    gear.hand = plus(gear.hand, card)
    gear.discards = sorted(gear.discards + others)
    s.more().offered = NOTHING
    if s.listener:
        s.tell("evolve", monster.seat, discarded=others)
        s.tell("evolution", monster.seat, card=card)


def play(s: Position, monster: Monster, card: Card) -> None:
    """KT-206."""
    gear = s.gear(monster)
    gear.hand = minus(gear.hand, card.number)
    if not card.keep:
        gear.discards = plus(gear.discards, card.number)
    if s.listener:
        s.tell("play", monster.seat, card=card.number)
    owning.acquire(s, monster, card)


def expire(s: Position, monster: Monster, duration: int) -> None:
    if not monster.cards.expires:
        return
    for held in monster.cards.owned:
        if s.content.cards[held.card].lasts == duration:
            owning.use_up(s, monster, held.card)


def discard_sort(s: Position, monster: Monster, sort: int) -> None:
    """All that it has of one sort, in its hand too."""
    for held in monster.cards.every:
        if s.content.cards[held.card].sort == sort and monster.holds(held.card):
            owning.discard(s, monster, held.card)
    if sort == EVOLUTION:
        gear = s.gear(monster)
        gear.discards, gear.hand = sorted(gear.discards + gear.hand), NOTHING


def redraw(s: Position, viewer: int) -> None:
    """Deal every other monster's hand afresh, from the cards that are not accounted for."""
    extras = s.more()
    for seat, gear in enumerate(extras.gear):
        looking = s.asked == steps.EVOLVING and s.may_move(seat)
        if seat == viewer or (len(gear.hand) == 0 and not looking):
            continue
        unseen = sorted(gear.deck + gear.hand + (extras.offered if looking else NOTHING))
        gear.hand = sorted([s.rng.take(unseen) for _ in gear.hand])
        if looking:
            extras.offered = sorted([s.rng.take(unseen) for _ in extras.offered])
        gear.deck = unseen
