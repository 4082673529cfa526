import json
from math import log

import pytest

from gamenight import bot
from gamenight.lab import simulate, tournament
from gamenight.lab.runs.bradley_terry import BradleyTerry
from gamenight.lab.runs.calibration import Rating, gap, rising_line
from gamenight.lab.runs.players import make_player
from tests.support.cli import gamenight, output, refusal
from tests.support.games import played

BOTS = """
class Crashes:
    def choose(self, state, seat):
        return 1 // 0

class Cheats:
    def choose(self, state, seat):
        return 99999

class Pries:
    def choose(self, state, seat):
        Pries.seen = state.copy()
        action = state.legal(seat)[0]
        state.apply(seat, action)
        return action
"""


def test_ratings_follow_strength_and_faults_forfeit(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    bots = "--bots=random,mine:Crashes,normal,mine:Cheats"
    run = gamenight("tournament", "king-of-tokyo", bots, "-n", 20, "--json", cwd=tmp_path)
    standings = json.loads(run.stdout)["standings"]
    assert [row["bot"] for row in standings[:2]] == ["normal", "random"]
    assert all(row["games"] == 60 and 0 < row["uncertainty"] < 25 / 3 for row in standings)
    assert sum(row["forfeits"] for row in standings) == 100  # all but normal against random
    assert "mine:Crashes crashed with ZeroDivisionError" in run.stderr
    assert "mine.py, line 4" in run.stderr
    assert "mine:Cheats chose an illegal move" in run.stderr


def test_a_users_bot_gets_a_resampled_state_of_its_own(tmp_path, monkeypatch):
    (tmp_path / "prying.py").write_text(BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    state = played("tiny-towns", ["easy"] * 3, moves=0).state
    before, guest = state.to_json(), make_player("prying:Pries", "1")
    guest.choose(state, 0)
    seen = guest._class.seen
    assert (state.to_json(), seen.view(0)) == (before, state.view(0))
    assert seen.view(1) != state.view(1)
    assert seen.rng.key != state.rng.key


def test_too_few_bots():
    assert "at least 3" in refusal("tournament", "king-of-tokyo", "--bots=easy,hard", "--players=3")


class Lowest:
    def choose(self, state, seat):
        return state.legal(seat)[0]


def test_objects_play_each_deal_from_every_seat_so_that_twins_draw():
    standings = tournament("kingsburg", [Lowest(), Lowest()], 6, jobs=1)["standings"]
    assert {row["bot"]: row["wins"]["value"] for row in standings} == {
        "object:Lowest": 0.5,
        "object:Lowest_2": 0.5,
    }


def test_objects_give_the_same_games_in_any_process():
    class Highest:
        def choose(self, state, seat):
            return state.legal(seat)[-1]

    bots = [Highest(), bot("easy", seed=1)]
    here, there = (simulate("king-of-tokyo", bots, 8, seed=1, jobs=jobs) for jobs in (1, 2))
    assert here == there


TRAINED = """
class Agent:
    def __init__(self, checkpoint):
        with open(checkpoint, "a") as file:
            file.write("loaded ")

    def choose(self, state, seat):
        return state.legal(seat)[-1]
"""


def test_an_argument_is_loaded_once_and_only_the_command_line_names_code(tmp_path):
    (tmp_path / "mine.py").write_text(TRAINED)
    spec, here = "mine:Agent=Check.pt", {"cwd": tmp_path}
    output("tournament", "king-of-tokyo", f"--bots={spec},random", "-n", 6, "--jobs=1", **here)
    assert (tmp_path / "Check.pt").read_text() == "loaded "
    play = ("play", "king-of-tokyo", "--record=game.json")
    output(*play, f"--seats=human,{spec}", typed="quit\n", **here)
    assert "name it in --seats" in refusal(*play, **here)
    assert "Stopped" in output(*play, f"--seats=human,{spec}", typed="quit\n", **here)


def fitted(*games, only=None):
    model = BradleyTerry("abcd")
    for ranks in games:
        model.add("abcd", ranks, only)
    return [round(strength, 3) for strength, _ in model.fit().values()]


def test_a_better_place_is_rated_higher_whatever_the_ties_and_the_order_of_games():
    one, two, third, fourth = fitted([1, 1, 3, 4])
    assert one == two > third > fourth
    games = [[1, 2, 3, 4], [4, 1, 1, 3], [2, 1, 3, 3]]
    assert fitted(*games) == fitted(*reversed(games))
    forfeited, *others = fitted([4, 1, 1, 1], only="a")
    assert forfeited < others[0] == others[1] == others[2]


def test_the_gap_between_two_bots_is_their_log_odds():
    model = BradleyTerry("ab")
    for game in range(4000):
        model.add("ab", [1, 2] if game % 4 else [2, 1])
    (a, error), (b, _) = model.fit().values()
    assert (a - b, error) == pytest.approx((log(3), (4000 * 3 / 16) ** -0.5), rel=0.01)


def test_rate_measures_the_levels_on_elos_scale(tmp_path):
    assert gap(10_000, 11_000).value == pytest.approx(400, abs=0.1)
    steps = [Rating(0, 1), Rating(100, 1), Rating(999, 10**6)]
    assert rising_line([10, 100, 1000], steps) == pytest.approx([0, 100, 200], abs=0.01)
    assert rising_line([10, 100], [Rating(50, 1), Rating(30, 1)]) == [40, 40]
    flags = ("-n", 20, "--hard=2:2", "--jobs=1", "--out", tmp_path / "ratings.json")
    assert "hard@2" in output("rate", "kingsburg", *flags)
    levels = json.loads((tmp_path / "ratings.json").read_text())["levels"]
    assert levels["random"]["value"] < levels["easy"]["value"] == 1000 < levels["normal"]["low"]
    assert levels["level-1"]["high"] < levels["level-7"]["low"]
    assert "one GAME" in refusal("rate", "--out", tmp_path / "all.json")
    assert "pairs such as" in refusal("rate", "kingsburg", "--hard=lots")


def test_a_pairing_that_plays_one_game_over_and_over_gets_no_intervals():
    options = {"buildings": "first-play", "monuments": False}
    result = tournament("tiny-towns", [Lowest(), Lowest()], 6, options=options, jobs=1)
    assert "same game over and over" in result["note"]
    assert {(row["uncertainty"], row["wins"]["low"]) for row in result["standings"]} == {
        (None, None)
    }
