"""The triples of one document, with those of the shared concepts that it mentions."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pyoxigraph import Literal, NamedNode

from argonto.graph.vocabulary import AO, OA, RDF, RDFS, Triple

Value = NamedNode | str | int | bool


@dataclass
class Description:
    """Collects triples. A keyword is a property of ``ao:``, with no, one or many values."""

    triples: set[Triple] = field(default_factory=set)
    concepts: dict[NamedNode, set[Triple]] = field(default_factory=dict)

    def individual(
        self, node: NamedNode, kind: NamedNode, label: str, **values: Value | Iterable[Value] | None
    ) -> NamedNode:
        """Describe something that belongs to this document."""
        self.triples |= {(node, RDF.type, kind), (node, RDFS.label, Literal(label))}
        self.say(node, **values)
        return node

    def concept(
        self, node: NamedNode, kind: NamedNode, label: str, **values: Value | Iterable[Value] | None
    ) -> NamedNode:
        """Describe something that documents share. The IRI must determine all that is said."""
        own = Description()
        own.individual(node, kind, label, **values)
        self.concepts[node] = own.triples
        return node

    def say(self, node: NamedNode, **values: Value | Iterable[Value] | None) -> None:
        """Give an individual further values."""
        for name, given in values.items():
            for value in [given] if isinstance(given, Value) else given or ():
                term = value if isinstance(value, NamedNode) else Literal(value)
                self.triples.add((node, AO[name], term))

    def place(self, span: NamedNode, start: int, end: int, quote: str | None = None) -> None:
        """Give a span its offsets, and its words."""
        self.triples |= {(span, OA.start, Literal(start)), (span, OA.end, Literal(end))}
        if quote is not None:
            self.triples.add((span, OA.exact, Literal(quote)))
