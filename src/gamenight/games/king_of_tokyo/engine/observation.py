"""What a seat sees, as the bytes that `layout.py` names."""

from typing import Final

from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.deck import sees_top
from gamenight.games.king_of_tokyo.engine.dice import FACES, count
from gamenight.games.king_of_tokyo.engine.position import Position

# Where a card is; 0 is somewhere in the deck.
DISCARDED: Final = 1
RESOLVING: Final = 2
ON_TOP: Final = 3
FOR_SALE: Final = 4
FRESH: Final = 5
HELD: Final = 6  # plus the seat

LARGEST: Final = 255


def observe(s: Position, seat: int) -> list[int]:
    numbers = [
        seat + 1,
        s.asked,
        s.active,
        s.regular,
        s.extra_turns[0] + 1 if s.extra_turns else 0,
        min(len(s.extra_turns), LARGEST),
        s.freeze_penalty,
        s.rolls_left,
        s.hearts_left,
        s.culls,
        len(s.stack),
        int(s.did_harm),
        s.attacker + 1,
        s.battery_counters,
        s.smoke_counters,
        s.mimic_counters,
    ]
    for face in range(FACES):
        numbers.append(count(s.dice, face))
    for monster in s.monsters:
        numbers += [
            s.movers >> monster.seat & 1,
            monster.life,
            min(monster.vp, LARGEST),
            min(monster.energy, LARGEST),
            monster.place,
            min(monster.poison, LARGEST),
            min(monster.shrink, LARGEST),
            monster.copying + 1,
            int(monster.flying),
            min(monster.incoming, LARGEST),
            monster.hearts,
            s.smashed >> monster.seat & 1,
            s.may_yield >> monster.seat & 1,
            s.yielded >> monster.seat & 1,
        ]
    return numbers + _whereabouts(s, seat)


def _whereabouts(s: Position, seat: int) -> list[int]:
    places = [0] * len(s.content.cards)
    for card in s.discards:
        places[card] = DISCARDED
    for slot, card in enumerate(s.market):
        if card != NO_CARD:
            places[card] = FRESH if s.fresh >> slot & 1 else FOR_SALE
    for monster in s.monsters:
        for held in monster.held():
            places[held.number] = HELD + monster.seat
    if s.resolving != NO_CARD:
        places[s.resolving] = RESOLVING
    if sees_top(s, seat):
        places[s.top] = ON_TOP
    return places
