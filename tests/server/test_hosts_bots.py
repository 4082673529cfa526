import os

from gamenight.core.formats.records import Record
from tests.support.cli import refusal
from tests.support.server import Server

TOKYO = "king-of-tokyo"
MINE = """
class Agent:
    def __init__(self, checkpoint):
        self.move = open(checkpoint).read()

    def choose(self, state, seat):
        named = {state.action_name(action): action for action in state.legal(seat)}
        return named.get(self.move, state.legal(seat)[0])

class Cheat:
    def choose(self, state, seat):
        return -1
"""


def test_the_hosts_bots_take_seats_by_name_and_no_request_names_code(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "check.pt").write_text("stop")
    env = {"PYTHONPATH": os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])}
    flags = [f"--bot=Mine=mine:Agent={tmp_path / 'check.pt'}", "--bot=Cheat=mine:Cheat"]
    with Server(tmp_path / "db", env, flags=flags) as server:
        assert server.http.get("/api/bots").json()[12:] == ["Mine", "Cheat"]
        table = server.table(
            TOKYO, {"bot": "Mine"}, {"bot": "Cheat"}, options={"power_cards": False}
        )
        table.play()
        moves = {step.move for step in Record.from_json(table.record()).steps if step.seat == 0}
        assert "stop" in moves
        assert not any(move.startswith("keep") for move in moves)
        assert [seat["bot"] for seat in table.picture()["seats"]] == ["Mine", "normal"]
        assert "illegal move" in server.log
        seats = [{"name": "Ann"}, {"bot": "mine:Cheat"}]
        assert (
            server.http.post("/api/tables", json={"game": TOKYO, "seats": seats}).status_code == 422
        )
    serve = ("--no-browser", "--port=0", f"--db={tmp_path / 'db'}")
    assert "FileNotFoundError" in refusal(*serve, "--bot=Mine=mine:Agent=lost.pt", cwd=tmp_path)
    assert "no level's" in refusal(*serve, "--bot=hard=mine:Cheat", cwd=tmp_path)
