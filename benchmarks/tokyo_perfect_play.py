"""Solves two-player King of Tokyo without cards, and measures a bot against perfect play.

    python benchmarks/tokyo_perfect_play.py hard@20ms -n 1000 [--seed S]

The solver states the rules again, apart from the engine, so each checks the other: with
`perfect` as the bot, the starter should win as often as the table predicts. No bot reads the
table, which is cached in the user's cache folder.

Besides the games won, the result gives a far tighter estimate of the same rate: one half, less
the chance of winning that the bot's choices gave away in an average game.
"""

import argparse
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

import gamenight
from gamenight.bots.levels import Bot, bot_from_spec
from gamenight.lab import stats

Values = NDArray[np.float64]
Counts = NDArray[np.int64]

FACES = ["1", "2", "3", "energy", "claw", "heart"]
DICE, LIFE, GOAL = 6, 10, 20
OUT, IN, EMPTY = range(3)
"""The roller is outside, or in Tokyo; or it is the first turn, and Tokyo is empty."""

HANDS = [list(combinations_with_replacement(range(6), n)) for n in range(DICE + 1)]
INDEX = {hand: i for hands in HANDS for i, hand in enumerate(hands)}
LARGER = [
    np.array([[INDEX[tuple(sorted((*hand, face)))] for face in range(6)] for hand in hands])
    for hands in HANDS[:-1]
]
COUNTS = np.array([[hand.count(face) for face in range(6)] for hand in HANDS[DICE]])
POINTS = np.where(COUNTS >= 3, np.arange(6) + COUNTS - 2, 0)[:, :3].sum(axis=1, keepdims=True)
CLAWS, HEARTS = COUNTS[:, 4:5], COUNTS[:, 5:6]


def keeping(holding: Values) -> list[Values]:
    """From the values of full hands, those of keeping any hand, by its number of dice."""
    layers = [holding]
    for larger in reversed(LARGER):
        layers.insert(0, layers[0][larger].mean(axis=1))
    return layers


def best_part(layers: list[Values]) -> Values:
    """From the values of keeping, those of each full hand when its best part is kept."""
    best = layers[0]
    for larger, layer in zip(LARGER, layers[1:], strict=True):
        smaller, best = best, layer.copy()
        for face in range(6):
            best[larger[:, face]] = np.maximum(best[larger[:, face]], smaller)
    return best


def rerolled(final: Values, rolls: int) -> list[Values]:
    """The values of keeping any hand, with so many rolls left."""
    layers = keeping(final)
    for _ in range(rolls - 1):
        layers = keeping(best_part(layers))
    return layers


class Solution:
    """`table[place, vp, rival_vp, life, rival_life]` is the roller's chance before it rolls.

    Its VP include those for starting the turn in Tokyo, and stop at the goal.
    """

    def __init__(self, table: Values) -> None:
        self.table = table

    def passing(
        self, in_tokyo: bool, vp: Counts | int, rival_vp: int, life: Counts, rival_life: Counts
    ) -> Values:
        """The roller's chance once its turn is over."""
        place, bonus = (OUT, 0) if in_tokyo else (IN, 2)
        rival = self.table[
            place,
            min(rival_vp + bonus, GOAL),
            np.minimum(vp, GOAL),
            np.maximum(rival_life, 0),
            life,
        ]
        return np.where((vp >= GOAL) | (rival_life <= 0), 1.0, 1.0 - rival)

    def stopping(
        self, place: int, before: int, rival_vp: int, life: Counts, rival_life: Counts
    ) -> Values:
        """The roller's chance for each final hand (rows) and pair of lives (columns)."""
        vp = before + POINTS
        if place == IN:
            return self.passing(True, vp, rival_vp, life, rival_life - CLAWS)
        life = np.minimum(life + HEARTS, LIFE)
        if place == EMPTY:
            return self.passing(True, vp + 1, rival_vp, life, rival_life)
        stays = self.passing(False, vp, rival_vp, life, rival_life - CLAWS)
        yields = self.passing(True, vp + 1, rival_vp, life, rival_life - CLAWS)
        return np.where(CLAWS > 0, np.minimum(stays, yields), stays)

    def rolling(
        self, place: int, vp: int, rival_vp: int, life: Counts, rival_life: Counts
    ) -> Values:
        return rerolled(self.stopping(place, vp, rival_vp, life, rival_life), 3)[0].ravel()

    def opening(self) -> float:
        """The starter's chance."""
        return float(self.rolling(EMPTY, 0, 0, np.array([LIFE]), np.array([LIFE]))[0])

    def choices(self, view: dict[str, Any], names: list[str]) -> list[float]:
        """The deciding monster's chance after each named move."""
        me, rival = (view["monsters"][seat] for seat in (view["active"], 1 - view["active"]))
        position = me["vp"], rival["vp"], np.array([me["life"]]), np.array([rival["life"]])
        if view["asked"] == "yield":
            stays = self.passing(False, *position)
            yields = self.passing(True, position[0] + 1, *position[1:])
            return [1 - float((stays if name == "stay" else yields)[0]) for name in names]
        place = IN if me["place"] == "city" else OUT if rival["place"] == "city" else EMPTY
        final = self.stopping(place, *position)
        layers = [*rerolled(final, view["rolls_left"])[:DICE], final]
        kept = [view["kept"] + view["rolled"] if n == "stop" else n.split()[1:] for n in names]
        hands = [tuple(sorted(FACES.index(f) for f in dice if f != "none")) for dice in kept]
        return [float(layers[len(hand)][INDEX[hand], 0]) for hand in hands]


