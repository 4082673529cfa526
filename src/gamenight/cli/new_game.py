"""`gamenight new-game`."""

import keyword
import re
import shlex
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

import gamenight
from gamenight.core.errors import GameError

TEMPLATE = Path(gamenight.__file__).with_name("template")
"""A build copies `examples/high-bid` there."""
_SPELLINGS = ("high-bid", "high_bid", "High Bid", "HighBid")
_NAME = re.compile(r"[a-z][a-z0-9]*(?:[ _-][a-z0-9]+)*", re.ASCII | re.IGNORECASE)
LONGEST = 40


def new_game(
    name: Annotated[Path, typer.Argument(metavar="NAME", help="Its folder, such as my-game.")],
) -> None:
    """Start a game of your own: a small working package to change."""
    if not _NAME.fullmatch(name.name) or len(name.name) > LONGEST:
        raise GameError(
            f"A game's name is up to {LONGEST} letters (a to z), digits and hyphens, "
            f"and begins with a letter; not {name.name!r}."
        )
    words = re.split("[ _-]", name.name.lower())
    titled = [word.capitalize() for word in words]
    game, package, title = "-".join(words), "_".join(words), " ".join(titled)
    if name.exists() and (not name.is_dir() or any(name.iterdir())):
        raise GameError(f"{name} exists already; choose another name.")
    taken = find_spec(package) if not keyword.iskeyword(package) else None
    if game in gamenight.games() or keyword.iskeyword(package) or (taken and taken.origin):
        raise GameError(f"{game} is taken, by a game or by Python; choose another name.")
    if not TEMPLATE.is_dir():
        raise GameError("This gamenight has not been built. Start it with ./run.")
    ours = dict(zip(_SPELLINGS, (game, package, title, f"{''.join(titled)}Rules"), strict=True))
    try:
        _copy(name, ours)
    except OSError as error:
        shutil.rmtree(name, ignore_errors=True)
        raise GameError(f"Cannot make {name}: {error.strerror or error}.") from None
    install = shlex.join([sys.executable, "-m", "pip", "install", "-e", str(name.resolve())])
    print(f"Made {title} in {name}. Install it beside gamenight, and it is on the home page:\n")
    print(f"  {install}\n")
    print(f"Its cards are in {name / package / 'content.toml'}, and its rules in rules.py there.")


def _copy(folder: Path, spellings: dict[str, str]) -> None:
    def renamed(text: str) -> str:
        return re.sub("|".join(spellings), lambda found: spellings[found[0]], text)

    for source in TEMPLATE.rglob("*"):
        within = source.relative_to(TEMPLATE)
        if source.is_file() and not any(
            part.startswith((".", "__pycache__")) for part in within.parts
        ):
            target = folder / renamed(str(within))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(renamed(source.read_text(encoding="utf-8")), encoding="utf-8")
