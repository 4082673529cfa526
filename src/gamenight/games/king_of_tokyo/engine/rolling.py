"""Step 1: rolling, and the windows in which dice are changed (KT-13 to KT-17)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine.actions import (
    CULL,
    DONE,
    DRINK,
    DWELL,
    KEEP,
    PASS,
    PROBE,
    SMOKE,
    STOP,
    STRETCH,
    TWIST,
)
from gamenight.games.king_of_tokyo.engine.cards import (
    BACKGROUND_DWELLER,
    CARDS,
    ENERGY_DRINK,
    EXTRA_HEAD,
    EXTRA_HEAD_2,
    GIANT_BRAIN,
    HERD_CULLER,
    MIMIC,
    NO_CARD,
    PLOT_TWIST,
    PSYCHIC_PROBE,
    SMOKE_CLOUD,
    STRETCHY,
)
from gamenight.games.king_of_tokyo.engine.dice import (
    BLACK_DICE,
    FACES,
    GREEN_DICE,
    HAND_INDEX,
    HANDS,
    HEART,
    ONE,
    THREE,
    count,
    die,
    parts,
    size,
    throw,
)
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.powers import carrier, spend_counters, use_up
from gamenight.games.king_of_tokyo.engine.steps import MODIFYING, PROBING, ROLLING, SCORE_DICE

REROLLS: Final = 2

_ONLY_STOP: Final = [STOP]
_REROLL_MOVES: Final[dict[int, list[int]]] = {}


def dice_count(monster: Monster, freeze_penalty: int) -> int:
    green = min(GREEN_DICE, monster.bonus(EXTRA_HEAD) + monster.bonus(EXTRA_HEAD_2))
    return max(0, BLACK_DICE + green - monster.shrink - freeze_penalty)


def first_roll(s: Position) -> None:
    me = s.me()
    dice = dice_count(me, s.freeze_penalty)
    if dice == 0:
        s.tell("no-dice", me.seat)
        s.stack.append(SCORE_DICE)
    else:
        s.rolls_left = REROLLS + me.bonus(GIANT_BRAIN)
        _roll(s, 0, dice)
        offer_to_roll(s)


def _roll(s: Position, kept: int, dice: int) -> None:
    s.kept = kept
    s.dice = kept + throw(s.rng, dice)
    s.tell("roll", s.active)


def _reroll_moves(hand: int) -> list[int]:
    """Stopping, or keeping any but all of the dice. Worked out once for each hand."""
    moves = _REROLL_MOVES.get(hand)
    if moves is None:
        moves = [STOP, *sorted([KEEP + HAND_INDEX[kept] for kept in parts(hand)[:-1]])]
        _REROLL_MOVES[hand] = moves
    return moves


def _may_dwell(s: Position, me: Monster) -> bool:
    return me.has(BACKGROUND_DWELLER) and count(s.dice, THREE) > 0


def roll_moves(s: Position) -> list[int]:
    me = s.me()
    moves = _ONLY_STOP
    if s.rolls_left > 0:
        moves = _reroll_moves(s.dice)
    else:  # KT-15
        if me.has(SMOKE_CLOUD):
            moves = [SMOKE, *moves]
        if me.has(ENERGY_DRINK) and me.energy >= CARDS[ENERGY_DRINK].amount:
            moves = [DRINK, *moves]
    return [DWELL, *moves] if _may_dwell(s, me) else moves


def offer_to_roll(s: Position) -> None:
    moves = roll_moves(s)
    if len(moves) > 1:
        s.ask(s.me(), ROLLING, moves)
    else:
        offer_to_probe(s)


def roll_on(s: Position, me: Monster, action: int) -> None:
    if action == STOP:
        s.rolls_left = 0
        offer_to_probe(s)
        return
    if action >= KEEP:
        kept = HANDS[action - KEEP]
        s.rolls_left -= 1
        _roll(s, kept, size(s.dice - kept))
    elif action == DWELL:
        _change(s, me, THREE, s.rng.below(FACES), BACKGROUND_DWELLER)
    elif action == DRINK:
        me.energy -= CARDS[ENERGY_DRINK].amount
        s.rolls_left += 1
        s.tell("extra-roll", me.seat, ENERGY_DRINK)
    else:
        s.rolls_left += 1
        s.tell("extra-roll", me.seat, SMOKE_CLOUD)
        spend_counters(s, me, carrier(me, SMOKE_CLOUD), 1)
    offer_to_roll(s)


def _change(s: Position, by: Monster, face: int, to: int, card: int) -> None:
    if count(s.kept, face) == count(s.dice, face):
        s.kept -= die(face)
    s.dice += die(to) - die(face)
    s.tell("die", by.seat, face, to, card)


def _unused_probe(s: Position, monster: Monster) -> int:
    if monster.copying == PSYCHIC_PROBE and not s.probed >> MIMIC & 1:
        return MIMIC
    if monster.holds(PSYCHIC_PROBE) and not s.probed >> PSYCHIC_PROBE & 1:
        return PSYCHIC_PROBE
    return NO_CARD


def probe_moves(s: Position) -> list[int]:
    return [PASS, *[PROBE + face for face in range(FACES) if count(s.dice, face) > 0]]


def offer_to_probe(s: Position) -> None:
    """KT-16."""
    for places in range(1, s.players):
        monster = s.after(places)
        if monster.has(PSYCHIC_PROBE) and _unused_probe(s, monster) != NO_CARD:
            s.ask(monster, PROBING, probe_moves(s))
            return
    offer_to_modify(s)


def probe(s: Position, monster: Monster, action: int) -> None:
    card = _unused_probe(s, monster)
    s.probed |= 1 << card
    if action != PASS:
        face = s.rng.below(FACES)
        _change(s, monster, action - PROBE, face, PSYCHIC_PROBE)
        if face == HEART:
            use_up(s, monster, card)
    offer_to_probe(s)


def _changes(hand: int, block: int) -> list[int]:
    return [
        block + FACES * face + to
        for face in range(FACES)
        if count(hand, face) > 0
        for to in range(FACES)
        if to != face
    ]


def modify_moves(s: Position) -> list[int]:
    me = s.me()
    moves = [DWELL, DONE] if _may_dwell(s, me) else [DONE]
    if s.culls < me.copies(HERD_CULLER):
        moves += [CULL + face for face in range(ONE + 1, FACES) if count(s.dice, face) > 0]
    if me.has(PLOT_TWIST):
        moves += _changes(s.dice, TWIST)
    if me.has(STRETCHY) and me.energy >= CARDS[STRETCHY].amount:
        moves += _changes(s.dice, STRETCH)
    return moves


def offer_to_modify(s: Position) -> None:
    """KT-17."""
    if s.me().powers != 0:
        moves = modify_moves(s)
        if len(moves) > 1:
            s.ask(s.me(), MODIFYING, moves)
            return
    s.stack.append(SCORE_DICE)


def modify(s: Position, me: Monster, action: int) -> None:
    if action == DONE:
        s.stack.append(SCORE_DICE)
        return
    if action == DWELL:
        _change(s, me, THREE, s.rng.below(FACES), BACKGROUND_DWELLER)
    elif action >= STRETCH:
        me.energy -= CARDS[STRETCHY].amount
        _change(s, me, (action - STRETCH) // FACES, (action - STRETCH) % FACES, STRETCHY)
    elif action >= TWIST:
        _change(s, me, (action - TWIST) // FACES, (action - TWIST) % FACES, PLOT_TWIST)
        use_up(s, me, carrier(me, PLOT_TWIST))
    else:
        s.culls += 1
        _change(s, me, action - CULL, ONE, HERD_CULLER)
    offer_to_modify(s)
