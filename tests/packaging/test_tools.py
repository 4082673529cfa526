import os
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from tools import compile, environment
from tools.builds import Build
from tools.environment import ROOT, Environment, libraries
from tools.run import extras_for

MINOR = "{}.{}".format(*sys.version_info)
OLD = "3.9"
"""It is never the Python that runs these tests."""
posix = pytest.mark.skipif(os.name == "nt", reason="a shell script stands for the other Python")


@pytest.mark.parametrize(
    ("command", "extras"),
    [
        ("simulate kingsburg --bots easy,easy --out run.csv", []),
        ("simulate kingsburg --out=run.PARQUET --cluster=address", ["parquet", "cluster"]),
        ("tournament kingsburg", []),
        ("remake run.parquet 1", ["parquet"]),
        ("report run.csv", ["report"]),
        ("compare kingsburg", ["experiments"]),
        ("train kingsburg", ["train"]),
    ],
)
def test_a_command_installs_only_what_it_uses(command, extras, monkeypatch):
    monkeypatch.delenv("GAMENIGHT_DB", raising=False)
    assert extras_for(command.split()) == extras
    assert not any("spiel" in name for extra in extras for name in libraries(extra))


@pytest.fixture
def made_by(monkeypatch):
    """The Pythons that were asked to make an environment."""
    pythons = []
    monkeypatch.setattr(Environment, "step", lambda *args: pythons.append(args[3][0]))
    return pythons


def venv_of(folder, made, runs, python="bin/python"):
    """An environment that one Python made, and whose `python` is now the version `runs`."""
    (folder / f"lib/python{made}/site-packages").mkdir(parents=True)
    (folder / "pyvenv.cfg").write_text(f"home = /usr/bin\nversion = {made}.1\n")
    (folder / "made.done").touch()
    (folder / python).parent.mkdir()
    (folder / python).write_text(f"#!/bin/sh\necho {runs}\n")
    (folder / python).chmod(0o755)
    return str(folder)


@posix
def test_an_environment_on_windows_is_not_made_again(tmp_path, monkeypatch, made_by):
    folder = venv_of(tmp_path, OLD, OLD, "Scripts/python.exe")
    monkeypatch.setattr(environment, "os", SimpleNamespace(**vars(environment.os) | {"name": "nt"}))
    assert (Path(Environment(folder).python).name, made_by) == ("python.exe", [])


@posix
def test_another_python_keeps_the_environment_and_offers_it_the_build(tmp_path, made_by):
    build = Build(Environment(venv_of(tmp_path, OLD, OLD)), "today")
    build.plain.mkdir(parents=True)
    build.make_plain()
    packages = tmp_path / f"lib/python{OLD}/site-packages"
    paths = (packages / "gamenight.pth").read_text().split()
    assert [(packages / path).resolve() for path in paths] == [build.compiled, build.plain]
    assert made_by == []


@posix
@pytest.mark.parametrize("mishap", ["upgraded", "removed", "broken", "another is wanted"])
def test_an_environment_that_lost_its_python_is_made_again(tmp_path, made_by, mishap):
    runs = {"upgraded": MINOR, "broken": "; exit 127"}.get(mishap, OLD)
    folder = venv_of(tmp_path, OLD, runs)
    if mishap == "removed":
        shutil.rmtree(tmp_path / "bin")
    Environment(folder, sys.executable if mishap == "another is wanted" else None)
    assert made_by == [sys.executable]


@pytest.mark.parametrize(
    ("system", "machine", "python", "last_wheels"),
    [
        ("darwin", "x86_64", "3.12", {"cryptography": "48.0.1", "open-spiel": "1.6.11", "pgx": ""}),
        ("darwin", "x86_64", "3.14", {"cryptography": "48.0.1", "open-spiel": "", "pgx": ""}),
        ("linux", "x86_64", "3.15", {"open-spiel": ""}),
        ("darwin", "arm64", "3.14", {}),
        ("win32", "AMD64", "3.11", {}),
    ],
)
def test_each_library_has_one_pin_and_none_past_its_last_wheel(
    system, machine, python, last_wheels
):
    def applying(lines):
        here = {"sys_platform": system, "platform_machine": machine}
        here |= {"python_version": python, "python_full_version": f"{python}.0"}
        wanted = (Requirement(line.replace("open_spiel", "open-spiel")) for line in lines)
        return [each for each in wanted if not each.marker or each.marker.evaluate(here)]

    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins, found = applying(line for line in lines if not line.startswith("#")), {}
    for wanted in applying([*libraries(None), *libraries("dev")]):
        [[pin]] = [each.specifier for each in pins if each.name == wanted.name]
        assert pin.version in wanted.specifier
        found[wanted.name] = pin.version
    assert {name: found.get(name, "") for name in last_wheels} == last_wheels
    assert {"cryptography", "open-spiel", "pgx"} - found.keys() <= last_wheels.keys()


@pytest.mark.parametrize(
    ("cached", "ending", "began_with_cache", "fails"),
    [
        (True, "sys.exit(0)", [True], False),
        (True, "sys.exit(cached)", [True, False], False),
        (True, "sys.exit(1)", [True, False], True),
        (False, "sys.exit(1)", [False], True),
        pytest.param(True, "signal.raise_signal(signal.SIGTERM)", [True], True, marks=posix),
    ],
)
def test_a_build_that_fails_on_its_cache_is_tried_once_without(
    tmp_path, monkeypatch, cached, ending, began_with_cache, fails
):
    stand_in = f"""
import os, signal, sys
cached = os.path.exists(".mypy_cache")
os.makedirs(".mypy_cache", exist_ok=True)
print(cached, file=open("runs", "a"), flush=True)
{ending}
"""
    monkeypatch.setattr(compile, "SETUP", stand_in)
    (tmp_path / "gamenight/games").mkdir(parents=True)
    if cached:
        (tmp_path / ".mypy_cache").mkdir()
    with pytest.raises(subprocess.CalledProcessError) if fails else nullcontext():
        compile.compile_into(tmp_path, [], source=tmp_path / "gamenight")
    assert (tmp_path / "runs").read_text().split() == list(map(str, began_with_cache))
