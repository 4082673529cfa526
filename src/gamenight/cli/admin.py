"""`gamenight admin`: the club's keeper, beside a running server or without one."""

import contextlib
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from gamenight.cli.common import AsJson, err, print_json, printable
from gamenight.cli.database import Db, chosen
from gamenight.core.errors import GameError

if TYPE_CHECKING:
    from gamenight.server.club.keeper import Keeper
    from gamenight.server.club.wire import NewInvitation
    from gamenight.server.players.accounts import Player

T = TypeVar("T")
Member = Annotated[str, typer.Argument(metavar="PLAYER_ID", help="A member's id, or their name.")]
TableId = Annotated[str, typer.Argument(metavar="TABLE_ID")]
Most = Annotated[int, typer.Option("-n", min=1, max=10**6, help="How many, the latest first.")]

app = typer.Typer(help="Keep the club: invite, ban, and see to tables.", no_args_is_help=True)
delete = typer.Typer(help="Delete a table, a message or a member for good.", no_args_is_help=True)
app.add_typer(delete, name="delete")


@app.command()
def invite(
    db: Db = None,
    days: Annotated[float, typer.Option(help="How long it works.")] = 7,
    uses: Annotated[
        int | None,
        typer.Option(min=1, max=10_000, help="How many may join; any number if left out."),
    ] = None,
    note: Annotated[str, typer.Option(help="Who it is for, to know it by.")] = "",
    as_json: AsJson = False,
) -> None:
    """Make an invitation: a link and a QR code that make members."""
    from gamenight.server.club.outside import make_if_new

    if not 0 < days <= 3650:
        raise GameError(f"--days must be above 0 and at most 3650, not {days:g}.")
    if make_if_new(chosen(db)):
        err.print("There was no database there, so this is a new one.")
        err.print("Until a server has started on it, the link's address is a guess.")
    _show_link(_keep(db, lambda keeper: keeper.invite(days, uses, printable(note)[:100])), as_json)


@app.command()
def invitations(db: Db = None, as_json: AsJson = False) -> None:
    """List the invitations and links that still work."""
    _list(_keep(db, lambda keeper: keeper.invitations()), as_json)


@app.command()
def withdraw(invitation: Annotated[str, typer.Argument(metavar="ID")], db: Db = None) -> None:
    """End an invitation. Those who came by it stay."""
    _keep(db, lambda keeper: keeper.withdraw(printable(invitation)))
    print("It is withdrawn.")


@app.command()
def members(
    search: Annotated[str, typer.Argument(help="A part of a name.")] = "",
    db: Db = None,
    most: Most = 200,
    as_json: AsJson = False,
) -> None:
    """List the members."""
    _list(_keep(db, lambda keeper: keeper.members(printable(search), most)), as_json)


@app.command()
def keeper(
    member: Member,
    db: Db = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take that back.")] = False,
) -> None:
    """Let a member use the keeper's page."""
    name, _ = _about(member, db, lambda keeper, one: keeper.appoint(one, not remove))
    print(f"{name} is no keeper now." if remove else f"{name} is a keeper: see Club, then Keeper.")


@app.command()
def ban(member: Member, db: Db = None) -> None:
    """Shut a member out at once, and withdraw the invitation that they came by."""
    name, _ = _about(member, db, lambda keeper, one: keeper.ban(one))
    print(f"{name} is banned, and any invitation that they came by is withdrawn.")


@app.command()
def unban(member: Member, db: Db = None) -> None:
    """Let a member in again."""
    name, _ = _about(member, db, lambda keeper, one: keeper.unban(one))
    print(f"{name} is no longer banned.")


@app.command()
def link(member: Member, db: Db = None, as_json: AsJson = False) -> None:
    """Make a one-time link for a member who has lost every device."""
    _show_link(_about(member, db, lambda keeper, one: keeper.link(one))[1], as_json)


@app.command()
def tables(
    member: Annotated[
        str | None, typer.Argument(metavar="[PLAYER_ID]", help="Only theirs.")
    ] = None,
    db: Db = None,
    most: Most = 200,
    as_json: AsJson = False,
) -> None:
    """List the tables."""
    if member is None:
        _list(_keep(db, lambda keeper: keeper.tables(None, most)), as_json)
    else:
        _list(_about(member, db, lambda keeper, one: keeper.tables(one.id, most))[1], as_json)


@app.command()
def chat(table: TableId, db: Db = None, as_json: AsJson = False) -> None:
    """List a table's messages, each with its number."""
    _list(_keep(db, lambda keeper: keeper.chat(table)), as_json)


@app.command()
def end(table: TableId, db: Db = None) -> None:
    """End a stuck game with no result."""
    _keep(db, lambda keeper: keeper.end(table))
    print("The game is over, with no result.")


@app.command()
def log(db: Db = None, most: Most = 200, as_json: AsJson = False) -> None:
    """List what keepers have done."""
    _list(_keep(db, lambda keeper: keeper.actions(most)), as_json)


@delete.command("table")
def delete_table(table: TableId, db: Db = None) -> None:
    """Its players keep their figures and ratings."""
    _keep(db, lambda keeper: keeper.delete_table(table))
    print("The table is deleted.")


@delete.command("message")
def delete_message(table: TableId, number: int, db: Db = None) -> None:
    """By the number that `admin chat` gives it."""
    _keep(db, lambda keeper: keeper.delete_message(table, number))
    print("The message is deleted.")


@delete.command("member")
def delete_member(member: Member, db: Db = None) -> None:
    """As if they had chosen Forget me."""
    name, _ = _about(member, db, lambda keeper, one: keeper.delete_member(one))
    print(f"{name} is forgotten, and any invitation that they came by is withdrawn.")


def _keep(db: str | None, work: "Callable[[Keeper], Awaitable[T]]") -> T:
    import asyncio

    from gamenight.server.club.outside import keeping

    async def run() -> T:
        async with keeping(chosen(db)) as keeper:
            return await work(keeper)

    return asyncio.run(run())


def _about(
    member: str, db: str | None, work: "Callable[[Keeper, Player], Awaitable[T]]"
) -> tuple[str, T]:
    """Gives the member's name, and what came of the work."""

    async def run(keeper: "Keeper") -> tuple[str, T]:
        one = await keeper.member(printable(member))
        return printable(one.name), await work(keeper, one)

    return _keep(db, run)


def _show_link(made: "NewInvitation", as_json: bool) -> None:
    import segno

    if as_json:
        print_json(made)
        return
    print(made["link"])
    with contextlib.suppress(UnicodeError):
        segno.make_qr(made["link"]).terminal(compact=True)
    print(
        f"It works until {_when(made['expires_at'])}, and is shown only now. Its id: {made['id']}"
    )


def _list(rows: Sequence[Mapping[str, Any]], as_json: bool) -> None:
    """No line is wrapped or cut, so that an id can be copied."""
    if as_json:
        print_json(rows)
        return
    if not rows:
        print("There are none.")
        return
    lines = [[key.removesuffix("_at").replace("_", " ") for key in rows[0]]]
    lines += [[_cell(key, value) for key, value in row.items()] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def _cell(key: str, value: Any) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else "-"
    if key == "at" or key.endswith("_at"):
        return _when(value)
    if isinstance(value, list):
        return ", ".join(_cell("", each) for each in value)
    return printable(str(value))


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
