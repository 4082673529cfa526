"""The modules' content as the rules read it. A figure of 0 means that its module is off."""

from typing import Final, final

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import (
    COMMON,
    COSTUME,
    EVOLUTION,
    HAND,
    LEVEL,
    MONSTERS,
    TILE,
    Card,
    Data,
)

_NOT_IN_LINE: Final = ("rolling", "out-of-rolls", "rolled", "buying", "hit", "fall", "any-time")


@final
class Modules:
    def __init__(self, data: Data, cards: list[Card]) -> None:
        evolving, dressing = data["evolving"] or {}, data["dressing"] or {}
        self.hearts_to_evolve: int = evolving.get("hearts", 0)
        self.evolutions_seen: int = evolving.get("choices", 0)
        self.claws_to_steal: int = dressing.get("claws", 0)
        self.costumes_seen: int = dressing.get("choices", 0)
        gauge, berserk = data["wickedness"] or {}, data["berserk"] or {}
        self.wickedness: list[int] = gauge.get("triples", [])
        self.most_wickedness: int = gauge.get("most", 0)
        self.ones_to_climb: int = (data["tower"] or {}).get("ones", 0)
        self.claws_to_rage: int = berserk.get("claws", 0)
        self.wild_claws: list[int] = berserk.get("die_claws", [])
        self.wild_energy: list[int] = berserk.get("die_energy", [])
        self.wild_skulls: list[int] = berserk.get("die_skulls", [])

        present = [card for card in cards if card.present]
        self.costumes = [card.number for card in present if card.sort == COSTUME]
        self.evolutions = [card for card in present if card.sort == EVOLUTION]
        self.cues = [0] * len(MONSTERS)
        """For each monster, a bit for each moment at which one of its evolutions is played."""
        for card in self.evolutions:
            self.cues[card.monster] |= int(card.cues)
        self.tiles = [card for card in present if card.sort == TILE]
        self.thresholds = sorted({tile.level for tile in self.tiles})
        levels = sorted([(card.level, card.number) for card in present if card.sort == LEVEL])
        self.levels = [number for _, number in levels]
        """Of the tower, from the bottom."""
        self.common = [card.number for card in present if card.sort >= COMMON]

    def any_is_on(self) -> bool:
        figures = [self.hearts_to_evolve, self.claws_to_steal, self.most_wickedness]
        return sum(figures) + self.ones_to_climb + self.claws_to_rage + len(self.common) > 0


def hand_card(cards: list[Card]) -> Card:
    """What every monster holds in place of its secret hand, so that moments find it (KT-208).

    Its first ability is the last call, and the others are for the moments that form a line.
    """
    cues = {way.ability.written["when"] for card in cards for way in card.ways}
    moments = [name for name in v.VOCABULARY.moments if name in cues and name not in _NOT_IN_LINE]
    abilities = [{"when": name, "may": True, "do": "play"} for name in ["any-time", *moments]]
    return Card(len(cards), HAND, "_hand", 1, {"name": "", "abilities": abilities}, {})
