"""Looks for anything wrong in a knowledge base."""

from dataclasses import dataclass

from argonto.graph.axioms import stored_axioms
from argonto.graph.export import exported
from argonto.graph.hermit import HermitUnavailableError, is_consistent
from argonto.graph.queries import questions
from argonto.graph.rules import Uncompiled
from argonto.graph.store import Store
from argonto.graph.vocabulary import short

HERMIT_DOCUMENTS = 1000
"""HermiT holds all that it sees in memory, so it sees no more documents than this."""


@dataclass(frozen=True, order=True)
class Violation:
    """One thing that is wrong: the check that found it, where, and what."""

    check: str
    subject: str
    problem: str


@dataclass(frozen=True)
class CheckReport:
    """What ``check`` found. Uncompiled axioms are no fault, but their consequences are missing."""

    ok: bool
    violations: tuple[Violation, ...]
    uncompiled: tuple[Uncompiled, ...]
    hermit: str


def violations(store: Store) -> list[Violation]:
    """The rows of every violation query."""
    return sorted(
        Violation(name.removeprefix("checks/"), short(row.terms["subject"]), row.text("problem"))
        for name in questions("checks")
        for row in store.select(name)
    )


def check(store: Store, *, hermit: bool) -> CheckReport:
    """Run the violation queries, and HermiT if it is wanted and Java is there."""
    found = violations(store)
    opinion = "not run"
    if hermit:
        documents = store.documents()
        seen = documents[:HERMIT_DOCUMENTS]
        try:
            consistent = is_consistent(exported(store, seen, asserted=True))
        except HermitUnavailableError as reason:
            opinion = f"not run: {reason}"
        else:
            verdict = "consistent" if consistent else "inconsistent"
            opinion = f"{verdict} (the ontology and {len(seen)} of {len(documents)} documents)"
            if not consistent:
                found.append(Violation("hermit", "the ontology", "is inconsistent under OWL 2 DL"))
    return CheckReport(not found, tuple(found), stored_axioms(store).uncompiled, opinion)
