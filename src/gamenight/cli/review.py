"""`gamenight review`."""

from gamenight.bots import coach
from gamenight.cli.common import AsJson, out, print_json, progress_bar
from gamenight.cli.narrator import in_words, say
from gamenight.cli.replay import RecordFile
from gamenight.core.formats.records import Record
from gamenight.core.formats.sheets import read_text

BARS = "▁▂▃▄▅▆▇█"
WIDTH = 60


def review(file: RecordFile, as_json: AsJson = False) -> None:
    """Show each player's chance of winning over a game, and their costliest decisions."""
    record = Record.from_json(read_text(file))
    chances = coach.chances(record)
    with progress_bar() as bar:
        task = bar.add_task("Reviewing", total=len(record.steps) - 1)
        found = coach.review(record, lambda: bar.advance(task))
    if as_json:
        return print_json({"seats": record.seats, "chances": chances, "mistakes": found})
    moments = [chances[i * (len(chances) - 1) // (WIDTH - 1)] for i in range(WIDTH)]
    for seat in range(record.state.players):
        line = "".join(BARS[min(len(BARS) - 1, int(now[seat] * len(BARS)))] for now in moments)
        say(f"\n{{{seat}}}", record.names, "bold")
        out.print(f"  {chances[0][seat]:.0%} {line} {chances[-1][seat]:.0%}")
        theirs = [mistake for mistake in found if mistake["seat"] == seat]
        for mistake in theirs:
            played, better = mistake["played"], mistake["better"]
            say(
                f"  Move {mistake['move']}: {played['label']} ({played['chance']:.0%})",
                record.names,
            )
            say(f"    Better: {in_words(better)} ({better['chance']:.0%})", record.names)
            say(f"    {mistake['why']}", record.names)
        if not theirs:
            out.print("  No decision clearly cost anything.")
    return None
