"""The parts of a page that needs no script and no network.

Each function takes text and escapes it, but for what is `Html` already.
"""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files
from typing import Any

from gamenight.core.content import PLAYERS
from gamenight.core.content.changes import leaves
from gamenight.core.game import Game
from gamenight.core.messages import say
from gamenight.core.presenting.presenter import Caption, in_words

MOST_SENTENCES = 7
"""The rest of a verdict is folded away."""
LONG_TEXT = 160
"""So is a card's text of more letters."""


class Html(str):
    """Markup, as against text."""

    __slots__ = ()


def html(*parts: object) -> Html:
    return Html("".join(p if isinstance(p, Html) else escape(str(p)) for p in parts))


def tag(name: str, *parts: object, **attributes: object) -> Html:
    """`class_` is `class`. An attribute that is empty is left out."""
    given = "".join(f' {k.rstrip("_")}="{html(v)}"' for k, v in attributes.items() if v != "")
    return Html(f"<{name}{given}>{html(*parts)}</{name}>")


def document(title: str, *body: Html) -> str:
    style = files(__package__).joinpath("style.css").read_text(encoding="utf-8")
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8">{tag("title", title)}'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<style>{style}</style>{tag('main', tag('h1', title), *body)}</html>\n"
    )


def verdict(sentences: Sequence[str], heading: str = "") -> Html:
    """The last sentence, which says what is left over, is never folded away."""
    lines = [tag("p", sentence) for sentence in sentences]
    if len(rest := lines[MOST_SENTENCES - 1 : -1]) > 1:
        lines[MOST_SENTENCES - 1 : -1] = [
            tag("details", tag("summary", f"{len(rest)} more"), *rest)
        ]
    return tag("section", heading and tag("h3", heading), *lines, class_="verdict")


def group(heading: str, note: str, cards: Iterable[Html]) -> Html:
    """Nothing, if it has no cards."""
    if not (body := html(*cards)):
        return Html()
    return html(tag("h2", heading), tag("p", note), tag("div", body, class_="cards"))


def card(title: str, body: Html, wide: bool = False, folded: bool = False) -> Html:
    """Nothing, if it has no body."""
    head = tag("h3", title)
    inside = tag("details", tag("summary", head), body) if folded else html(head, body)
    return tag("section", inside, class_="wide" * wide) if body else Html()


def scrolling(body: Html) -> Html:
    return tag("div", body, class_="scroll", tabindex=0)


def table(head: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    def line(name: str, cells: Sequence[object]) -> Html:
        return tag("tr", *(tag(name, cell) for cell in cells))

    lines = line("th", head), *(line("td", row) for row in rows)
    return scrolling(tag("table", *lines, class_="figures"))


def facts(rows: Mapping[str, Sequence[object]]) -> Html:
    """Each label with its cells, unless they are all empty."""
    lines = (
        tag("tr", tag("th", label), *(tag("td", cell) for cell in cells))
        for label, cells in rows.items()
        if any(cell != "" for cell in cells)
    )
    return scrolling(tag("table", *lines))


def named(caption: Caption) -> Html:
    if len(caption.text) > LONG_TEXT:
        return tag("details", tag("summary", caption.name), tag("small", caption.text))
    return html(caption.name, caption.text and tag("small", caption.text))


def options(chosen: Mapping[str, object]) -> str:
    return "; ".join(f"{in_words(key)}: {_plain(value)}" for key, value in chosen.items())


def _plain(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_plain, value))
    return (
        {None: "removed", True: "yes", False: "no"}[value]
        if value is None or isinstance(value, bool)
        else str(value)
    )


def _label(game: Game, steps: Sequence[str]) -> str:
    """As the editor calls each step of a path."""
    ids = {step: f"field-{step.replace('_', '-')}" for step in steps}
    sources = [each for each in (game.messages, say) if each]
    return ", ".join(
        next((s(ids[step]) for s in sources if ids[step] in s), in_words(step)) for step in steps
    )


def modules(game: Game) -> str:
    return ", ".join(game.modules[id].name for id in game.switched_on)


def changes(game: Game, values: Mapping[str, Any]) -> Html:
    """Values by path. Those of one thing stand under its card, whose text says its abilities."""
    cards = {card.id: card for card in reversed(game.presenter.cards())}
    things: dict[str, list[str]] = {}
    for path, value in leaves(dict(values)):
        id = next((step for step in path.split(".")[1:] if step in cards), "")
        lines = things.setdefault(id, [])
        is_abilities = isinstance(value, list) and dict in map(type, value)
        if not (id and (is_abilities or path.endswith(".name"))):
            steps = [step for step in path.split(".") if step != id]
            within = steps[1:] if id and steps[0] != PLAYERS else steps
            lines.append(f"{_label(game, within)}: {_plain(value)}".removeprefix(": "))
    return html(
        *(
            tag(
                "div",
                id
                and named(Caption(cards[id].name, "\n".join(filter(None, cards[id].paragraphs)))),
                *(tag("div", line) for line in lines),
            )
            for id, lines in things.items()
        )
    )
