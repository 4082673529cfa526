"""The page of `compare`."""

from collections.abc import Sequence

from gamenight.core.game import Game
from gamenight.core.presenting.presenter import in_words
from gamenight.core.rules.state import State
from gamenight.lab.experiments import words
from gamenight.lab.experiments.pages import plots
from gamenight.lab.experiments.pages.frame import DOTS, Result, every_figure, framed
from gamenight.lab.reports import heat, markup
from gamenight.lab.reports.holders import Holders
from gamenight.lab.reports.intervals import LONG, Mark, Row, chart
from gamenight.lab.reports.markup import Html, card, group
from gamenight.lab.reports.names import BOT, OF_THE_TABLE
from gamenight.lab.stats import ALPHA, holm

MOST_CURVES = 12


def page(start: State, result: Result, holders: Holders) -> str:
    """`holders` are of the variant's games."""
    game, effects, sweep = start.game, result["effects"], result["sweep"]
    sides, without = words.side_names(result), result.get("without")
    body = []
    if without:
        lines = [text.split("\n") for text in without["text"].values()]
        texts = {
            side: [" ".join(line for line in own if line not in other) or "Nothing more."]
            for side, own, other in zip(sides, lines, lines[::-1], strict=True)
        }
        body.append(card(without["name"], markup.facts(texts)))
    if sweep:
        body.append(
            group(
                "The curves",
                f"{DOTS} The dashed line is the shipped game.",
                _curves(game, effects, sweep),
            )
        )
    else:
        heading = "What switching it off changes" if without else "What the variant changes"
        body.append(group(heading, DOTS, _forests(game, effects)))
        body += _holders(
            start, holders, bool(result["note"]), " without it" if without else " in the variant"
        )
    rows = [
        [
            words.label(game, e["measure"]),
            *([words.shown(e["at"])] if sweep else []),
            *words.sides(e),
            "changed" * e["changed"],
        ]
        for e in effects
    ]
    head = [
        "Measure",
        *([sweep["path"]] if sweep else []),
        *sides,
        words.difference_name(result),
        "",
    ]
    subject = f"the worth of {without['ability']}" if without else "what the house rules change"
    if result.get("variant_bots", result["bots"]) != result["bots"]:
        subject = "what the house rules and the bots change together"
    return framed(game, result, subject, *body, every_figure(head, rows))


def _curves(game: Game, effects: Sequence[Result], sweep: Result) -> list[Html]:
    strongest = sorted(effects, key=lambda effect: effect["p"])
    changed = (e["measure"] for e in strongest if e["changed"] and e["measure"] != "length")
    measures = dict.fromkeys(["rounds", "score", *changed])
    curves = {measure: [e for e in effects if e["measure"] == measure] for measure in measures}
    moving = [m for m, steps in curves.items() if any(e["difference"]["value"] for e in steps)]
    return [card(words.label(game, m), plots.curve(curves[m], sweep)) for m in moving[:MOST_CURVES]]


def _forests(game: Game, effects: Sequence[Result]) -> list[Html]:
    """Of the many figures of cards and the like, only those that changed are drawn."""
    sets: dict[str, list[Result]] = {}
    for effect in sorted(effects, key=lambda effect: effect["measure"] not in words.HOLDERS):
        kind = [*effect["measure"].split(":"), ""][1]
        is_one_of_many = words.is_share(effect["measure"]) and kind not in ("", *OF_THE_TABLE)
        if effect["changed"] or not is_one_of_many:
            sets.setdefault(_heading(effect["measure"]), []).append(effect)
    if any(effect["difference"]["value"] for effect in sets.get("Length in rounds", ())):
        del sets["Length in moves"]
    cards = []
    for heading in sorted(sets, key=lambda heading: heading.startswith(("Share", "Win rate"))):
        own, share = sets[heading], words.is_share(sets[heading][0]["measure"])
        if heading.startswith(("Share", "Win rate")):
            own = sorted(own, key=lambda effect: -effect["difference"]["value"])
        rows = [
            Row(
                words.subject(game, e["measure"]),
                [
                    Mark(
                        words.scaled(e["difference"], share),
                        " → ".join(words.sides(e)[:2]),
                        e["changed"],
                    )
                ],
            )
            for e in own
            if e["base"] or e["variant"]
        ]
        if any(effect["difference"]["value"] for effect in own):
            unit = "Difference" + ", in percentage points" * share
            cards.append(card(heading, chart(rows, unit, "{:+g}"), wide=len(rows) > LONG))
    return cards


def _heading(measure: str) -> str:
    what, _, rest = measure.partition(":")
    kind = in_words(rest.partition(":")[0]).lower()
    if measure in words.HOLDERS:
        return f"The holder's {'wins' if words.is_share(measure) else 'score'}"
    if not words.is_share(measure):
        return {"length": "Length in moves", "rounds": "Length in rounds"}.get(measure, "Points")
    if rest.partition(":")[0] in OF_THE_TABLE:
        return f"Wins by {kind}"
    return f"{'Share of seats' if what == 'taken' else 'Win rate'}, by {kind}"


def _holders(start: State, holders: Holders, repeated: bool, of: str) -> list[Html]:
    game = start.game
    given = [*game.presenter.choices(start, 0), *game.arranger.deals(start)]
    kinds = holders.telling_apart({BOT, *(fact.kind for fact in given)})
    pairs = holders.pairs(kinds)
    clear = [pair for pair, p in zip(pairs, holm([*pairs.values()]), strict=True) if p < ALPHA]
    return [
        heat.matchups(game, holders, kinds, None if repeated else clear, of),
        heat.points(game, holders, kinds, of),
    ]
