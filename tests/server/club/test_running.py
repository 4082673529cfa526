"""What a host needs: bounds on storage, a log, metrics, backups, and the deployment files."""

import re
import shlex
import socket
from pathlib import Path

import httpx
import pytest
from typer.main import get_command

from gamenight.cli.main import app
from gamenight.server.logs import LINES_A_MINUTE
from gamenight.server.storage import backups
from tests.support.cli import output
from tests.support.club import EASY, TOKYO
from tests.support.in_process import InProcess
from tests.support.server import Server

ROOT = Path(__file__).parents[3]
TABLE = {"game": TOKYO, "seats": [{"name": "Ada"}, EASY]}


def test_what_is_stored_in_all_is_bounded_and_running_games_can_end(tmp_path):
    with InProcess(
        tmp_path / "db", stored_tables=2, stored_players=1, stored_bytes=10**7
    ) as server:
        ada = server.player("Ada")
        assert "1 players" in server.http.post("/api/players", json={"name": "Bo"}).json()["detail"]
        first, second = ada.host(TOKYO, EASY), ada.host(TOKYO, EASY)
        assert server.http.post("/api/tables", json=TABLE).status_code == 429
        assert ada.ask("POST", "/club/daily").status_code == 429
        ada.ask("DELETE", f"/tables/{first.id}")
        third = ada.host(TOKYO, EASY)
        server.service.capacity.stored["bytes"] = 1.1 * 10**7
        refused = [second.post(0, "chat", text="hi"), second.post(0, "name", name="Eve")]
        refused.append(ada.post(f"/house-rules/{TOKYO}", variant={}))
        assert [answer.status_code for answer in refused] == [429] * 3
        assert second.play(2) and second.post(0, "resign").is_success
        server.service.capacity.stored["bytes"] = 1.3 * 10**7
        assert third.post(0, "resign").status_code == 429
        server.run(server.service.capacity.measure())
        assert 10**5 < server.service.capacity.stored["bytes"] <= server.db.stat().st_size + 10**6


def test_one_address_has_a_share_for_a_day_and_the_log_and_metrics_tell(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with Server(tmp_path / "db", flags=[f"--metrics-port={port}"], tables_per_day=2) as server:

        def lay(address):
            """As a proxy on this machine would pass it on."""
            return server.http.post("/api/tables", json=TABLE, headers={"X-Forwarded-For": address})

        statuses = [lay(address).status_code for address in [*["192.0.2.1"] * 3, "192.0.2.2"]]
        assert statuses == [201, 201, 429, 201]
        table = server.table(TOKYO, "Ada", "Bo")
        table.play(2)
        table.tokens["wrong"] = "secret-token"
        for _ in range(2 * LINES_A_MINUTE):
            table.post("wrong", "chat", text="private words")
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        assert server.http.get("/metrics").status_code == 404
    assert 'gamenight_requests_total{kind="move",status="200"} 2.0' in metrics
    assert "gamenight_stored_tables 4.0" in metrics
    assert "Started gamenight" in server.log
    assert "Refused 429 POST /api/tables from 192.0.2.1: too-many-tables-today" in server.log
    assert "Refused 403 POST /api/tables/*/chat from 127.0.0.1: refuse-token" in server.log
    assert server.log.count("Refused") < 2 * LINES_A_MINUTE
    assert not re.search(f"secret-token|private words|{table.id}", server.log + metrics)


def test_dated_backups_rotate_and_spare_other_files(server, tmp_path):
    old = [tmp_path / f"gamenight-2020010{day}T000000Z.db" for day in (1, 2, 3)]
    for file in (*old, tmp_path / "gamenight-mine.db"):
        file.touch()
    with pytest.raises(Exception, match="no database"):
        backups.rotate(str(tmp_path / "none"), tmp_path, 1)
    assert all(file.exists() for file in old)
    output("backup", tmp_path, "--keep=2", "--db", server.db)
    kept, new, mine = sorted(tmp_path.iterdir())
    assert (kept, mine.name) == (old[2], "gamenight-mine.db")
    assert "Restored" in output("restore", new, "--db", tmp_path / "again")


@pytest.mark.parametrize(
    "file",
    ["deploy/gamenight.service", "deploy/compose.yaml", "deploy/Containerfile", "docs/hosting.md"],
)
def test_every_recipe_for_the_internet_has_a_door_and_real_flags(file):
    text = re.sub(r'[][",]', " ", (ROOT / file).read_text(encoding="utf-8"))
    commands = re.findall(r"\bserve( +--no-browser[^`\n]*)", text)
    flags = {
        flag for parameter in get_command(app).commands["serve"].params for flag in parameter.opts
    }
    assert commands
    for command in map(shlex.split, commands):
        assert "--door members" in " ".join(command)
        assert {word for word in command if word.startswith("--")} <= flags
