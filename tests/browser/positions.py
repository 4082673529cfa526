"""Decisions that a random game seldom reaches, each under its kind."""

from tests.games.king_of_tokyo import scenario as tokyo
from tests.games.tiny_epic_kingdoms import scenario as kingdoms
from tests.games.tiny_towns import scenario as towns


def king_of_tokyo():
    def smashed(cards, **counts):
        return tokyo.Scenario().seat(1, cards, "city", **counts).roll("12CCCE")

    def holding(cards, **counts):
        return tokyo.Scenario().seat(0, cards, **counts).seat(1, "jets wings", "city", life=7)

    crowded = tokyo.shopping("mimic", cards="made-in-a-lab parasitic-tentacles", players=6)
    crowded.seat(2, "gourmet herbivore urbavore burrowing").seat(3, "camouflage stretchy wings")
    changing = tokyo.Scenario(6).seat(0, "herd-culler plot-twist stretchy", energy=9)
    snatch = tokyo.shopping("corner-store").seat(2, "opportunist", energy=9).roll()
    return [
        ("buy", crowded.roll()),
        ("modify", changing.roll("123ECH")),
        ("jets", smashed("jets")),
        ("wings", smashed("wings", energy=2)),
        ("save", smashed("rapid-healing", energy=6, life=2)),
        ("probe", tokyo.Scenario().seat(1, "psychic-probe").roll()),
        ("order", holding("healing-ray").roll("11CCHH")),
        ("heart", holding("healing-ray", poison=1, shrink=1, life=5).roll("112HH")),
        ("freeze", holding("freeze-time").roll("111223")),
        ("sell", holding("metamorph gourmet").roll()),
        ("opportunist", snatch.play("sweep", reveal="tank heal gourmet")),
        ("mimic-target", tokyo.shopping("mimic", cards="jets wings").roll().play("buy mimic")),
    ]


def tiny_towns():
    watch = towns.Table("watch", "W")
    watch.state.towns[0].reserved = 0b1010100
    watch.name("stone").idle(0).do(1, "place stone r1c2", "build well r1c1 r1c2", "site r1c1")
    hall = towns.Table("", mode="town-hall").idle().idle()
    return [
        ("take", towns.Table("", "factory:W G", cavern=True).name("wood").idle(0)),
        ("take", towns.Table("", "warehouse:WGB warehouse:H / statue x").name("wood").idle(0)),
        ("take", hall),
        (
            "build",
            towns.Table("W trading-post S / S W G / B B G")
            .name("wheat")
            .idle(1)
            .do(0, "place wheat r4c4"),
        ),
        ("guild", towns.unveiled("guild", "factory:W well x")),
        ("mark", towns.unveiled("university").do(0, "gain factory r4c1")),
        ("university", towns.unveiled("university")),
        ("reserve", towns.unveiled("watch")),
        ("receive", watch),
    ]


def tiny_epic_kingdoms():
    def ruler(meeples="0a 0b", faction="humans", magic=0):
        factions = kingdoms.GAME.compiled.factions
        number = [each.id for each in factions].index(faction)
        known = [
            kingdoms.GAME.content()["factions"][faction][f"level{n + 1}"] for n in range(magic)
        ]
        return kingdoms.Scenario().seat(0, meeples, "5/4/6", known, faction=number)

    def finding(token):
        return ruler().token("0c", token).play("select patrol", "patrol 0b 0c")

    allies = ruler("0a 0b 0d 1a 1e").seat(1, "0c 0d 1a 1d", "3/3/3")
    cornered = kingdoms.Scenario().seat(0, "0a 0d 1a", "2/0/0").seat(1, "0a 0c").seat(2, "0b 0b")
    return [
        ("patrol", ruler("1b_ 1b_ 0b").play("select patrol")),
        ("second-patrol", ruler(faction="goblins", magic=1).play("select patrol", "patrol 0b 0c")),
        ("cost", ruler(faction="undead", magic=3).play("select expand", "expand 0a")),
        ("gain", ruler(faction="centaurs", magic=3).play("select patrol", "patrol 0b 0c")),
        ("dragon", finding("dragon")),
        ("bandits", finding("bandits")),
        ("pay", kingdoms.war("9/5/0").bids(11, 0)),
        ("leave", allies.play("select patrol", "patrol 0b 0c").bids(0, 9)),
        ("leave", cornered.play("select patrol", "patrol 0d 0c").bids(2, 0).play("disband 0c")),
    ]


def rare_decisions(game_id):
    if game_id == "tiny-epic-kingdoms":
        return [(kind, scenario.s) for kind, scenario in tiny_epic_kingdoms()]
    staged = {"king-of-tokyo": king_of_tokyo, "tiny-towns": tiny_towns}[game_id]()
    return [(kind, scenario.state) for kind, scenario in staged]
