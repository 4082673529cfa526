"""Scores a town from a real table (TT-8, TT-244, TT-305)."""

from collections.abc import Callable
from typing import TypedDict

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.coins import capacity
from gamenight.games.tiny_towns.engine.content import NO_CARD, Content
from gamenight.games.tiny_towns.engine.feeding import best_feeding, coins_paid, homes
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.points import RIVAL_COINS, UNBEATEN, with_rivals
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.engine.vocabulary import BARS
from gamenight.games.tiny_towns.presenter import names
from gamenight.games.tiny_towns.presenter.catalog import Number, numbers
from gamenight.games.tiny_towns.presenter.town_file import Entry, Written, modules_in, read_town
from gamenight.games.tiny_towns.presenter.view import COINS, EMPTY, TREE, ScoreLine, score_lines
from gamenight.sdk import GameError, Message, members, sentences

Expanding = Callable[[list[str]], Content]
"""Gives the game's content, with these modules on as well."""
_TITLES = {EMPTY: "Empty squares", COINS: "Coins", TREE: "Tree"}


class Scored(TypedDict):
    total: int
    breakdown: dict[str, int]
    """By English name."""
    lines: list[ScoreLine]
    """The same by id."""
    unfed: list[int]
    """The squares of the homes that the best feeding leaves out."""
    notes: list[Message]


def score_text(content_with: Expanding, text: str) -> Scored:
    content, written = _read(content_with, text)
    entries, given, notes = written.entries, written.rivals, written.notes
    town, place = _town(content, entries)
    _add_pieces(town, written)
    rivals = UNBEATEN
    for colour, buildings in given.items():
        rivals = with_rivals(rivals, colour, buildings)
    lines = score_lines(town, rivals, place)
    titles = _TITLES | {entry.card.id: entry.card.name for entry in entries}
    breakdown = {titles[line["id"]]: line["points"] for line in lines}
    for card in dict.fromkeys(entry.card for entry in entries):
        if card.rivalry and card.colour not in given:
            example = f"neighbour {names.noun(card)}s: 1"
            notes.append(say("scorer-no-neighbour", cards=names.many(card), example=example))
        if card.compares_coins and RIVAL_COINS not in given:
            cards, example = names.many(card), "neighbour coins: 1"
            notes.append(say("scorer-no-neighbour-coins", cards=cards, example=example))
    feeding = best_feeding(town, rivals, place)
    if coins_paid(feeding):
        notes.append(say("scorer-paid", count=coins_paid(feeding)))
    return {
        "total": sum(breakdown.values()),
        "breakdown": breakdown,
        "lines": lines,
        "unfed": members(homes(town) & ~feeding),
        "notes": notes,
    }


def _read(content_with: Expanding, text: str) -> tuple[Content, Written]:
    """Coins bring in Fortune, and a seed Tiny Trees."""
    modules = modules_in(content_with([]), text)
    content = content_with(modules)
    try:
        return content, read_town(content, text)
    except GameError as error:
        if content.has_coins or not _is_readable(content_with, [*modules, "fortune"], text):
            raise
        advice = say("scorer-needs-coins", example="coins: 0")
        raise GameError(sentences(error.message, advice)) from None


def _is_readable(content_with: Expanding, modules: list[str], text: str) -> bool:
    try:
        read_town(content_with(modules), text)
    except GameError:
        return False
    return True


def _add_pieces(town: Town, written: Written) -> None:
    town.seed = written.seed
    if town.content.has_coins:
        town.chest = Chest()
        town.chest.coins = written.coins
        most = capacity(town)
        say.require(written.coins <= most, "scorer-chest", count=written.coins, most=most)


def _town(content: Content, entries: list[Entry]) -> tuple[Town, int]:
    """With its finishing place, if a building gives it."""
    town = Town(content, [NO_CARD] * c.COMMON_COLOURS)
    firsts: dict[int, Entry] = {}
    town.earned, places = town.earned.copy(), dict[int, Entry]()
    for entry in entries:
        colour = entry.card.colour
        _check_company(entry, firsts.setdefault(colour, entry), colour)
        told = _told(entry, numbers(entry.card, content), len(entries))
        if colour == c.MONUMENT:
            town.monument = entry.card
        else:
            town.cards[colour] = entry.card
        town.put_building(colour, entry.square)
        town.hold(entry.square, [0] * told.get("stored", 0))
        town.shrine = told.get("order", town.shrine)
        town.earned[colour] += told.get("earned", 0)
        if "place" in told:
            places.setdefault(told["place"], entry)
    if len(places) > 1:
        both = [entry.label for entry in places.values()][:2]
        raise GameError(say("scorer-two-places", both=both))
    if (banks := count(town.bearing(BARS))) > c.RESOURCES:
        cards = dict.fromkeys(entry.card for entry in entries if entry.card.has(BARS))
        raise GameError(say("scorer-banks", count=banks, cards=map(names.many, cards)))
    return town, next(iter(places), 0)


def _check_company(entry: Entry, first: Entry, colour: int) -> None:
    both = [first.label, entry.label]
    if colour == c.MONUMENT and entry is not first:
        raise GameError(say("scorer-two-monuments", both=both))
    if entry.card != first.card:
        raise GameError(say("scorer-two-of-a-colour", colour=names.colour(colour), both=both))


def _told(entry: Entry, wanted: dict[str, Number], buildings: int) -> dict[str, int]:
    """The numbers after a building's name, by what they tell."""
    if extra := entry.numbers[len(wanted) :]:
        id = "scorer-number-too-many" if wanted else "scorer-needless-number"
        raise GameError(say(id, building=entry.label, number=str(extra[0])))
    for at, number in enumerate(wanted.values()):
        least, most = number["least"], buildings if number["counts_buildings"] else number["most"]
        if at >= len(entry.numbers) or not least <= entry.numbers[at] <= most:
            raise GameError(
                say(
                    "scorer-needs-number",
                    building=entry.label,
                    least=least,
                    most=most,
                    meaning=number["meaning"],
                    example=entry.card.name + ": 1" * len(wanted),
                )
            )
    return dict(zip(wanted, entry.numbers, strict=True))
