"""From a document to its study and findings, by pure functions."""

from argonto.records import Analysis, Document, Lexicon, Study

__all__ = ["MODEL_NAME", "MODEL_VERSION", "mine"]

MODEL_NAME = "finding-rules"
MODEL_VERSION = "1"


def mine(document: Document, lexicon: Lexicon) -> Analysis:
    """Describe the study that a document reports, and list its findings in the text's order."""
    return Analysis(Study(), ())
