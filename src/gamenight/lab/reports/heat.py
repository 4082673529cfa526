"""Who beats whom, and where each one's points come from, as shaded tables."""

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean, median

from gamenight.core.game import Game
from gamenight.core.presenting.presenter import Caption, in_words
from gamenight.lab.reports.holders import Holders, Matchup, Pair
from gamenight.lab.reports.markup import Html, card, group, html, scrolling, tag
from gamenight.lab.reports.names import BOT, caption

DOUBT = 20
"""A figure is shaded as if so many games more had come out even, so a few games stay pale."""
FEW = 10
"""A table whose pairs mostly met in fewer games is folded away."""
NARROW = 6
"""A table of more columns takes the page's width."""


def matchups(
    game: Game | None,
    holders: Holders,
    kinds: Sequence[str],
    clear: Collection[Pair] | None,
    of: str = "",
) -> Html:
    """Without `clear` pairs, the games support no intervals. `of` ends the heading."""
    cards = []
    for kind in kinds:
        if met := holders.matchups(kind):
            bold = {pair[1:] for pair in clear or () if pair[0] == kind}
            body = _matchups(game, kind, met, bold, clear is not None)
            wide = len(holders.seats[kind]) > NARROW
            says_little = _is_minor(kind, kinds) or median(m.games for m in met.values()) < FEW
            cards.append(card(in_words(kind), body, wide, folded=says_little and not bold))
    note = (
        "The percentage of games in which the row finished ahead of the column, of those that had "
        "both. A tie counts half. Blue is ahead and orange behind, paler where games are few. "
        "Only a figure in bold is more than luck explains. For what was chosen, it shows no cause."
    )
    return group(f"Who beats whom{of}", note, cards)


def points(game: Game | None, holders: Holders, kinds: Sequence[str], of: str = "") -> Html:
    cards = []
    for kind in kinds:
        means = holders.points(kind)
        parts = [*dict.fromkeys(part for own in means.values() for part, n in own.items() if n)]
        if parts and len(means) > 1:
            body = _points(game, kind, means, parts, holders.seats[kind])
            cards.append(
                card(in_words(kind), body, len(parts) + 2 > NARROW, _is_minor(kind, kinds))
            )
    note = (
        "The mean points of the seats that had each. Blue is more than its column's usual, and "
        "orange less."
    )
    return group(f"Where each one's points come from{of}", note, cards)


def _is_minor(kind: str, kinds: Sequence[str]) -> bool:
    """A game names first what matters most, as factions come before maps."""
    return kind in [each for each in kinds if each != BOT][1:]


def _matchups(
    game: Game | None,
    kind: str,
    met: Mapping[tuple[str, str], Matchup],
    bold: Collection[tuple[str, str]],
    has_intervals: bool,
) -> Html:
    def overall(one: str) -> float:
        own = [matchup for pair, matchup in met.items() if pair[0] == one]
        return fmean([each.ahead.value for each in own], [each.games for each in own])

    def cell(one: str, other: str) -> Html:
        if (one, other) not in met:
            return tag("td")
        ahead, games, _ = met[one, other]
        figure = f"{100 * ahead.value:.0f}"
        detail = f"{ahead.percent()} of " * has_intervals + f"{games:,} games"
        shade = _shade(4 * (ahead.value - 0.5) * games / (games + DOUBT))
        is_bold = (one, other) in bold or (other, one) in bold
        return tag("td", tag("b", figure) if is_bold else figure, style=shade, title=detail)

    values = sorted(sorted({one for one, _ in met}), key=overall, reverse=True)
    names = {value: caption(game, kind, value) for value in values}
    head = [tag("span", c.name) if len(values) > 3 else c.name for c in names.values()]
    rows = [
        (name, [*(cell(one, other) for other in values), tag("td", f"{100 * overall(one):.0f}")])
        for one, name in names.items()
    ]
    fewest, most = (ends(each.games for each in met.values()) for ends in (min, max))
    games = f"{fewest:,}" + f" to {most:,}" * (most > fewest)
    return html(_table([*head, "All"], rows), tag("small", f"Games for each pair: {games}."))


def _points(
    game: Game | None,
    kind: str,
    means: Mapping[str, Mapping[str, float]],
    parts: Sequence[str],
    seats: Mapping[str, int],
) -> Html:
    usual = {p: fmean([means[v].get(p, 0) for v in seats], [*seats.values()]) for p in parts}
    gaps = {
        (value, part): (own.get(part, 0) - usual[part]) * seats[value] / (seats[value] + DOUBT)
        for value, own in means.items()
        for part in parts
    }
    widest = max(1.0, *map(abs, gaps.values()))
    rows = [
        (
            caption(game, kind, value),
            [
                *(
                    tag("td", f"{own.get(part, 0):.1f}", style=_shade(gaps[value, part] / widest))
                    for part in parts
                ),
                tag("td", tag("b", f"{sum(own.values()):.1f}")),
                tag("td", f"{seats[value]:,}"),
            ],
        )
        for value, own in sorted(means.items(), key=lambda each: -sum(each[1].values()))
    ]
    return _table([*map(in_words, parts), "Total", "Seats"], rows)


def _table(head: Sequence[str], rows: Sequence[tuple[Caption, Sequence[Html]]]) -> Html:
    lines = (tag("tr", tag("th", name, title=text), *cells) for (name, text), cells in rows)
    top = tag("tr", tag("td"), *(tag("th", each) for each in head))
    return scrolling(tag("table", top, *lines, class_="heat"))


def _shade(strength: float) -> str:
    """From -1, which is orange, to 1, which is blue."""
    colour = "31 111 208" if strength > 0 else "217 115 13"
    return f"background: rgb({colour} / {0.5 * min(1.0, abs(strength)):.2f})"
