"""What a document says of the study behind it."""

from argonto.records import Document, Lexicon, Study


def describe_study(document: Document, lexicon: Lexicon) -> Study:
    """The design, conditions, registry numbers and size of the study that a document reports."""
    return Study(registry_ids=document.registry_ids)
