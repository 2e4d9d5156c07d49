"""What each change of a knowledge base reports, and how long work shows its progress."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from argonto.graph.rules import Uncompiled
from argonto.records import Skipped

T = TypeVar("T")

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many of them are done, and how many there are."""


@dataclass(frozen=True, kw_only=True)
class AddReport:
    """Every record is added, updated, unchanged or skipped. A duplicate is one of the middle two.

    ``unreadable`` names the files, among the skipped, that could not be read at all.
    """

    added: int
    updated: int
    unchanged: int
    skipped: tuple[Skipped, ...]
    unreadable: tuple[str, ...]
    without_abstract: int


@dataclass(frozen=True, kw_only=True)
class RefreshReport:
    """How many documents were mined again, and the ids of the findings that this changed."""

    documents: int
    added: tuple[str, ...]
    removed: tuple[str, ...]
    changed: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class LinkReport:
    """The statements that came into force and went out of it, and what that did.

    ``not_taken`` are statements that a file cannot set; ``absent`` are mined individuals that it
    speaks of and no document has brought yet. ``refreshed`` is set where cue words changed.
    """

    added: tuple[str, ...]
    withdrawn: tuple[str, ...]
    arguments_changed: int
    uncompiled: tuple[Uncompiled, ...]
    not_taken: tuple[str, ...]
    absent: tuple[str, ...]
    contradictions: int
    refreshed: RefreshReport | None


def tracked(items: Sequence[T], task: str, progress: Progress | None) -> Iterator[T]:
    """The items, with progress reported around each."""
    for done, item in enumerate(items):
        if progress:
            progress(task, done, len(items))
        yield item
    if progress and items:
        progress(task, len(items), len(items))
