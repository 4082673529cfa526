"""`gamenight report`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.common import err
from gamenight.core.errors import GameError
from gamenight.core.formats.documents import write_text


def report(
    file: Annotated[Path, typer.Argument(help="A file that `simulate` wrote.")],
    other: Annotated[Path | None, typer.Argument(help="A second run, to compare.")] = None,
    page: Annotated[Path, typer.Option("--out", help="The page to write.")] = Path("report.html"),
) -> None:
    """Write a balance report as one HTML page."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each core's buffers count under ulimit -v
    from gamenight.lab.reports import page as lab
    from gamenight.lab.reports.balance import Balance

    if page.suffix.lower() not in (".html", ".htm"):
        raise GameError(f"A report is a web page, so --out must end in .html, unlike {page}.")
    write_text(page, lab.page([Balance(path) for path in (file, other) if path]))
    err.print(f"Wrote {page}.", soft_wrap=True)
