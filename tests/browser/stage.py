"""A server whose tables begin from positions that tests set up, so that rare decisions come up."""

import os
import sys
from pathlib import Path

import gamenight
from tests.support import deals
from tests.support.server import Server

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")


class Stage(Server):
    def __init__(self, folder):
        self.position = Path(folder, "position.json")
        command = (sys.executable, "-m", "tests.browser.stage")
        super().__init__(Path(folder, "db"), {"POSITION": str(self.position)}, command)

    def set(self, state, bot=None, **extras):
        """A table at the position, with people in all seats or bots in all but the first."""
        self.position.write_text(state.to_json(), encoding="utf-8")
        others = [{"bot": bot} if bot else name for name in NAMES[1 : state.players]]
        return self.table(state.game.id, NAMES[0], *others, **extras)


def _stage(game):
    position = Path(os.environ["POSITION"])
    game.start = lambda *_: (game.from_json(position.read_text(encoding="utf-8")), [])


if __name__ == "__main__":
    for game_id in gamenight.games():
        _stage(gamenight.load(game_id))
    deals.run()
