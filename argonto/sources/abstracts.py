"""One layout for an abstract, so that a paper has the same text in every format."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from argonto.records import Section
from argonto.sources.headings import find_headings

_NO_LABEL = "UNLABELLED"
_COPYRIGHT_TAIL = re.compile(r"(?<=[.)]) (?:Copyright\b|\(?©|\([Cc]\) ?(?:19|20)\d\d\b).{0,250}$")


class Part(NamedTuple):
    """A paragraph of an abstract. The label may be empty."""

    label: str
    body: str


def split_parts(line: str) -> list[Part]:
    """The paragraphs of an abstract that was run together into one line."""
    parts = []
    label, start = "", 0
    for heading in find_headings(line):
        parts.append(Part(label, line[start : heading.start].strip()))
        label, start = heading.label, heading.end
    return [*parts, Part(label, line[start:].strip())]


def lay_out(parts: Iterable[Part]) -> tuple[str, tuple[Section, ...]]:
    """The text, as a line of ``LABEL: body`` for each part, and the offsets of labelled bodies."""
    text = ""
    sections = []
    for label, body in parts:
        if not (body := _COPYRIGHT_TAIL.sub("", body)):
            continue
        if text:
            text += "\n"
        if label and label != _NO_LABEL:
            text += f"{label}: "
            sections.append(Section(label, len(text), len(text) + len(body)))
        text += body
    return text, tuple(sections)
