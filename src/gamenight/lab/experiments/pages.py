"""Each experiment's result as one self-contained page."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

from gamenight.core.formats.documents import write_text
from gamenight.core.game import load
from gamenight.lab import stats
from gamenight.lab.experiments import plots, words
from gamenight.lab.experiments.study import File
from gamenight.lab.reports import charts
from gamenight.lab.reports.balance import Rate
from gamenight.lab.reports.page import card, document, group, rules_text

Result = Mapping[str, Any]
MOST_CURVES = 12
MOST_LINES = 12


def write(out: File, text: str) -> None:
    write_text(Path(out), text)


def comparison(result: Result) -> str:
    effects, sweep = result["effects"], result["sweep"]
    note = (
        "Bars are paired 95% intervals. A filled dot is a change that luck does not explain, "
        "allowing for the number of comparisons; a hollow one could be noise."
    )
    if sweep:
        strongest = sorted(effects, key=lambda effect: effect["p"])
        measures = ["length", "score", *(e["measure"] for e in strongest if e["changed"])]
        cards = [
            card(words.label(m), plots.curve([e for e in effects if e["measure"] == m], sweep))
            for m in list(dict.fromkeys(measures))[:MOST_CURVES]
        ]
        body = group("The curves", f"{note} The dashed line is the shipped game.", cards)
    else:
        sets: dict[str, list[Any]] = {}
        for effect in effects:
            sets.setdefault(_heading(effect["measure"]), []).append(effect)
        order = sorted(sets, key=lambda heading: heading.startswith(("Share", "Win rate")))
        body = group("Variant less shipped game", note, [_effects(h, sets[h]) for h in order])
    rows = [
        [
            *([words.shown(e["at"])] if sweep else []),
            words.label(e["measure"]),
            *(words.figure(e[side], words.is_share(e["measure"])) for side in ("base", "variant")),
            words.interval(e["difference"], words.is_share(e["measure"])),
            "changed" if e["changed"] else "",
        ]
        for e in effects
    ]
    head = [*([sweep["path"]] if sweep else []), "Measure", "Shipped", "Variant", "Difference", ""]
    return _page(result, "what the house rules change", body + _every_figure(head, rows))


def _heading(measure: str) -> str:
    what, _, rest = measure.partition(":")
    kind = rest.partition(":")[0]
    if not words.is_share(measure):
        return "Length" if measure == "length" else "Points"
    if kind in ("turn_order", "seat", "bot"):
        return f"Wins by {kind.replace('_', ' ')}"
    return f"{'Share of seats' if what == 'taken' else 'Win rate'}, by {kind.replace('_', ' ')}"


def _effects(heading: str, effects: list[Any]) -> str:
    share = words.is_share(effects[0]["measure"])
    if len(effects) > 8:
        effects = sorted(effects, key=lambda effect: -effect["difference"]["value"])
    marks = [
        plots.Mark(
            e["measure"].split(":", 2)[2] if share else words.label(e["measure"]),
            stats.Estimate(**e["difference"]),
            e["changed"],
            f"{words.figure(e['base'], share)} → {words.figure(e['variant'], share)}",
        )
        for e in effects
    ]
    return card(heading, plots.forest(marks, "Percentage points" if share else "Difference", share))


def appraisal(result: Result) -> str:
    measure, body = result["measure"], ""
    share = measure == "wins"
    gain = "Chance of winning gained, in percentage points" if share else "Points gained"
    for kind in dict.fromkeys(row["kind"] for row in result["things"]):
        rows = [row for row in result["things"] if row["kind"] == kind and row["trials"]]
        marks = [
            plots.Mark(
                row["name"] + " *" * bool(row["arranged"]),
                stats.Estimate(**row[measure]),
                row["clear"],
                f"n={row['trials']:,}",
                row["price"],
            )
            for row in rows
        ]
        if not rows:
            continue
        priced = [mark for mark in marks if mark.price is not None]
        price = f"Price, in {result['price_unit']}"
        body += f"<h2>{escape(kind.capitalize())}</h2><p>{_HOW[rows[0]['how']]}</p>"
        if priced:
            body += card("Against its price", plots.scatter(priced, price, gain, share))
        body += card("Best first", plots.forest(marks, gain, share))
    table = [
        [
            row["kind"],
            row["name"],
            "" if row["price"] is None else row["price"],
            *(words.interval(row[m], m == "wins") if row[m] else "" for m in ("wins", "score")),
            f"{row['trials']:,}" + f" ({row['arranged']:,} arranged)" * bool(row["arranged"]),
            "" if row["chosen"] is None else f"{row['chosen']:.0%}",
        ]
        for row in result["things"]
    ]
    head = ["Kind", "Name", "Price", "Wins gained", "Score gained", "Trials", "Bots take it"]
    return _page(result, "what each thing causes", body + _every_figure(head, table))


_DOTS = " Bars are 95% intervals, and a filled dot is an effect that luck does not explain."
_HOW = {
    "forked": "Each position was played out twice on the same dice: paying for the thing, and "
    "making the best other move and never taking it. So the figure is net of the price. For those "
    f"marked *, chances were too rare, and some were arranged.{_DOTS}",
    "dealt": f"Each game was played twice: with this dealt to one seat, and as it fell.{_DOTS}",
}


def balance(result: Result) -> str:
    sides = {
        side: [
            Rate(
                row["name"],
                stats.Estimate(*(row[side][key] for key in stats.Estimate._fields)),
                row[side]["seats"],
                None,
            )
            for row in result["rates"]
        ]
        for side in ("before", "after")
    }
    chart = charts.win_rates(sides, [1 / len(result["bots"])], by_rate=False)
    values = _table(["Path", "Value"], ([p, words.shown(v)] for p, v in result["values"].items()))
    note = (
        "Blue dots are before, and orange squares after, on seeds that the search never saw. Bars "
        "are 95% intervals, and the dashed line is a fair share of wins."
    )
    cards = [card("Win rates", chart), card("The values found", values)]
    return _page(result, "a search for balance", group("Before and after", note, cards))


def _page(result: Result, subject: str, body: str) -> str:
    facts = {
        "Modules": ", ".join(result["modules"]),
        "House rules": rules_text(result["house_rules"]),
        "Games": f"{result['games']:,}, seed {result['seed']}",
        "Bots": ", ".join(result["bots"]),
        "Options": ", ".join(f"{key}={value}" for key, value in result["options"].items()),
        "Deals": ", ".join(f"{d['value']} to seat {d['seat']}" for d in result["deals"]),
    }
    *lines, last = (f"<p>{escape(line)}</p>" for line in result["summary"])
    if rest := lines[MOST_LINES:]:
        more = f"<details><summary>{len(rest)} more</summary>{''.join(rest)}</details>"
        lines[MOST_LINES:] = [more]
    rows = "".join(f"<tr><th>{k}</th><td>{escape(v)}</td></tr>" for k, v in facts.items() if v)
    cards = card("In words", "".join([*lines, last])) + card("The games", f"<table>{rows}</table>")
    title = f"{load(result['game']).name}: {subject}"
    return document(title, f'<div class="cards">{cards}</div>{body}')


def _every_figure(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    table = f"<details><summary>Every figure</summary>{_table(head, rows)}</details>"
    return f"<h2>The table</h2><section>{table}</section>"


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(tag: str, cells: Sequence[object]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"

    return f"<table>{line('th', head)}{''.join(line('td', row) for row in rows)}</table>"
