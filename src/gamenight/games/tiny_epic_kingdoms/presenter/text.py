"""The position as text."""

from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS, Territory
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import PICK_SIDE
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    CARD_SIZE,
    FLAG,
    MAX_MAGIC,
    TERRAINS,
)
from gamenight.games.tiny_epic_kingdoms.presenter.catalog import ability_text
from gamenight.games.tiny_epic_kingdoms.presenter.view import (
    Army,
    KingdomView,
    RegionView,
    View,
    view,
)
from gamenight.games.tiny_epic_kingdoms.presenter.wording import region_name
from gamenight.sdk import who

_SCENERY = {"W": "~", "X": "^"}
_LEGEND = "~ water  ^ crags  | = river  (inner) no quests  @0 seat 0's meeple  _0 lying"


def render(s: Position, seat: int) -> str:
    seen = view(s, seat)
    lines = [_heading(seen)]
    for card, number in enumerate(s.maps):
        here = seen["regions"][CARD_SIZE * card : CARD_SIZE * (card + 1)]
        lines += ["", *_title(s, card, seen), *_card(s.content.maps[number], here)]
    if s.stack and s.stack[-1].op == PICK_SIDE:
        card = s.stack[-1].seat
        lines += ["", f"The other side of {who(card)}'s card:"]
        lines += _card(
            s.content.maps[s.content.sides(s.maps[card])[-1]], seen["regions"][:CARD_SIZE]
        )
    if war := seen["war"]:
        lines += ["", f"War over {region_name(s, war['region'])}:"]
        lines += [_army("attacks", war["attacker"]), _army("defends", war["defender"])]
    return "\n".join([*lines, "", _LEGEND])


def _heading(seen: View) -> str:
    if seen["round"] == 0:
        return "Set-up"
    marks = [
        f"[{name.upper()}]"
        if name == seen["action"]
        else f"[{name}]"
        if name in seen["shields"]
        else name
        for name in ACTIONS
    ]
    note = "game over" if seen["active"] is None else f"{who(seen['active'])} is active"
    last = " (the last)" if seen["last_round"] else ""
    return f"Round {seen['round']}{last}, {note}.  Shields: {' '.join(marks)}"


def _title(s: Position, card: int, seen: View) -> list[str]:
    if card >= s.players:
        return [f"The Lost Kingdom: a war here costs {seen['neutrals']}"]
    k, shown = s.kingdoms[card], seen["kingdoms"][card]
    if k.faction < 0:
        return [f"@{card} {who(card)}"]
    lines = [f"@{card} {who(card)}, {s.content.factions[k.faction].name}: {_holdings(shown)}"]
    for n in range(min(k.magic + 1, MAX_MAGIC)):
        lines.append(f"   {n + 1 if n < k.magic else 'next'}: {ability_text(k.powers, n)}")
    return lines


def _holdings(k: KingdomView) -> str:
    stock = ", ".join(f"{n} {resource}" for resource, n in k["stock"].items())
    kept = "".join(f"; {token}" for token in k["kept"])
    return f"{k['points']} VP; {stock}; tower {k['tower']}, {k['population']} meeples{kept}"


def _card(land: Territory, regions: list[RegionView]) -> list[str]:
    notes = []
    for i, shown in enumerate(regions):
        inner = "" if land.edge >> i & 1 else " (inner)"
        terrain = TERRAINS[land.terrain[i]] + inner
        notes.append(f"{land.id}-{LETTERS[i].lower()} {terrain:17}{_pieces(shown)}")
    picture = _picture(land)
    notes += [""] * (len(picture) - len(notes))
    return [
        f"   {row:{4 * len(land.grid[0])}} {note}".rstrip()
        for row, note in zip(picture, notes, strict=True)
    ]


def _picture(land: Territory) -> list[str]:
    """The grid, with a line for rivers between each two rows."""
    rows = land.grid

    def divided(one: str, other: str) -> bool:
        return "".join(sorted(one + other)) in land.rivers

    lines = []
    for row, below in zip(rows, [*rows[1:], ""], strict=True):
        cells = zip(row, row[1:] + " ", strict=True)
        lines.append(
            "".join(
                _SCENERY.get(a, a.lower()) * 3 + ("|" if divided(a, b) else " ") for a, b in cells
            )
        )
        banks = " ".join(
            "===" if divided(a, b) else "   " for a, b in zip(row, below, strict=False)
        )
        if banks.strip():
            lines.append(banks)
    return lines + [""] * (CARD_SIZE - len(lines))


def _pieces(region: RegionView) -> str:
    pieces = [
        "neutral"
        if meeple["seat"] is None
        else f"{'_' if meeple['lying'] else '@'}{meeple['seat']}"
        for meeple in region["meeples"]
    ]
    return " ".join(pieces + ["token"] * region["face_down"] + ["fort"] * region["fort"])


def _army(role: str, army: Army) -> str:
    if army["bid"] is not None:
        die = "white flag" if army["bid"] == FLAG else f"bid {army['bid']}"
    else:
        die = f"{'die set' if army['ready'] else 'deciding'}, up to {army['limit']}"
    return f"   {who(army['seat'])} {role} (bonus {army['bonus']}): {die}"
