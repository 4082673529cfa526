"""What a choice would lead to, in words, so that players see it before they commit."""

from collections.abc import Iterator
from typing import TypedDict

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import feats, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import (
    claw_total,
    counting,
    in_reach,
    times_for,
)
from gamenight.games.king_of_tokyo.engine.damage import source
from gamenight.games.king_of_tokyo.engine.dice import HEART, count
from gamenight.games.king_of_tokyo.engine.falling import new_life
from gamenight.games.king_of_tokyo.engine.gains import energy_gain, life_gain
from gamenight.games.king_of_tokyo.engine.harm import full_hit, is_smashed, worsened
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.resolving import foreseen
from gamenight.games.king_of_tokyo.engine.tokyo import vacancy
from gamenight.games.king_of_tokyo.presenter.catalog import card_name, place_name
from gamenight.sdk import NONE, OWNER, SILENCE, Message, sentences, value_of, who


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
    claws, hearts = claw_total(s, me, hand), count(counting(s, hand), HEART)
    moments = (v.FINAL_DICE, v.SMASH) if claws else (v.FINAL_DICE,)
    claws += foreseen(s, me, v.FINAL_DICE, hand, v.CLAWS, me)

    def by_cards(resource: int, to: Monster) -> int:
        return sum(foreseen(s, me, moment, hand, resource, to) for moment in moments)

    def hit(m: Monster) -> int:
        smash = claws * in_reach(s, me, m)
        return worsened(s, me, m, smash + by_cards(v.LIFE, m), smash > 0)

    hits = [hit(m) for m in s.monsters]
    heal = 0 if me.in_tokyo() else life_gain(s, me, feats.dice_life(s, hearts))
    notes = [] if s.extras is None else [*_feats(s, hand, by_cards(v.CULTISTS, me))]
    if hearts and not heal:
        notes.append(say("outcome-no-healing" if me.in_tokyo() else "outcome-full-life"))
    if claws and not any(hits):
        notes.append(say("outcome-no-target"))
    if not me.in_tokyo() and vacancy(s) != OUTSIDE:
        notes.append(say("outcome-vacancy", place=place_name(vacancy(s)), seat=who(me.seat)))
    return {
        "vp": feats.dice_points(s, hand) + by_cards(v.VP, me),
        "energy": energy_gain(s, me, feats.dice_energy(s, hand))
        + energy_gain(s, me, by_cards(v.ENERGY, me)),
        "heal": heal,
        "claws": claws,
        "hits": hits,
        "notes": notes,
    }


def _feats(s: Position, hand: int, cultists: int) -> Iterator[Message]:
    counted = counting(s, hand)
    if 0 < s.content.modules.hearts_to_evolve <= count(counted, HEART):
        yield say("outcome-evolves")
    if wickedness := feats.wickedness_for(s, counted):
        yield say("outcome-wickedness", count=wickedness)
    if cultists:
        yield say("outcome-cultists", count=cultists)
    if (level := feats.next_level(s, counted)) != NONE:
        yield say("outcome-level", card=card_name(s, level))
    if feats.goes_berserk(s, hand):
        yield say("outcome-berserk")
    if skulls := feats.skulls(s):
        yield say("outcome-skulls", count=skulls)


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
    if s.cause == steps.BY_SKULL:
        return say("origin-skull")
    if is_smashed(s, target):
        return say("origin-claws", seat=who(s.attacker))
    card = s.cause
    if card == steps.BY_DICE:
        powers = [*s.me().cards.powers, *s.content.powers]  # the card may be gone by now
        card = next(power.card for power in powers if power.when == v.SMASH and power.hit)
    if s.attacker == target.seat:
        return card_name(s, card)
    return say("origin-card", seat=who(s.attacker), card=card_name(s, card))


def taking(s: Position, target: Monster, hit: int) -> Message:
    if hit < target.life:
        return say("outcome-hit", hit=hit, life=target.life, left=target.life - hit)
    if target.cards.undying:
        return say("outcome-undying", hit=hit)
    if (power := new_life(s, target)) and power.action == v.START_OVER:
        return say("outcome-start-over", hit=hit, card=card_name(s, power.card))
    if power:
        return say("outcome-reborn", hit=hit)
    return say("outcome-deadly", hit=hit, life=target.life)


def _pay(s: Position, vp: int) -> Message:
    """What Tokyo gives in place of these VP, or else the VP."""
    if s.variant:
        return say("amount-energy", value=s.content.duel_energy)
    return say("amount-vp", value=vp)


def staying(s: Position, monster: Monster) -> Message:
    before = [s.after(n) for n in range(1, (monster.seat - s.active) % s.players)]
    attackers = sum(m.alive() and in_reach(s, m, monster) for m in before)
    return sentences(
        taking(s, monster, full_hit(s, monster)) if monster.incoming else None,
        say("move-stay.detail", pay=_pay(s, s.content.holding_vp), rivals=attackers),
    )


def yielding(s: Position, monster: Monster) -> Message:
    pay = _pay(s, s.content.entry_vp)
    return sentences(
        say("outcome-escape", card=card_name(s, source(s, monster, v.ESCAPE)))
        if monster.incoming
        else None,
        say("move-yield.detail", life=monster.life),
        None if s.me().in_tokyo() else say("outcome-rival-enters", seat=who(s.active), pay=pay),
    )


def purchase_warning(s: Position, buyer: Monster, card: int) -> Message:
    hit = life = 0
    for power in s.content.cards[card].powers:
        if power.when == v.BOUGHT and not power.asks and power.who in (OWNER, v.EVERYONE):
            times = times_for(s, buyer, power, s.dice, 0)
            hit += 0 if times == NONE else times * power.hit
            life += 0 if times == NONE else times * value_of(power.ability.gain, v.LIFE)
    if hit:
        return taking(s, buyer, hit)
    if life and not life_gain(s, buyer, life) and not s.content.cards[card].keep:
        return say("outcome-own-full-life")
    return SILENCE
