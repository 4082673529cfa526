"""Tiny runs of the examples that need PyTorch, which only `./test --all` installs."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.server import Server

EXAMPLES = Path(__file__).parents[2] / "examples"
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not find_spec("sb3_contrib") and not os.environ.get("CI"), reason="needs PyTorch"
    ),
]


def run(script, *arguments):
    return subprocess.check_output([sys.executable, EXAMPLES / script, *arguments], text=True)


def test_ppo_trains_an_agent_that_sits_at_a_table(tmp_path):
    agent = tmp_path / "agent.pt"
    assert "it wins" in run(
        "ppo.py", "king-of-tokyo", "--minutes=0.02", "--games=16", f"--out={agent}"
    )
    env = {"PYTHONPATH": os.pathsep.join([str(EXAMPLES), os.environ.get("PYTHONPATH", "")])}
    flags = [f"--bot=Mine=ppo:Agent={agent}"]
    with Server(tmp_path / "db", env, flags=flags, bot_timeout_seconds=120) as server:
        table = server.table("king-of-tokyo", "Ada", {"bot": "Mine"})
        table.play()
        faults = [line for line in server.log.splitlines() if "Started gamenight" not in line]
        assert (table.picture()["seats"][1]["bot"], faults) == ("Mine", [])


def test_maskable_ppo_learns_and_plays():
    assert "mean reward" in run("maskable_ppo.py", "king-of-tokyo", "500")
