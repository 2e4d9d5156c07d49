"""Files to documents. The format and the encoding are told by content, never by name."""

from argonto.sources.folders import find_files
from argonto.sources.formats import read_file

__all__ = ["find_files", "read_file"]
