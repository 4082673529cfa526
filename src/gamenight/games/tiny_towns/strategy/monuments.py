"""Which monument to keep."""

from typing import Final, final

from gamenight.games.tiny_towns.engine.cards import POWER_IDS, RESOURCE_LETTERS
from gamenight.games.tiny_towns.engine.content import Card, Content
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.sdk import Choice, Network

PLAINLY_WORSE: Final = 12.0
"""So many points of face value, which no power makes up for."""


def face_value(card: Card) -> float:
    """As if its bonus were earned twice, and it came neither early nor late."""
    tables = card.by_order + card.by_place
    return float(card.each + 2 * card.bonus) + sum(tables) / max(1, len(tables))


def cubes_of(card: Card) -> int:
    return sum([card.shape.count(letter) for letter in RESOURCE_LETTERS])


@final
class Keeper:
    def __init__(self, net: Network, content: Content) -> None:
        ids = [card.id for card in content.numbered]
        self.network = net
        self.crowd = net.input("crowd")
        self.points = net.input("points", 0.2)
        self.cubes = net.input("cubes", -0.3)
        self.cubes_in_crowd = net.input("cubes_in_crowd")
        self.shared = net.input("shared")
        self.powers = net.inputs("power", POWER_IDS)
        self.at_a_table = net.inputs("table", ids)
        self.solo = net.inputs("solo", ids)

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
                for n in range(len(POWER_IDS)):
                    choice.fact(self.powers[n], float(card.powers >> n & 1))
        return choice
