"""Runs the `gamenight` command as a user does."""

import subprocess
import sys


def gamenight(*arguments, typed="", **settings):
    command = [sys.executable, "-m", "gamenight", *map(str, arguments)]
    settings = {"timeout": 240} | settings
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, check=False, **settings
    )


def output(*arguments, **settings):
    run = gamenight(*arguments, **settings)
    assert run.returncode == 0, run.stderr
    return run.stdout


def refusal(*arguments, **settings):
    """The one line that bad input gets, on standard error, with exit status 2."""
    run = gamenight(*arguments, **settings)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1), run.stderr
    return run.stderr
