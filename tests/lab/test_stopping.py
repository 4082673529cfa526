"""However a run ends, the games that it played are kept."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

import gamenight
from gamenight.lab.reports.balance import Balance
from tests.lab.runs import READERS, TOKYO, every_format, rows_of, stored
from tests.support.server import wait_for

pytestmark = pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
RANDOM = ["random"] * 2


def start(*arguments, **settings):
    def as_in_a_terminal():
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    return subprocess.Popen(
        [sys.executable, "-m", "gamenight", *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=as_in_a_terminal,  # noqa: PLW1509
        **settings,
    )


@pytest.mark.parametrize(
    ("ending", "name", "jobs"),
    [("parquet", "SIGINT", 2), ("parquet", "SIGTERM", 1), ("csv", "SIGHUP", 2)],
)
def test_a_signal_leaves_one_readable_file_that_resume_completes(tmp_path, ending, name, jobs):
    path = tmp_path / f"run.{ending}"
    flags = ["--bots=random,random", f"--jobs={jobs}", "--out", path, "--seed=1", "-n", 10**8]
    run = start("simulate", TOKYO, *flags)
    try:
        wait_for(lambda: path.exists() and path.stat().st_size > 7000)
        with pytest.raises(gamenight.GameError, match="Another run is still writing"):
            rows_of(bots=RANDOM, out=path, resume=True)
    finally:
        os.killpg(run.pid, getattr(signal, name))
    assert run.communicate(timeout=60)[1] == f"Stopped. Add --resume to complete {path}.\n"
    assert list(tmp_path.iterdir()) == [path]
    n = len(READERS[ending](path)) // 2 + 3
    resumed = rows_of(bots=RANDOM, n=n, out=path, resume=True, seed=None)
    same = stored(path) == resumed == rows_of(bots=RANDOM, n=n)
    assert same


KILLED = """
import os, sys
from gamenight.lab import simulate
from gamenight.lab.runs import workers

def count(rows):
    if rows[-1]["number"] == 12:
        os.kill(os.getpid(), 9)

workers.BATCH_SECONDS = 0
simulate("king-of-tokyo", ["random"] * 2, 99, seed=1, jobs=1, out=sys.argv[1], on_rows=count)
"""


@every_format
def test_kill_9_loses_no_game_that_was_handed_over(tmp_path, ending):
    path = tmp_path / f"run.{ending}"
    assert subprocess.call([sys.executable, "-c", KILLED, path]) == -9
    assert Balance(path).games == 13
    assert len(READERS[ending](path)) >= 13  # half of the rows, without our reader
    with pytest.raises(gamenight.GameError, match="--resume"):
        rows_of(bots=RANDOM, out=path)
    rows_of(bots=RANDOM, n=15, out=path, resume=True)
    assert READERS[ending](path)["number"].to_list() == sorted([*range(15)] * 2)
    assert (stored(path), list(tmp_path.iterdir())) == (rows_of(bots=RANDOM, n=15), [path])


def test_a_journal_that_is_cut_short_or_was_already_merged_does_no_harm(tmp_path):
    path, journal = tmp_path / "run.parquet", tmp_path / "run.parquet.journal"
    subprocess.call([sys.executable, "-c", KILLED, path])
    whole = journal.read_bytes()
    for size, games in ((0, 8), (30, 8), (len(whole) - 30, 12)):
        journal.write_bytes(whole[:size])
        assert Balance(path).games == games
    for _ in range(2):  # as if killed between the merge and the journal's removal
        journal.write_bytes(whole)
        rows_of(bots=RANDOM, n=13, out=path, resume=True)
        assert len(READERS["parquet"](path)) == 26


STUCK = """
import os, pathlib, re, time

class Hangs:
    def choose(self, state, seat):
        re.match("(a+)+$", "a" * 99 + "!")  # in C, for ever

class Exits:
    def choose(self, state, seat):
        os._exit(3)

class Sleeps:
    def choose(self, state, seat):
        time.sleep(2)
        pathlib.Path("asleep").write_text(str(os.getpid()))
        time.sleep(999)
"""


def ended(process):
    def is_gone():
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return wait_for(is_gone)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(STUCK)
    return tmp_path


@pytest.mark.parametrize(
    ("bot", "seconds", "cause"),
    [("Hangs", 0.3, "gave no answer in 0.3 s"), ("Exits", 99, "ended its process")],
)
def test_a_bot_that_never_answers_forfeits(folder, bot, seconds, cause):
    flags = [f"--bots=easy,mine:{bot},random", "-n", 9, "--move-seconds", seconds, "--jobs=1"]
    run = start("tournament", TOKYO, *flags, "--json", cwd=folder)
    said, complaints = run.communicate(timeout=120)
    standings = {
        row["bot"]: (row["games"], row["forfeits"]) for row in json.loads(said)["standings"]
    }
    assert standings == {"easy": (18, 0), "random": (18, 0), f"mine:{bot}": (18, 18)}
    assert f"mine:{bot} {cause}" in complaints


def test_a_bot_that_never_answers_stops_a_simulation(folder):
    run = start(
        "simulate", TOKYO, "--bots=easy,mine:Hangs", "--move-seconds=0.3", "--jobs=1", cwd=folder
    )
    assert "In game 0, mine:Hangs gave no answer" in run.communicate(timeout=120)[1]
    assert run.returncode == 2


@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_ctrl_c_gives_the_standings_and_no_worker_is_left_behind(folder, name):
    flags = ["--bots=easy,random,mine:Sleeps", "--jobs=1", "--move-seconds=999", "--json"]
    run, mark = start("tournament", TOKYO, *flags, cwd=folder), folder / "asleep"
    try:
        wait_for(lambda: mark.exists() and mark.read_text())
        worker = psutil.Process(int(mark.read_text()))
    finally:
        run.send_signal(getattr(signal, name))
    said, complaints = run.communicate(timeout=60)  # a worker would hold the pipes open
    assert ended(worker)
    if name == "SIGINT":
        assert run.returncode == 130
        assert "mine:Sleeps gave no answer" in complaints
        assert "after 1 of 300 games" in complaints
        assert sorted(row["games"] for row in json.loads(said)["standings"]) == [0, 1, 1]
