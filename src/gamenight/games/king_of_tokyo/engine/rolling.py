"""Step 1: rolling, and the windows in which dice are changed (KT-13 to KT-17)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions, effects
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.dice import (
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
from gamenight.games.king_of_tokyo.engine.gains import pay_for
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.powers import carrier, spend_counters, use_up
from gamenight.games.king_of_tokyo.engine.steps import MODIFYING, PROBING, ROLLING, SCORE_DICE

_ONLY_STOP: Final = [actions.STOP]
_REROLL_MOVES: Final[dict[int, list[int]]] = {}


def dice_count(monster: Monster, freeze_penalty: int) -> int:
    green = min(GREEN_DICE, monster.bonus(effects.EXTRA_HEAD))
    return max(0, monster.content.dice + green - monster.shrink - freeze_penalty)


def first_roll(s: Position) -> None:
    me = s.me()
    dice = dice_count(me, s.freeze_penalty)
    if dice == 0:
        if s.listener:
            s.tell("no-dice", me.seat)
        s.stack.append(SCORE_DICE)
    else:
        s.rolls_left = s.content.rolls - 1 + me.bonus(effects.GIANT_BRAIN)
        _roll(s, 0, dice)
        offer_to_roll(s)


def _roll(s: Position, kept: int, dice: int) -> None:
    s.kept = kept
    s.dice = kept + throw(s.rng, dice)
    if s.listener:
        s.tell("roll", s.active, kept=kept, rolled=s.dice - kept, rolls_left=s.rolls_left)


def _reroll_moves(hand: int) -> list[int]:
    """Stopping, or keeping any but all of the dice. Worked out once for each hand."""
    moves = _REROLL_MOVES.get(hand)
    if moves is None:
        moves = [
            actions.STOP,
            *sorted([actions.KEEP + HAND_INDEX[kept] for kept in parts(hand)[:-1]]),
        ]
        _REROLL_MOVES[hand] = moves
    return moves


def _may_dwell(s: Position, me: Monster) -> bool:
    return me.has(effects.BACKGROUND_DWELLER) and count(s.dice, THREE) > 0


def roll_moves(s: Position) -> list[int]:
    me = s.me()
    moves = _ONLY_STOP
    if s.out_of_moves():
        return moves
    if s.rolls_left > 0:
        moves = _reroll_moves(s.dice)
    else:  # KT-15
        if me.has(effects.SMOKE_CLOUD):
            moves = [actions.SMOKE, *moves]
        if me.affords(effects.ENERGY_DRINK):
            moves = [actions.DRINK, *moves]
    return [actions.DWELL, *moves] if _may_dwell(s, me) else moves


def offer_to_roll(s: Position) -> None:
    moves = roll_moves(s)
    if len(moves) > 1 or s.needs_a_move:  # KT-93
        s.ask(s.me(), ROLLING, moves)
    else:
        offer_to_probe(s)


def roll_on(s: Position, me: Monster, action: int) -> None:
    if action == actions.STOP:
        s.rolls_left = 0
        offer_to_probe(s)
        return
    if action >= actions.KEEP:
        kept = HANDS[action - actions.KEEP]
        s.rolls_left -= 1
        _roll(s, kept, size(s.dice - kept))
    elif action == actions.DWELL:
        _change(s, me, THREE, s.rng.below(FACES), effects.BACKGROUND_DWELLER)
    else:
        power = effects.ENERGY_DRINK if action == actions.DRINK else effects.SMOKE_CLOUD
        s.rolls_left += 1
        if s.listener:
            s.tell("extra-roll", me.seat, card=me.source(power))
        if action == actions.DRINK:
            pay_for(s, me, power)
        else:
            spend_counters(s, me, carrier(me, power), 1)
    offer_to_roll(s)


def _change(s: Position, by: Monster, face: int, to: int, power: int) -> None:
    if count(s.kept, face) == count(s.dice, face):
        s.kept -= die(face)
    s.dice += die(to) - die(face)
    if s.listener:
        luck = power in (effects.BACKGROUND_DWELLER, effects.PSYCHIC_PROBE)
        s.tell("die", by.seat, card=by.source(power), face=face, to=to, by_chance=luck,
               kept=s.kept, rolled=s.dice - s.kept, rolls_left=s.rolls_left)  # fmt: skip


def _unused_probe(s: Position, monster: Monster) -> int:
    first = carrier(monster, effects.PSYCHIC_PROBE)
    for card in [s.content.cards[first], *s.content.having[effects.PSYCHIC_PROBE]]:
        if monster.cards & ~s.probed & card.bit != 0:
            return card.number
    return NO_CARD


def probe_moves(s: Position) -> list[int]:
    return [
        actions.PASS,
        *[actions.PROBE + face for face in range(FACES) if count(s.dice, face) > 0],
    ]


def offer_to_probe(s: Position) -> None:
    """KT-16."""
    for places in range(1, s.players):
        monster = s.after(places)
        if monster.has(effects.PSYCHIC_PROBE) and _unused_probe(s, monster) != NO_CARD:
            s.ask(monster, PROBING, probe_moves(s))
            return
    offer_to_modify(s)


def probe(s: Position, monster: Monster, action: int) -> None:
    card = _unused_probe(s, monster)
    s.probed |= s.content.cards[card].bit
    if action != actions.PASS:
        face = s.rng.below(FACES)
        _change(s, monster, action - actions.PROBE, face, effects.PSYCHIC_PROBE)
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
    moves = [actions.DWELL, actions.DONE] if _may_dwell(s, me) else [actions.DONE]
    if s.culls < me.bonus(effects.HERD_CULLER):
        moves += [actions.CULL + face for face in range(ONE + 1, FACES) if count(s.dice, face) > 0]
    if me.has(effects.PLOT_TWIST):
        moves += _changes(s.dice, actions.TWIST)
    if me.affords(effects.STRETCHY):
        moves += _changes(s.dice, actions.STRETCH)
    return moves


def offer_to_modify(s: Position) -> None:
    """KT-17."""
    if s.me().powers != 0 and not s.out_of_moves():
        moves = modify_moves(s)
        if len(moves) > 1:
            s.ask(s.me(), MODIFYING, moves)
            return
    s.stack.append(SCORE_DICE)


def modify(s: Position, me: Monster, action: int) -> None:
    if action == actions.DONE:
        s.stack.append(SCORE_DICE)
        return
    if action == actions.DWELL:
        _change(s, me, THREE, s.rng.below(FACES), effects.BACKGROUND_DWELLER)
    elif action >= actions.STRETCH:
        pay_for(s, me, effects.STRETCHY)
        _change(
            s,
            me,
            (action - actions.STRETCH) // FACES,
            (action - actions.STRETCH) % FACES,
            effects.STRETCHY,
        )
    elif action >= actions.TWIST:
        _change(
            s,
            me,
            (action - actions.TWIST) // FACES,
            (action - actions.TWIST) % FACES,
            effects.PLOT_TWIST,
        )
        use_up(s, me, carrier(me, effects.PLOT_TWIST))
    else:
        s.culls += 1
        _change(s, me, action - actions.CULL, ONE, effects.HERD_CULLER)
    offer_to_modify(s)
