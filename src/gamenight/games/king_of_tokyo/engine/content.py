"""content.toml as the rules read it. Each copy of a card has its own number."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import actions
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import (
    COMMON,
    COSTUME,
    MONSTERS,
    PLAIN,
    TABLES,
    Card,
    Data,
)
from gamenight.games.king_of_tokyo.engine.dice import FACES, count
from gamenight.games.king_of_tokyo.engine.modules import Modules, hand_card
from gamenight.games.king_of_tokyo.engine.power import ABILITIES_OF_A_CARD, CARD_NUMBERS, Power
from gamenight.sdk import ALWAYS, NONE, OWNER, head_starts

NO_CARD: Final = -1
USUAL_COUNTERS: Final = 3
_V1_KINDS: Final = 64
_V1_PAIRS: Final = ("extra-head", "evacuation-orders")
"""With these, the cards of version 1 have the numbers that it gave them."""
_ABSENT: Final[Data] = {"name": "", "cost": 0, "copies": 0, "abilities": []}


@final
class Content:
    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        self.life: int = data["monster"]["life"]
        self.energy: int = data["monster"]["energy"]
        self.head_starts: list[int] = head_starts(data)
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

        kinds = {kind: data["cards"].get(kind, _ABSENT) for kind in ids["cards"]}
        v1 = [(k, n) for k in ids["cards"][:_V1_KINDS] for n in (1, 2) if n == 1 or k in _V1_PAIRS]
        every = [(k, n) for k, card in kinds.items() for n in range(1, card["copies"] + 1)]
        order = enumerate(dict.fromkeys(v1 + every))
        self.cards = [Card(at, PLAIN, k, n, kinds[k], data["powers"]) for at, (k, n) in order]
        """By their numbers, with a stand-in for each that a variant has removed."""
        for sort in range(COSTUME, len(TABLES)):
            for kind in ids[TABLES[sort]]:
                thing = data[TABLES[sort]].get(kind, _ABSENT)
                self.cards.append(Card(len(self.cards), sort, kind, 1, thing, data["powers"]))
        if data["evolving"]:
            self.cards.append(hand_card(self.cards))
        self.modules = Modules(data, self.cards)
        self.deck = [card.number for card in self.cards if card.present and card.sort <= COSTUME]
        self.keeps = [
            card for card in self.cards if card.keep and card.present and card.sort < COMMON
        ]
        self.powers = [power for card in self.cards for power in card.powers]
        self.novel = [power for power in self.powers if power.is_novel]
        self.moments: i64 = 0
        """A bit for each that any card listens to."""
        self.shared_numbers: i64 = 0
        """A bit for each that a card changes for others than its holder."""
        self.has_extras: bool = self.modules.any_is_on()
        for power in self.powers:
            self.has_extras = self.has_extras or power.needs_extras()
            if power.when != ALWAYS:
                self.moments |= 1 << power.when
            elif power.who != OWNER:
                for change in power.ability.changes:
                    self.shared_numbers |= 1 << change.word
        self.copiers = [card.number for card in self.keeps if card.copies_cards]
        self.counted = self._counted()
        """The cards that can have counters, in the order of an observation."""

        last = [card.buy for card in self.cards] + [card.copy for card in self.keeps]
        self.first_use = max(actions.NUM_ACTIONS, max(last) + 1)
        self.uses: list[Power] = []
        """For each action from `first_use` on, its ability. The copies of a card share theirs."""
        self._number_uses()
        self.first_extra = self.num_actions = self.first_use + len(self.uses)
        self._starts: dict[int, int] = {}
        if self.has_extras:
            self._number_extras()
        self._copied: dict[int, list[Power]] = {}

    def _counted(self) -> list[int]:
        """The first to hold energy, to hold rolls and to copy, or `NO_CARD`; then the others."""
        every = [c.number for c in self.keeps if c.counters or c.gains_counters or c.copies_cards]
        energy = [power.card for power in self.powers if power.action == v.DRAW_ENERGY]
        rolls = [power.card for power in self.powers if power.move == actions.SMOKE]
        usual = [cards[0] if cards else NO_CARD for cards in [energy, rolls, self.copiers]]
        return usual + [card for card in every if card not in usual]

    def _number_uses(self) -> None:
        moves: dict[str, int] = {}
        for power in self.novel:
            if power.asks and power.move == NONE:
                name = f"{self.cards[power.card].kind} {power.index}"
                if name not in moves:
                    moves[name] = self.first_use + len(self.uses)
                    self.uses += [power] * power.width()
                power.move = moves[name]

    def _number_extras(self) -> None:
        holds = actions.NUM_ACTIONS - actions.KEEP if self.modules.claws_to_rage > 0 else 0
        for block, width in [
            (actions.CHOOSE, len(MONSTERS)),
            (actions.NAME, FACES),
            (actions.GIVE, 2),
            (actions.ROLL_WILD, 1),
            (actions.PICK, len(self.cards)),
            (actions.HOLD, holds),
        ]:
            self._starts[block] = self.num_actions
            self.num_actions += width

    def extra(self, block: int, n: int = 0) -> int:
        """An action in one of the blocks of `Extras`."""
        return self._starts[block] + n

    def split(self, action: int) -> tuple[int, int]:
        """An action's block and the number added to it; for `USE`, its place in `uses`."""
        if self.first_extra <= action < self.num_actions:
            for block in range(actions.HOLD, actions.USE):
                if action >= self._starts[block]:
                    return block, action - self._starts[block]
        if action >= self.first_use:
            return actions.USE, action - self.first_use
        return actions.split(action)

    def carried(self, card: int, carrier: int) -> list[Power]:
        """A card's abilities, on itself or on a card that copies it."""
        printed = self.cards[card].powers
        if card == carrier:
            return printed
        pair = card * CARD_NUMBERS + carrier
        if pair not in self._copied:
            copied = [Power(each.ability, each.index, carrier, each.from_hand) for each in printed]
            for power in copied:
                power.move = printed[power.index].move
            self._copied[pair] = copied
        return self._copied[pair]

    def power(self, key: int) -> Power:
        number = key // CARD_NUMBERS
        carried = self.carried(number // ABILITIES_OF_A_CARD, key % CARD_NUMBERS)
        return carried[number % ABILITIES_OF_A_CARD]

    def number_points(self, hand: i64) -> int:
        """KT-19: three of a number score, and so does each further one."""
        points = 0
        for face in range(i64(3)):
            if count(hand, face) >= 3:
                points += self.triples[face] + self.further * int(count(hand, face) - 3)
        return points
