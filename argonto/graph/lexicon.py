"""The ontology's cue words and outcome names, as a value for mining."""

from collections import defaultdict

import pyoxigraph as ox

from argonto.records import Direction, Lexicon
from argonto.resources import shipped


def shipped_lexicon() -> Lexicon:
    """The lexicon of the shipped ontology."""
    store = ox.Store()
    for path in sorted(shipped("ontology").glob("*.ttl")):
        store.load(path=path, format=ox.RdfFormat.TURTLE)
    prefixes = {
        "ao": "https://w3id.org/argonto/ontology#",
        "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
        "skos": "http://www.w3.org/2004/02/skos/core#",
    }
    cues = defaultdict(set)
    for role, term in store.query(
        "SELECT ?r ?t { ?s a ao:CueSet ; ao:role ?r ; ao:term ?t }", prefixes=prefixes
    ):
        cues[role.value].add(term.value.lower())
    outcomes = {
        term.value.lower(): name.value.lower()
        for name, term in store.query(
            "SELECT ?n ?t { ?s ao:desirability ?d ; rdfs:label ?n ; rdfs:label|skos:altLabel ?t }",
            prefixes=prefixes,
        )
    }
    better = {
        name.value.lower(): Direction.INCREASED if "Higher" in way.value else Direction.DECREASED
        for name, way in store.query(
            "SELECT ?n ?d { ?s ao:desirability ?d ; rdfs:label ?n FILTER(?d != ao:Unsettled) }",
            prefixes=prefixes,
        )
    }
    return Lexicon({role: frozenset(terms) for role, terms in cues.items()}, outcomes, better)
