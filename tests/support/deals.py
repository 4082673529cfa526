"""gamenight with its deals fixed, so that a test meets the same cards and dice on every run.

Seeds follow from the text in the file that DEAL_FILE names. Bots still choose freely.
"""

import os
import random
import secrets
from pathlib import Path

from gamenight.cli.main import main


def _next_seed(bits):
    """The count of seeds is kept in the file too, so that it lasts through a restart."""
    with Path(os.environ["DEAL_FILE"]).open("a+", encoding="utf-8") as file:
        file.write(".")
        file.seek(0)
        return random.Random(file.read()).getrandbits(bits)


def run():
    if "DEAL_FILE" in os.environ:
        secrets.randbits = _next_seed
    main()


if __name__ == "__main__":
    run()
