"""Forced deals, for experiments. Whoever had the thing gets the seat's in exchange."""

from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.sdk import Arranger, Fact


class KingdomsArranger(Arranger[Position]):
    def deals(self, s: Position) -> list[Fact]:
        c = s.content
        return [
            *(Fact("faction", c.factions[n].id, True) for n in c.playable),
            *(Fact("territory", card, True) for card in c.cards),
            *(Fact("map", land.id, True) for land in c.maps if land.card),
        ]

    def deal(self, s: Position, seat: int, fact: Fact) -> bool:
        """A card is dealt at once, and the seat picks a side. The rest wait for all picks."""
        c, ours = s.content, s.kingdoms[seat]
        if fact.kind == "territory":
            _house(s, seat, c.cards[fact.value][0])
        elif any(k.faction < 0 for k in s.kingdoms):
            return False
        elif fact.kind == "map":
            _house(s, seat, [land.id for land in c.maps].index(fact.value))
        else:
            faction = [each.id for each in c.factions].index(fact.value)
            for k in s.kingdoms:
                if k.faction == faction:
                    k.faction, k.powers = ours.faction, ours.powers
            ours.faction, ours.powers = faction, c.factions[faction].powers
        s.forget_moves()
        return True


def _house(s: Position, seat: int, number: int) -> None:
    maps = [s.maps[seat] if each in s.content.sides(number) else each for each in s.maps]
    maps[seat] = number
    s.lay(maps)


ARRANGER = KingdomsArranger
