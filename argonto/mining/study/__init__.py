"""What a document says of the study behind it."""

from argonto.mining.study.conditions import find_conditions
from argonto.mining.study.design import find_design
from argonto.mining.study.participants import count_participants
from argonto.mining.study.registries import find_registry_ids
from argonto.mining.study.statements import read_statements
from argonto.records import Document, Lexicon, Study

__all__ = ["describe_study"]


def describe_study(document: Document, lexicon: Lexicon) -> Study:
    """The design, conditions, registry numbers and size of the study that a document reports."""
    statements = read_statements(document, lexicon)
    return Study(
        design=find_design(document, statements, lexicon),
        conditions=find_conditions(statements, document.keywords, lexicon),
        registry_ids=find_registry_ids(document),
        participants=count_participants(statements),
    )
