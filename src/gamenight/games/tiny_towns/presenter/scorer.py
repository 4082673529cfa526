"""Scores a town from a real table (TT-8)."""

from typing import TypedDict

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.content import NO_CARD, Content
from gamenight.games.tiny_towns.engine.feeding import best_feeding, homes
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.scoring import UNBEATEN
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.presenter import names
from gamenight.games.tiny_towns.presenter.catalog import number
from gamenight.games.tiny_towns.presenter.town_file import Entry, read_town
from gamenight.games.tiny_towns.presenter.view import ScoreLine, score_lines
from gamenight.sdk import GameError, Message, members


class Scored(TypedDict):
    total: int
    breakdown: dict[str, int]
    """By English name."""
    lines: list[ScoreLine]
    """The same by id."""
    unfed: list[int]
    """The squares of the homes that the best feeding leaves out."""
    notes: list[Message]


def score_text(content: Content, text: str) -> Scored:
    entries, rival_halls, notes = read_town(content, text)
    town = _town(content, entries)
    place = next((entry.number or 0 for entry in entries if entry.card.by_place), 0)
    lines = score_lines(town, UNBEATEN if rival_halls is None else rival_halls, place)
    titles = {entry.card.id: entry.card.name for entry in entries}
    breakdown = {titles.get(line["id"], "Empty squares"): line["points"] for line in lines}
    hall = town.cards[c.GREEN]
    if rival_halls is None and hall.rule == c.IF_MORE_THAN_NEIGHBOUR:
        example = f"neighbour {names.noun(hall)}s: 1"
        notes.append(
            say("scorer-no-neighbour", cards=names.many(hall), points=hall.each, example=example)
        )
    return {
        "total": sum(breakdown.values()),
        "breakdown": breakdown,
        "lines": lines,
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
        raise GameError(say("scorer-banks", count=banks, cards=names.many(town.cards[c.BLACK])))
    return town


def _check_company(entry: Entry, first: Entry, colour: int) -> None:
    both = [first.label, entry.label]
    if colour == c.MONUMENT and entry is not first:
        raise GameError(say("scorer-two-monuments", both=both))
    if entry.card != first.card:
        raise GameError(say("scorer-two-of-a-colour", colour=names.colour(colour), both=both))


def _check_number(entry: Entry, buildings: int) -> None:
    wanted = number(entry.card)
    if wanted is None:
        if entry.number is not None:
            raise GameError(
                say("scorer-needless-number", building=entry.label, number=str(entry.number))
            )
        return
    meaning, least = wanted["meaning"], wanted["least"]
    most = buildings if wanted["counts_buildings"] else wanted["most"]
    if entry.number is None or not least <= entry.number <= most:
        raise GameError(
            say(
                "scorer-needs-number",
                building=entry.label,
                least=least,
                most=most,
                meaning=meaning,
                example=f"{entry.card.name}: {max(least, 1)}",
            )
        )
