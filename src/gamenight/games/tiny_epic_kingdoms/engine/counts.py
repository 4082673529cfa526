"""What an ability's `if` and `per` ask of a kingdom (TEK-25)."""

from gamenight.games.tiny_epic_kingdoms.engine import vocabulary as words
from gamenight.games.tiny_epic_kingdoms.engine.board import card_regions
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.tables import CAPITAL, FOOD
from gamenight.sdk import NONE, Ability, bit, size


def holds(s: Position, k: Kingdom, ability: Ability, region: int, attacking: bool) -> bool:
    """Whether all its conditions do. `region` and `attacking` are those of any war."""
    for test in ability.conditions:
        if test.word == words.FIGHTING_IN:
            met = s.board.place(test.n, k.seat) & bit(region) != 0
        elif test.word == words.ATTACKING:
            met = attacking == (test.n == 1)
        elif test.word == words.OCCUPY:
            met = k.present() & s.board.place(test.n, k.seat) != 0
        elif test.word == words.TOWER_FROM:
            met = k.tower >= test.n
        elif test.word == words.MEEPLES_FROM:
            met = k.population >= test.n
        elif test.word == words.LACK:
            met = k.held(test.n) == 0
        else:
            met = (k.seat == s.active) == (test.n == 1)
        if not met:
            return False
    return True


def times(s: Position, k: Kingdom, ability: Ability) -> int:
    """How often its amounts apply."""
    return 1 if ability.count == NONE else ability.times(_tally(s, k, ability))


def survivors(s: Position, k: Kingdom) -> int:
    """TEK-61: meeples in ruins count for nothing."""
    stranded = k.present() & s.board.ruins
    return k.population - k.meeples_in(stranded) if stranded else k.population


def _tally(s: Position, k: Kingdom, ability: Ability) -> int:
    board, counted = s.board, ability.count
    held = k.present() & ~board.ruins
    if counted <= FOOD:
        return k.held(counted)
    if counted == words.REGIONS:
        for where in ability.count_details:
            held &= board.place(where.n, k.seat)
        return size(held)
    if counted == words.KINDS:
        return len([terrain for terrain in range(CAPITAL + 1) if held & board.places[terrain]])
    if counted == words.PAIRS:
        return size(held & k.paired)
    if counted == words.MEEPLES:
        return survivors(s, k)
    if counted == words.TOWER:
        return k.tower
    if counted == words.MAGIC_LEVEL:
        return k.magic
    if counted == words.SETS:
        return min(k.ore, k.mana, k.food)
    if counted == words.WINS:
        return k.wins
    calm = s.content.ability_limit
    for other in s.kingdoms:
        if other.seat != k.seat:
            calm -= other.meeples_in(card_regions(k.seat) & ~board.ruins)
    return max(0, calm)
