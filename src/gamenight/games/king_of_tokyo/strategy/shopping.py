"""What cards are worth, by rule of thumb."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import cards
from gamenight.games.king_of_tokyo.engine.actions import BUY, RAPID_HEAL, SWEEP
from gamenight.games.king_of_tokyo.engine.cards import CARDS, KEEP_CARDS
from gamenight.games.king_of_tokyo.engine.gains import life_gain
from gamenight.games.king_of_tokyo.engine.market import price
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.scoring import WINNING_VP
from gamenight.games.king_of_tokyo.strategy import knobs
from gamenight.games.king_of_tokyo.strategy.wishes import KILL, WIN, life_worth, time_left, vp_worth

_TIERS: Final = (
    (7.0, "acid-attack extra-head poison-spit shrink-ray"),
    (5.0, "alpha-monster camouflage detritivore fire-breathing jets nova-breath spiked-tail"),
    (4.0, "armor-plating burrowing even-bigger giant-brain it-has-a-child mimic urbavore wings"),
    (3.0, "battery-monster complete-destruction friend-of-children rapid-healing regeneration"),
    (2.5, "eater-of-the-dead energy-drink herbivore poison-quills psychic-probe stretchy"),
)
ORDINARY: Final = 1.6
KEEP_WORTH: Final = [
    max([ORDINARY] + [worth for worth, kinds in _TIERS if card.kind in kinds.split()])
    for card in CARDS[:KEEP_CARDS]
]
"""With the whole game still to play."""

EXTRA_TURN: Final = 4.0
RICH: Final = 7
"""With this much energy and nothing worth buying, sweep."""


def is_suicide(buyer: Monster, card: int) -> bool:
    return CARDS[card].hit_self >= buyer.life and not buyer.flying


def card_worth(s: Position, buyer: Monster, card: int, k: list[float]) -> float:
    effect = CARDS[card]
    if is_suicide(buyer, card):
        return -WIN
    points = effect.vp + buyer.bonus(cards.MEDIA_FRIENDLY)
    if card == cards.DEATH_FROM_ABOVE and not buyer.in_tokyo() and not s.variant:
        points += 1
    worth = points * vp_worth(buyer, k)
    if buyer.vp < WINNING_VP <= buyer.vp + points:
        worth += WIN
    if card < KEEP_CARDS:
        return worth + KEEP_WORTH[card] * k[knobs.KEEP_CARD_WORTH] * (0.15 + time_left(s))
    worth += effect.energy * k[knobs.THRIFT] + (EXTRA_TURN if card == cards.FRENZY else 0.0)
    for healed in range(life_gain(buyer, effect.heal)):
        worth += life_worth(buyer.life + healed, k)
    for lost in range(effect.hit_self):
        worth -= life_worth(buyer.life - lost - 1, k)
    return worth + _harm(s, buyer, card, k)


def _harm(s: Position, buyer: Monster, card: int, k: list[float]) -> float:
    effect = CARDS[card]
    rivals = s.living() - 1
    harm = 0.0
    kills = 0
    for rival in s.monsters:
        if rival is not buyer and rival.alive():
            harm += min(rival.vp, effect.drain) * vp_worth(rival, k) / rivals
            harm += effect.hit_others * life_worth(rival.life - 1, k) * 1.5 / rivals
            kills += int(effect.hit_others >= rival.life)
    return harm + (WIN if kills == rivals and kills > 0 else kills * KILL)


def best_purchase(s: Position, buyer: Monster, moves: list[int], k: list[float]) -> int:
    """The best of a buyer's or an opportunist's moves; the first of them declines."""
    best = moves[0]
    if buyer.vp >= WINNING_VP or s.living() == 1:
        return best
    thrift = k[knobs.THRIFT] * (0.3 + time_left(s))
    most = 0.0
    for action in moves:
        profit = 0.0
        if action >= BUY:
            profit = card_worth(s, buyer, action - BUY, k) - thrift * price(buyer, action - BUY)
        elif action == RAPID_HEAL:
            profit = life_worth(buyer.life, k) - thrift * CARDS[cards.RAPID_HEALING].amount
        elif action == SWEEP and buyer.energy >= RICH and not buyer.has(cards.ENERGY_HOARDER):
            profit = 0.01
        if profit > most:
            best = action
            most = profit
    return best
