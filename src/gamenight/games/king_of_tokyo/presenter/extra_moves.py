"""The decisions and moves that only the modules have, in words."""

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import actions, steps, tasks
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import COMMON, DURATIONS
from gamenight.games.king_of_tokyo.engine.deeds import fee, rentable
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, HANDS, faces, size
from gamenight.games.king_of_tokyo.engine.effects import targets
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.playing import allows_plays
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending
from gamenight.games.king_of_tokyo.engine.scoring import champion
from gamenight.games.king_of_tokyo.presenter.catalog import (
    WORDING,
    a_face,
    card_name,
    card_text,
    dice_words,
    monster_name,
)
from gamenight.sdk import NOBODY, SILENCE, Message, sentences, who

DECISIONS = range(steps.CHOOSING, steps.GIVING + 1)
BLOCKS = range(actions.HOLD, actions.USE)


def shows_a_secret(s: Position, m: Monster) -> bool:
    if s.extras is None:
        return False
    return s.asked == steps.EVOLVING or (allows_plays(s.asked) and len(s.gear(m).hand) > 0)


def hand_question(s: Position, m: Monster) -> Message:
    """For a decision that is there only for the hand. It tells what that holds."""
    can_play = len(s.moves(m.seat)) > 1
    briefly = say("ask-evolution" if can_play else "ask-no-evolution.brief")
    if s.asked == steps.DEFENDING:
        return briefly
    if s.asked == steps.PLAYING and s.pending[0].power.when == v.ANY_TIME:
        return sentences(say("ask-last-call", seat=who(champion(s))), briefly)
    if not can_play:
        return say("ask-no-evolution")
    if s.asked == steps.BUYING:
        return say("ask-play-or-end")
    moment = "rolled" if s.asked == steps.MODIFYING else "rolling"
    if s.asked == steps.PLAYING:
        moment = s.pending[0].power.ability.written["when"]
    return say("ask-play", moment=say(f"when-{moment}"))


def ability_question(s: Position, offer: Pending) -> Message:
    """For a module's ability that is first in line."""
    power = offer.power
    card, effect = card_name(s, power.card), WORDING.effect(power.ability.written)
    if s.asked == steps.PROBING:
        return say("ask-reroll-with", card=card, seat=who(s.active))
    if s.asked == steps.COPYING:
        return say("ask-mimic-target", card=card)
    if offer.rival != NOBODY and [m.seat for m in targets(s, offer)] == [offer.rival]:
        return say("ask-use-on", card=card, seat=who(offer.rival), effect=effect)
    return say("ask-use-for", card=card, price=power.price, effect=effect)


def has_only_abilities(s: Position, m: Monster) -> bool:
    """In step 4 it has something to use, but can neither buy nor sweep."""
    blocks = {s.content.split(move)[0] for move in s.moves(m.seat)}
    return s.extras is not None and blocks == {actions.DONE, actions.USE}


def question(s: Position, m: Monster) -> Message:
    match s.asked:
        case steps.CHOOSING:
            return say("ask-monster")
        case steps.DRESSING:
            return say("ask-costume")
        case steps.EVOLVING:
            return say("ask-evolve")
        case steps.CLAIMING:
            return say("ask-tile", level=s.gear(m).claimed)
    task = tasks.current(s)
    card = card_name(s, task.power.card)
    match task.power.action:
        case v.TRIBUTE:
            return say("ask-give", seat=who(task.seat), card=card)
        case v.NUMB:
            return say("ask-numb", seat=who(task.rival), card=card)
        case v.FREEZE_DIE:
            return say("ask-ice", card=card)
    return say("ask-take" if task.power.action == v.PICK_CARD else "ask-bargain", card=card)


def words(s: Position, m: Monster, block: int, n: int) -> tuple[Message, Message]:
    """A move's label and detail."""
    match block:
        case actions.CHOOSE:
            own = [card_name(s, c.number) for c in s.content.modules.evolutions if c.monster == n]
            detail = say("move-be.detail", cards=own) if own else SILENCE
            return say("move-be", monster=monster_name(n)), detail
        case actions.PICK:
            verb = "move-buy" if cost(s, m, block, n) else "move-pick"
            return say(verb, card=card_name(s, n)), card_text(s.content.cards[n])
        case actions.NAME if tasks.current(s).power.action == v.NUMB:
            return say("move-numb", face=say(f"face-{FACE_IDS[n]}")), SILENCE
        case actions.NAME:
            return say("move-ice", face=a_face(n)), SILENCE
        case actions.GIVE if n == 0:
            return say("move-give-energy"), say("move-give-energy.detail", count=m.energy - 1)
        case actions.GIVE:
            return say("move-give-vp"), say("move-give-vp.detail", count=m.vp - 1)
        case actions.ROLL_WILD:
            return say("move-roll-wild"), SILENCE
        case actions.HOLD:
            kept = [*dice_words(faces(HANDS[n])), say("wild-die")]
            return say("move-keep", kept=kept, count=size(s.dice - HANDS[n])), SILENCE
    return say("move-pass"), say("move-pass.play" if s.asked == steps.PLAYING else "move-pass.none")


def cost(s: Position, m: Monster, block: int, n: int) -> int:
    priced = block == actions.PICK and s.asked == steps.PICKING
    return fee(s, m, tasks.current(s).power, n) if priced else 0


def ability_words(s: Position, offer: Pending) -> tuple[Message, Message] | None:
    """For a play, and for the abilities whose card's name would say too little."""
    power = offer.power
    card, name = s.content.cards[power.card], card_name(s, power.card)
    if power.from_hand:
        lasts = say(f"lasts-{DURATIONS[card.lasts]}.help") if card.keep else None
        return say("move-play", card=name), sentences(card_text(card), lasts)
    if card.sort == COMMON:
        return WORDING.effect(power.ability.written), SILENCE
    if power.action == v.RENT_CARD:
        cards = [card_name(s, each) for each in rentable(s, s.monsters[offer.seat], power)]
        return say("move-use", card=name), say("move-rent", cards=cards)
    return None
