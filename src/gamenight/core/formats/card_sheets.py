"""Cards to print and cut out: one HTML page with no script, whose sheets fit both A4 and Letter."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from itertools import product

from gamenight.core.errors import GameError
from gamenight.core.game import Game, load
from gamenight.core.languages import ENGLISH, translated
from gamenight.core.messages import say
from gamenight.core.presenting.looks import cards
from gamenight.core.presenting.printing import PrintedCard, Square

WIDTH, HEIGHT, ACROSS, MARK = 63, 88, 3, 4
"""In millimetres, the usual playing card; how many go across and down; and a cut mark's length."""
_TEXT_MM = (4.0, 3.6, 3.2, 2.9, 2.6, 2.3, 2.0, 1.7, 1.4, 1.1)
_ICON_MM = 20
_STYLE = f"""
@page {{ margin: 0 }}
* {{ box-sizing: border-box; margin: 0 }}
html {{ print-color-adjust: exact; -webkit-print-color-adjust: exact }}
body {{ color: #221c2b; font-family: system-ui, sans-serif }}
body > p {{ max-width: 60em; margin: 1em auto; padding: 0 1em }}
section {{ position: relative; display: grid; margin: auto; padding: {MARK + 3}mm {MARK}mm {MARK}mm;
  width: {ACROSS * WIDTH + 2 * MARK}mm; break-inside: avoid;
  grid-template: repeat({ACROSS}, {HEIGHT}mm) / repeat({ACROSS}, {WIDTH}mm) }}
section + section {{ break-before: page }}
section > svg {{ position: absolute; top: 3mm; left: 0; width: 100%;
  stroke: #000; stroke-width: .15 }}
article {{ display: flex; flex-direction: column; gap: 1.6mm; margin: 2.5mm; padding-bottom: 2mm;
  border: .5mm solid var(--colour); border-radius: 3mm; overflow-wrap: anywhere; min-width: 0 }}
article > * {{ padding-inline: 2.5mm }}
header {{ padding-block: 1.6mm; border-radius: 2mm 2mm 0 0; background: var(--colour);
  color: #fff }}
header > svg {{ float: right; width: 8mm; margin-left: 1mm }}
.icon {{ fill: none; stroke: currentColor; stroke-width: 1.7; stroke-linecap: round;
  stroke-linejoin: round }}
article > .icon {{ flex: none; height: {_ICON_MM}mm; margin-top: 1mm; color: var(--colour) }}
article i {{ padding-top: .4em; border-top: .2mm solid var(--colour); font-size: .85em }}
h2 {{ font-size: 4.4mm; line-height: 1.1 }} small {{ font-size: 2.7mm }}
ul {{ display: flex; flex-wrap: wrap; gap: 1mm; list-style: none; font-size: 3mm }}
li {{ padding: .3mm 1.8mm; border: .25mm solid var(--colour); border-radius: 3mm }}
article > svg {{ font-weight: 700; text-anchor: middle; dominant-baseline: central }}
article > div {{ display: grid; flex: 1; gap: .4em; align-content: center; line-height: 1.25 }}
@media print {{ body > p {{ display: none }} }}
"""


def to_print(game: Game) -> list[PrintedCard]:
    """All of its cards; or with house rules, those that differ from the shipped ones."""
    ours = cards(game)
    if not ours:
        raise GameError(say("print-no-cards", game=game.name))
    if not game.house_rules():
        return ours
    shipped = cards(load(game.id).variant({"modules": game.switched_on}))
    if changed := [card for card in ours if card not in shipped]:
        return changed
    raise GameError(say("print-no-change"))


def sheets(title: str, cards: Sequence[PrintedCard], language: str = ENGLISH) -> str:
    each, cards = ACROSS * ACROSS, [_in_language(card, language) for card in cards]
    how = translated(say("print-how", width=WIDTH, height=HEIGHT), language)
    pages = (
        f"<section>{_cut_marks()}{''.join(map(_card, cards[first : first + each]))}</section>"
        for first in range(0, len(cards), each)
    )
    return (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style><p>{escape(how)}</p>"
        + "\n".join(pages)
        + "</html>\n"
    )


def _in_language(card: PrintedCard, language: str) -> PrintedCard:
    words = partial(translated, tag=language)
    return card._replace(
        name=words(card.name),
        kind=words(card.kind),
        paragraphs=list(map(words, card.paragraphs)),
        figures=[
            (words(label), words(n) if isinstance(n, str) else n) for label, n in card.figures
        ],
        diagram=[[s and s._replace(label=words(s.label)) for s in row] for row in card.diagram],
    )


