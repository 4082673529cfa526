"""Starting a game and making moves."""

import secrets
from math import log

from gamenight.core.errors import IllegalMove
from gamenight.core.messages import say, stored, who
from gamenight.core.rng import seeded
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import State
from gamenight.core.secret_moves import shows_nothing
from gamenight.server.errors import Conflict
from gamenight.server.tables import absence, clock
from gamenight.server.tables.model import Draft


class StalePrompt(Conflict):
    def __init__(self) -> None:
        super().__init__(say("refuse-stale"))


def start_if_full(draft: Draft) -> None:
    """An invited player has to accept first. A seat that has only a token cannot be asked."""
    table = draft.table
    if table.status == "waiting" and not any(
        seat.is_open or (seat.invited and seat.players) for seat in table.seats
    ):
        state, events = table.rules().start(len(table.seats), table.seed, table.options)
        draft.write(events, state=state.to_json())
        settle(draft, state)


def start_from(draft: Draft, state: State, opening: str) -> None:
    """Start in the middle of a game. The set-up's `reseed` tells its record so."""
    table = draft.table
    table.mark("branch")
    state.rng = seeded(table.seed)
    events = [Event("table-branch", None, opening)]
    if head_start := state.game.head_start:
        events.append(head_start.announcement())
    draft.write(events, reseed=table.seed, state=state.to_json())
    settle(draft, state)


def check_prompt(draft: Draft, seat: int, prompt: str) -> State:
    if draft.table.status == "playing" and draft.table.seats[seat].prompt == prompt:
        draft.person(seat)
        return draft.playing()
    if draft.table.status == "waiting":
        draft.playing()
    raise StalePrompt


def move(draft: Draft, seat: int, prompt: str, name: str) -> None:
    """A person's move. It also brings them back, and answers no to what they were asked."""
    action = check_prompt(draft, seat, prompt).parse_action(name, seat)
    table, sitter = draft.table, draft.table.seats[seat]
    absence.come_back(draft, seat)
    if table.vote:
        table.vote = None
        draft.announce("vote", seat, say("undo-played-on", seat=who(seat)))
    if table.abandoning and seat in table.abandoning.waiting:
        table.abandoning = None
        draft.announce("abandon", seat, say("abandon-played-on", seat=who(seat)))
    if table.recovery and table.recovery.lost == seat:
        table.recovery = None
        draft.announce("recovery", seat, say("recovery-played-on", seat=who(seat)))
    sitter.invited, sitter.watching_until, sitter.played_for = False, 0, []
    apply(draft, seat, action)
    sitter.last_move = table.version


def bot_move(draft: Draft, seat: int, prompt: str, action: int, simulations: float = 0) -> None:
    """A bot's move, unless another process or a returning person came first."""
    table, sitter = draft.table, draft.table.seats[seat]
    if sitter.prompt != prompt or seat not in table.bot_seats():
        return
    state = draft.playing()
    if action not in state.legal(seat):
        raise IllegalMove(f"The bot chose the illegal action {action}.")
    if sitter.is_person:
        label = state.game.presenter.describe(state, seat, action)["label"]
        sitter.played_for.append((table.version + 1, stored(label)))
        sitter.stand_in_moves += 1
    elif simulations:
        sitter.searches += 1
        sitter.log_simulations += log(simulations)
    if table.vote:
        table.vote.erases = sorted({*table.vote.erases, seat})
    clock.allow_for_showing(draft)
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
    if table.daily and (seat != 0 or not shows_nothing(before, state, seat, action)):
        table.seats[0].final_moves = table.seats[0].moves  # its one person has only free undos
    settle(draft, state)


def settle(draft: Draft, state: State) -> None:
    """Take on a new state. A seat whose decision is unchanged keeps its prompt and clock."""
    before, draft.state = draft.state, state
    if state.is_over:
        close(draft)
        return
    draft.table.status = "playing"
    for number, seat in enumerate(draft.table.seats):
        if not state.may_move(number):
            seat.prompt = seat.deadline = None
        elif seat.prompt is None or before is None or before.legal(number) != state.legal(number):
            seat.prompt, seat.asked_at = secrets.token_urlsafe(12), draft.now
            clock.wind(draft, seat)


def close(draft: Draft) -> None:
    """The game is over, and with it all that anybody was asked."""
    table = draft.table
    table.status = "over"
    table.vote = table.abandoning = table.recovery = None
    for seat in table.seats:
        seat.prompt = seat.deadline = None
        seat.invited = False
