"""What a seat sees, as the bytes that `layout.py` names."""

from typing import Final

from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.deck import sees_top
from gamenight.games.king_of_tokyo.engine.dice import FACES, count
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.sdk import Seen

# Where a card is; 0 is somewhere in the deck.
DISCARDED: Final = 1
RESOLVING: Final = 2
ON_TOP: Final = 3
FOR_SALE: Final = 4
FRESH: Final = 5
HELD: Final = 6  # plus the seat


def observe(s: Position, seat: int) -> bytearray:
    seen = Seen()
    seen.add(seat + 1, s.asked, s.active, s.regular)
    seen.add(s.extra_turns[0] + 1 if s.extra_turns else 0, len(s.extra_turns))
    seen.add(s.freeze_penalty, s.rolls_left, s.hearts_left, s.culls, len(s.stack), int(s.did_harm))
    seen.add(s.attacker + 1, s.battery_counters, s.smoke_counters, s.mimic_counters)
    for face in range(FACES):
        seen.add(count(s.dice, face))
    for m in s.monsters:
        seen.add(s.movers >> m.seat & 1, m.life, m.vp, m.energy, m.place)
        seen.add(m.poison, m.shrink, m.copying + 1, int(m.flying), m.incoming, m.hearts)
        seen.add(s.smashed >> m.seat & 1, s.may_yield >> m.seat & 1, s.yielded >> m.seat & 1)
    _add_whereabouts(seen, s, seat)
    return seen.done()


def _add_whereabouts(seen: Seen, s: Position, seat: int) -> None:
    cards = seen.zeros(len(s.content.cards))
    for card in s.discards:
        seen.put(cards + card, DISCARDED)
    for slot, card in enumerate(s.market):
        if card != NO_CARD:
            seen.put(cards + card, FRESH if s.fresh >> slot & 1 else FOR_SALE)
    for monster in s.monsters:
        for held in monster.held():
            seen.put(cards + held.number, HELD + monster.seat)
    if s.resolving != NO_CARD:
        seen.put(cards + s.resolving, RESOLVING)
    if sees_top(s, seat):
        seen.put(cards + s.top, ON_TOP)
