"""The page of `appraise`."""

from gamenight.core.game import Game
from gamenight.core.presenting.presenter import Caption, in_words
from gamenight.lab.experiments import words
from gamenight.lab.experiments.pages import plots
from gamenight.lab.experiments.pages.frame import DOTS, Result, every_figure, framed
from gamenight.lab.reports.intervals import LONG, Mark, Row, chart
from gamenight.lab.reports.markup import card, group
from gamenight.lab.reports.names import caption

_ARRANGED = "For those marked *, chances were too rare, and some were arranged. "
_HOW = {
    "forked": "Each position was played out twice on the same dice: paying for the thing, and "
    "making the best other move and never taking it. So the figure is net of the price.",
    "dealt": "Each game was played twice: with this dealt to one seat, and as it fell.",
}


def page(game: Game, result: Result) -> str:
    measure, body = result["measure"], []
    share = measure == "wins"
    gain = "Chance of winning gained, in percentage points" if share else "Points gained"
    for kind in dict.fromkeys(row["kind"] for row in result["things"] if row["trials"]):
        things = [row for row in result["things"] if row["kind"] == kind and row["trials"]]
        rows, dots = [], []
        for thing in things:
            name, text = caption(game, kind, thing["name"])
            estimate, price = words.scaled(thing[measure], share), thing["price"]
            note = f"{estimate.value:+.1f}, n={thing['trials']:,}" + "*" * bool(thing["arranged"])
            priced = name if price is None else f"{name} ({price} {result['price_unit']})"
            rows.append(Row(Caption(priced, text), [Mark(estimate, note, thing["clear"])]))
            if price is not None:
                dots.append(plots.Dot(name, price, estimate.value, thing["clear"]))
        cards = [card("Best first", chart(rows, gain, "{:+g}"), wide=len(rows) > LONG)]
        if len({dot.price for dot in dots}) > 2:
            scatter = plots.scatter(dots, f"Price, in {result['price_unit']}", gain)
            cards.insert(0, card("Against its price", scatter, wide=True))
        arranged = _ARRANGED * any(thing["arranged"] for thing in things)
        body.append(group(in_words(kind), f"{_HOW[things[0]['how']]} {arranged}{DOTS}", cards))
    table = [
        [
            caption(game, row["kind"], row["name"]).name,
            in_words(row["kind"]),
            "" if row["price"] is None else row["price"],
            *(words.interval(row[m], m == "wins") if row[m] else "" for m in ("wins", "score")),
            f"{row['trials']:,}" + f" ({row['arranged']:,} arranged)" * bool(row["arranged"]),
            "" if row["chosen"] is None else f"{row['chosen']:.0%}",
        ]
        for row in result["things"]
    ]
    head = ["Name", "Kind", "Price", "Wins gained", "Score gained", "Trials", "Bots take it"]
    return framed(game, result, "what each thing causes", *body, every_figure(head, table))
