"""Games for tests that care for no game in particular."""

import shutil
from pathlib import Path

import gamenight
from gamenight.core.formats.records import Record

EXAMPLE = Path(__file__).parents[2] / "examples" / "high-bid"
PLAIN = Path(__file__).with_name("plain_bid.py")


def expanded(game_id):
    """The game with all its modules, if it has any."""
    game = gamenight.load(game_id)
    return game.variant({"modules": list(game.modules)}) if game.modules else game


def played(game_id, bots, seed=0, options=None, moves=10**6):
    """The record of a game between bots, to its end or for so many moves."""
    seats = [{"name": f"Seat {n}", "bot": level} for n, level in enumerate(bots)]
    record = Record.start(gamenight.load(game_id), seats, seed, options)
    minds = [gamenight.bot(level, seed=seed + n, simulations=30) for n, level in enumerate(bots)]
    while not record.state.is_over and len(record.steps) <= moves:
        seat = record.state.to_act[0]
        record.play(seat, minds[seat].choose(record.state, seat))
    return record


def plug_in(folder, source="", **games):
    """Lay out a small game, and `games` from `source`, as a package installed in `folder`."""
    shutil.copy(PLAIN, folder)
    (folder / "extra_games.py").write_text(source)
    info = folder / "extra_games-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: extra-games\nVersion: 1\n")
    points = [f"{game} = extra_games:{name}" for game, name in games.items()]
    lines = ["[gamenight.games]", "plain-bid = plain_bid:GAME", *points]
    (info / "entry_points.txt").write_text("\n".join(lines))
    return folder
