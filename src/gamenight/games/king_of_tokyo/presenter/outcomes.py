"""What a choice would lead to, in words, so that players see it before they commit."""

from typing import TypedDict

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import effects, steps
from gamenight.games.king_of_tokyo.engine.damage import is_smashed
from gamenight.games.king_of_tokyo.engine.dice import ENERGY, HEART, count
from gamenight.games.king_of_tokyo.engine.gains import energy_gain, life_gain
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.resolving import (
    COMBOS,
    claw_total,
    combo_points,
    in_reach,
    scorch,
)
from gamenight.games.king_of_tokyo.engine.tokyo import vacancy
from gamenight.games.king_of_tokyo.presenter.catalog import card_name, place_name, power_name
from gamenight.sdk import SILENCE, Message, sentences, who


class Outcome(TypedDict):
    """What the dice would do if they were final, before any defence."""

    vp: int
    energy: int
    heal: int
    claws: int
    hits: list[int]
    notes: list[Message]


def outcome(s: Position, hand: int) -> Outcome:
    me = s.me()
    claws, hearts = claw_total(me, hand), count(hand, HEART)
    combos = sum(combo_points(me, hand, power) for power in COMBOS)
    combos += me.bonus(effects.ALPHA_MONSTER) if claws else 0
    hits = [claws * in_reach(me, m) + scorch(s, me, m) if claws else 0 for m in s.monsters]
    heal = 0 if me.in_tokyo() else life_gain(me, hearts)
    notes = []
    if hearts and not heal:
        notes.append(say("outcome-no-healing" if me.in_tokyo() else "outcome-full-life"))
    if claws and not any(hits):
        notes.append(say("outcome-no-target"))
    if not me.in_tokyo() and vacancy(s) != OUTSIDE:
        notes.append(say("outcome-vacancy", place=place_name(vacancy(s)), seat=who(me.seat)))
    return {
        "vp": s.content.number_points(hand) + combos,
        "energy": energy_gain(me, count(hand, ENERGY)),
        "heal": heal,
        "claws": claws,
        "hits": hits,
        "notes": notes,
    }


def outcome_text(s: Position, hand: int) -> Message:
    result = outcome(s, hand)
    amounts = {
        "vp": result["vp"],
        "energy": result["energy"],
        "life": result["heal"],
        "smash": result["claws"] if any(result["hits"]) else 0,
    }
    gains = [say(f"outcome-dice.{what}", count=n) for what, n in amounts.items() if n]
    return say("outcome-dice", gains=gains) if gains else say("outcome-nothing")


def hit_origin(s: Position, target: Monster) -> Message:
    if s.cause == steps.BY_POISON:
        return say("origin-poison")
    if is_smashed(s, target):
        return say("origin-claws", seat=who(s.attacker))
    card = s.me().source(effects.FIRE_BREATHING) if s.cause == steps.BY_DICE else s.cause
    if s.attacker == target.seat:
        return card_name(s, card)
    return say("origin-card", seat=who(s.attacker), card=card_name(s, card))


def taking(target: Monster, hit: int) -> Message:
    if hit < target.life:
        return say("outcome-hit", hit=hit, life=target.life, left=target.life - hit)
    if target.has(effects.IT_HAS_A_CHILD):
        return say("outcome-reborn", hit=hit)
    return say("outcome-deadly", hit=hit, life=target.life)


def _pay(s: Position, vp: int) -> Message:
    """What Tokyo gives in place of these VP, or else the VP."""
    if s.variant:
        return say("amount-energy", count=s.content.duel_energy)
    return say("amount-vp", count=vp)


def staying(s: Position, monster: Monster) -> Message:
    before = [s.after(n) for n in range(1, (monster.seat - s.active) % s.players)]
    attackers = sum(m.alive() and in_reach(m, monster) for m in before)
    return sentences(
        taking(monster, monster.incoming) if monster.incoming else None,
        say("move-stay.detail", pay=_pay(s, s.content.holding_vp), rivals=attackers),
    )


def yielding(s: Position, monster: Monster) -> Message:
    pay = _pay(s, s.content.entry_vp)
    return sentences(
        say("outcome-jets", card=power_name(monster, effects.JETS)) if monster.incoming else None,
        say("move-yield.detail", life=monster.life),
        None if s.me().in_tokyo() else say("outcome-rival-enters", seat=who(s.active), pay=pay),
    )


def purchase_warning(buyer: Monster, card: int) -> Message:
    effect = buyer.content.cards[card]
    if effect.hit_self:
        return taking(buyer, effect.hit_self)
    if effect.heal and not life_gain(buyer, effect.heal):
        return say("outcome-own-full-life")
    return SILENCE
