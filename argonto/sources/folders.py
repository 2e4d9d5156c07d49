"""The files that a path stands for."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from argonto.errors import SourceError

_KNOWLEDGE_BASE = {"manifest.json", "writer.lock"}


def find_files(path: Path) -> list[Path]:
    """The file itself, or the files below a folder, less hidden ones and knowledge bases."""
    try:
        path.stat()
        files = sorted(_walk(path)) if path.is_dir() else [path]
    except (FileNotFoundError, NotADirectoryError):
        raise SourceError(f"{path}: no such file or folder. Check the path.") from None
    except OSError as error:
        raise SourceError(
            f"{error.filename}: cannot be listed ({error.strerror}). Check its permissions."
        ) from error
    if not files:
        raise SourceError(
            f"{path}: the folder has no files to read (hidden files and knowledge bases are left"
            " out). Name a PubMed export, a text file or a folder of them."
        )
    return files


def _walk(root: Path) -> Iterator[Path]:
    visited = set()
    for name, folders, files in os.walk(root, onerror=_raise, followlinks=True):
        folder = Path(name)
        if _KNOWLEDGE_BASE.issubset(files) or folder.resolve() in visited:
            folders.clear()
            continue
        visited.add(folder.resolve())
        folders[:] = sorted(child for child in folders if not child.startswith("."))
        for file in (folder / child for child in files if not child.startswith(".")):
            # Opening a pipe would block. A dangling link stays, so that reading reports it.
            if file.is_file() or not file.exists():
                yield file


def _raise(error: OSError) -> NoReturn:
    raise error
