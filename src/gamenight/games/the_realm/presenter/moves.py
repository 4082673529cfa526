"""Decisions and moves, described for the player who faces them."""

from typing import NotRequired, TypedDict

from gamenight.core.presenting.presenter import Decision
from gamenight.core.presenting.words import listed, plural
from gamenight.core.rules.bits import members
from gamenight.games.the_realm.engine.claims import affordable, claims, on_offer
from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import is_blocked, may_settle, openings, sites_reached
from gamenight.games.the_realm.engine.terms import MAIN_VILLAGE, NO_TILE, ROTATIONS
from gamenight.games.the_realm.presenter.catalog import TEXTS, TILE_NAMES, site_name, terms_text
from gamenight.games.the_realm.presenter.notation import MoveKind, Parts, decode, xy

_SIDES = ("north", "east", "south", "west")
_BELOW_THRESHOLD = "It leaves you under {} Villagers: no boost at new year."
_LAST_SITE = "This is the last site: taking it ends the game."


class Move(TypedDict):
    label: str
    kind: MoveKind
    note: NotRequired[str]
    """Its cost or outcome."""
    warning: NotRequired[str]
    cell: NotRequired[int]
    arms: NotRequired[int]
    links: NotRequired[list[int]]
    """The unclaimed sites that the tile would newly link to, by their place in the view."""
    site: NotRequired[int]
    stake: NotRequired[int]
    percent: NotRequired[int]
    role: NotRequired[str]


def decision(s: Position, seat: int) -> Decision:
    p = s.seats[seat]
    if s.tile == NO_TILE:
        return _claim_decision(s, p)
    tile = TILE_NAMES[s.tile]
    if p.tiles == 0:
        return Decision("start", f"Place your first tile, a {tile}, on a road out of Mira.")
    if not openings(s, p):
        return Decision("pass", "You are blocked, with nowhere left to build. Pass.")
    if is_blocked(p):
        return Decision("blocked", f"You are blocked. {TEXTS['blocked']}")
    if may_settle(s, p):
        return Decision("settle", f"Place the {tile}, or settle your Main Village instead.")
    return Decision("build", f"Place the {tile} at an open end of your road.")


def _claim_decision(s: Position, p: Player) -> Decision:
    kinds = [s.content.kinds[site] for site in members(on_offer(s, p))]
    if not kinds:
        return Decision("end-turn", "End your turn.")
    what = f"the {kinds[0].name}" if len(kinds) == 1 else "a site on your road"
    if not claims(s, p):
        could = p.promotable() > 0 and any(kind.faces or affordable(p, kind) for kind in kinds)
        remedy = "Promote Villagers, or end" if could else "End"
        return Decision("short", f"You lack the people for {what}. {remedy} your turn.")
    if kinds[0].faces and len(kinds) == 1:
        return Decision("ally", f"Ally with {what} by a gift or an attack, or end your turn.")
    return Decision("claim", f"Claim {what}, or end your turn.")


def describe(s: Position, seat: int, action: int) -> Move:
    p, parts = s.seats[seat], decode(s.content, action)
    if parts.cell != NOWHERE:
        return _building(s, p, parts)
    if parts.site >= 0:
        return _claiming(s, p, parts)
    if parts.kind == "promote":
        label = f"Promote a Villager to {parts.role.capitalize()}"
        move: Move = {"label": label, "kind": "promote", "role": parts.role}
        if p.villagers == s.content.boost_threshold:
            move["warning"] = _BELOW_THRESHOLD.format(s.content.boost_threshold)
        return move
    return {"label": "Pass" if parts.kind == "pass" else "End turn", "kind": parts.kind}


def _building(s: Position, p: Player, parts: Parts) -> Move:
    if parts.kind == "settle":
        arms = ROTATIONS[MAIN_VILLAGE][0]
        label = f"Settle the Main Village at {xy(parts.cell)}"
    else:
        arms = ROTATIONS[s.tile][parts.rotation]
        ways = "-".join(name for side, name in enumerate(_SIDES) if arms >> side & 1)
        label = f"{TILE_NAMES[s.tile].capitalize()} at {xy(parts.cell)}, {ways}"
    move: Move = {"label": label, "kind": parts.kind, "cell": parts.cell, "arms": arms}
    if reached := sites_reached(s, parts.cell, arms) & s.unclaimed & ~p.links:
        move["links"] = members(reached)
        names = listed(f"the {s.content.kinds[site].name}" for site in move["links"])
        move["note"] = f"It links you to {names}."
    return move


def _claiming(s: Position, p: Player, parts: Parts) -> Move:
    kind, name = s.content.kinds[parts.site], site_name(s, parts.site)
    verb = "Claim" if parts.kind == "claim-resource" else "Ally passively with"
    move: Move = {"label": f"{verb} {name}", "kind": parts.kind, "site": parts.site}
    if parts.kind == "ally-hostile":
        hunters, percent = plural(parts.stake, "Hunter"), round(100 * parts.stake / kind.faces)
        move["label"] = f"Attack {name} with {hunters}"
        move["note"] = f"{percent}% to score {kind.hostile_points}; otherwise you lose {hunters}."
        move["stake"], move["percent"] = parts.stake, percent
    else:
        move["note"] = terms_text(kind)
    if s.unclaimed == 1 << parts.site:
        move["warning"] = _LAST_SITE
    elif p.villagers >= s.content.boost_threshold > p.villagers - kind.villagers:
        move["warning"] = _BELOW_THRESHOLD.format(s.content.boost_threshold)
    return move
