"""The position for a terminal."""

from itertools import zip_longest

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.grid import SIDE, SQUARE_NAMES
from gamenight.games.tiny_towns.engine.position import SOLO, Position
from gamenight.games.tiny_towns.presenter.catalog import text
from gamenight.games.tiny_towns.presenter.view import Deck, Square, TownView, View
from gamenight.games.tiny_towns.presenter.view import view as view_of

CELL = 8
TOWN_WIDTH = 39
TEXT_COLUMN = 24
LETTERS = dict(zip(c.RESOURCE_IDS, c.RESOURCE_LETTERS, strict=True))


def render(s: Position, seat: int) -> str:
    view = view_of(s, seat)
    lines = [_headline(view), *_deck(view["deck"]), ""]
    known = [card for t in view["towns"] for card in (t["monument"], *t["dealt"]) if card]
    cards = {card.id: card for card in s.content.cards}
    for card in (cards[key] for key in view["cards"] + known):
        heading = f"{card.name:<13} {card.shape}"
        gap = f"\n{'':<{TEXT_COLUMN}}" if len(heading) >= TEXT_COLUMN else ""
        lines.append(f"{heading:<{TEXT_COLUMN}}{gap}{text(card, s.mode == SOLO)}")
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
        return f"Tiny Towns: {'choosing monuments' if view['monuments'] else 'sowing seeds'}"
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
    if chest := town["chest"]:
        lines.append(f"Coins: {chest['coins']} of {chest['room']}{', 1 to come' * chest['due']}")
        for laid, winner in ((chest["laid"], "cubes"), (chest["buried"], "buildings")):
            if laid:
                lines.append(f"Coins for {winner}: {' '.join(SQUARE_NAMES[n] for n in laid)}")
    if town["seed"] is not None:
        lines.append(f"{'Tree' if town['tree'] else 'Seed'}: {SQUARE_NAMES[town['seed']]}")
    return lines


def _square(square: Square) -> str:
    """Cubes are in lower case and buildings in capitals."""
    if square["building"] is None:
        return square["cube"] or "."
    note = "".join(LETTERS[cube] for cube in square["held"])
    note = (f":{note}" if note else "") + ("!" if square["fed"] is False else "")
    return square["building"].split("-")[0][: CELL - 1 - len(note)].upper() + note
