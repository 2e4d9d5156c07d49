"""The shared axioms: the shipped ontology, overridden by the files that a user has linked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import pyoxigraph as ox
from pyoxigraph import Literal, NamedNode

from argonto.graph.identifiers import minted
from argonto.graph.reasoner import Facts, Reasoner
from argonto.graph.rules import ITSELF, compile_axioms
from argonto.graph.statements import Node, Statement, as_statements, as_triples
from argonto.graph.store import LINKS, Store, normalised
from argonto.graph.vocabulary import AO, OWL, RDF, RDFS, Triple
from argonto.resources import shipped

Slot = tuple[Node, NamedNode]


@dataclass(frozen=True)
class LinkedFile:
    """The statements that were taken from one of a user's files."""

    path: str
    statements: frozenset[Statement]


class Axioms:
    """The statements in force, their rules, and all that follows from them alone.

    OWL cannot override, so a replaced value is taken out here and kept as an annotation.
    """

    def __init__(self, links: Sequence[LinkedFile] = ()) -> None:
        self.links = tuple(links)
        defaults = shipped_statements()
        linked = [statement for link in links for statement in link.statements]
        latest = {slot: said for said in [*defaults, *linked] if (slot := single_slot(said))}
        self.statements = {said for said in [*defaults, *linked] if not single_slot(said)}
        self.statements |= set(latest.values())
        self.statements |= {
            Statement(said.subject, AO.supersededValue, said.object)
            for said in defaults - self.statements
        }
        program = compile_axioms(self.statements)
        self.uncompiled = tuple(sorted(program.uncompiled))
        self.reasoner = Reasoner(program.rules)
        self.asserted = as_triples(self.statements)
        self.facts = Facts()
        self.inferred = storable(self.reasoner.extend(self.facts, self.asserted | program.seeds))


def storable(inferred: Iterable[Triple]) -> set[Triple]:
    """Conclusions, less those that are scaffolding or about a blank node."""
    return {
        (subject, predicate, value)
        for subject, predicate, value in inferred
        if predicate != ITSELF and isinstance(subject, NamedNode)
    }


@cache
def shipped_statements() -> frozenset[Statement]:
    """The ontology as it ships."""
    quads = (
        quad
        for path in shipped("ontology").glob("*.ttl")
        for quad in ox.parse(path=path, rename_blank_nodes=True)
    )
    return frozenset(as_statements(normalised(quads)))


@cache
def shipped_axioms() -> Axioms:
    """The axioms of a knowledge base to which nothing is linked."""
    return Axioms()


def single_slot(statement: Statement) -> Slot | None:
    """Subject and property, where that pair has room for one value only."""
    subject, predicate, _ = statement
    return (subject, predicate) if predicate in _single_valued() else None


@cache
def _single_valued() -> frozenset[Node]:
    functional = (RDF.type, OWL.FunctionalProperty)
    return frozenset(said.subject for said in shipped_statements() if said[1:] == functional)


def stored_axioms(store: Store) -> Axioms:
    """The shipped ontology under the files linked to a knowledge base, oldest first."""
    links = []
    for row in store.select("upkeep/links"):
        triples = normalised(ox.parse(row.text("statements"), ox.RdfFormat.N_TRIPLES))
        links.append(LinkedFile(row.text("file"), frozenset(as_statements(triples))))
    return Axioms(links) if links else shipped_axioms()


def store_links(store: Store, links: Sequence[LinkedFile]) -> None:
    """Keep linked files whole, so that the axioms can be rebuilt without any one of them."""
    triples: set[Triple] = set()
    for position, link in enumerate(links):
        node = minted("link", link.path)
        lines = sorted(f"{s} {p} {o} .\n" for s, p, o in as_triples(link.statements))
        triples |= {
            (node, RDF.type, AO.LinkedFile),
            (node, RDFS.label, Literal(link.path)),
            (node, AO.sourceFile, Literal(link.path)),
            (node, AO.position, Literal(position)),
            (node, AO.statements, Literal("".join(lines))),
        }
    store.replace({LINKS: triples})
