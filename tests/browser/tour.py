"""Plays a random game on screen and saves a screenshot of each kind of decision.

python -m tests.browser.tour GAME FOLDER [--players N] [--size phone] [--dark] [--option k=v]
                             [--with MODULE] [--language de]

On a phone it also prints what does not fit.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import gamenight
from tests.browser.player import SIZES, Player, chromium
from tests.support.server import Server


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--players", type=int)
    parser.add_argument("--size", choices=SIZES, default="laptop")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--language", default="en")
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--with", action="append", default=[], dest="modules", help="or 'all'")
    parser.add_argument("--skip", type=int, default=0, help="moves to make before looking")
    parser.add_argument("--moves", type=int, default=10**6, help="moves to make on screen")
    args = parser.parse_args()
    bots = [{"bot": "normal"}] * ((args.players or gamenight.load(args.game).usual_players) - 1)
    options = dict(option.split("=", 1) for option in args.option)
    modules = list(gamenight.load(args.game).modules) if args.modules == ["all"] else args.modules
    with TemporaryDirectory() as scratch, Server(Path(scratch, "db")) as server, chromium() as b:
        table = server.table(args.game, "Ada", *bots, options=options, variant={"modules": modules})
        table.play(args.skip)
        player = Player(b, args.size, args.dark, language=args.language)
        player.may_scroll = True

        def shoot(name):
            path = args.folder / f"{args.size}-{name}.png"
            player.page.screenshot(path=path, full_page=True)
            print(path)
            if args.size == "phone" and player.page.query_selector(".board"):
                print(*(f"  {fault}\n" for fault in player.faults_at_each_size()), end="")

        player.sit(table)
        try:
            player.play(
                table,
                moves=args.moves,
                look=lambda picture, step: shoot(picture["decision"]["kind"] + "-step" * step),
            )
        finally:
            shoot("last")
            print("console errors:", player.errors, "\naxe:", player.serious_violations())
        player.page.goto(f"{server.url}/games/{args.game}/rules")
        player.page.wait_for_selector(".steps, .rulebook")
        shoot("summary")


if __name__ == "__main__":
    main()
