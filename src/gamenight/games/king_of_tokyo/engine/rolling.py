"""Step 1: rolling, and the windows in which dice are changed (KT-13 to KT-17)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import actions
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.choices import chosen, offers, use, with_offers
from gamenight.games.king_of_tokyo.engine.conditions import allows, note_faces, number
from gamenight.games.king_of_tokyo.engine.dice import (
    FACES,
    GREEN_DICE,
    HAND_INDEX,
    HANDS,
    parts,
    size,
    throw,
)
from gamenight.games.king_of_tokyo.engine.limits import MOST_ROLLS
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.playing import could_play
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending
from gamenight.games.king_of_tokyo.engine.steps import MODIFYING, ROLLING, SCORE_DICE
from gamenight.games.king_of_tokyo.engine.triggers import may_hold, trigger_rivals
from gamenight.sdk import NONE

_ONLY_STOP: Final = [actions.STOP]
_ONLY_DONE: Final = [actions.DONE]
_REROLL_MOVES: Final[dict[int, list[int]]] = {}


def dice_count(s: Position, monster: Monster, freeze_penalty: int) -> int:
    more = min(GREEN_DICE, number(s, monster, v.MORE_DICE))
    return max(0, s.content.dice + more - monster.shrink - freeze_penalty)


def roll_count(s: Position, monster: Monster) -> int:
    if allows(s, monster, v.SINGLE_ROLL):  # KT-216
        return 1
    return max(1, min(s.content.rolls + number(s, monster, v.MORE_ROLLS), MOST_ROLLS))


def first_roll(s: Position) -> None:
    me = s.me()
    dice = dice_count(s, me, s.freeze_penalty)
    extras = s.extras
    if extras is not None and extras.ice != NONE:  # KT-223
        dice = max(0, dice - 1)
    if dice == 0:
        s.rolls_left = 0
        if s.listener:
            s.tell("no-dice", me.seat)
        s.stack.append(SCORE_DICE)
    else:
        s.rolls_left = min(s.rolls_left + roll_count(s, me) - 1, MOST_ROLLS)
        _roll(s, 0, dice)
        if extras is not None and s.gear(me).berserk:
            _roll_wild(s)
        offer_to_roll(s)


def _roll(s: Position, kept: int, dice: int) -> None:
    s.kept = kept
    s.dice = kept + throw(s.rng, dice)
    if s.listener:
        s.tell("roll", s.active, kept=kept, rolled=s.dice - kept, rolls_left=s.rolls_left)


def _roll_wild(s: Position) -> None:
    """KT-702."""
    extras = s.more()
    extras.wild, extras.wild_kept = s.rng.below(FACES), False
    if s.listener:
        s.tell("wild", s.active, side=extras.wild)


def _with_wild(s: Position, moves: list[int]) -> list[int]:
    """Each keep may have the berserk die too, and that may be rolled alone."""
    shift = s.content.extra(actions.HOLD) - actions.KEEP
    return [*moves, s.content.extra(actions.ROLL_WILD), *[move + shift for move in moves[1:]]]


def has_wild(s: Position) -> bool:
    extras = s.extras
    return extras is not None and extras.wild != NONE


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


def roll_offers(s: Position) -> list[Pending]:
    """KT-15."""
    offered = offers(s, s.me(), v.ROLLING)
    if s.rolls_left > 0 or allows(s, s.me(), v.SINGLE_ROLL):
        return offered
    return offered + offers(s, s.me(), v.OUT_OF_ROLLS)


def roll_moves(s: Position) -> list[int]:
    if s.out_of_moves():
        return _ONLY_STOP
    moves = _reroll_moves(s.dice) if s.rolls_left > 0 else _ONLY_STOP
    if has_wild(s) and s.rolls_left > 0:
        moves = _with_wild(s, moves)
    if s.me().listens(v.ROLLING) or (s.rolls_left == 0 and s.me().listens(v.OUT_OF_ROLLS)):
        return with_offers(s, moves, roll_offers(s))
    return moves


def offer_to_roll(s: Position) -> None:
    moves = roll_moves(s)
    if len(moves) > 1 or s.needs_a_move or _may_hold_a_roll(s):  # KT-93
        s.ask(s.me(), ROLLING, moves)
    else:
        _stop(s)


def _may_hold_a_roll(s: Position) -> bool:
    """KT-208."""
    if s.extras is None:
        return False
    fitting = may_hold(s, s.me(), v.OUT_OF_ROLLS) or may_hold(s, s.me(), v.ROLLING)
    return fitting and could_play(s, s.me(), ROLLING)


def roll_on(s: Position, action: int) -> None:
    if action == actions.STOP:
        _stop(s)
    elif actions.KEEP <= action < actions.NUM_ACTIONS:
        kept = HANDS[action - actions.KEEP]
        s.rolls_left -= 1
        _roll(s, kept, size(s.dice - kept))
        if has_wild(s):
            _roll_wild(s)
        offer_to_roll(s)
    elif action >= s.content.first_extra:
        block, n = s.content.split(action)
        s.rolls_left -= 1
        if block == actions.HOLD:
            s.more().wild_kept = True
            _roll(s, HANDS[n], size(s.dice - HANDS[n]))
        else:
            s.kept = s.dice
            _roll_wild(s)
        offer_to_roll(s)
    else:
        s.stack.append(ROLLING)
        use(s, chosen(roll_offers(s), action), action)


def _stop(s: Position) -> None:
    """KT-16."""
    s.rolls_left = 0
    trigger_rivals(s, s.me(), v.RIVAL_ROLLED)
    if len(s.pending) > 0:
        s.stack.append(MODIFYING)
    else:
        offer_to_modify(s)


def modify_offers(s: Position) -> list[Pending]:
    """KT-17: what rerolls a die while rolling still does."""
    rerolls = [each for each in offers(s, s.me(), v.ROLLING) if each.power.changes_a_die()]
    return rerolls + offers(s, s.me(), v.ROLLED)


def modify_moves(s: Position) -> list[int]:
    return with_offers(s, _ONLY_DONE, modify_offers(s))


def offer_to_modify(s: Position) -> None:
    me = s.me()
    in_hand = s.extras is not None and may_hold(s, me, v.ROLLED)
    if (in_hand or me.listens(v.ROLLED) or me.listens(v.ROLLING)) and not s.out_of_moves():
        if s.extras is not None:
            note_faces(s)
        moves = modify_moves(s)
        if len(moves) > 1 or (in_hand and could_play(s, me, MODIFYING)):
            s.ask(me, MODIFYING, moves)
            return
    s.stack.append(SCORE_DICE)


def modify(s: Position, action: int) -> None:
    if action == actions.DONE:
        s.stack.append(SCORE_DICE)
    else:
        s.stack.append(MODIFYING)
        use(s, chosen(modify_offers(s), action), action)
