"""`price` finds prices that were planted, and its interval holds them as often as it says."""

import json
from random import Random

import pytest

import gamenight
from gamenight import lab
from gamenight.core.presenting.presenter import Fact
from gamenight.lab.experiments.calibrating import Calibration, Sample
from tests.support.cli import output

TOKYO, DUEL = gamenight.load("king-of-tokyo"), ["normal"] * 2


def planted(rng, fair, slope=2.0, games=60):
    """Things are worth 1, and `slope` for each unit of price. A game's samples share some luck."""

    def game():
        luck, prices = rng.gauss(0, 3), [rng.randint(2, 8) for _ in range(3)]
        own = [Sample(None, 1 + slope * fair + luck + rng.gauss(0, 4)) for _ in range(3)]
        return own + [Sample(price, 1 + slope * price - luck + rng.gauss(0, 4)) for price in prices]

    return Calibration([game() for _ in range(games)])


@pytest.mark.parametrize("fair", [1, 5, 12])
def test_the_interval_holds_the_planted_price_nineteen_times_in_twenty(fair):
    rng = Random(fair)
    costs = [planted(rng, fair).cost(24) for _ in range(200)]
    assert 180 <= sum(cost["low"] <= fair <= cost["high"] for cost in costs) <= 198


def test_no_price_is_ruled_out_where_dearer_things_are_no_better():
    line = planted(Random(0), 5, slope=-1)
    assert (line.cost(24)["low"], line.cost(24)["high"]) == (0, 24)
    assert line.least_growth(1) == float("inf")


def with_prize(points, cost):
    card = {"cost": cost, "abilities": [{"when": "bought", "gain": {"vp": points}}]}
    return TOKYO.variant({"cards.prize": card})


def test_more_points_cost_more_whatever_the_card_says():
    small, large = (
        lab.price(with_prize(*card), "prize", DUEL, 500, jobs=1) for card in [(1, 9), (8, 1)]
    )
    assert small["cost"]["high"] < large["cost"]["low"]
    assert (small["summary"][1], large["summary"][1]) == (
        "At 9, it is too weak.",
        "At 1, it is too strong.",
    )


def test_by_default_it_stops_once_it_is_close_or_cannot_be(monkeypatch):
    monkeypatch.setattr("gamenight.lab.experiments.pricing.MOST_GAMES", 100)
    result = lab.price(with_prize(3, 3), "prize", DUEL, jobs=1)
    assert not result["close"] and result["summary"][-1] == "100 would not get there."
    monkeypatch.setattr("gamenight.lab.experiments.pricing.CLOSE", 24)
    assert lab.price(with_prize(3, 3), "prize", DUEL, jobs=1)["games"] == 60


@pytest.mark.parametrize(
    ("game", "fact"),
    [
        (TOKYO, Fact("card", "tank", False)),
        (gamenight.load("kingsburg"), Fact("building", "chapel", False)),
    ],
)
def test_a_gift_costs_its_seat_nothing(game, fact):
    def purse(state, seat):
        owner = (state.monsters if game is TOKYO else state.provinces)[seat]
        return [getattr(owner, name, 0) for name in ("energy", "gold", "wood", "stone")]

    state, bot = game.new(2, 0), gamenight.bot("normal", seed=0)
    while True:
        gift, seat = state.copy(), state.to_act[0]
        if game.arranger.prepare(gift, seat, fact) and game.arranger.grant(gift, seat, fact):
            break
        state.apply(seat, bot.choose(state, seat))
    gift.apply(seat, game.presenter.choices(gift, seat)[fact][0])
    assert purse(gift, seat) == purse(state, seat) and fact in game.presenter.facts(gift, seat)


def test_the_command_gives_the_same_on_any_number_of_cores():
    command = [
        "price",
        "kingsburg",
        "Stable",
        "--with=governors",
        "--bots=easy,easy",
        "-n",
        3,
        "--json",
    ]
    one, two = (json.loads(output(*command, f"--jobs={jobs}")) for jobs in (1, 2))
    assert one == two and one["measure"] == "lead"
    assert one["cost"]["low"] <= one["cost"]["value"] <= one["cost"]["high"]


@pytest.mark.parametrize(
    ("game", "thing", "cause"),
    [(TOKYO, "tnak", "did you mean tank"), ("tiny-epic-kingdoms", "orcs", "try appraise")],
)
def test_what_has_no_price_is_refused(game, thing, cause):
    with pytest.raises(gamenight.GameError, match=cause):
        lab.price(game, thing, DUEL, 2)
