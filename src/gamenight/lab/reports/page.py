"""A balance report: one self-contained HTML page, for one run or for two side by side."""

import json
from collections.abc import Mapping, Sequence
from html import escape

from gamenight.core.errors import GameError
from gamenight.core.game import load
from gamenight.core.installed import game_ids
from gamenight.lab.reports import charts
from gamenight.lab.reports.balance import Balance
from gamenight.lab.runs.games import TURN_ORDER, Run

STYLE = """
body { margin: 0; background: #f7f1e6; color: #2a2335; font: 15px/1.45 system-ui, sans-serif }
main { max-width: 1300px; margin: auto; padding: 8px 16px 32px }
h2 { margin: 28px 0 2px } h3 { margin: 0 0 8px } p { max-width: 80ch; margin: 4px 0 12px }
.cards { columns: 560px; column-gap: 14px }
section { margin-bottom: 14px; padding: 14px; border-radius: 12px; background: #fff;
  break-inside: avoid; overflow-x: auto }
svg { display: block; max-width: 100%; height: auto }
th, td { padding: 2px 20px 2px 0; text-align: left; vertical-align: top }
th, td:first-child { white-space: nowrap } summary { cursor: pointer; font-weight: 600 }
section p { margin: 0 0 6px }
td { overflow-wrap: anywhere }
"""
DEALT = (
    "These came by chance, so a win rate that stands clear of the dashed line is caused by the "
    "thing itself, as these bots play it. Among twenty intervals, one misses by luck."
)
CHOSEN = (
    "These were chosen, so <b>a win rate shows no cause</b>: a seat that is already ahead can "
    "afford more, and lasts long enough to take it. <i>Offered</i> counts the seats for which "
    "taking it was a legal move at some point."
)
MARKS = "●■"


def page(runs: Sequence[Balance]) -> str:
    if len({run.run.game for run in runs}) > 1:
        raise GameError("These runs are of different games, so they cannot be compared.")
    game = runs[0].run.game
    title = f"{load(game).name if game in game_ids() else game}: balance report"
    named = dict(zip(MARKS, runs, strict=False))
    means = {
        mark: {_words(part): n / run.scores.total() for part, n in run.parts.items()}
        for mark, run in named.items()
    }
    table = [
        _rates(named, "table", TURN_ORDER, "Turn-order advantage"),
        _rates(named, "table", "seat", "Seats, wherever they came in the turn order"),
        _rates(named, "table", "bot", "Bots"),
        card("Scores", charts.spread({m: run.scores for m, run in named.items()}, "Score")),
        card("Game length", charts.spread({m: run.lengths for m, run in named.items()}, "Moves")),
        card("Where points come from", charts.parts(means)),
    ]
    note = (
        "Bars are 95% intervals, n counts seats, and the dashed line is a fair share of wins. "
        "A shared win counts as its share."
    )
    body = [_overview(named), group("The table", note, table)]
    for how, heading, caution in (
        ("dealt", "Dealt at random", DEALT),
        ("chosen", "Chosen", CHOSEN),
    ):
        kinds = sorted(set().union(*(run.kinds(how) for run in runs)))
        if kinds:
            body.append(group(heading, caution, [_rates(named, how, k, _words(k)) for k in kinds]))
    return document(title, "".join(body))


def document(title: str, body: str) -> str:
    title = escape(title)
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<style>{STYLE}</style><main><h1>{title}</h1>{body}</main></html>\n"
    )


def _overview(runs: dict[str, Balance]) -> str:
    facts: dict[str, list[object]] = {
        "Games": [f"{run.games:,}" for run in runs.values()],
        "Bots": [run.run.bots.replace(",", ", ") for run in runs.values()],
        "Options": [
            ", ".join(f"{key}={value}" for key, value in json.loads(run.run.options).items())
            for run in runs.values()
        ],
        "House rules": [house_rules(run.run) for run in runs.values()],
        "Seed": [run.run.seed for run in runs.values()],
        "Mean score": [run.mean_score() for run in runs.values()],
        "Mean moves": [run.mean_length() for run in runs.values()],
    }
    if any(modules := [_modules(run.run) for run in runs.values()]):
        facts["Modules"] = [each or "none" for each in modules]
    if any(run.repeats.found for run in runs.values()):
        facts["Note"] = [run.repeats.note or "" for run in runs.values()]
    head = "".join(
        f'<th><span style="color: {colour}">{mark}</span> {escape(run.name)}</th>'
        for (mark, run), colour in zip(runs.items(), charts.COLOURS, strict=False)
    )
    rows = "".join(
        f"<tr><th>{label}</th>{''.join(f'<td>{escape(str(cell))}</td>' for cell in cells)}</tr>"
        for label, cells in facts.items()
    )
    return f"<section><table><tr><th>Run</th>{head}</tr>{rows}</table></section>"


def _modules(run: Run) -> str:
    return ", ".join(run.load().switched_on) if run.game in game_ids() else ""


def house_rules(run: Run) -> str:
    if run.game not in game_ids():
        return run.variant or "none"
    return rules_text(run.load().house_rules())


def rules_text(rules: Mapping[str, object]) -> str:
    words = [f"{p} removed" if v is None else f"{p} = {json.dumps(v)}" for p, v in rules.items()]
    return "; ".join(words) or "none"


def _rates(runs: dict[str, Balance], how: str, kind: str, title: str) -> str:
    rates = {mark: run.rates(how, kind) for mark, run in runs.items()}
    fair = sorted({1 / run.run.players for run in runs.values()})
    return card(title, charts.win_rates(rates, fair, by_rate=kind not in ("seat", TURN_ORDER)))


def group(heading: str, note: str, cards: list[str]) -> str:
    return f'<h2>{heading}</h2><p>{note}</p><div class="cards">{"".join(cards)}</div>'


def card(title: str, svg: str) -> str:
    return f"<section><h3>{escape(title)}</h3>{svg}</section>"


def _words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()
