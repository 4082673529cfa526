"""`gamenight serve`."""

import contextlib
import os
import threading
import webbrowser
from typing import Annotated

import typer

from gamenight.cli.common import pairs


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    db: Annotated[
        str | None,
        typer.Option(metavar="PATH_OR_URL", help="A SQLite file or a PostgreSQL URL."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let your network join.")] = False,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change one of the limits.")
    ] = None,
) -> None:
    """Run the server, on this machine only unless asked."""
    import platformdirs
    import segno

    from gamenight.server import launch
    from gamenight.server.limits import Limits

    def ready(url: str, lan_url: str | None) -> None:
        print(f"gamenight is at {url} (Ctrl-C stops it; games are kept)", flush=True)
        if lan_url:
            print(f"Friends on your network can open {lan_url}")
            with contextlib.suppress(UnicodeError):
                segno.make_qr(lan_url).terminal(compact=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    default = platformdirs.user_data_path("gamenight", appauthor=False) / "gamenight.db"
    database = db or os.environ.get("GAMENIGHT_DB") or str(default)
    limits = Limits.parse(pairs(limit, "--limit"))
    with contextlib.suppress(KeyboardInterrupt):
        launch.serve("0.0.0.0" if lan else host, port, database, limits, ready)
