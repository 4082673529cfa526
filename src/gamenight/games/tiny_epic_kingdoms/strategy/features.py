"""How a seat stands, for the learned chance of winning."""

from math import sqrt
from typing import Final

from gamenight.games.tiny_epic_kingdoms.engine.board import card_regions
from gamenight.games.tiny_epic_kingdoms.engine.economy import can_advance, income
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.observation import bidding
from gamenight.games.tiny_epic_kingdoms.engine.powers import Powers
from gamenight.games.tiny_epic_kingdoms.engine.scoring import points
from gamenight.games.tiny_epic_kingdoms.engine.steps import RESPOND
from gamenight.games.tiny_epic_kingdoms.engine.strength import war_chest
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    BUILD,
    CLEAR,
    MAX_MAGIC,
    RESEARCH,
    TRADE,
    WIN,
)
from gamenight.games.tiny_epic_kingdoms.engine.turns import steps_to_end
from gamenight.games.tiny_epic_kingdoms.engine.vocabulary import WAR_BONUS
from gamenight.games.tiny_epic_kingdoms.engine.war import at_stake, bid_limit, victor
from gamenight.games.tiny_epic_kingdoms.strategy.outlook import Outlook
from gamenight.sdk import NOBODY, size, value_of

FEATURES: Final = {
    "points": 2.0,
    "points_at_the_last": 1.0,
    "land_points": 0.0,
    "savings": 0.0,
    "prospects": 2.0,
    "promise": 2.0,
    "resources": 0.0,
    "war_chest": 0.0,
    "purchases_ready": 0.0,
    "purchase_at_hand": 1.0,
    "collection_at_hand": 0.0,
    "tower": 0.0,
    "magic": 0.0,
    "population": 0.0,
    "regions": 0.0,
    "in_ruins": 0.0,
    "near_the_end": 0.0,
    "near_mastery": 0.0,
    "outgunned": -1.0,
    "ore_income": 0.0,
    "mana_income": 0.0,
    "food_income": 0.0,
    "resources_without_income": 0.0,
    "abroad": 0.0,
    "can_capture": 0.0,
    "selects_soon": 0.0,
    "mana": 0.0,
    "magic_level": 0.0,
    "selections_this_round": 0.0,
    "opens_next_round": 0.0,
    "selects_a_purchase": 0.0,
    "selects_no_purchase": 0.0,
    "warcraft": 0.0,
    "warcraft_to_come": 0.0,
    "warcraft_in_a_duel": 0.0,
    "perks": 0.0,
    "perks_to_come": 0.0,
}


