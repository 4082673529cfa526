"""Scores a town from a real table (TT-8)."""

from typing import TypedDict

from gamenight.core.errors import GameError
from gamenight.games.tiny_towns.catalog import NUMBERS, title
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.feeding import best_feeding, homes
from gamenight.games.tiny_towns.engine.grid import count, members
from gamenight.games.tiny_towns.engine.scoring import UNBEATEN
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.town_file import Entry, read_town
from gamenight.games.tiny_towns.view import EMPTY, score_lines


class Scored(TypedDict):
    total: int
    breakdown: dict[str, int]
    unfed: list[int]
    """The squares of the homes that the best feeding leaves out."""
    notes: list[str]


def score_text(text: str) -> Scored:
    entries, rival_halls, notes = read_town(text)
    town = _town(entries)
    place = next((entry.number or 0 for entry in entries if entry.card == c.STARLOOM), 0)
    lines = score_lines(town, UNBEATEN if rival_halls is None else rival_halls, place)
    breakdown = {
        "Empty squares" if line["id"] == EMPTY else title(c.CARD_IDS.index(line["id"])): line[
            "points"
        ]
        for line in lines
    }
    if rival_halls is None and any(entry.card == c.FEAST_HALL for entry in entries):
        notes.append(
            "Feast halls were scored at 2 each. To compare them with your right neighbour's, "
            "add a line such as 'neighbour feast halls: 1'."
        )
    return {
        "total": sum(breakdown.values()),
        "breakdown": breakdown,
        "unfed": members(homes(town) & ~best_feeding(town)),
        "notes": notes,
    }


def _town(entries: list[Entry]) -> Town:
    town = Town(list(c.FIRST_PLAY))
    firsts: dict[int, Entry] = {}
    for entry in entries:
        colour = c.colour_of(entry.card)
        _check_company(entry, firsts.setdefault(colour, entry), colour)
        _check_number(entry, len(entries))
        town.put_building(colour, entry.square)
        if colour == c.MONUMENT:
            town.monument = entry.card
        else:
            town.cards[colour] = entry.card
        if entry.card == c.WAREHOUSE:
            town.hold(entry.square, [0] * (entry.number or 0))
        elif entry.card == c.SHRINE:
            town.shrine = entry.number or 0
    banks = count(town.black(c.BANK))
    if banks > c.RESOURCES:
        raise GameError(f"The town has {banks} banks, but five is the most: one for each resource.")
    return town


def _check_company(entry: Entry, first: Entry, colour: int) -> None:
    both = f"{title(first.card)} ({first.where}) and {title(entry.card)} ({entry.where})"
    if colour == c.MONUMENT and entry is not first:
        raise GameError(f"The town has two monuments, {both}, but a player builds only one.")
    if entry.card != first.card:
        raise GameError(
            f"The town has two different {c.COLOUR_IDS[colour]} buildings, {both}, "
            "but a game uses only one card of each colour."
        )


def _check_number(entry: Entry, buildings: int) -> None:
    subject = f"{title(entry.card)} ({entry.where})"
    if entry.card not in NUMBERS:
        if entry.number is not None:
            raise GameError(f"{subject} takes no number; remove the {entry.number}.")
        return
    wanted = NUMBERS[entry.card]
    meaning, least = wanted["meaning"], wanted["least"]
    most = buildings if entry.card == c.SHRINE else wanted["most"]
    if not least <= (entry.number or 0) <= most:
        raise GameError(
            f"{subject} needs a number from {least} to {most}, {meaning}: "
            f"write it like {c.CARD_IDS[entry.card]}:{max(least, 1)}."
        )
