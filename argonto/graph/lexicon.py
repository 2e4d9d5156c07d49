"""The ontology's cue words and outcome names, as a value for mining."""

from collections import defaultdict
from functools import cache

from pyoxigraph import NamedNode

from argonto.graph.axioms import Axioms, shipped_axioms
from argonto.graph.vocabulary import AO, RDF, RDFS, SKOS, Term
from argonto.records import Direction, Lexicon

_BETTER = {AO.HigherIsBetter: Direction.INCREASED, AO.LowerIsBetter: Direction.DECREASED}


def cue_terms(axioms: Axioms) -> dict[str, frozenset[str]]:
    """The terms of each role."""
    terms: dict[str, set[str]] = defaultdict(set)
    for cue_set in axioms.facts.subjects(RDF.type, AO.CueSet):
        for role in axioms.facts.objects(cue_set, AO.role):
            terms[role.value] |= {t.value.lower() for t in axioms.facts.objects(cue_set, AO.term)}
    return {role: frozenset(found) for role, found in terms.items()}


def outcome_names(axioms: Axioms, outcome: Term) -> list[str]:
    """An outcome's label, then its other names."""
    return [
        name.value.lower()
        for link in (RDFS.label, SKOS.altLabel)
        for name in axioms.facts.objects(outcome, link)
    ]


@cache
def shipped_outcomes() -> dict[str, NamedNode]:
    """The outcomes of the shipped ontology, by preferred name."""
    axioms = shipped_axioms()
    return {
        outcome_names(axioms, outcome)[0]: outcome
        for outcome in axioms.facts.subjects(RDF.type, AO.Outcome)
        if isinstance(outcome, NamedNode)
    }


def lexicon_of(axioms: Axioms) -> Lexicon:
    """What mining needs of these axioms.

    Cue words may be a user's. Outcomes are the shipped ones alone: a user's desirability changes
    which side a finding takes, and must not change what its text is read to say.
    """
    defaults = shipped_axioms()
    outcomes = sorted(shipped_outcomes().items())
    return Lexicon(
        cues=cue_terms(axioms),
        outcomes={term: name for name, node in outcomes for term in outcome_names(defaults, node)},
        better={
            name: direction
            for name, node in outcomes
            for value, direction in _BETTER.items()
            if (node, AO.desirability, value) in defaults.facts
        },
    )


def shipped_lexicon() -> Lexicon:
    """The lexicon of the shipped ontology."""
    return lexicon_of(shipped_axioms())
