"""content.toml as the rules read it."""

from typing import Any, Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.actions import AREAS_PER_CARD, BUILD, KEEP, MODULAR_END, PAY
from gamenight.games.tiny_towns.engine.cards import (
    BLUE,
    COLOUR_IDS,
    MONUMENT,
    NONE,
    RESOURCE_IDS,
)
from gamenight.games.tiny_towns.engine.effects import NOWHERE, Effect
from gamenight.games.tiny_towns.engine.patterns import Pattern, laid_out
from gamenight.sdk import ALWAYS, Abilities, bit, head_starts, members

Data = dict[str, Any]

_REMOVED: Final[Data] = {"name": "", "pattern": ""}
_FIRST_MONUMENT: Final = 25
_FIRST_ADDED: Final = 40
"""The released buildings are numbered first, then the released monuments, then the rest."""
HELD_IN_A_BYTE: Final = 3
"""Of an observation. Content that can hold more gets further fields."""


def title(key: str, name: str) -> str:
    words = [word if word in ("of", "the") else word.title() for word in key.split("-")]
    return name or " ".join([words[0].title(), *words[1:]])


def spelling(name: str) -> str:
    """A name without its case, spaces, punctuation or leading article."""
    return "".join(filter(str.isalnum, name.casefold().removeprefix("the ").removeprefix("the-")))


@final
class Card:
    """A building or a monument."""

    def __init__(self, number: int, key: str, data: Data, abilities: Abilities) -> None:
        self.number = number
        self.id = key
        self.name = title(key, data["name"]) if key else ""
        self.colour: int = COLOUR_IDS.index(data.get("colour", "monument"))
        self.shape: str = data["pattern"]
        self.solo: bool = data.get("solo", False)
        self.first_play: bool = data.get("first_play", False)
        self.written: list[Data] = data.get("abilities", [])
        """Its abilities, as in the content."""
        self.effects = [Effect(each, self.colour) for each in abilities.add(self.written, number)]
        self.at: list[list[Effect]] = [[] for _ in range(len(v.VOCABULARY.moments))]
        """By moment."""
        self.scoring = self.at[v.SCORING]
        self.lasting: list[Effect] = []
        self.actions: list[Effect] = []
        self.by_food: list[Effect] = []
        """Those whose points hang on which homes are fed."""
        self.food_range: i64 = NOWHERE
        self.powers: i64 = 0
        """A bit for each that it has, whatever the conditions."""
        self.cottages: i64 = 0
        self.stores: i64 = 0
        self.by_order = False
        self.by_place = False
        self.rivalry = False
        """Its points hang on how many the right neighbour has."""
        self.earns = False
        """It gains or loses points in play."""
        self.needs_fortune = False
        self.price: i64 = 0
        """In coins."""
        self.stand_in = NONE
        """The colour that goes up in its place if that is not paid."""
        self.sells: i64 = 0
        self.offers: i64 = 0
        self.begs = False
        self.compares_coins = False
        self.bit: i64 = 0
        """A monument's bit in a set of monuments."""
        self.keep = NONE
        """The action that keeps a monument."""
        self._pattern: Pattern | None = None
        for effect in self.effects:
            self._note(effect)
        self.marked: bool = self.has(v.EXCHANGES) or self.has(v.BARS)
        self.shelters: bool = self.colour == BLUE and not (self.marked or self.sells or self.offers)
        """It is a cottage on which a cube could be left (TT-79, TT-147)."""

    def _note(self, effect: Effect) -> None:
        (self.lasting if effect.when == ALWAYS else self.at[effect.when]).append(effect)
        self.powers |= effect.powers
        self.cottages += effect.value(v.COTTAGES)
        self.stores += effect.value(v.STORES)
        if effect.needs_fortune():
            self._note_coins(effect)
        if effect.waits:
            self.actions.append(effect)
        if effect.hangs_on_food():
            self.by_food.append(effect)
            self.food_range = max(self.food_range, i64(effect.food_range()))
        if effect.when == v.SCORING:
            self.by_order = self.by_order or effect.scale == v.BY_ORDER
            self.by_place = self.by_place or effect.scale == v.BY_PLACE
            self.rivalry = self.rivalry or effect.ahead != NONE
        elif effect.points != 0 or effect.scale != NONE:
            self.earns = True

    def _note_coins(self, effect: Effect) -> None:
        self.needs_fortune = True
        self.price += effect.value(v.PRICE)
        self.sells += effect.value(v.SELLS)
        self.offers += effect.value(v.OFFERS)
        self.begs = self.begs or effect.begs()
        self.compares_coins = self.compares_coins or effect.as_rich != NONE
        if effect.powers >> v.UNPAID & 1:
            self.stand_in = effect.value(v.UNPAID)

    def has(self, power: i64) -> bool:
        return self.powers >> power & 1 != 0

    def does(self, action: int) -> list[Effect]:
        return [effect for effect in self.actions if effect.action == action]

    def pattern(self) -> Pattern:
        if self._pattern is None:
            self._pattern = laid_out(self.number, self.colour, self.shape)
        return self._pattern


NO_CARD: Final = Card(NONE, "", _REMOVED, Abilities(v.VOCABULARY))


@final
class Coins:
    """Fortune's numbers, which are all 0 without it."""

    def __init__(self, data: Data) -> None:
        self.cards_in_play: int = data.get("cards_in_play", 0)
        self.chest: i64 = data.get("chest", 0)
        self.constructions: i64 = data.get("constructions", 0)
        self.resource_price: i64 = data.get("resource_price", 0)
        self.points: i64 = data.get("coin_points", 0)


