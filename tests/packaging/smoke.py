"""A little of everything, for `tools/floors.py` to run on the oldest libraries that we allow."""

import json
import pkgutil
import sys
from importlib import import_module

import pytest
from typer.testing import CliRunner

import gamenight.server
from gamenight.cli.main import app
from gamenight.server.club.alerts import destination
from tests.support.cli import output
from tests.support.server import Server

TOKYO = "king-of-tokyo"


def run(*arguments, status=0):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_the_command_line(tmp_path):
    assert "simulate" in run("--help")
    for command in app.registered_commands:
        name = command.name or command.callback.__name__.replace("_", "-")
        assert "Usage" in run(name, "--help")
    assert "--bots" in run("simulate", TOKYO, status=2)
    assert "-n" in run("simulate", TOKYO, "--bots=easy,easy", "-n", 0, status=2)
    assert "engines" in run("--version")
    assert "power-cards" in run("games")
    for encoding in ("cp1252", "utf-16", "utf-8-sig"):
        (tmp_path / "town.csv").write_text("Zoë\n" + "shed;.;.;.\n" * 4, encoding=encoding)
        assert (
            json.loads(run("score", "tiny-towns", tmp_path / "town.csv", "--json"))["total"] == -8
        )


def test_the_server(tmp_path):
    for module in pkgutil.walk_packages(gamenight.server.__path__, "gamenight.server."):
        if not module.name.endswith(("__main__", ".env")):
            import_module(module.name)
    with Server(tmp_path / "games.db") as server:
        assert server.http.get("/openapi.json").is_success
        assert "KT-1" in server.http.get(f"/api/games/{TOKYO}/rules").text
        assert server.table(TOKYO, "Ada", {"bot": "normal"}).play(4)
        assert "key" in run("admin", "invite", "--json", f"--db={server.db}")
        assert server.http.get("/api/club/daily").is_success
        assert "Traceback" not in server.log
    assert "JSON" in destination("results=json://127.0.0.1/hook", 1).name


def test_the_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    simulate = ["simulate", TOKYO, "--bots=random,random", "--out=run.parquet"]
    output(*simulate, "-n", 3, "--jobs=2")
    assert "6 games" in run(*simulate, "-n", 6, "--jobs=1", "--resume")
    run("report", "run.parquet")
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "random" in run("tournament", TOKYO, "--bots=easy,random", "-n", 2, "--jobs=1")
    tiny = ["--games=14", "--option=power-cards=false"]
    assert "Wrote" in run("train", TOKYO, "--players=2", *tiny)
    few = [TOKYO, "--bots=random,random", "-n", 2, "--jobs=1"]
    assert "Wrote" in run("appraise", *few, "--only=tank", "--out=cards.html")
    search = ["--vary=goal.vp=2..5", "--even=seats", "--trials=12", "--out=even.toml"]
    assert "Wrote" in run("balance", *few, *search)


@pytest.mark.filterwarnings("ignore")
def test_the_adapters_and_the_cluster():
    from distributed import LocalCluster

    from gamenight.lab import gymnasium, pettingzoo, simulate

    table, match = pettingzoo.env(TOKYO), gymnasium.env(TOKYO, ["easy"])
    table.reset(seed=1)
    table.step(table.last()[0]["action_mask"].argmax())
    assert match.step(match.reset(seed=1)[1]["action_mask"].argmax())[1] == 0
    local = {"host": "127.0.0.1", "protocol": "tcp", "processes": False, "dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=1, **local) as cluster:
        assert simulate(TOKYO, ["random"] * 2, 3, cluster=cluster.scheduler_address)["games"] == 3


def test_openspiel():
    if sys.version_info >= (3, 14):
        pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this Python")
    import pyspiel

    import_module("gamenight.lab.openspiel")
    game = pyspiel.load_game("gamenight_king_of_tokyo")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
