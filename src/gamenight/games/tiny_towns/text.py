"""The position for a terminal."""

from itertools import zip_longest

from gamenight.games.tiny_towns.catalog import TEXTS, title
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.grid import SIDE
from gamenight.games.tiny_towns.view import Deck, Square, TownView, View

CELL = 8
TOWN_WIDTH = 39
TEXT_COLUMN = 24
LETTERS = dict(zip(c.RESOURCE_IDS, c.RESOURCE_LETTERS, strict=True))


def render(view: View) -> str:
    lines = [_headline(view), *_deck(view["deck"]), ""]
    known = [card for t in view["towns"] for card in (t["monument"], *t["dealt"]) if card]
    for card in map(c.CARD_IDS.index, view["cards"] + known):
        heading = f"{title(card):<13} {c.CARDS[card][1]}"
        gap = f"\n{'':<{TEXT_COLUMN}}" if len(heading) >= TEXT_COLUMN else ""
        lines.append(f"{heading:<{TEXT_COLUMN}}{gap}{TEXTS[card]}")
    key = ", ".join(f"{letter} {name}" for name, letter in LETTERS.items())
    lines.append(f"Patterns, row/row, may be turned and mirrored: {key}. ! is unfed.")
    towns = [_town(seat, town) for seat, town in enumerate(view["towns"])]
    for start in range(0, len(towns), 2):
        lines.append("")
        for pair in zip_longest(*towns[start : start + 2], fillvalue=""):
            lines.append("".join(line.ljust(TOWN_WIDTH) for line in pair).rstrip())
    return "\n".join(lines)


def _headline(view: View) -> str:
    if view["phase"] == "dealing":
        return "Tiny Towns: choosing monuments"
    if view["phase"] == "over":
        return f"Tiny Towns: over after {view['round']} rounds"
    facts = [f"round {view['round']}"]
    if view["builder"] is not None:
        facts.append(f"seat {view['builder']} is Master Builder")
    if view["named"] or view["free_round"]:
        facts.append(f"the resource is {view['named'] or 'a free choice'}")
    return f"Tiny Towns: {', '.join(facts)}"


def _deck(deck: Deck | None) -> list[str]:
    if deck is None:
        return []
    piles = {"Face up": deck["offer"], "Not yet seen": deck["unseen"], "Played": deck["used"]}
    return [f"{label}: {' '.join(cards)}" for label, cards in piles.items() if cards]


def _town(seat: int, town: TownView) -> list[str]:
    lines = [
        f"Seat {seat}: {town['total']} points{', complete' if town['place'] else ''}",
        "   " + "".join(f"c{column + 1}".center(CELL) for column in range(SIDE)),
    ]
    for row in range(SIDE):
        squares = town["squares"][row * SIDE : (row + 1) * SIDE]
        lines.append(f"r{row + 1} " + "".join(_square(square).center(CELL) for square in squares))
    if town["monument"]:
        lines.append(town["monument"] + ("" if town["monument_built"] else " (unbuilt)"))
    if town["reserved"]:
        lines.append(f"Watch: {' '.join(town['reserved'])}")
    if town["cavern"]:
        lines.append(f"Cavern: room for {town['cavern']}")
    return lines


def _square(square: Square) -> str:
    """Cubes are in lower case and buildings in capitals."""
    if square["building"] is None:
        return square["cube"] or "."
    note = "".join(LETTERS[cube] for cube in square["held"])
    note = (f":{note}" if note else "") + ("!" if square["fed"] is False else "")
    return square["building"].split("-")[0][: CELL - 1 - len(note)].upper() + note
