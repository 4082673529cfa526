"""What content.toml, which explains each value, may hold."""

from typing import Annotated, Literal

from pydantic import Field

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import (
    BLUE,
    COLOUR_IDS,
    MONUMENT,
    NONE,
    RESOURCE_IDS,
    SEED_WORDS,
)
from gamenight.games.tiny_towns.engine.content import Card as Compiled
from gamenight.games.tiny_towns.engine.content import spelling, title
from gamenight.sdk import (
    Abilities,
    Brush,
    Data,
    GameError,
    HeadStart,
    Id,
    Label,
    Table,
    Thing,
    ability_list,
    canvases,
    distinct,
    whole,
)

AbilityList = ability_list(v.VOCABULARY)
_MOST_PLAYERS = 6
_TOTALS = range(-99, 301)
CUBES = {
    "W": Brush("wood", "#c99b6d"),
    "H": Brush("wheat", "#f5d75a"),
    "B": Brush("brick", "#f08f7c"),
    "G": Brush("glass", "#8fd8e3"),
    "S": Brush("stone", "#c5c5cc"),
}


class Numbers(Table):
    empty_square: int = whole(-9, 9)
    monuments_dealt: int = whole(2, 4)
    cavern: int = whole(1, 9)
    solo_offer: int = whole(1, 5)
    town_hall_discards: int = whole(0, 44)
    free_round_every: int = whole(2, 9)
    lowest_rank: Label


class Coins(Table):
    cards_in_play: int = whole(0, 6)
    chest: int = whole(1, v.MOST_COINS)
    constructions: int = whole(1, 4)
    resource_price: int = whole(1, v.MOST_COINS)
    coin_points: int = whole(0, 9)


class Seeds(Table):
    tree: int = whole(0, 99)


class Rank(Thing):
    least: int = whole(_TOTALS[0], _TOTALS[-1])


class Card(Thing):
    pattern: Annotated[Label, canvases.pattern(CUBES, 4)]
    solo: bool = True
    abilities: AbilityList = Field(default=[])  # type: ignore[valid-type]


class Building(Card):
    colour: Literal[COLOUR_IDS[:-1]]  # type: ignore[valid-type]
    first_play: bool = False


class Monument(Card):
    pass


class Shape(Table):
    game: Numbers
    deck: dict[Literal[RESOURCE_IDS], Annotated[int, whole(0, 9)]]  # type: ignore[valid-type]
    ranks: dict[Id, Rank] = Field(min_length=1, max_length=12)
    buildings: dict[Id, Building] = Field(max_length=60)
    monuments: dict[Id, Monument] = Field(max_length=40)
    coins: Coins | None = None
    seeds: Seeds | None = None
    head_start: HeadStart | None = None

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
        pieces = [*["coins"] * bool(self.coins), *SEED_WORDS * bool(self.seeds)]
        names = dict.fromkeys(map(spelling, ("empty", "empty squares", *RESOURCE_IDS, *pieces)), "")
        for path, card in cards.items():
            key = path.partition(".")[2]
            for name in filter(None, (spelling(key), spelling(title(key, card.name)))):
                clash = names.setdefault(name, path)
                say.require(clash, "content-name-of-a-square", path=path)
                say.require(clash == path, "content-name", path=path, other=clash)
            _check_pattern(card.pattern.split("/"), f"{path}.pattern")
            compiled = Compiled(0, key, card.model_dump(), Abilities(v.VOCABULARY))
            if compiled.needs_fortune:
                say.require(self.coins, "content-needs-fortune", path=f"{path}.abilities")
                _check_coins(compiled, f"{path}.abilities")
            _check_abilities(compiled, path)

    def place(self, group: str, original: str, copy: str) -> Data:
        """A rank's copy starts at the nearest free total. A first game keeps its own buildings."""
        if group == "ranks":
            free = set(_TOTALS) - {rank.least for rank in self.ranks.values()}
            return {"least": min(free, key=lambda n: (abs(n - self.ranks[original].least), -n))}
        usual = group == "buildings" and self.buildings[original].first_play
        return {"first_play": False} if usual else {}

    def blank(self, group: str) -> Data:
        scores = {"abilities": [{"when": "scoring", "gain": {"vp": 2}}]}
        own: dict[str, Data] = {
            "buildings": {"colour": "black", "pattern": "WB/S-", **scores},
            "monuments": {"pattern": "-G-/SBS", **scores},
        }
        return own.get(group, {})

    def allows(self, group: str, part: Data) -> bool:
        card = {"name": "", "pattern": "W", "abilities": [part]}
        return bool(self.coins) or not Compiled(0, "", card, Abilities(v.VOCABULARY)).needs_fortune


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


def _check_abilities(card: Compiled, path: str) -> None:
    """What depends on the card that has an ability, or on its others."""
    lonely = card.solo and card.does(v.RESERVE)
    say.require(not lonely, "content-needs-neighbours", path=f"{path}.solo", key="reserve")
    path = f"{path}.abilities"
    say.require(not (card.marked and card.stores), "content-mark-and-store", path=path)
    say.require(card.stores <= v.MOST_STORED, "content-stores", path=path, most=v.MOST_STORED)
    homely = sum(effect.value(v.COTTAGES) > 0 for effect in card.lasting)
    say.require(homely < 2, "content-cottages-twice", path=path)
    home = card.colour == BLUE or homely or card.has(v.EATS)
    say.require(
        not (card.has(v.EATS) and (homely or card.colour == BLUE)), "content-eats", path=path
    )
    say.require(card.colour == MONUMENT or not card.by_order, "content-by-order", path=path)
    for effect in card.effects:
        say.require(home or effect.fed == NONE, "content-fed", path=path)
        say.require(card.stores or effect.count != v.PER_STORED, "content-stored", path=path)
        holds = card.stores or card.marked or card.sells or card.offers
        say.require(holds or effect.held == NONE, "content-held", path=path)


def _check_coins(card: Compiled, path: str) -> None:
    holds = [bool(card.marked or card.stores), card.sells > 0, card.offers > 0]
    say.require(sum(holds) < 2, "content-holds-twice", path=path)
    for word in ("price", "unpaid", "sells", "offers"):
        often = sum(word in ability.get("change", ()) for ability in card.written)
        say.require(often < 2, "content-twice-over", path=path, key=word)
    if card.stand_in != NONE:
        fits = card.price and card.colour not in (MONUMENT, card.stand_in)
        say.require(fits, "content-unpaid", path=path)
