"""The knowledge base, or a slice of it, as one OWL ontology."""

import io
from collections.abc import Iterable, Iterator
from typing import IO, TYPE_CHECKING, Any, cast

import pyoxigraph as ox
from pyoxigraph import NamedNode

from argonto.graph.editor import mentioned
from argonto.graph.store import AXIOMS, Store, inferred_graph
from argonto.graph.vocabulary import DATA, ONTOLOGY, OWL, PREFIXES, RDF, Triple

if TYPE_CHECKING:
    import rdflib

SYNTAXES = {
    ".ttl": ox.RdfFormat.TURTLE,
    ".owl": ox.RdfFormat.RDF_XML,
    ".rdf": ox.RdfFormat.RDF_XML,
    ".jsonld": ox.RdfFormat.JSON_LD,
    ".nt": ox.RdfFormat.N_TRIPLES,
}


def exported(
    store: Store, documents: Iterable[NamedNode], *, asserted: bool = False
) -> Iterator[Triple]:
    """The axioms, these documents and the concepts that they mention, in a fixed order."""
    waiting = [*sorted(documents, key=str, reverse=True), AXIOMS]
    reached = set(waiting)
    while waiting:
        graph = waiting.pop()
        triples = store.triples(graph)
        if graph != AXIOMS:
            concepts = mentioned(triples) - reached
            reached |= concepts
            waiting += sorted(concepts, key=str, reverse=True)
            triples |= {(s, RDF.type, OWL.NamedIndividual) for s, _, _ in triples if s in DATA}
        if not asserted:
            triples |= store.triples(inferred_graph(graph))
        yield from sorted(triples, key=_reading_order)


def write_rdf(triples: Iterable[Triple], file: IO[bytes], syntax: ox.RdfFormat) -> None:
    """Serialise triples, with argonto's prefixes where the syntax has such."""
    prefixes = {} if syntax == ox.RdfFormat.JSON_LD else PREFIXES
    stream = (ox.Triple(cast(NamedNode, s), p, o) for s, p, o in triples)
    ox.serialize(stream, file, syntax, prefixes=prefixes)


def as_rdflib(triples: Iterable[Triple]) -> "rdflib.Graph":
    """Triples as an rdflib graph in memory."""
    import rdflib

    graph = rdflib.Graph(bind_namespaces="core")
    for prefix, base in PREFIXES.items():
        graph.bind(prefix, base)
    return graph.parse(_buffer(triples, ox.RdfFormat.N_TRIPLES), format="nt")


def as_owlready(triples: Iterable[Triple]) -> Any:
    """Triples as an owlready2 ontology, in a world of its own."""
    import owlready2

    ontology = owlready2.World().get_ontology(ONTOLOGY.value + "#")
    return ontology.load(fileobj=_buffer(triples, ox.RdfFormat.RDF_XML))


def _buffer(triples: Iterable[Triple], syntax: ox.RdfFormat) -> io.BytesIO:
    buffer = io.BytesIO()
    write_rdf(triples, buffer, syntax)
    buffer.seek(0)
    return buffer


def _reading_order(triple: Triple) -> tuple[bool, str, bool, str, str]:
    subject, predicate, value = triple
    return subject != ONTOLOGY, str(subject), predicate != RDF.type, str(predicate), str(value)
