import json

from gamenight import bot
from gamenight.lab import simulate, tournament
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
