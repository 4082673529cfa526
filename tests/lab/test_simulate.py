import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter

import polars as pl
import pytest

import gamenight
from gamenight.lab import remake, simulate, stats
from gamenight.lab.runs.reading import read_games
from tests.support.cli import output, refusal
from tests.support.server import wait_for

TOKYO = "king-of-tokyo"
BOTS = ["normal", "easy", "random"]
READERS = {"parquet": pl.read_parquet, "csv": pl.read_csv, "jsonl": pl.read_ndjson}
every_format = pytest.mark.parametrize("ending", READERS)


def rows_of(game=TOKYO, bots=BOTS, n=30, **settings):
    rows = []
    simulate(game, bots, n, on_rows=rows.extend, **{"seed": 1, "jobs": 1} | settings)
    return rows


def stored(path):
    return [row for rows in read_games(path) for row in rows]


def test_a_seed_gives_the_same_rows_on_any_number_of_cores():
    bots = ["hard@10", "normal", "random"]
    assert (
        rows_of(bots=bots, n=12)
        == rows_of(bots=bots, n=12, jobs=2)
        != rows_of(bots=bots, n=12, seed=2)
    )


def test_every_bot_sits_in_every_seat_equally_often():
    seats = Counter((row["bot"], row["seat"]) for row in rows_of())
    assert seats == {(bot, seat): 10 for bot in BOTS for seat in range(3)}


def test_the_summary_adds_up_the_rows():
    rows = []
    summary = simulate(TOKYO, BOTS, 30, seed=1, jobs=1, on_rows=rows.extend)
    for entry in summary["bots"]:
        own = [row for row in rows if row["bot"] == entry["bot"]]
        assert entry["wins"]["value"] == pytest.approx(sum(row["win"] for row in own) / 30)
        assert entry["score"]["value"] == pytest.approx(sum(row["score"] for row in own) / 30)


def test_intervals_match_the_textbook():
    assert stats.rate(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert stats.rate(0, 10).high == pytest.approx(0.2775, abs=1e-4)
    assert stats.mean(6, 14, 3) == pytest.approx(
        (2, 2 - 1.96 / 3**0.5, 2 + 1.96 / 3**0.5), abs=1e-3
    )


@pytest.mark.parametrize("game", gamenight.games())
def test_any_rows_game_can_be_made_again(game):
    row = rows_of(game, ["normal", "easy"], n=2)[-1]
    assert sum(part["points"] for part in row["breakdown"]) == row["score"]
    assert row["facts"]
    record = remake(row)
    assert (record.state.result().scores[1], len(record.steps) - 1) == (row["score"], row["length"])
    assert list(record.replay())[-1].is_over
    with pytest.raises(gamenight.GameError, match="differently"):
        remake(row | {"length": 1})


@every_format
def test_files_hold_the_rows_and_open_in_other_tools(tmp_path, ending):
    path = tmp_path / f"run.{ending}"
    rows = rows_of(out=path)
    assert stored(path) == rows
    assert READERS[ending](path)["score"].to_list() == [row["score"] for row in rows]
    assert list(tmp_path.iterdir()) == [path]


@every_format
@pytest.mark.skipif(os.name == "nt", reason="signals a process group")
def test_ctrl_c_leaves_a_readable_file_that_resume_completes(tmp_path, ending):
    path = tmp_path / f"run.{ending}"
    command = ["simulate", TOKYO, "--bots=random,random", "--jobs=2", "--out", str(path)]
    run = subprocess.Popen(
        [sys.executable, "-m", "gamenight", *command, "-n", "100000000"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    )
    try:
        wait_for(lambda: any(file.stat().st_size > 5000 for file in tmp_path.iterdir()))
        time.sleep(0.05)
    finally:
        os.killpg(run.pid, signal.SIGINT)  # as a terminal does
    assert run.communicate(timeout=60)[1] == f"Stopped. Add --resume to complete {path}.\n"
    n = len(READERS[ending](path)) // 2 + 20
    summary = json.loads(output(*command, "-n", n, "--resume", "--json"))
    assert summary["games"] == n
    same = stored(path) == rows_of(bots=["random"] * 2, n=n, seed=summary["seed"])
    assert same


def test_resume_mends_a_file_that_was_cut_off_in_a_row(tmp_path):
    path = tmp_path / "run.csv"
    rows_of(out=path)
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    rows_of(out=path, resume=True)
    assert path.read_bytes() == whole


@pytest.mark.parametrize(
    ("title", "settings", "encoding"),
    [
        ("", {"quote_style": "always", "line_terminator": "\r\n"}, "utf-8-sig"),
        ("My run\n\n", {"separator": ";", "decimal_comma": True}, "utf-8"),
        ("", {"separator": "\t"}, "utf-16"),
    ],
)
def test_a_csv_file_that_a_spreadsheet_saved_reads_the_same(tmp_path, title, settings, encoding):
    path = tmp_path / "run.csv"
    rows = rows_of(out=path, n=3)
    sheet = pl.read_csv(path).with_row_index()
    text = sheet.select(sorted(sheet.columns)).write_csv(**settings)
    path.write_bytes((title + text.rstrip()).encode(encoding))
    assert stored(path) == rows


def test_a_bad_cell_is_named(tmp_path):
    path = tmp_path / "run.csv"
    rows_of(out=path, n=3)
    pl.read_csv(path).with_columns(win=pl.lit("NaN")).write_csv(path)
    with pytest.raises(gamenight.GameError, match="line 2, 'NaN' is no valid win"):
        stored(path)


@every_format
def test_another_runs_file_is_never_overwritten(tmp_path, ending):
    path = tmp_path / f"run.{ending}"
    rows_of(out=path, n=3)
    before = path.read_bytes()
    for settings, cause in [({}, "--resume"), ({"resume": True, "seed": 2}, "different run")]:
        with pytest.raises(gamenight.GameError, match=cause):
            rows_of(out=path, **settings)
    assert path.read_bytes() == before
    for junk in (b"name,age\nAda,36\n", b"My notes"):
        path.write_bytes(junk)
        with pytest.raises(gamenight.GameError, match=path.name):
            rows_of(out=path, resume=True)
        assert path.read_bytes() == junk


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--out=run.xlsx"], ".parquet, .csv, .jsonl"),
        (["--out=nowhere/run.csv"], "Cannot write"),
        (["--bots=hard@5ms,easy"], "would not repeat"),
        (["--bots=easy,missing:Bot"], "Cannot load"),
        (["--resume"], "--out"),
    ],
)
def test_bad_input_gets_one_sentence(tmp_path, flags, cause):
    assert cause in refusal("simulate", TOKYO, "--bots=easy,easy", *flags, cwd=tmp_path)
