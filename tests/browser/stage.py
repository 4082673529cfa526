"""A server whose tables begin from positions that tests set up, so that rare decisions come up."""

import os
import sys
from pathlib import Path

from gamenight.core.game import Game
from tests.support import deals
from tests.support.server import Server

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")


class Stage(Server):
    def __init__(self, folder):
        self.position = Path(folder, "position.json")
        command = (sys.executable, "-m", "tests.browser.stage")
        super().__init__(Path(folder, "db"), {"POSITION": str(self.position)}, command)

    def begin_at(self, state):
        """From now on every table starts there, however it is made."""
        self.position.write_text(state.to_json(), encoding="utf-8")

    def set(self, state, bot=None, **extras):
        """A table at the position, with people in all seats or bots in all but the first."""
        self.begin_at(state)
        others = [{"bot": bot} if bot else name for name in NAMES[1 : state.players]]
        return self.table(state.game.id, NAMES[0], *others, **extras)


def _start(game, *_):
    return game.from_json(Path(os.environ["POSITION"]).read_text(encoding="utf-8")), []


if __name__ == "__main__":
    Game.start = _start
    deals.run()
