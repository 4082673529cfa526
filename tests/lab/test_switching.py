"""An ability that is switched off, and bots of a variant's own."""

import json

import pytest

import gamenight
from gamenight import GameError, lab
from gamenight.lab.experiments.inference import Paired
from gamenight.lab.experiments.switching import Switch
from tests.lab.test_experiments import KINGDOMS, QUICK, TOKYO, TWO, by, run


def scoring(points):
    return {"when": "bought", "gain": {"vp": points}}


def test_a_card_that_wins_is_worth_every_game_that_its_buyer_would_have_lost():
    abilities = [{"when": "bought", "gain": {"energy": 1}}, scoring(20)]
    game = TOKYO.variant({"cards.crown": {"cost": 0, "copies": 9, "abilities": abilities}})
    result = lab.compare(game, ["easy"] * 3, 50, without="crown.abilities.1", jobs=1)
    wins = by("measure", result["effects"])["holder_wins"]
    assert wins["base"] > 0.95 > 0.7 > wins["variant"] and wins["changed"]
    assert "20" in result["without"]["text"]["base"]
    assert "20" not in result["without"]["text"]["variant"]
    assert result["summary"][0].startswith(
        "To the seat that has it, the worth of ability 2 of Crown"
    )


def test_the_two_games_part_only_once_the_seat_has_the_thing():
    """Bots want a building for its points, and would not build it without. Both games have it."""
    prize = [{"when": "game-end", "gain": {"vp": 9}}]
    game = gamenight.load("kingsburg").variant({"game.years": 1, "buildings.inn.abilities": prize})
    result = lab.compare(game, ["normal"] * 2, 6, without="inn", jobs=1)
    assert result["without"]["games"] == 6
    assert by("measure", result["effects"])["holder_score"]["difference"]["value"] < -6


def test_a_faction_is_dealt_in_every_game_and_loses_just_those_points():
    """Random bots play the same moves, and level 1 is free."""
    prize = [{"when": "scoring", "gain": {"vp": 3}}]
    game = QUICK.variant({"factions.orcs.level1": prize, "magic.costs": [0] * 5})
    result = lab.compare(game, TWO, 20, without="orcs.level1", jobs=1)
    assert (result["without"]["path"], result["without"]["games"]) == ("factions.orcs.level1", 20)
    assert -3 <= by("measure", result["effects"])["holder_score"]["difference"]["value"] < -1


def test_an_ability_is_off_at_a_table_with_values_of_its_own():
    game = TOKYO.variant({"players.2.cards.tank.abilities": [scoring(1), scoring(2)]})
    off = Switch.named(game, 2, "cards.tank.abilities.0").off(game, 2)
    assert off.content()["players"]["2"]["cards"]["tank"]["abilities"] == [scoring(2)]


@pytest.mark.parametrize(
    ("game", "name", "message"),
    [
        (KINGDOMS, "orcs.level9", "try factions.orcs.level1 or"),
        (TOKYO, "tnak", "try tank"),
        (TOKYO, "goal.vp", "no ability at 'goal.vp'"),
        (gamenight.load("the-realm"), "corner", "has no abilities"),
    ],
)
def test_what_is_no_ability_is_refused(game, name, message):
    with pytest.raises(GameError, match=message):
        lab.compare(game, TWO, 2, without=name, jobs=1)


def test_each_side_has_its_own_bots():
    """Nothing else differs, and easy bots score more than random ones."""
    flags = "--bots=random,random", "--variant-bots=easy", "-n15", "--json"
    result = json.loads(run("compare", "kingsburg", *flags))
    assert result["variant_bots"] == ["easy", "easy"]
    assert by("measure", result["effects"])["score"]["difference"]["low"] > 0
    with pytest.raises(GameError, match="or 2 for them, not 3"):
        lab.compare(TOKYO, TWO, 2, variant_bots=["easy"] * 3)


def test_weights_are_held_against_the_shipped_ones(tmp_path):
    """The shipped weights are no better than themselves, and their opposite is worse."""
    file, weights = tmp_path / "weights.json", json.loads(TOKYO.data_file("weights.json"))
    file.write_text(json.dumps(weights))
    game = TOKYO.variant({"goal.vp": 10})
    same = lab.against_shipped(game, file, 10, players=[2, 3], jobs=1)
    assert same["gain"]["value"] == pytest.approx(0) and not same["better"] and not same["worse"]
    for network in weights["networks"].values():
        network.update({name: [-n for n in row] for name, row in network.items()})
    file.write_text(json.dumps(weights))
    assert lab.against_shipped(game, file, 40, players=[2], jobs=1)["worse"]


def test_a_single_holder_gives_no_interval():
    paired = Paired()
    paired.add([7, 1], [4, 1])
    assert paired.difference(share=False) == ((-3, None, None), 1)
