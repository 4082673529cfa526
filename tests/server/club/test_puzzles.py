"""A player's costliest decisions come back, until they are solved."""

import gamenight
from tests.browser.endgames import thrown_away
from tests.browser.stage import Stage
from tests.support.club import TOKYO
from tests.support.server import Table


def test_a_blunder_comes_back_to_its_player_until_they_find_the_better_move(tmp_path):
    endgame = thrown_away(gamenight.load(TOKYO))
    with Stage(tmp_path) as server:
        server.begin_at(endgame.start)
        ada, bo = server.player("Ada"), server.player("Bo")
        table = ada.host(TOKYO, bo)
        for move in endgame.moves:
            table.move(*move)
        assert ada.get("/puzzles") == {"puzzles": [], "solved": 0, "unreviewed": 1}
        found = ada.post("/puzzles/reviews").json()
        worst = found["puzzles"][0]
        assert (found["unreviewed"], worst["table"], worst["move"]) == (0, table.id, 1)
        assert worst["cost"] > 0.2
        assert bo.post(f"/puzzles/{table.id}/1").status_code == 404

        def attempt(move):
            practice = Table(server, ada.post(f"/puzzles/{table.id}/1").json()["id"], table.tokens)
            assert practice.picture(0)["view"] == endgame.start.view(0)
            assert not practice.picture(0)["hints"]
            practice.move(0, move)
            return ada.ask("GET", f"/tables/{practice.id}/verdict").json()

        verdict = attempt(endgame.moves[0][1])
        assert (verdict["grade"], ada.get("/puzzles")["solved"]) == ("same", 0)
        assert attempt(verdict["better"]["name"])["grade"] == "best"
        assert ada.get("/puzzles") == found | {"puzzles": found["puzzles"][1:], "solved": 1}
        assert len(ada.tables()) == 2
