"""Training with modules and invented things."""

import pytest

import gamenight
from gamenight.conformance import invented
from gamenight.core.formats import weights
from gamenight.lab.learning import training
from gamenight.lab.learning.plan import Plan

TOKYO = gamenight.load("king-of-tokyo")


def train(tmp_path, game, rounds, transfer_rounds, **more):
    plan = Plan(rounds, [2], {}, 1, 2, transfer_rounds=transfer_rounds, **more)
    return training.train(game, plan, tmp_path / f"{rounds}-{transfer_rounds}", lambda: None)[0]


def numbers(strategy):
    rows = [each.direct for network in strategy.networks for each in network.declared]
    return strategy.weights, strategy.knobs, rows


@pytest.mark.slow
def test_it_changes_what_only_variants_have_and_nothing_else(tmp_path):
    tuned, shipped = train(tmp_path, TOKYO, 0, 1, games=300), weights.shipped(TOKYO)
    for network in TOKYO.strategy.networks:
        for each in network.declared:
            assert (
                tuned.networks[network.name][each.name] == shipped.networks[network.name][each.name]
            )
    assert numbers(TOKYO.make_strategy(tuned)) == numbers(TOKYO.strategy)
    expanded = TOKYO.variant({"modules": list(TOKYO.modules)})
    for before, after in zip(
        numbers(expanded.strategy), numbers(expanded.make_strategy(tuned)), strict=True
    ):
        assert before != after
    unseen = invented(TOKYO, "unseen", 0.1)
    assert unseen.make_strategy(tuned).weights != unseen.strategy.weights


@pytest.mark.slow
def test_the_two_stages_give_the_same_apart_as_together(tmp_path, monkeypatch):
    game = gamenight.load("tiny-epic-kingdoms")
    together = train(tmp_path, game, 1, 1, games=64)
    text = weights.dumps(game, train(tmp_path, game, 1, 0, games=32), "none")
    monkeypatch.setattr("gamenight.lab.learning.checkpoint.shipped", lambda _: weights.loads(text))
    assert train(tmp_path, game, 0, 1, games=32) == together


@pytest.mark.slow
def test_handicaps_do_not_change_what_is_learned(tmp_path):
    game = gamenight.load("tiny-epic-kingdoms")
    spoilt = game.variant(
        {
            f"factions.{id}.handicap.two.vp": n
            for n, id in enumerate(["orcs", "elves", "humans", "satyrs"], 5)
        }
    )
    (tmp_path / "spoilt").mkdir()
    assert train(tmp_path / "spoilt", spoilt, 1, 0, games=32) == train(
        tmp_path, game, 1, 0, games=32
    )


def test_a_game_with_nothing_to_transfer_to_says_so(tmp_path):
    with pytest.raises(gamenight.GameError, match="no modules or abilities"):
        train(tmp_path, gamenight.load("the-realm"), 1, 1)
