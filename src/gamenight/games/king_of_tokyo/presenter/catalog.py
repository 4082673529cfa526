"""Names and card texts. Every figure comes from the content."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Card, Content
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, faces
from gamenight.games.king_of_tokyo.engine.monster import PLACE_IDS, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.sdk import Message, sentences

Face = Literal["1", "2", "3", "energy", "claw", "heart"]

MONSTERS = ("emberjaw", "squidlock", "toadstomp", "mothilda", "clank", "snowball")
"""By seat (KT-2)."""

_FAMILIES = {
    "attack": """
        acid_attack burrowing fire_breathing nova_breath poison_quills poison_spit shrink_ray
        spiked_tail urbavore
    """,
    "market": "alien_origin made_in_a_lab metamorph mimic opportunist parasitic_tentacles",
    "fame": """
        alpha_monster complete_destruction detritivore eater_of_the_dead energy_hoarder gourmet
        herbivore media_friendly underdog
    """,
    "defence": "armor_plating camouflage jets wings",
    "dice": """
        background_dweller energy_drink extra_head freeze_time giant_brain herd_culler plot_twist
        psychic_probe smoke_cloud stretchy
    """,
    "energy": "battery_monster friend_of_children solar_powered stronger",
    "life": "even_bigger healing_ray it_has_a_child rapid_healing regeneration",
}
_FAMILY_OF = {power: family for family, powers in _FAMILIES.items() for power in powers.split()}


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


def power_name(m: Monster, power: int) -> Message:
    """The card that gives the monster a power, or else one that would."""
    card = m.source(power) if m.has(power) else m.content.first_with(power)
    return say("absent-card") if card == NO_CARD else _name(m.content.cards[card])


def card_text(c: Content, card: Card) -> Message:
    effects = {f"power-{power.replace('_', '-')}": n for power, n in card.figures.items()} | {
        "now-vp": card.vp,
        "now-energy": card.energy,
        "now-heal": card.heal,
        "now-drain": card.drain,
        "now-hit-others": card.hit_others,
        "now-hit-self": card.hit_self,
        "now-seize": card.seize,
        "now-extra-turn": card.extra_turn,
        "now-storm": card.storm,
    }
    return sentences(*(_effect(c, id, n) for id, n in effects.items() if n)) or say("no-effect")


def _effect(c: Content, id: str, count: int) -> Message:
    figures = {"count": count, "draw": c.battery_draw, "hoard": c.hoard, "life": c.life}
    return say(id, **{name: figures[name] for name in sorted(say.bundle.variables(id))})


def _family(c: Card) -> str:
    families = {"attack": c.hit_others, "life": c.heal, "energy": c.energy, "fame": c.vp + c.drain}
    families |= {_FAMILY_OF[power]: 1 for power in c.figures}
    return next((family for family, applies in families.items() if applies), "dice")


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
                "text": card_text(c, card),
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
