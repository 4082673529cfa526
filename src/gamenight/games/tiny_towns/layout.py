"""The names of the bytes that `engine/observation.py` writes."""

from collections.abc import Iterator

from gamenight.core.rules.layout import Part, bits, choice, count, seat
from gamenight.games.tiny_towns.engine.cards import (
    COLOUR_IDS,
    COMMON_COLOURS,
    RESOURCE_IDS,
    RESOURCES,
)
from gamenight.games.tiny_towns.engine.content import Content
from gamenight.games.tiny_towns.engine.grid import SQUARE_NAMES, SQUARES
from gamenight.games.tiny_towns.engine.position import MODE_IDS, PHASE_IDS
from gamenight.games.tiny_towns.engine.town import STEP_IDS
from gamenight.sdk import Setup

_RESOURCE = f"From 1: {', '.join(RESOURCE_IDS)}; 0 for none."
_SQUARE = f"0 if bare; from 1 a cube, and from 6 a building: {', '.join(COLOUR_IDS)}."
_HELD = "The resources on its building, from 1, as digits in base 6; 1 for a post that works."


def layout(setup: Setup) -> Iterator[Part]:
    c, n = setup.content, setup.players
    yield seat("viewer", "Who is looking.", n)
    yield choice("mode", f"In order: {', '.join(MODE_IDS)}.", len(MODE_IDS) - 1)
    yield choice("phase", f"In order: {', '.join(PHASE_IDS)}.", len(PHASE_IDS) - 1)
    yield count("round", "From 1.")
    yield seat("builder", "The Master Builder.", n)
    yield choice("named", f"The round's resource. {_RESOURCE}", RESOURCES)
    yield choice("cards", "The card in play of each colour.", len(c.numbered) - 1, COMMON_COLOURS)
    yield count("unseen", "The cards of each resource not turned up.", len(c.deck), RESOURCES)
    if n == 1:
        yield choice("offer", f"The cards face up. {_RESOURCE}", RESOURCES, c.solo_offer)
        yield choice("used", "The cards played, in order.", RESOURCES, len(c.deck) - c.solo_offer)
    yield choice("step", f"The viewer's, in order: {', '.join(STEP_IDS)}.", len(STEP_IDS) - 1)
    yield choice("cube", f"What the viewer must take. {_RESOURCE}", RESOURCES)
    yield count("foreign", "1 if somebody else named it.", 1)
    yield choice("pending", "The colour that waits for a site, from 1.", len(COLOUR_IDS))
    yield count("changes", "The buildings left to replace.", max(x.replaces for x in c.cards))
    yield bits("sites", "The squares on offer for either.", size=2)
    yield bits("dealt", "The viewer's monuments.", size=(len(c.monuments) + 7) // 8)
    for offset in range(n):  # from the viewer's town, to the left
        yield from (part._replace(name=f"towns.{offset}.{part.name}") for part in _town(c, n))


def _town(c: Content, n: int) -> Iterator[Part]:
    yield count("to_act", "1 if its owner decides. Town 0 is the viewer's, and 1 on the left.", 1)
    yield count("place", "Its finishing place; 0 while it is active.", n)
    yield count("turns", "Its turns as Master Builder.")
    yield count("cavern", "The room in its cavern.", c.cavern)
    yield count("shrine", "Its buildings when a monument that counts them went up.", SQUARES)
    yield choice("monument", "The card, from 1; 0 unless it is known.", len(c.numbered))
    yield bits("reserved", "The colours on its watch.", COMMON_COLOURS)
    yield bits("due", "Those that are now to be received.", COMMON_COLOURS)
    for name in SQUARE_NAMES:
        yield choice(name, _SQUARE, RESOURCES + len(COLOUR_IDS))
        yield choice(f"{name}.held", _HELD, 215)
