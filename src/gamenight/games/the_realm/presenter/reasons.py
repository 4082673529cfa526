"""Why a move is not legal. Each function gives None where it is."""

from gamenight.core.presenting.words import plural
from gamenight.games.the_realm.engine.actions import END_TURN
from gamenight.games.the_realm.engine.claims import can_pay, highest_stake
from gamenight.games.the_realm.engine.grid import EMPTY, NOWHERE, cell_of, sides_of
from gamenight.games.the_realm.engine.player import MOST_PROMOTIONS, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import is_blocked, openings
from gamenight.games.the_realm.engine.terms import MAIN_VILLAGE, NO_TILE, ROTATIONS
from gamenight.games.the_realm.presenter.catalog import TEXTS, people
from gamenight.games.the_realm.presenter.notation import Parts, decode

BUILD_FIRST = "Place your tile first."
BUILT_ALREADY = "You have already built in this turn."


def why_not(s: Position, seat: int, action: int) -> str | None:
    p, move = s.seats[seat], decode(s.content, action)
    if move.kind == "end-turn" and action != END_TURN:
        return "This game has no such site."
    if move.kind == "promote":
        return why_no_promotion(p)
    if move.kind == "end-turn":
        return None if s.tile == NO_TILE else BUILD_FIRST
    if move.site >= 0:
        return _why_no_claim(s, p, move) if s.tile == NO_TILE else BUILD_FIRST
    if s.tile == NO_TILE:
        return BUILT_ALREADY
    if move.kind == "pass":
        return "You may pass only when there is nowhere to build." if openings(s, p) else None
    if move.kind == "settle":
        return why_no_settling(s, p) or _why_not_there(s, p, MAIN_VILLAGE, move.cell, 0)
    return _why_not_there(s, p, s.tile, move.cell, move.rotation)


def why_no_promotion(p: Player) -> str | None:
    if p.village == NOWHERE:
        return "Settle your Main Village before you promote."
    if p.promoted >= MOST_PROMOTIONS:
        return f"You have made the {MOST_PROMOTIONS:,} promotions that a game allows."
    return None if p.villagers else "You have no Villager to promote."


def why_no_settling(s: Position, p: Player) -> str | None:
    if p.village != NOWHERE:
        return "Your Main Village is already settled."
    missing = s.content.tiles_before_settling - p.tiles
    return f"Place {plural(missing, 'more tile')} before you settle." if missing > 0 else None


def _why_not_there(s: Position, p: Player, tile: int, cell: int, rotation: int) -> str | None:
    if s.cells[cell] != EMPTY:
        return TEXTS["occupied"]
    if rotation >= len(ROTATIONS[tile]):
        return "A straight has only rotations 0 and 1."
    sides = {cell_of(each): sides_of(each) for each in openings(s, p)}
    if cell not in sides:
        return TEXTS["first_tile" if p.tiles == 0 else "blocked" if is_blocked(p) else "join"]
    if not ROTATIONS[tile][rotation] & sides[cell]:
        return TEXTS["turned"]
    return None


def _why_no_claim(s: Position, p: Player, move: Parts) -> str | None:
    kind = s.content.kinds[move.site]
    if not s.unclaimed >> move.site & 1:
        return "That site is already claimed."
    if not p.links >> move.site & 1:
        return "No arm of your road points at that site."
    if s.repelled >> move.site & 1:
        return TEXTS["repelled"]
    if move.kind == "ally-hostile":
        most = highest_stake(p, kind)
        return f"You may stake at most {plural(most, 'Hunter')}." if move.stake > most else None
    if can_pay(p, kind):
        return None
    lacking = kind.hunters - p.hunters, kind.engineers - p.engineers, kind.villagers - p.villagers
    return f"You lack {people(*lacking)}."
