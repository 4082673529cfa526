"""The strategy: one round ahead for `easy` and `normal`, and a search for `hard`."""

from __future__ import annotations

from math import exp
from typing import Final, cast, final

from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS, NONE
from gamenight.games.tiny_towns.engine.content import Content
from gamenight.games.tiny_towns.engine.position import NAMING, Position
from gamenight.games.tiny_towns.engine.scoring import empty_squares
from gamenight.games.tiny_towns.engine.town import KEEPING, TAKING
from gamenight.games.tiny_towns.strategy.beam import LEFT_BEHIND, Beam
from gamenight.games.tiny_towns.strategy.evaluation import UNKNOWN, Evaluator, Plan
from gamenight.games.tiny_towns.strategy.evaluators import Evaluators, fresh_evaluator
from gamenight.games.tiny_towns.strategy.features import (
    SOLO_SPREAD,
    Features,
    sharpness_of,
    top_rank,
)
from gamenight.games.tiny_towns.strategy.knobs import NOVICE
from gamenight.games.tiny_towns.strategy.monuments import Keeper, cubes_of, face_value
from gamenight.games.tiny_towns.strategy.plans import (
    alone,
    best_first,
    best_of,
    by_rule_of_thumb,
    plans_for,
)
from gamenight.games.tiny_towns.strategy.policy import Briefing, shortlist
from gamenight.games.tiny_towns.strategy.policy_features import POINT_SCORE
from gamenight.games.tiny_towns.strategy.rollouts import Race
from gamenight.sdk import Advice, Budget, Dial, Mover, Rng, State, Strategy, Weights, weighted_sum

FREE_HAND: Final = 0.6
"""The points a square that `hard` gains in solo, over what `normal` makes."""
EASY_BLUR: Final = 9.0
"""By how many points `easy` may misjudge where a cube goes."""
AMATEUR_BLUR: Final = 14.0
WHIM: Final = 1.0
"""The points that a bot may give up in naming a cube, so that nobody can learn its game by rote."""
LEEWAY: Final = 0.08
OPENING: Final = 8
"""A bot that searches may give up this share of its chance instead, in so many rounds."""
SHORTLIST: Final = 5
CONTENDERS: Final = 8
LEANING: Final = 3.0
"""The most points by which one beam favours or shuns the buildings of a colour."""
SHUFFLES: Final = 4
"""How many orders of the unseen solo cards are searched."""
SHUFFLED_ROUNDS: Final = 12
FIRST_WIDTH: Final = 3


