"""The factions' abilities for magic levels 1 to 5, written as hooks (TEK-12 to TEK-25).

They are our own design: edit them here and in the rulebook. The rules, the bots and the card
texts all follow this table.
"""

from typing import Final

# fmt: off
FACTIONS: Final[dict[str, str]] = {
    "centaurs":
        "move stride; yield mana plains; on patrol any 4; war plains 3; score regions/2",
    "dark-elves":
        "war forest 2; yield mana forest; swap expand mana; on win any 3; score forest",
    "dwarves":
        "worth ore 2; cheap build 1; swap research ore; grant ore 4; score tower",
    "elves":
        "on trade mana 2; on research mana 1; swap build mana; worth mana 3; score mana",
    "goblins":
        "move twice; on expand food 2; on patrol ore 1; cheap expand 2; score pairs",
    "halflings":
        "cheap retreat 3; yield food plains; swap research food; grant food 3; score plains",
    "humans":
        "on trade any 1; war defend 2; yield food wet; cheap build 1; score kinds",
    "lizardfolk":
        "move nimble; on quest any 1; war abroad 3; yield any abroad; score abroad",
    "merfolk":
        "move ford; war wet 2; yield mana wet; cheap expand 2; score wet",
    "orcs":
        "war attack 2; yield any home; on win any 3; worth food 2; score unchallenged",
    "satyrs":
        "on build food 1; on clear any 1; cheap research 1; grant any 3; score sets",
    "undead":
        "on lose mana 3; on research food 1; swap expand ore; cheap expand 2; score meeples/2",
    "valkyries":
        "move roam; on clear any 2; war always 1; grant any 2; score mountain",
}
# fmt: on
FACTION_IDS: Final = list(FACTIONS)
