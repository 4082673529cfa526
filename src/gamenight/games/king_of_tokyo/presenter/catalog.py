"""Names and card texts. Every figure comes from the content."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Card, Content
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, faces
from gamenight.games.king_of_tokyo.engine.monster import PLACE_IDS
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.sdk import OWNER, Message, Wording

Face = Literal["1", "2", "3", "energy", "claw", "heart"]

MONSTERS = ("emberjaw", "squidlock", "toadstomp", "mothilda", "clank", "snowball")
"""By seat (KT-2)."""

WORDING = Wording(v.VOCABULARY, say)

_FAMILIES = {
    "market": "discount buy-top buy-fresh buy-held sell-cards copy-card sweep-market",
    "attack": "claws poison shrink reach-all hit",
    "defence": "block roll-to-block shield escape",
    "life": "life life-limit healing heart-fee revive",
    "energy": "energy energy-gain draw-energy",
    "fame": "vp",
}
"""A card is of the first whose words it gives, changes or does, and else of the dice."""


class CardInfo(TypedDict):
    name: Message
    kind: str
    cost: int
    keep: bool
    family: str
    text: Message


class Catalog(TypedDict):
    cards: dict[str, CardInfo]
    monsters: list[Message]
    winning_vp: int
    sweep_price: int
    turn_limit: int
    dice: int
    rolls: int
    triples: list[int]
    further: int
    entry_vp: int
    holding_vp: int
    duel_energy: int
    bay_monsters: int


def monster_name(seat: int) -> Message:
    return say(f"monster-{MONSTERS[seat]}")


def place_name(place: int) -> Message:
    return say(f"place-{PLACE_IDS[place]}")


def _name(card: Card) -> Message:
    return say.name(f"card-{card.kind}", card.name)


def card_name(s: Position, card: int) -> Message:
    return _name(s.content.cards[card])


def card_with(c: Content, move: int) -> Message:
    """The name of a card that would allow a move."""
    card = next((power.card for power in c.powers if power.move == move), NO_CARD)
    return say("absent-card") if card == NO_CARD else _name(c.cards[card])


def _text(card: Card, powers: Iterable[Power]) -> Message:
    """A discard card need not say when it works."""
    abilities = [power.ability.written for power in powers]
    if not card.keep:
        abilities = [{k: each[k] for k in each if k != "when"} for each in abilities]
    return WORDING.text(abilities)


def card_text(card: Card) -> Message:
    return _text(card, card.powers)


def power_text(c: Content, power: Power) -> Message:
    return _text(c.cards[power.card], [power])


def _family(card: Card) -> str:
    words = set()
    for power in card.powers:
        written = power.ability.written
        words |= {*written.get("gain", ()), *written.get("steal", ()), *written.get("change", ())}
        words.add(written.get("do"))
        if power.who != OWNER:
            words |= {"hit"} if power.hit else {"vp"} & written.get("lose", {}).keys()
    return next((name for name, marks in _FAMILIES.items() if words & {*marks.split()}), "dice")


def face_id(face: int) -> Face:
    return FACE_IDS[face]


def face_ids(hand: int) -> list[Face]:
    return [face_id(face) for face in faces(hand)]


def dice_words(shown: Iterable[int]) -> list[Message]:
    """`[1]`, `[claw]`, which a browser draws."""
    return [say(f"face-{FACE_IDS[face]}.die") for face in shown]


def a_face(face: int) -> Message:
    """`a claw`, `an energy`."""
    return say(f"face-{FACE_IDS[face]}.any")


def catalog(c: Content) -> Catalog:
    return {
        "cards": {
            card.id: {
                "name": _name(card),
                "kind": card.kind,
                "cost": card.cost,
                "keep": card.keep,
                "family": _family(card),
                "text": card_text(card),
            }
            for card in c.cards
            if card.in_deck
        },
        "monsters": [monster_name(seat) for seat in range(len(MONSTERS))],
        "winning_vp": c.winning_vp,
        "sweep_price": c.sweep_price,
        "turn_limit": c.max_turns,
        "dice": c.dice,
        "rolls": c.rolls,
        "triples": list(c.triples),
        "further": c.further,
        "entry_vp": c.entry_vp,
        "holding_vp": c.holding_vp,
        "duel_energy": c.duel_energy,
        "bay_monsters": c.bay_crowd,
    }
