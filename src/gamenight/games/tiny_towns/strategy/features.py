"""How a seat stands, for judging its chance of winning."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.actions import DONE
from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.content import NO_CARD, Content
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.scoring import empty_squares
from gamenight.games.tiny_towns.engine.town import IDLE, KEEPING, SOWING, TAKING
from gamenight.games.tiny_towns.strategy.evaluation import Plan
from gamenight.games.tiny_towns.strategy.evaluators import Evaluators
from gamenight.games.tiny_towns.strategy.plans import alone, best_plan, unguarded
from gamenight.sdk import weighted_sum

STARTS: Final = {
    "score": 0.8, "hopes": 0.6, "room": 0.0, "free_hand": 0.5, "solo": 0.0, "solo_room": 0.0,
    "solo_hopes": 0.0, "active": 0.0, "spare": 0.0, "cramped": 0.0, "strays": 0.0, "welcome": 0.0,
    "finishing": 0.0, "hammer": 0.0, "land": 0.0, "open_colours": 0.0,
}  # fmt: skip
SOLO_SPREAD: Final = 5.0
"""The points by which a solo game's odds of counting as a success grow e times."""


def starting_weights(content: Content) -> dict[str, float]:
    """A building counts once it stands, and a monument also while it could."""
    cards = [f"has.{card.id}" for card in content.numbered]
    cards += [f"may_build.{card.id}" for card in content.monuments]
    return STARTS | dict.fromkeys(cards, 0.0)


def top_rank(content: Content) -> float:
    return content.ranks[0][0] - 0.5


def features(s: Position, seat: int, evaluators: Evaluators) -> list[float]:
    content, sharpness = s.content, sharpness_of(s)
    if s.places[seat]:
        others = len(STARTS) - 1 + len(content.numbered) + len(content.monuments)
        return [sharpness * s.total(seat, seat), *[0.0] * others]
    # As the round began: what a rival has done since is, in a resampled world, a random guess.
    town = unguarded(s.shown[seat] if s.active() > 1 else s.towns[seat])
    evaluator = evaluators.of(s, seat, town, evaluators.at_a_table)
    between_rounds = town.step in (IDLE, KEEPING, SOWING, TAKING)
    plan = evaluator.plan(town, DONE) if between_rounds else best_plan(evaluator, town)
    values = _of_plan(plan, sharpness, float(s.players == 1), alone(s), s.builder == seat)
    values[0] += sharpness * content.head_starts[seat]
    return values


def points(plan: Plan, weights: list[float], free_hand: bool) -> float:
    """What the evaluation makes of a town at a table, in points."""
    values = _of_plan(plan, 1.0, 0.0, free_hand, False)
    return weighted_sum(values, weights) / max(0.1, weights[0])


def _of_plan(
    plan: Plan, sharpness: float, solo: float, free_hand: bool, hammer: bool
) -> list[float]:
    town, score, content = plan.town, plan.layout.score, plan.town.content
    cards = [0.0] * (len(content.numbered) + len(content.monuments))
    alive = float(town.empty() != 0)
    room = alive * float(empty_squares(town) - 1)
    values = [
        score - solo * top_rank(content),
        plan.value - score,
        room,
        room * float(free_hand),
        solo,
        solo * room,
        solo * (plan.value - score),
        alive,
        float(count(town.empty())),
        alive * 3 / float(1 + count(town.empty())),
        alive * float(count(plan.strays)),
        float(count(plan.welcome)),
        float(count(plan.finishing)),
        alive * float(hammer) / float(1 + count(town.empty())),
        room * room / 15,
        alive * float(count(plan.colours)),
    ]
    ahead = sharpness * room / 8
    for colour in range(i64(MONUMENT + 1)):
        if town.of(colour) != 0:
            cards[town.card(colour).number] = ahead * float(count(town.of(colour)))
    if town.monument is not NO_CARD and town.of(MONUMENT) == 0:
        cards[len(content.numbered) + content.monuments.index(town.monument)] = ahead * room / 8
    return [value * sharpness for value in values] + cards


def sharpness_of(s: Position) -> float:
    """A lead means more as the active towns run out of room."""
    if s.players == 1:
        return 1 / SOLO_SPREAD
    room = 0
    for seat in range(s.players):
        if s.places[seat] == 0:
            room = max(room, empty_squares(s.towns[seat]))
    return 1.0 / sqrt(1.0 + room)
