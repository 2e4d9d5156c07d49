"""A file as clean text, whatever its compression, encoding and line ends."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from argonto.errors import SourceError

EXPORT_AGAIN = "Export or download it again."

_CHUNK = 1 << 16
_GZIP = b"\x1f\x8b"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LINE_END = re.compile("\r{1,2}\n|\r")
_NOT_UTF8 = re.compile("(?P<surrogate>\udced[\udca0-\udcbf][\udc80-\udcbf])|[\udc80-\udcff]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def xml_safe(text: str) -> str:
    """The text with a space for each control character and all else that XML cannot hold."""
    return _NOT_XML.sub(" ", text)


class TextFile:
    """An open file that can be read once, and whose ``head`` can be looked at before."""

    def __init__(self, path: Path, chunks: Iterator[str]) -> None:
        self.path = path
        self.head = next(chunks, "")
        self._rest = chunks

    def chunks(self) -> Iterator[str]:
        """The whole text, a piece at a time."""
        return map(xml_safe, chain([self.head], self._rest))

    def text(self) -> str:
        """The whole text."""
        return "".join(self.chunks())

    def place(self, line: int | None = None) -> str:
        """The file's name and a line in it, for messages."""
        return f"{self.path}, line {line}" if line else str(self.path)

    def error(self, problem: str, remedy: str, line: int | None = None) -> SourceError:
        """The failure to raise for a fault in this file."""
        return SourceError(f"{self.place(line)}: {problem}. {remedy}")


@contextmanager
def open_text(path: Path) -> Iterator[TextFile]:
    """Open a file. Failures to read it, now or later, become ``SourceError``."""
    try:
        with path.open("rb") as raw:
            packed = raw.peek(2).startswith(_GZIP)
            with gzip.GzipFile(fileobj=raw) if packed else raw as stream:
                yield TextFile(path, _decode(stream))
    except (gzip.BadGzipFile, zlib.error, EOFError, UnicodeError) as error:
        raise SourceError(f"{path}: the file is damaged or cut short. {EXPORT_AGAIN}") from error
    except OSError as error:
        raise SourceError(
            f"{path}: cannot be read ({error.strerror}). Check the path and its permissions."
        ) from error


def _decode(stream: io.BufferedReader | gzip.GzipFile) -> Iterator[str]:
    wide = _wide_encoding(stream.peek(512)[:512])
    errors = "surrogatepass" if wide else "surrogateescape"
    with io.TextIOWrapper(stream, wide or "utf-8", errors, newline="") as reader:
        while chunk := reader.read(_CHUNK):
            if chunk.endswith("\r"):
                chunk += reader.readline(_CHUNK)
            if not wide:
                chunk = _NOT_UTF8.sub(_as_windows_1252, chunk)
            yield _LINE_END.sub("\n", chunk).replace("\ufeff", "")


def _wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, known by a byte-order mark or by every other byte being zero."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    for encoding, high, low in (
        ("utf-16-le", start[1::2], start[::2]),
        ("utf-16-be", start[::2], start[1::2]),
    ):
        if high.count(0) > 0.7 * len(high) and low.count(0) < 0.1 * len(low):
            return encoding
    return None


def _as_windows_1252(match: re.Match[str]) -> str:
    """Bytes that are not UTF-8 are read singly, so that files of mixed origin come out right."""
    if match["surrogate"]:
        return " "
    return match[0].encode(errors="surrogateescape").decode("cp1252", "ignore") or " "
