"""Any other text: the whole file is one document."""

import re
from collections.abc import Iterator

from argonto.records import Document, Section
from argonto.sources.headings import Heading, find_headings
from argonto.sources.text_file import TextFile, xml_safe

_TITLE_MARK = re.compile(r"#+ +|title: *", re.IGNORECASE)
_INNER_STOP = re.compile(r"\w{3}[.!] +[A-Z]")
_LONGEST_TITLE = 300
_WRAPPED_WIDTHS = range(50, 121)


def read(file: TextFile) -> Iterator[Document]:
    """The file as it stands, so that offsets hold in the user's own copy."""
    text = file.text()
    headings = find_headings(text)
    title = _title(text, headings) or xml_safe(file.path.stem)
    yield Document(title=title, text=text, sections=tuple(_sections(text, headings)))


def _sections(text: str, headings: list[Heading]) -> Iterator[Section]:
    ends = [heading.start for heading in headings[1:]] + [len(text)]
    for heading, end in zip(headings, ends, strict=False):
        if body := text[heading.end : end].strip():
            start = text.index(body, heading.end)
            yield Section(heading.label, start, start + len(body))


def _title(text: str, headings: list[Heading]) -> str | None:
    """The first line, if it stands apart from the text that follows."""
    line, _, rest = text.strip().partition("\n")
    line = line.rstrip()
    if not rest or len(line) > _LONGEST_TITLE:
        return None
    if headings and headings[0].start < text.index(line) + len(line):
        return None
    if mark := _TITLE_MARK.match(line):
        return line[mark.end() :]
    if _INNER_STOP.search(line) or line.endswith((",", ";", ":")):
        return None
    if headings and text[: headings[0].start].strip() == line:
        return line
    set_apart = not rest.partition("\n")[0].strip()
    if line.endswith("."):
        return line if set_apart and len(rest) > 3 * len(line) else None
    return line if set_apart or not _runs_on(line, rest) else None


def _runs_on(line: str, rest: str) -> bool:
    """Whether the line break is only hard wrapping: the next word would not have fitted."""
    word = rest.split(maxsplit=1)[0]
    width = max(map(len, [line, *rest.split("\n")]))
    return not word[0].isupper() or (width in _WRAPPED_WIDTHS and len(line) + len(word) >= width)
