"""Findings as a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from argonto.answers.results import FindingView

COLUMNS = (
    *("id", "document", "pmid", "citation", "treatment", "comparator", "outcome", "direction"),
    *("significant", "significance", "stance", "harm", "primary", "conclusion", "non_inferior"),
    *("time_point", "subgroup", "quote", "start", "end", "model"),
)


def findings_csv(findings: Iterable[FindingView]) -> bytes:
    """One row for each finding, in UTF-8 with the mark that Excel needs to know it."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(getattr(finding, name)) for name in COLUMNS] for finding in findings)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    # A spreadsheet would run text that starts like a formula.
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{value}"
    return value
