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
_SPELLINGS = ("high-bid", "high_bid", "High Bid", "HighBid", "HB", "hb")
"""The last two begin its rules' ids and its board's CSS classes."""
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
    initials = ("".join(word[0] for word in words) if words[1:] else game)[:3].upper()
    spelt = (game, package, title, f"{''.join(titled)}Rules", initials, game)
    ours = dict(zip(_SPELLINGS, spelt, strict=True))
    try:
        _copy(name, ours)
    except OSError as error:
        shutil.rmtree(name, ignore_errors=True)
        raise GameError(f"Cannot make {name}: {error.strerror or error}.") from None
    python, folder = shlex.quote(sys.executable), shlex.quote(str(name.resolve()))
    print(
        f"Made {title} in {name}. Install it beside gamenight, and test it:\n\n"
        f"  {python} -m pip install -e {folder} pytest\n"
        f"  {python} -m pytest {folder}\n\n"
        f"When gamenight next starts, it is on the home page, and commands take {game}.\n"
        f"Its cards are in {name / package / 'content.toml'}, and its rules in rules.py there."
    )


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
