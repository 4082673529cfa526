"""Solves the rerolls exactly, for any value given to the final dice."""

from typing import Final, final

from gamenight.games.king_of_tokyo.engine.dice import (
    FACES,
    HAND_INDEX,
    HANDS,
    MAX_DICE,
    count,
    die,
    size,
)


@final
class Lattice:
    """The hands, each linked to those with one die more. Values are lists in `HANDS` order."""

    def __init__(self) -> None:
        self.starts = [0] * (MAX_DICE + 2)
        """The hands of n dice run from `starts[n]` up to `starts[n + 1]`."""
        for i, hand in enumerate(HANDS):
            self.starts[size(hand) + 1] = i + 1
        self.larger = [
            HAND_INDEX[hand + die(face)]
            for hand in HANDS[: self.starts[MAX_DICE]]
            for face in range(FACES)
        ]

    def keeping(self, holding: list[float], dice: int) -> list[float]:
        """From the value of holding each full hand, that of keeping any hand and rolling."""
        values = holding.copy()
        for i in range(self.starts[dice] - 1, -1, -1):
            total = 0.0
            for face in range(FACES):
                total += values[self.larger[FACES * i + face]]
            values[i] = total / FACES
        return values

    def holding(self, keeping: list[float], dice: int) -> list[float]:
        """From the value of keeping each hand, that of holding it and keeping its best part."""
        values = keeping.copy()
        for i in range(self.starts[dice]):
            value = values[i]
            for face in range(FACES):
                larger = self.larger[FACES * i + face]
                if value > values[larger]:
                    values[larger] = value
        return values

    def solve(self, final: list[float], dice: int, rolls: int) -> list[float]:
        """The value of keeping each hand, with so many rolls left."""
        values = self.keeping(final, dice)
        for _ in range(rolls - 1):
            values = self.keeping(self.holding(values, dice), dice)
        return values

    def reach(self, final: list[float], hand: int, rolls: int, ways: int) -> list[float]:
        """Each final hand's chance, summed over the best few ways to go on from a hand."""
        dice: int = size(hand)
        held = [0.0] * len(final)
        keeping = self.solve(final, dice, rolls)
        keeping[HAND_INDEX[hand]] = final[HAND_INDEX[hand]]
        parts = [i for i in range(len(final)) if _within(HANDS[i], hand)]
        for _, i in sorted([(-keeping[i], i) for i in parts])[:ways]:
            held[i] = 1.0
        return self._roll_out(final, held, dice, rolls)

    def reach_afresh(self, final: list[float], dice: int, rolls: int) -> list[float]:
        """Each final hand's chance, before the first roll."""
        return self._roll_out(final, [1.0] + [0.0] * (len(final) - 1), dice, rolls)

    def _roll_out(
        self, final: list[float], held: list[float], dice: int, rolls: int
    ) -> list[float]:
        first = self.starts[dice]
        for left in range(rolls - 1, -1, -1):
            for i in range(first):
                for face in range(FACES):
                    held[self.larger[FACES * i + face]] += held[i] / FACES
                held[i] = 0.0
            if left > 0:
                best = self._best_parts(self.solve(final, dice, left), dice)
                for i in range(first, len(final)):
                    chance = held[i]
                    held[i] = 0.0
                    held[best[i]] += chance
        return held

    def _best_parts(self, keeping: list[float], dice: int) -> list[int]:
        best = list(range(len(keeping)))
        for i in range(self.starts[dice]):
            for face in range(FACES):
                larger = self.larger[FACES * i + face]
                if keeping[best[i]] > keeping[best[larger]]:
                    best[larger] = best[i]
        return best


def _within(part: int, hand: int) -> bool:
    return all(count(part, face) <= count(hand, face) for face in range(FACES))


_BUILT: Final[list[Lattice]] = []


def lattice() -> Lattice:
    """The one lattice, built when first needed."""
    if not _BUILT:
        _BUILT.append(Lattice())
    return _BUILT[0]
