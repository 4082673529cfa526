"""The checks that every game must pass, ours or yours.

for players, options in variants(game):
    check_game(game, players, options)
"""

from __future__ import annotations

import copy
import json
import pickle
import re
from collections.abc import Iterator, Mapping
from difflib import unified_diff
from typing import Any

from gamenight.bots.levels import make_bot
from gamenight.core.content import MODULES
from gamenight.core.content.game import ContentGame
from gamenight.core.content.inventions import invented
from gamenight.core.errors import IllegalMove
from gamenight.core.formats.records import Record
from gamenight.core.game import Game
from gamenight.core.messages import Message, stored, with_names
from gamenight.core.rng import Rng, seeded
from gamenight.core.rules.layout import Field
from gamenight.core.rules.state import State

__all__ = ["check_game", "check_rulebook", "invented", "variants"]

MAX_MOVES = 20_000
COPY_PLAYS_ON = 6
SLOW_CHECKS_EVERY = 23
"""Prime, so that the slower checks do not keep meeting the same seat or phase."""
FIELDS_EVERY = 3
SEARCH_AT = (1 + SLOW_CHECKS_EVERY, 1 + 4 * SLOW_CHECKS_EVERY)
_NOT_POSITION = ("setup", "content", "listener", "_offered", "_offered_to", "_block")


