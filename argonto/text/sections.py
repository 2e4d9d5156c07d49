"""A document's text, part by part, with nothing left out but headings and the title line."""

from collections.abc import Iterator

from argonto.records import Document, Section


def parts_of(document: Document) -> Iterator[Section]:
    """Each section, and with an empty label whatever stands before, between and after them."""
    text = document.text
    position = len(document.title) if text.startswith(f"{document.title}\n") else 0
    for section in document.sections:
        label_start = text.rfind(section.label, position, section.start)
        yield Section("", position, max(position, label_start))
        yield section
        position = section.end
    yield Section("", position, len(text))
