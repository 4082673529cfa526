"""content.toml as the rules read it. Each copy of a card has its own number."""

from typing import Any, Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import actions, effects
from gamenight.games.king_of_tokyo.engine.dice import count

Data = dict[str, Any]

NO_CARD: Final = -1
_V1_KINDS: Final = 64
_V1_PAIRS: Final = ("extra-head", "evacuation-orders")
"""With these, the cards of version 1 have the numbers that it gave them."""
_ABSENT: Final[Data] = {"name": "", "cost": 0, "copies": 0, "keep": None, "now": {}}
_SMALL_WORDS: Final = ("a", "for", "from", "in", "of", "the")


def copy_id(kind: str, copy: int) -> str:
    return kind if copy == 1 else f"{kind}-{copy}"


@final
class Card:
    def __init__(self, number: int, kind: str, copy: int, data: Data) -> None:
        self.number = number
        self.kind = kind
        """The id that the copies of a card share."""
        self.id = copy_id(kind, copy)
        name = " ".join([w if w in _SMALL_WORDS else w.capitalize() for w in kind.split("-")])
        self.name: str = data["name"] or name[0].upper() + name[1:]
        self.in_deck: bool = copy <= data["copies"]
        self.cost: int = data["cost"]
        self.keep: bool = self.in_deck and data["keep"] is not None
        self.figures: dict[str, int] = {k: int(n) for k, n in (data["keep"] or {}).items() if n}
        self.amounts = [0] * len(effects.NUMBERS)
        self.powers: i64 = 0
        for power, figure in self.figures.items():
            self.amounts[effects.NUMBERS[power]] = figure
            self.powers |= 1 << effects.NUMBERS[power]
        self.bit: i64 = 0
        """Its place in a mask of keep cards."""
        now = data["now"]
        self.vp: int = now.get("vp", 0)
        self.energy: int = now.get("energy", 0)
        self.heal: int = now.get("heal", 0)
        self.drain: int = now.get("drain", 0)
        self.hit_self: int = now.get("hit_self", 0)
        self.hit_others: int = now.get("hit_others", 0)
        self.seize: bool = now.get("seize", False)
        self.extra_turn: bool = now.get("extra_turn", False)
        self.storm: bool = now.get("storm", False)
        self.buy = actions.on_card(actions.BUY, number)
        self.sell = actions.on_card(actions.SELL, number)
        self.mimic = actions.on_card(actions.COPY, number)

    def counters(self) -> int:
        """Those that it comes with."""
        return self.amounts[effects.BATTERY_MONSTER] + self.amounts[effects.SMOKE_CLOUD]


@final
class Content:
    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        self.life: int = data["monster"]["life"]
        self.energy: int = data["monster"]["energy"]
        self.winning_vp: int = data["goal"]["vp"]
        self.max_turns: int = data["goal"]["turns"]
        self.dice: int = data["dice"]["count"]
        self.rolls: int = data["dice"]["rolls"]
        self.triples: list[int] = data["dice"]["triples"]
        self.further: int = data["dice"]["further"]
        self.entry_vp: int = data["tokyo"]["enter_vp"]
        self.holding_vp: int = data["tokyo"]["hold_vp"]
        self.duel_energy: int = data["tokyo"]["duel_energy"]
        self.bay_crowd: int = data["tokyo"]["bay_monsters"]
        self.sweep_price: int = data["market"]["sweep"]
        self.battery_draw: int = data["powers"]["battery_draw"]
        self.hoard: int = data["powers"]["hoard"]

        kinds = {kind: data["cards"].get(kind, _ABSENT) for kind in ids["cards"]}
        v1 = [(k, n) for k in ids["cards"][:_V1_KINDS] for n in (1, 2) if n == 1 or k in _V1_PAIRS]
        every = [(k, n) for k, card in kinds.items() for n in range(1, card["copies"] + 1)]
        order = enumerate(dict.fromkeys(v1 + every))
        self.cards = [Card(number, k, n, kinds[k]) for number, (k, n) in order]
        """By their numbers, with a stand-in for each that a variant has removed."""
        self.deck = [card.number for card in self.cards if card.in_deck]
        self.keeps = [card for card in self.cards if card.keep]
        self.having: list[list[Card]] = [[] for _ in effects.NUMBERS]
        """The keep cards with each power."""
        for place, card in enumerate(self.keeps):
            card.bit = 1 << place
            for power in card.figures:
                self.having[effects.NUMBERS[power]].append(card)
        self.mimic = self.first_with(effects.MIMIC)
        self.battery = self.first_with(effects.BATTERY_MONSTER)
        self.smoke = self.first_with(effects.SMOKE_CLOUD)
        last = [card.buy for card in self.cards] + [card.mimic for card in self.keeps]
        self.num_actions = max(actions.NUM_ACTIONS, max(last) + 1)

    def first_with(self, power: int) -> int:
        return self.having[power][0].number if self.having[power] else NO_CARD

    def number_points(self, hand: i64) -> int:
        """KT-19: three of a number score, and so does each further one."""
        points = 0
        for face in range(i64(3)):
            if count(hand, face) >= 3:
                points += self.triples[face] + self.further * int(count(hand, face) - 3)
        return points
