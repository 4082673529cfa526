"""Gaining and spending resources: collecting, building, research, expansion and trade."""

from gamenight.games.tiny_epic_kingdoms.engine import actions
from gamenight.games.tiny_epic_kingdoms.engine.board import Board
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import ANYWHERE, Gain
from gamenight.games.tiny_epic_kingdoms.engine.steps import PICK_GAIN, REWARD, USE_MAGIC
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    BUILD,
    EXPAND,
    FOOD,
    FOREST,
    GRANT,
    HARVEST,
    MANA,
    MAX_MAGIC,
    MOUNTAIN,
    ORE,
    PLAINS,
    RESEARCH,
    RETREAT,
    TRADE,
)
from gamenight.sdk import size


def mixes(base: int, n: int, ore: int, mana: int, food: int) -> list[int]:
    """`base` plus each bundle of exactly `n` resources within the given limits."""
    found: list[int] = []
    for ores in range(min(n, ore) + 1):
        for manas in range(max(0, n - ores - food), min(n - ores, mana) + 1):
            found.append(base + actions.bundle(ores, manas, n - ores - manas))
    return found


def free_choices(n: int) -> list[int]:
    """TEK-56d: a full stock may be named too."""
    return mixes(actions.TAKE, n, actions.DIGIT, actions.DIGIT, actions.DIGIT)


def income(board: Board, k: Kingdom) -> Gain:
    """TEK-34."""
    present = k.present()
    f = k.powers.figures
    gain = Gain(
        f.mountain_yield * size(present & board.places[MOUNTAIN]),
        f.forest_yield * size(present & board.places[FOREST]),
        f.plains_yield * size(present & board.places[PLAINS]),
        f.ruins_yield * size(k.lying) + (f.last_meeple_yield if k.population == 1 else 0),
    )
    for extra in k.powers.yields:  # TEK-13
        if extra.place == ANYWHERE or present & board.place(extra.place, k.seat):
            gain.add(extra.gain)
    return gain


def collect(s: Position, k: Kingdom) -> None:
    trigger(s, k, HARVEST)
    receive(s, k, income(s.board, k), HARVEST)


def trigger(s: Position, k: Kingdom, deed: int) -> None:
    """TEK-85: its other abilities follow whatever is pushed next, lowest level first."""
    abilities = k.powers.triggers[deed]
    for at in range(len(abilities) - 1, -1, -1):
        s.push(USE_MAGIC, k.seat, deed, abilities[at].number)


def reward(s: Position, k: Kingdom, deed: int) -> None:
    """TEK-12 and TEK-14."""
    trigger(s, k, deed)
    gain = k.powers.rewards[deed]
    if gain.total() > 0:
        receive(s, k, gain, deed)


def receive(s: Position, k: Kingdom, gain: Gain, deed: int) -> None:
    before = k.stock()
    k.gain(gain.ore, gain.mana, gain.food)
    if s.listener and (gain.free == 0 or k.stock() != before):
        regions = k.present() if deed == HARVEST else 0
        s.tell("gain", k.seat, gained=k.stock() - before, action=deed, regions=regions)
    if gain.free > 0:
        s.push(PICK_GAIN, k.seat, deed, min(gain.free, 3 * actions.DIGIT))


def take(s: Position, k: Kingdom, chosen: int, deed: int) -> None:
    before = k.stock()
    ore, mana, food = actions.amounts(chosen)
    k.gain(ore, mana, food)
    if s.listener:
        s.tell("take", k.seat, gained=k.stock() - before, action=deed)


def cost(k: Kingdom, deed: int) -> int:
    """The price of the next build, research, expansion or retreat (TEK-15)."""
    discount = k.powers.discounts[deed]
    if deed == RETREAT:
        return max(0, k.population * k.powers.figures.retreat_cost - discount)
    usual = k.powers.figures.costs(deed)[level(k, deed)]
    return usual - discount if usual > discount else min(1, usual)


def level(k: Kingdom, deed: int) -> int:
    return k.tower if deed == BUILD else k.magic if deed == RESEARCH else k.population


def room(k: Kingdom, deed: int) -> int:
    """How many more times it could build, research or expand (TEK-56a)."""
    f = k.powers.figures
    top = f.max_tower if deed == BUILD else MAX_MAGIC if deed == RESEARCH else f.max_population
    return top - level(k, deed)


def currency(deed: int) -> int:
    return ORE if deed == BUILD else MANA if deed == RESEARCH else FOOD


def purse(k: Kingdom, deed: int) -> tuple[int, int, int]:
    """The ore, mana and food that may go towards a deed (TEK-16)."""
    swaps = k.powers.swaps[deed]
    usual = currency(deed)
    return (
        k.ore if usual == ORE or swaps & 1 else 0,
        k.mana if usual == MANA or swaps & 2 else 0,
        k.food if usual == FOOD or swaps & 4 else 0,
    )


def affords(k: Kingdom, deed: int) -> bool:
    ore, mana, food = purse(k, deed)
    return ore + mana + food >= cost(k, deed)


def can_advance(k: Kingdom, deed: int) -> bool:
    return room(k, deed) > 0 and affords(k, deed)


def cost_payments(k: Kingdom, deed: int) -> list[int]:
    ore, mana, food = purse(k, deed)
    return mixes(actions.PAY, cost(k, deed), ore, mana, food)


def lone_meeples(s: Position, k: Kingdom) -> int:
    """TEK-35c: the regions whose only meeple is this kingdom's."""
    return k.present() & ~k.paired & ~s.rivals(k.seat)


def expansions(s: Position, k: Kingdom) -> list[int]:
    return actions.block(actions.RECRUIT, lone_meeples(s, k)) if can_advance(k, EXPAND) else []


def build(s: Position, k: Kingdom, payment: int) -> None:
    k.tower += 1
    s.last_progress = s.round
    if s.listener:
        s.tell("build", k.seat, paid=payment, level=k.tower)
    reward(s, k, BUILD)


def research(s: Position, k: Kingdom, payment: int) -> None:
    k.magic += 1
    s.last_progress = s.round
    if s.listener:
        s.tell("research", k.seat, paid=payment, level=k.magic)
    s.push(REWARD, k.seat, GRANT)
    reward(s, k, RESEARCH)  # TEK-11: by the old abilities
    k.powers = k.powers.next_level()


def expand(s: Position, k: Kingdom, payment: int, region: int) -> None:
    k.place(region, s.board.ruins)
    if k.population > k.peak:
        k.peak = k.population
        s.last_progress = s.round
    if s.listener:
        s.tell("expand", k.seat, paid=payment, target=region)
    reward(s, k, EXPAND)


def trades(k: Kingdom) -> list[int]:
    """TEK-35d."""
    found: list[int] = []
    limit = k.powers.figures.max_stock
    for given in range(3):
        for taken in range(3):
            if given != taken:
                for n in range(1, min(k.held(given), limit - k.held(taken)) + 1):
                    found.append(actions.swap(given, taken, n))
    return found


def trade(s: Position, k: Kingdom, given: int, taken: int, n: int) -> None:
    k.adjust(given, -n)
    k.adjust(taken, n)
    if s.listener:
        s.tell("trade", k.seat, paid=n * 10 ** (FOOD - given), gained=n * 10 ** (FOOD - taken))
    reward(s, k, TRADE)
