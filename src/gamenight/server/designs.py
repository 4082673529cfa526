"""What the house-rules editor is told of a game: its cards, and the phrases of its abilities."""

from gamenight.core.abilities.phrasebook import phrasebook
from gamenight.core.content.icons import ICONS
from gamenight.core.content.inventions import ability_lists
from gamenight.core.game import Game
from gamenight.core.messages import say
from gamenight.core.presenting import looks
from gamenight.core.presenting.printing import PrintedCard
from gamenight.server import wire


def palette(game: Game) -> wire.Palette:
    icons: list[wire.IconChoice] = [
        {"id": id, "name": say(f"icon-{id}"), "drawing": drawing} for id, drawing in ICONS.items()
    ]
    cards = {path: _card(card) for path, card in _by_path(game).items()}
    if not (game.vocabulary and game.messages):
        return {"cards": cards, "icons": icons, "phrases": [], "moments": {}}
    phrases, moments = phrasebook(game.vocabulary, game.messages)

    def offered(group: str) -> list[wire.AbilityMoment]:
        allowed = {n for n, phrase in enumerate(phrases) if game.allows(group, phrase.written)}
        return [
            {
                "when": when,
                "text": text,
                "phrases": [n for n in fits if n in allowed],
                "needs": {str(n): more for n, more in fits.items() if more and n in allowed},
            }
            for when, text, fits in moments
            if when is None or game.allows(group, {"when": when})
        ]

    groups = {path[0] for path in ability_lists(game)}
    return {
        "cards": cards,
        "icons": icons,
        "phrases": [
            {"key": key, "word": word, "text": text, "written": written, "details": [*details]}
            for key, word, text, written, details in phrases
        ],
        "moments": {group: offered(group) for group in sorted(groups)},
    }


def changed_cards(game: Game, shipped: Game) -> dict[str, wire.CardChange]:
    before, after = _by_path(shipped), _by_path(game)
    pairs = {path: (before.get(path), after.get(path)) for path in before | after}
    return {
        path: {"before": was and _card(was), "after": now and _card(now)}
        for path, (was, now) in pairs.items()
        if was != now
    }


def _by_path(game: Game) -> dict[str, PrintedCard]:
    """A card's copies are alike but for their ids."""
    return {card.path: card._replace(id="") for card in looks.cards(game) if card.path}


def _card(card: PrintedCard) -> wire.Card:
    return {
        "name": card.name,
        "kind": card.kind,
        "paragraphs": [*filter(None, card.paragraphs)],
        "figures": [{"label": label, "value": str(n)} for label, n in card.figures],
        "colour": card.colour,
        "diagram": [
            [s and {"colour": s.colour, "label": s.label, "region": s.region} for s in row]
            for row in card.diagram
        ],
        "rivers": [*card.rivers],
    }