def solve(least_vp: int = 0) -> Solution:
    """Value iteration, over the positions in which both monsters have `least_vp` or more.

    VP never fall, and one side scores in every round, so working down from the goal needs
    only a position and its mirror image to settle together.
    """
    solution = Solution(np.ones((2, GOAL + 1, GOAL + 1, LIFE + 1, LIFE + 1)))
    life, rival_life = np.indices((LIFE, LIFE)).reshape(2, -1) + 1
    for high in range(GOAL - 1, least_vp - 1, -1):
        for low in range(high, least_vp - 1, -1):
            pairs = {(high, low), (low, high)}
            change = 1.0
            while change > 1e-12:
                change = 0.0
                for place, pair in [(place, pair) for place in (OUT, IN) for pair in pairs]:
                    values = solution.rolling(place, *pair, life, rival_life)
                    old = solution.table[place, *pair, life, rival_life]
                    change = max(change, np.abs(values - old).max())
                    solution.table[place, *pair, life, rival_life] = values
    return solution


def cached(path: Path) -> Solution:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, solve().table)
    return Solution(np.load(path))


def play(
    solution: Solution, state: gamenight.State, bot: Bot | None = None, seat: int | None = None
) -> float:
    """Finish a game, perfectly but for the bot's seat; give the chance that it threw away."""
    thrown = 0.0
    while not state.is_over:
        mover = state.to_act[0]
        moves = state.legal(mover)
        name = state.game.presenter.name
        chances = solution.choices(state.view(), [name(state, action) for action in moves])
        best = int(np.argmax(chances))
        chosen = moves.index(bot.choose(state, mover)) if bot and mover == seat else best
        thrown += chances[best] - chances[chosen]
        state.apply(mover, moves[chosen])
    return thrown


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", help="a bot such as hard@20ms, or perfect")
    parser.add_argument("-n", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    solution = cached(user_cache_path("gamenight") / "tokyo-perfect-play-1.npy")
    game = gamenight.load("king-of-tokyo")
    wins, thrown = 0, []
    for number in range(args.n):
        mirror = args.bot == "perfect"
        seed = args.seed + (number if mirror else number // 2)
        state = game.new(2, seed, {"power_cards": False})
        seat = state.to_act[0] if mirror else number % 2
        bot = None if mirror else bot_from_spec(args.bot, f"{seed}/{seat}")
        thrown.append(play(solution, state, bot, seat))
        wins += seat in state.result().winners
    played = stats.rate(wins, args.n).percent()
    if args.bot == "perfect":
        print(f"{args.n} games: the starter wins {played}; predicted {solution.opening():.1%}")
    else:
        rates = [0.5 - loss for loss in thrown]
        expected = stats.mean(sum(rates), sum(r * r for r in rates), args.n).percent()
        print(f"{args.bot} v perfect, {args.n} games: wins {played}; by its choices {expected}")


if __name__ == "__main__":
    main()
