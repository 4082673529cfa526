"""Scores a town from a real table (TT-8)."""

from typing import TypedDict

from gamenight.core.errors import GameError
from gamenight.core.presenting.words import plural
from gamenight.core.rules.bits import members
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.content import NO_CARD, Content
from gamenight.games.tiny_towns.engine.feeding import best_feeding, homes
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.scoring import UNBEATEN
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.presenter.catalog import noun, number
from gamenight.games.tiny_towns.presenter.town_file import Entry, read_town
from gamenight.games.tiny_towns.presenter.view import score_lines


class Scored(TypedDict):
    total: int
    breakdown: dict[str, int]
    unfed: list[int]
    """The squares of the homes that the best feeding leaves out."""
    notes: list[str]


def score_text(content: Content, text: str) -> Scored:
    entries, rival_halls, notes = read_town(content, text)
    town = _town(content, entries)
    place = next((entry.number or 0 for entry in entries if entry.card.by_place), 0)
    lines = score_lines(town, UNBEATEN if rival_halls is None else rival_halls, place)
    names = {entry.card.id: entry.card.name for entry in entries}
    breakdown = {names.get(line["id"], "Empty squares"): line["points"] for line in lines}
    hall = town.cards[c.GREEN]
    if rival_halls is None and hall.rule == c.IF_MORE_THAN_NEIGHBOUR:
        halls = f"{noun(hall)}s"
        notes.append(
            f"{halls.capitalize()} were scored at {hall.each} each. To compare them with your "
            f"right neighbour's, add a line such as 'neighbour {halls}: 1'."
        )
    return {
        "total": sum(breakdown.values()),
        "breakdown": breakdown,
        "unfed": members(homes(town) & ~best_feeding(town)),
        "notes": notes,
    }


def _town(content: Content, entries: list[Entry]) -> Town:
    town = Town(content, [NO_CARD] * c.COMMON_COLOURS)
    firsts: dict[int, Entry] = {}
    for entry in entries:
        colour = entry.card.colour
        _check_company(entry, firsts.setdefault(colour, entry), colour)
        _check_number(entry, len(entries))
        town.put_building(colour, entry.square)
        if colour == c.MONUMENT:
            town.monument = entry.card
        else:
            town.cards[colour] = entry.card
        if entry.card.stores:
            town.hold(entry.square, [0] * (entry.number or 0))
        elif entry.card.by_order:
            town.shrine = entry.number or 0
    banks = count(town.black(c.BARS))
    if banks > c.RESOURCES:
        many = plural(banks, noun(town.cards[c.BLACK]))
        raise GameError(f"The town has {many}, but five is the most: one for each resource.")
    return town


def _check_company(entry: Entry, first: Entry, colour: int) -> None:
    both = f"{first.card.name} ({first.where}) and {entry.card.name} ({entry.where})"
    if colour == c.MONUMENT and entry is not first:
        raise GameError(f"The town has two monuments, {both}, but a player builds only one.")
    if entry.card != first.card:
        raise GameError(
            f"The town has two different {c.COLOUR_IDS[colour]} buildings, {both}, "
            "but a game uses only one card of each colour."
        )


def _check_number(entry: Entry, buildings: int) -> None:
    subject = f"{entry.card.name} ({entry.where})"
    wanted = number(entry.card)
    if wanted is None:
        if entry.number is not None:
            raise GameError(f"{subject} takes no number; remove the {entry.number}.")
        return
    meaning, least = wanted["meaning"], wanted["least"]
    most = buildings if wanted["counts_buildings"] else wanted["most"]
    if entry.number is None or not least <= entry.number <= most:
        raise GameError(
            f"{subject} needs a number from {least} to {most}, {meaning}: "
            f"write it like '{entry.card.name}: {max(least, 1)}'."
        )
