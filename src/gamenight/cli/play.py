"""`gamenight play`."""

from pathlib import Path
from typing import Annotated

import typer

from gamenight.bots import coach
from gamenight.bots.guests import Guest, Player, is_guest
from gamenight.bots.levels import bot_from_spec
from gamenight.cli.common import (
    AsJson,
    GameId,
    GameOptions,
    Seed,
    out,
    pairs,
    print_json,
)
from gamenight.cli.narrator import announce_result, in_words, say, summary, tell
from gamenight.cli.variants import Modules, Sets, VariantFile, with_changes
from gamenight.core.errors import GameError, IllegalMove
from gamenight.core.formats.documents import write_text
from gamenight.core.formats.records import Record
from gamenight.core.formats.sheets import read_text
from gamenight.core.game import Game

HUMAN = "human"
SHOWN_MOVES = 24


def play(
    game: GameId,
    seats: Annotated[
        str | None, typer.Option(help="For each seat `human` or a bot: human,hard,easy.")
    ] = None,
    seed: Seed = None,
    option: GameOptions = None,
    sets: Sets = None,
    variant: VariantFile = None,
    modules: Modules = None,
    record: Annotated[
        Path | None, typer.Option(help="Keep the record here; an unfinished one is resumed.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal."""
    chosen = with_changes(game, sets, variant, modules)
    if record and record.exists():
        played = _resume(record, chosen)
    else:
        usual = [HUMAN] + ["normal"] * (chosen.usual_players - 1)
        kinds = seats.split(",") if seats else usual
        sitters = [_sitter(number, kind.strip()) for number, kind in enumerate(kinds, 1)]
        played = Record.start(chosen, sitters, seed, pairs(option))
    if as_json and not all(seat["bot"] for seat in played.seats):
        raise GameError("--json is for games between bots; give --seats with no human.")
    bots = {
        number: _bot(seat["bot"], f"{played.seed}/{number}", seats or "")
        for number, seat in enumerate(played.seats)
        if seat["bot"]
    }
    _keep(played, record)
    people = [seat for seat in range(played.state.players) if seat not in bots]
    viewer = people[0] if len(people) == 1 else None
    events, holder = played.steps[-1].events, viewer
    try:
        while not played.state.is_over:
            if not as_json:
                tell(events, viewer, played.names)
            seat = holder if holder in played.state.to_act else played.state.to_act[0]
            if seat in bots:
                events = played.play(seat, bots[seat].choose(played.state, seat))
                continue
            if seat != holder:
                _hand_over(played, holder, seat)
            holder = seat
            events = played.play(seat, _ask(played, seat))
            _keep(played, record)
    except (EOFError, KeyboardInterrupt):
        out.print("\nStopped." + (f" The same command resumes from {record}." if record else ""))
        return
    finally:
        _keep(played, record)
    if as_json:
        print_json(summary(played))
    else:
        tell(events, viewer, played.names)
        say(played.state.render(viewer), played.names)
        announce_result(played)


def _sitter(number: int, kind: str) -> dict[str, str | None]:
    if kind.lower() == HUMAN:
        return {"name": f"Player {number}", "bot": None}
    return {"name": f"Bot {number}", "bot": kind}


def _bot(spec: str, seed: str, asked: str) -> Player:
    """A record may come from anyone, so only the command line can name code to run."""
    if not is_guest(spec):
        return bot_from_spec(spec, seed)
    if spec not in [seat.strip() for seat in asked.split(",")]:
        raise GameError(f"This record seats the bot {spec!r:.80}. To run it, name it in --seats.")
    return Guest(spec, seed)


def _resume(path: Path, game: Game) -> Record:
    played = Record.from_json(read_text(path))
    if played.state.game.id != game.id or played.ending:
        raise GameError(f"{path} holds a finished or different game; choose another file.")
    if not game.is_shipped and game.changes != played.state.game.changes:
        raise GameError(
            f"{path} holds a game with other house rules or modules; choose another file."
        )
    return played


def _keep(played: Record, path: Path | None) -> None:
    if path:
        write_text(path, played.to_json())


def _hand_over(played: Record, holder: int | None, seat: int) -> None:
    state = played.state
    secret = any(state.view(each) != state.view(None) for each in (holder, seat))
    if secret or state.game.presenter.decision(state, seat).secret:
        if out.is_terminal:
            print("\033[2J\033[3J\033[H", end="")  # the screen and its scrollback
        say(f"Pass the keyboard to {{{seat}}}, then press Enter.", played.names, "bold")
        input()


def _ask(played: Record, seat: int) -> int:
    state, names = played.state, played.names
    presenter, moves = state.game.presenter, state.legal(seat)

    def show(actions: list[int]) -> None:
        notation = {action: state.action_name(action) for action in actions}
        width = max(map(len, notation.values()))
        for action, name in notation.items():
            label = presenter.describe(state, seat, action)["label"]
            say(f"{moves.index(action) + 1:>4}. {name:<{width}}  {label}", names)

    say(f"\n{state.render(seat)}\n", names)
    say(f"{{{seat}}}: {presenter.decision(state, seat).text}", names, "bold")
    show(moves[:SHOWN_MOVES])
    more = f", `all` for all {len(moves)} moves" if len(moves) > SHOWN_MOVES else ""
    while True:
        typed = input(f"A number or a move{more}, `hint` or `quit`: ").strip().lower()
        if typed == "quit":
            raise EOFError
        if typed == "all":
            show(moves)
        elif typed == "hint":
            hint = coach.hint(state, seat, seconds=1.0)
            for plan in hint["moves"]:
                number = moves.index(state.parse_action(plan["name"], seat)) + 1
                say(f"{number:>4}. {plan['name']}: {plan['chance']:.0%}  {in_words(plan)}", names)
            say(f"{hint['why']} {hint['note']}".strip(), names)
        elif typed.isdecimal() and 1 <= int(typed) <= len(moves):
            return moves[int(typed) - 1]
        else:
            try:
                return state.parse_action(typed, seat)
            except IllegalMove as error:
                out.print(str(error))
