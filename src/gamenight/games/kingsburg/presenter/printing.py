"""The buildings, advisors, enemies, governors and destiny cards, as they are printed."""

from collections.abc import Iterator

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.presenter.catalog import Catalog
from gamenight.sdk import PrintedCard


def cards(catalog: Catalog) -> Iterator[PrintedCard]:
    for group, rows in (("buildings", catalog["buildings"]), ("strips", catalog["strips"])):
        for b in (building for row in rows for building in row):
            kind = say(f"print-{group}", row=b["row"] + 1, column=b["column"])
            figures = [(say(f"field-{good}"), n) for good, n in b["cost"].items()]
            yield PrintedCard(
                b["id"],
                b["name"],
                kind,
                [say("print-vp", vp=b["vp"]), b["text"]],
                figures,
                "#8a5a14",
            )
    for advisor in catalog["advisors"]:
        kind = say("print-advisor", number=advisor["number"])
        yield PrintedCard(advisor["id"], advisor["name"], kind, [advisor["text"]], colour="#1f5fb0")
    for id, enemy in catalog["enemies"].items():
        kind, strength = (
            say("print-enemy", year=enemy["year"]),
            (say("field-strength"), enemy["strength"]),
        )
        yield PrintedCard(id, enemy["name"], kind, [enemy["text"]], [strength], "#b3261e")
    for id, governor in catalog["governors"].items():
        yield PrintedCard(id, governor["name"], say("print-governors"), [governor["text"]])
    for id, card in catalog["destiny"].items():
        yield PrintedCard(id, card["name"], say("print-destiny"), [card["text"]], colour="#0d7078")
