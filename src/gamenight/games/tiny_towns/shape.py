"""What content.toml, which explains each value, may hold."""

from typing import Annotated, Any, Literal

from pydantic import Field

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS, RESOURCE_IDS, RULE_IDS
from gamenight.games.tiny_towns.engine.content import spelling, title
from gamenight.sdk import Data, GameError, Id, Label, Table, distinct, whole

Points = list[Annotated[int, whole(-99, 999)]]
_RED = ("feeds", "feeds_around", "feeds_group", "feeds_lines")
_BLACK = ("exchanges", "bars", "wild", "stores")
_MOST_PLAYERS = 6
_TOTALS = range(-99, 301)


class Numbers(Table):
    empty_square: int = whole(-9, 9)
    monuments_dealt: int = whole(2, 4)
    cavern: int = whole(1, 9)
    solo_offer: int = whole(1, 5)
    town_hall_discards: int = whole(0, 44)
    free_round_every: int = whole(2, 9)
    lowest_rank: Label


class Rank(Table):
    name: Label = ""
    least: int = whole(_TOTALS[0], _TOTALS[-1])


class Bonus(Table):
    points: int = whole(-5, 99)
    rule: Literal[RULE_IDS]  # type: ignore[valid-type]
    colours: list[Literal[COLOUR_IDS]] = Field(default=[], max_length=8)  # type: ignore[valid-type]
    cottages: int = whole(0, 4, 0)


class Card(Table):
    name: Label = ""
    pattern: Label
    solo: bool = True
    each: int = whole(-20, 99, 0)
    bonus: Bonus | None = None
    anywhere: bool = False


class Building(Card):
    colour: Literal[COLOUR_IDS[:-1]]  # type: ignore[valid-type]
    first_play: bool = False
    points: Points = Field(default=[], max_length=16)
    feeds: int = whole(0, 16, 0)
    feeds_around: bool = False
    feeds_group: bool = False
    feeds_lines: bool = False
    exchanges: bool = False
    bars: bool = False
    wild: bool = False
    stores: int = whole(0, 3, 0)


class Monument(Card):
    by_order: Points = Field(default=[], min_length=2, max_length=10)
    by_place: Points = Field(default=[], min_length=2, max_length=_MOST_PLAYERS)
    replaces: int = whole(0, 4, 0)
    free_building: bool = False
    reserves: int = whole(0, 4, 0)
    cottages: int = whole(0, 4, 0)
    waives_empty: bool = False
    skips_naming: bool = False
    unfed_score: bool = False
    all_anywhere: bool = False
    shelters: bool = False


class Shape(Table):
    game: Numbers
    deck: dict[Literal[RESOURCE_IDS], Annotated[int, whole(0, 9)]]  # type: ignore[valid-type]
    ranks: dict[Id, Rank] = Field(min_length=1, max_length=12)
    buildings: dict[Id, Building] = Field(max_length=60)
    monuments: dict[Id, Monument] = Field(max_length=40)

    def check(self) -> None:
        game, deck = self.game, sum(self.deck.values())
        say.require(
            deck >= game.solo_offer, "content-deck-offer", path="deck", other="game.solo_offer"
        )
        say.require(
            deck > game.town_hall_discards,
            "content-deck-discards",
            path="deck",
            other="game.town_hall_discards",
        )
        distinct({f"ranks.{key}.least": rank.least for key, rank in self.ranks.items()})
        most = _MOST_PLAYERS * game.monuments_dealt
        paths = {"path": "monuments", "other": "game.monuments_dealt"}
        say.require(
            len(self.monuments) >= most,
            "content-monuments",
            count=most,
            players=_MOST_PLAYERS,
            **paths,
        )
        solo = sum(card.solo for card in self.monuments.values())
        say.require(solo >= game.monuments_dealt, "content-solo-monuments", **paths)
        for colour in COLOUR_IDS[:-1]:
            some = any(card.colour == colour and card.solo for card in self.buildings.values())
            if not some:
                lacking = say(f"colour-{colour}")
                raise GameError(say("content-colour", path="buildings", colour=lacking))
        cards: dict[str, Card] = {f"buildings.{key}": card for key, card in self.buildings.items()}
        cards |= {f"monuments.{key}": card for key, card in self.monuments.items()}
        names = dict.fromkeys(map(spelling, ("empty", "empty squares", *RESOURCE_IDS)), "")
        for path, card in cards.items():
            key = path.partition(".")[2]
            for name in filter(None, (spelling(key), spelling(title(key, card.name)))):
                clash = names.setdefault(name, path)
                say.require(clash, "content-name-of-a-square", path=path)
                say.require(clash == path, "content-name", path=path, other=clash)
            _check_pattern(card.pattern.split("/"), f"{path}.pattern")
            _check_powers(card.model_dump(), path)

    def place(self, group: str, original: str, copy: str) -> Data:
        """A rank's copy starts at the nearest free total. A first game keeps its own buildings."""
        if group == "ranks":
            free = set(_TOTALS) - {rank.least for rank in self.ranks.values()}
            return {"least": min(free, key=lambda n: (abs(n - self.ranks[original].least), -n))}
        usual = group == "buildings" and self.buildings[original].first_play
        return {"first_play": False} if usual else {}


def _check_pattern(rows: list[str], path: str) -> None:
    cells = "".join(rows)
    say.require(
        set(cells) <= set("WHBGS-"), "content-pattern-letters", path=path, signs=[*"WHBGS-/"]
    )
    say.require(1 <= len(cells.replace("-", "")) <= 6, "content-pattern-cubes", path=path)
    fits = len(set(map(len, rows))) == 1 and max(len(rows), len(rows[0])) <= 4
    say.require(fits, "content-pattern-rows", path=path)
    edges = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    say.require(all(set(edge) != {"-"} for edge in edges), "content-pattern-edges", path=path)


def _check_powers(card: dict[str, Any], path: str) -> None:
    colour = card.get("colour")
    kinds = ("bonus", "by_order", "by_place"), ("replaces", "free_building", "reserves")
    for keys, owner in ((_RED, "red"), (_BLACK, "black"), *((keys, colour) for keys in kinds)):
        had = [key for key in keys if card.get(key)]
        say.require(len(had) < 2, "content-one-power", path=path, keys=had)
        if had and colour != owner:
            wanted = say(f"colour-{owner}")
            raise GameError(say("content-power-colour", path=f"{path}.{had[0]}", colour=wanted))
    lonely = card["solo"] and card.get("reserves")
    say.require(not lonely, "content-needs-neighbours", path=f"{path}.solo", key="reserves")
    if bonus := card["bonus"]:
        rule, path = bonus["rule"], f"{path}.bonus"
        wants = {"colours": ("if-beside", "unless-beside"), "cottages": ("if-fed-beside",)}
        for key, rules in wants.items():
            agree = bool(bonus[key]) == (rule in rules)
            say.require(agree, "content-with-rule", path=f"{path}.{key}", rules=rules)
        rewarding = "fed" not in rule or bonus["points"] >= 0
        say.require(rewarding, "content-not-negative", path=f"{path}.points")
        holds, key = {
            "if-fed": (colour == "blue" or card.get("cottages"), "cottages"),
            "if-more-than-neighbour": (colour == "green", ""),
            "per-cube-stored": (card.get("stores"), "stores"),
        }.get(rule, (True, ""))
        say.require(holds, f"content-rule-{rule}", path=f"{path}.rule", rule=rule, key=key)
