"""Streaming XML that expands no entity and loads no DTD."""

import re
from collections.abc import Iterator
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from argonto.sources.text_file import EXPORT_AGAIN, TextFile

_ROOT = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->)*+<(?:!DOCTYPE\s+)?([A-Za-z][\w:.-]*)(?=[\s>/\[])",
    re.DOTALL | re.IGNORECASE,
)
_DEEPEST = 100


def root_name(head: str) -> str:
    """The name of the root element of a text that starts as XML does, else an empty string."""
    match = _ROOT.match(head)
    return match[1] if match else ""


def stream_elements(file: TextFile, tags: frozenset[str]) -> Iterator[tuple[int, Element]]:
    """Each outermost element with one of these tags, and the line on which it starts."""
    collector = _Collector(file, tags)
    for index, chunk in enumerate(file.chunks()):
        yield from collector.feed(chunk if index else chunk.lstrip())
    yield from collector.feed("", final=True)


class _Collector:
    def __init__(self, file: TextFile, tags: frozenset[str]) -> None:
        self._file = file
        self._tags = tags
        self._blank_lines = file.head.count("\n", 0, file.head.find("<"))
        self._builder = TreeBuilder()
        self._depth = 0
        self._start_line = 0
        self._finished: list[tuple[int, Element]] = []
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._data
        self._parser.EntityDeclHandler = self._refuse_entity
        self._parser.SkippedEntityHandler = lambda name, _: self._data(f"&{name};")

    def feed(self, chunk: str, *, final: bool = False) -> list[tuple[int, Element]]:
        try:
            self._parser.Parse(chunk, final)
        except expat.ExpatError as error:
            fault = "cut short" if final else f"malformed ({expat.ErrorString(error.code)})"
            raise self._file.error(f"the XML is {fault}", EXPORT_AGAIN, self._line()) from error
        finished, self._finished = self._finished, []
        return finished

    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._blank_lines

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._depth:
            if tag not in self._tags:
                return
            self._builder, self._start_line = TreeBuilder(), self._line()
        if self._depth > _DEEPEST:
            raise self._file.error("the XML is nested too deeply", EXPORT_AGAIN, self._line())
        self._depth += 1
        self._builder.start(tag, attributes)

    def _end(self, tag: str) -> None:
        if self._depth:
            self._depth -= 1
            element = self._builder.end(tag)
            if not self._depth:
                self._finished.append((self._start_line, element))

    def _data(self, text: str) -> None:
        if self._depth:
            self._builder.data(text)

    def _refuse_entity(self, name: str, *_: object) -> NoReturn:
        problem = f"the XML declares an entity of its own ({name}), which is not safe to expand"
        raise self._file.error(problem, EXPORT_AGAIN, self._line())
