"""Decisions and moves, described for the player who faces them."""

from typing import NotRequired, TypedDict

from gamenight.games.the_realm import say
from gamenight.games.the_realm.engine.claims import affordable, claims, on_offer
from gamenight.games.the_realm.engine.grid import NOWHERE
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import is_blocked, may_settle, openings, sites_reached
from gamenight.games.the_realm.engine.terms import MAIN_VILLAGE, NO_TILE, ROTATIONS
from gamenight.games.the_realm.presenter.catalog import (
    a_tile,
    site_name,
    terms_text,
    the_kind,
    the_tile,
    tile_name,
)
from gamenight.games.the_realm.presenter.notation import MoveKind, Parts, decode, xy
from gamenight.sdk import Decision, Message, members


class Move(TypedDict):
    label: Message
    kind: MoveKind
    note: NotRequired[Message]
    """Its cost or outcome."""
    warning: NotRequired[Message]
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
    if p.tiles == 0:
        return Decision("start", say("ask-start", tile=a_tile(s.tile)))
    if not openings(s, p):
        return Decision("pass", say("ask-pass"))
    if is_blocked(p):
        return Decision("blocked", say("ask-blocked"))
    if may_settle(s, p):
        return Decision("settle", say("ask-settle", tile=the_tile(s.tile)))
    return Decision("build", say("ask-build", tile=the_tile(s.tile)))


def _claim_decision(s: Position, p: Player) -> Decision:
    kinds = [s.content.kinds[site] for site in members(on_offer(s, p))]
    if not kinds:
        return Decision("end-turn", say("ask-end-turn"))
    what = the_kind(kinds[0]) if len(kinds) == 1 else say("any-site")
    if not claims(s, p):
        could = p.promotable() > 0 and any(kind.faces or affordable(p, kind) for kind in kinds)
        return Decision("short", say("ask-promote" if could else "ask-short", site=what))
    if kinds[0].faces and len(kinds) == 1:
        return Decision("ally", say("ask-ally", site=what))
    return Decision("claim", say("ask-claim", site=what))


def describe(s: Position, seat: int, action: int) -> Move:
    p, parts = s.seats[seat], decode(s.content, action)
    if parts.cell != NOWHERE:
        return _building(s, p, parts)
    if parts.site >= 0:
        return _claiming(s, p, parts)
    if parts.kind == "promote":
        label = say(f"move-promote-{parts.role}")
        move: Move = {"label": label, "kind": "promote", "role": parts.role}
        if p.villagers == s.content.boost_threshold:
            move["warning"] = say("warning-boost", threshold=s.content.boost_threshold)
        return move
    label = say("move-pass" if parts.kind == "pass" else "move-end-turn")
    return {"label": label, "kind": parts.kind}


def _building(s: Position, p: Player, parts: Parts) -> Move:
    if parts.kind == "settle":
        arms = ROTATIONS[MAIN_VILLAGE][0]
        label = say("move-settle", cell=xy(parts.cell))
    else:
        arms = ROTATIONS[s.tile][parts.rotation]
        ways = say("arms", arms=arms)
        label = say("move-place", tile=tile_name(s.tile), cell=xy(parts.cell), arms=ways)
    move: Move = {"label": label, "kind": parts.kind, "cell": parts.cell, "arms": arms}
    if reached := sites_reached(s, parts.cell, arms) & s.unclaimed & ~p.links:
        move["links"] = members(reached)
        names = [the_kind(s.content.kinds[site]) for site in move["links"]]
        move["note"] = say("move-place.note", sites=names)
    return move


def _claiming(s: Position, p: Player, parts: Parts) -> Move:
    kind, name = s.content.kinds[parts.site], site_name(s, parts.site)
    label = say("move-claim" if parts.kind == "claim-resource" else "move-ally", site=name)
    move: Move = {"label": label, "kind": parts.kind, "site": parts.site}
    if parts.kind == "ally-hostile":
        stake, percent = parts.stake, round(100 * parts.stake / kind.faces)
        move["label"] = say("move-attack", site=name, stake=stake)
        move["note"] = say(
            "move-attack.note", percent=percent, points=kind.hostile_points, stake=stake
        )
        move["stake"], move["percent"] = stake, percent
    else:
        move["note"] = terms_text(kind)
    if s.unclaimed == 1 << parts.site:
        move["warning"] = say("warning-last-site")
    elif p.villagers >= s.content.boost_threshold > p.villagers - kind.villagers:
        move["warning"] = say("warning-boost", threshold=s.content.boost_threshold)
    return move
