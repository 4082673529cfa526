"""Result files after a crash, a spreadsheet or a script has been at them."""

import gzip
import json
import re
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl
import pytest

import gamenight
from gamenight.lab import remake, simulate
from gamenight.lab.learning import regression, training
from gamenight.lab.learning.checkpoint import Checkpoint
from gamenight.lab.learning.plan import Plan
from gamenight.lab.reports.balance import Balance
from gamenight.lab.reports.page import page
from tests.lab.runs import READERS, TOKYO, every_format, rows_of, stored

RELEASED = Path(__file__).parent / "v1"
"""Written by release 0.1.0, and never regenerated."""
ROWS = rows_of(n=5)


@pytest.fixture
def path(tmp_path):
    rows_of(out=tmp_path / "run.csv", n=3)
    return tmp_path / "run.csv"


def noted(sheet):
    return sheet.with_columns(note=pl.lit('Two\nlines; "odd", été'))


EDITS = {
    "quoted": lambda s: s.write_csv(quote_style="always", line_terminator="\r\n").encode(
        "utf-8-sig"
    ),
    "continental": lambda s: (
        b"My run\n\n" + s.write_csv(separator=";", decimal_comma=True).encode()
    ),
    "unicode text": lambda s: s.write_csv(separator="\t").encode("utf-16"),
    "big-endian": lambda s: ("\ufeff" + s.write_csv()).encode("utf-16-be"),
    "windows title": lambda s: ("Größe \N{EN DASH} März\n" + s.write_csv()).encode("cp1252"),
    "other order": lambda s: s.with_row_index().sort("score").write_csv().encode(),
    "other columns": lambda s: s.select(sorted(s.columns)).write_csv().rstrip().encode(),
    "own Score": lambda s: s.with_columns(Score=pl.lit(99)).write_csv().encode(),
    "capitals": lambda s: (
        s.rename(str.upper).write_csv().replace(",normal,", ",NORMAL,", 1).encode()
    ),
    "pasted twice": lambda s: s.write_csv().encode() * 2,
    "total": lambda s: (s.write_csv() + "Total,,,,,,,,123").encode(),
    "averages": lambda s: (s.write_csv() + "1,,,,1,1,1,,9.5").encode(),
    "notes": lambda s: noted(s).write_csv().rstrip().encode("cp1252"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_file_reads_the_same_and_resume_only_adds_to_it(path, edit):
    edited = EDITS[edit](pl.read_csv(path))
    path.write_bytes(edited)
    assert stored(path) == ROWS[:9]
    rows_of(out=path, n=3, resume=True)
    assert path.read_bytes() == edited
    rows_of(out=path, n=5, resume=True)
    assert path.read_bytes().startswith(edited)
    assert stored(path) == ROWS


def test_a_parquet_file_keeps_the_users_columns(tmp_path):
    path = tmp_path / "run.parquet"
    rows_of(out=path, n=3)
    noted(pl.read_parquet(path)).sort("score").write_parquet(path)
    before = pl.read_parquet(path)
    rows_of(out=path, n=5, resume=True)
    assert pl.read_parquet(path).head(9).equals(before)
    assert stored(path) == ROWS


@pytest.mark.parametrize("ending", ["csv", "jsonl"])
def test_resume_mends_a_file_that_was_cut_off_anywhere(tmp_path, ending):
    path = tmp_path / f"run.{ending}"
    rows_of(out=path, bots=["random"] * 2, n=2)
    whole = path.read_bytes()
    last, lists = whole.rindex(b"\n", 0, -1), whole.rindex(b"true}]")
    spread = [*range(last + 9, len(whole) - 3, 67), *range(lists + 5, lists + 10)]
    for size in [0, last, last + 1, last + 2, *spread, -3, -2, -1]:
        path.write_bytes(whole[:size])
        assert len(stored(path)) == {0: 0, -1: 4}.get(size, 2), size
        rows_of(out=path, bots=["random"] * 2, n=2, resume=True)
        assert path.read_bytes().rstrip() == whole.rstrip(), size


def test_resume_plays_the_rows_that_were_deleted(path):
    pl.read_csv(path).filter(pl.col("number") != 1, pl.col("seat") != 1).write_csv(path)
    with pytest.raises(gamenight.GameError, match="game 0 lacks the row of a seat"):
        stored(path)
    rows_of(out=path, n=5, resume=True)
    assert (stored(path), len(pl.read_csv(path))) == (ROWS, 15)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda s: s.with_columns(win=pl.lit("NaN")), "line 2, 'NaN' is no valid win"),
        (lambda s: s.with_columns(seat=pl.lit(7)), "line 2, the options, bots, variant or seat"),
        (lambda s: s.drop("rank"), "line 2 has no column rank"),
        (lambda s: s.with_columns(SCORE=1).rename({"score": "Score"}), "two columns called score"),
        (
            lambda s: pl.concat([s, s.with_columns(pl.col("score") + 1)]),
            "line 11 has seat 0 of game 0",
        ),
        (lambda s: s.with_columns(version=2), "line 2 has no variant"),
        (lambda s: s.with_columns(version=4), "newer gamenight"),
    ],
)
def test_what_cannot_be_read_one_way_is_refused_with_the_cause(path, edit, cause):
    edit(pl.read_csv(path)).write_csv(path)
    with pytest.raises(gamenight.GameError, match=cause):
        stored(path)


