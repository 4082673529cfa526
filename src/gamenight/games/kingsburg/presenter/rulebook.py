"""What the marks in rules.md and in the modules' name."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.steps import PHASES
from gamenight.games.kingsburg.presenter.catalog import BuildingCard, EnemyCard, catalog
from gamenight.games.kingsburg.presenter.wording import spelled, things
from gamenight.sdk import Gloss, RuleRow


def figures(c: Content, data: Mapping[str, Any]) -> dict[str, object]:
    known, start = catalog(c), data["game"]["start"]
    return {
        "rows": known["buildings"],
        "sites": sum(map(len, known["buildings"])),
        "row-length": set(map(len, known["buildings"])),
        "strip-length": set(map(len, known["strips"])),
        "enemies-a-year": set(Counter(each["year"] for each in known["enemies"].values()).values()),
        "phases": c.years * len(PHASES),
        "start": spelled(things(0, **start)) if any(start.values()) else "no goods or tokens",
        "destiny-cards": sum(card["copies"] for card in data["destiny"].values()),
    }


def tables(c: Content, data: Mapping[str, Any]) -> dict[str, list[RuleRow]]:
    known = catalog(c)
    enemies = sorted(known["enemies"].values(), key=lambda e: (e["year"], e["strength"], e["kind"]))
    governors = sorted(known["governors"].values(), key=lambda card: card["name"].casefold())
    return {
        "advisors": [
            RuleRow(
                f"advisors.{a['id']}",
                {"Advisor": a["name"], "No.": a["number"], "Reward": Gloss(a["text"])},
            )
            for a in known["advisors"]
            if a["id"] in data["advisors"]
        ],
        "buildings": [_building(b, data) for row in known["buildings"] for b in row],
        "strips": [_building(b, data) for row in known["strips"] for b in row],
        "enemies": [_enemy(enemy) for enemy in enemies],
        "governors": [
            RuleRow(f"governors.{g['id']}", {"Governor": g["name"], "Power": Gloss(g["text"])})
            for g in governors
        ],
        "destiny": [
            RuleRow(
                f"destiny.{id}",
                {
                    "Destiny card": card["name"],
                    "Copies": data["destiny"][id]["copies"],
                    "For the year": Gloss(card["text"]),
                },
            )
            for id, card in known["destiny"].items()
        ],
    }


def _building(card: BuildingCard, data: Mapping[str, Any]) -> RuleRow:
    given = data["buildings"][card["id"]]
    fights = any("battle" in each.get("change", ()) for each in given["abilities"])
    return RuleRow(
        f"buildings.{card['id']}",
        {
            "Building": card["name"],
            "Row": given["row"],
            "Column": given["column"],
            **{good.title(): count for good, count in given["cost"].items()},
            "VP": card["vp"],
            "Battle": Gloss("see Effect" if fights else "0"),
            "Effect": Gloss(card["text"]),
        },
    )


def _enemy(card: EnemyCard) -> RuleRow:
    said = card["text"].args
    return RuleRow(
        f"enemies.{card['id']}",
        {
            "Enemy": card["name"],
            "Year": card["year"],
            "Strength": card["strength"],
            "A winner gains": Gloss(said["reward"]),
            "A loser loses": Gloss(said["penalty"]),
        },
    )
