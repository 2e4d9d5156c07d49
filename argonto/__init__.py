"""Argument mining into an OWL knowledge base."""

from typing import TYPE_CHECKING

from argonto.errors import ArgontoError

if TYPE_CHECKING:
    from argonto.knowledge_base import KnowledgeBase

__all__ = ["ArgontoError", "KnowledgeBase"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `argonto --help` does not wait for the store.
    if name == "KnowledgeBase":
        from argonto.knowledge_base import KnowledgeBase

        return KnowledgeBase
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