def _cut_marks() -> str:
    right, bottom, reach = ACROSS * WIDTH + 2 * MARK, ACROSS * HEIGHT + 2 * MARK, MARK - 0.5
    down = (
        f"M{MARK + n * WIDTH} 0v{reach}M{MARK + n * WIDTH} {bottom}v-{reach}"
        for n in range(ACROSS + 1)
    )
    across = (
        f"M0 {MARK + n * HEIGHT}h{reach}M{right} {MARK + n * HEIGHT}h-{reach}"
        for n in range(ACROSS + 1)
    )
    corners = product(range(ACROSS + 1), repeat=2)
    crosses = (f"M{MARK + x * WIDTH - 1} {MARK + y * HEIGHT}h2m-1-1v2" for x, y in corners)
    marks = "".join([*down, *across, *crosses])
    return f'<svg viewBox="0 0 {right} {bottom}"><path d="{marks}"/></svg>'


def _card(card: PrintedCard) -> str:
    figures = "".join(
        f"<li>{escape(label)} <b>{escape(str(n))}</b></li>" for label, n in card.figures
    )
    text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in card.paragraphs if paragraph)
    text += card.flavour and f'<i dir="auto">{escape(card.flavour)}</i>'
    icon = card.icon and f'<svg class="icon" viewBox="0 0 24 24"><path d="{card.icon}"/></svg>'
    corner, picture = ("", icon) if _has_room_for_icon(card) else (icon, _diagram(card))
    return (
        f'<article style="--colour: {escape(card.colour)}"><header>{corner}'
        f"<h2>{escape(card.name)}</h2><small>{escape(card.kind)}</small></header>"
        f"{figures and f'<ul>{figures}</ul>'}{picture}"
        f'<div style="font-size: {_text_size(card)}mm">{text}</div></article>'
    )


def _has_room_for_icon(card: PrintedCard) -> bool:
    """A diagram or a long text sends it to a corner."""
    letters = sum(map(len, (*card.paragraphs, card.flavour)))
    return bool(card.icon) and not card.diagram and letters <= 240


def _text_size(card: PrintedCard) -> float:
    """The largest at which it fits in a wide typeface, as the page has no script to measure."""
    large = _has_room_for_icon(card)
    across = 15 if card.icon and not large else 19
    room = 66 - 5 * (len(card.name) // across) - 7 * -(-len(card.figures) // 3)
    room -= _ICON_MM + 3 if large else 0
    room -= min(38, 11 * len(card.diagram) + 2) if card.diagram else 0
    paragraphs = [*card.paragraphs, card.flavour]

    def height(size: float) -> float:
        line = 51 / (0.6 * size)
        return size * sum(1.25 * (len(each) // line + 1) + 0.4 for each in paragraphs if each)

    return next((size for size in _TEXT_MM if height(size) <= room), _TEXT_MM[-1])


def _diagram(card: PrintedCard) -> str:
    """Each square is 10 units wide, and no wider than 11 mm."""
    if not card.diagram:
        return ""
    squares = {(x, y): s for y, row in enumerate(card.diagram) for x, s in enumerate(row) if s}
    across, down = max(map(len, card.diagram)), len(card.diagram)
    fills = (
        f'<path d="M{10 * x} {10 * y}h10v10h-10z" fill="{escape(s.colour)}" '
        f'stroke="{escape(s.colour)}" stroke-width=".2"/>'
        for (x, y), s in squares.items()
    )
    drawn = "".join(
        [*fills, *_borders(squares, card.rivers), *_labels(squares, 2.6 * max(1, across / 6))]
    )
    box = f"-.5 -.5 {10 * across + 1} {10 * down + 1}"
    style = f"max-height: {min(36, 11 * down)}mm; stroke-linecap: round"
    return f'<svg viewBox="{box}" style="{style}">{drawn}</svg>'


def _borders(squares: dict[tuple[int, int], Square], rivers: Sequence[str]) -> Iterator[str]:
    for (x, y), (dx, dy) in product(squares, [(1, 0), (0, 1), (-1, 0), (0, -1)]):
        own, other = squares[x, y], squares.get((x + dx, y + dy))
        if other and own.region and own.region == other.region:
            continue
        river = other and any({*pair} == {own.region, other.region} for pair in rivers)
        line = f"M{10 * (x + (dx > 0))} {10 * (y + (dy > 0))}{'v' if dx else 'h'}10"
        style = (
            'stroke="#1668c9" stroke-width="1.8"' if river else 'stroke="#221c2b" stroke-width=".4"'
        )
        yield f'<path d="{line}" {style}/>'


def _labels(squares: dict[tuple[int, int], Square], size: float) -> Iterator[str]:
    """One for each region, in its square that is nearest to its middle."""
    regions: dict[object, list[tuple[int, int]]] = {}
    for place, square in squares.items():
        regions.setdefault(square.region or place, []).append(place)
    for places in regions.values():
        x, y = min(
            places, key=lambda a: sum((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 for b in places)
        )
        label = escape(squares[x, y].label)
        fitted = min(size, 5.8 * size / max(1, len(label)))
        yield f'<text x="{10 * x + 5}" y="{10 * y + 5}" font-size="{fitted:.1f}">{label}</text>'
