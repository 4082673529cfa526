"""What every experiment's page has: its verdict first, and how it was run last."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gamenight.core.game import Game
from gamenight.lab.experiments import words
from gamenight.lab.reports import markup
from gamenight.lab.reports.markup import Html, card, html, tag
from gamenight.lab.reports.names import caption

Result = Mapping[str, Any]
DOTS = (
    "Bars are 95% intervals. A filled dot is an effect that luck does not explain, allowing for "
    "the number of comparisons; a hollow one could be noise."
)


def framed(game: Game, result: Result, subject: str, *body: Html) -> str:
    runs = [
        f"{each['games']:,} with {words.lineup(each['bots'])}, seed {each['seed']}"
        for each in result.get("tables", [result])
    ]
    deals = [
        f"{caption(game, d['kind'], d['value']).name} to seat {d['seat']}" for d in result["deals"]
    ]
    facts = {
        "Games": html(*(tag("div", run) for run in runs)),
        "The variant's bots": ", ".join(dict.fromkeys(result.get("variant_bots", ()))),
        "Modules": markup.modules(game),
        "House rules": markup.changes(game, result["house_rules"]),
        "Options": markup.options(result["options"]),
        "Deals": ", ".join(deals),
    }
    about = tag("section", markup.facts({label: [fact] for label, fact in facts.items()}))
    opening = markup.verdict(result["summary"])
    return markup.document(f"{game.name}: {subject}", opening, *body, tag("h2", "The games"), about)


def every_figure(head: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    return card("Every figure", markup.table(head, rows), folded=True)
