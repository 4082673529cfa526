import json
import os

import pytest

import gamenight
from gamenight.core.formats.records import Record
from tests.support.cli import output, refusal
from tests.support.games import played, plug_in

TOKYO = "king-of-tokyo"
TOWN = """cottage,cottage,well,cottage
farm,cottage,chapel,tavern
theater,factory,tavern,tavern
.,cottage,well,.
"""


def test_games_and_rules():
    assert [game["id"] for game in json.loads(output("games", "--json"))] == gamenight.games()
    assert "--option power-cards=true|false" in output("games")
    assert "KT-80" in output("rules", TOKYO)
    duel = ("--set", "goal.vp=15", "--set", "players.2.goal.vp=12", "--players", "2")
    assert "at least 12 VP wins" in output("rules", TOKYO, *duel)


@pytest.mark.parametrize("game", gamenight.games())
@pytest.mark.slow(but=r"tokyo|towns")
def test_a_person_plays_to_the_end_in_the_terminal(game, tmp_path):
    file = tmp_path / "game.json"
    typed = "nonsense\nall\n" + "1\n" * 2000
    shown = output("play", game, "--seats=human,normal", "--seed=1", "--record", file, typed=typed)
    assert "'nonsense' is not a legal move now" in shown
    assert "{0}" not in shown
    scores = Record.from_json(file.read_text()).state.result().scores
    assert f"Player 1: {scores[0]}" in shown.splitlines()[-1] + shown.splitlines()[-2]
    assert f"Player 1: {scores[0]}" in output("replay", file)


def test_a_game_that_was_left_resumes(tmp_path):
    command = ("play", TOKYO, "--seats=human,human", "--record", tmp_path / "game.json")
    assert "Stopped" in output(*command, "--seed=1", typed="STOP\nhint\nquit\n")
    output(*command, typed="1\n")
    moves = json.loads(output("replay", tmp_path / "game.json", "--json"))["moves"]
    assert (len(moves), moves[0]["move"]) == (2, "stop")


def test_people_at_one_keyboard_hand_over_before_a_secret():
    shown = output("play", "tiny-towns", "--seats=human,human", typed="\n1\n")
    assert shown.count("Pass the keyboard") == 2


def test_review_gives_chances_and_costly_moves(tmp_path):
    record = played(TOKYO, ["random", "normal"], options={"power_cards": False})
    (tmp_path / "game.json").write_text(record.to_json())
    review = json.loads(output("review", tmp_path / "game.json", "--json"))
    assert len(review["chances"]) == len(record.steps)
    assert 0 in {mistake["seat"] for mistake in review["mistakes"]}
    assert all(m["better"]["chance"] > m["played"]["chance"] for m in review["mistakes"])
    assert "Better: " in output("review", tmp_path / "game.json")


def test_a_name_in_a_record_cannot_steer_the_terminal(tmp_path):
    record = played(TOKYO, ["easy", "easy"], moves=3)
    record.seats[0]["name"] = "[red]\x1b[2J{1}"
    (tmp_path / "game.json").write_text(record.to_json())
    assert "[red] [2J{1}" in output("replay", tmp_path / "game.json")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_town_scores_the_same_in_any_encoding(tmp_path, encoding):
    text = f"Zoë's town\n\n{TOWN}".replace("\n", "\r\n").replace(",", ";")
    (tmp_path / "town.csv").write_bytes(text.encode(encoding))
    assert json.loads(output("score", "tiny-towns", tmp_path / "town.csv", "--json"))["total"] == 30


@pytest.mark.parametrize("chosen", [{}, {"PYTHONIOENCODING": "cp1252"}])
def test_output_into_a_pipe_does_not_need_the_systems_encoding_to_have_our_signs(chosen):
    narrow = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"} | chosen
    encoding = chosen.get("PYTHONIOENCODING", "utf-8")
    shown = output("play", "the-realm", "--seed=1", typed="1\n" * 3, env=narrow, encoding=encoding)
    assert "Stopped" in shown
    assert chosen or not shown.isascii()


@pytest.mark.parametrize("modules", [[], ["tower"]])
def test_training_writes_weights_that_say_how_they_were_made(tmp_path, modules):
    flags = ["--players=2", *(f"--with={module}" for module in modules)]
    said = output("train", TOKYO, "--games=20", *flags, cwd=tmp_path)
    assert ("In 20 games on fresh seeds" in said) == bool(modules)
    [file] = tmp_path.iterdir()
    weights = json.loads(file.read_text())
    game = gamenight.load(TOKYO).variant({"modules": modules})
    assert set(weights["evaluation"]) >= set(game.strategy.feature_names)
    assert weights["command"].split(" && ")[-1].startswith(f"gamenight train {TOKYO} --rounds=1")
    assert "--games=20" in weights["command"]
    assert weights["command"].endswith(" ".join(flags))


def test_a_plug_in_with_no_strategy_is_trained_from_scratch_and_plays_by_the_file(tmp_path):
    paths = [str(plug_in(tmp_path)), *filter(None, [os.environ.get("PYTHONPATH")])]
    there = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": os.pathsep.join(paths)}}
    output(
        "train",
        "plain-bid",
        "--rounds=1",
        "--learners=1",
        "--jobs=1",
        "--out=weights.json",
        **there,
    )
    weights = json.loads((tmp_path / "weights.json").read_text())
    assert weights["command"].startswith("gamenight train plain-bid --from-scratch")
    assert weights["evaluation"]["score"] > 0
    played = output("tournament", "plain-bid", "--bots=level-2,hard@9", "-n2", "--jobs=1", **there)
    assert "level-2" in played


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rules", "chess"], "king-of-tokyo"),
        (["play", TOKYO, "--option", "cards=no"], "power_cards"),
        (["play", TOKYO, "--option", "power-cards"], "KEY=VALUE"),
        (["play", TOKYO, "--seats", "human"], "2-6 players"),
        (["play", TOKYO, "--seats", "human,genius"], "easy, normal, hard"),
        (["replay", "missing.json"], "Cannot read missing.json"),
        (["replay", __file__], "damaged"),
        (["play", TOKYO, "--record", __file__], "damaged"),
        (["score", TOKYO, __file__], "tiny-towns"),
        (["serve", "--limit", "speed=1"], "requests_per_minute"),
    ],
)
def test_bad_input_gets_one_sentence(arguments, cause):
    assert cause in refusal(*arguments)


def test_training_replaces_no_file_but_weights(tmp_path):
    from gamenight.cli.train import train

    (rules := tmp_path / "mine.toml").write_text("goal.vp = 15")
    for path in (rules, tmp_path):
        with pytest.raises(gamenight.GameError, match="no file of weights"):
            train(TOKYO, path, games=2)
    assert rules.read_text() == "goal.vp = 15"