@every_format
def test_a_file_of_the_first_release_reports_by_turn_order_and_resumes(tmp_path, ending):
    path, game = tmp_path / f"run.{ending}", "tiny-epic-kingdoms"
    path.write_bytes(gzip.decompress((RELEASED / f"run.{ending}.gz").read_bytes()))
    before, balance = READERS[ending](path), Balance(path)
    assert [rate.seats for rate in balance.rates("table", "turn_order")] == [4, 4, 4]
    assert re.search(r"A game lasts [^<]* moves", page([balance]))
    assert [rate.offered for rate in balance.rates("chosen", "map")] == [None] * 16
    fresh = rows_of(gamenight.load(game).variant({"base": "v1"}), ["random"] * 3, n=6)
    assert [row["facts"][0] for row in stored(path)] == [row["facts"][0] for row in fresh[:12]]
    assert simulate(game, ["random"] * 3, 6, out=path, resume=True, jobs=1)["games"] == 6
    assert READERS[ending](path).head(12).select(before.columns).equals(before)
    assert [row["score"] for row in stored(path)[12:]] == [row["score"] for row in fresh[12:]]
    assert remake(stored(path)[0]).state.is_over


def test_resuming_says_if_the_bots_have_changed(tmp_path, caplog):
    path, file = tmp_path / "run.jsonl", tmp_path / "weights.json"
    game = gamenight.load("tiny-epic-kingdoms")
    file.write_text(game.data_file("weights.json"))
    run = partial(simulate, game, [f"normal={file}", "easy"], seed=1, out=path, resume=True, jobs=1)
    assert (run(1)["games"], run(2)["games"], caplog.text) == (1, 2, "")
    file.write_text(file.read_text().replace('"appeal": [', '"appeal": [-'))
    assert run(3)["games"] == 3
    assert "The bots have changed" in caplog.text


def test_a_checkpoint_and_weights_of_the_first_release_open(tmp_path):
    checkpoint, weights = tmp_path / "checkpoint", tmp_path / "weights.json"
    for file in (checkpoint, weights):
        file.write_bytes(gzip.decompress((RELEASED / f"{file.name}.gz").read_bytes()))
    game, kept = gamenight.load(TOKYO), checkpoint.read_text()
    head, *steps = map(json.loads, kept.splitlines())
    old = head["plan"]
    plan = Plan(1, old["players"], old["options"], old["seed"], games=old["games"])
    start = Checkpoint(checkpoint, game, plan).start
    samples = regression.arrays([sample for played in steps[-1] for sample in played])
    before, after = (
        regression.loss(samples, np.array([*each.values()]))
        for each in (head["start"]["evaluation"], start.evaluation)
    )
    assert after < before  # its games are not lost
    assert start.policy == head["start"]["policy"]
    trained, _ = training.train(game, plan, checkpoint, lambda: None)
    assert trained.evaluation.keys() >= head["start"]["evaluation"].keys()
    state = game.new(2, 1)
    bot = gamenight.bot("hard", simulations=5, weights=weights)
    assert bot.choose(state, state.to_act[0]) in state.legal(state.to_act[0])


LONG = gamenight.load(TOKYO).variant(
    {f"cards.{card}.cost": 1 for card in list(gamenight.load(TOKYO).content()["cards"])[:20]}
)


@every_format
def test_a_long_variant_is_stored_once_through_a_resume(tmp_path, ending):
    file = tmp_path / f"run.{ending}"
    rows_of(LONG, out=file, n=2)
    rows_of(LONG, out=file, n=4, resume=True)
    assert stored(file) == rows_of(LONG, n=4)
    assert ending == "parquet" or file.read_text(encoding="utf-8").count("cards.") == 20


def test_the_row_with_the_variant_may_move_and_is_missed_unless_that_is_the_shipped_one(tmp_path):
    for game in (LONG, gamenight.load("tiny-epic-kingdoms")):
        file = tmp_path / f"{game.id}.csv"
        rows = rows_of(game, ["random"] * 2, out=file, n=2)
        sheet = pl.read_csv(file)
        sheet.reverse().write_csv(file)
        assert stored(file) == rows
        sheet[2:].write_csv(file)
        if game is LONG:
            with pytest.raises(gamenight.GameError, match="put back the first row"):
                stored(file)
        else:
            assert stored(file) == rows[2:]