@final
class TinyTownsStrategy(Strategy):
    def __init__(self, tuned: Weights, content: Content) -> None:
        dial = Dial(tuned)
        self.evaluators = Evaluators(dial, content)
        self.keeper = Keeper(dial.network("monument"), content)
        self._features = Features(content, tuned.evaluation)
        super().__init__(tuned, self._features.starts, dial.starts)
        self.beginners = Evaluators(Dial(Weights()), content)
        self._content = content
        self.networks = dial.networks
        self.course.rounds = 40
        self.course.steps = 12
        self.course.games = 8
        self.course.rate = 0.03
        self.course.transfer_share = 0.25
        self.course.players = [2, 1, 3, 2, 1, 4]

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        s = cast(Position, state)
        town = s.towns[seat]
        if town.step == KEEPING:
            dealt = s.content.among(town.dealt)
            return max([(face_value(card) - cubes_of(card), card.keep) for card in dealt])[1]
        evaluator = self.beginners.of(s, seat, town, self.beginners.taste(s))
        action = by_rule_of_thumb(s, seat, evaluator)
        if action != NONE:
            return action
        return best_of(_misjudged(s, seat, evaluator, EASY_BLUR, rng)).action

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        s = cast(Position, state)
        return _quick_move(self.evaluators, self.keeper, s, seat, _whim(s), rng)

    def amateur(self, skill: float) -> Mover:
        dial, blur = Dial(self.tuned, skill, NOVICE), AMATEUR_BLUR * (1 - skill)
        evaluators = Evaluators(dial, self._content)
        keeper = Keeper(dial.network("monument"), self._content)

        def move(state: State, seat: int, rng: Rng) -> int:
            s = cast(Position, state)
            return _quick_move(evaluators, keeper, s, seat, max(blur, _whim(s)), rng)

        return move

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        return _quick_move(self.evaluators, self.keeper, cast(Position, state), seat, 0.0, rng)

    def mixed(self, state: State, seat: int) -> bool:
        """Towns are built side by side, so there is nobody to outguess."""
        return False

    def leeway(self, state: State) -> float:
        s = cast(Position, state)
        return LEEWAY if s.round <= OPENING and _whim(s) else 0.0

    def stage(self, state: State) -> int:
        return cast(Position, state).round

    def features(self, state: State, seat: int) -> list[float]:
        return self._features.of(cast(Position, state), seat, self.evaluators)

    def evaluate(self, state: State) -> list[float]:
        """In solo, the chance of the top rank."""
        if state.players > 1:
            return super().evaluate(state)
        return [_logistic(weighted_sum(self.features(state, 0), self.weights))]

    def outcome(self, state: State) -> list[float]:
        if state.players > 1:
            return super().outcome(state)
        s = cast(Position, state)
        return [_logistic((s.total(0, 0) - top_rank(s.content)) / SOLO_SPREAD)]

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        s = cast(Position, state)
        if s.towns[seat].step == KEEPING:
            ranking = self.keeper.choice(s, seat).ranking()
            return self._advice(s, seat, {keep: -score for score, keep in ranking})
        evaluator = fresh_evaluator(s, seat, self.evaluators.taste(s))
        action = by_rule_of_thumb(s, seat, evaluator)
        if action != NONE:
            return self._advice(s, seat, {action: 0.0})
        if alone(s) and len(s.unseen) <= 1:
            return self._advice(s, seat, self._plan_to_the_end(s, seat, budget, rng))
        plans = plans_for(s, seat, evaluator)
        if alone(s):
            return self._advice(s, seat, _over_shuffles(s, plans, evaluator, budget, rng))
        field = shortlist(plans, CONTENDERS, 3)
        impressions = [0.0] * len(field)
        for score, i in Briefing(self.evaluators, s, seat).choice(field).ranking():
            impressions[i] = score / POINT_SCORE
        lags = Race(s, seat, evaluator, self._features, budget, rng).lags(field, impressions)
        worst = max(lags.values())
        for plan in best_first(plans):
            lags.setdefault(plan.action, max(worst, field[0].value - plan.value) + 0.01)
        return self._advice(s, seat, lags)

    def _plan_to_the_end(
        self, s: Position, seat: int, budget: Budget, rng: Rng
    ) -> dict[int, float]:
        """With no chance left, a finished plan is a promise: find the best of many.

        One wide beam soon holds only variations on one idea, so narrow ones take turns, each
        with another taste and a little wider than the last. The best plan is remembered, and is
        followed until a later move's search betters it.
        """
        deck = sorted(s.offer_row) + s.unseen + s.used
        finals: dict[int, float] = {}
        hunches: dict[int, float] = {}
        width = FIRST_WIDTH
        run = 0
        hasty = True
        while run == 0 or budget.used() < 1:
            evaluator = fresh_evaluator(s, seat, self.evaluators.alone)
            if run > 0:
                whims = [LEANING * (rng.uniform() - rng.uniform()) for _ in COLOUR_IDS]
                evaluator.lean(s.towns[seat], whims)
            beam = Beam(plans_for(s, seat, evaluator), deck, s.named, evaluator, budget)
            beam.hasty = hasty
            if run == 0:
                finals = beam.recall(budget.memory)
            beam.run_out(width)
            if run == 0:
                if beam.plans and not finals:
                    return beam.lags
                top = max([UNKNOWN, *beam.finals.values()])
                hunches = {action: top - lag for action, lag in beam.lags.items()}
            if beam.best > max([UNKNOWN, *finals.values()]):
                budget.memory.clear()
                budget.memory.update(dict.fromkeys(beam.trail, beam.best))
            for action, score in beam.finals.items():
                finals[action] = max(finals.get(action, UNKNOWN), score)
            if not (beam.pruned or hasty):
                break
            hasty = hasty and beam.pruned
            run += 1
            width += 1 + width // 3
        for action, hunch in hunches.items():
            finals[action] = max(finals.get(action, UNKNOWN), hunch - LEFT_BEHIND)
        best = max(finals.values())
        return {action: best - score for action, score in finals.items()}

    def _advice(self, s: Position, seat: int, lags: dict[int, float]) -> list[Advice]:
        """The best action keeps the seat's present chance; each point lost cuts the odds."""
        chance = min(0.999, max(0.001, self.evaluate(s)[seat]))
        odds = chance / (1 - chance)
        if s.players == 1:
            odds *= exp(FREE_HAND * float(empty_squares(s.towns[0]) - 1) / SOLO_SPREAD)
        per_point = sharpness_of(s) * (1.0 if s.players == 1 else max(0.1, self.weights[0]))
        ranking = sorted([(lag, action) for action, lag in lags.items()])
        advice: list[Advice] = []
        for lag, action in ranking:
            after = odds * exp(-per_point * (lag - ranking[0][0]))
            advice.append(Advice(action, after / (1 + after)))
        return advice


def _whim(s: Position) -> float:
    return WHIM if s.phase == NAMING and not alone(s) else 0.0


def _misjudged(s: Position, seat: int, evaluator: Evaluator, blur: float, rng: Rng) -> list[Plan]:
    plans = plans_for(s, seat, evaluator)
    if blur > 0 and (s.phase == NAMING or s.towns[seat].step == TAKING):
        for plan in plans:
            plan.value += blur * rng.uniform()
    return plans


def _quick_move(
    evaluators: Evaluators, keeper: Keeper, s: Position, seat: int, blur: float, rng: Rng
) -> int:
    if s.towns[seat].step == KEEPING:
        return keeper.choice(s, seat).pick(rng)
    evaluator = evaluators.of(s, seat, s.towns[seat], evaluators.taste(s))
    action = by_rule_of_thumb(s, seat, evaluator)
    if action != NONE:
        return action
    plans = shortlist(_misjudged(s, seat, evaluator, blur, rng), SHORTLIST, 1)
    if len(plans) == 1:
        return plans[0].action
    return plans[Briefing(evaluators, s, seat).choice(plans).pick(rng)].action


def _over_shuffles(
    s: Position, plans: list[Plan], evaluator: Evaluator, budget: Budget, rng: Rng
) -> dict[int, float]:
    """Each action's mean lag, over a few orders of the solo cards that are still unseen."""
    lags: dict[int, float] = {}
    for shuffle in range(1, SHUFFLES + 1):
        pile = s.unseen.copy()
        rng.shuffle(pile)
        beam = Beam(plans, sorted(s.offer_row) + pile + s.used, s.named, evaluator, budget)
        beam.look_ahead(SHUFFLED_ROUNDS, shuffle / SHUFFLES)
        for action, lag in beam.lags.items():
            lags[action] = lags.get(action, 0.0) + lag / SHUFFLES
    return lags


def _logistic(x: float) -> float:
    return 1.0 / (1.0 + exp(min(-x, 700.0)))


STRATEGY: Final = TinyTownsStrategy
