"""With these options Tiny Towns has no chance but who begins, and these bots never vary."""

import json

import pytest
from typer.testing import CliRunner

import gamenight
from gamenight import lab
from gamenight.cli.main import app
from gamenight.lab.runs.games import Run
from gamenight.lab.runs.repeats import NOTE, Repeats, play_and_sketch

TOWNS = gamenight.load("tiny-towns")
NO_CHANCE = {"buildings": "first-play", "monuments": False}
FLAGS = "--option=buildings=first-play", "--option=monuments=false", "--jobs=1"
STEADY = "tests.lab.test_repeats:Steady"
SETTINGS = {"options": NO_CHANCE, "jobs": 1}


class Last:
    def choose(self, state, seat):
        return state.legal(seat)[-1]


class Steady:
    def choose(self, state, seat):
        return gamenight.bot("normal", seed=0).choose(state, seat)


def run(*words):
    return CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False).stdout


def ends_in(result):
    """Of every estimate, at any depth."""
    if isinstance(result, dict) and "low" in result:
        return {result["low"], result["high"]}
    inner = result.values() if isinstance(result, dict) else result
    return set().union(*map(ends_in, inner)) if isinstance(result, dict | list) else set()


def test_a_run_and_its_report_say_so_and_give_no_interval(tmp_path):
    file, page = tmp_path / "run.jsonl", tmp_path / "report.html"
    simulate = "simulate", TOWNS.id, f"--bots={STEADY},{STEADY}", "-n3", *FLAGS, "--out", file
    said = run(*simulate)
    assert NOTE in said and "% to " not in said
    assert ends_in(json.loads(run(*simulate, "--resume", "--json"))) == {None}
    run("report", file, "--out", page)
    assert NOTE in page.read_text(encoding="utf-8")
    assert 'class="bar"' not in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("bots", "repeated"),
    [([Last(), Last()], True), ([Last(), "random"], False), (["random", "random"], False)],
)
def test_each_seating_is_judged_apart(bots, repeated):
    summary = lab.simulate(TOWNS, bots, 5, seed=1, **SETTINGS)
    assert (summary["note"] == NOTE, summary["bots"][0]["wins"]["low"] is None) == (repeated,) * 2
    games, repeats = Run.checked(TOWNS, bots, NO_CHANCE, 1), Repeats()
    for number in range(5):
        state, players = games.new(number), games.seat_players(number)
        repeats.add(play_and_sketch(state, players, games.lineup(number)))
    assert repeats.found == repeated


BOTS, PATH = [Last()] * 2, "game.empty_square"
EXPERIMENTS = {
    "compare.html": lambda **how: lab.compare(TOWNS.variant({PATH: -2}), BOTS, 8, **how),
    "sweep.html": lambda **how: lab.compare(TOWNS, BOTS, 2, sweep=(PATH, [-2]), **how),
    "appraise.html": lambda **how: lab.appraise(TOWNS, [Steady()] * 2, 2, only=["well"], **how),
    "balance.toml": lambda **how: lab.balance(
        TOWNS, BOTS, 2, vary={PATH: [-2]}, even="seats", trials=1, **how
    ),
}


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiment_says_so_and_calls_nothing_real(name, tmp_path, monkeypatch):
    monkeypatch.setattr("gamenight.lab.experiments.appraising.ENOUGH", 2)
    result = EXPERIMENTS[name](out=tmp_path / name, **SETTINGS)
    assert (result["summary"], ends_in(result)) == ([NOTE], {None})
    rows = [result, *result.get("effects", []), *result.get("things", [])]
    assert not any(row.get(verdict) for row in rows for verdict in ("changed", "clear", "improved"))
    assert NOTE in (tmp_path / name).with_suffix(".html").read_text(encoding="utf-8")
