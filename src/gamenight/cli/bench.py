"""`gamenight bench`."""

from typing import Annotated

import typer
from rich import box
from rich.table import Column, Table

from gamenight.cli.common import AsJson, engines, out, print_json, progress_bar
from gamenight.core.game import load
from gamenight.core.installed import game_ids

SPEED = {
    "loop_choices_per_s": ("Python loop,\nchoices/s", ",.0f"),
    "loop_games_per_s": ("games/s", ",.0f"),
    "playout_choices_per_s": ("Play-outs,\nchoices/s", ",.0f"),
    "playout_games_per_s": ("games/s", ",.0f"),
    "aec_choices_per_s": ("PettingZoo,\nchoices/s", ",.0f"),
}
BATCHES = {
    "batch_steps_per_s": ("Batch of 1,024,\nsteps/s", ",.0f"),
    "encoded_steps_per_s": ("with\nencode", ",.0f"),
    "batch_to_sparrow_mahjong": ("Batch /\nsparrow_mahjong", ".1f"),
    "batch_to_connect_four": ("Batch /\nconnect_four", ".2f"),
}
COST = {
    "copy_us": ("copy, µs", ".2f"),
    "resample_us": ("resample, µs", ".2f"),
    "state_bytes": ("State, bytes", ",.0f"),
    "start_to_bare_python": ("Start-up /\nbare Python", ".1f"),
}
RATIOS = {
    "loop_to_backgammon": ("Loop /\nbackgammon", ".1f"),
    "loop_to_hearts": ("Loop /\nhearts", ".1f"),
    "playout_to_hearts": ("Play-outs /\nhearts", ".1f"),
    "copy_to_backgammon": ("Copies /\nbackgammon", ".1f"),
    "aec_to_connect_four": ("PettingZoo /\nConnect Four", ".1f"),
}


def bench(
    games: Annotated[list[str] | None, typer.Argument(help="All games, if none is named.")] = None,
    peers: Annotated[bool, typer.Option("--peers", help="Other libraries' engines too.")] = False,
    seconds: Annotated[float, typer.Option(min=0.01, help="Time for each measure.")] = 2.0,
    as_json: AsJson = False,
) -> None:
    """Measure how fast the engines are."""
    from gamenight.lab.bench import engines as lab

    chosen = [load(game) for game in games or game_ids()]
    with progress_bar() as bar:
        task = bar.add_task("Measuring", total=100)
        figures = lab.run(chosen, peers, seconds, lambda share: bar.advance(task, 100 * share))
    ratios = lab.ratios(figures) if peers else {}
    if as_json:
        return print_json({"engines": engines(), "figures": figures, "ratios": ratios})
    out.print(f"With {engines()} engines. A choice is a decision with two or more legal moves.")
    both = {name: row | ratios.get(name, {}) for name, row in figures.items()} if peers else {}
    for columns, rows in ((SPEED, figures), (COST, figures), (RATIOS, ratios), (BATCHES, both)):
        table = Table(Column(no_wrap=True), box=box.SIMPLE_HEAD, padding=0)
        for title, _ in columns.values():
            table.add_column(title, justify="right")
        for name, row in rows.items():
            cells = [
                format(row[key], spec) if key in row else "" for key, (_, spec) in columns.items()
            ]
            if any(cells):
                table.add_row(name, *cells)
        if rows:
            out.print(table)
    return None
