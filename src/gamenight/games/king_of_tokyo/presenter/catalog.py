"""Names and card texts. Every figure comes from the content."""

from collections.abc import Iterable
from typing import Any, Literal, NotRequired, TypedDict

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import (
    COMMON,
    DURATIONS,
    EVOLUTION,
    HAND,
    MONSTERS,
    PLAIN,
    SIDES,
    TILE,
    Card,
)
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Content
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, faces
from gamenight.games.king_of_tokyo.engine.monster import PLACE_IDS
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.sdk import NONE, OWNER, Message, Wording

Face = Literal["1", "2", "3", "energy", "claw", "heart"]

Sort = Literal["card", "costume", "evolution", "tile", "level", "common"]
Duration = Literal["now", "turn", "round", "game"]

SORTS: tuple[Sort, ...] = ("card", "costume", "evolution", "tile", "level", "common")

WORDING = Wording(v.VOCABULARY, say)

_FAMILIES = {
    "market": "discount buy-top buy-fresh buy-held sell-cards copy-card sweep-market "
    "copy-evolution find-card pick-card rent-card salvage",
    "attack": "claws poison shrink reach-all hit double-claws any-damage smash-damage "
    "heavy-damage target-damage wager force-yield",
    "defence": "block roll-to-block shield escape absorb flee",
    "life": "life life-limit healing heart-fee revive start-over undying",
    "energy": "energy energy-gain draw-energy energy-dice",
    "fame": "vp goal win tribute enter-tokyo take-place",
}
"""A card is of the first whose words it gives, changes or does, and else of the dice."""


class CardInfo(TypedDict):
    name: Message
    kind: str
    cost: int
    keep: bool
    family: str
    text: Message
    sort: NotRequired[Sort]
    """Left out for a card of the base game's sort; and the rest where they mean nothing."""
    monster: NotRequired[int]
    lasts: NotRequired[Duration]
    level: NotRequired[int]
    side: NotRequired[str]


class WildSide(TypedDict):
    claws: int
    energy: int
    skulls: int


class ModuleRules(TypedDict):
    """A figure of 0 means that its module is off."""

    hearts_to_evolve: int
    claws_to_steal: int
    wickedness: list[int]
    most_wickedness: int
    thresholds: list[int]
    ones_to_climb: int
    levels: list[str]
    claws_to_rage: int
    wild: list[WildSide]
    common: list[str]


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
    modules: NotRequired[ModuleRules]


def monster_name(kind: int) -> Message:
    return say("monster-unchosen") if kind == NONE else say(f"monster-{MONSTERS[kind]}")


def kind_of(s: Position, seat: int) -> int:
    """By seat (KT-2), unless monsters are chosen (KT-201)."""
    return s.more().gear[seat].kind if s.content.modules.hearts_to_evolve else seat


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
    abilities = [_as_worded(card, power) for power in powers]
    return WORDING.text([each for each in abilities if each != {"do": "play"}])


def _as_worded(card: Card, power: Power) -> dict[str, Any]:
    """Without what goes without saying: when a discard card works, or that a play is a choice."""
    written = dict(power.ability.written)
    if power.from_hand:
        written.pop("may", None)
    if power.when == v.BOUGHT and card.keep and card.sort >= EVOLUTION:
        written["when"] = "gained"
    elif (power.when == v.BOUGHT and not card.keep) or (
        power.when == v.ANY_TIME and (power.from_hand or card.sort == COMMON)
    ):
        del written["when"]
    return written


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


def _info(card: Card) -> CardInfo:
    info: CardInfo = {
        "name": _name(card),
        "kind": card.kind,
        "cost": card.cost,
        "keep": card.keep,
        "family": _family(card),
        "text": card_text(card),
    }
    if card.sort != PLAIN:
        info["sort"] = SORTS[card.sort]
    if card.sort == EVOLUTION:
        info["monster"], info["lasts"] = card.monster, DURATIONS[card.lasts]
    if card.level:
        info["level"] = card.level
    if card.sort == TILE:
        info["side"] = SIDES[card.side]
    return info


def wild_side(c: Content, side: int) -> WildSide:
    m = c.modules
    return WildSide(
        claws=m.wild_claws[side], energy=m.wild_energy[side], skulls=m.wild_skulls[side]
    )


def wild_words(c: Content, side: int) -> list[Message]:
    m = c.modules
    sides = {"claws": m.wild_claws, "energy": m.wild_energy, "skulls": m.wild_skulls}
    shown = [say(f"wild-{what}", count=n[side]) for what, n in sides.items() if n[side]]
    return shown or [say("wild-blank")]


def _module_rules(c: Content) -> ModuleRules:
    m = c.modules
    return {
        "hearts_to_evolve": m.hearts_to_evolve,
        "claws_to_steal": m.claws_to_steal,
        "wickedness": list(m.wickedness),
        "most_wickedness": m.most_wickedness,
        "thresholds": list(m.thresholds),
        "ones_to_climb": m.ones_to_climb,
        "levels": [c.cards[level].id for level in m.levels],
        "claws_to_rage": m.claws_to_rage,
        "wild": [wild_side(c, side) for side in range(len(m.wild_claws))],
        "common": [card.id for card in c.cards if card.present and card.sort == COMMON],
    }


def catalog(c: Content) -> Catalog:
    known: Catalog = {
        "cards": {card.id: _info(card) for card in c.cards if card.present and card.sort != HAND},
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
    if c.has_extras:
        known["modules"] = _module_rules(c)
    return known