def features(outlook: Outlook, k: Kingdom) -> list[float]:
    """A lead counts for more as the end nears, so every feature is scaled by that."""
    s = outlook.s
    if s.round == 0:  # a seat that has yet to set up is not behind
        return [0.0] * len(FEATURES)
    scale = 1 / sqrt(outlook.turns + 2)
    early = min(1.0, outlook.turns / 15)
    c = s.content
    tracks = c.meeple_points * k.population + c.magic_points[k.magic] + c.tower_points[k.tower]
    score = points(s, k)
    ready = 0.0
    for deed in range(BUILD, TRADE):
        if can_advance(k, deed):
            ready += outlook.next_prize(k, deed) * min(1.0, outlook.chances(deed))
    waiting = _yet_to_respond(outlook, k.seat)
    buying = waiting and BUILD <= s.action < TRADE and can_advance(k, s.action)
    collecting = waiting and not buying and k.seat != s.active
    gain = income(s.board, k)
    lacking = int(gain.ore == 0) + int(gain.mana == 0) + int(gain.food == 0)
    capturing = s.neutrals != 0 and war_chest(k) >= size(s.neutrals) and outlook.turns > 0
    wait = (k.seat - s.active - int(s.action >= 0)) % s.players
    soon = scale / (1 + wait) if wait < outlook.turns else 0.0
    unplaced: int = c.shields - size(s.shields)
    opens = not s.triggered and (unplaced + int(s.players == c.shields)) % s.players == wait
    pick = _best_purchase(outlook, k, s.shields if wait < unplaced else 0)
    known = k.powers
    later = known if k.magic == MAX_MAGIC else known.next_level()
    return [
        scale * outlook.secured(k),
        scale * scale * scale * score,
        scale * (score - tracks),
        scale * outlook.prospects(k, 0.0),
        scale * outlook.prospects(k, outlook.collections),
        scale * outlook.promise(k),
        scale * early * (k.ore + k.mana + k.food) / 4,
        scale * min(1.0, outlook.turns / 3) * min(c.max_bid, war_chest(k)) / 4,
        scale * ready,
        scale * outlook.next_prize(k, s.action) if buying else 0.0,
        scale * early * gain.total() / 4 if collecting else 0.0,
        scale * early * k.tower * k.tower / 6,
        scale * early * k.magic * k.magic / 5,
        scale * early * k.population,
        scale * early * float(size(k.present())),
        scale * early * k.meeples_in(s.board.ruins),
        scale * early / (1 + steps_to_end(k)),
        scale * min(1.0, outlook.chances(RESEARCH)) if k.magic == MAX_MAGIC - 1 else 0.0,
        scale * _meeples_in_peril(outlook, k),
        scale * early * gain.ore,
        scale * early * gain.mana,
        scale * early * gain.food,
        scale * early * lacking,
        scale * early * float(size(k.present() & ~card_regions(k.seat))),
        scale if capturing else 0.0,
        soon,
        scale * early * k.mana / 4,
        scale * early * k.magic,
        scale * ((unplaced - wait + s.players - 1) // s.players),
        scale if opens else 0.0,
        soon * pick,
        soon * gain.total() / 4 if pick == 0 else 0.0,  # it must select, and so cannot collect
        scale * early * warcraft(known),
        scale * early * warcraft(later),
        scale * early * warcraft(later) if s.players == 2 else 0.0,
        scale * early * _perks(known),
        scale * early * _perks(later),
    ]


def warcraft(powers: Powers) -> float:
    """What its abilities add to a usual bid, and to the spoils."""
    total = float(powers.rewards[WIN].total() + powers.food_worth + powers.ore_worth - 1)
    for ability in powers.bonuses:
        total += value_of(ability.changes, WAR_BONUS) / (1 + len(ability.conditions))
    return total / 3


def _perks(powers: Powers) -> float:
    """What they give or save in a round of peace, in resources."""
    total = powers.rewards[CLEAR].total()
    for deed in range(BUILD, TRADE):
        total += powers.rewards[deed].total() + powers.discounts[deed]
    return total / 3


def _best_purchase(outlook: Outlook, k: Kingdom, shields: int) -> float:
    """The worth of the best one that it could select, and pay for now."""
    best = 0.0
    for deed in range(BUILD, TRADE):
        if shields >> deed & 1 == 0 and can_advance(k, deed):
            best = max(best, outlook.next_prize(k, deed))
    return best


def _yet_to_respond(outlook: Outlook, seat: int) -> bool:
    s = outlook.s
    if s.responder == NOBODY:
        return False
    if seat == s.responder:
        return s.stack[-1].op == RESPOND
    return (seat - s.active) % s.players > (s.responder - s.active) % s.players


def _meeples_in_peril(outlook: Outlook, k: Kingdom) -> int:
    """In a war, what the weaker side stands to lose. It reads no bid that is still secret."""
    s = outlook.s
    if s.defender == NOBODY or k.seat not in (s.responder, s.defender):
        return 0
    if bidding(s):
        stronger = (
            s.responder if bid_limit(s, s.responder) > bid_limit(s, s.defender) else s.defender
        )
    else:
        stronger = victor(s)
    return 0 if stronger in (k.seat, NOBODY) else int(size(at_stake(s)))
