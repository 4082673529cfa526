"""What a seat sees, as bytes."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, USUAL_COUNTERS
from gamenight.games.king_of_tokyo.engine.deck import sees_top
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, FACES, MAX_DICE, count
from gamenight.games.king_of_tokyo.engine.limits import MOST_COUNTERS
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.observing_extras import show_extras
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import CARD_NUMBERS
from gamenight.sdk import NOBODY, Seen

# Where a card is; 0 is somewhere in the deck.
DISCARDED: Final = 1
RESOLVING: Final = 2
ON_TOP: Final = 3
FOR_SALE: Final = 4
FRESH: Final = 5
HELD: Final = 6  # plus the seat

BYTE: Final = 255
_PLACES: Final = (
    "Each card: 0 in the deck, 1 discarded, 2 being resolved, 3 seen on top, 4 for sale, 5 fresh, "
    "6 plus a seat held."
)
_DICE: Final = f"How many show each of {', '.join(FACE_IDS)}."


def show(s: Position, seen: Seen, seat: int) -> None:
    n = s.players
    last = steps.USING if len(s.content.novel) > 0 else steps.OVER
    if s.extras is not None:
        last = steps.GIVING
    asked = (
        f"The decision. In order: {', '.join(steps.STEP_IDS[: last + 1])}." if seen.naming else ""
    )
    seen.seat("viewer", "Who is looking.", n, seat)
    seen.choice("asked", asked, last, s.asked)
    seen.choice("active", "The seat whose turn it is.", n - 1, s.active)
    seen.choice("regular", "The seat that had the last regular turn.", n - 1, s.regular)
    extra = s.extra_turns[0] if len(s.extra_turns) > 0 else NOBODY
    seen.seat("next_extra_turn", "Who has the first extra turn to come.", n, extra)
    seen.count("extra_turns", "How many are to come.", BYTE, len(s.extra_turns))
    lost = s.freeze_penalty
    seen.count("freeze_penalty", "The dice that Freeze Time has cost this turn.", MAX_DICE, lost)
    seen.count("rolls_left", "In this turn.", BYTE, s.rolls_left)
    seen.count("hearts_left", "Hearts still to be assigned.", MAX_DICE, s.hearts_left)
    seen.count("culls", "Uses of Herd Culler in this turn.", BYTE, s.culls)
    under_way = 1 if s.asked in (steps.PROBING, steps.FREEZING) else 0
    seen.count("steps", "The steps of the turn still to come.", BYTE, len(s.stack) - under_way)
    harm = int(s.did_harm)
    seen.count("did_harm", "1 if the active monster has cost anyone life this turn.", 1, harm)
    seen.seat("attacker", "Who dealt the latest damage.", n, s.attacker)
    seen.count("counters", "Those on Battery Monster, Smoke Cloud and Mimic.", MOST_COUNTERS)
    counters = seen.zeros(USUAL_COUNTERS)
    seen.count("dice", _DICE, MAX_DICE)
    for face in range(FACES):
        seen.add(count(s.dice, face))
    for monster in s.monsters:
        _show_monster(s, seen, monster)
    seen.of_the_table()
    _show_cards(s, seen, seat, counters)
    if len(s.content.novel) > 0:
        _show_abilities(s, seen)
    if s.extras is not None:
        show_extras(s, seen, seat)


def _show_monster(s: Position, seen: Seen, m: Monster) -> None:
    copying = NO_CARD
    for held in m.cards.held:
        copying = max(copying, held.copying)
    cards = min(len(s.content.cards), BYTE)
    seen.of_seat("monsters", m.seat)
    seen.count("to_act", "1 if it decides.", 1, s.movers >> m.seat & 1)
    seen.count("life", "Its life.", BYTE, m.life)
    seen.count("vp", "Its vp.", BYTE, m.vp)
    seen.count("energy", "Its energy.", BYTE, m.energy)
    seen.choice("place", "0 outside, 1 Tokyo City, 2 Tokyo Bay.", 2, m.place)
    seen.count("poison", "Its poison tokens.", BYTE, m.poison)
    seen.count("shrink", "Its shrink tokens.", BYTE, m.shrink)
    seen.choice(
        "copying", "The card that its Mimic copies, from 1; 0 for none.", cards, copying + 1
    )
    seen.count("flying", "1 if its Wings are on.", 1, int(m.flying))
    seen.count("incoming", "The hit that it faces.", BYTE, m.incoming)
    seen.count("hearts", "Hearts assigned to it.", MAX_DICE, m.hearts)
    seen.count("smashed", "1 if that hit is a smash.", 1, s.smashed >> m.seat & 1)
    may_yield = s.may_yield >> m.seat & 1
    seen.count("may_yield", "1 if it is still to be asked whether to yield.", 1, may_yield)
    seen.count("yielded", "1 if it has yielded this turn.", 1, s.yielded >> m.seat & 1)


def _show_cards(s: Position, seen: Seen, seat: int, usual: int) -> None:
    c = s.content
    seen.choice("cards", _PLACES, HELD + s.players - 1)
    cards = seen.zeros(len(c.cards))
    for card in s.discards:
        seen.put(cards + card, DISCARDED)
    for slot, card in enumerate(s.market):
        if card != NO_CARD:
            seen.put(cards + card, FRESH if s.fresh >> slot & 1 else FOR_SALE)
    if s.resolving != NO_CARD:
        seen.put(cards + s.resolving, RESOLVING)
    if sees_top(s, seat):
        seen.put(cards + s.top, ON_TOP)
    if len(c.counted) > USUAL_COUNTERS:
        seen.count("more_counters", "Those on each other card that can have any.", MOST_COUNTERS)
    more = seen.zeros(len(c.counted) - USUAL_COUNTERS)
    for monster in s.monsters:
        for held in monster.cards.owned:
            seen.put(cards + held.card, HELD + monster.seat)
            if held.counters > 0:
                place = c.counted.index(held.card)
                start = usual if place < USUAL_COUNTERS else more - USUAL_COUNTERS
                seen.put(start + place, held.counters)
    if len(c.copiers) > 1 or (len(c.copiers) == 1 and len(c.cards) > BYTE):
        _show_copies(s, seen)


def _show_copies(s: Position, seen: Seen) -> None:
    seen.count("copied", "For each card that copies, which one, from 1: a high byte and a low.")
    for copier in s.content.copiers:
        card = max([monster.cards.copying(copier) for monster in s.monsters]) + 1
        seen.add(card >> 8, card & BYTE)


def _show_abilities(s: Position, seen: Seen) -> None:
    """Invented ones, in the order of the cards."""
    first = s.pending[0] if len(s.pending) > 0 else None
    seen.count("added_claws", "Those that cards have given for this turn.", BYTE, s.added_claws)
    seen.count("frozen", "1 if a turn with one die fewer follows.", 1, int(s.frozen))
    rival = NOBODY if first is None else first.rival
    seen.seat("pending_rival", "Whom the first ability in line is about.", s.players, rival)
    times = 0 if first is None else first.times
    seen.count("pending_times", "How often its amounts apply.", BYTE, times)
    waiting = {each.power.key // CARD_NUMBERS: 1 for each in s.pending}
    if first is not None:
        waiting[first.power.key // CARD_NUMBERS] = 2
    seen.choice("pending", "Each invented ability: 1 in line, 2 the first in line.", 2)
    for power in s.content.novel:
        seen.add(waiting.get(power.key // CARD_NUMBERS, 0))
    spent = {*s.spent, *s.tried}
    copies = {
        key // CARD_NUMBERS for key in spent if s.content.power(key).card != key % CARD_NUMBERS
    }
    seen.bits("spent", "Each: 1 if it is used up for now, and 2 if a copy of it is.", 2)
    for power in s.content.novel:
        seen.add(int(power.key in spent) + 2 * int(power.key // CARD_NUMBERS in copies))
