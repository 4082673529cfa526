"""A rulebook's tables, whose rows come from the content."""

from collections.abc import Callable, Mapping, Sequence

from gamenight.core.rulebook.english import escaped
from gamenight.core.rulebook.facts import Gloss, RuleRow


def filled(
    table: str,
    rows: Sequence[RuleRow],
    shipped: Mapping[str, RuleRow],
    holds: Callable[[str], bool],
) -> str:
    """The table's heading over these rows. `shipped` has them without house rules, by path.

    A shipped thing keeps its written cell in a column that the game gives no value for, and its
    written glosses while it is unchanged and `holds` finds nothing outdated in them.
    """
    heading, rule, *lines = table.strip().splitlines()
    columns = [cell.partition(" *(")[0] for cell in _cells(heading)]
    written = [dict(zip(columns, _cells(line), strict=False)) for line in lines]
    code = {key for key in columns if written and written[0].get(key, "").startswith("`")}

    def line(row: RuleRow) -> str:
        cells = {key: f"`{c}`" if key in code else escaped(c) for key, c in row.cells.items()}
        usual = shipped.get(row.path)
        ours = _written_for(usual, written) if usual else {}
        glosses = {key: ours[key] for key in ours if isinstance(row.cells.get(key), Gloss)}
        if usual and usual.glossed == row.glossed and all(map(holds, glosses.values())):
            cells |= glosses
        every = ((ours | cells).get(key, "") for key in columns)
        return "|" + "".join(f" {cell} |" if cell else " |" for cell in every)

    return "\n".join([heading, rule, *map(line, rows)]) + table[len(table.rstrip()) :]


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.strip().strip("|").split("|")]


def _written_for(row: RuleRow, written: Sequence[dict[str, str]]) -> dict[str, str]:
    """Of the written rows with its name, the one that is most like it."""
    cells = {(key, escaped(cell)) for key, cell in row.cells.items()}
    namesakes = (each for each in written if escaped(row.name) in each.values())
    return max(namesakes, key=lambda each: len(cells & each.items()), default={})
