"""Standard output and error: JSON, text that stays text, progress, and failures."""

import dataclasses
import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer
from rich.console import Console, RenderableType
from rich.text import Text

from argonto.errors import ArgontoError
from argonto.text.names import printable

if TYPE_CHECKING:
    from rich.progress import TaskID

_LOGGED_EVERY = 500


def plain(value: object, style: str = "") -> Text:
    """A value on one line, with no markup and no control character that a terminal would obey."""
    return Text(printable(" ".join(str(value).split())), style)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun, in the singular or the plural."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def show(*parts: RenderableType) -> None:
    """Print to standard output."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    console = Console(highlight=False, markup=False, emoji=False)
    for part in parts:
        console.print(part)


def show_json(answer: object) -> None:
    """Print one JSON object, and nothing else."""
    print(json.dumps(answer, indent=2, default=dataclasses.asdict))


def warn(message: str, label: str = "warning") -> None:
    """Print to standard error, on one line so that a path in it can be copied."""
    line = Text.assemble(
        (f"{label}: ", "bold red" if label == "error" else "yellow"), plain(message)
    )
    Console(stderr=True, soft_wrap=True).print(line)


@contextmanager
def expected_failures() -> Iterator[None]:
    """Turn an expected failure into one message and exit status 1."""
    try:
        yield
    except ArgontoError as error:
        warn(str(error), "error")
        raise typer.Exit(1) from None


@contextmanager
def progress_display() -> Iterator[Callable[[str, int, int], None]]:
    """Bars on a terminal. In a log, a line now and then."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield _log_progress
        return

    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bars:
        tasks: dict[str, TaskID] = {}

        def report(task: str, done: int, total: int) -> None:
            if task not in tasks:
                tasks[task] = bars.add_task(task)
            bars.update(tasks[task], completed=done, total=total)

        yield report


def _log_progress(task: str, done: int, total: int) -> None:
    if total >= 100 and done and (done == total or done % _LOGGED_EVERY == 0):
        print(f"{task}: {done} of {total}", file=sys.stderr)
