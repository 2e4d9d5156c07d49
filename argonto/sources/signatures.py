"""How to know the formats that have no reader, so that none is mistaken for prose."""

import csv
import re
from collections.abc import Callable
from itertools import islice

from argonto.sources.text_file import xml_safe
from argonto.sources.xml_stream import root_name

Signature = Callable[[str], bool]

_COLUMNS = frozenset({"abstract", "doi", "label", "pmid", "text", "title", "topic"})
_LONGEST_COLUMN_NAME = 60


def starts(pattern: str) -> Signature:
    """A file whose first characters, after any white space, match."""
    return lambda head: re.match(pattern, head.lstrip()) is not None


def has_line(pattern: str) -> Signature:
    """A file with an early line whose start matches."""
    return lambda head: re.search(f"^[ \t]*(?:{pattern})", head, re.MULTILINE) is not None


def has_root(*names: str) -> Signature:
    """XML or HTML with one of these root elements, given in lower case."""
    return lambda head: root_name(head).lower() in names


def is_xml(head: str) -> bool:
    """Declared as XML, or made of tags from end to end."""
    text = head.strip()
    return text.startswith("<?xml") or (bool(root_name(text)) and text.endswith(">"))


def is_binary(head: str) -> bool:
    """More control characters than a stray few."""
    controls = xml_safe(head).count(" ") - head.count(" ")
    return controls >= max(3, len(head) // 20)


def is_table(head: str) -> bool:
    """Has an early row of familiar column names, or rows that all have the same columns."""
    lines = [line for line in head.split("\n") if line.strip()]
    for delimiter in ",;\t|":
        rows = list(islice(csv.reader(lines, delimiter=delimiter), 10))
        if any(_is_header(row) and _has_familiar_column(row) for row in rows):
            return True
        is_grid = len(rows) > 1 and len(set(map(len, rows))) == 1
        if is_grid and _is_header(rows[0]) and not _is_spaced(rows[0]):
            return True
    return False


def _is_header(row: list[str]) -> bool:
    return sum(map(bool, row)) > 1 and max(map(len, row)) <= _LONGEST_COLUMN_NAME


def _has_familiar_column(row: list[str]) -> bool:
    names = {cell.strip().lower() for cell in row}
    return len(names & _COLUMNS) >= (2 if _is_spaced(row) else 1)


def _is_spaced(row: list[str]) -> bool:
    """Prose has a space after its commas, and tables seldom do."""
    return any(cell.startswith(" ") for cell in row)
