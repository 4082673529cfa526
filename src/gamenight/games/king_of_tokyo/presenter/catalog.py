"""Names and card texts. Every figure comes from the content."""

from typing import Literal, TypedDict

from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Card, Content
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, faces
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position

Face = Literal["1", "2", "3", "energy", "claw", "heart"]

MONSTERS = ("Emberjaw", "Squidlock", "Toadstomp", "Mothilda", "Clank", "Snowball")
"""By seat (KT-2)."""
PLACES = ("the outskirts", "Tokyo City", "Tokyo Bay")

# Each power's family and text, where {n} is its figure and {c} the content.
_POWERS = {
    "acid_attack": ("attack", "Add {n} claw{s} every turn, even if you roll none."),
    "alien_origin": ("market", "Cards cost you {n} energy less."),
    "alpha_monster": ("fame", "Score {n} VP on each turn that you have a claw."),
    "armor_plating": ("defence", "A hit of exactly {n} does nothing to you."),
    "background_dweller": ("dice", "Reroll any 3 for free, as often as you like."),
    "battery_monster": (
        "energy",
        "Stores {n} energy. Take {c.battery_draw} of it as each of your turns starts.",
    ),
    "burrowing": (
        "attack",
        "Add {n} claw{s} in Tokyo. When you yield, whoever enters takes a hit of {n}.",
    ),
    "camouflage": ("defence", "Roll a die for each point of a hit. Each heart cancels one."),
    "complete_destruction": ("fame", "Score {n} VP for having all six faces."),
    "detritivore": ("fame", "Score {n} VP for having a 1, a 2 and a 3."),
    "eater_of_the_dead": ("fame", "Score {n} VP whenever a rival drops to 0 life."),
    "energy_drink": ("dice", "Out of rolls? Pay {n} energy for another, as often as you like."),
    "energy_hoarder": (
        "fame",
        "As your turn ends, score {n} VP for every {c.hoard} energy that you hold.",
    ),
    "even_bigger": ("life", "Your life limit rises by {n}. Heal {n} when you get this."),
    "extra_head": ("dice", "Roll {n} more {dice}."),
    "fire_breathing": ("attack", "When you have a claw, both neighbours take {n} more damage."),
    "freeze_time": ("dice", "With three 1s, you may take another turn with one die fewer."),
    "friend_of_children": ("energy", "Whenever you gain energy, gain {n} more."),
    "giant_brain": ("dice", "You have {n} more roll{s} every turn."),
    "gourmet": ("fame", "Three 1s score {n} VP more."),
    "healing_ray": ("life", "Your hearts may heal rivals, who must pay you {n} energy a heart."),
    "herbivore": ("fame", "Score {n} VP as your turn ends if you hurt nobody."),
    "herd_culler": ("dice", "Once a turn, you may turn one die to a 1."),
    "it_has_a_child": ("life", "At 0 life, start again with {c.life} life, no VP and no cards."),
    "jets": ("defence", "Yield Tokyo to a smash and it does you no damage."),
    "made_in_a_lab": ("market", "While you buy, you see the deck's top card and may buy it."),
    "media_friendly": ("fame", "Score {n} VP for each card that you buy after this."),
    "metamorph": ("market", "As your turn ends, you may sell your cards for their full cost."),
    "mimic": ("market", "Copies any card in play. Pay {n} energy as your turn starts to switch."),
    "nova_breath": ("attack", "Your claws hit every rival, wherever they stand."),
    "opportunist": ("market", "You may buy a card the moment it is turned up, out of turn."),
    "parasitic_tentacles": ("market", "You may buy your rivals' cards, paying them the price."),
    "plot_twist": ("dice", "Turn one die to any face, then discard this."),
    "poison_quills": ("attack", "Three 2s add {n} claw{s}."),
    "poison_spit": (
        "attack",
        "Rivals hurt by your claws take {n} poison token{s}. Each costs them 1 life a turn.",
    ),
    "psychic_probe": (
        "dice",
        "Reroll one of each rival's final dice. If it lands on a heart, discard this.",
    ),
    "rapid_healing": ("life", "Pay {n} energy to heal 1, while you buy or to outlive a hit."),
    "regeneration": ("life", "Whenever you heal, heal {n} more."),
    "underdog": ("fame", "Score {n} VP as your turn ends if you alone are last."),
    "shrink_ray": (
        "attack",
        "Rivals hurt by your claws take {n} shrink token{s}. Each costs them a die.",
    ),
    "smoke_cloud": ("dice", "Holds {n} extra roll{s}, for when you run out."),
    "solar_powered": ("energy", "Gain {n} energy if you end your turn with none."),
    "spiked_tail": ("attack", "When you have a claw, add {n} more."),
    "stretchy": ("dice", "Pay {n} energy to turn a die to any face, as often as you like."),
    "urbavore": (
        "attack",
        "In Tokyo: score {n} more VP as your turn starts, and add {n} claw{s} if you have any.",
    ),
    "stronger": ("energy", "Gain {n} energy when one hit costs you 2 life or more."),
    "wings": ("defence", "When hit, pay {n} energy to lose no life for the rest of that turn."),
}


