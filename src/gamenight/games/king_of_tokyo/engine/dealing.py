"""The set-up (KT-8 to KT-10), and its decisions in the modules (KT-201, KT-301, KT-402)."""

from gamenight.games.king_of_tokyo.engine import actions, evolving, owning, steps
from gamenight.games.king_of_tokyo.engine.card import MONSTERS, SIDES
from gamenight.games.king_of_tokyo.engine.deck import deal_market
from gamenight.games.king_of_tokyo.engine.extras import NOTHING
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.piles import minus, plus
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.turns import start_turn


def set_up(s: Position) -> None:
    for monster in s.monsters:
        monster.vp = s.content.head_starts[monster.seat]  # KT-105
    if s.extras is not None:
        _set_up_extras(s)
        return
    if s.with_cards:
        s.deck = s.content.deck.copy()
        deal_market(s)
    s.first = s.regular = s.rng.below(s.players)
    start_turn(s, s.first, False)


def _set_up_extras(s: Position) -> None:
    modules = s.content.modules
    s.first = s.regular = s.active = s.rng.below(s.players)
    s.more().wardrobe = modules.costumes
    s.more().tiles = _tiles(s, s.setup.options.get("tile_sides", SIDES[0]))
    for monster in s.monsters:
        for card in modules.common:
            owning.lay(monster, card, 0)
    evolves = s.players if modules.hearts_to_evolve > 0 else 0
    dresses = s.players if modules.costumes_seen > 0 else 0
    s.stack = [steps.BEGIN] + [steps.EVOLVING] * evolves
    s.stack += [steps.DRESSING] * dresses + [steps.CHOOSING] * evolves


def _tiles(s: Position, sides: str) -> list[int]:
    tiles = s.content.modules.tiles
    up: dict[tuple[int, int], int] = {}
    for place in sorted({(tile.level, tile.slot) for tile in tiles}):
        up[place] = SIDES.index(sides) if sides in SIDES else s.rng.below(len(SIDES))
    return [tile.number for tile in tiles if tile.side == up[tile.level, tile.slot]]


def next_served(s: Position) -> Monster:
    """Each round of choices goes in turn order."""
    extras = s.more()
    extras.served += 1
    return s.after((extras.served - 1) % s.players)


def monster_moves(s: Position) -> list[int]:
    taken = [gear.kind for gear in s.more().gear]
    return [s.content.extra(actions.CHOOSE, n) for n in range(len(MONSTERS)) if n not in taken]


def offer_monsters(s: Position) -> None:
    monster, moves = next_served(s), monster_moves(s)
    if len(moves) > 1:
        s.ask(monster, steps.CHOOSING, moves)
    else:
        become(s, monster, s.content.split(moves[0])[1])


def become(s: Position, monster: Monster, kind: int) -> None:
    gear = s.gear(monster)
    gear.kind = kind
    gear.deck = [card.number for card in s.content.modules.evolutions if card.monster == kind]
    if s.listener:
        s.tell("become", monster.seat, monster=kind)


def offer_costumes(s: Position) -> None:
    extras, monster = s.more(), next_served(s)
    for _ in range(min(s.content.modules.costumes_seen, len(extras.wardrobe))):
        card = s.rng.pick(extras.wardrobe)
        extras.wardrobe, extras.offered = minus(extras.wardrobe, card), plus(extras.offered, card)
    if len(extras.offered) > 1:
        s.ask(monster, steps.DRESSING, evolving.pick_moves(s, extras.offered))
    elif len(extras.offered) == 1:
        dress(s, monster, extras.offered[0])


def dress(s: Position, monster: Monster, card: int) -> None:
    s.more().offered = NOTHING
    owning.lay(monster, card, s.content.cards[card].counters)
    owning.note(monster, card)
    if s.listener:
        s.tell("take", monster.seat, card=card)


def begin(s: Position) -> None:
    s.more().wardrobe = NOTHING
    if s.with_cards:
        s.deck = [card for card in s.content.deck if owning.holder(s, card) is None]
        deal_market(s)
    start_turn(s, s.first, False)
