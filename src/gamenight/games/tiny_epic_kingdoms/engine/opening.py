"""Set-up (TEK-28 to TEK-31)."""

from gamenight.games.tiny_epic_kingdoms.engine import steps
from gamenight.games.tiny_epic_kingdoms.engine.actions import (
    DIGIT,
    TAKE,
    amounts,
    bundle,
    joined,
    joining,
)
from gamenight.games.tiny_epic_kingdoms.engine.board import card_regions
from gamenight.games.tiny_epic_kingdoms.engine.economy import free_choices
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.tables import LOST_KINGDOM
from gamenight.sdk import bit, members, size


def deal_cards(s: Position) -> None:
    fronts = [sides[0] for sides in s.content.cards.values()]
    s.lay([s.rng.take(fronts) for _ in range(s.players)])
    s.push(steps.OPEN_PLAY)
    for seat in range(s.players - 1, -1, -1):
        s.push(steps.PICK_STOCK, seat)
        s.push(steps.PICK_START, seat)
    s.push(steps.DEAL_FACTIONS)
    for seat in range(s.players - 1, -1, -1):
        s.push(steps.PICK_SIDE, seat)


def pick_side(s: Position, seat: int, side: int) -> None:
    c = s.content
    maps = s.maps.copy()
    maps[seat] = c.sides(maps[seat])[side]
    if s.players == 2 and seat == 1:  # TEK-49
        barred = ["", *[c.maps[number].card for number in maps]]
        maps.append(s.rng.pick([n for n, land in enumerate(c.maps) if land.card not in barred]))
        s.neutrals = card_regions(LOST_KINGDOM)
    s.lay(maps)
    if s.listener:
        s.tell("side", seat, map=maps[seat])


def free_factions(s: Position) -> list[int]:
    taken = [k.faction for k in s.kingdoms]
    return [joining(faction) for faction in s.content.playable if faction not in taken]


def deal_factions(s: Position) -> None:
    for seat in range(s.players):
        if s.setup.options["factions"] == "pick":
            s.push(steps.PICK_FACTION, s.players - 1 - seat)
        else:
            join(s, s.kingdoms[seat], joined(s.rng.pick(free_factions(s))))


def join(s: Position, k: Kingdom, faction: int) -> None:
    k.faction = faction
    k.powers = s.content.factions[faction].powers
    if s.listener:
        s.tell("faction", k.seat, faction=faction)


def settle(s: Position, k: Kingdom, region: int) -> None:
    for _ in range(s.content.start_meeples):
        k.place(region, s.board.ruins)
    k.peak = k.population
    if s.listener:
        s.tell("start", k.seat, target=region, meeples=k.population)


def starting_stocks(s: Position, k: Kingdom) -> list[int]:
    if s.setup.options["quick_start"]:
        return [TAKE + quick_stock(s, k)]
    return free_choices(starting_resources(s, k))


def starting_resources(s: Position, k: Kingdom) -> int:
    extra = s.content.factions[k.faction].extra_resources[s.players]
    return max(0, min(3 * DIGIT, s.content.start_resources + extra))


def quick_stock(s: Position, k: Kingdom) -> int:
    """TEK-89: a handicap adds to the smallest stock, or takes from the largest, one at a time."""
    stock = list(amounts(s.content.quick_start))
    extra = s.content.factions[k.faction].extra_resources[s.players]
    for _ in range(abs(extra)):
        at = stock.index(min(stock) if extra > 0 else max(stock))
        stock[at] = max(0, min(DIGIT, stock[at] + (1 if extra > 0 else -1)))
    return bundle(stock[0], stock[1], stock[2])


def open_play(s: Position) -> None:
    if s.setup.options["exploration"]:
        s.pool = s.content.pool(s.players)
        s.face_down = s.vacant() | (s.neutrals if s.setup.options["lost_kingdom_tokens"] else 0)
        while size(s.face_down) > len(s.pool):
            s.face_down &= ~bit(s.rng.pick(members(s.face_down)))
    s.round = 1
    s.active = s.rng.below(s.players)
    if s.listener:
        s.tell("first", s.active)
    s.push(steps.BEGIN_TURN)
