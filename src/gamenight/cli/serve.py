"""`gamenight serve`."""

import contextlib
import re
import threading
import webbrowser
from typing import Annotated

import typer

from gamenight.cli import database
from gamenight.cli.common import pairs
from gamenight.core.errors import GameError


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    db: database.Db = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let your network join.")] = False,
    base_path: Annotated[
        str, typer.Option(metavar="/PATH", help="Serve under a path, behind a proxy.")
    ] = "",
    push_service: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="Allow a push service besides the browsers' own."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=SPEC", help="Offer a bot of your own, as in `tournament`."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change one of the limits.")
    ] = None,
) -> None:
    """Run the server, on this machine only unless asked."""
    import segno

    from gamenight.server import launch
    from gamenight.server.limits import Limits
    from gamenight.server.players.push_services import origin
    from gamenight.server.service import Settings

    def ready(url: str, lan_urls: list[str]) -> None:
        print(f"gamenight is at {url} (Ctrl-C stops it; games are kept)", flush=True)
        if lan_urls:
            print(f"Friends on your network can open {lan_urls[0]}")
            with contextlib.suppress(UnicodeError):
                segno.make_qr(lan_urls[0]).terminal(compact=True)
        if lan_urls[1:]:
            print(f"If that does not reach them, try {' or '.join(lan_urls[1:])}", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    base = f"/{base_path.strip('/')}".rstrip("/")
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", base, re.ASCII):
        raise GameError(f"--base-path takes a path such as /gamenight, not {base_path!r}.")
    limits = Limits.parse(pairs(limit, "--limit"))
    settings = Settings(
        limits, base, [origin(each) for each in push_service or []], pairs(bot, "--bot")
    )
    with contextlib.suppress(KeyboardInterrupt):
        launch.serve("0.0.0.0" if lan else host, port, database.chosen(db), settings, ready)
