import subprocess
import sys
from collections import Counter

import pytest

import gamenight
from gamenight.lab import remake, simulate
from gamenight.lab.runs.workers import start_workers
from tests.lab.runs import BOTS, READERS, TOKYO, every_format, rows_of, stored
from tests.support.cli import refusal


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
    assert summary["note"] is None
    for entry in summary["bots"]:
        own = [row for row in rows if row["bot"] == entry["bot"]]
        assert entry["wins"]["value"] == pytest.approx(sum(row["win"] for row in own) / 30)
        assert entry["score"]["value"] == pytest.approx(sum(row["score"] for row in own) / 30)


def test_the_summary_by_turn_order_follows_who_began():
    rows, game = [], "tiny-epic-kingdoms"
    summary = simulate(game, ["random"] * 3, 12, seed=1, jobs=1, on_rows=rows.extend)
    wins = [0, 0, 0]
    for row in rows:
        state, events = gamenight.load(game).new(3, f"1/{row['number']}"), []
        while not (first := [event.seat for event in events if event.kind == "first"]):
            events = state.play(state.to_act[0], state.legal(state.to_act[0])[-1])
        place = (row["seat"] - first[0]) % 3
        assert row["facts"][0] == {"kind": "turn_order", "value": str(place + 1), "dealt": True}
        wins[place] += row["win"] / 12
    assert [entry["wins"]["value"] for entry in summary["turn_order"]] == pytest.approx(wins)


def test_a_script_needs_no_main_guard(tmp_path):
    script = "from gamenight.lab import simulate\nprint(simulate(%r, %r, 4, jobs=2)['games'])"
    (tmp_path / "script.py").write_text(script % (TOKYO, BOTS))
    assert subprocess.check_output([sys.executable, tmp_path / "script.py"], timeout=120) == b"4\n"


def test_a_worker_that_is_still_starting_when_a_run_ends_says_nothing(monkeypatch, capfd):
    monkeypatch.setattr("pebble.pool.process.stop_process", lambda worker: worker.join(60))
    with start_workers(2, None):
        pass
    assert capfd.readouterr() == ("", "")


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
