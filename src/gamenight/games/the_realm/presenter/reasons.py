"""Why a move is not legal. Each function gives None where it is."""

from gamenight.games.the_realm import say
from gamenight.games.the_realm.engine.actions import END_TURN
from gamenight.games.the_realm.engine.claims import can_pay, highest_stake
from gamenight.games.the_realm.engine.grid import EMPTY, NOWHERE, cell_of, sides_of
from gamenight.games.the_realm.engine.player import MOST_PROMOTIONS, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import is_blocked, openings
from gamenight.games.the_realm.engine.terms import MAIN_VILLAGE, NO_TILE, ROTATIONS
from gamenight.games.the_realm.presenter.catalog import people
from gamenight.games.the_realm.presenter.notation import Parts, decode
from gamenight.sdk import Message


def why_not(s: Position, seat: int, action: int) -> Message | None:
    p, move = s.seats[seat], decode(s.content, action)
    if move.kind == "end-turn" and action != END_TURN:
        return say("refuse-no-site")
    if move.kind == "promote":
        return why_no_promotion(p)
    if move.kind == "end-turn":
        return None if s.tile == NO_TILE else say("refuse-build-first")
    if move.site >= 0:
        return _why_no_claim(s, p, move) if s.tile == NO_TILE else say("refuse-build-first")
    if s.tile == NO_TILE:
        return say("refuse-built")
    if move.kind == "pass":
        return say("refuse-pass") if openings(s, p) else None
    if move.kind == "settle":
        return why_no_settling(s, p) or _why_not_there(s, p, MAIN_VILLAGE, move.cell, 0)
    return _why_not_there(s, p, s.tile, move.cell, move.rotation)


def why_no_promotion(p: Player) -> Message | None:
    if p.village == NOWHERE:
        return say("refuse-unsettled")
    if p.promoted >= MOST_PROMOTIONS:
        return say("refuse-promotions", count=MOST_PROMOTIONS)
    return None if p.villagers else say("refuse-no-villager")


def why_no_settling(s: Position, p: Player) -> Message | None:
    if p.village != NOWHERE:
        return say("refuse-settled")
    missing = s.content.tiles_before_settling - p.tiles
    return say("refuse-settle-early", count=missing) if missing > 0 else None


def _why_not_there(s: Position, p: Player, tile: int, cell: int, rotation: int) -> Message | None:
    if s.cells[cell] != EMPTY:
        return say("rule-occupied")
    if rotation >= len(ROTATIONS[tile]):
        return say("refuse-rotation")
    sides = {cell_of(each): sides_of(each) for each in openings(s, p)}
    if cell not in sides:
        if p.tiles == 0:
            return say("rule-first-tile")
        return say("rule-blocked" if is_blocked(p) else "rule-join")
    if not ROTATIONS[tile][rotation] & sides[cell]:
        return say("rule-turned")
    return None


def _why_no_claim(s: Position, p: Player, move: Parts) -> Message | None:
    kind = s.content.kinds[move.site]
    if not s.unclaimed >> move.site & 1:
        return say("refuse-claimed")
    if not p.links >> move.site & 1:
        return say("refuse-unlinked")
    if s.repelled >> move.site & 1:
        return say("rule-repelled")
    if move.kind == "ally-hostile":
        most = highest_stake(p, kind)
        return say("refuse-stake", count=most) if move.stake > most else None
    if can_pay(p, kind):
        return None
    lacking = kind.hunters - p.hunters, kind.engineers - p.engineers, kind.villagers - p.villagers
    return say("refuse-lack", people=people(*lacking))
