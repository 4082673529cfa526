"""Each way to install gives a working gamenight outside the checkout.

`./test` runs the suite on a wheel that it built from the sdist, with compiled engines. The
other ways go through the same build hook, and run here without a compiler, to test that too.
"""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import entry_points
from pathlib import Path

import psutil
import pytest

import gamenight
from tests.support.cli import output, refusal
from tests.support.games import played
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
NO_COMPILER = {"CC": "no-such-compiler", "PIP_CONSTRAINT": str(ROOT / "constraints.txt")}
in_git = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")


def run(*command, env=(), **settings):
    env = os.environ | NO_COMPILER | dict(env)
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def assert_serves_a_game(server):
    script = re.search(r'src="\.(/assets/[^"]+)"', server.http.get("/").text)[1]
    assert server.http.get(script).is_success
    assert "KT-1" in server.http.get("/api/games/king-of-tokyo/rules").text
    assert server.http.get("/sw.js").is_success
    ada = server.player("Ada")
    assert ada.host("king-of-tokyo", {"bot": "normal"}, variant={"goal.vp": 30}).play(2)
    assert len(ada.tables()) > 0


def test_the_wheel_is_compiled_and_has_the_client_and_the_entry_points(server, tmp_path):
    assert "(compiled engines)" in output("--version", cwd=tmp_path)
    assert sorted(entry_points(group="gamenight.games").names) == gamenight.games()
    assert_serves_a_game(server)


@pytest.mark.slow(but=r"king-of-tokyo")
@pytest.mark.parametrize("game", gamenight.games())
def test_compiled_and_plain_runs_give_identical_games(game):
    bots = ["random", "normal", "hard", "easy"][: gamenight.load(game).players[-1]]
    script = (
        "from tests.support.games import played; from gamenight.core.rules import state;"
        "assert state.__file__.endswith('.py');"
        f"print(played({game!r}, {bots}, moves=120).to_json());"
        f"print(played({game!r}, ['random'] * {len(bots)}).to_json())"
    )
    env = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    plain = subprocess.check_output([sys.executable, "-c", script], env=env, cwd=ROOT, text=True)
    assert not sys.modules[type(gamenight.load(game).new()).__module__].__file__.endswith(".py")
    compiled = [played(game, bots, moves=120), played(game, ["random"] * len(bots))]
    same = plain.splitlines() == [record.to_json() for record in compiled]
    assert same


@pytest.mark.slow
@in_git
def test_pip_installs_from_a_git_url(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "pip", "install", "--no-compile", f"git+{ROOT.as_uri()}", cwd=tmp_path)
    assert "(plain Python engines)" in run(scripts / "gamenight", "--version").stdout
    with Server(tmp_path / "db", command=[scripts / "gamenight"]) as server:
        assert_serves_a_game(server)
    lacking = subprocess.run(
        [scripts / "gamenight", "train", "kingsburg"], capture_output=True, text=True, check=False
    )
    assert (lacking.returncode, "pip install" in lacking.stderr) == (2, True)


@pytest.mark.slow
@in_git
@pytest.mark.skipif(os.name == "nt", reason="./run is a shell script")
def test_run_sets_up_a_fresh_clone_twice_at_once_and_rebuilds_only_what_changed(tmp_path):
    clone = tmp_path / "my games"
    run("git", "clone", ROOT, clone)
    with ThreadPoolExecutor(2) as both:
        firsts = list(both.map(lambda _: run(clone / "run", "--version", cwd=tmp_path), "ab"))
    assert sorted("Building the web client" in first.stderr for first in firsts) == [False, True]
    assert run(clone / "run", "--version").stderr == ""
    [built] = clone.glob(".venv/build/web/dist/index.html")
    before = built.stat().st_mtime
    with (clone / "src/gamenight/games/king_of_tokyo/rules.md").open("a") as rules:
        rules.write("\nA house rule.\n")
    assert "A house rule." in run(clone / "run", "rules", "king-of-tokyo").stdout
    assert built.stat().st_mtime == before
    assert run("git", "status", "--short", cwd=clone).stdout.count("\n") == 1
    run(clone / ".venv/bin/python", "-c", "import gamenight", cwd=tmp_path)
    waited = run(clone / "run", "simulate", "king-of-tokyo", "--bots=easy,easy", "-n", "2").stderr
    assert "needs the compiled engines" in waited
    assert "no C compiler" in waited
    with Server(tmp_path / "db", NO_COMPILER, [clone / "run"]) as server:
        assert_serves_a_game(server)


def test_bots_take_up_the_compiled_engines_in_the_middle_of_a_game(tmp_path):
    def compiled_workers():
        workers = psutil.Process(server.process.pid).children()
        return [any("__mypyc" in part.path for part in each.memory_maps()) for each in workers]

    compiled = tmp_path / "compiled"
    path = os.pathsep.join([str(compiled), str(ROOT / "src")])
    with Server(
        tmp_path / "db", {"PYTHONPATH": path, "GAMENIGHT_COMPILED": str(compiled)}
    ) as server:
        table = server.table("kingsburg", "Ada", {"bot": "normal"})
        table.play(6)
        assert compiled_workers() == [False]
        compiled.symlink_to(Path(gamenight.__file__).parents[1])
        table.play()
        assert compiled_workers() == [True]


def test_a_new_game_installs_and_works_straight_away(tmp_path):
    assert "Made Tea Party" in output("new-game", "Tea_Party", cwd=tmp_path)
    made = [file for file in (tmp_path / "Tea_Party").rglob("*") if file.is_file()]
    assert not any(
        re.search(r"high.?bid|\bhb\b", f"{f} {f.read_text()}", re.IGNORECASE) for f in made
    )
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=tmp_path / "Tea_Party")
    [wheel] = tmp_path.glob("Tea_Party/dist/*.whl")
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    paths = [str(tmp_path / "site"), *filter(None, [os.environ.get("PYTHONPATH")])]
    found = {"PYTHONPATH": os.pathsep.join(paths)}
    run(sys.executable, "-m", "pytest", "-q", "Tea_Party", cwd=tmp_path, env=found)
    with Server(tmp_path / "db", env=found) as server:
        assert server.http.get("/api/games/tea-party").json()["board"] == ["index.js", "index.css"]
        assert server.table("tea-party", "Ada", {"bot": "easy"}).play() is None
    for name, cause in [("Tea_Party", "exists"), ("json", "taken"), ("7 up", "begins with")]:
        assert cause in refusal("new-game", name, cwd=tmp_path)
