"""The powers that a keep card may have (KT-6), by their keys in content.toml.

What one does is a hook in the module of its timing, which asks the monster for its figure.
"""

from typing import Final

ACID_ATTACK: Final = 0
ALIEN_ORIGIN: Final = 1
ALPHA_MONSTER: Final = 2
ARMOR_PLATING: Final = 3
BACKGROUND_DWELLER: Final = 4
BATTERY_MONSTER: Final = 5
BURROWING: Final = 6
CAMOUFLAGE: Final = 7
COMPLETE_DESTRUCTION: Final = 8
DETRITIVORE: Final = 9
EATER_OF_THE_DEAD: Final = 10
ENERGY_DRINK: Final = 11
ENERGY_HOARDER: Final = 12
EVEN_BIGGER: Final = 13
EXTRA_HEAD: Final = 14
FIRE_BREATHING: Final = 15
FREEZE_TIME: Final = 16
FRIEND_OF_CHILDREN: Final = 17
GIANT_BRAIN: Final = 18
GOURMET: Final = 19
HEALING_RAY: Final = 20
HERBIVORE: Final = 21
HERD_CULLER: Final = 22
IT_HAS_A_CHILD: Final = 23
JETS: Final = 24
MADE_IN_A_LAB: Final = 25
MEDIA_FRIENDLY: Final = 26
METAMORPH: Final = 27
MIMIC: Final = 28
NOVA_BREATH: Final = 29
OPPORTUNIST: Final = 30
PARASITIC_TENTACLES: Final = 31
PLOT_TWIST: Final = 32
POISON_QUILLS: Final = 33
POISON_SPIT: Final = 34
PSYCHIC_PROBE: Final = 35
RAPID_HEALING: Final = 36
REGENERATION: Final = 37
UNDERDOG: Final = 38
SHRINK_RAY: Final = 39
SMOKE_CLOUD: Final = 40
SOLAR_POWERED: Final = 41
SPIKED_TAIL: Final = 42
STRETCHY: Final = 43
URBAVORE: Final = 44
STRONGER: Final = 45
WINGS: Final = 46

NUMBERS: Final = {name.lower(): n for name, n in globals().items() if isinstance(n, int)}