@final
class Content:
    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        game, deck = data["game"], data["deck"]
        self.empty_square: i64 = game["empty_square"]
        self.head_starts: list[int] = head_starts(data)
        self.monuments_dealt: int = game["monuments_dealt"]
        self.cavern: int = game["cavern"]
        self.solo_offer: int = game["solo_offer"]
        self.town_hall_discards: int = game["town_hall_discards"]
        self.free_round_every: int = game["free_round_every"]
        self.deck = [n for n, name in enumerate(RESOURCE_IDS) for _ in range(deck.get(name, 0))]
        ranks = [(rank["least"], title(key, rank["name"])) for key, rank in data["ranks"].items()]
        self.ranks: list[tuple[int, str]] = sorted(ranks, reverse=True)
        self.lowest_rank: str = game["lowest_rank"]
        self.has_coins: bool = data["coins"] is not None
        self.coins = Coins(data["coins"] or {})
        self.has_seeds: bool = data["seeds"] is not None
        self.tree: i64 = data["seeds"]["tree"] if self.has_seeds else 0
        self.expanded: bool = self.has_coins or self.has_seeds

        keys = [(table, key) for table in ("buildings", "monuments") for key in ids[table]]
        added = len(ids["buildings"])
        end = added + _FIRST_ADDED - _FIRST_MONUMENT
        keys[_FIRST_MONUMENT:end] = keys[added:end] + keys[_FIRST_MONUMENT:added]
        abilities = Abilities(v.VOCABULARY)
        self.numbered = [
            Card(n, k, data[t].get(k, _REMOVED), abilities) for n, (t, k) in enumerate(keys)
        ]
        """With a stand-in for each card that a variant has removed."""
        self.cards = [card for card in self.numbered if card.shape]
        self.monuments = [self.numbered[n] for n, (t, _) in enumerate(keys) if t == "monuments"]
        """By their bits, stand-ins included."""
        self.builds_end = BUILD + len(keys) * AREAS_PER_CARD
        keeps = [*range(KEEP, BUILD), *range(self.builds_end, self.builds_end + len(keys))]
        for n, card in enumerate(self.monuments):
            card.bit = bit(n)
            card.keep = keeps[n]
        self.modular: int = max(self.builds_end, self.monuments[-1].keep + 1)
        """Where the modules' actions begin."""
        more = MODULAR_END if self.has_coins else PAY if self.has_seeds else 0
        self.num_actions: int = self.modular + more
        self._by_colour = [[c for c in self.cards if c.colour == n] for n in range(MONUMENT + 1)]
        self._any_monument: Pattern | None = None

        # What any card can do, so that the rules need not look for what none does.
        self.bearers = [0] * len(v.VOCABULARY.numbers)
        """By power, the colours of the cards that have it."""
        self.compared: i64 = 0
        """The colours in which a town may be compared with its neighbour."""
        self.most_replaced = 0
        self.earns = False
        self.chains: bool = self.expanded
        """Actions go beyond one for a monument, or lead to further constructions."""
        self._moments: i64 = 0
        for card in self.cards:
            self._note(card)
        self.roomy: bool = any(
            self.most_held(card) + int(card.has(v.WILD)) > HELD_IN_A_BYTE for card in self.cards
        )

    def _note(self, card: Card) -> None:
        for power in members(card.powers):
            self.bearers[power] |= bit(card.colour)
        for effect in card.effects:
            if effect.when != ALWAYS:
                self._moments |= bit(effect.when)
            if effect.action == v.REPLACE:
                self.most_replaced = max(self.most_replaced, int(effect.amount))
        if card.rivalry:
            self.compared |= bit(card.colour)
        self.earns = self.earns or card.earns
        if len(card.actions) > int(card.colour == MONUMENT) or card.does(v.GIVE_CUBE):
            self.chains = True

    def listens(self, moment: i64) -> bool:
        return self._moments >> moment & 1 != 0

    def most_held(self, card: Card) -> int:
        """How many cubes a building could ever hold."""
        sheltered = card.shelters and self.bearers[v.SHELTERS] != 0
        return int(card.stores + card.sells + card.offers) + int(sheltered)

    def allowed(self, colour: int, solo: bool) -> list[Card]:
        """TT-123."""
        return [card for card in self._by_colour[colour] if card.solo or not solo]

    def among(self, monuments: i64) -> list[Card]:
        return [self.monuments[n] for n in members(monuments)]

    def kept_by(self, action: int) -> Card:
        return self.monuments[action - (KEEP if action < BUILD else self.builds_end - BUILD + KEEP)]

    def built_by(self, action: int) -> Card:
        return self.numbered[(action - BUILD) // AREAS_PER_CARD]

    def area_of(self, action: int) -> i64:
        return self.built_by(action).pattern().areas[(action - BUILD) % AREAS_PER_CARD]

    def any_monument(self) -> Pattern:
        """The patterns of all the monuments together."""
        if self._any_monument is None:
            lays = [lay for card in self._by_colour[MONUMENT] for lay in card.pattern().lays]
            self._any_monument = Pattern(lays, [])
        return self._any_monument

    def rank(self, total: int) -> str:
        """TT-127."""
        return next((name for least, name in self.ranks if total >= least), self.lowest_rank)
