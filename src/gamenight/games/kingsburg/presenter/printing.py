"""The buildings, advisors, enemies, governors and destiny cards, as they are printed."""

from collections.abc import Iterator, Mapping
from typing import Any

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.presenter.catalog import Catalog
from gamenight.sdk import PrintedCard


def cards(catalog: Catalog) -> Iterator[PrintedCard]:
    for group, rows in (("buildings", catalog["buildings"]), ("strips", catalog["strips"])):
        for b in (building for row in rows for building in row):
            kind = say(f"print-{group}", row=b["row"], column=b["column"])
            figures = [(say(f"field-{good}"), n) for good, n in b["cost"].items()]
            yield PrintedCard(
                b["id"],
                b["name"],
                kind,
                [say("print-vp", vp=b["vp"]), b["text"]],
                figures,
                "#8a5a14",
                path=f"buildings.{b['id']}",
            )
    for advisor in catalog["advisors"]:
        kind = say("print-advisor", number=advisor["number"])
        yield _card("advisors", advisor, kind, "#1f5fb0")
    for enemy in catalog["enemies"].values():
        kind, strength = (
            say("print-enemy", year=enemy["year"]),
            (say("field-strength"), enemy["strength"]),
        )
        yield _card("enemies", enemy, kind, "#b3261e")._replace(figures=[strength])
    for governor in catalog["governors"].values():
        yield _card("governors", governor, say("print-governors"), "#5b4b8a")
    for card in catalog["destiny"].values():
        yield _card("destiny", card, say("print-destiny"), "#0d7078")


def _card(group: str, card: Mapping[str, Any], kind: str, colour: str) -> PrintedCard:
    path = f"{group}.{card['id']}"
    return PrintedCard(card["id"], card["name"], kind, [card["text"]], colour=colour, path=path)
