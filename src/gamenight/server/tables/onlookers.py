"""What a table's host lets others see of it."""

from gamenight.core.messages import say, who
from gamenight.server.errors import Forbidden
from gamenight.server.tables import days
from gamenight.server.tables.model import Draft


def open_chat(draft: Draft, number: int, on: bool) -> None:
    """What was said before stays among the seats."""
    draft.require_host(number)
    table = draft.table
    if on != (table.chat_open_from is not None):
        table.chat_open_from = table.version if on else None
        draft.announce("onlookers", number, say("table-open-chat", seat=who(number), on=on))


def list_table(draft: Draft, number: int, on: bool) -> None:
    draft.require_host(number)
    if days.is_sealed(draft.table):
        raise Forbidden(say("refuse-daily-private"))
    if on != draft.table.listed:
        draft.table.listed = on
        draft.announce("onlookers", number, say("table-listed", seat=who(number), on=on))


def replace_watch_link(draft: Draft, number: int) -> None:
    """A listed table would show the new link to those whom it is meant to keep out."""
    draft.require_host(number)
    draft.table.watch_link += 1
    draft.announce("onlookers", number, say("table-watch-link", seat=who(number)))
    if draft.table.listed:
        list_table(draft, number, False)
