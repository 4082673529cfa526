"""`gamenight serve`."""

import contextlib
import os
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
    door: Annotated[
        str, typer.Option(metavar="open|members", help="With members, joining takes an invitation.")
    ] = "open",
    url: Annotated[
        str | None, typer.Option(help="The address that members open, for invitations and alerts.")
    ] = None,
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
    alert: Annotated[
        list[str] | None,
        typer.Option(metavar="[KINDS=]URL", help="An Apprise URL for tables, results and turns."),
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Serve Prometheus' /metrics on loopback.")
    ] = None,
) -> None:
    """Run the server, on this machine only unless asked."""
    import segno

    from gamenight.server import launch, logs
    from gamenight.server.club.alerts import destination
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
        if door == "members":
            print(
                "Only members can play. `gamenight admin invite` makes an invitation.", flush=True
            )
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    base = f"/{base_path.strip('/')}".rstrip("/")
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", base, re.ASCII):
        raise GameError(f"--base-path takes a path such as /gamenight, not {base_path!r}.")
    if door not in ("open", "members"):
        raise GameError(f"--door takes open or members, not {door!r}.")
    if url is not None and not re.fullmatch(r"https?://[^\s/?#@]+(/[\w./~-]*)?", url):
        raise GameError(f"--url takes an address such as https://games.example.org, not {url!r}.")
    logs.start(has_door=door == "members")
    alerts = [*(alert or []), *os.environ.get("GAMENIGHT_ALERTS", "").split()]
    settings = Settings(
        limits=Limits.parse(pairs(limit, "--limit")),
        base_path=base,
        push_services=[origin(each) for each in push_service or []],
        bots=pairs(bot, "--bot"),
        door="members" if door == "members" else "open",
        url=url and url.rstrip("/").removesuffix(base) + base,
        alerts=[destination(each, number) for number, each in enumerate(alerts, 1)],
        metrics_port=metrics_port,
    )
    with contextlib.suppress(KeyboardInterrupt):
        launch.serve("0.0.0.0" if lan else host, port, database.chosen(db), settings, ready)
