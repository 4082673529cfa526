"""What a seat sees of the `Extras`, as bytes."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import MONSTERS
from gamenight.games.king_of_tokyo.engine.dice import FACES
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.sdk import NOBODY, NONE, Seen

IN_HAND: Final = 1
DISCARDED: Final = 2
ON_THE_GAUGE: Final = 3
RENTED: Final = 4
WAGERED: Final = 5
OFFERED: Final = 6
AT_WORK: Final = 7

_PLACES: Final = (
    "Each card: 1 in the viewer's hand, 2 a discarded evolution, 3 a tile to be had, 4 rented, "
    "5 wagered, 6 on offer, 7 what the decision is for; else 0."
)
_FACE: Final = "From 1, in the order of the dice; 0 for none."


def show_extras(s: Position, seen: Seen, seat: int) -> None:
    extras, n = s.more(), s.players
    for place, gear in enumerate(extras.gear):
        seen.of_seat("gear", place)
        seen.choice("monster", "Its choice, from 1; 0 for none.", len(MONSTERS), gear.kind + 1)
        seen.count("hand", "The evolutions in its hand.", 255, len(gear.hand))
        seen.count("cultists", "Its cultists.", 255, gear.cultists)
        seen.count("wickedness", "Its wickedness.", 255, gear.wickedness)
        seen.count("berserk", "1 if it is berserk.", 1, int(gear.berserk))
        seen.seat("numbed_by", "Who names a face as its turn starts.", n, gear.numbed_by)
        seen.count("lost", "The life that it has lost this turn.", 255, gear.lost)
        seen.count("spared", "What the smash will do less to it.", 255, gear.spared)
    seen.of_the_table()
    seen.seat("winner", "Who has won by an ability.", n, extras.winner)
    seen.seat("target", "Who bears the target token.", n, extras.target)
    seen.choice("frozen_die", _FACE, FACES, extras.ice + 1)
    seen.seat("frozen_by", "Whose turn thaws it.", n, extras.iced_by)
    seen.choice("numb_face", _FACE, FACES, extras.numb + 1)
    seen.choice("berserk_die", "Its side, from 1; 0 if it is not rolled.", FACES, extras.wild + 1)
    seen.bits("showed", "The faces that have shown together.", FACES, extras.showed)
    seen.count("winnings", "What wagers add to each wound.", 255, extras.winnings)
    seen.seats("robbed", "Whose costumes may be stolen.", n, extras.robbed)
    seen.seats("harmers", "Who has cost a rival life this turn.", n, extras.harmers)
    seen.seats("left", "Who has left Tokyo this turn.", n, extras.left)
    seen.seats("wounded_in_tokyo", "Who was, this turn.", n, extras.wounded_in_tokyo)
    moment = s.pending[0].power.when if s.asked == steps.PLAYING else NONE
    seen.choice("moment", "That of a chance to play, from 1.", v.ANY_TURN_END + 1, moment + 1)
    _show_things(s, seen, seat)


def offered_to(s: Position, seat: int) -> list[int]:
    """What the seat sees of the cards that are being chosen from."""
    hidden = s.asked == steps.EVOLVING and not s.may_move(seat)
    return [] if hidden else s.more().offered


def _show_things(s: Position, seen: Seen, seat: int) -> None:
    extras = s.more()
    seen.choice("things", _PLACES, AT_WORK)
    start = seen.zeros(len(s.content.cards))
    for gear in extras.gear:
        _mark(seen, start, gear.discards, DISCARDED)
        _mark(seen, start, gear.rented, RENTED)
    if seat != NOBODY:
        _mark(seen, start, extras.gear[seat].hand, IN_HAND)
    _mark(seen, start, extras.tiles, ON_THE_GAUGE)
    _mark(seen, start, [s.content.power(key).carrier for key in extras.wagers], WAGERED)
    _mark(seen, start, offered_to(s, seat), OFFERED)
    if s.asked in steps.IN_A_TASK:
        seen.put(start + extras.tasks[-1].power.card, AT_WORK)


def _mark(seen: Seen, start: int, cards: list[int], value: int) -> None:
    for card in cards:
        seen.put(start + card, value)
