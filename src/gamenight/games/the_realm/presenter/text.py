"""The position as text. Seat 0's roads are single lines, and seat 1's are double."""

from itertools import zip_longest

from gamenight.games.the_realm.engine.grid import ALL_SIDES, EAST, GATES, PIECE, SIZE, WALL, cell_of
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.terms import NO_TILE, ROTATIONS
from gamenight.games.the_realm.presenter.catalog import a_tile, listing, terms_text
from gamenight.games.the_realm.presenter.notation import xy
from gamenight.games.the_realm.presenter.view import PlayerView, SiteView, View, view
from gamenight.sdk import who

_ROADS = ("   └ │┌├ ┘─┴┐┤┬┼", "   ╚ ║╔╠ ╝═╩╗╣╦╬")
"""For each seat, by arms."""


def render(s: Position, viewer: int) -> str:
    seen = view(s, viewer)
    beside = [_site(site) for site in seen["sites"]]
    lines = [_heading(s, seen), ""]
    for line, note in zip_longest(_map(s, seen), ["", "", "", *beside], fillvalue=""):
        lines.append(f"{line:<{3 + 2 * SIZE}}  {note}".rstrip())
    resources = [kind.name for kind in listing(s.content) if not kind.faces]
    key = "".join(f"  {name[0]} {name.partition(' ')[0].lower()}" for name in resources)
    lines += [f"# Mira  + gate  o open end  V v villages{key}", ""]
    lines += [_player(seat, player) for seat, player in enumerate(seen["players"])]
    for kind, site in zip(s.content.kinds, seen["sites"], strict=True):
        if s.active in site["linked"] and not site["claim"]:
            attack = f" Or attack it for {kind.hostile_points}." * (kind.faces > 0)
            lines.append(f"{site['id']}: {terms_text(kind)}{attack}")
    return "\n".join(lines)


def _heading(s: Position, seen: View) -> str:
    date = f"Year {seen['year']}, Month {seen['month_of_year']}"
    if s.is_over:
        return f"{date}. The game is over."
    if s.tile == NO_TILE:
        return f"{date}. {who(s.active)} has built, and may claim."
    turns = "  ".join(f"r{n} {_ROADS[s.active][arms]}" for n, arms in enumerate(ROTATIONS[s.tile]))
    return f"{date}. {who(s.active)} has drawn {a_tile(s.tile)}:  {turns}"


def _map(s: Position, seen: View) -> list[str]:
    marks = {cell_of(gate): "+ " for gate in GATES}
    if not s.is_over:
        marks |= dict.fromkeys(seen["players"][s.active]["ends"], "o ")
    for cell, content in enumerate(s.cells):
        if content == WALL:
            marks[cell] = "# "
        elif content & ALL_SIDES:
            seat = 0 if content & PIECE else 1
            eastward = "─═"[seat] if content >> EAST & 1 else " "
            marks[cell] = _ROADS[seat][content & ALL_SIDES] + eastward
    largest = max(kind.population for kind in s.content.kinds)
    for kind, site in zip(s.content.kinds, seen["sites"], strict=True):
        letter = "vV"[kind.population == largest] if kind.faces else kind.name[0]
        marks[site["cell"]] = letter + ("'\""[site["claim"]["seat"]] if site["claim"] else " ")
    lines = [
        "   " + "".join(f"{x // 10 or ' '} " for x in range(SIZE)),
        "   " + "".join(f"{x % 10} " for x in range(SIZE)),
    ]
    for y in range(SIZE):
        lines.append(f"{y:>2} " + "".join(marks.get(SIZE * y + x, ". ") for x in range(SIZE)))
    return lines


def _site(site: SiteView) -> str:
    status = ""
    if claim := site["claim"]:
        status = who(claim["seat"]) + (f" {claim['how']}" if site["village"] else "")
    elif site["linked"]:
        status = "linked: " + ", ".join(map(who, site["linked"]))
    return f"{site['id']:<15} {xy(site['cell']):<6}{status}"


def _player(seat: int, p: PlayerView) -> str:
    folk = f"Hunters {p['hunters']}, Engineers {p['engineers']}, Villagers {p['villagers']}"
    home = "not settled" if p["village"] is None else f"Main Village at {xy(p['village'])}"
    key = ("─ '", '═ "')[seat]
    return f"{key} {who(seat)}: {p['score']} points; {folk}; {home}"
