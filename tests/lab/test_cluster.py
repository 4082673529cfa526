"""A real Dask scheduler and two workers, each a process on loopback."""

import json
import logging
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client

import gamenight
from gamenight.lab import compare, simulate
from gamenight.lab.runs.workers import in_order
from tests.support.server import wait_for

RUN = ("king-of-tokyo", ["normal", "easy"], 1500)


@pytest.mark.slow
def test_no_game_is_lost_or_doubled_when_a_worker_is_killed(tmp_path, monkeypatch):
    def start(module, *flags):
        quiet = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        command = [sys.executable, "-m", f"distributed.cli.{module}", *flags, *quiet]
        process = stack.enter_context(
            subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
        )
        stack.callback(process.kill)
        return process

    def hire(message, *details):
        """The workers come only once the run has said that it lacks them."""
        assert "has no workers" in message
        assert address in message % details
        workers.extend(start("dask_worker", address, "--no-nanny", "--nthreads=1") for _ in "ab")
        client.wait_for_workers(2, timeout=120)

    def take(batch):
        rows.extend(batch)
        if len(rows) > 200:
            workers[0].kill()

    rows, expected, workers, file = [], [], [], tmp_path / "scheduler.json"
    with ExitStack() as stack:
        start("dask_scheduler", "--port=0", f"--scheduler-file={file}")
        wait_for(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        client = stack.enter_context(Client(address))
        monkeypatch.setattr(logging.getLogger(in_order.__module__), "warning", hire)
        simulate(*RUN, seed=1, cluster=address, on_rows=take)
        assert len(client.nthreads()) == 1
        short = gamenight.load(RUN[0]).variant({"goal.vp": 5}), RUN[1], 6
        assert compare(*short, cluster=address) == compare(*short, jobs=1)
    simulate(*RUN, seed=1, jobs=1, on_rows=expected.extend)
    same = rows == expected
    assert same
