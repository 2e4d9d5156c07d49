"""Times three ways to the sample's inferences, and prints JSON.

They are argonto's reasoner, its rules run as SPARQL on one document at a time, and owlrl.
"""

import json
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import cast

import owlrl
import pyoxigraph as ox
import rdflib

from argonto import KnowledgeBase
from argonto.graph.axioms import Axioms
from argonto.graph.export import exported
from argonto.graph.folder import Folder
from argonto.graph.reasoner import Atom, Facts, Rule
from argonto.graph.rules import compile_axioms
from argonto.graph.vocabulary import AO, RDF, Triple
from argonto.resources import shipped

SCRATCH = ox.NamedNode("urn:scratch")


def with_own_reasoner(axioms: Axioms, documents: list[set[Triple]]) -> int:
    layers = (axioms.reasoner.extend(Facts(parent=axioms.facts), own) for own in documents)
    return sum(triple[1:] == (RDF.type, AO.ProArgument) for layer in layers for triple in layer)


def with_sparql(store: ox.Store, update: str, documents: list[set[Triple]]) -> int:
    found = 0
    for triples in documents:
        store.extend(_quads(triples, SCRATCH))
        size = 0
        while size != (size := len(store)):
            store.update(update)
        found += len(list(store.quads_for_pattern(None, RDF.type, AO.ProArgument, SCRATCH)))
        store.remove_graph(SCRATCH)
    return found


def with_owlrl(graph: rdflib.Graph) -> int:
    owlrl.DeductiveClosure(owlrl.OWLRL_Semantics).expand(graph)
    return len(set(graph.subjects(rdflib.RDF.type, rdflib.URIRef(AO.ProArgument.value))))


def _as_sparql(rule: Rule) -> str:
    def pattern(atom: Atom) -> str:
        return " ".join(f"?v{end}" if isinstance(end, int) else str(end) for end in atom)

    body = " . ".join(map(pattern, rule.body))
    head = f"GRAPH {SCRATCH} {{ {pattern(rule.head)} }}"
    return f"INSERT {{ {head} }} USING <urn:shared> USING {SCRATCH} WHERE {{ {body} }}"


def _quads(triples: set[Triple], graph: ox.NamedNode) -> Iterator[ox.Quad]:
    return (ox.Quad(cast(ox.NamedNode, s), p, o, graph) for s, p, o in triples)


def _timed(work: Callable[[], int]) -> dict[str, float]:
    start = time.process_time()
    found = work()
    return {"cpu_seconds": round(time.process_time() - start, 2), "pro_arguments": found}


def main() -> None:
    axioms = Axioms()
    with tempfile.TemporaryDirectory() as scratch, KnowledgeBase(scratch) as kb:
        kb.add(shipped("kb/sample"))
        graph = kb.to_rdflib(asserted=True)
        with Folder(Path(scratch)).reading() as stored:
            nodes = [row.node("document") for row in stored.select("documents")]
            documents = [set(exported(stored, [n], asserted=True)) - axioms.asserted for n in nodes]

    store = ox.Store()
    store.extend(_quads(axioms.facts.own, ox.NamedNode("urn:shared")))
    # SPARQL is spared the rules that only look for contradictions.
    rules = [r for r in compile_axioms(axioms.statements).rules if r.head[1] != AO.violates]
    update = " ; ".join(map(_as_sparql, rules))
    report = {
        "asserted_triples": len(graph),
        "argonto": _timed(partial(with_own_reasoner, axioms, documents)),
        "sparql_by_document": _timed(partial(with_sparql, store, update, documents)),
        "owlrl": _timed(partial(with_owlrl, graph)),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
