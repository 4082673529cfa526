"""A trial finds what was planted, by each of its methods."""

import json
import subprocess
import sys

import pytest

import gamenight
from gamenight.core.installed import built_in_ids
from gamenight.lab.experiments import trials
from tests.support.games import expanded

TOKYO = "king-of-tokyo"


def findings(game, variant, path, games, level="easy"):
    """After exactly so many games."""
    so_far = {"games": "[]", "aim": games, "spent": 0, "progress": 0}
    while len(json.loads(so_far["games"])) < games:
        step = trials.step(game, variant, path, [level] * 2, {}, so_far, 10**6)
        so_far = json.loads(json.dumps(step))
    return so_far["findings"]


def test_a_card_that_nearly_wins_the_game_is_too_strong_always_taken_and_shortens_it():
    card = {"cost": 1, "abilities": [{"when": "bought", "gain": {"vp": 12}}]}
    found = findings(TOKYO, {"cards.prize": card}, "cards.prize", 120, "normal")
    assert (found["method"], found["verdict"], found["cost"]["now"]) == ("gift", "strong", 1)
    assert found["taken"]["taken"] / found["taken"]["offered"] > 0.8 > found["taken"]["usual"]
    assert found["length"]["high"] < 0 < found["rounds"]


def test_a_faction_that_starts_far_ahead_is_too_strong_and_nobody_chooses_it():
    variant = {"factions.orcs.handicap.two.vp": 9}
    found = findings("tiny-epic-kingdoms", variant, "factions.orcs", 40)
    assert (found["method"], found["verdict"], found["taken"]) == ("deal", "strong", None)


def test_a_building_that_all_towns_share_is_judged_by_their_scores():
    variant = {"buildings.well.abilities": [{"when": "scoring", "gain": {"vp": 9}}]}
    found = findings("tiny-towns", variant, "buildings.well", 10)
    assert (found["method"], found["verdict"]) == ("draw", "strong")
    assert found["score"]["low"] > 9


def test_an_evolution_is_weighed_in_games_that_have_its_monster():
    variant = {"modules": ["power-up"]}
    found = findings(TOKYO, variant, "evolutions.adapting-technology", 30)
    assert found["method"] == "choice" and found["wins"]["low"] < found["wins"]["high"]


@pytest.mark.parametrize(("path", "shorter"), [("goal", True), ("", True), ("tokyo", False)])
def test_a_rule_is_compared_with_the_other_house_rules_left_in(path, shorter):
    """No duel uses Tokyo Bay."""
    found = findings(TOKYO, {"goal.vp": 5, "tokyo.bay_monsters": 6}, path, 20)
    assert (found["method"], found["verdict"]) == ("rule", None)
    assert found["length"]["high"] < 0 if shorter else found["length"]["value"] == 0


def test_what_nobody_gets_and_nothing_changed_is_refused():
    with pytest.raises(gamenight.GameError, match="nothing to measure"):
        findings(TOKYO, {"goal.vp": 5}, "tokyo", 1)


def test_a_building_that_the_options_leave_out_is_refused():
    options = {"buildings": "first-play"}
    with pytest.raises(gamenight.GameError, match="Abbey is never in play"):
        trials.step("tiny-towns", {}, "buildings.abbey", ["easy"] * 2, options, None, 1)


def test_it_ends_at_its_limit_of_time():
    step = trials.step(TOKYO, {}, "cards.tank", ["easy"] * 2, {}, None, 1e-9)
    assert step["progress"] == 1


@pytest.mark.parametrize("game_id", built_in_ids())
def test_whatever_a_seat_can_get_is_some_thing_of_the_content(game_id):
    """But for what is no thing by itself: a side, a row, or a way to take a village."""
    game = expanded(game_id)
    start, content = game.new(2, 0), game.content()
    tables = {group: ids for group, ids in content.items() if isinstance(ids, dict)}
    found = {game.arranger.fact(start, group, id) for group, ids in tables.items() for id in ids}
    rest = {*game.presenter.prices(start), *game.arranger.deals(start)} - found
    assert {f.kind for f in rest if "hostile" not in f.value} <= {"territory", "strip"}


def test_it_needs_no_extra():
    code = "import sys, gamenight.lab.experiments.trials; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "scipy", "matplotlib", "optuna", "pyarrow"} & set(loaded)
