"""What cards are worth, by rule of thumb."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import effects
from gamenight.games.king_of_tokyo.engine.actions import BUY, RAPID_HEAL, SWEEP, split
from gamenight.games.king_of_tokyo.engine.content import Card
from gamenight.games.king_of_tokyo.engine.gains import life_gain
from gamenight.games.king_of_tokyo.engine.market import price
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.wishes import KILL, WIN, life_worth, time_left, vp_worth

_TIERS: Final = (
    (7.0, "acid_attack extra_head poison_spit shrink_ray"),
    (5.0, "alpha_monster camouflage detritivore fire_breathing jets nova_breath spiked_tail"),
    (4.0, "armor_plating burrowing even_bigger giant_brain it_has_a_child mimic urbavore wings"),
    (3.0, "battery_monster complete_destruction friend_of_children rapid_healing regeneration"),
    (2.5, "eater_of_the_dead energy_drink herbivore poison_quills psychic_probe stretchy"),
)
ORDINARY: Final = 1.6
_USUAL: Final = {
    "battery_monster": 6, "complete_destruction": 9, "detritivore": 2, "eater_of_the_dead": 3,
    "even_bigger": 2, "gourmet": 2, "healing_ray": 2, "poison_quills": 2, "rapid_healing": 2,
    "smoke_cloud": 3, "stretchy": 2, "wings": 2,
}  # fmt: skip
"""The figures above 1 for which those worths hold."""
_PRICES: Final = ("energy_drink", "mimic", "rapid_healing", "stretchy", "wings")

EXTRA_TURN: Final = 4.0
RICH: Final = 5
"""With this much energy left over and nothing worth buying, sweep."""


def keep_worth(card: Card) -> float:
    """With the whole game still to play."""
    total = 0.0
    for power, figure in card.figures.items():
        worth = max([ORDINARY] + [tier for tier, powers in _TIERS if power in powers.split()])
        scale = figure / _USUAL.get(power, 1)
        total += worth / scale if power in _PRICES or power == "armor_plating" else worth * scale
    return total


def is_suicide(buyer: Monster, card: int) -> bool:
    return buyer.content.cards[card].hit_self >= buyer.life and not buyer.flying


def card_worth(s: Position, buyer: Monster, card: int, k: Knobs) -> float:
    effect = s.content.cards[card]
    if is_suicide(buyer, card):
        return -WIN
    points = effect.vp + buyer.bonus(effects.MEDIA_FRIENDLY)
    if effect.seize and not buyer.in_tokyo() and not s.variant:
        points += s.content.entry_vp
    worth = points * vp_worth(buyer, k)
    if buyer.vp < s.content.winning_vp <= buyer.vp + points:
        worth += WIN
    if effect.keep:
        return worth + k.keep_worths[card] * k.keep_card * (0.15 + time_left(s))
    worth += effect.energy * k.thrift + (EXTRA_TURN if effect.extra_turn else 0.0)
    for healed in range(life_gain(buyer, effect.heal)):
        worth += life_worth(buyer.life + healed, k)
    for lost in range(effect.hit_self):
        worth -= life_worth(buyer.life - lost - 1, k)
    return worth + _harm(s, buyer, card, k)


def _harm(s: Position, buyer: Monster, card: int, k: Knobs) -> float:
    effect = s.content.cards[card]
    rivals = s.living() - 1
    harm = 0.0
    kills = 0
    for rival in s.monsters:
        if rival is not buyer and rival.alive():
            harm += min(rival.vp, effect.drain) * vp_worth(rival, k) / rivals
            harm += effect.hit_others * life_worth(rival.life - 1, k) * 1.5 / rivals
            kills += int(effect.hit_others >= rival.life)
    return harm + (WIN if kills == rivals and kills > 0 else kills * KILL)


def best_purchase(s: Position, buyer: Monster, moves: list[int], k: Knobs) -> int:
    """The best of a buyer's or an opportunist's moves; the first of them declines."""
    best = moves[0]
    if buyer.vp >= s.content.winning_vp or s.living() == 1:
        return best
    thrift = k.thrift * (0.3 + time_left(s))
    most = 0.0
    for action in moves:
        profit = 0.0
        if action >= BUY:
            card = split(action)[1]
            profit = card_worth(s, buyer, card, k) - thrift * price(buyer, card)
        elif action == RAPID_HEAL:
            profit = life_worth(buyer.life, k) - thrift * buyer.price(effects.RAPID_HEALING)
        elif action == SWEEP and not buyer.has(effects.ENERGY_HOARDER):
            profit = 0.01 if buyer.energy - s.content.sweep_price >= RICH else 0.0
        if profit > most:
            best = action
            most = profit
    return best