def variants(game: Game) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each player count: with the defaults, each other option value, and all changed at once."""
    for players in game.players:
        if game.head_start and not game.head_start.fits(players):
            continue
        changes = [
            (key, value)
            for key, option in game.options.items()
            if option.applies(players)
            for value in option.values[1:]
        ]
        yield players, {}
        yield from ((players, {key: value}) for key, value in changes)
        if len(dict(changes)) > 1:
            yield players, dict(changes)


def check_game(
    game: Game,
    players: int,
    options: Mapping[str, object] | None = None,
    seed: int = 0,
    bot: str = "random",
) -> State:
    """Play one game, checking the whole contract on the way; raise `AssertionError` if broken."""
    record = Record.start(game, [{"name": f"P{s}"} for s in range(players)], seed, options)
    player = make_bot(bot, seed=seed, simulations=8)
    rng = seeded(seed, "conformance")
    game, viewers = record.state.game, [*range(players), None]
    layout = game.layout(players, options)
    _expect(len({field.name for field in layout}) == len(layout), "each field has its own name")
    words = [each.help for each in (*game.options.values(), *game.modules.values())]
    words += [o.label for o in game.options.values()] + [m.name for m in game.modules.values()]
    _expect(_is_json([game.blurb, *words]), "its options and modules have words")
    game.check(record.state, None)
    while not record.state.is_over:
        state, turn = record.state, len(record.steps)
        _expect(turn < MAX_MOVES, "the game ends")
        seat = rng.pick(list(state.to_act))
        saved = state.to_json()
        try:
            _check_decision(state, seat, rng, thorough=turn % SLOW_CHECKS_EVERY == 1)
            _check_copy(state, saved, rng)
            _check_layout(state, viewers[turn % len(viewers)], layout)
            action = player.choose(state, seat)
            _check_secrecy(state, viewers[turn % len(viewers)], seat, action)
            _check_redraw(state, rng.below(players), seat, action, rng)
            if turn % SLOW_CHECKS_EVERY == 1:
                _check_slowly(state, seat, saved, search=turn in SEARCH_AT)
            for event in record.play(seat, action):
                _expect(_is_json(dict(event.data)), f"the data of {event.kind} is JSON-ready")
                with_names(event.text, record.names)
            game.check(record.state, state)
            loaded = game.from_json(saved)
            _expect(loaded.to_json() == saved, "a loaded state saves the same")
            _expect(_seen(loaded, seat) == _seen(state, seat), "a loaded state looks the same")
            if turn % FIELDS_EVERY == 0:
                _check_fields(state, loaded)
            loaded.apply(seat, action)
            _expect(loaded.to_json() == record.state.to_json(), "a loaded state plays on alike")
            _expect(state.to_json() == saved, "bots, views and refused moves change nothing")
        except Exception as error:
            error.add_note(f"{game.id}, seed {seed}, move {turn}, seat {seat}, in {saved}")
            raise
    _check_end(record)
    return record.state


def check_rulebook(game: Game) -> None:
    """Each `rules.md` must name only what there is, and read as the content would have it."""
    for modules in ([], *([id] for id in game.modules)):
        expanded = game.variant({MODULES: modules}) if modules else game
        if not isinstance(expanded, ContentGame):
            return
        book = expanded.book()
        _expect(not book.unknown(), f"the rulebook's marks name something, unlike {book.unknown()}")
        written, true = (_unwrapped(text) for text in book.last_chapter())
        wrong = "\n".join(unified_diff(written, true, "rules.md", "content", n=0, lineterm=""))
        _expect(not wrong, f"the rulebook agrees with the content:\n{wrong}")


def _unwrapped(markdown: str) -> list[str]:
    return [" ".join(line.split()) for line in re.split(r"\n(?=[\n|#-])", markdown) if line.strip()]


def _expect(holds: object, claim: str) -> None:
    if not holds:
        raise AssertionError(f"Expected that {claim}.")


def _is_json(data: object) -> bool:
    return bool(json.loads(json.dumps(data)) == data)


def _check_copy(state: State, saved: str, rng: Rng) -> None:
    twin = state.copy()
    for _ in range(COPY_PLAYS_ON):
        if not twin.is_over:
            twin.apply(twin.to_act[0], rng.pick(twin.legal(twin.to_act[0])))
    _expect(state.to_json() == saved, "moves on a copy change nothing in the original")


def _check_fields(state: State, loaded: State) -> None:
    skipped = {*_NOT_POSITION, *state.game.schema.unsaved}
    for twin, what in ((state.copy(), "a copy"), (loaded, "a loaded state")):
        lost = _difference(state, twin, skipped)
        _expect(lost is None, f"{what} has the same state{lost}")


def _difference(one: Any, other: Any, skipped: set[str]) -> str | None:
    """The path to the first attribute, compiled or plain, in which two objects differ."""
    if one is other or one == other:
        return None
    if isinstance(one, list | tuple) and type(one) is type(other) and len(one) == len(other):
        parts = [(f"[{n}]", *pair) for n, pair in enumerate(zip(one, other, strict=True))]
    elif names := {*getattr(one, "__mypyc_attrs__", ()), *getattr(one, "__dict__", ())}:
        names = {name for name in names - skipped if not name.startswith("__")}
        parts = [(f".{n}", getattr(one, n, None), getattr(other, n, None)) for n in sorted(names)]
    else:
        return ""
    for step, mine, theirs in parts:
        if (rest := _difference(mine, theirs, skipped)) is not None:
            return step + rest
    return None


def _check_layout(state: State, viewer: int | None, layout: list[Field]) -> None:
    seen = state.observation(viewer)
    _expect(len(seen) == layout[-1].start + layout[-1].size, "observations have the layout's size")
    over = [f.name for f in layout if max(seen[f.start : f.start + f.size]) > f.top]
    _expect(not over, f"{over} stay within the layout's range")


def _check_decision(state: State, seat: int, rng: Rng, thorough: bool) -> None:
    game, presenter = state.game, state.game.presenter
    for other in range(state.players):
        moves = state.legal(other)
        _expect(bool(moves) == (other in state.to_act), "just the seats to act have moves")
        _expect(moves == sorted(set(moves)), "legal moves are sorted and distinct")
        _expect(not moves or 0 <= moves[0] <= moves[-1] < game.num_actions, "actions are in range")
        if not moves:
            _expect_refused(state, other, state.legal(seat)[0])
    moves = state.legal(seat)
    names = {a: state.action_name(a) for s in state.to_act for a in state.legal(s)}
    _expect(len(set(names.values())) == len(names), "every legal action has its own name")
    for action in moves if thorough else [rng.pick(moves)]:
        described = dict(presenter.describe(state, seat, action))
        _expect(described["label"] and _is_json(described), "a move has a label, and is JSON")
    for action in (rng.pick(moves), rng.pick(moves)):
        _expect(state.parse_action(names[action]) == action, "a name parses to its action")
    loose = f"  {names[action].upper().replace(' ', '   ')} "
    _expect(state.parse_action(loose) == action, "parsing forgives case and spaces")
    _expect(presenter.decision(state, seat).text, "a decision says what to do")
    _expect(len(presenter.scores(state)) == state.players, "every seat has a running score")
    for action in (rng.below(game.num_actions), rng.pick([-1, game.num_actions])):
        if action not in moves:
            _expect_refused(state, seat, action)


def _expect_refused(state: State, seat: int, action: int) -> None:
    try:
        state.apply(seat, action)
    except IllegalMove as error:
        _expect(str(error), "a refusal says why")
    else:
        _expect(False, f"seat {seat} may not play {action}")


def _sent(data: object) -> object:
    """With each message's arguments, which could tell more than its English does."""
    if isinstance(data, dict):
        return {key: _sent(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [each if type(each) is int else _sent(each) for each in data]
    return stored(data) if isinstance(data, Message) else data


def _seen(state: State, viewer: int | None) -> object:
    presenter = state.game.presenter
    seen = [state.to_act, state.view(viewer), state.observation(viewer), presenter.scores(state)]
    if viewer is not None and viewer in state.to_act:
        moves = state.legal(viewer)
        ends = [presenter.describe(state, viewer, action) for action in (moves[0], moves[-1])]
        seen += [moves, ends, presenter.decision(state, viewer)]
    return _sent(seen)


def _check_secrecy(state: State, viewer: int | None, seat: int, action: int) -> None:
    world = state.resample(viewer, 1)
    state.game.check(world, None)
    _expect(_seen(world, viewer) == _seen(state, viewer), f"seat {viewer} cannot tell a resample")
    _expect(world.render(viewer) == state.render(viewer), "the text shows nothing hidden")
    _expect(_is_json(state.view(viewer)), "a view is JSON-ready (lists, not tuples)")
    _expect(
        world.resample(viewer, 2).to_json() == state.resample(viewer, 2).to_json(),
        f"a resample for seat {viewer} keeps no trace of what is hidden",
    )
    if action in world.legal(seat):
        true = state.copy()
        world.rng = true.rng.copy()
        logs = [[e for e in s.play(seat, action) if e.visible_to(viewer)] for s in (true, world)]
        if true.view(viewer) == world.view(viewer) and true.movers == world.movers:
            _expect(
                _sent(logs[0]) == _sent(logs[1]), f"events tell seat {viewer} no more than its view"
            )


def _check_redraw(state: State, viewer: int, seat: int, action: int, rng: Rng) -> None:
    """Make two futures, by other chance and another secret move. What hides them must be redrawn.

    A `resample` that changed nothing at all would pass every other check.
    """
    true, other = state.copy(), state.copy()
    other.rng = rng.fork()
    secret = len(state.to_act) > 1 or state.game.presenter.decision(state, seat).secret
    moves = action, rng.pick(state.legal(seat)) if secret and viewer != seat else action
    looks = []
    for future, move in zip((true, other), moves, strict=True):
        events = [event for event in future.play(seat, move) if event.visible_to(viewer)]
        looks.append([events, future.to_act, future.view(viewer)])
    if looks[0] == looks[1]:
        same = true.resample(viewer, 5).to_json() == other.resample(viewer, 5).to_json()
        _expect(same, f"a resample for seat {viewer} keeps no trace of an unseen move or draw")


def _check_slowly(state: State, seat: int, saved: str, search: bool) -> None:
    for twin in (pickle.loads(pickle.dumps(state)), copy.deepcopy(state)):
        _expect(twin.to_json() == saved, "pickle and deepcopy keep the state")
    unsealed = {key: value for key, value in json.loads(saved).items() if key != "checksum"}
    state.game.from_json(json.dumps(unsealed))
    for level in ("random", "easy", "level-2", "normal", *(["hard"] if search else [])):
        here, there = (
            make_bot(level, seed=3, simulations=4).choose(world, seat)
            for world in (state, state.resample(seat, 4))
        )
        _expect(here in state.legal(seat), f"the {level} bot plays a legal move")
        _expect(here == there, f"the {level} bot's choice depends on nothing hidden")


def _check_end(record: Record) -> None:
    state = record.state
    presenter, result, seats = state.game.presenter, state.result(), range(state.players)
    _expect(len(result.scores) == len(result.ranks) == state.players, "every seat has a result")
    _expect(min(result.ranks) == 1, "somebody ranks first")
    _expect(all(result.ranks[seat] == 1 for seat in result.winners), "winners rank first")
    _expect(presenter.scores(state) == list(result.scores), "running scores end as the result")
    _expect(presenter.ending(state) and state.render(), "the end is explained")
    _expect(_is_json(presenter.catalog()), "the catalog is JSON-ready")
    for seat in seats:
        parts = presenter.breakdown(state, seat)
        _expect(sum(parts.values()) == result.scores[seat], "a breakdown adds up to the score")
        _expect(all(fact.kind for fact in presenter.facts(state, seat)), "facts have a kind")
        _expect(_is_json(state.view(seat)) and not state.legal(seat), "the end has only views")
        _expect_refused(state, seat, 0)
    read = Record.from_json(record.to_json())
    for played, kept, again in zip(record.steps, read.steps, read.replay(), strict=True):
        text = played.state.to_json()
        _expect(kept.state.to_json() == text, "a record keeps every position")
        _expect(again.to_json() == text, "a record replays from its seed")
