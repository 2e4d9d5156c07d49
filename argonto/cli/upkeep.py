"""How documents, query results and the reports of changes look in a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pyoxigraph import NamedNode
from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from argonto.answers.results import StoredDocument
from argonto.cli.terminal import counted, plain, warn
from argonto.graph.checks import CheckReport
from argonto.graph.rules import Uncompiled
from argonto.graph.vocabulary import short
from argonto.knowledge_base.reports import AddReport, LinkReport, RefreshReport

_LISTED = 10
_CELL_LENGTH = 400


def table(*headings: str) -> Table:
    """A table whose cells wrap, and are never cut."""
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        result.add_column(plain(heading), overflow="fold")
    return result


def pairs(rows: Iterable[tuple[str, object]]) -> Table:
    """Names in one column, and their values in the next."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    for name, value in rows:
        grid.add_row(plain(name), value if isinstance(value, Text) else plain(value))
    return grid


def documents(found: Sequence[StoredDocument]) -> Iterator[RenderableType]:
    listing = table("Id", "Year", "Design", "Title")
    listing.columns[0].no_wrap = True
    for document in found:
        marks = [*document.notices, *([] if document.text else ["no abstract"])]
        title = plain(document.title) + Text("".join(f" [{mark}]" for mark in marks), "red")
        listing.add_row(document.id, str(document.year or ""), document.design, title)
    if found:
        yield listing
    yield f"{counted(len(found), 'document')}."


def removed(gone: Sequence[StoredDocument]) -> Iterator[RenderableType]:
    return (plain(f"Removed {document.id}: {document.title}") for document in gone)


def added(report: AddReport, kb: str) -> Iterator[RenderableType]:
    yield plain(
        f"{kb}: {report.added} added, {report.updated} updated, {report.unchanged} unchanged, "
        f"{len(report.skipped)} skipped."
    )
    if report.without_abstract:
        yield f"Kept without an abstract, so without findings: {report.without_abstract}."


def warn_of_skipped(report: AddReport) -> None:
    # A reader's own message starts with the file's name.
    reasons = [
        one.reason if one.source in report.unreadable else f"{one.source}: {one.reason}"
        for one in report.skipped
    ]
    for line in _some(reasons):
        warn(line, "skipped")


def linked(report: LinkReport) -> Iterator[RenderableType]:
    if not report.added and not report.withdrawn:
        yield "Nothing changed: the statements in force are the same as before."
        return
    yield from (plain(f"- {line}", "red") for line in _some(report.withdrawn))
    yield from (plain(f"+ {line}", "green") for line in _some(report.added))
    if report.refreshed:
        yield "Cue words changed. " + refreshed(report.refreshed)
    yield f"{counted(report.arguments_changed, 'argument')} changed sides."


def warn_of_link(report: LinkReport) -> None:
    for line in _some(_uncompiled(report.uncompiled)):
        warn(line, "not applied")
    for line in _some(report.not_taken):
        warn(line, "not taken")
    if report.absent:
        warn(f"no document mentions {', '.join(_some(report.absent))} yet. Check the spelling.")
    if report.contradictions:
        warn(f"{counted(report.contradictions, 'contradiction')} in the data now. Run `check`.")


def refreshed(report: RefreshReport) -> str:
    return (
        f"Mined {counted(report.documents, 'document')} again. Findings: {len(report.added)} new, "
        f"{len(report.changed)} changed, {len(report.removed)} gone."
    )


def checked(report: CheckReport) -> Iterator[RenderableType]:
    problems = [f"{one.check}: {one.subject} {one.problem}" for one in report.violations]
    yield from (plain(line, "red") for line in _some(problems))
    yield from (plain(f"Not applied: {line}") for line in _some(_uncompiled(report.uncompiled)))
    yield plain(f"HermiT: {report.hermit}.")
    yield f"{counted(len(problems), 'violation')}." if problems else "No violations."


def results(answer: dict[str, Any]) -> Iterator[RenderableType]:
    if "boolean" in answer:
        yield "yes" if answer["boolean"] else "no"
        return
    names = answer["head"]["vars"]
    rows = [[_cell(row.get(name)) for name in names] for row in answer["results"]["bindings"]]
    if len(names) > 4:  # too wide for a table
        for row in rows:
            yield pairs((name, cell) for name, cell in zip(names, row, strict=True) if cell)
            yield ""
    elif rows:
        listing = table(*names)
        for row in rows:
            listing.add_row(*row)
        yield listing
    yield f"{counted(len(rows), 'row')}."


def _cell(term: dict[str, Any] | None) -> Text:
    if term is None:
        return Text()
    value = short(NamedNode(term["value"])) if term["type"] == "uri" else str(term["value"])
    return plain(value if len(value) <= _CELL_LENGTH else value[:_CELL_LENGTH] + "…")


def _uncompiled(axioms: Iterable[Uncompiled]) -> list[str]:
    return [f"{one.axiom} ({one.reason})" for one in axioms]


def _some(lines: Sequence[str]) -> list[str]:
    more = len(lines) - _LISTED
    return [*lines[:_LISTED], *([f"and {more} more; --json lists all"] if more > 0 else [])]
