"""Names and card texts. Every figure comes from the engine's tables."""

from typing import Literal, TypedDict

from gamenight.games.king_of_tokyo.engine import cards
from gamenight.games.king_of_tokyo.engine.cards import CARDS, KEEP_CARDS
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, faces
from gamenight.games.king_of_tokyo.engine.market import SWEEP_PRICE
from gamenight.games.king_of_tokyo.engine.monster import FULL_LIFE
from gamenight.games.king_of_tokyo.engine.scoring import WINNING_VP

Face = Literal["1", "2", "3", "energy", "claw", "heart"]

MONSTERS = ("Emberjaw", "Squidlock", "Toadstomp", "Mothilda", "Clank", "Snowball")
"""By seat (KT-2)."""
PLACES = ("the outskirts", "Tokyo City", "Tokyo Bay")

# Each keep card's family and text; {n} is its amount.
_KEEP_CARDS = {
    "acid-attack": ("attack", "Add {n} claw every turn, even if you roll none."),
    "alien-origin": ("market", "Cards cost you {n} energy less."),
    "alpha-monster": ("fame", "Score {n} VP on each turn that you have a claw."),
    "armor-plating": ("defence", "A hit of exactly {n} does nothing to you."),
    "background-dweller": ("dice", "Reroll any 3 for free, as often as you like."),
    "battery-monster": (
        "energy",
        f"Stores {{n}} energy. Take {cards.BATTERY_DRAW} of it as each of your turns starts.",
    ),
    "burrowing": (
        "attack",
        "Add {n} claw in Tokyo. When you yield, whoever enters takes a hit of {n}.",
    ),
    "camouflage": ("defence", "Roll a die for each point of a hit. Each heart cancels one."),
    "complete-destruction": ("fame", "Score {n} VP for having all six faces."),
    "detritivore": ("fame", "Score {n} VP for having a 1, a 2 and a 3."),
    "eater-of-the-dead": ("fame", "Score {n} VP whenever a rival drops to 0 life."),
    "energy-drink": ("dice", "Out of rolls? Pay {n} energy for another, as often as you like."),
    "energy-hoarder": (
        "fame",
        f"As your turn ends, score {{n}} VP for every {cards.HOARD} energy that you hold.",
    ),
    "even-bigger": ("life", "Your life limit rises by {n}. Heal {n} when you get this."),
    "extra-head": ("dice", "Roll {n} more die."),
    "fire-breathing": ("attack", "When you have a claw, both neighbours take {n} more damage."),
    "freeze-time": ("dice", "With three 1s, you may take another turn with one die fewer."),
    "friend-of-children": ("energy", "Whenever you gain energy, gain {n} more."),
    "giant-brain": ("dice", "You have {n} more roll every turn."),
    "gourmet": ("fame", "Three 1s score {n} VP more."),
    "healing-ray": ("life", "Your hearts may heal rivals, who must pay you {n} energy a heart."),
    "herbivore": ("fame", "Score {n} VP as your turn ends if you hurt nobody."),
    "herd-culler": ("dice", "Once a turn, you may turn one die to a 1."),
    "it-has-a-child": (
        "life",
        f"At 0 life, start again with {FULL_LIFE} life, no VP and no cards.",
    ),
    "jets": ("defence", "Yield Tokyo to a smash and it does you no damage."),
    "made-in-a-lab": ("market", "While you buy, you see the deck's top card and may buy it."),
    "media-friendly": ("fame", "Score {n} VP for each card that you buy after this."),
    "metamorph": ("market", "As your turn ends, you may sell your cards for their full cost."),
    "mimic": ("market", "Copies any card in play. Pay {n} energy as your turn starts to switch."),
    "nova-breath": ("attack", "Your claws hit every rival, wherever they stand."),
    "opportunist": ("market", "You may buy a card the moment it is turned up, out of turn."),
    "parasitic-tentacles": ("market", "You may buy your rivals' cards, paying them the price."),
    "plot-twist": ("dice", "Turn one die to any face, then discard this."),
    "poison-quills": ("attack", "Three 2s add {n} claws."),
    "poison-spit": (
        "attack",
        "Rivals hurt by your claws take {n} poison token. Each costs them 1 life a turn.",
    ),
    "psychic-probe": (
        "dice",
        "Reroll one of each rival's final dice. If it lands on a heart, discard this.",
    ),
    "rapid-healing": ("life", "Pay {n} energy to heal 1, while you buy or to outlive a hit."),
    "regeneration": ("life", "Whenever you heal, heal {n} more."),
    "rooting-for-the-underdog": ("fame", "Score {n} VP as your turn ends if you alone are last."),
    "shrink-ray": (
        "attack",
        "Rivals hurt by your claws take {n} shrink token. Each costs them a die.",
    ),
    "smoke-cloud": ("dice", "Holds {n} extra rolls, for when you run out."),
    "solar-powered": ("energy", "Gain {n} energy if you end your turn with none."),
    "spiked-tail": ("attack", "When you have a claw, add {n} more."),
    "stretchy": ("dice", "Pay {n} energy to turn a die to any face, as often as you like."),
    "urbavore": (
        "attack",
        "In Tokyo: score {n} more VP as your turn starts, and add {n} claw if you have any.",
    ),
    "were-only-making-it-stronger": (
        "energy",
        "Gain {n} energy when one hit costs you 2 life or more.",
    ),
    "wings": ("defence", "When hit, pay {n} energy to lose no life for the rest of that turn."),
}
_SPECIAL_EFFECTS = {
    "death-from-above": "Take Tokyo City and throw everyone else out of Tokyo.",
    "frenzy": "Take another turn after this one.",
    "vast-storm": "Rivals lose half their energy.",
}
_ODD_NAMES = {
    "it-has-a-child": "It Has a Child!",
    "were-only-making-it-stronger": "We're Only Making It Stronger",
}
_SMALL_WORDS = {"a", "for", "from", "in", "of", "the"}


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


def card_name(card: int) -> str:
    kind = CARDS[card].kind
    words = [word if word in _SMALL_WORDS else word.capitalize() for word in kind.split("-")]
    return _ODD_NAMES.get(kind, " ".join(words))


def card_text(card: int) -> str:
    c = CARDS[card]
    if card < KEEP_CARDS:
        return _KEEP_CARDS[c.kind][1].format(n=c.amount)
    effects = [
        (c.vp, f"Score {c.vp} VP."),
        (c.energy, f"Gain {c.energy} energy."),
        (c.heal, f"Heal {c.heal}."),
        (c.drain, f"Every rival loses {c.drain} VP."),
        (c.hit_others, f"Every rival takes a hit of {c.hit_others}."),
        (c.hit_self, f"You take a hit of {c.hit_self}."),
        (c.kind in _SPECIAL_EFFECTS, _SPECIAL_EFFECTS.get(c.kind, "")),
    ]
    return " ".join(text for applies, text in effects if applies)


def _family(card: int) -> str:
    c = CARDS[card]
    if card < KEEP_CARDS:
        return _KEEP_CARDS[c.kind][0]
    families = {"attack": c.hit_others, "life": c.heal, "energy": c.energy, "fame": c.vp + c.drain}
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


def catalog() -> Catalog:
    return {
        "cards": {
            card.id: {
                "name": card_name(i),
                "kind": card.kind,
                "cost": card.cost,
                "keep": i < KEEP_CARDS,
                "family": _family(i),
                "text": card_text(i),
            }
            for i, card in enumerate(CARDS)
        },
        "monsters": list(MONSTERS),
        "winning_vp": WINNING_VP,
        "sweep_price": SWEEP_PRICE,
    }
