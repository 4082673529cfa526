"""What a kingdom can bid in a war, and how it can pay (TEK-37, TEK-40)."""

from gamenight.games.tiny_epic_kingdoms.engine.actions import PAY, bundle
from gamenight.games.tiny_epic_kingdoms.engine.counts import holds
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.vocabulary import WAR_BONUS
from gamenight.sdk import bit, value_of


def bonus(s: Position, k: Kingdom, region: int, attacking: bool) -> int:
    """TEK-17 and TEK-81, for a war over this region."""
    total = s.content.fort_bonus if not attacking and s.forts & bit(region) else 0
    for ability in k.powers.bonuses:
        if holds(s, k, ability, region, attacking):
            total += value_of(ability.changes, WAR_BONUS)
    return total


def war_chest(k: Kingdom) -> int:
    powers = k.powers
    return k.ore * powers.ore_worth + k.mana * powers.mana_worth + k.food * powers.food_worth


def highest_bid(s: Position, k: Kingdom, region: int, attacking: bool) -> int:
    return min(s.content.max_bid, war_chest(k) + bonus(s, k, region, attacking))


def debt(s: Position, k: Kingdom, region: int, attacking: bool, bid: int) -> int:
    return max(0, bid - bonus(s, k, region, attacking))


def debt_payments(k: Kingdom, owed: int) -> list[int]:
    """Every payment that covers the debt, and would not with any one resource less."""
    ore_worth = k.powers.ore_worth
    mana_worth = k.powers.mana_worth
    food_worth = k.powers.food_worth
    found: list[int] = []
    for ore in range(k.ore + 1):
        for mana in range(k.mana + 1):
            short = owed - ore * ore_worth - mana * mana_worth
            food = (short + food_worth - 1) // food_worth if short > 0 and food_worth > 0 else 0
            change = food * food_worth - short
            spare = (ore > 0 and change >= ore_worth) or (mana > 0 and change >= mana_worth)
            if change >= 0 and food <= k.food and not spare:
                found.append(PAY + bundle(ore, mana, food))
            if short <= 0:
                break
    return found
