"""The IRIs that the code uses, and the RDF terms of the shared records' values."""

from collections.abc import Mapping
from enum import Enum
from typing import TypeVar

from pyoxigraph import BlankNode, Literal, NamedNode

from argonto.records import Design, Direction, Notice, Significance, Stance

Term = NamedNode | BlankNode | Literal
Triple = tuple[Term, NamedNode, Term]


class Namespace:
    """Gives IRIs by attribute or by key: ``AO.Finding``, ``DATA["pmid-1"]``."""

    def __init__(self, base: str) -> None:
        self.base = base

    def __getitem__(self, name: str) -> NamedNode:
        return NamedNode(self.base + name)

    def __getattr__(self, name: str) -> NamedNode:
        if name.startswith("_"):
            raise AttributeError(name)
        node = self.__dict__[name] = self[name]
        return node

    def __contains__(self, term: object) -> bool:
        return isinstance(term, NamedNode) and term.value.startswith(self.base)

    def name(self, term: NamedNode) -> str:
        """The part of an IRI that follows this namespace."""
        return term.value.removeprefix(self.base)


ONTOLOGY = NamedNode("https://w3id.org/argonto/ontology")
AO = Namespace("https://w3id.org/argonto/ontology#")
DATA = Namespace("https://w3id.org/argonto/data/")
OA = Namespace("http://www.w3.org/ns/oa#")
OWL = Namespace("http://www.w3.org/2002/07/owl#")
RDF = Namespace("http://www.w3.org/1999/02/22-rdf-syntax-ns#")
RDFS = Namespace("http://www.w3.org/2000/01/rdf-schema#")
SKOS = Namespace("http://www.w3.org/2004/02/skos/core#")
XSD = Namespace("http://www.w3.org/2001/XMLSchema#")
TRUE = Literal(True)

PREFIXES = {
    "aif": "http://www.arg.dundee.ac.uk/aif#",
    "ao": AO.base,
    "ctro": "http://www.semanticweb.org/root/ontologies/2018/6/ctro#",
    "data": DATA.base,
    "dcterms": "http://purl.org/dc/terms/",
    "mls": "http://www.w3.org/ns/mls#",
    "oa": OA.base,
    "owl": OWL.base,
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": RDF.base,
    "rdfs": RDFS.base,
    "skos": SKOS.base,
    "xsd": XSD.base,
}

DIRECTIONS = {
    Direction.INCREASED: AO.Increased,
    Direction.DECREASED: AO.Decreased,
    Direction.UNKNOWN: AO.UnknownDirection,
}
SIGNIFICANCES = {
    Significance.SIGNIFICANT: AO.Significant,
    Significance.NOT_SIGNIFICANT: AO.NotSignificant,
    Significance.STATED: AO.Stated,
    Significance.UNTESTED: AO.Untested,
}
STANCES = {Stance.PRO: AO.Pro, Stance.CON: AO.Con, Stance.INCONCLUSIVE: AO.Inconclusive}
NOTICES = {
    Notice.RETRACTED: AO.Retracted,
    Notice.ERRATUM: AO.Erratum,
    Notice.CONCERN: AO.ExpressionOfConcern,
}
DESIGNS = {
    Design.RANDOMISED: AO.Randomised,
    Design.OBSERVATIONAL: AO.Observational,
    Design.REVIEW: AO.Review,
    Design.PROTOCOL: AO.Protocol,
    Design.PRECLINICAL: AO.Preclinical,
    Design.COMMENTARY: AO.Commentary,
    Design.UNKNOWN: AO.UnknownDesign,
}

E = TypeVar("E", bound=Enum)


def member(table: Mapping[E, NamedNode], term: Term) -> E:
    """The value that one of the tables above gives this IRI."""
    return next(value for value, node in table.items() if node == term)


def short(term: Term) -> str:
    """A term as Turtle would write it with the known prefixes."""
    if isinstance(term, Literal) and term.datatype in (XSD.boolean, XSD.integer, XSD.decimal):
        return term.value
    if isinstance(term, NamedNode):
        for prefix, base in PREFIXES.items():
            if term.value.startswith(base):
                return f"{prefix}:{term.value.removeprefix(base)}"
    return str(term)
