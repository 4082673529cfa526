"""One ability of one card, with all that the rules ask about it worked out."""

from typing import Any, Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import actions
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.dice import CLAW, FACES, ONE, THREE
from gamenight.sdk import NO_LIMIT, NONE, Ability, Term, value_of

Written = dict[str, Any]

ABILITIES_OF_A_CARD: Final = 64
CARD_NUMBERS: Final = 1024

_WAITING: Final = (v.END_TURN, v.FIND_CARD, v.PICK_CARD, v.TRIBUTE, v.FREEZE_DIE)
"""The actions that change the steps to come."""
_ENERGY: Final = ["energy"]
_FIXED_MOVES: Final[list[tuple[int, Written]]] = [
    (actions.DWELL, {"when": "rolling", "may": True, "do": "reroll-die", "with": {"face": "3"}}),
    (actions.DRINK, {"when": "out-of-rolls", "pay": _ENERGY, "gain": {"rolls": 1}}),
    (actions.SMOKE, {"when": "out-of-rolls", "pay": ["counters"], "gain": {"rolls": 1}}),
    (
        actions.PROBE,
        {"when": "rival-rolled", "may": True, "do": "reroll-die", "with": {"discard-on": "heart"}},
    ),
    (
        actions.CULL,
        {"when": "rolled", "may": True, "do": "turn-die", "with": {"to": "1"}, "limit": "turn"},
    ),
    (actions.TWIST, {"when": "rolled", "may": True, "lose": {"this-card": True}, "do": "turn-die"}),
    (actions.STRETCH, {"when": "rolled", "pay": _ENERGY, "do": "turn-die"}),
    (actions.SHIELD, {"when": "hit", "pay": _ENERGY, "do": "shield"}),
    (actions.SURVIVE, {"when": "deadly-hit", "pay": _ENERGY, "gain": {"life": 1}}),
    (actions.MEND, {"when": "buying", "pay": _ENERGY, "gain": {"life": 1}}),
    (
        actions.FREEZE,
        {"when": "after-turn", "if": {"triple": "1"}, "may": True, "do": "shorter-turn"},
    ),
    (actions.COPY, {"when": "bought", "do": "copy-card"}),
    (actions.COPY, {"when": "turn-start", "pay": _ENERGY, "do": "copy-card"}),
]
"""The choices that have a move in `actions.py`, at any price. All others get one of their own."""


@final
class Power:
    """`card` is the one that it is printed on, and `carrier` that or a card which copies it."""

    def __init__(self, ability: Ability, index: int, carrier: int, from_hand: bool) -> None:
        self.ability = ability
        self.index = index
        self.card = ability.thing
        self.carrier = carrier
        self.key: int = (self.card * ABILITIES_OF_A_CARD + index) * CARD_NUMBERS + carrier
        """What stands for it in a save."""
        self.when: i64 = ability.when
        self.who = ability.who
        self.action = ability.action
        self.is_choice = ability.is_choice
        self.is_limited: bool = ability.limit != NO_LIMIT
        self.from_hand = from_hand
        """It is a way to play an evolution (KT-205)."""
        self.opens_hand: bool = self.action == v.PLAY and not from_hand
        """It stands in line for whatever its owner may hold for the moment (KT-208)."""
        only_kept = len(ability.changes) == 1 and ability.changes[0].word == v.KEPT
        self.works_in_play: bool = not from_hand and not only_kept
        self.price = value_of(ability.pay, v.ENERGY)
        self.hit = value_of(ability.lose, v.LIFE) or int(self.action == v.ROLL_TO_HIT)
        self.face = value_of(ability.details, v.FACE, NONE)
        self.to = value_of(ability.details, v.TO, NONE)
        self.or_to = value_of(ability.details, v.OR_TO, self.to)
        self.amount = value_of(ability.details, v.AMOUNT)
        self.needs_claws: bool = ability.count == v.PER_SET
        for condition in ability.conditions:
            self.needs_claws = self.needs_claws or _is_about_claws(condition)

        self.copies: bool = self.action in (v.COPY_CARD, v.COPY_EVOLUTION)
        self.asks: bool = self.is_choice or self.copies
        wears = value_of(ability.lose, v.THIS_CARD) + value_of(ability.lose, v.COUNTERS) > 0
        self.waits: bool = self.asks or self.hit > 0 or wears or self.action in _WAITING
        """KT-97."""
        self.move: int = _fixed_move(ability.written) if self.asks and not from_hand else NONE
        """Its action, or the first of a block."""
        strikes = self.hit > 0 and ability.when not in (v.BOUGHT, v.SMASH, v.REPLACED)
        leaves_traces = self.is_limited or value_of(ability.gain, v.CLAWS) > 0
        self.is_novel: bool = self.move == NONE and (self.asks or strikes or wears or leaves_traces)
        """The usual fields of an observation do not tell all about it."""
        if self.opens_hand:
            self.is_novel = False
        elif self.copies:
            self.move = actions.COPY
        elif self.action == v.REROLL_DIE and ability.when == v.RIVAL_ROLLED and not from_hand:
            self.move = actions.PROBE

    def needs_extras(self) -> bool:
        ability = self.ability
        if self.when >= v.ANY_TIME or self.action >= v.TURN_DICE:
            return True
        conditions = [term for term in ability.conditions if term.word >= v.SHOWED]
        changes = [term for term in ability.changes if term.word >= v.GOAL]
        return ability.count >= v.PER_LIFE_LOST or len(conditions) + len(changes) > 0

    def changes_a_die(self) -> bool:
        return self.action in (v.REROLL_DIE, v.TURN_DIE, v.TURN_DICE)

    def width(self) -> int:
        """How many actions it has."""
        if self.move == actions.DWELL or not self.changes_a_die():
            return 1
        return FACES if self.action == v.REROLL_DIE or self.move == actions.CULL else FACES * FACES

    def on_die(self, face: int, to: int) -> int:
        """The action that rerolls a die, or turns it."""
        width = self.width()
        return self.move + (0 if width == 1 else face if width == FACES else FACES * face + to)

    def faces_of(self, action: int) -> tuple[int, int]:
        """The die that an action changes, and its new face unless it is rerolled."""
        n = action - self.move
        if self.action == v.REROLL_DIE:
            return (THREE if self.move == actions.DWELL else n), NONE
        return (n, ONE) if self.move == actions.CULL else (n // FACES, n % FACES)


def _is_about_claws(condition: Term) -> bool:
    if condition.word in (v.TRIPLE, v.LACKS):
        return condition.n == CLAW
    if condition.word == v.SHOWS:
        return condition.n >> CLAW & 1 == 1
    return condition.word in (v.CLAWS_AT_LEAST, v.ALIKE)


def _fixed_move(written: Written) -> int:
    form = {**written, "pay": list(written["pay"])} if "pay" in written else written
    for move, fixed in _FIXED_MOVES:
        if form == fixed:
            return move
    return NONE


@final
class Pending:
    """An ability that has been set off. `times` is what its `per` came to."""

    def __init__(self, power: Power, seat: int, rival: int, times: int) -> None:
        self.power = power
        self.seat = seat
        self.rival = rival
        """The attacker, or the rival that the moment is about."""
        self.times = times
