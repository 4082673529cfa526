"""The 66 power cards (KT-5 to KT-7).

A card is its index in `CARDS`. The keep cards come first, so a monster's are one bit mask.
What a keep card does is a hook in the module of its timing, which reads its `amount` here.
"""

from typing import Final, final

NO_CARD: Final = -1


@final
class Card:
    def __init__(self, name: str, cost: int) -> None:
        self.id = name
        self.kind = name
        """The id that both copies of a card share."""
        self.cost = cost
        self.amount = 0
        """The figure in a keep card's effect."""
        self.vp = 0
        self.energy = 0
        self.heal = 0
        self.drain = 0
        """VP that each rival loses."""
        self.hit_self = 0
        self.hit_others = 0


CARDS: Final[list[Card]] = []


def _add(card: Card) -> int:
    if CARDS and CARDS[-1].kind == card.kind:
        card.id += "-2"
    CARDS.append(card)
    return len(CARDS) - 1


def _keep(name: str, cost: int, amount: int = 0) -> int:
    card = Card(name, cost)
    card.amount = amount
    return _add(card)


def _discard(
    name: str,
    cost: int,
    vp: int = 0,
    energy: int = 0,
    heal: int = 0,
    drain: int = 0,
    hit_self: int = 0,
    hit_others: int = 0,
) -> int:
    card = Card(name, cost)
    card.vp = vp
    card.energy = energy
    card.heal = heal
    card.drain = drain
    card.hit_self = hit_self
    card.hit_others = hit_others
    return _add(card)


ACID_ATTACK: Final = _keep("acid-attack", 6, 1)
ALIEN_ORIGIN: Final = _keep("alien-origin", 3, 1)
ALPHA_MONSTER: Final = _keep("alpha-monster", 5, 1)
ARMOR_PLATING: Final = _keep("armor-plating", 4, 1)
BACKGROUND_DWELLER: Final = _keep("background-dweller", 4)
BATTERY_MONSTER: Final = _keep("battery-monster", 3, 6)
BURROWING: Final = _keep("burrowing", 5, 1)
CAMOUFLAGE: Final = _keep("camouflage", 3)
COMPLETE_DESTRUCTION: Final = _keep("complete-destruction", 3, 9)
DETRITIVORE: Final = _keep("detritivore", 4, 2)
EATER_OF_THE_DEAD: Final = _keep("eater-of-the-dead", 4, 3)
ENERGY_DRINK: Final = _keep("energy-drink", 4, 1)
ENERGY_HOARDER: Final = _keep("energy-hoarder", 3, 1)
EVEN_BIGGER: Final = _keep("even-bigger", 4, 2)
EXTRA_HEAD: Final = _keep("extra-head", 7, 1)
EXTRA_HEAD_2: Final = _keep("extra-head", 7, 1)
FIRE_BREATHING: Final = _keep("fire-breathing", 4, 1)
FREEZE_TIME: Final = _keep("freeze-time", 5)
FRIEND_OF_CHILDREN: Final = _keep("friend-of-children", 3, 1)
GIANT_BRAIN: Final = _keep("giant-brain", 5, 1)
GOURMET: Final = _keep("gourmet", 4, 2)
HEALING_RAY: Final = _keep("healing-ray", 4, 2)
HERBIVORE: Final = _keep("herbivore", 5, 1)
HERD_CULLER: Final = _keep("herd-culler", 3)
IT_HAS_A_CHILD: Final = _keep("it-has-a-child", 7)
JETS: Final = _keep("jets", 5)
MADE_IN_A_LAB: Final = _keep("made-in-a-lab", 2)
MEDIA_FRIENDLY: Final = _keep("media-friendly", 3, 1)
METAMORPH: Final = _keep("metamorph", 3)
MIMIC: Final = _keep("mimic", 8, 1)
NOVA_BREATH: Final = _keep("nova-breath", 7)
OPPORTUNIST: Final = _keep("opportunist", 3)
PARASITIC_TENTACLES: Final = _keep("parasitic-tentacles", 4)
PLOT_TWIST: Final = _keep("plot-twist", 3)
POISON_QUILLS: Final = _keep("poison-quills", 3, 2)
POISON_SPIT: Final = _keep("poison-spit", 4, 1)
PSYCHIC_PROBE: Final = _keep("psychic-probe", 3)
RAPID_HEALING: Final = _keep("rapid-healing", 3, 2)
REGENERATION: Final = _keep("regeneration", 4, 1)
ROOTING_FOR_THE_UNDERDOG: Final = _keep("rooting-for-the-underdog", 3, 1)
SHRINK_RAY: Final = _keep("shrink-ray", 6, 1)
SMOKE_CLOUD: Final = _keep("smoke-cloud", 4, 3)
SOLAR_POWERED: Final = _keep("solar-powered", 2, 1)
SPIKED_TAIL: Final = _keep("spiked-tail", 5, 1)
STRETCHY: Final = _keep("stretchy", 3, 2)
URBAVORE: Final = _keep("urbavore", 4, 1)
WERE_ONLY_MAKING_IT_STRONGER: Final = _keep("were-only-making-it-stronger", 3, 1)
WINGS: Final = _keep("wings", 6, 2)

APARTMENT_BUILDING: Final = _discard("apartment-building", 5, vp=3)
COMMUTER_TRAIN: Final = _discard("commuter-train", 4, vp=2)
CORNER_STORE: Final = _discard("corner-store", 3, vp=1)
DEATH_FROM_ABOVE: Final = _discard("death-from-above", 5, vp=2)
ENERGIZE: Final = _discard("energize", 8, energy=9)
EVACUATION_ORDERS: Final = _discard("evacuation-orders", 7, drain=5)
EVACUATION_ORDERS_2: Final = _discard("evacuation-orders", 7, drain=5)
FLAME_THROWER: Final = _discard("flame-thrower", 3, hit_others=2)
FRENZY: Final = _discard("frenzy", 7)
GAS_REFINERY: Final = _discard("gas-refinery", 6, vp=2, hit_others=3)
HEAL: Final = _discard("heal", 3, heal=2)
HIGH_ALTITUDE_BOMBING: Final = _discard("high-altitude-bombing", 4, hit_self=3, hit_others=3)
JET_FIGHTERS: Final = _discard("jet-fighters", 5, vp=5, hit_self=4)
NATIONAL_GUARD: Final = _discard("national-guard", 3, vp=2, hit_self=2)
NUCLEAR_POWER_PLANT: Final = _discard("nuclear-power-plant", 6, vp=2, heal=3)
SKYSCRAPER: Final = _discard("skyscraper", 6, vp=4)
TANK: Final = _discard("tank", 4, vp=4, hit_self=3)
VAST_STORM: Final = _discard("vast-storm", 6, vp=2)

KEEP_CARDS: Final = 48
ALL_CARDS: Final = 66

BATTERY_DRAW: Final = 2
"""Counters that battery-monster turns into energy each turn."""
HOARD: Final = 6
"""Energy per reward of energy-hoarder."""