class CardInfo(TypedDict):
    name: str
    kind: str
    cost: int
    keep: bool
    family: str
    text: str


class Catalog(TypedDict):
    cards: dict[str, CardInfo]
    monsters: list[str]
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


def card_name(s: Position, card: int) -> str:
    return s.content.cards[card].name


def power_name(m: Monster, power: int) -> str:
    """The card that gives the monster a power, or else one that would."""
    card = m.source(power) if m.has(power) else m.content.first_with(power)
    return "a card that is not in this game" if card == NO_CARD else m.content.cards[card].name


def card_text(c: Content, card: Card) -> str:
    texts = [
        _POWERS[power][1].format(n=n, c=c, s="s" * (n > 1), dice="dice" if n > 1 else "die")
        for power, n in card.figures.items()
    ]
    at_once = [
        (card.vp, f"Score {card.vp} VP."),
        (card.energy, f"Gain {card.energy} energy."),
        (card.heal, f"Heal {card.heal}."),
        (card.drain, f"Every rival loses {card.drain} VP."),
        (card.hit_others, f"Every rival takes a hit of {card.hit_others}."),
        (card.hit_self, f"You take a hit of {card.hit_self}."),
        (card.seize, "Take Tokyo City and throw everyone else out of Tokyo."),
        (card.extra_turn, "Take another turn after this one."),
        (card.storm, "Rivals lose half their energy."),
    ]
    return " ".join(texts + [text for applies, text in at_once if applies]) or "It does nothing."


def _family(c: Card) -> str:
    families = {"attack": c.hit_others, "life": c.heal, "energy": c.energy, "fame": c.vp + c.drain}
    families |= {_POWERS[power][0]: 1 for power in c.figures}
    return next((family for family, applies in families.items() if applies), "dice")


def face_id(face: int) -> Face:
    return FACE_IDS[face]


def face_ids(hand: int) -> list[Face]:
    return [face_id(face) for face in faces(hand)]


def dice_text(hand: int) -> str:
    """`[1] [claw]`. Without the brackets, a number would read as a count of what follows."""
    return " ".join(f"[{face}]" for face in face_ids(hand))


def a_face(face: int) -> str:
    """`a claw`, `an energy`."""
    return f"{'an' if FACE_IDS[face] == 'energy' else 'a'} {FACE_IDS[face]}"


def catalog(c: Content) -> Catalog:
    return {
        "cards": {
            card.id: {
                "name": card.name,
                "kind": card.kind,
                "cost": card.cost,
                "keep": card.keep,
                "family": _family(card),
                "text": card_text(c, card),
            }
            for card in c.cards
            if card.in_deck
        },
        "monsters": list(MONSTERS),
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
