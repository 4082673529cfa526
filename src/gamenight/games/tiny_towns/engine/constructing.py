"""What a town can construct, and the clearing of a pattern's cubes (TT-57 to TT-62)."""

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.actions import DONE
from gamenight.games.tiny_towns.engine.cards import ANY_COMMON, MONUMENT, NONE, RESOURCES
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.coins import stood_in_for, too_dear
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.powers import has
from gamenight.games.tiny_towns.engine.town import PAYING, SITING, Town
from gamenight.sdk import bit


def available(town: Town) -> i64:
    """The colours that the town can take one more of: there is no sixth bank (TT-75, TT-84)."""
    colours: i64 = ANY_COMMON | 1 << MONUMENT
    if count(town.bearing(v.BARS)) == RESOURCES:
        for colour in range(i64(MONUMENT + 1)):
            if town.card(colour).has(v.BARS):
                colours &= ~bit(colour)
    return colours


def affordable(town: Town, after_paying: i64 = 0) -> i64:
    """Those of them whose price it can pay (TT-207)."""
    chest = town.chest
    if chest is None:
        return available(town)
    return available(town) & ~too_dear(town, chest, chest.coins - after_paying)


def obtainable(town: Town) -> i64:
    """Those too in whose place another could go up (TT-214)."""
    colours = affordable(town)
    return colours if town.chest is None else colours | stood_in_for(town, colours)


def constructions(town: Town) -> list[int]:
    """`DONE`, and then the finished patterns."""
    moves = [DONE]
    colours, chest = obtainable(town), town.chest
    if chest is not None:
        moves += pairs(town, chest)
    for lay in town.ready:
        ours = lay.colour != MONUMENT or lay.card == town.monument.number  # TT-58
        if ours and colours >> lay.colour & 1 and lay.action not in moves:
            moves.append(lay.action)
    if len(moves) > 2:
        moves.sort()
    return moves


def lingers(town: Town) -> bool:
    """Whether the owner is asked to construct. Any monument's pattern may be theirs (TT-93)."""
    chest = town.chest
    if chest is None or (len(town.ready) == 0 and len(chest.pairs) == 0):
        return len(town.ready) > 0
    for lay in town.ready:
        if lay.colour == MONUMENT and town.guarded:
            return True
    return len(constructions(town)) > 1


def pairs(town: Town, chest: Chest) -> list[int]:
    """The constructions that can share cubes with the last one, and have a site left (TT-236)."""
    if len(chest.pairs) == 0:
        return chest.pairs
    content, colours = town.content, obtainable(town)
    taken = town.built | town.filled & chest.shared
    return [
        action
        for action in chest.pairs
        if content.area_of(action) & ~taken and colours >> content.built_by(action).colour & 1
    ]


def construct(town: Town, action: int) -> None:
    """TT-60."""
    card, area = town.content.built_by(action), town.content.area_of(action)
    cubes, chest = area & town.filled, town.chest
    if chest is not None:
        cubes = _share(town, chest, action, cubes)
        chest.constructed += 1
        if chest.constructed == town.content.coins.constructions:  # TT-203
            chest.due += 1
    town.clear_cubes(cubes)
    town.sites = area & town.empty()
    if card.stand_in == NONE:
        ask_for_site(town, card.colour)
        return
    colours = affordable(town)  # TT-214
    if colours >> card.colour & 1 and colours >> card.stand_in & 1:
        town.pending = card.colour
        town.step = PAYING
    else:
        ask_for_site(town, card.colour if colours >> card.colour & 1 else card.stand_in)


def ask_for_site(town: Town, colour: int) -> None:
    """TT-62."""
    town.pending = colour
    if town.card(colour).has(v.ANYWHERE) or has(town, v.ALL_ANYWHERE):
        town.sites = town.empty()
    town.step = SITING


def _share(town: Town, chest: Chest, action: int, cubes: i64) -> i64:
    """The cubes to clear. Other patterns that had one of them may come next (TT-236)."""
    if action in pairs(town, chest):
        chest.has_shared = True
        cubes &= ~chest.shared
    chest.forget_pairs()
    if has(town, v.SHARES_CUBES) and not chest.has_shared:
        colour = town.content.built_by(action).colour
        others = [lay for lay in town.ready if lay.colour != colour and lay.colour != MONUMENT]
        chest.pairs = sorted({lay.action for lay in others if lay.area & cubes})
        chest.shared = cubes
    return cubes
