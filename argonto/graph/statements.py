"""RDF as whole statements: a triple together with the blank nodes and lists that hang from it.

Blank nodes have no identity outside their file. As trees, two readings of one axiom compare
equal, which is how a user's edit is told from an echo of the shipped ontology.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from pyoxigraph import BlankNode, Literal, NamedNode

from argonto.errors import OntologyError
from argonto.graph.vocabulary import OWL, RDF, RDFS, Term, Triple, short

_UNORDERED = {OWL.intersectionOf, OWL.unionOf, OWL.oneOf, OWL.members, OWL.distinctMembers}
_CLASS_AXIOMS = {RDFS.subClassOf, OWL.equivalentClass, OWL.disjointWith}
_SYMMETRIC = {OWL.disjointWith, OWL.equivalentClass, OWL.equivalentProperty, OWL.inverseOf}
_MAX_DEPTH = 50


@dataclass(frozen=True)
class Anonymous:
    """A blank node, given by all that is said of it."""

    pairs: tuple[tuple[NamedNode, "Node"], ...]

    def get(self, predicate: NamedNode) -> "Node | None":
        """The first value of a property."""
        return next((value for key, value in self.pairs if key == predicate), None)


Node = NamedNode | Literal | Anonymous | tuple["Node", ...]


class Statement(NamedTuple):
    """One assertion or axiom."""

    subject: Node
    predicate: NamedNode
    object: Node

    def __str__(self) -> str:
        return " ".join(map(_show, self))

    def triples(self) -> list[Triple]:
        """The statement as RDF. Its blank nodes get the same names every time."""
        triples: list[Triple] = []
        numbers = count()

        def blank() -> BlankNode:
            digest = hashlib.sha256(f"{next(numbers)} {self}".encode()).hexdigest()
            return BlankNode("n" + digest[:20])

        def write(node: Node) -> Term:
            if isinstance(node, Anonymous):
                subject = blank()
                triples.extend([(subject, key, write(value)) for key, value in node.pairs])
                return subject
            if isinstance(node, tuple):
                rest: Term = RDF.nil
                for item in reversed(node):
                    cell = blank()
                    triples.extend([(cell, RDF.first, write(item)), (cell, RDF.rest, rest)])
                    rest = cell
                return rest
            return node

        root = (write(self.subject), self.predicate, write(self.object))
        return [root, *triples]


def as_triples(statements: Iterable[Statement]) -> set[Triple]:
    """All triples of these statements."""
    return {triple for statement in statements for triple in statement.triples()}


def as_statements(triples: Iterable[Triple]) -> set[Statement]:
    """Fold blank nodes and lists into the statements that use them."""
    reader = _Reader(triples)
    statements = set(reader.statements())
    if reader.said.keys() - reader.visited:
        raise OntologyError("blank nodes refer to each other in a circle; give them IRIs")
    return statements


class _Reader:
    def __init__(self, triples: Iterable[Triple]) -> None:
        self.said: dict[Term, list[tuple[NamedNode, Term]]] = defaultdict(list)
        self.visited: set[Term] = set()
        self._objects: set[Term] = set()
        for subject, predicate, value in triples:
            self.said[subject].append((predicate, value))
            self._objects.add(value)

    def statements(self) -> Iterator[Statement]:
        for subject, pairs in self.said.items():
            if isinstance(subject, BlankNode):
                axioms = [pair for pair in pairs if pair[0] in _CLASS_AXIOMS]
                if axioms:
                    left = self._node(subject)
                    yield from (Statement(left, key, self._node(value)) for key, value in axioms)
                elif subject not in self._objects:
                    yield self._rootless(subject)
            else:
                self.visited.add(subject)
                for key, value in pairs:
                    ends = [subject, self._node(value, key)]
                    if key in _SYMMETRIC and isinstance(value, NamedNode):
                        ends.sort(key=_show)
                    yield Statement(ends[0], key, ends[1])

    def _rootless(self, subject: BlankNode) -> Statement:
        """A blank node that nothing refers to, such as an ``owl:AllDisjointClasses``."""
        node = self._node(subject)
        if not isinstance(node, Anonymous):
            raise OntologyError(f"the list {_show(node)} belongs to no statement")
        main = next((pair for pair in node.pairs if pair[0] == RDF.type), node.pairs[0])
        return Statement(Anonymous(tuple(pair for pair in node.pairs if pair != main)), *main)

    def _node(self, term: Term, via: NamedNode | None = None, depth: int = 0) -> Node:
        if not isinstance(term, BlankNode):
            return term
        if depth > _MAX_DEPTH:
            raise OntologyError(f"blank nodes nest more than {_MAX_DEPTH} deep, or in a circle")
        self.visited.add(term)
        pairs = self.said.get(term, [])
        if any(key == RDF.first for key, _ in pairs):
            items = [self._node(item, None, depth + 1) for item in self._items(term)]
            return tuple(sorted(items, key=_show) if via in _UNORDERED else items)
        read = {
            (key, self._node(value, key, depth + 1))
            for key, value in pairs
            if key not in _CLASS_AXIOMS
        }
        return Anonymous(tuple(sorted(read, key=_show)))

    def _items(self, cell: Term) -> Iterator[Term]:
        seen = set()
        while cell != RDF.nil:
            pairs = dict(self.said.get(cell, []))
            if cell in seen or RDF.first not in pairs or RDF.rest not in pairs:
                raise OntologyError("an RDF list does not end in rdf:nil")
            seen.add(cell)
            yield pairs[RDF.first]
            cell = pairs[RDF.rest]
        self.visited |= seen


def _show(node: Node) -> str:
    if isinstance(node, Anonymous):
        return "[ " + " ; ".join(f"{short(key)} {_show(value)}" for key, value in node.pairs) + " ]"
    if isinstance(node, tuple):
        return "( " + " ".join(map(_show, node)) + " )"
    return short(node)
