"""The triple store: named graphs, read as their union.

Each document and each mined concept has an asserted graph, named by its own IRI, and an inferred
one. The axioms have such a pair too, and one further graph keeps the files that were linked.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, cast

import pyoxigraph as ox
from pyoxigraph import Literal, NamedNode

from argonto.errors import QueryError
from argonto.graph.queries import Values, guard, named_query
from argonto.graph.vocabulary import DATA, PREFIXES, Namespace, Term, Triple

AXIOMS = NamedNode("https://w3id.org/argonto/graph/axioms")
LINKS = NamedNode("https://w3id.org/argonto/graph/links")
INFERRED = Namespace("https://w3id.org/argonto/graph/inferred/")


def inferred_graph(asserted: NamedNode) -> NamedNode:
    """The graph that holds what follows from an asserted one."""
    return INFERRED[asserted.value.rpartition("/")[2]]


class Row:
    """One solution of a query, with typed access to its values."""

    def __init__(self, solution: ox.QuerySolution, variables: list[str]) -> None:
        self.terms: dict[str, Term] = {
            name: term for name, term in zip(variables, solution, strict=True) if term is not None
        }

    def node(self, name: str) -> NamedNode:
        return cast(NamedNode, self.terms[name])

    def text(self, name: str) -> str:
        return self.terms[name].value

    def optional(self, name: str) -> str | None:
        return self.text(name) if name in self.terms else None

    def number(self, name: str) -> int:
        return int(self.text(name))

    def flag(self, name: str) -> bool:
        return self.optional(name) == "true"


class Store:
    """An Oxigraph store, in memory unless one is given."""

    def __init__(self, engine: ox.Store | None = None) -> None:
        self._engine = ox.Store() if engine is None else engine
        self.changed = False

    def close(self) -> None:
        """Let go of the store's files."""
        del self._engine

    def select(self, name: str, **values: Values) -> list[Row]:
        """The rows of a named query, limited to the given values of its parameters."""
        answer = self._engine.query(named_query(name, values), use_default_graph_as_union=True)
        solutions = cast(ox.QuerySolutions, answer)
        variables = [variable.value for variable in solutions.variables]
        return [Row(solution, variables) for solution in solutions]

    def query(self, sparql: str) -> dict[str, Any]:
        """A user's query, answered as SPARQL results JSON. Triples come as three columns."""
        guard(sparql)
        try:
            answer = self._engine.query(sparql, prefixes=PREFIXES, use_default_graph_as_union=True)
            if isinstance(answer, ox.QueryTriples):
                graph = Store()
                graph._engine.extend(
                    ox.Quad(t.subject, t.predicate, t.object, AXIOMS) for t in answer
                )
                return graph.query(
                    "SELECT ?subject ?predicate ?object {?subject ?predicate ?object}"
                )
            return dict(json.loads(answer.serialize(format=ox.QueryResultsFormat.JSON) or b""))
        except (SyntaxError, RuntimeError, UnicodeError) as error:
            raise QueryError(f"the query cannot be run: {error}") from None

    def documents(self) -> list[NamedNode]:
        """Every document, in the order of their IRIs."""
        return [row.node("document") for row in self.select("upkeep/document-ids")]

    def graphs(self) -> list[NamedNode]:
        """The asserted graph of every document and mined concept."""
        names = [name for name in self._engine.named_graphs() if name in DATA]
        return sorted(cast(list[NamedNode], names), key=str)

    def triples(self, graph: NamedNode) -> set[Triple]:
        """What one graph holds."""
        return set(_triples(self._engine.quads_for_pattern(None, None, None, graph)))

    def graphs_holding(self, triple: Triple) -> list[NamedNode]:
        """The graphs in which a triple stands."""
        subject, predicate, value = triple
        if isinstance(subject, Literal):
            return []
        quads = self._engine.quads_for_pattern(subject, predicate, value, None)
        return [cast(NamedNode, quad.graph_name) for quad in quads]

    def replace(self, graphs: Mapping[NamedNode, set[Triple]]) -> None:
        """Give graphs new contents. An empty graph is dropped."""
        quads = []
        for graph, triples in graphs.items():
            old = self.triples(graph)
            if old == triples:
                continue
            self.changed = True
            for triple in old - triples:
                self._engine.remove(_quad(triple, graph))
            if not triples:
                self._engine.remove_graph(graph)
            quads += [_quad(triple, graph) for triple in triples - old]
        self._engine.extend(quads)


def normalised(quads: Iterable[ox.Quad]) -> set[Triple]:
    """Triples with their numbers and booleans spelled as a store gives them back."""
    engine = ox.Store()
    engine.extend(quads)
    return set(_triples(engine))


def _triples(quads: Iterable[ox.Quad]) -> Iterator[Triple]:
    return (cast(Triple, (quad.subject, quad.predicate, quad.object)) for quad in quads)


def _quad(triple: Triple, graph: NamedNode) -> ox.Quad:
    return ox.Quad(cast(NamedNode, triple[0]), triple[1], triple[2], graph)
