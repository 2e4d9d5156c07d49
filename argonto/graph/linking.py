"""Picks a user's own statements out of a file, which may be a whole export with one edit."""

import difflib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pyoxigraph import Literal, NamedNode

from argonto.errors import OntologyError
from argonto.graph.axioms import Axioms, LinkedFile, Slot, shipped_axioms, single_slot
from argonto.graph.rdf_files import read_statements
from argonto.graph.statements import Node, Statement, as_triples
from argonto.graph.store import INFERRED, Store
from argonto.graph.templates import slots_in
from argonto.graph.vocabulary import AO, DATA, OA, ONTOLOGY, OWL, RDF, RDFS, SKOS, TRUE, short
from argonto.text.names import printable


@dataclass(frozen=True)
class Reading:
    """A file's own statements, and what else a user should know about it."""

    link: LinkedFile
    not_taken: tuple[str, ...]
    absent: tuple[str, ...]


def read_link(path: Path, store: Store, earlier: Sequence[LinkedFile]) -> Reading:
    """Sort a file's statements into the user's own, echoes, and edits that cannot be taken."""
    statements = read_statements(path)
    if not statements:
        raise OntologyError(f"{path} holds no statements.")
    headers = {said.subject for said in statements if said[1:] == (RDF.type, OWL.Ontology)}
    own, not_taken = set(), []
    for said in statements:
        if said.predicate == OWL.imports:
            not_taken.append(f"{said} (imports are not followed; link that file itself)")
        elif said.subject in headers or said[1:] == (RDF.type, OWL.NamedIndividual):
            continue
        elif _is_worked_out(said):
            if not store.graphs_holding(said.triples()[0]):
                not_taken.append(f"{said} (mined or inferred, so it cannot be set)")
        elif ONTOLOGY not in headers or not _is_inference(said, store):
            own.add(said)
    changes = _changes(own, earlier, path)
    declared = {
        said.subject for said in statements if said.predicate in (RDF.type, RDFS.subClassOf)
    }
    _check_terms(changes, earlier, path, declared)
    return Reading(
        LinkedFile(link_key(path), frozenset(map(_keeping_labels, changes))),
        tuple(sorted(not_taken)),
        tuple(sorted(_absent(changes, store))),
    )


def link_key(path: Path) -> str:
    """What a linked file is known by."""
    return printable(str(path.resolve()))


def check_consistent(axioms: Axioms, path: Path) -> None:
    """Refuse axioms that contradict themselves before any document is looked at."""
    clashes = sorted(
        f"{short(subject)} contradicts {value.value}"
        for subject, link, value in axioms.inferred
        if link == AO.violates
    )
    if clashes:
        raise OntologyError(f"{path} would make the ontology inconsistent: {clashes[0]}.")


def _marked(term: Node, mark: NamedNode) -> bool:
    return isinstance(term, NamedNode) and (term, mark, TRUE) in shipped_axioms().facts


def _is_shipped(term: object) -> bool:
    return isinstance(term, NamedNode) and bool(shipped_axioms().facts.objects(term, RDFS.label))


def _is_worked_out(statement: Statement) -> bool:
    """Whether mining or reasoning is what says such things."""
    subject, predicate, value = statement
    term = value if predicate == RDF.type else predicate
    if _marked(term, AO.derived):
        return True
    if subject not in DATA or _marked(term, AO.editable):
        return False
    if predicate == RDF.type:
        return _is_shipped(term)
    return term == RDFS.label or (_is_shipped(term) and term not in SKOS) or term in OA


def _is_inference(statement: Statement, store: Store) -> bool:
    triples = statement.triples()
    return len(triples) == 1 and any(g in INFERRED for g in store.graphs_holding(triples[0]))


def _changes(own: set[Statement], earlier: Sequence[LinkedFile], path: Path) -> set[Statement]:
    """What differs from the shipped ontology, and the defaults that undo an earlier override."""
    defaults = shipped_axioms()
    changes = {said for said in own - defaults.statements if said not in defaults.inferred}
    values: dict[Slot, list[Statement]] = defaultdict(list)
    for said in changes:
        if slot := single_slot(said):
            values[slot].append(said)
    for rivals in values.values():
        if len(rivals) > 1:
            first, second = sorted(map(str, rivals))[:2]
            raise OntologyError(f"{path} says both {first} and {second}. Keep one of them.")
    overridden = {single_slot(said) for link in earlier for said in link.statements}
    undone = overridden - values.keys() - {None}
    return changes | {said for said in own & defaults.statements if single_slot(said) in undone}


def _keeping_labels(statement: Statement) -> Statement:
    """A shipped term keeps its label, and takes a user's as another name."""
    if statement.predicate == RDFS.label and _is_shipped(statement.subject):
        return statement._replace(predicate=SKOS.altLabel)
    return statement


def _check_terms(
    changes: set[Statement], earlier: Sequence[LinkedFile], path: Path, declared: set[Node]
) -> None:
    """Refuse the slips that RDF would accept in silence."""
    facts = shipped_axioms().facts
    declared = declared | {said.subject for link in earlier for said in link.statements}
    slots = {slot.value for slot in facts.objects(AO.ExplanationTemplate, AO.slot)}
    for triple in sorted(as_triples(changes), key=str):
        _, predicate, value = triple
        for term in triple:
            if term in AO and not _is_shipped(term) and term not in declared:
                known = [short(s) for s, link, _ in facts.own if link == RDFS.label]
                nearest = " or ".join(difflib.get_close_matches(short(term), known, 2, 0))
                raise OntologyError(f"{path}: the ontology has no {short(term)}. Is it {nearest}?")
        wants_iri = (predicate, RDF.type, OWL.ObjectProperty) in facts
        wants_literal = (predicate, RDF.type, OWL.DatatypeProperty) in facts
        if wants_iri if isinstance(value, Literal) else wants_literal:
            wanted = "an IRI" if wants_iri else "a literal"
            raise OntologyError(f"{path}: {short(predicate)} takes {wanted}, not {short(value)}.")
        if predicate == AO.pattern and (unknown := slots_in(value.value) - slots):
            raise OntologyError(
                f"{path}: a template has no slot {{{min(unknown)}}}. "
                f"The slots are {', '.join(sorted(slots))}."
            )


def _absent(changes: set[Statement], store: Store) -> Iterator[str]:
    """The mined individuals that the statements speak of, and the knowledge base lacks."""
    terms = {term for triple in as_triples(changes) for term in triple if term in DATA}
    nodes = [term for term in terms if isinstance(term, NamedNode)]
    present = {row.node("individual") for row in store.select("upkeep/labels", individual=nodes)}
    return map(short, set(nodes) - present)
