"""gamenight with its deals fixed, so that a test meets the same cards and dice on every run.

Seeds follow from the text in the file that DEAL_FILE names. A bot's follows from its position, so
only one that thinks by the clock may choose otherwise.
"""

import os
import random
import secrets
from pathlib import Path
from unittest.mock import patch

from gamenight.cli.main import main


def _next_seed(bits):
    """The count of seeds is kept in the file too, so that it lasts through a restart."""
    with Path(os.environ["DEAL_FILE"]).open("a+", encoding="utf-8") as file:
        file.write(".")
        file.seek(0)
        return random.Random(file.read()).getrandbits(bits)


def _seed_bots_by_position():
    from gamenight.server.workers import lanes

    problem = lanes.Lanes._problem

    def seeded(self, state, *rest):
        with patch.object(lanes, "fresh_seed", state.to_json):
            return problem(self, state, *rest)

    lanes.Lanes._problem = seeded


def run():
    if "DEAL_FILE" in os.environ:
        secrets.randbits = _next_seed
        _seed_bots_by_position()
    main()


if __name__ == "__main__":
    run()
