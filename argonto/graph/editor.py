"""Changes to the graph. Each keeps the inferences and the shared concepts in step."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from pyoxigraph import NamedNode

from argonto.graph.axioms import Axioms, storable, store_links, stored_axioms
from argonto.graph.description import Description
from argonto.graph.outcome_matching import RELATIONS, OutcomeMatcher
from argonto.graph.reasoner import Facts
from argonto.graph.store import AXIOMS, Store, inferred_graph
from argonto.graph.vocabulary import AO, DATA, RDF, RDFS, Term, Triple

Graphs = dict[NamedNode, set[Triple]]
Track = Callable[[Sequence[NamedNode]], Iterable[NamedNode]]

_GRAPHS_PER_BATCH = 200


class Editor:
    """Writes documents and axioms to a store.

    A document or mined concept is reasoned about with the axioms and the concepts that it
    mentions, and with nothing else. So the graph depends on what it holds, and not on the order
    in which that came.
    """

    def __init__(self, store: Store, track: Track = iter) -> None:
        self.store = store
        self._track = track
        self.set_axioms(stored_axioms(store))

    def set_axioms(self, axioms: Axioms) -> None:
        """Put axioms in force, and reason again if they differ from the stored ones."""
        self.axioms = axioms
        self._matcher = OutcomeMatcher(axioms)
        self._closed: Graphs = {}
        # What the axioms imply of a mined individual is stored with that individual.
        self._implied: dict[Term, set[Triple]] = defaultdict(set)
        for triple in axioms.inferred:
            self._implied[triple[0] if triple[0] in DATA else AXIOMS].add(triple)
        store_links(self.store, axioms.links)
        if self.store.triples(AXIOMS) != axioms.asserted:
            shared = {AXIOMS: axioms.asserted, inferred_graph(AXIOMS): self._implied[AXIOMS]}
            self.store.replace(shared)
            self.reason_again()

    def reason_again(self) -> None:
        """Work out the inferences of every document and concept anew."""
        batch: Graphs = {}
        for graph in self._track(self.store.graphs()):
            self._settle(graph, self.store.triples(graph), {}, batch)
            if len(batch) >= _GRAPHS_PER_BATCH:
                self.store.replace(batch)
                batch = {}
        self.store.replace(batch)

    def write(self, descriptions: Mapping[NamedNode, Description]) -> None:
        """Store documents, in place of what was stored under their IRIs. An empty one goes."""
        batch: Graphs = {}
        released: set[NamedNode] = set()
        for node, description in descriptions.items():
            released |= mentioned(self.store.triples(node)) - description.concepts.keys()
            self._settle(node, description.triples, description.concepts, batch)
        self.store.replace(batch)
        self._drop_unused(released)

    def _settle(
        self, graph: NamedNode, triples: set[Triple], new: Graphs, out: Graphs
    ) -> set[Triple]:
        """Put a graph and its inferences in ``out``; return all that its reasoning has seen."""
        asserted = self._matched(graph, triples)
        seen = set(asserted)
        for concept in mentioned(asserted):
            if concept not in self._closed:
                described = new.get(concept) or self.store.triples(concept)
                self._closed[concept] = self._settle(concept, described, new, out)
            seen |= self._closed[concept]
        inferred = storable(self.axioms.reasoner.extend(Facts(parent=self.axioms.facts), seen))
        for subject in {subject for subject, _, _ in asserted} & self._implied.keys():
            inferred |= self._implied[subject] - asserted
        out[graph], out[inferred_graph(graph)] = asserted, inferred
        return seen | inferred

    def _matched(self, graph: NamedNode, triples: set[Triple]) -> set[Triple]:
        """A mined outcome's triples, related afresh to the known outcomes."""
        illness = (graph, RDF.type, AO.IllnessOutcome) in triples
        if not illness and (graph, RDF.type, AO.Outcome) not in triples:
            return triples
        name = next(value.value for _, link, value in triples if link == RDFS.label)
        own = {triple for triple in triples if triple[1] not in RELATIONS}
        return own | self._matcher.relations(graph, name, illness=illness)

    def _drop_unused(self, concepts: set[NamedNode]) -> None:
        while concepts:
            concept = concepts.pop()
            if not self.store.select("upkeep/use-of-concept", concept=[concept]):
                concepts |= mentioned(self.store.triples(concept))
                self.store.replace({concept: set(), inferred_graph(concept): set()})
                self._closed.pop(concept, None)


def mentioned(triples: set[Triple]) -> set[NamedNode]:
    """The mined concepts that a graph refers to and does not itself describe."""
    described = {subject for subject, _, _ in triples}
    return {
        value
        for _, link, value in triples
        if isinstance(value, NamedNode)
        and value not in described
        and link not in RELATIONS
        and value in DATA
    }
