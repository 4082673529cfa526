"""Starting a game and making moves."""

import secrets

from gamenight.core.errors import IllegalMove
from gamenight.core.presenting.words import who
from gamenight.core.registry import load
from gamenight.core.rules.state import State
from gamenight.server.errors import Conflict
from gamenight.server.tables.model import Draft, Seat


class StalePrompt(Conflict):
    def __init__(self) -> None:
        super().__init__("That decision is no longer open; the table has moved on.")


def start_if_full(draft: Draft) -> None:
    table = draft.table
    if not any(seat.is_open for seat in table.seats):
        state, events = load(table.game).start(len(table.seats), table.seed, table.options)
        draft.write(events, state=state.to_json())
        settle(draft, state)


def check_prompt(draft: Draft, seat: int, prompt: str) -> State:
    if draft.table.status == "playing" and draft.table.seats[seat].prompt == prompt:
        return draft.playing()
    if draft.table.status == "waiting":
        draft.playing()
    raise StalePrompt


def move(draft: Draft, seat: int, prompt: str, name: str) -> None:
    """A person's move. It also brings them back, and answers no to a request to undo."""
    action = check_prompt(draft, seat, prompt).parse_action(name, seat)
    if draft.table.seats[seat].away:
        draft.table.seats[seat].away = None
        draft.announce("back", seat, f"{who(seat)} is back.")
    if draft.table.vote:
        draft.table.vote = None
        draft.announce("vote", seat, f"{who(seat)} plays on, so nothing is taken back.")
    apply(draft, seat, action)


def bot_move(draft: Draft, seat: int, prompt: str, action: int) -> None:
    """A bot's move, unless another process or a returning person came first."""
    if draft.table.seats[seat].prompt == prompt and seat in draft.table.bot_seats():
        if action not in draft.playing().legal(seat):
            raise IllegalMove(f"The bot chose the illegal action {action}.")
        apply(draft, seat, action)


def apply(draft: Draft, seat: int, action: int) -> None:
    before = draft.playing()
    state = before.copy()
    events = state.play(seat, action)
    table, sitter = draft.table, draft.table.seats[seat]
    draft.write(
        events,
        seat=seat,
        move=before.action_name(action),
        prompt=sitter.prompt,
        reseed=table.reseed,
        state=state.to_json(),
    )
    table.reseed = None
    sitter.moves += 1
    sitter.prompt = None
    settle(draft, state)


def settle(draft: Draft, state: State) -> None:
    """Take on a new state. A seat whose decision is unchanged keeps its prompt and clock."""
    before, draft.state = draft.state, state
    draft.table.status = "over" if state.is_over else "playing"
    if state.is_over:
        draft.table.vote = None
    for number, seat in enumerate(draft.table.seats):
        if not state.may_move(number):
            seat.prompt = seat.deadline = None
        elif seat.prompt is None or before is None or before.legal(number) != state.legal(number):
            seat.prompt = secrets.token_urlsafe(12)
            wind_clock(draft, seat)


def wind_clock(draft: Draft, seat: Seat) -> None:
    table = draft.table
    seat.deadline = None
    if table.clock and seat.prompt and seat.is_present_person:
        seat.deadline = (table.paused_at or draft.now) + table.clock
