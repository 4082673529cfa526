"""Which monument to keep."""

from typing import Final, final

from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.cards import NONE, RESOURCE_LETTERS
from gamenight.games.tiny_towns.engine.content import Card, Content
from gamenight.games.tiny_towns.engine.effects import Effect
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.strategy.policy_features import signatures
from gamenight.games.tiny_towns.strategy.promise import frequency, takings
from gamenight.sdk import Choice, Network

PLAINLY_WORSE: Final = 12.0
"""So many points of face value, which no power makes up for."""
HALFWAY: Final = 7
"""The squares that are still unbuilt when a monument usually goes up."""
HANDY: Final = (
    v.FEEDS, v.FEEDS_GROUPS, v.FEEDS_WHERE, v.EXCHANGES, v.WILD, v.STORES, v.COIN_POINTS,
    v.COIN_FEEDS, v.COIN_FEEDS_LINE, v.SELLS, v.OFFERS, v.SECOND_CUBE, v.SHARES_CUBES,
)  # fmt: skip
"""Powers that no released monument has, so that the network has not learned to like them."""
POWER_INPUTS: Final = (
    "anywhere", "feeds_around", "feeds_group", "feeds_lines", "exchanges", "bars", "wild", "stores",
    "free_building", "waives_empty", "skips_naming", "unfed_score", "all_anywhere", "shelters",
)  # fmt: skip


def face_value(card: Card) -> float:
    """As if each condition or count paid twice, and it came neither early nor late."""
    handy = len([power for power in HANDY if card.has(power)]) - int(card.has(v.BARS))
    return sum([_face_value(effect) for effect in card.effects]) + 2.0 * handy - float(card.price)


def _face_value(effect: Effect) -> float:
    if effect.series:
        usual = effect.series[:1] if effect.scale == v.BY_NUMBER else effect.series
        return sum(usual) / len(usual)
    twice = effect.count != NONE or (effect.conditional and effect.when == v.SCORING)
    value = float(takings(effect)) * (2.0 if twice else 1.0) * frequency(effect, HALFWAY)
    with_coins = effect.action in (v.BURY, v.LAY) or (effect.action == v.GIVE and effect.amount > 0)
    return value + 2.0 if with_coins else value


def _powers(card: Card) -> list[bool]:
    """One for each of `POWER_INPUTS`."""
    reaches = [e.value(v.FEEDS_WHERE) for e in card.lasting if e.powers >> v.FEEDS_WHERE & 1]
    found = [
        card.has(v.ANYWHERE),
        v.AROUND in reaches,
        card.has(v.FEEDS_GROUPS),
        v.LINES in reaches,
    ]
    found += [card.has(power) for power in [v.EXCHANGES, v.BARS, v.WILD, v.STORES]]
    found.append(len(card.does(v.GIVE)) > 0)
    rest = [v.WAIVES_EMPTY, v.SKIPS_NAMING, v.UNFED_SCORE, v.ALL_ANYWHERE, v.SHELTERS]
    return found + [card.has(power) for power in rest]


def cubes_of(card: Card) -> int:
    return sum([card.shape.count(letter) for letter in RESOURCE_LETTERS])


@final
class Keeper:
    def __init__(self, net: Network, content: Content) -> None:
        cards = signatures(content.numbered)
        self.network = net
        self.crowd = net.input("crowd")
        self.points = net.input("points", 0.2)
        self.cubes = net.input("cubes", -0.3)
        self.cubes_in_crowd = net.input("cubes_in_crowd")
        self.shared = net.input("shared")
        self.powers = net.inputs("power", POWER_INPUTS)
        self.at_a_table = net.things("table", cards)
        self.solo = net.things("solo", cards)

    def choice(self, s: Position, seat: int) -> Choice:
        dealt = s.content.among(s.towns[seat].dealt)
        floor = max([face_value(card) for card in dealt]) - PLAINLY_WORSE
        crowd = (s.players - 3) / 2
        common = "".join([card.shape for card in s.cards])
        choice = Choice(self.network)
        choice.given(self.crowd, crowd)
        for card in dealt:
            if face_value(card) > floor:
                cubes = cubes_of(card)
                shared = sum([card.shape.count(r) * common.count(r) for r in RESOURCE_LETTERS])
                choice.move(card.keep)
                choice.fact((self.solo if s.players == 1 else self.at_a_table)[card.number], 2.0)
                choice.fact(self.points, face_value(card) / 3)
                choice.fact(self.cubes, cubes - 5.0)
                choice.fact(self.cubes_in_crowd, (cubes - 5.0) * crowd)
                choice.fact(self.shared, shared / cubes - 5)
                for n, had in enumerate(_powers(card)):
                    choice.fact(self.powers[n], float(had))
        return choice
