import sys
from types import SimpleNamespace

import pytest

from tools import environment
from tools.environment import libraries
from tools.run import extras_for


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


def test_an_environment_on_windows_is_not_made_again(tmp_path, monkeypatch):
    """Before 3.12, `shutil.which` adds no .exe to a path with a folder in it."""
    (tmp_path / "Scripts").mkdir()
    for name in ("Scripts/python.exe", "made.done"):
        (tmp_path / name).touch()
    monkeypatch.setattr(environment, "os", SimpleNamespace(**vars(environment.os) | {"name": "nt"}))
    monkeypatch.setattr(environment.Environment, "step", lambda *_: pytest.fail("made again"))
    assert environment.Environment(str(tmp_path), sys.executable).python.endswith("python.exe")
