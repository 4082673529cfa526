"""Commands, result files and checkpoints carry a game's house rules."""

import json
import tomllib

import pytest
from typer.testing import CliRunner

import gamenight
from gamenight import lab
from gamenight.cli.main import app
from gamenight.cli.variants import value_of
from gamenight.lab.runs.reading import Results

SHORT = gamenight.load("kingsburg").variant({"game.years": 1})
BOTS = ["random", "easy"]


def run(*words):
    return CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False).stdout


@pytest.mark.parametrize(
    ("text", "value"),
    [("3", 3), (" False", False), ("1, 2", [1, 2]), ("[1]", [1]), ("move ford", "move ford")],
)
def test_a_value_is_read_as_people_type_it(text, value):
    assert value_of(text) == value


def test_content_prints_what_variant_takes_and_set_comes_last(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(run("content", "kingsburg", "--set", "game.years=1"), encoding="utf-8")
    assert tomllib.loads(file.read_text(encoding="utf-8")) == SHORT.content()
    shown = run("content", "kingsburg", "--variant", file, "--set", "game.hero_vp=7", "--json")
    assert json.loads(shown) == SHORT.variant({"game.hero_vp": 7}).content()


@pytest.mark.parametrize("ending", ["csv", "jsonl", "parquet"])
def test_a_result_file_keeps_its_variant(tmp_path, ending):
    file, record, page = tmp_path / f"run.{ending}", tmp_path / "game.json", tmp_path / "r.html"
    lab.simulate(SHORT, BOTS, 2, seed=1, jobs=1, out=file)
    for other in ("kingsburg", SHORT.variant({"game.years": 2})):
        with pytest.raises(gamenight.GameError, match="under other house rules"):
            lab.simulate(other, BOTS, 3, jobs=1, out=file, resume=True)
    flags = "--bots", "random,easy", "--set", "game.years=1", "--jobs", 1, "-n", 3
    run("simulate", "kingsburg", *flags, "--out", file, "--resume")
    assert [rows[0]["version"] for rows in Results(file).games()] == [2, 2, 2]
    run("remake", file, 2, "--out", record)
    assert gamenight.Record.from_json(record.read_text()).state.view()["year"] == 1
    if ending == "csv":
        run("report", file, "--out", page)
        assert "Game, Years: 1" in page.read_text(encoding="utf-8")


def test_workers_play_the_variant():
    rich, rows = SHORT.variant({"game.kings_reward": 20}), []
    lab.simulate(rich, BOTS, 2, seed=1, jobs=2, on_rows=rows.extend)
    assert all(max(row["score"] for row in rows[n : n + 2]) >= 20 for n in (0, 2))
    assert max(row["length"] for row in rows) < 80


def test_play_records_the_variant(tmp_path):
    record = tmp_path / "game.json"
    run("play", "kingsburg", "--seats", "easy,easy", "--set", "game.years=1", "--record", record)
    assert gamenight.Record.from_json(record.read_text()).state.game.changes == SHORT.changes


def test_a_checkpoint_belongs_to_its_variant(tmp_path):
    from gamenight.lab.learning.training import Checkpoint, Plan

    path, plan = tmp_path / "checkpoint", Plan(1, [2], {})
    Checkpoint(path, SHORT, plan)
    assert Checkpoint(path, SHORT, plan).game.changes == SHORT.changes
    with pytest.raises(gamenight.GameError, match="another run"):
        Checkpoint(path, gamenight.load("kingsburg"), plan)
