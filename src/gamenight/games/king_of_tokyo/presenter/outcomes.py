"""What a choice would lead to, in words, so that players see it before they commit."""

from typing import TypedDict

from gamenight.core.presenting.words import listed, plural, who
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
from gamenight.games.king_of_tokyo.presenter.catalog import PLACES, card_name, power_name


class Outcome(TypedDict):
    """What the dice would do if they were final, before any defence."""

    vp: int
    energy: int
    heal: int
    claws: int
    hits: list[int]
    notes: list[str]


def outcome(s: Position, hand: int) -> Outcome:
    me = s.me()
    claws, hearts = claw_total(me, hand), count(hand, HEART)
    combos = sum(combo_points(me, hand, power) for power in COMBOS)
    combos += me.bonus(effects.ALPHA_MONSTER) if claws else 0
    hits = [claws * in_reach(me, m) + scorch(s, me, m) if claws else 0 for m in s.monsters]
    heal = 0 if me.in_tokyo() else life_gain(me, hearts)
    notes = [
        (hearts and me.in_tokyo(), "Hearts do not heal in Tokyo."),
        (hearts and not me.in_tokyo() and not heal, "Life is already full."),
        (claws and not any(hits), "The claws have nobody to hit."),
        (
            not me.in_tokyo() and vacancy(s) != OUTSIDE,
            f"{PLACES[vacancy(s)]} is empty, so {who(me.seat)} will enter it.",
        ),
    ]
    return {
        "vp": s.content.number_points(hand) + combos,
        "energy": energy_gain(me, count(hand, ENERGY)),
        "heal": heal,
        "claws": claws,
        "hits": hits,
        "notes": [note for applies, note in notes if applies],
    }


def outcome_text(s: Position, hand: int) -> str:
    result = outcome(s, hand)
    gains = {"VP": result["vp"], "energy": result["energy"], "life": result["heal"]}
    effects = [f"+{n} {unit}" for unit, n in gains.items() if n]
    effects += [f"a smash of {result['claws']}"] if any(result["hits"]) else []
    return f"The dice give {listed(effects)}."


def hit_origin(s: Position, target: Monster) -> str:
    if s.cause == steps.BY_POISON:
        return "poison"
    if is_smashed(s, target):
        return f"{who(s.attacker)}'s claws"
    card = s.me().source(effects.FIRE_BREATHING) if s.cause == steps.BY_DICE else s.cause
    owner = "" if s.attacker == target.seat else f"{who(s.attacker)}'s "
    return owner + card_name(s, card)


def taking(target: Monster, hit: int) -> str:
    if hit < target.life:
        return f"A hit of {hit} takes you from {target.life} to {target.life - hit} life."
    if target.has(effects.IT_HAS_A_CHILD):
        return f"A hit of {hit} is deadly: you would start again with no VP or cards."
    return f"A hit of {hit} is deadly: you have {target.life} life."


def staying(s: Position, monster: Monster) -> str:
    pay = f"{s.content.duel_energy} energy" if s.variant else f"{s.content.holding_vp} VP"
    before = [s.after(n) for n in range(1, (monster.seat - s.active) % s.players)]
    attackers = sum(m.alive() and in_reach(m, monster) for m in before)
    risk = f"{plural(attackers, 'rival')} can" if attackers else "nobody else can"
    hit = f"{taking(monster, monster.incoming)} " if monster.incoming else ""
    return f"{hit}Gain {pay} if you are still here on your turn; {risk} claw you before then."


def yielding(s: Position, monster: Monster) -> str:
    pay = f"{s.content.duel_energy} energy" if s.variant else f"{s.content.entry_vp} VP"
    jets = f"{power_name(monster, effects.JETS)} cancel the hit. " if monster.incoming else ""
    enters = "" if s.me().in_tokyo() else f" {who(s.active)} enters Tokyo for {pay}."
    return f"{jets}Leave with {monster.life} life; outside, hearts heal you.{enters}"


def purchase_warning(buyer: Monster, card: int) -> str:
    effect = buyer.content.cards[card]
    if effect.hit_self:
        return taking(buyer, effect.hit_self)
    if effect.heal and not life_gain(buyer, effect.heal):
        return "Your life is already full."
    return ""
